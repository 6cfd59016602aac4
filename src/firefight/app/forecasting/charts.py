"""The charts of each kind of forecast, as SVG."""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple, cast

import matplotlib
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from firefight.analysis.tally import LONGEST
from firefight.app.forecasting.estimate_text import chance_words, measure_labels
from firefight.app.forecasting.result_types import (
    Advice,
    Balance,
    Comparison,
    DuelResult,
    Estimated,
    Forecast,
    Measures,
    Run,
)
from firefight.core.space import spot_of
from firefight.core.terrain import OPEN_GROUND, Kind, Layout

_BLUE, _AMBER, _RED, _GREY, _INK = "#2f6690", "#e3a23b", "#a8322d", "#a9b0b8", "#23282e"
_COLOURS = {"win": _BLUE, "death": _AMBER, "wipe": _RED}
_WALL_LOOKS = {
    Kind.WALL: (_INK, "-"),
    Kind.DOOR: (_AMBER, "-"),
    Kind.WINDOW: (_BLUE, ":"),
    Kind.CURTAIN: (_GREY, "--"),
    Kind.LOW: (_GREY, "-"),
}
_MOST_ROWS, _LONGEST_LABEL = 24, 36
_WIDE, _HALF = 9.6, 4.7
_STYLE: Any = {
    "svg.fonttype": "none",  # the browser draws the text, so a name in any script shows
    "text.parse_math": False,  # a name may hold dollar signs
    "font.size": 9.5,
    "text.color": _INK,
    "axes.edgecolor": _GREY,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e7e9ec",
    "legend.frameon": False,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


class Chart(NamedTuple):
    caption: str
    svg: str
    wide: bool


Drawn = Iterator[tuple[str, Axes]]


def charts_of(kind: str, result: Run | DuelResult, layout: Layout = OPEN_GROUND) -> list[Chart]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        drawn = list(_DRAWERS[kind](result))
        if kind == "simulate":
            drawn[1:1] = _falls(cast("Forecast", result), layout)
        return [_finished(caption, axes) for caption, axes in drawn]


def _forecast(result: Forecast) -> Drawn:
    players_first = sorted(result["combatants"], key=lambda who: not who["player"])[:_MOST_ROWS]
    axes = _rows([who["name"] for who in players_first], _WIDE, 0.42)
    for offset, key, label, colour in ((-0.19, "down", "Goes down", _AMBER), (0.19, "dead", "Dies", _RED)):
        estimates = [who["chances"][key] for who in players_first]
        places = [row + offset for row in range(len(estimates))]
        axes.barh(places, _values(estimates), 0.36, xerr=_errors(estimates), color=colour, label=label)
        for place, estimate in zip(places, estimates, strict=True):
            axes.text(estimate["high"] + 0.008, place, chance_words(estimate), va="center", size=8)
    axes.set_xlim(0, 1.06)
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    _legend(axes)
    yield "Who falls", axes

    most_harm = sorted(result["combatants"], key=lambda who: -who["mean_harm"])[:10]
    axes = _rows([who["name"] for who in most_harm], _HALF, 0)
    colours = [_BLUE if who["side"] == result["party"]["side"] else _GREY for who in most_harm]
    axes.barh(range(len(most_harm)), [who["mean_harm"] for who in most_harm], 0.65, color=colours)
    axes.set_xlabel(f"{result['harm_unit']} a fight")
    yield "Who does the harm", axes

    counts, axes = result["rounds"]["counts"], _columns(_HALF)
    axes.bar(
        list(map(int, counts)), [count / result["fights"] for count in counts.values()], 0.85, color=_BLUE
    )
    axes.set_xlabel(f"Rounds ({LONGEST} stands for any more)" if str(LONGEST) in counts else "Rounds")
    yield "How long it lasts", axes


def _falls(result: Forecast, layout: Layout) -> Drawn:
    if not result["falls"]:
        return
    axes, most = _axes(_WIDE, 5.5), max(fall["share"] for fall in result["falls"])
    for kind, (colour, style) in _WALL_LOOKS.items():
        segments = (one for one in layout.segments if layout.features[one.feature].kind == kind)
        lines = [[spot_of(one.start), spot_of(one.end)] for one in segments]
        axes.add_collection(LineCollection(lines, colors=colour, linestyles=style, linewidths=1.6))
    sides = dict.fromkeys(fall["side"] for fall in result["falls"])
    for side, enemy_colour in zip(sides, cycle((_RED, _AMBER, _GREY))):
        colour = _BLUE if side == result["party"]["side"] else enemy_colour
        discs = [
            Circle((fall["at"][0], fall["at"][1]), result["cell"] * (fall["share"] / most) ** 0.5)
            for fall in result["falls"]
            if fall["side"] == side
        ]
        axes.add_collection(PatchCollection(discs, facecolors=colour, alpha=0.6))
        axes.plot([], [], "o", color=colour, label=_cut(side))
    axes.set_aspect("equal")
    axes.autoscale()
    axes.set_xlabel(f"Metres. The largest disc is {most:.2g} a fight")
    _legend(axes)
    yield "Where people fall", axes


def _advice(result: Advice) -> Drawn:
    actions, goal = result["actions"], result["goal"]
    axes = _rows([f"Turn {number}" for number in range(1, len(actions) + 1)], _WIDE, 0.28)
    for row, action in enumerate(actions):
        gap, colour = action["against_best"], _GREY if action["clearly_worse"] else _BLUE
        axes.errorbar(gap["value"], row, xerr=_errors([gap]), fmt="o", color=colour)
    axes.axvline(0, color=_INK, linewidth=0.8)
    if goal == "win":
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    win = (
        "Chance of success"
        if result["has_goal"] and result["side"] == result["party"]["side"]
        else "Chance to win"
    )
    axes.set_xlabel(f"{win if goal == 'win' else f'Friends {goal}'}, against the first")
    yield "What each turn costs (grey is clearly worse)", axes


def _balance(result: Balance) -> Drawn:
    curve, axes, target = result["curve"], _columns(_WIDE), result["target"]
    _curves(axes, [point["count"] for point in curve], curve, result)
    axes.axhline(
        target["chance"], color=_COLOURS[target["measure"]], linestyle="--", linewidth=1, label="Target"
    )
    if result["count"] is not None:
        axes.axvspan(result["count"] - 0.25, result["count"] + 0.25, color=_GREY, alpha=0.2, linewidth=0)
    axes.set_xlabel(f"How many of {_cut(result['enemy'])}" if result["enemy"] else _cut(result["number"]))
    _legend(axes)
    yield "The curve", axes


def _comparison(result: Comparison) -> Drawn:
    versions = result["versions"][:_MOST_ROWS]
    if len(versions) > 2:
        axes, crowded = _columns(_WIDE), len(versions) > 6
        _curves(axes, range(len(versions)), versions, result)
        labels = [_cut(version["label"]) for version in versions]
        axes.set_xticks(
            range(len(versions)), labels, rotation=30 * crowded, ha="right" if crowded else "center"
        )
        _legend(axes)
        yield "Each version", axes
    axes = _rows([version["label"] for version in versions[1:]], _WIDE, 0.6)
    for offset, (name, label) in zip((-0.22, 0, 0.22), measure_labels(result).items(), strict=True):
        gaps = [version["difference"][name] for version in versions[1:]]
        places = [row + offset for row in range(len(gaps))]
        axes.errorbar(
            _values(gaps), places, xerr=_errors(gaps), fmt="o", color=_COLOURS[name], label=_cut(label)
        )
    axes.axvline(0, color=_INK, linewidth=0.8)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes)
    yield f"Differences from the first version ({versions[0]['label']})", axes


def _duel(result: DuelResult) -> Drawn:
    ends_by, axes = result["ends_by"], _columns(_WIDE)
    shown = [over for over in ends_by if over < 0.999 * ends_by[-1]] or ends_by[:1]
    axes.bar(range(1, len(shown) + 1), shown, 0.85, color=_BLUE)
    axes.set(xlabel="Round", xlim=(0.4, len(shown) + 0.6), ylim=(0, 1))
    yield "The chance that it is over", axes


def _curves(axes: Axes, along: Sequence[int], points: Sequence[Measures], result: Run) -> None:
    for name, label in measure_labels(result).items():
        estimates, colour = [point[name] for point in points], _COLOURS[name]
        axes.plot(along, _values(estimates), "o-", color=colour, label=_cut(label), clip_on=False)
        lows, highs = ([estimate[end] for estimate in estimates] for end in ("low", "high"))
        axes.fill_between(along, lows, highs, color=colour, alpha=0.15, linewidth=0)
    axes.set_ylim(0, 1)


def _rows(labels: Sequence[str], width: float, each: float) -> Axes:
    axes = _axes(width, 1.1 + each * len(labels) if each else 3.2)
    axes.set_yticks(range(len(labels)), [_cut(label) for label in labels])
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.grid(axis="x")
    return axes


def _columns(width: float) -> Axes:
    axes = _axes(width, 3.2 if width == _HALF else 3.8)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="y")
    return axes


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1.02), ncols=4, borderaxespad=0)


def _values(estimates: Sequence[Estimated]) -> list[float]:
    return [estimate["value"] for estimate in estimates]


def _errors(estimates: Sequence[Estimated]) -> list[list[float]]:
    return [[abs(estimate[end] - estimate["value"]) for estimate in estimates] for end in ("low", "high")]


def _cut(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "\N{HORIZONTAL ELLIPSIS}"


def _finished(caption: str, axes: Axes) -> Chart:
    figure, out = axes.figure, io.StringIO()
    assert isinstance(figure, Figure)
    # The salt gives ids that repeat from run to run, but not on a page.
    with matplotlib.rc_context({"svg.hashsalt": caption}):
        figure.savefig(out, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return Chart(caption, out.getvalue()[out.getvalue().index("<svg") :], figure.get_figwidth() > _HALF)


_DRAWERS: dict[str, Callable[[Any], Drawn]] = {
    "simulate": _forecast,
    "advise": _advice,
    "balance": _balance,
    "compare": _comparison,
    "duel": _duel,
}
