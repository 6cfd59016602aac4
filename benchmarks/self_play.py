"""Tunes a game's weights by self-play, and prints the defaults that its `Briefing` should have.

    python -m benchmarks.self_play GAME [--steps N] [--only WEIGHT ...]

Each step sets two sets of weights, either side of the present ones, against each other in one mirror fight,
and moves toward the winner (SPSA). A new value is kept only if it then wins in other fights.
"""

import argparse
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

from benchmarks.mirror_fights import mirror_fights
from firefight.analysis import batches
from firefight.analysis.intervals import Estimate, mean_of_blocks
from firefight.analysis.plans.decisions import Decision, briefed
from firefight.app.games import SYSTEMS, game_for
from firefight.app.snapshots import Snapshot
from firefight.core.briefings import Weight
from firefight.core.state import Tactic

Values = Mapping[str, float]  # by field

TEAMS, FIGHTS = 150, 100
PROBE, RATE = 0.25, 0.08  # of a weight's range


def lead(start: Snapshot, one: Values, other: Values, seed: int) -> int:
    """How many more fights the first wins than the second, when each plays each side on the same seeds."""
    fight, total = start.fight, 0
    teams = [tuple(who.index for who in fight.combatants if who.side == side) for side in (0, 1)]
    for side in (0, 1):
        told = (teams[side], one), (teams[1 - side], other)
        plan = [Decision(team, field, value) for team, values in told for field, value in values.items()]
        seeds = range(seed * FIGHTS, (seed + 1) * FIGHTS)
        wins = batches.compiled(start.game.engine, briefed(fight, plan), seeds).wins
        total += wins[side] - wins[1 - side]
    return total


def share_won(starts: Sequence[Snapshot], one: Values, other: Values) -> Estimate:
    """A draw counts half."""
    leads = [lead(start, one, other, number) for number, start in enumerate(starts)]
    return Estimate(*(0.5 + end / 2 for end in mean_of_blocks(leads, [2 * FIGHTS] * len(leads))))


def tuned(starts: Sequence[Snapshot], weights: Sequence[Weight], usual: Values, steps: int) -> Values:
    random, path = Random(0), [usual]

    def moved(signs: Values, share: float) -> Values:
        ends = {
            one: path[-1][one.field] + signs[one.field] * share * (one.most - one.least) for one in weights
        }
        return {one.field: min(max(one.least, end), one.most) for one, end in ends.items()}

    for step, start in zip(range(steps), cycle(starts)):
        signs = {one.field: random.choice((-1, 1)) for one in weights}
        ahead = lead(start, moved(signs, PROBE), moved(signs, -PROBE), step) / (2 * FIGHTS)
        path.append(moved(signs, RATE * ahead))
    return {field: float(f"{fmean(one[field] for one in path[steps // 2 :]):.2g}") for field in usual}


def shown(share: Estimate) -> str:
    return f"{share.value:.1%} \N{PLUS-MINUS SIGN}{share.margin * 100:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=SYSTEMS)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--only", nargs="+", metavar="WEIGHT", help="leave the others as they are")
    asked = parser.parse_args()
    game = game_for(asked.game)
    weights = [one for one in game.weights if not asked.only or one.field in asked.only]
    if len(weights) < len(asked.only or [None]):
        parser.error(f"the weights are: {', '.join(one.field for one in game.weights) or 'none'}")
    practice, trial, final = (
        list(islice(mirror_fights(game, series), TEAMS)) for series in ("practice", "trial", "final")
    )
    usual = {one.field: getattr(practice[0].fight.combatants[0].briefing, one.field) for one in weights}
    best = dict(tuned(practice, weights, usual, asked.steps))
    for field, value in usual.items():
        if best[field] != value:
            share = share_won(trial, best, best | {field: value})
            print(f"{field} {best[field]} wins {shown(share)} against {value}")
            best[field] = best[field] if share.low > 0.5 else value
    changed = [f"    {field}: float = {value}" for field, value in best.items() if value != usual[field]]
    if not changed:
        print("No new value is clearly better.")
        return
    trade = {"tactic": Tactic.TRADE}
    print("New defaults:", *changed, sep="\n")
    print(f"In other fights, they win {shown(share_won(final, best, usual))} against the old.")
    print(f"Against trade, they win {shown(share_won(final, best, trade))}", end=", ")
    print(f"and the old win {shown(share_won(final, usual, trade))}.")


if __name__ == "__main__":
    main()
