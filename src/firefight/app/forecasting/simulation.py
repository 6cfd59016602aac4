"""How a fight is likely to end, from playing it out many times."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from firefight.analysis.batches import at_the_last_shot
from firefight.analysis.intervals import Z, chance
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.estimate_text import rough_words
from firefight.app.forecasting.mission_results import estimated, events_of, mission_result, tasks_of
from firefight.app.forecasting.preparation import MOST_FIGHTS, check_fights, heading, made_ready, settle_seed
from firefight.app.forecasting.ranges import RUNS_IN_A_RANGE, range_of
from firefight.app.forecasting.result_types import Ending, Estimated, Forecast, Lengths, Run
from firefight.app.snapshots import Snapshot
from firefight.core.errors import BadInput
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.core.state import LAST_ROUND, Health
from firefight.core.triggers.victory import is_over
from firefight.core.viewer import Viewer

USUAL_FIGHTS = 10_000
USUAL_SECONDS = 30.0  # at a terminal, for a run that names no limit and no seed
FINEST_PRECISION = 0.0001
_TOO_ROUGH = 0.1  # the first look does as well, so 0.5 can only be a slip for 0.5%
_FIRST_LOOK = 100
_ROUGH_SECONDS = 1.0


def forecast(
    snapshot: Snapshot,
    fights: int | None = None,
    seed: int | None = None,
    *,
    tactics: Sequence[str] = (),
    precision: float | None = None,
    seconds: float | None = None,
    with_range: bool = False,
    effort: Effort | None = None,
) -> Forecast:
    """What `simulate --json` prints.

    It stops at the first that it reaches of `fights`, `seconds` of play and `precision` in every chance.
    """
    seed, effort = settle_seed(seed), effort or Effort()
    most = fights if fights is not None else USUAL_FIGHTS if {precision, seconds} == {None} else MOST_FIGHTS
    _check_limits(most, precision, seconds)
    snapshot = made_ready(snapshot, tactics, effort)
    planned = most if precision is None else min(most, math.ceil((Z / 2 / precision) ** 2))
    timed = replace(effort, patience=min(effort.patience, seconds or math.inf))
    runner = Runner(snapshot.game, snapshot.fight, planned, timed, lambda: _rough(snapshot, most, seed))
    tally, first = Tally.empty(snapshot.fight), first_seed(seed)
    runner.add_to(tally, snapshot.fight, first, most if precision is None else min(most, _FIRST_LOOK))
    while precision is not None and tally.fights < most and not runner.stopped:
        excess = _widest_margin(tally) / precision
        if excess <= 1:
            break
        # Where it looks depends on the results alone, so that a seed always stops at the same fight.
        runner.planned = min(most, math.ceil(tally.fights * max(1.02, excess**2)))
        runner.add_to(tally, snapshot.fight, first, min(runner.planned, 10 * tally.fights))
    ended_by = _ending(tally, most, precision, effort)
    run = heading(snapshot, seed, runner, tally.fights)
    run["interrupted"] = ended_by == "interrupt" or (ended_by == "time" and seconds is None)
    result = _results(run, snapshot, tally, first, ended_by)
    if with_range and not run["interrupted"]:
        each = math.ceil(tally.fights / RUNS_IN_A_RANGE) if ended_by == "time" else tally.fights
        result["range"] = range_of(snapshot, each, first, effort)
        result["interrupted"] = not result["range"]
    return result


def _check_limits(fights: int, precision: float | None, seconds: float | None) -> None:
    check_fights(fights)
    if precision is not None and not FINEST_PRECISION <= precision < _TOO_ROUGH:
        raise BadInput("A precision is from 0.01% to under 10%. Half a point is 0.5%, or 0.005.")
    if seconds is not None and not 0 < seconds < math.inf:
        raise BadInput("A time limit is a number of seconds above 0, such as 5 or 0.5.")


def _ending(tally: Tally, most: int, precision: float | None, effort: Effort) -> Ending:
    if precision is not None and _widest_margin(tally) <= precision:
        return "precision"
    if tally.fights == most:
        return "fights"
    return "interrupt" if effort.stop.is_set() else "time"


def _rough(snapshot: Snapshot, most: int, seed: int) -> str:
    return rough_words(forecast(snapshot, most, seed, effort=Effort("python", patience=_ROUGH_SECONDS)))


def _widest_margin(tally: Tally) -> float:
    counts = [*tally.wins, *tally.escapes, tally.draws, tally.cost.deaths, tally.wipes]
    counts += [count for fate in tally.fates for count in (fate.down, fate.dead, fate.escaped)]
    counts += [
        *tally.mission.failures,
        *(one.fights for one in (*tally.mission.events, *tally.mission.tasks)),
    ]
    return max(chance(count, tally.fights).margin for count in set(counts))


def _results(run: Run, snapshot: Snapshot, tally: Tally, first: int, ended_by: Ending) -> Forecast:
    fight, over = snapshot.fight, is_over(snapshot.fight)

    def share(count: int, settled: bool = False) -> Estimated:
        return estimated(count, tally.fights, settled)

    everyone = [who for who in fight.combatants if who.takes_part]
    sides = {fight.sides[side]: side for side in sorted({who.side for who in everyone})}
    return {
        **run,
        "ended_by": ended_by,
        "precision": _widest_margin(tally),
        "mission": mission_result(fight, tally, first),
        "events": events_of(fight, tally),
        "tasks": tasks_of(fight, tally),
        "attacks": tally.attacks,
        "wins": {name: tally.wins[side] for name, side in sides.items()},
        "escapes": {name: tally.escapes[side] for name, side in sides.items()},
        "draws": tally.draws,
        "stalemates": tally.stalemates,
        "draw_reasons": _draw_reasons(snapshot, tally, first, run["engine"]),
        "chances": {
            "wins": {name: share(tally.wins[side], over) for name, side in sides.items()},
            "escapes": {name: share(tally.escapes[side]) for name, side in sides.items()},
            "draw": share(tally.draws, over),
            "death": share(tally.cost.deaths),
            "wipe": share(tally.wipes),
        },
        "rounds": _lengths(tally),
        "harm_unit": snapshot.game.harm_unit,
        "combatants": [
            {
                "name": who.name,
                "side": fight.sides[who.side],
                "player": who.player,
                "down": (fate := tally.fates[who.index]).down,
                "dead": fate.dead,
                "escaped": fate.escaped,
                "surrendered": fate.surrendered,
                "awaited": who.awaited,
                "arrived": fate.arrived,
                "chances": {
                    "down": share(fate.down, who.ever_down),
                    "dead": share(fate.dead, who.health == Health.DEAD),
                    "escaped": share(fate.escaped, over),
                    "surrendered": share(fate.surrendered, over or who.surrendered),
                    "arrived": share(fate.arrived, over or not who.awaited),
                },
                "mean_harm": fate.harm_done / tally.fights,
                "mean_takedowns": fate.takedowns / tally.fights,
            }
            for who in everyone
        ],
        "falls": [
            {"side": fight.sides[side], "at": list(centre), "share": count / tally.fights}
            for side, centre, count in tally.falls.spots()
        ],
        "cell": tally.falls.cell,
        "seeds": {name: first + number for name, number in tally.landmarks().items()},
        "range": [],
    }


def _lengths(tally: Tally) -> Lengths:
    def reached(share: float) -> int:
        running = enumerate(accumulate(tally.lengths))
        return next(rounds for rounds, fights in running if fights >= share * tally.fights)

    return {
        "mean": tally.rounds / tally.fights,
        "p5": reached(0.05),
        "median": reached(0.5),
        "p95": reached(0.95),
        "counts": {str(rounds): fights for rounds, fights in enumerate(tally.lengths) if fights},
    }


def _draw_reasons(snapshot: Snapshot, tally: Tally, first: int, engine: str) -> list[str]:
    reasons: list[str] = []
    if tally.stalemates:
        seed = first + tally.first_stalemate
        fight = at_the_last_shot(snapshot.game.engine, snapshot.fight, seed, in_python=engine == "python")
        reasons += _stalemate_reasons(replace(snapshot, fight=fight), counted(tally.stalemates, "fight"))
    if tally.unfinished:
        reasons.append(
            f"{counted(tally.unfinished, 'fight')} went past {LAST_ROUND:,} rounds: "
            "those left could barely hurt each other."
        )
    if tally.forfeits:
        reasons.append(
            f"{counted(tally.forfeits, 'fight')} had no winner: "
            "the last side standing had lost its goal, or a draw was declared."
        )
    if others := tally.draws - tally.stalemates - tally.unfinished - tally.forfeits:
        reasons.append(f"{counted(others, 'fight')} left nobody fighting.")
    return reasons


def _stalemate_reasons(ended: Snapshot, fights: str) -> Iterator[str]:
    fight = ended.fight
    if len({who.side for who in fight.combatants if who.acts}) > 1:
        yield f"{fights} ended in stalemate: nobody left could hurt an enemy."
        yield from map(Viewer(fight).words, ended.game.why_stalemate(fight))
    else:
        yield f"{fights} ended in stalemate: no enemy was on the field, and no goal was met."
    for number, event in enumerate(fight.mission.events):
        if names := [who.name for who in fight.combatants if who.awaited and who.arrives_with == number]:
            yield f"{listed(names, 'and')} never arrived, since {event.name} did not happen."
