"""The parts of a summary that tell of a mission: its goal, its cost and how it fails."""

from collections.abc import Iterator, Sequence

from firefight.app.forecasting.estimate_text import measure_labels
from firefight.app.forecasting.mission_results import estimated
from firefight.app.forecasting.result_types import (
    Comparison,
    Forecast,
    Happening,
    MissionResult,
    Run,
    WayToFail,
)
from firefight.app.forecasting.summary_parts import Cell, Grid, chance_cell
from firefight.core.chances import percent

_MOST_WAYS = 6


def headlines_of(run: Run, mission: MissionResult | None, when: str = "") -> dict[str, Cell]:
    if not mission:
        return {}
    labels = measure_labels(run)
    headlines = {labels["win"] + when: chance_cell(mission["success"])}
    if cost := mission["cost_of_success"]:
        headlines[f"{labels['death']}, when it succeeds"] = chance_cell(cost["death"])
    return headlines | {f"{labels['death']}, overall": chance_cell(mission["cost"]["death"])}


def sentences_of(run: Run, mission: MissionResult | None) -> Iterator[str]:
    if not mission:
        return
    side = run["party"]["side"]
    yield from (f"The goal of {whose}: {words}." for whose, words in mission["goals"].items())
    if side not in mission["goals"]:
        yield f"With no goal of its own, the mission of {side} is to win the fight first."
    elif others := mission["successes"] - mission["by_goal"]:
        share = (
            "every success"
            if not mission["by_goal"]
            else f"{percent(others / mission['successes'])} of successes"
        )
        yield f"In {share} the fight is won with the goal of {side} unmet."
    cost, overall = mission["cost_of_success"], f"{mission['cost']['dead']:.2f}"
    lives = f"{cost['dead']:.2f} when it succeeds, and {overall} overall" if cost else overall
    yield f"Lives that it costs {'the party' if run['party']['players'] else side}, on average: {lives}."


def failure_grids(mission: MissionResult | None, heading: str = "How it fails") -> list[Grid]:
    if not mission or not mission["failures"]:
        return []
    ways = few_ways(mission)
    seeded = any(way["seed"] is not None for way in ways)
    rows = [
        [Cell(way["words"]), chance_cell(way["chance"]), *[Cell(str(way["seed"] or ""))] * seeded]
        for way in ways
    ]
    return [Grid([heading, "Chance", *["Seed"] * seeded], rows)]


def few_ways(mission: MissionResult, most: int = _MOST_WAYS) -> list[WayToFail]:
    """The rarest are put together, so that they still sum to the failures."""
    ways = mission["failures"]
    if len(ways) <= most:
        return ways
    rare = sum(way["fights"] for way in ways[most - 1 :])
    fights = mission["successes"] + sum(way["fights"] for way in ways)
    words = f"{len(ways) - most + 1} rarer ways"
    return [
        *ways[: most - 1],
        {"words": words, "fights": rare, "chance": estimated(rare, fights), "seed": None},
    ]


def version_grids(result: Comparison) -> Iterator[Grid]:
    """What success costs in each version, and how each fails."""
    missions = {one["label"]: one["mission"] for one in result["versions"] if one["mission"]}
    if missions:
        death = f"{measure_labels(result)['death']}, when it succeeds"
        rows = [[Cell(label), *_cost_cells(mission)] for label, mission in missions.items()]
        yield Grid(["Version", death, "Dead, when it succeeds", "Dead, overall"], rows)
    for label, mission in missions.items():
        yield from failure_grids(mission, f"How it fails ({label})")


def _cost_cells(mission: MissionResult) -> list[Cell]:
    cost, overall = mission["cost_of_success"], Cell(f"{mission['cost']['dead']:.2f}")
    return [chance_cell(cost and cost["death"]), Cell(f"{cost['dead']:.2f}" if cost else ""), overall]


def happening_grids(result: Forecast) -> Iterator[Grid]:
    win = "Success" if result["mission"] else "Win"

    def grid(kind: str, verb: str, happenings: Sequence[Happening]) -> Grid:
        rows = [
            [Cell(one["name"]), *(chance_cell(one[key]) for key in ("chance", "win_if_so", "win_if_not"))]
            for one in happenings
        ]
        return Grid([kind, verb, f"{win} if so", f"{win} if not"], rows)

    grids = grid("Task", "Is done", result["tasks"]), grid("Event", "Happens", result["events"])
    return (one for one in grids if one.rows)
