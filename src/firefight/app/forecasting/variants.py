"""A fight with changes made to it, for `compare`, `balance` and `replay`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from firefight.app.commands import dispatch
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.registry import verbs_of
from firefight.app.forecasting.entries import entries_of, singular
from firefight.app.forecasting.numbers import Number, numbers_of
from firefight.app.forecasting.preparation import made_ready, with_tactics
from firefight.app.snapshots import Snapshot
from firefight.core.copying import freeze
from firefight.core.errors import BadInput, Refused
from firefight.core.names import fold, listed, pick
from firefight.core.quantities import read_whole
from firefight.loading.edits import Edit, How

Read = Callable[[Mapping[str, str], tuple[Edit, ...]], Snapshot]  # under these rules, with these edits


@dataclass(frozen=True, slots=True)
class Change:
    values: Mapping[str, str] = field(default_factory=dict)  # by switch or by number: `kira armor`
    commands: Sequence[str] = ()  # `set` also takes the encounter's numbers
    added: Sequence[str] = ()  # each as `WHO FIELD ENTRY`
    dropped: Sequence[str] = ()
    without: Sequence[str] = ()  # events

    def words(self) -> list[str]:
        return [
            *(f"{what} {value}" for what, value in self.values.items()),
            *self.commands,
            *(f"add {entry}" for entry in self.added),
            *(f"drop {entry}" for entry in self.dropped),
            *(f"without {event}" for event in self.without),
        ]


def are_the_same(one: Snapshot, other: Snapshot) -> bool:
    return freeze(one.fight) == freeze(other.fight)


class Variants:
    """Experts have no plan yet in what it gives, since each version needs its own. See `with_plans`."""

    def __init__(
        self, read: Read, tactics: Sequence[str] = (), rules: Mapping[str, str] | None = None
    ) -> None:
        self._read, self._rules = read, dict(rules or {})
        self.written = with_tactics(read(self._rules, ()), tactics)
        self.numbers = numbers_of(self.written)

    def changed(self, *changes: Change) -> Snapshot:
        """Where they overlap, the last change has the last word."""
        game = self.written.game
        switches = {fold(key) for key in game.sheets.rulings_in_force(self.written.fight.rulings)}
        rules, commands = {}, []
        for change in changes:
            for what, value in change.values.items():
                if what.lower() in verbs_of(game):  # a setting with a command of its own
                    commands.append(f"{what} {value}")
                elif fold(what) not in switches and (" " in what or self._number_called(what)):
                    commands.append(f"set {what} {value}")
                else:
                    rules[what] = value
            commands += change.commands
        settings = [(command, self._setting(command)) for command in commands]
        edits = [edit for change in changes for edit in self._list_edits(change)]
        snapshot = self._with([setting for _, setting in settings if setting], rules, edits)
        for name in (name for change in changes for name in change.without):
            _leave_out(snapshot, name)
        return reduce(_after, (command for command, setting in settings if not setting), snapshot)

    def with_number(self, number: Number, value: int) -> Snapshot:
        return self._with([(number, value)], {}, [])

    def _with(
        self, values: Sequence[tuple[Number, int]], rules: Mapping[str, str], edits: Sequence[Edit]
    ) -> Snapshot:
        edits = (*edits, *(number.edit(value) for number, value in values if number.edit))
        snapshot = made_ready(self._read({**self._rules, **rules}, edits) if rules or edits else self.written)
        self._copy_tactics(snapshot)
        for number, value in values:
            number.put(snapshot, value)
        return snapshot

    def _copy_tactics(self, snapshot: Snapshot) -> None:
        """They are not looked up again, because the copies' names change with their count."""
        before, after = entries_of(self.written), entries_of(snapshot)
        if len(before) != len(after):
            raise BadInput("A member of a campaign's party has no count. Change the party in the campaign.")
        for was, now in zip(before, after, strict=True):
            tactics = [(who.tactic, who.index in self.written.experts) for who in was.copies]
            if len(now.copies) != len(tactics) and len(set(tactics)) > 1:
                raise BadInput(f"The count of {was.name} will change, so give all of them the same tactic.")
            for place, who in enumerate(now.copies):
                who.tactic, is_an_expert = tactics[min(place, len(tactics) - 1)]
                snapshot.experts |= {who.index} if is_an_expert else set()

    def _setting(self, command: str) -> tuple[Number, int] | None:
        """If it is a `set` of one of the encounter's numbers."""
        verb, _, rest = command.strip().partition(" ")
        what, _, value = rest.rpartition(" ")
        number = self._number_called(what.removesuffix(" to")) if verb.lower() == "set" else None
        return (number, read_whole(value, number.allowed[0], number.allowed[-1])) if number else None

    def _number_called(self, text: str) -> Number | None:
        """Its field is written in full. `set` has a few that end alike, such as `death dc`."""
        fitting = [number for number in self.numbers if f" {fold(text)}".endswith(f" {number.field}")]
        try:
            return pick(singular(text, self.written), ((one.name, one) for one in fitting), "number")
        except BadInput:
            if fitting and not self._is_on_a_sheet(text):
                raise
            return None

    def _is_on_a_sheet(self, text: str) -> bool:
        return any(fold(text).endswith(f" {fold(name)}") for name in self.written.game.settings)

    def _list_edits(self, change: Change) -> Iterator[Edit]:
        for how, texts in ((How.ADD, change.added), (How.DROP, change.dropped)):
            for text in texts:
                edits = self._read_edits(how, text)
                if are_the_same(self._with([], {}, edits), self.written):
                    raise BadInput(f"'{how.name.lower()} {text}' changes nothing. Leave it out.")
                yield from edits

    def _read_edits(self, how: How, text: str) -> list[Edit]:
        """`WHO FIELD ENTRY`, for an entry of the encounter or for a whole side."""
        sheet, entries = self.written.game.sheets.FORMAT.combatant, entries_of(self.written)
        lists = [name for name, value in sheet() if isinstance(value, list | dict)]
        named = [(entry.name, [entry.copies[0]]) for entry in entries]
        for number, side in enumerate(self.written.fight.sides):
            named.append((side, [entry.copies[0] for entry in entries if entry.copies[0].side == number]))
        words = text.split()
        for cut in range(1, len(words) - 1):
            if (found := sheet.field_called(words[cut])) in lists:
                whom = " ".join(words[:cut])
                is_a_side = fold(whom) in map(fold, self.written.fight.sides)
                firsts = pick(whom if is_a_side else singular(whom, self.written), named, "entry or side")
                return [Edit(who.name, found, how, " ".join(words[cut + 1 :])) for who in firsts]
        raise BadInput(f"Write '{text}' as WHO FIELD ENTRY, where the field is {listed(lists)}.")


def _leave_out(snapshot: Snapshot, name: str) -> None:
    event = pick(name, ((one.name, one) for one in snapshot.fight.mission.events), "event")
    if not event.is_pending:
        raise BadInput(f"{event.name} has happened or been cancelled, so it cannot be left out.")
    event.cancelled = True


def _after(snapshot: Snapshot, command: str) -> Snapshot:
    call = call_on(made_ready(snapshot))
    call.viewer = replace(call.viewer, names_the_awaited=command.lower().startswith("set "))
    dispatch.run(call, command)
    if call.table.dice.rolled or call.fight.round != snapshot.fight.round:
        raise Refused(
            f"`{command}` rolls dice or moves the fight on, so it is not one change. "
            "To weigh an action, try advise; for more enemies, balance."
        )
    return made_ready(replace(snapshot, fight=call.fight))
