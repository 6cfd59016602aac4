"""How the capitals in the commands of a `do`, such as GROUP and DURATION, are read."""

import math
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from firefight.core.commands import Slot
from firefight.core.commands.settings import by_name
from firefight.core.errors import BadInput
from firefight.core.names import fold, pick, pick_name, read_name
from firefight.core.quantities import read_metres, read_point, read_seconds, read_whole
from firefight.core.state import Tactic
from firefight.core.when_if_do import Lasts, Verb
from firefight.loading.triggers.scope import Scope

Named = tuple[int, str]
Duration = tuple[Lasts, int]
FOR_GOOD: Duration = Lasts.FOR_GOOD, 0
_DOOR_STATES = {"open": Verb.OPEN, "closed": Verb.CLOSE, "locked": Verb.LOCK}
_ENDINGS = {
    r"until (the )?end of (the |this )?round": (Lasts.THIS_ROUND, 0),
    r"until (the )?end of (its |their |the )?next turn": (Lasts.THROUGH_NEXT_TURN, 1),
    r"until (the start of )?(my )?next turn": (Lasts.UNTIL_NEXT_TURN, 0),
    r"while (it is )?kept up": (Lasts.WHILE_KEPT_UP, 0),
    r"(for one use|until (it is )?used)": (Lasts.ONE_USE, 0),
}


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
