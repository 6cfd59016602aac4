"""Each kind of forecast as a verdict, tables and notes, which the terminal and the report both lay out."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from firefight.app.forecasting.advice.text import of_advice
from firefight.app.forecasting.comparing import UNCHANGED
from firefight.app.forecasting.estimate_text import (
    chance_words,
    ending_words,
    gap_words,
    length_words,
    measure_labels,
    run_words,
)
from firefight.app.forecasting.mission_summaries import (
    failure_grids,
    happening_grids,
    headlines_of,
    sentences_of,
    version_grids,
)
from firefight.app.forecasting.plan_summaries import range_grids, range_words
from firefight.app.forecasting.result_types import (
    Balance,
    BalancePoint,
    ComparedVersion,
    Comparison,
    DuelResult,
    Forecast,
    Run,
)
from firefight.app.forecasting.summary_parts import Cell, Grid, Summary, chance_cell
from firefight.core.chances import percent
from firefight.core.names import listed


def of_forecast(result: Forecast) -> Summary:
    chances, labels, mission = result["chances"], measure_labels(result), result["mission"]
    headlines = headlines_of(result, mission) or _headlines_with_no_goal(result)
    headlines[labels["wipe"]] = chance_cell(chances["wipe"])
    seeds = ", ".join(f"{name} {seed}" for name, seed in result["seeds"].items())
    notes = [*run_words(result), ending_words(result), f"Seeds of single fights: {seeds}."]
    verdict = [*sentences_of(result, mission), length_words(result), *result["draw_reasons"]]
    verdict += range_words(result, result["range"])
    grids = [*range_grids(result, result["range"]), *failure_grids(mission), *happening_grids(result)]
    return Summary(_titled(result, "forecast"), verdict, [_fates(result)], notes, headlines, grids)


def _headlines_with_no_goal(result: Forecast) -> dict[str, Cell]:
    chances = result["chances"]
    figures = {f"Win for {side}": one for side, one in chances["wins"].items()}
    figures |= {f"Escape for {side}": one for side, one in chances["escapes"].items() if one["value"]}
    figures |= {"Draw": chances["draw"]} if result["draws"] else {}
    figures[measure_labels(result)["death"]] = chances["death"]
    return {label: chance_cell(estimate) for label, estimate in figures.items()}


def _fates(result: Forecast) -> Grid:
    """A column that is about nobody is left out."""
    everyone = result["combatants"]

    def column(
        name: str, only_if: Literal["awaited", "escaped", "surrendered", "name"] = "name"
    ) -> list[Cell]:
        return [chance_cell(who["chances"][name] if who[only_if] else None) for who in everyone]

    columns = {
        "Combatant": [Cell(who["name"]) for who in everyone],
        "Side": [Cell(who["side"]) for who in everyone],
        "Arrives": column("arrived", "awaited"),
        "Goes down": column("down"),
        "Dies": column("dead"),
        "Escapes": column("escaped", "escaped"),
        "Surrenders": column("surrendered", "surrendered"),
        f"Harm done ({result['harm_unit']})": [Cell(f"{who['mean_harm']:.2f}") for who in everyone],
        "Takedowns": [Cell(f"{who['mean_takedowns']:.2f}") for who in everyone],
    }
    kept = {heading: cells for heading, cells in columns.items() if any(cell.text for cell in cells)}
    return Grid(list(kept), [list(row) for row in zip(*kept.values(), strict=True)], labels=2)


def of_balance(result: Balance) -> Summary:
    labels, name, shown = measure_labels(result), result["enemy"] or result["number"], point_shown(result)
    mission, value = shown["mission"], f"{name} {shown['count']}"
    rows = [
        [
            Cell(str(point["count"])),
            Cell(("met" if point["meets"] else "missed") + (", narrowly" if point["too_close"] else "")),
            *(chance_cell(point[name]) for name in labels),
            Cell(f"{point['rounds']:.1f}"),
        ]
        for point in result["curve"]
    ]
    return Summary(
        _titled(result, "balance"),
        [*_balanced(result, name), *sentences_of(result, mission)],
        [Grid([name, "Target", *labels.values(), "Rounds"], rows, labels=2)],
        run_words(result, "{} a count" if result["enemy"] else "{} a value"),
        headlines_of(result, mission, f" ({value})"),
        failure_grids(mission, f"How it fails ({value})"),
    )


def point_shown(result: Balance) -> BalancePoint:
    """The answer or, if there is none, the nearest thing to one."""
    value = result["easiest"] if result["count"] is None else result["count"]
    return next(point for point in result["curve"] if point["count"] == value)


def _balanced(result: Balance, name: str) -> Iterator[str]:
    target, value, easiest, hardest = result["target"], result["count"], result["easiest"], result["hardest"]
    wanted = f"{'at least' if target['measure'] == 'win' else 'at most'} {target['chance'] * 100:g}%"
    goal = f'"{measure_labels(result)[target["measure"]]}: {wanted}"'
    step, end = (1, "most") if easiest <= hardest else (-1, "least")
    if value is None:
        instead = "a weaker enemy" if result["enemy"] else "another number"
        yield f"{name}: not even {easiest} meets {goal}. Try {instead}, or another target."
    elif value == hardest:
        beyond = "no more were" if step > 0 else "nothing lower was"
        yield f"{name}: even {value} meets {goal}, and {beyond} tried."
    elif all(point["count"] != value + step for point in result["curve"]):
        yield f"{name}: {value} meets {goal}, and it was stopped before it tried {value + step}."
    else:
        written = "" if result["written"] is None else f" The encounter has {result['written']}."
        yield f"{name}: {value} is the {end} that meets {goal}.{written}"
    if close := [str(point["count"]) for point in result["curve"] if point["too_close"]]:
        yield f"With {listed(close)} it is too close to be sure. More fights would settle it."


def of_comparison(result: Comparison) -> Summary:
    labels, (first, *others) = measure_labels(result), result["versions"]
    verdict = []
    for version in others:
        gaps = version["difference"]
        clear = [
            f"{labels[name]} {gap_words(gaps[name])} points"
            for name in labels
            if name in version["differs_in"]
        ]
        verdict.append(
            f"{version['label']}: {'; '.join(clear) or 'no clear change to wins, deaths or wipes'}."
        )

    def gap(version: ComparedVersion, name: str) -> str:
        return "" if version is first else gap_words(version["difference"][name], name != "rounds")

    rows = [
        [
            Cell(version["label"]),
            *(Cell(chance_words(version[name]), gap(version, name)) for name in labels),
            Cell(f"{version['rounds']['value']:.2f}", gap(version, "rounds")),
        ]
        for version in result["versions"]
    ]
    notes = [
        "Differences are from the first row, on the same seeds; those of chances are in percentage points."
    ]
    if result["changes"] and first["label"] != UNCHANGED:
        notes.insert(0, f"In every version: {'; '.join(result['changes'])}.")
    grid = Grid(["Version", *labels.values(), "Rounds"], rows)
    notes += run_words(result, "{} a version")
    return Summary(_titled(result, "comparison"), verdict, [grid, *version_grids(result)], notes)


def of_duel(result: DuelResult) -> Summary:
    headlines = {f"Win for {name}": Cell(percent(chance)) for name, chance in result["wins"].items()}
    headlines |= {"Never ends": Cell(percent(result["endless"]))} if result["endless"] else {}
    name, chance = max(result["goes_first"].items(), key=lambda found: found[1])
    verdict = [f"{name} goes first{'' if chance == 1 else f' {percent(chance)} of the time'}."]
    if result["endless"] == 1:
        verdict = ["This duel cannot end: neither can ever put the other down."]
    elif half := next((rounds for rounds, over in enumerate(result["ends_by"], 1) if over >= 0.5), None):
        verdict.append(f"Half of all duels are over by round {half}.")
    return Summary(" against ".join(result["wins"]), verdict, [], result["notes"], headlines)


def _titled(result: Run, kind: str) -> str:
    return f"{result['title']}: {kind}" if result["title"] else kind.capitalize()


SUMMARIES: dict[str, Callable[[Any], Summary]] = {
    "simulate": of_forecast,
    "advise": of_advice,
    "balance": of_balance,
    "compare": of_comparison,
    "duel": of_duel,
}
