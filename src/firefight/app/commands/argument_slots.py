"""How the capitals of a usage line, such as TARGET and POINT, are read in any game."""

import re

from firefight.app.commands.modifiers import A_TIME
from firefight.app.games import GameCall
from firefight.core.commands import Slot, choice_of
from firefight.core.commands.grammar import Field
from firefight.core.errors import Ambiguous, BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import fold, pick_name, read_name, split_number
from firefight.core.quantities import read_metres, read_point, read_seconds, read_whole
from firefight.core.state import Combatant

_SIGNED = r"[+-] ?(\d*d)?\d+"


def _names(call: GameCall) -> list[str]:
    return [call.viewer.name(who) for who in call.everyone()]


def _groups(call: GameCall) -> dict[str, list[Combatant]]:
    groups: dict[str, list[Combatant]] = {}
    for who in call.everyone():
        stem, number = split_number(call.viewer.name(who))
        for name in dict.fromkeys(
            [call.fight.sides[who.side], *([f"all {stem}"] if number else []), "everyone"]
        ):
            groups.setdefault(name, []).append(who)
    return groups


def _group(call: GameCall, text: str) -> list[Combatant]:
    """One combatant, a side, everyone, or all the copies of one. A bare `trooper` is never all of them."""
    if fold(text) not in map(fold, _names(call)):
        for name, members in _groups(call).items():
            stem = fold(name).removeprefix("all ")
            plurals = {f"{start}{stem}{end}" for start in ("", "all ", "the ") for end in ("s", "es")}
            if fold(text) in {fold(name), f"the {fold(name)}", *plurals}:
                return members
    try:
        return [call.find(text)]
    except Ambiguous as error:
        whole = [name for name in _groups(call) if fold(name) == f"all {fold(text)}"]
        raise Ambiguous(f"{error} Or say: {whole[0]}") if whole else error from None


def _side(call: GameCall, text: str) -> str:
    """A new side must be asked for, so that a slip of the keys cannot start a third faction."""
    sides: list[str] = call.fight.sides
    if fold(text) not in map(fold, sides) and text.lower().startswith("new side "):
        name = read_name(text[len("new side ") :])
        return next((side for side in sides if fold(side) == fold(name)), name)
    try:
        return pick_name(text, sides, "side")
    except BadInput as error:
        raise BadInput(f"{error} To start another, say: new side NAME") from None


def _title(call: GameCall, text: str) -> str:
    if fold(text) in call.game.conditions:
        raise BadInput(
            f"{text} is a condition, and an effect would only borrow its name. Try: set NAME {text}"
        )
    stray = rf"(^| |\+)\d+ \w|(^| )({A_TIME}|(this|next) (round|turn|phase)$|till )"
    if re.search(stray, text, re.IGNORECASE) and not isinstance(text, Field):
        what = "number" if re.search(r"\d", text) else "time"
        raise BadInput(
            f"'{text}' has a {what} in it. Write a change like +2 attack, and a time like for 2 rounds."
        )
    return read_name(text)


def _amount(call: GameCall, text: str) -> int:
    if re.fullmatch(r"[+-] ?\d*d\d+", text, re.IGNORECASE):
        raise BadInput(
            f"An effect is a fixed number. To roll for one, try: mod NAME {text} bless on attack for 2 rounds"
        )
    return read_whole(text)


def _length(call: GameCall, text: str) -> float:
    metres = read_metres(re.sub(r"(?i)^by ", "", text))
    if metres == 0:
        raise BadInput("That is no distance at all.")
    return metres


def _tasks(call: GameCall) -> dict[str, int]:
    tasks = enumerate(call.fight.mission.tasks)
    return {task.name: number for number, task in tasks if call.viewer.gm or not task.secret}


_COMBATANT = Slot(lambda call, text: call.find(text), _names)

SLOTS: dict[str, Slot[GameCall]] = {
    "NAME": _COMBATANT,
    "TARGET": _COMBATANT,
    "OTHER": _COMBATANT,
    "GROUP": Slot(_group, lambda call: [*_names(call), *_groups(call)]),
    "SIDE": Slot(_side, lambda call: {call.fight.sides[who.side]: 0 for who in call.everyone()}),
    "POINT": Slot(lambda call, text: read_point(text), shape=r"[(\[]? ?[-+.\d].*"),
    # The unit keeps `toward trooper 2` from reading as 2 metres toward a trooper.
    "LENGTH": Slot(_length, shape=r"by .+|[\d.]+ ?(k?m|metres?|meters?)"),
    "TIME": Slot(lambda call, text: read_seconds(text), lambda call: ["30 minutes", "8 hours", "2 days"]),
    "COUNT": Slot(lambda call, text: read_whole(text, 1, MOST_COMBATANTS), shape=r"\d+"),
    "NUMBER": Slot(lambda call, text: read_whole(text), shape=r"[-+]? ?[\d.]+"),
    "AMOUNT": Slot(_amount, shape=_SIGNED),
    "LABEL": Slot(lambda call, text: read_name(text)),
    # Without this shape, a mistyped number or duration would quietly become part of an effect's name.
    "TITLE": Slot(_title, shape=rf"(?!(.* )?({_SIGNED}|for |until )).*"),
    "TEXT": Slot(lambda call, text: text),
    "TASK": choice_of("task", _tasks),
    "STAT": choice_of("number", lambda call: call.game.stats),
}
