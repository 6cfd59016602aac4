"""A plan, and a forecast's range, in sentences and tables. The terminal and the web table both show these."""

from collections.abc import Iterator, Sequence

from firefight.app.forecasting.estimate_text import chance_words, gap_words, measure_labels, run_words
from firefight.app.forecasting.result_types import Estimated, LevelOfPlay, PlanResult, Run
from firefight.app.forecasting.summary_parts import Cell, Grid, Summary, chance_cell
from firefight.core.names import listed

_AIMS = {"win": "wins more", "down": "leaves fewer down", "dead": "leaves fewer dead"}


def of_plan(result: PlanResult) -> Summary:
    how = run_words(result, "Each figure is from {} that the search never saw,")
    notes = [*what_it_knows(result), *how] if result["as_it_is"] else []
    verdict = [*result["steps"], *([""] if result["steps"] else []), worth_of(result)]
    return Summary(f"A plan for {result['side']}", verdict, list(plan_grids(result)), notes)


def worth_of(result: PlanResult) -> str:
    before, after, gain = result["as_it_is"], result["planned"], result["gain"]
    if not before:
        return "The party knows of no enemy, so it has nothing to plan for yet."
    if not (after and gain):
        stopped = " before it was stopped" if result["interrupted"] else ""
        return (
            f"Nothing better was found{stopped}. Of {result['tried']} decisions, none clearly "
            f"{_AIMS[result['goal']]} than the tactics do already."
        )
    subjects = {
        "win": "the chance of success" if result["is_a_mission"] else "the chance to win",
        "down": "the number who go down",
        "dead": "the number who die",
    }
    changes = [
        f"{'raises' if gain[name]['value'] > 0 else 'lowers'} {subjects[name]} "
        f"from {_figure(name, before[name])} to {_figure(name, after[name])}"
        for name in dict.fromkeys([result["goal"], "win", "dead", "down"])
        if (gain[name]["low"] > 0 or gain[name]["high"] < 0)
        and _figure(name, before[name]) != _figure(name, after[name])
    ]
    return f"This {listed(changes[:2], 'and')}." if changes else "This gains a little."


def what_it_knows(result: PlanResult) -> list[str]:
    if result["knows_secrets"]:
        return ["This plan knows the GM's secrets."]
    return [
        "The plan and its figures use only what the party knows, and the numbers of enemies it has seen.",
        "They leave out the hidden, the unexplored, secret doors and goals, arrivals and events.",
    ]


def plan_grids(result: PlanResult) -> Iterator[Grid]:
    headings = ["", "Success" if result["is_a_mission"] else "Win", "Down", "Dead"]
    rows = [
        [Cell(label), *(Cell(_figure(name, one)) for name, one in figures.items())]
        for label, figures in (("As it is", result["as_it_is"]), ("With the plan", result["planned"]))
        if figures
    ]
    if gain := result["gain"]:
        rows.append([Cell("Change"), *(Cell(gap_words(one, name == "win")) for name, one in gain.items())])
    if rows:
        yield Grid(headings, rows)


def _figure(name: str, estimate: Estimated) -> str:
    return chance_words(estimate) if name == "win" else f"{estimate['value']:.2f}"


def range_words(result: Run, levels: Sequence[LevelOfPlay]) -> Iterator[str]:
    if levels:
        careless, expert = (chance_words(level["win"]) for level in (levels[0], levels[-1]))
        label = measure_labels(result)["win"]
        yield f"{label}: from {careless} with careless play to {expert} with expert play."


def range_grids(result: Run, levels: Sequence[LevelOfPlay]) -> Iterator[Grid]:
    labels = measure_labels(result)
    rows = [
        [
            Cell(level["level"].capitalize(), level["tactic"] or "" if level["level"] == "careless" else ""),
            *(chance_cell(level[name]) for name in labels),
        ]
        for level in levels
    ]
    if rows:
        yield Grid([f"Play of {result['party']['side']}", *labels.values()], rows)
