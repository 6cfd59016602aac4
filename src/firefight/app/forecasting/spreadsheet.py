"""A forecast's figures as CSV."""

import csv
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from firefight.app.forecasting.result_types import (
    Advice,
    Balance,
    Comparison,
    DuelResult,
    Estimated,
    Forecast,
    MissionResult,
    Run,
)
from firefight.storage.writing import write_file

Row = tuple[str | int | float, ...]

_COLUMNS = ("subject", "measure", "value", "low", "high", "fights")


def write_csv(kind: str, result: Run | DuelResult, path: Path) -> None:
    out = io.StringIO()
    rows = ([*map(_inert, row), *[""] * (len(_COLUMNS) - len(row))] for row in _ROWS[kind](result))
    csv.writer(out).writerows([_COLUMNS, *rows])
    # Without the mark, Excel misreads accents.
    write_file(path, out.getvalue().encode("utf-8-sig"), overwrite=True)


def _inert(cell: str | int | float) -> str | int | float:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _estimated(subject: str | int, measure: str, estimate: Estimated, fights: int) -> Row:
    return subject, measure, estimate["value"], estimate["low"], estimate["high"], fights


def _mission(subject: str | int, mission: MissionResult | None, fights: int) -> Iterator[Row]:
    if not mission:
        return
    yield _estimated(subject, "success", mission["success"], fights)
    costs = (
        ("_in_success", mission["cost_of_success"], mission["successes"]),
        ("_overall", mission["cost"], fights),
    )
    for when, cost, among in costs:
        if cost:
            yield _estimated(subject, f"death{when}", cost["death"], among)
            yield subject, f"mean_dead{when}", cost["dead"], "", "", among
    for way in mission["failures"]:
        yield _estimated(subject, f"fails: {way['words']}", way["chance"], fights)
        if way["seed"] is not None:  # as text, since a spreadsheet keeps only 15 digits of a number
            yield subject, f"replay: {way['words']}", f"seed {way['seed']}"


def _forecast(result: Forecast) -> Iterator[Row]:
    chances, fights = result["chances"], result["fights"]
    yield from _mission(result["party"]["side"], result["mission"], fights)
    for name, happenings in (("done", result["tasks"]), ("happens", result["events"])):
        yield from (_estimated(one["name"], name, one["chance"], fights) for one in happenings)
    for name, by_side in (("win", chances["wins"]), ("escape", chances["escapes"])):
        yield from (_estimated(side, name, one, fights) for side, one in by_side.items())
    yield _estimated("", "draw", chances["draw"], fights)
    yield from (
        _estimated(result["party"]["side"], name, chances[name], fights) for name in ("death", "wipe")
    )
    for level in result["range"]:
        yield from (
            _estimated(level["level"], name, level[name], fights) for name in ("win", "death", "wipe")
        )
    yield "", "mean_rounds", result["rounds"]["mean"], "", "", fights
    for who in result["combatants"]:
        rare = {"arrived": who["awaited"], "surrendered": who["surrendered"]}
        for name, one in who["chances"].items():
            if rare.get(name, True):
                yield _estimated(who["name"], name, one, fights)
        yield from (
            (who["name"], name, who[name], "", "", fights) for name in ("mean_harm", "mean_takedowns")
        )
    for rounds, count in result["rounds"]["counts"].items():
        yield int(rounds), "lasts_rounds", count / fights, "", "", fights


def _advice(result: Advice) -> Iterator[Row]:
    for action in result["actions"]:
        yield from _mission(action["command"], action["mission"], action["fights"])
        for name in ("win", "down", "dead", "against_best"):
            yield _estimated(action["command"], name, action[name], action["fights"])


def _balance(result: Balance) -> Iterator[Row]:
    for point in result["curve"]:
        yield from _mission(point["count"], point["mission"], point["fights"])
        for name in ("win", "death", "wipe"):
            yield _estimated(point["count"], name, point[name], point["fights"])


def _comparison(result: Comparison) -> Iterator[Row]:
    for version in result["versions"]:
        yield from _mission(version["label"], version["mission"], result["fights"])
        for name in ("win", "death", "wipe", "rounds"):
            gap = version["difference"][name]
            yield _estimated(version["label"], name, version[name], result["fights"])
            yield _estimated(version["label"], f"{name}_difference", gap, result["fights"])


def _duel(result: DuelResult) -> Iterator[Row]:
    yield from ((name, "win", chance) for name, chance in result["wins"].items())
    yield "", "endless", result["endless"]
    yield from ((rounds, "over_by_round", chance) for rounds, chance in enumerate(result["ends_by"], 1))


_ROWS: dict[str, Callable[[Any], Iterator[Row]]] = {
    "simulate": _forecast,
    "advise": _advice,
    "balance": _balance,
    "compare": _comparison,
    "duel": _duel,
}
