"""How often `expert` beats `sensible`, and `sensible` beats `trade`, in mirror fights.

    python -m benchmarks.expert [GAME ...] [--teams N] [--series NAME] [--only KIND ...]

No weight is tuned on these fights, and each is played on seeds that the expert's search never saw.
Each tactic plays each side in turn, since the side that is listed first wins ties in the order of play.
"""

import argparse
from collections.abc import Iterable
from itertools import islice
from statistics import fmean, median
from time import perf_counter

from benchmarks.mirror_fights import SIDES, example_mirror_fights, mirror_fights, plain_mirror_fights
from firefight.analysis.runs import Effort
from firefight.app.forecasting.simulation import forecast
from firefight.app.games import SYSTEMS, game_for
from firefight.app.snapshots import Snapshot

FIGHTS, TARGET = 2_000, 0.6
EFFORT = Effort("compiled", 1)
KINDS = ("examples", "plain", "mixed")


def share_won(start: Snapshot, tactic: str, other: str) -> float:
    """A draw is not a win."""
    return fmean(
        forecast(start, FIGHTS, 1, tactics=[other, f"{side}={tactic}"], effort=EFFORT)["wins"][side] / FIGHTS
        for side in SIDES
    )


def measure(heading: str, starts: Iterable[Snapshot]) -> None:
    print(f"{heading}: expert against sensible; sensible against trade; seconds; the fight")
    expert, sensible = [], []
    for start in starts:
        sensible.append(share_won(start, "sensible", "trade"))
        started = perf_counter()
        expert.append(share_won(start, "expert", "sensible"))
        seconds = (perf_counter() - started) / len(SIDES)
        print(f"  {expert[-1]:6.1%} {sensible[-1]:6.1%} {seconds:5.1f}  {start.fight.title}", flush=True)
    for name, shares in (("expert against sensible", expert), ("sensible against trade", sensible)):
        reached = sum(share >= TARGET for share in shares)
        print(
            f"  {name}: {fmean(shares):.1%} of all fights; median {median(shares):.1%}, "
            f"least {min(shares):.1%}; at least {TARGET:.0%} with {reached} teams of {len(shares)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=SYSTEMS)
    parser.add_argument("--teams", type=int, default=20)
    parser.add_argument("--series", default="benchmark", help="another name gives other fights")
    parser.add_argument("--only", nargs="+", choices=KINDS, default=KINDS)
    asked = parser.parse_args()
    for system in asked.games:
        game = game_for(system)
        series = example_mirror_fights(game), plain_mirror_fights(game), mirror_fights(game, asked.series)
        for kind, starts in zip(KINDS, series, strict=True):
            if kind in asked.only:
                measure(f"{system}, {kind}", islice(starts, asked.teams))
