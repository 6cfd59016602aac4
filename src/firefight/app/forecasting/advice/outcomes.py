"""Every way that a planned turn can go, with its exact chance, so that its own dice add no luck."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from firefight.analysis.even_dice import EvenStream
from firefight.analysis.odds import chances_of, settled
from firefight.app.commands.several_steps import why_stop
from firefight.app.forecasting.advice.candidates import Planned, Turn
from firefight.app.games import AnyGame
from firefight.core.copying import copy, freeze, thaw
from firefight.core.state import Fight
from firefight.core.table import SilentTable, Table
from firefight.core.turn_steps import Step

_MOST_PATHS = 80  # a blast in a crowd has millions, and is rolled instead


class Outcome(NamedTuple):
    fight: Fight
    chance: Fraction
    as_planned: bool  # or else it was cut short, and the tactic plays what is left of it


class _TooManyPathsError(Exception):
    pass


class Outcomes:
    def __init__(self, game: AnyGame, fight: Fight) -> None:
        self._game, self._start = game, fight
        self._known: dict[tuple[int, ...], list[Outcome] | None] = {}  # for turns that start alike

    def exact(self, turn: Turn) -> list[Outcome] | None:
        """None if there are too many."""
        if turn.by_tactic:
            return [Outcome(self._start, Fraction(1), as_planned=False)]
        found = self._after(turn.steps, turn.after)
        return found and self._in_order(found)

    def rolled(self, turn: Turn, seed: int, trials: range) -> list[Outcome]:
        """With each trial's dice, which between them are spread evenly."""
        found = []
        for trial in trials:
            fight, table, as_planned = copy(self._start), SilentTable(EvenStream(seed, trial)), True
            for planned in turn.steps:
                if as_planned := as_planned and self._can_take(fight, planned.step):
                    self._game.engine.apply(fight, planned.step.action, table)
            found.append(Outcome(fight, Fraction(1, len(trials)), as_planned))
        return self._in_order(found)

    def _in_order(self, outcomes: list[Outcome]) -> list[Outcome]:
        """From the worst to the best, so that a fight which is lucky in one turn is lucky in all."""

        def luck(outcome: Outcome) -> tuple[int, int]:
            actor = outcome.fight.combatants[self._start.turn]
            return actor.takedowns, actor.harm_done

        return sorted(outcomes, key=luck)

    def _after(self, steps: Sequence[Planned], planned_end: Fight) -> list[Outcome] | None:
        if not any(one.rolls for one in steps):
            return [Outcome(planned_end, Fraction(1), as_planned=True)]
        key = tuple(map(id, steps))
        if key not in self._known:
            earlier = self._after(steps[:-1], steps[-1].before)
            try:
                self._known[key] = earlier and self._one_step_on(earlier, steps[-1].step)
            except _TooManyPathsError:
                self._known[key] = None
        return self._known[key]

    def _one_step_on(self, earlier: list[Outcome], step: Step) -> list[Outcome]:
        chances: defaultdict[tuple[bytes, bool], Fraction] = defaultdict(Fraction)
        paths = count()

        def play(fight: Fight, table: Table) -> bytes:
            if next(paths) > _MOST_PATHS:
                raise _TooManyPathsError
            self._game.engine.apply(fight, step.action, table)
            return settled(fight)

        for fight, chance, as_planned in earlier:
            if as_planned and self._can_take(fight, step):
                for frozen, share in chances_of(fight, play).items():
                    chances[frozen, True] += chance * share
            else:
                chances[freeze(fight), False] += chance
        kind = type(self._start)
        return [Outcome(thaw(frozen, kind), chance, whole) for (frozen, whole), chance in chances.items()]

    def _can_take(self, fight: Fight, step: Step) -> bool:
        """As the table would judge it."""
        is_senseless = why_stop(self._start, fight, self._start.turn, step.target)
        return not is_senseless and self._game.turn_steps.allows(fight, step)
