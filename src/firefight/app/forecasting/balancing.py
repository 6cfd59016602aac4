"""How many of an enemy the party can face."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.enemy_count import EnemyCount
from firefight.app.forecasting.preparation import (
    check_fights,
    heading,
    made_ready,
    party_chances,
    party_counts,
    settle_seed,
)
from firefight.app.forecasting.result_types import Balance, BalancePoint, Measure
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.state import Fight

USUAL_FIGHTS = 4_000
USUAL_MOST = 40
_LIKELY_COUNTS = 6  # only for judging whether compiling will pay
_PAST_THE_ANSWER = 3  # the curve goes on this far, to show how steep it is


class Target(NamedTuple):
    """At most this chance of a `death` or a `wipe`, or at least this chance to `win`."""

    measure: Measure = "death"
    chance: float = 0.1


def balance(
    enemies: EnemyCount,
    target: Target,
    most: int = USUAL_MOST,
    fights: int | None = None,
    seed: int | None = None,
    *,
    tactics: Sequence[str] = (),
    effort: Effort | None = None,
) -> Balance:
    """What `balance --json` prints. `fights` is for each count, and every count plays the same seeds."""
    fights, seed = USUAL_FIGHTS if fights is None else fights, settle_seed(seed)
    check_fights(fights)
    if most < 1:
        raise BadInput("The highest count to try must be 1 or more.")
    written = made_ready(enemies.snapshot, tactics)
    if len({who.tactic for who in written.fight.combatants[enemies.copies]}) > 1:
        raise BadInput(f"The count of {enemies.name} will change, so give all of them the same tactic.")
    most = min(most, MOST_COMBATANTS - len(written.fight.combatants) + enemies.written)
    runner = Runner(written.game, written.fight, fights * min(most, _LIKELY_COUNTS), effort or Effort())
    curve: dict[int, BalancePoint] = {}
    while not (curve and runner.stopped) and (count := _next_count(curve, most, enemies.written)):
        fight = _with_count(enemies, written.fight, count)
        tally = Tally.empty(fight)
        runner.planned = max(runner.planned, runner.played + fights)
        runner.add_to(tally, fight, first_seed(seed), fights)
        curve[count] = _point(count, tally, target)
    return {
        **heading(written, seed, runner, curve[1]["fights"]),
        "enemy": enemies.name,
        "written": enemies.written,
        "target": {"measure": target.measure, "chance": target.chance},
        "count": _bracket(curve)[0] or None,
        "curve": [curve[count] for count in sorted(curve)],
    }


def _with_count(enemies: EnemyCount, written: Fight, count: int) -> Fight:
    """Tactics are copied, and not looked up again, because the copies' names change with their count."""
    fight: Fight = made_ready(enemies.with_count(count)).fight
    tactics = [who.tactic for who in written.combatants]
    tactics[enemies.copies] = [tactics[enemies.copies.start]] * count
    for who, tactic in zip(fight.combatants, tactics, strict=True):
        who.tactic = tactic
    return fight


def _bracket(curve: Mapping[int, BalancePoint]) -> tuple[int, int]:
    """The last count that meets the target before the first that misses it, and that one. 0 is none."""
    missed = min((count for count, point in curve.items() if not point["meets"]), default=0)
    return max((count for count in curve if not missed or count < missed), default=0), missed


def _next_count(curve: Mapping[int, BalancePoint], most: int, written: int) -> int:
    """Climbs in growing strides until the target is missed, then halves the gap. 0 when it is done."""
    met, missed = _bracket(curve)
    if not missed:
        return min(most, met + max(1, met // 3)) if met < most else 0
    if missed - met > 1:
        return (met + missed) // 2
    wanted = (*range(missed, missed + _PAST_THE_ANSWER), written)
    return next((count for count in wanted if count <= most and count not in curve), 0)


def _point(count: int, tally: Tally, target: Target) -> BalancePoint:
    chances = party_chances(party_counts(tally), tally.fights)
    value, low, high = chances[target.measure].values()
    return {
        "count": count,
        "fights": tally.fights,
        "meets": value >= target.chance if target.measure == "win" else value <= target.chance,
        "too_close": low < target.chance < high,
        **chances,
        "rounds": tally.rounds / tally.fights,
    }
