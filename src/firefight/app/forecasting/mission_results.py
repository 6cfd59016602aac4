"""What a tally says of the party and of its mission, the same in every kind of forecast."""

from collections import Counter
from collections.abc import Iterable, Sequence

from firefight.analysis.intervals import chance
from firefight.analysis.mission_tally import Happened
from firefight.analysis.tally import Cost, Tally
from firefight.app.forecasting.failure_text import failure_words
from firefight.app.forecasting.result_types import (
    Estimated,
    Happening,
    Lives,
    Measures,
    MissionResult,
    WayToFail,
)
from firefight.core.state import Fight
from firefight.core.triggers.victory import is_over
from firefight.core.triggers.words import goal_words
from firefight.core.viewer import Viewer


def estimated(count: int, fights: int, settled: bool = False) -> Estimated:
    """What has happened already has no margin."""
    if settled and count in (0, fights):
        return dict.fromkeys(("value", "low", "high"), count / fights)
    return chance(count, fights)._asdict()


def party_counts(tally: Tally) -> dict[str, int]:
    return {"win": tally.wins[tally.party_side], "death": tally.cost.deaths, "wipe": tally.wipes}


def measures(fight: Fight, tally: Tally, first: int | None) -> Measures:
    win, death, wipe = (estimated(count, tally.fights) for count in party_counts(tally).values())
    return {"win": win, "death": death, "wipe": wipe, "mission": mission_result(fight, tally, first)}


def mission_result(fight: Fight, tally: Tally, first: int | None) -> MissionResult | None:
    """`first` is the seed of the tally's first fight, or None if its fights cannot be replayed."""
    if not fight.mission.has_goals:
        return None
    wins = tally.wins[tally.party_side]
    is_lost = any(goal.lost and goal.side == tally.party_side for goal in fight.mission.goals)
    settled = is_lost or is_over(fight)
    return {
        "goals": {
            fight.sides[goal.side]: Viewer(fight).words(goal_words(fight, goal))
            for goal in fight.mission.goals
        },
        "success": estimated(wins, tally.fights, settled),
        "successes": wins,
        "by_goal": tally.mission.by_goal,
        "cost": _lives(tally.cost, tally.fights),
        "cost_of_success": _lives(tally.cost_of_wins, wins) if wins else None,
        "failures": _ways_to_fail(fight, tally, first, settled),
    }


def _lives(cost: Cost, fights: int) -> Lives:
    return {"death": estimated(cost.deaths, fights), "dead": cost.dead / fights}


def _ways_to_fail(fight: Fight, tally: Tally, first: int | None, settled: bool) -> list[WayToFail]:
    """Ways that read alike are one, as when two options of a goal share a part."""
    counts: Counter[str] = Counter()
    numbers: dict[str, int] = {}
    for failure, count, number in tally.mission.ways():
        words = failure_words(fight, failure)
        counts[words] += count
        numbers.setdefault(words, number)
    return [
        {
            "words": words,
            "fights": count,
            "chance": estimated(count, tally.fights, settled),
            "seed": None if first is None else first + numbers[words],
        }
        for words, count in counts.most_common()
    ]


def events_of(fight: Fight, tally: Tally) -> list[Happening]:
    events = ((event.name, event.fired_in > 0 or event.cancelled) for event in fight.mission.events)
    return _happenings(events, tally.mission.events, tally)


def tasks_of(fight: Fight, tally: Tally) -> list[Happening]:
    return _happenings(((task.name, task.done) for task in fight.mission.tasks), tally.mission.tasks, tally)


def _happenings(
    named: Iterable[tuple[str, bool]], counts: Sequence[Happened], tally: Tally
) -> list[Happening]:
    """Each name comes with whether it is settled already."""

    def share(wins: int, fights: int) -> Estimated | None:
        return estimated(wins, fights) if fights else None

    return [
        {
            "name": name,
            "fights": one.fights,
            "chance": estimated(one.fights, tally.fights, settled),
            "win_if_so": share(one.successes, one.fights),
            "win_if_not": share(tally.wins[tally.party_side] - one.successes, tally.fights - one.fights),
        }
        for (name, settled), one in zip(named, counts, strict=True)
    ]
