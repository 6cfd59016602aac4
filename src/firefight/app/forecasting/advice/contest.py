"""Plays turns out on the same seeds, and sets them against each other fight by fight."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, pairwise
from operator import ne, sub

from firefight.analysis.fight_by_fight import FightByFight
from firefight.analysis.intervals import Estimate, mean_of_fights
from firefight.analysis.runs import Runner
from firefight.analysis.tally import Tally
from firefight.app.forecasting.advice.candidates import Turn
from firefight.app.forecasting.advice.outcomes import Outcome, Outcomes
from firefight.core.dice import Stream
from firefight.core.state import Fight

GOALS = {"win": 1, "down": -1, "dead": -1}  # whether more is better
_FEWEST_TRIALS, _FIGHTS_FOR_A_TRIAL = 8, 60
_FEWEST_TO_MERGE, _MOST_UNLIKE = 50, 0.005  # fights, and the share of them that end otherwise
_FINENESS = 2**32


@dataclass(eq=False)
class Entrant:
    turn: Turn
    exact: list[Outcome] | None
    tally: Tally
    results: dict[str, list[int]] = field(default_factory=lambda: {name: [] for name in GOALS})  # by fight
    trials: list[range] = field(default_factory=list)  # the fights after each roll of it, if it is not exact

    @property
    def fights(self) -> int:
        return self.tally.fights

    def comes_to_the_same_as(self, other: "Entrant", is_final: bool) -> bool:
        """Two ideas that go alike in a few fights, or where nothing ever differs, may yet be unlike."""
        is_one_idea = self.turn.idea == other.turn.idea and self.fights >= _FEWEST_TO_MERGE
        is_telling = self.fights >= _FEWEST_TO_MERGE / 2 and len(set(self.results["down"])) > 1
        if not (is_one_idea or (is_final and is_telling)):
            return False
        unlike = (sum(map(ne, self.results[name], other.results[name])) for name in GOALS)
        return max(unlike) <= _MOST_UNLIKE * self.fights

    def error_of_its_rolls(self, measure: str) -> float:
        """The standard error that comes of rolling the turn only so many times."""
        results = self.results[measure]
        mean = sum(results) / len(results)
        misses = (sum(results[one.start : one.stop]) - mean * len(one) for one in self.trials)
        return math.hypot(*misses) / len(results)


class Contest:
    """Those who are still in it have all played the same fights."""

    def __init__(self, runner: Runner, outcomes: Outcomes, start: Fight, first: int, goal: str) -> None:
        self._runner, self._outcomes, self._first, self._goal = runner, outcomes, first, goal
        self._start, self._rivals = start, 1
        self.running: list[Entrant] = []

    def enter(self, turns: Sequence[Turn]) -> None:
        self.running = [Entrant(turn, self._outcomes.exact(turn), Tally.empty(self._start)) for turn in turns]
        self._rivals = len(turns) - 1
        for entrant in self.running:
            self._runner.prepare(entrant.turn.after)

    @property
    def fights(self) -> int:
        return self.running[0].fights

    def play_to(self, fights: int) -> None:
        """If it is stopped on the way, none of these fights count."""
        numbers = range(self.fights, fights)
        shares = [(one, *share) for one in self.running for share in self._shares(one, numbers)]
        side = self._start.combatants[self._start.turn].side
        jobs = (
            (
                outcome.fight,
                range(self._first + share.start, self._first + share.stop),
                FightByFight.empty(outcome.fight, side, len(share), self._only_ends(outcome)),
            )
            for _, outcome, share in shares
        )
        tallies = list(self._runner.play(jobs))
        if len(tallies) < len(shares):
            return
        for (entrant, _, share), tally in zip(shares, tallies, strict=True):
            entrant.tally.absorb(tally)
            entrant.trials += [] if entrant.exact else [share]
            for name, results in entrant.results.items():
                results += getattr(tally.each, name)

    def _only_ends(self, outcome: Outcome) -> bool:
        return outcome.as_planned and outcome.fight.turn == self._start.turn

    def _shares(self, entrant: Entrant, numbers: range) -> Iterator[tuple[Outcome, range]]:
        """Each outcome gets its share of the fights. Where that is rounded is left to chance, to be fair."""
        done, wanted = len(entrant.trials), max(_FEWEST_TRIALS, len(numbers) // _FIGHTS_FOR_A_TRIAL)
        trials = range(done, done + min(wanted, len(numbers)))
        outcomes = entrant.exact or self._outcomes.rolled(entrant.turn, self._first - 1, trials)
        nudge = Fraction(Stream(self._first - 1, numbers.start).face(_FINENESS) - 1, _FINENESS)
        shares = accumulate((one.chance for one in outcomes), initial=Fraction(0))
        cuts = pairwise(int(share * len(numbers) + nudge) for share in shares)
        return (
            (one, numbers[start:stop])
            for one, (start, stop) in zip(outcomes, cuts, strict=True)
            if stop > start
        )

    def merge(self, is_final: bool) -> None:
        """Of turns whose fights went alike, keeps the tactic's, or else the shortest."""
        kept: list[Entrant] = []
        for entrant in sorted(self.running, key=lambda one: (not one.turn.by_tactic, len(one.turn.steps))):
            if not any(entrant.comes_to_the_same_as(one, is_final) for one in kept):
                kept.append(entrant)
        self.running = [one for one in self.running if one in kept]

    def ranked(self) -> list[Entrant]:
        """By the goal, then by the other measures, and then as they were entered."""

        def merit(entrant: Entrant) -> list[int]:
            return [-GOALS[name] * sum(entrant.results[name]) for name in (self._goal, *GOALS)]

        return sorted(self.running, key=merit)

    def gap(self, entrant: Entrant, best: Entrant) -> Estimate:
        """In the goal's measure, and widened for the number of turns that were tried."""
        if entrant is best:
            return Estimate(0.0, 0.0, 0.0)
        gaps = list(map(sub, entrant.results[self._goal], best.results[self._goal]))
        rolls = math.hypot(*(one.error_of_its_rolls(self._goal) for one in (entrant, best)))
        return mean_of_fights(gaps, self._rivals, rolls)
