"""The numbers of an encounter that `balance` can tune and `compare` can change, each under a name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from firefight.analysis.tally import party_side_of
from firefight.app.forecasting.entries import Entry, entries_of
from firefight.app.snapshots import Snapshot
from firefight.core.limits import LARGEST_NUMBER, MOST_COMBATANTS
from firefight.core.mission import NO_EVENT
from firefight.core.state import LAST_ROUND, Fight
from firefight.core.when_if_do import Criterion, Fact
from firefight.loading.edits import Edit, How

USUAL_MOST_COPIES = 40
_USUAL_ROUNDS, _USUAL_SUCCESSES, _USUAL_DC_SPREAD = 12, 6, 10
_MOST_SUCCESSES = 100


@dataclass(frozen=True, slots=True)
class Number:
    subject: str  # an entry, event, task or side
    field: str
    written: int | None
    allowed: range
    usual: range  # what `balance` tries, unless it is told
    more_is_harder: bool  # for the party, as far as can be told without playing
    # A count changes who there is, so the file is read again. The rest are set in the fight.
    edit: Callable[[int], Edit] | None = None
    put: Callable[[Snapshot, int], None] = lambda snapshot, value: None

    @property
    def name(self) -> str:
        return f"{self.subject} {self.field}"

    @property
    def is_a_count(self) -> bool:
        return self.edit is not None


def numbers_of(snapshot: Snapshot) -> list[Number]:
    """Those that can still change something."""
    fight, entries = snapshot.fight, entries_of(snapshot)
    return [
        *(_count(fight, entry) for entry in entries),
        *(_arrival(fight, place, entry) for place, entry in enumerate(entries) if _is_awaited(fight, entry)),
        *_of_events(fight),
        *_of_tasks(fight),
        *_of_goals(fight),
    ]


def _count(fight: Fight, entry: Entry) -> Number:
    first, count = entry.copies[0], len(entry.copies)
    allowed = range(1, MOST_COMBATANTS - len(fight.combatants) + count + 1)
    is_an_enemy = first.side != party_side_of(fight)

    def edit(value: int) -> Edit:
        return Edit(first.name, "count", How.SET, str(value))

    return Number(entry.name, "count", count, allowed, allowed[:USUAL_MOST_COPIES], is_an_enemy, edit)


def _is_awaited(fight: Fight, entry: Entry) -> bool:
    first = entry.copies[0]
    return first.awaited or (fight.round == 0 and first.arrives_in == 1)


def _arrival(fight: Fight, place: int, entry: Entry) -> Number:
    def put(snapshot: Snapshot, value: int) -> None:
        for who in entries_of(snapshot)[place].copies:
            who.arrives_in, who.arrives_with = value, NO_EVENT
            who.awaited = who.removed = value > 1
            who.seen = not (who.awaited or who.hidden)

    first = entry.copies[0]
    written, is_a_friend = first.arrives_in or None, first.side == party_side_of(fight)
    return Number(entry.name, "arrives", written, *_rounds(fight.round + 1, written), is_a_friend, put=put)


def _of_events(fight: Fight) -> Iterator[Number]:
    for place, event in enumerate(fight.mission.events):
        if event.is_pending and not event.due_in:
            if written := _round_in(event.criteria, Fact.ROUND, False):
                put = partial(_put_round, "events", place, Fact.ROUND, False)
                yield Number(event.name, "round", written, *_rounds(fight.round + 1, written), False, put=put)
            elif event.criteria:
                put = partial(_put_field, "events", place, "delay")
                yield Number(event.name, "delay", event.delay, *_rounds(0, event.delay), False, put=put)


def _of_tasks(fight: Fight) -> Iterator[Number]:
    for place, task in enumerate(fight.mission.tasks):
        if task.is_rolled and not task.done:
            put = partial(_put_field, "tasks", place, "dc")
            usual = range(max(1, task.dc - _USUAL_DC_SPREAD), max(1, task.dc) + _USUAL_DC_SPREAD + 1)
            yield Number(task.name, "dc", task.dc, range(1, LARGEST_NUMBER + 1), usual, True, put=put)
        if not task.done:
            put = partial(_put_field, "tasks", place, "successes")
            allowed = range(task.progress + 1, _MOST_SUCCESSES + 1)
            usual = allowed[: max(_USUAL_SUCCESSES, 2 * task.successes)]
            yield Number(task.name, "successes", task.successes, allowed, usual, True, put=put)


def _of_goals(fight: Fight) -> Iterator[Number]:
    for place, goal in enumerate(fight.mission.goals):
        side, is_ours = fight.sides[goal.side], goal.side == party_side_of(fight)
        for field, fact, negated in (("survive", Fact.SURVIVED, False), ("time limit", Fact.ROUND, True)):
            if goal.is_open and (written := _round_in(goal.criteria, fact, negated)):
                put = partial(_put_round, "goals", place, fact, negated)
                allowed, usual = _rounds(max(1, fight.round), written)
                yield Number(side, field, written, allowed, usual, is_ours != negated, put=put)


def _rounds(earliest: int, written: int | None) -> tuple[range, range]:
    allowed = range(earliest, LAST_ROUND + 1)
    return allowed, allowed[: max(_USUAL_ROUNDS, 2 * (written or 0))]


def _round_in(criteria: Sequence[Criterion], fact: Fact, negated: bool) -> int:
    """0 unless they name just one. A time limit is kept as the round that must not begin."""
    rounds = {one.number - negated for one in criteria if (one.fact, one.negated) == (fact, negated)}
    return rounds.pop() if len(rounds) == 1 else 0


def _put_field(kind: str, place: int, field: str, snapshot: Snapshot, value: int) -> None:
    setattr(getattr(snapshot.fight.mission, kind)[place], field, value)


def _put_round(kind: str, place: int, fact: Fact, negated: bool, snapshot: Snapshot, value: int) -> None:
    for one in getattr(snapshot.fight.mission, kind)[place].criteria:
        if (one.fact, one.negated) == (fact, negated):
            one.number = value + negated
