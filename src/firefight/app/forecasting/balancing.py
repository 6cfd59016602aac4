"""How hard one number of an encounter can be made, such as an enemy's count or a task's DC."""

from collections.abc import Mapping
from typing import NamedTuple

from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.entries import singular
from firefight.app.forecasting.experts import with_plans
from firefight.app.forecasting.mission_results import measures
from firefight.app.forecasting.numbers import Number
from firefight.app.forecasting.preparation import check_fights, heading, settle_seed
from firefight.app.forecasting.result_types import Balance, BalancePoint, Measure
from firefight.app.forecasting.variants import Variants
from firefight.core.errors import Ambiguous, BadInput
from firefight.core.names import listed, pick
from firefight.core.state import Fight

USUAL_FIGHTS = 4_000
_LIKELY_VALUES = 6  # only for judging whether compiling will pay
_PAST_THE_ANSWER = 3  # the curve goes on this far, to show how steep it is


class Target(NamedTuple):
    """At most this chance of a `death` or a `wipe`, or at least this chance to `win`."""

    measure: Measure = "death"
    chance: float = 0.1


USUAL_FOR_A_MISSION = Target("win", 0.75)


def balance(
    variants: Variants,
    name: str | None = None,
    target: Target | None = None,
    fights: int | None = None,
    seed: int | None = None,
    *,
    least: int | None = None,
    most: int | None = None,
    effort: Effort | None = None,
) -> Balance:
    """What `balance --json` prints. `fights` is for each value, and every value plays the same seeds."""
    fights, seed = USUAL_FIGHTS if fights is None else fights, settle_seed(seed)
    check_fights(fights)
    written, number, first = variants.written, _number_to_tune(variants, name), first_seed(seed)
    target = target or (USUAL_FOR_A_MISSION if written.fight.mission.has_goals else Target())
    values = _easiest_first(number, least, most)
    variants.with_number(number, values[0])  # so that a refusal does not wait for the compiler
    runner = Runner(written.game, written.fight, fights * len(values[:_LIKELY_VALUES]), effort or Effort())
    curve: dict[int, BalancePoint] = {}

    def play(value: int) -> BalancePoint:
        if value not in curve:
            fight = with_plans(
                variants.with_number(number, value), Effort(threads=runner.effort.threads)
            ).fight
            tally = Tally.empty(fight)
            runner.planned = max(runner.planned, runner.played + fights)
            runner.add_to(tally, fight, first, fights)
            curve[value] = _point(value, fight, tally, first, target)
        return curve[value]

    # An event may help the party, and more time may cost more lives. A count is too slow to try at its end.
    if not number.is_a_count and _is_clearly_easier(play(values[-1]), play(values[0]), target):
        values = values[::-1]
    while not (curve and runner.stopped) and (value := _next_value(curve, values, number)) is not None:
        play(value)
    met, _ = _bracket(curve, values)
    return {
        **heading(written, seed, runner, next(iter(curve.values()))["fights"]),
        "number": number.name,
        "enemy": number.subject if number.is_a_count else None,
        "written": number.written,
        "easiest": values[0],
        "hardest": values[-1],
        "target": {"measure": target.measure, "chance": target.chance},
        "count": values[met - 1] if met else None,
        "curve": [curve[value] for value in sorted(curve)],
    }


def _number_to_tune(variants: Variants, name: str | None) -> Number:
    """An enemy's name alone means its count. Only an enemy's count is tuned."""
    counts = [number for number in variants.numbers if number.is_a_count and number.more_is_harder]
    others = [number for number in variants.numbers if not number.is_a_count]
    if name is None and not counts:
        raise BadInput("The encounter has no enemy to count. Add one, on a side of its own.")
    if name is None:
        return max(counts, key=lambda number: number.written or 0)
    text, enemies = singular(name, variants.written), [(number.subject, number) for number in counts]
    for named in (enemies, [(number.name, number) for number in counts + others]):
        try:
            return pick(text, named, "number")
        except Ambiguous:
            raise
        except BadInput:
            continue
    choices = listed([*(number.subject for number in counts), *(number.name for number in others)])
    raise BadInput(
        f"No {'enemy or number' if others else 'enemy'} is called '{name}'. Choose from {choices}."
    )


def _easiest_first(number: Number, least: int | None, most: int | None) -> range:
    allowed = number.allowed
    lowest = number.usual[0] if least is None else max(least, allowed[0])
    highest = number.usual[-1] if most is None else min(most, allowed[-1])
    if lowest > highest:
        raise BadInput(
            f"From {lowest} to {highest} there is nothing to try. Give --least and --most; "
            f"{number.name} must be {allowed[0]} or more."
        )
    return range(lowest, highest + 1)[:: 1 if number.more_is_harder else -1]


def _is_clearly_easier(one: BalancePoint, other: BalancePoint, target: Target) -> bool:
    higher, lower = (one, other) if target.measure == "win" else (other, one)
    return higher[target.measure]["low"] > lower[target.measure]["high"]


def _bracket(curve: Mapping[int, BalancePoint], values: range) -> tuple[int, int]:
    """The last step that meets the target before the first that misses it, and that one.

    The easiest value is step 1, and 0 is none.
    """
    steps = {values.index(value) + 1: point["meets"] for value, point in curve.items()}
    missed = min((step for step, meets in steps.items() if not meets), default=0)
    return max((step for step in steps if not missed or step < missed), default=0), missed


def _next_value(curve: Mapping[int, BalancePoint], values: range, number: Number) -> int | None:
    """Climbs in growing strides until the target is missed, then halves the gap."""
    met, missed = _bracket(curve, values)
    if not missed and met < len(values):
        return values[min(len(values), met + max(1, met // 3)) - 1]
    if missed - met > 1:
        return values[(met + missed) // 2 - 1]
    wanted = (*(values[missed - 1 :][:_PAST_THE_ANSWER] if missed else ()), number.written)
    return next((value for value in wanted if value in values and value not in curve), None)


def _point(value: int, fight: Fight, tally: Tally, first: int, target: Target) -> BalancePoint:
    chances = measures(fight, tally, first)
    found, low, high = chances[target.measure].values()
    return {
        "count": value,
        "fights": tally.fights,
        "meets": found >= target.chance if target.measure == "win" else found <= target.chance,
        "too_close": low < target.chance < high,
        **chances,
        "rounds": tally.rounds / tally.fights,
    }
