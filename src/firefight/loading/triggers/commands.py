"""The table commands that a `do` can hold. Each becomes an `Instruction`, which compiled rules can run."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from firefight.core.commands import Form, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.grammar import plain_usage
from firefight.core.limits import LONGEST_COMMAND, LONGEST_NOTE, MOST_COMMAND_WORDS, MOST_ITEMS
from firefight.core.mission import DRAW
from firefight.core.names import fold, listed, pick, pick_name, suggestion
from firefight.core.quantities import printable, read_metres, read_name, read_point, read_seconds, read_whole
from firefight.core.settings import by_name
from firefight.core.space.geometry import Point
from firefight.core.state import Tactic
from firefight.core.understanding import understand
from firefight.core.when_if_do import Group, Instruction, Lasts, Shown, Verb, key_of
from firefight.loading.field_types import text_of
from firefight.loading.nodes import Node, Text, each
from firefight.loading.problems import Problems
from firefight.loading.triggers.scope import OF_ABILITIES, Scope

FORMS = Forms("Any game")
ABILITY_FORMS = Forms(OF_ABILITIES)
Named = tuple[int, str]
Duration = tuple[Lasts, int]
FOR_GOOD: Duration = Lasts.FOR_GOOD, 0
NOTES = {"note": Verb.NOTE, "narrate": Verb.NOTE, "secret": Verb.SECRET}
_DOOR_STATES = {"open": Verb.OPEN, "closed": Verb.CLOSE, "locked": Verb.LOCK}
_ENDINGS = {
    r"until (the )?end of (the |this )?round": (Lasts.THIS_ROUND, 0),
    r"until (the )?end of (its |their |the )?next turn": (Lasts.THROUGH_NEXT_TURN, 1),
    r"until (the start of )?(my )?next turn": (Lasts.UNTIL_NEXT_TURN, 0),
    r"while (it is )?kept up": (Lasts.WHILE_KEPT_UP, 0),
    r"(for one use|until (it is )?used)": (Lasts.ONE_USE, 0),
}


def read_instructions(node: Node | None, scope: Scope, problems: Problems) -> list[Instruction]:
    found: list[Instruction] = []
    for command in commands_in(node, problems):
        with problems.at(command.place):
            found += read_command(command.text, scope)
    return found


def commands_in(node: Node | None, problems: Problems) -> Iterator[Text]:
    """In brackets YAML splits `at 10,4` at its comma, so what starts with a number is joined up again."""
    texts: list[Text] = []
    for item in each(node):
        with problems.at(item.place):
            if len(texts) == MOST_ITEMS:
                raise BadInput(f"A list has at most {MOST_ITEMS} items.")
            text = text_of(item)
            if texts and re.match(r"[-+]?\.?\d", text):
                texts[-1] = Text(f"{texts[-1].text},{text}", texts[-1].place)
            elif text:
                texts.append(Text(text, item.place))
    return iter(texts)


def read_command(text: str, scope: Scope) -> list[Instruction]:
    words = printable(" ".join(text.split())).split()
    command, verb = " ".join(words), words[0].lower()
    if verb in NOTES and len(words) > 1 and len(command) <= LONGEST_NOTE:
        return [Instruction(verb=NOTES[verb], command=command, text=command.partition(" ")[2])]
    forms = [*FORMS, *ABILITY_FORMS, *scope.vocabulary.forms]
    forms = [form for form in forms if "self" in scope.groups or form.topic != OF_ABILITIES]
    if understood := understand(scope, forms, SLOTS, words_in(command)):
        form, arguments = understood
        made = form.run(**arguments, **({"scope": scope} if "scope" in form.takes else {}))
        instructions = made if isinstance(made, list) else [made]
        instructions[0].command = command
        return instructions
    if "self" in scope.groups:
        raise BadInput(_advice_for_an_ability(verb, forms))
    if usages := [plain_usage(form.usage) for form in forms if verb in form.verbs]:
        raise BadInput(f"A forecast could not run '{command}'. Here it goes: {'; or '.join(usages)}")
    verbs = list(dict.fromkeys(form.verbs[0] for form in forms))
    hint = suggestion(verb, verbs, f"It can run {', '.join(verbs[:-1])} and {listed(verbs[-1:])}.")
    raise BadInput(
        f"A forecast could not run `{verb}`. {hint} Put quotes round a command with a comma in it."
    )


def words_in(command: str) -> list[str]:
    if len(command) > LONGEST_COMMAND or len(words := command.split()) > MOST_COMMAND_WORDS:
        raise BadInput(f"A command has at most {LONGEST_COMMAND} characters and {MOST_COMMAND_WORDS} words.")
    return words


def _advice_for_an_ability(verb: str, forms: list[Form]) -> str:
    if usages := [plain_usage(form.usage) for form in forms if verb in form.verbs]:
        ways = "; or ".join(usages).replace("GROUP", "WHO").replace("LENGTH", "5m")
        return f"That is not how `{verb}` goes. Write {ways}. WHO is self or target."
    if verb in ("reroll", "add", "ignore"):
        return f"`{verb}` is a field of its own, and not a command of `do`."
    verbs = sorted(
        {form.verbs[0] for form in forms if "GROUP" in form.usage or form not in list(FORMS)} - {"side"}
    )
    hint = suggestion(verb, verbs, f"It can {listed(verbs)}, as in: set target prone")
    return f"An ability cannot `{verb}`. {hint}"


def read_duration(scope: Scope, text: str) -> Duration:
    words, vocabulary = fold(text), scope.vocabulary
    for pattern, duration in _ENDINGS.items():
        if re.fullmatch(pattern, words):
            return duration
    if not words.startswith("for "):
        raise BadInput(
            f"'{text}' is not a duration. Try: for 2 rounds; until the end of the round; "
            "until my next turn; while kept up; or until used"
        )
    span = text.split(maxsplit=1)[1]
    if not (counted := re.fullmatch(r"(\S+) (round|turn|phase)s?", span, re.IGNORECASE)):
        return Lasts.ROUNDS, math.ceil(read_seconds(span) / vocabulary.round_seconds)
    if counted[2].lower() == "phase" and not vocabulary.has_phases:
        raise BadInput("This game has no phases. Give it in rounds.")
    count = 1 if counted[1].lower() in ("a", "one") else read_whole(counted[1], least=1)
    return Lasts.PHASES if counted[2].lower() == "phase" else Lasts.ROUNDS, count


def _word(kind: str, options: Mapping[str, Any]) -> Slot[Any]:
    named = [(name, (value, name)) for name, value in options.items()]
    return Slot(lambda scope, text: pick(text, named, kind))


def _condition(scope: Scope, text: str) -> str:
    try:
        return pick_name(text, [*scope.vocabulary.conditions, *scope.own_conditions], "condition")
    except BadInput as error:
        if " and " in text:
            raise BadInput(
                "Give each command by itself, in a list: [set target prone, push target 5m]"
            ) from None
        raise BadInput(f"{error} One of your own goes under `conditions` in `content`.") from None


def _stat(scope: Scope, text: str) -> Named:
    if re.search(r" (against|vs\.?|versus) ", text, re.IGNORECASE):
        raise BadInput(
            "An effect counts against everyone. Mark the one, with `effect target Quarry`, and give a second "
            "ability `when: attacking` and `if: {target: under my Quarry}`."
        )
    name = pick_name(text, scope.vocabulary.stats, "number")
    return scope.vocabulary.stats[name], name


def _title(scope: Scope, text: str) -> str:
    if fold(text) in scope.vocabulary.conditions:
        raise BadInput(f"{text} is a condition, and an effect would only borrow its name. Use `set`.")
    return read_name(text)


_SIGNED = r"[+-] ?\d+"
_WHOLE: Slot[Any] = Slot(lambda scope, text: read_whole(text), shape=r"[-+]? ?[\d.]+")
SLOTS: dict[str, Slot[Any]] = {
    "GROUP": Slot(Scope.group),
    **{
        kind.upper(): Slot(partial(lambda kind, scope, text: scope.named(kind, text), kind))
        for kind in ("side", "door", "event", "task")
    },
    "STAT": Slot(_stat),
    "CONDITION": Slot(_condition),
    "LENGTH": Slot(lambda scope, text: read_metres(text, least=0.1), shape=r"[\d.]+ ?(m|metres?|meters?)"),
    "TACTIC": _word("tactic", by_name(Tactic)),
    "STATE": _word("state", _DOOR_STATES),
    **dict.fromkeys(("NUMBER", "PEN", "AD"), _WHOLE),
    "AMOUNT": Slot(_WHOLE.read, shape=_SIGNED),
    "POINT": Slot(lambda scope, text: read_point(text), shape=r"[(\[]? ?[-+.\d].*"),
    "TITLE": Slot(_title, shape=rf"(?!(.* )?({_SIGNED}|for |until |while )).*"),
    "MARK": Slot(lambda scope, text: read_name(text)),
    "TEXT": Slot(lambda scope, text: text, shape="(?!)"),  # notes are read before any form is tried
    "DURATION": Slot(read_duration, shape="(for|until|while) .+"),
}


def _on_named(verb: Verb, **named: Named) -> Instruction:
    ((number, name),) = named.values()
    return Instruction(verb=verb, number=number, text=name)


def _on_group(verb: Verb, group: Group) -> Instruction:
    return Instruction(verb=verb, group=group)


FORMS("note|narrate TEXT", "Put a line in the log, for everyone")(lambda: None)
FORMS("secret TEXT", "Put a line in the log, for the GM alone")(lambda: None)
for _usage, _verb, _help in (
    ("open DOOR", Verb.OPEN, "It opens by itself, even if it is locked"),
    ("close|shut|unlock DOOR", Verb.CLOSE, "It is closed, and not locked"),
    ("lock DOOR", Verb.LOCK, "It is closed and locked"),
    ("fire event EVENT", Verb.FIRE, "Another event happens now"),
    ("cancel event EVENT", Verb.CANCEL, "Another event will not happen"),
    ("declare SIDE [the] [winner|winners]", Verb.DECLARE, "That side has won"),
    ("reveal task TASK", Verb.REVEAL_TASK, "The players learn of a secret task"),
    ("reveal goal [of] SIDE", Verb.REVEAL_GOAL, "The players learn of a secret goal"),
):
    FORMS(_usage, _help)(partial(_on_named, _verb))
for _usage, _verb, _help in (
    ("alert GROUP", Verb.ALERT, "They leave their posts"),
    ("hide GROUP", Verb.HIDE, "Keep them from the players"),
    ("reveal|unhide GROUP", Verb.REVEAL, "Let the players see them"),
    ("remove GROUP", Verb.REMOVE, "Take them out of the fight"),
):
    FORMS(_usage, _help)(partial(_on_group, _verb))


@FORMS("declare [a] draw", "Nobody has won")
def _declare_a_draw() -> Instruction:
    return Instruction(verb=Verb.DECLARE, number=DRAW)


@FORMS("map set DOOR STATE", "Open, closed or locked")
def _set_door(door: Named, state: tuple[Verb, str]) -> Instruction:
    return _on_named(state[0], door=door)


@FORMS("effect GROUP TITLE AMOUNT [to|on] STAT [DURATION] [stacking]", "A named change to a number")
@FORMS("effect GROUP TITLE [DURATION]", "A reminder that changes no number")
def effect(
    group: Group,
    title: str,
    amount: int = 0,
    stat: Named = (0, ""),
    duration: Duration = FOR_GOOD,
    stacking: bool = False,
) -> Instruction:
    return Instruction(
        verb=Verb.EFFECT,
        group=group,
        text=title,
        detail=stat[1],
        key=key_of(title),
        number=int(stat[0]),
        amount=amount,
        lasts=duration[0],
        count=duration[1],
        stacks=stacking,
    )


@FORMS("set GROUP CONDITION [DURATION]", "Put a condition on")
def give_condition(
    scope: Scope, group: Group, condition: str, duration: Duration | None = None
) -> list[Instruction]:
    if condition not in scope.vocabulary.conditions and (parts := scope.own_condition(condition)):
        timer = {"lasts": duration[0], "count": duration[1]} if duration else {}
        return [replace(part, group=group, **timer) for part in parts]  # type: ignore[arg-type]
    code = scope.vocabulary.conditions[condition]
    if code in scope.vocabulary.never_set:
        raise BadInput(f"Only the rules can make someone {condition}.")
    made = effect(group, condition.capitalize(), duration=duration or FOR_GOOD)
    return [replace(made, verb=Verb.SET, condition=int(code), detail=condition)]


@FORMS("clear|end GROUP MARK", "Take a condition or an effect off")
def _clear(scope: Scope, group: Group, mark: str) -> Instruction:
    condition = int(scope.vocabulary.conditions.get(fold(mark), 0))
    shown = Shown.CONDITION if fold(mark) in map(fold, scope.own_conditions) else Shown.EFFECT
    return Instruction(
        verb=Verb.CLEAR, group=group, text=mark, key=key_of(mark), condition=condition, shown=shown
    )


@FORMS("set GROUP tactic [to] TACTIC", "Change how they play")
def _set_tactic(group: Group, tactic: Named) -> Instruction:
    return Instruction(verb=Verb.TACTIC, group=group, number=int(tactic[0]))


@FORMS("set GROUP morale [to] NUMBER", "They break off once this percentage of their side is out")
def _set_morale(group: Group, number: int) -> Instruction:
    return Instruction(verb=Verb.MORALE, group=group, amount=read_whole(str(number), 0, 100))


@FORMS("side GROUP with|to SIDE", "Change sides")
def _change_sides(group: Group, side: Named) -> Instruction:
    return Instruction(verb=Verb.SIDE, group=group, number=side[0], text=side[1])


@FORMS("place|put GROUP at POINT", "Put someone anywhere")
def _place(group: Group, point: Point) -> Instruction:
    return Instruction(verb=Verb.PLACE, group=group, x=point.x, y=point.y)


@ABILITY_FORMS(
    "push|throw|knock GROUP [back] LENGTH [back|away]", "Straight away from the owner, as far as a wall"
)
def _push(group: Group, length: float) -> Instruction:
    return Instruction(verb=Verb.KNOCK, group=group, metres=length)


@ABILITY_FORMS("pull GROUP LENGTH", "Straight toward the owner")
def _pull(group: Group, length: float) -> Instruction:
    return _push(group, -length)


for _usage, _verb, _help in (
    ("move GROUP there", Verb.MOVE, "At once, to the spot that the ability is used on"),
    ("attack GROUP", Verb.ATTACK, "The owner makes a free attack with the weapon in hand, if it can"),
    ("disarm GROUP", Verb.DISARM, "They drop the weapon in hand"),
    ("reflect [it] at|on GROUP", Verb.REFLECT, "They take the damage of the attack that set this off"),
):
    ABILITY_FORMS(_usage, _help)(partial(_on_group, _verb))


@ABILITY_FORMS(
    "smoke LENGTH DURATION", "A cloud of that radius, where the ability is used or its weapon bursts"
)
@FORMS("smoke LENGTH at POINT DURATION", "A cloud of that radius: heavy cover for any line through it")
def _smoke(scope: Scope, length: float, duration: Duration, point: Point | None = None) -> Instruction:
    if duration[0] != Lasts.ROUNDS:
        raise BadInput("Smoke lasts for so many rounds, as in: smoke 5m for 3 rounds")
    if point and "self" in scope.groups:
        raise BadInput("An ability's smoke is where it is used, so leave the point out.")
    x, y = point or (0.0, 0.0)
    return Instruction(verb=Verb.SMOKE, metres=length, count=duration[1], x=x, y=y)
