"""`add` in an event's `do`. A compiled fight cannot grow, so they are there from the start, as awaited."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic

from firefight.core.commands import ADD_USAGE, Forms, Slot
from firefight.core.commands.grammar import plain_usage
from firefight.core.commands.matching import understand
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import pick_name, read_name, split_number, squeeze
from firefight.core.quantities import read_whole
from firefight.loading.missions import EventSheet, is_an_addition
from firefight.loading.nodes import Text, from_plain
from firefight.loading.sheet_format import C
from firefight.loading.sheet_reader import Reader
from firefight.loading.triggers.command_slots import SLOTS
from firefight.loading.triggers.commands import commands_in, words_in


@dataclass
class _Roster(Generic[C]):
    sheets: list[C]
    reader: Reader[C, Any, Any]
    found: dict[str, Any] = field(default_factory=dict)  # the slots read so far, of a command

    def entry(self, text: str) -> C:
        """As at the table: one of the encounter's own, or else one of the catalogue's."""
        reader = Reader(self.reader.format, self.reader.library)
        with suppress(BadInput):
            return self._as_written(reader.recruit(text))
        return self._as_written(reader.recruit(text.removesuffix("s")))

    def _as_written(self, recruit: C) -> C:
        """So that a fault in it is reported once, with its line."""
        own = next((one for one in self.sheets if _stem(one) == _stem(recruit)), recruit)
        return own.changed(name=recruit.name)

    def side(self, text: str) -> str:
        return pick_name(text, dict.fromkeys(one.side for one in self.sheets), "side")

    def opposition(self) -> str:
        others = {one.side for one in self.sheets} - {one.side for one in self.sheets if one.player}
        if len(others) != 1:
            raise BadInput(f"Say which side, as in: add NAME to {self.sheets[-1].side}")
        return others.pop()

    def add(self, sheet: C) -> None:
        """Beside its namesakes, so that one name means them all."""
        if sum(one.count for one in (*self.sheets, sheet)) > MOST_COMBATANTS:
            raise BadInput(f"A fight has at most {MOST_COMBATANTS} combatants.")
        alike = [place for place, one in enumerate(self.sheets) if _stem(one) == _stem(sheet)]
        namesakes = (self.sheets[place] for place in alike)
        taken = max(
            ((one.added_after or 0) + max(one.count, split_number(one.name)[1]) for one in namesakes),
            default=0,
        )
        self.sheets.insert(alike[-1] + 1 if alike else len(self.sheets), sheet.as_added_after(taken))


def _stem(sheet: C) -> str:
    return squeeze(split_number(sheet.name)[0])


_FORMS = Forms("Reinforcements")
_SLOTS: dict[str, Slot[Any]] = {
    **SLOTS,
    "COUNT": Slot(lambda roster, text: read_whole(text, 1, MOST_COMBATANTS), shape=r"\d+"),
    "ENTRY": Slot(_Roster.entry),
    "LABEL": Slot(lambda roster, text: read_name(text)),
    "SIDE": Slot(_Roster.side),
}


@_FORMS(ADD_USAGE, "They arrive with the event")
def _fields(
    roster: _Roster[C],
    entry: C,
    count: int = 1,
    label: str = "",
    side: str = "",
    point: tuple[float, float] | None = None,
    number: int | None = None,
    hidden: bool = False,
) -> dict[str, object]:
    if not point and any(one.at for one in roster.sheets):
        raise BadInput("Say where they arrive, as in: at 40,0")
    side = side or entry.side or roster.opposition()
    fields = {"name": label or entry.name, "count": count, "side": side, "at": point, "initiative": number}
    return {name: value for name, value in fields.items() if value is not None} | {
        "hidden": hidden or entry.hidden
    }


def with_additions(combatants: list[C], events: Sequence[EventSheet], reader: Reader[C, Any, Any]) -> list[C]:
    roster = _Roster(list(combatants), reader)
    for event in events if combatants else ():
        for command in filter(is_an_addition, commands_in(event.do, reader.problems)):
            with reader.problems.at(command.place):
                roster.add(_added(roster, event, command))
    return roster.sheets


def _added(roster: _Roster[C], event: EventSheet, command: Text) -> C:
    if event.every:
        raise BadInput("An event with `every` cannot add anyone. Write one event for each wave.")
    if not (understood := understand(roster, _FORMS, _SLOTS, words_in(command.text))):
        raise BadInput(f"That is not how `add` goes. Try: {plain_usage(ADD_USAGE)}")
    arguments, reader = understood[1], roster.reader
    written = from_plain(_fields(roster, **arguments) | {"arrives": event.name}, command.place)
    return reader.format.combatant.read(written, reader.problems).over(arguments["entry"])
