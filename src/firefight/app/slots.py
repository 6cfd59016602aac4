"""The kinds of slot that any game's commands can use."""

import re
from dataclasses import dataclass
from typing import Any

from firefight.core.commands import Call, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import fold, pick, split_number
from firefight.core.quantities import (
    plain_signs,
    read_metres,
    read_name,
    read_point,
    read_seconds,
    read_whole,
)
from firefight.core.state import Combatant, Effect, Tick

AnyCall = Call[Any, Any]

_SIGNED = r"[+-] ?\d+"


@dataclass(frozen=True, slots=True)
class Modifier:
    amount: int
    label: str
    stat: int

    def effect(self) -> Effect:
        return Effect(label=self.label, stat=self.stat, amount=self.amount, ends_on=Tick.USE)


def _names(call: AnyCall) -> list[str]:
    return [call.audience.name(who) for who in call.everyone()]


def _groups(call: AnyCall) -> dict[str, list[Combatant]]:
    groups: dict[str, list[Combatant]] = {}
    for who in call.everyone():
        stem, number = split_number(call.audience.name(who))
        for name in {call.fight.sides[who.side], *([stem] if number else [])}:
            groups.setdefault(name, []).append(who)
    return groups | {"everyone": call.everyone()} if groups else {}


def _group(call: AnyCall, text: str) -> list[Combatant]:
    """One combatant, all the copies of one, a side, or everyone."""
    if fold(text) not in map(fold, _names(call)):
        for name, members in _groups(call).items():
            if fold(text) in (fold(name), f"{fold(name)}s"):
                return members
    return [call.find(text)]


def _modifier(call: AnyCall, text: str) -> Modifier:
    """`+2 high ground` is on the next roll; `+2 damage` and `+2 hot load on damage` name another number."""
    words = text.split()
    words = words[1:] if words[0].lower() == "mod" else words
    cut = 2 if plain_signs(words[0]) in "+-" else 1
    amount, label = read_whole("".join(words[:cut])), " ".join(words[cut:])
    for name, stat in call.game.stats.items():
        found = re.fullmatch(rf"(?:(.+) (?:on|to) |on |to )?{re.escape(name)}", label, re.IGNORECASE)
        if found:
            return Modifier(amount, read_name(found[1] or "GM"), stat)
    return Modifier(amount, read_name(label or "GM"), 0)


def _side(call: AnyCall, text: str) -> str:
    """A side that there is, or the name for a new one."""
    return next((side for side in call.fight.sides if fold(side) == fold(text)), None) or read_name(text)


def _from(table: str, kind: str) -> Slot:
    return Slot(
        lambda call, text: pick(text, getattr(call.game, table).items(), kind),
        lambda call: getattr(call.game, table),
    )


def _length(call: AnyCall, text: str) -> float:
    metres = read_metres(re.sub(r"(?i)^by ", "", text))
    if metres == 0:
        raise BadInput("That is no distance at all.")
    return metres


_COMBATANT = Slot(lambda call, text: call.find(text), _names)

SLOTS = {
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
    "AMOUNT": Slot(lambda call, text: read_whole(text), shape=_SIGNED),
    "MODIFIER": Slot(_modifier, shape=rf"(mod )?{_SIGNED}( .*)?"),
    "LABEL": Slot(lambda call, text: read_name(text)),
    # Without this shape, a mistyped number or duration would quietly become part of an effect's name.
    "TITLE": Slot(lambda call, text: read_name(text), shape=rf"(?!(.* )?({_SIGNED}|for |until )).*"),
    "TEXT": Slot(lambda call, text: text),
    "STAT": _from("stats", "number"),
    "CONDITION": _from("conditions", "condition"),
}
