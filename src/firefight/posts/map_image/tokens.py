"""Combatants, tasks and hazards, and the labels of everything, placed so that none covers another."""

from collections.abc import Mapping
from io import BytesIO

from PIL import Image

from firefight.app.maps.scenes import Frame, Scene
from firefight.app.maps.view import ShownFeature
from firefight.app.views.json_types import ShownCard
from firefight.app.views.mission_text import task_progress
from firefight.app.views.text import initials, shortened
from firefight.core.space import Point, distance
from firefight.core.space.geometry import along
from firefight.posts.map_image.canvas import FAINT, HARM, INK, NIGHT, UP, Canvas
from firefight.posts.map_image.terrain import Placer

SIDES = ("#7db8e8", "#f08fb0", "#86caa3", "#b5a6ef", "#e8b06a", "#c4cad2")
_NAME, _NOTE = 17, 14  # sizes of type
_LONGEST_NAME, _LONGEST_NOTE = 28, 40
_MOST_LABELS = 120
_TASK = 12  # pixels, from a marker's centre to a corner
_WAYS = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


def colour_of(scene: Scene, side: str) -> str:
    return SIDES[scene.sides.index(side) % len(SIDES)]


def draw_tokens(
    canvas: Canvas, scene: Scene, portraits: Mapping[str, bytes], at: Placer, zoom: float, up: str | None
) -> None:
    radii = {
        name: max(19 if portraits else 14, metres * min(zoom, 72))
        for name, metres in scene.half_widths.items()
    }
    cards = sorted(
        scene.shown["combatants"],
        key=lambda card: (-radii[card["name"]], card["name"] == up, card["fighting"]),
    )
    for hazard in scene.shown["hazards"]:
        canvas.circle(at(hazard["at"]), hazard["radius"] * zoom, facecolor=f"{HARM}28", edgecolor=HARM)
        canvas.circle(at(hazard["at"]), 5, facecolor=HARM, edgecolor=NIGHT)
    for task, spot in scene.tasks():
        x, y = at(spot)
        diamond = [
            Point(x + across * _TASK, y + down * _TASK) for across, down in ((0, 1), (1, 0), (0, -1), (-1, 0))
        ]
        canvas.shape([diamond], facecolor=FAINT if task["done"] else UP, edgecolor=NIGHT)
    for card in cards:
        radius = radii[card["name"]]
        if card["name"] == up:
            canvas.circle(at(card["at"]), radius + 6, facecolor="none", edgecolor=UP, linewidth=3)
        _token(
            canvas, card, at(card["at"]), radius, colour_of(scene, card["side"]), portraits.get(card["name"])
        )
    named = list(filter(_is_worth_a_label, scene.map["features"]))
    short = [one["points"] for one in named if one["kind"] != "zone" and len(one["points"]) == 2]
    taken = [Frame.around([at(card["at"])], radii[card["name"]]) for card in cards]
    labels = _Labels(canvas, taken + [Frame.around(map(at, points), 4) for points in short])
    for card in reversed(cards):
        colour = colour_of(scene, card["side"]) if card["fighting"] else FAINT
        labels.add(
            at(card["at"]),
            radii[card["name"]] + (9 if card["name"] == up else 4),
            card["name"],
            colour,
            _state(card),
        )
    for hazard in scene.shown["hazards"]:
        labels.add(at(hazard["at"]), 8, hazard["name"], HARM, hazard["note"])
    for task, spot in scene.tasks():
        labels.add(at(spot), _TASK + 3, task["name"], FAINT if task["done"] else UP, task_progress(task))
    for feature in named:
        points = feature["points"] if feature["kind"] == "zone" else feature["points"][:2]
        labels.add(at(Frame.around(points).sized(0, 0)[:2]), 7, "", FAINT, feature["label"])


def _is_worth_a_label(feature: ShownFeature) -> bool:
    """Not each of many that share a name, nor a wall that is only in the way."""
    is_plain = feature["kind"] in ("wall", "window") and feature["state"] is None
    return feature["name"] == feature["label"] and not is_plain


def _token(
    canvas: Canvas, card: ShownCard, centre: Point, radius: float, colour: str, portrait: bytes | None
) -> None:
    x, y = centre
    is_faint = card.get("hidden") or not card["fighting"]
    canvas.circle(centre, radius + 2.5, facecolor=f"{NIGHT}c0", linewidth=0)
    disc = canvas.circle(centre, radius, facecolor=NIGHT if is_faint else colour, linewidth=0)
    if portrait:
        with Image.open(BytesIO(portrait)) as image:
            face = (image if card["fighting"] else image.convert("LA")).convert("RGBA")
        canvas.image(face, Point(x - radius, y - radius), Point(x + radius, y + radius), disc)
    elif card["fighting"]:
        letters = initials(card["name"])
        size = radius * (0.9 if len(letters) < 3 else 0.7)
        canvas.text(centre, letters, size, colour if is_faint else NIGHT, ha="center", weight="bold")
    ring = {"edgecolor": colour, "linewidth": 4, "linestyle": (0, (2, 1.2)) if card.get("hidden") else "-"}
    canvas.circle(centre, radius - 1, facecolor="none", **ring)
    if not card["fighting"]:
        arm = radius * 0.45
        canvas.lines([(Point(x - arm, y - by), Point(x + arm, y + by)) for by in (-arm, arm)], HARM, 3.5)


def _state(card: ShownCard) -> str:
    gauges = [
        f"{one['name']} {one['left']}/{one['full']}" for one in card.get("gauges", ()) if not one["part"]
    ]
    named = {one["name"].lower() for one in card.get("gauges", ())}
    harm = [f"{name} {count}" for name, count in card["harm"].items() if count and name.lower() not in named]
    return ", ".join(["hidden"] * card.get("hidden", False) + card["conditions"] + harm + gauges)


class _Labels:
    def __init__(self, canvas: Canvas, tokens: list[Frame]) -> None:
        self._canvas, self._taken, self._left = canvas, tokens, _MOST_LABELS

    def add(self, centre: Point, clear: float, name: str, colour: str, note: str) -> None:
        """In the nearest free place, if there is one. Only a name may stand off, on a line."""
        if (left := self._left) <= 0:
            return
        self._left, canvas = left - 1, self._canvas
        rows = [(shortened(name, _LONGEST_NAME), _NAME, colour, "bold")] if name else []
        rows += [(shortened(note, _LONGEST_NOTE), _NOTE, INK if name else colour, "normal")] if note else []
        width = max(canvas.width_of(words, size, weight=weight) for words, size, _, weight in rows) + 12
        height = sum(size + 3 for _, size, _, _ in rows) + 5
        gaps = [clear + 26 * step for step in range(5 if name else 1)]
        places = (
            Frame.around([(centre.x + x * (gap + width / 2), centre.y + y * (gap + height / 2))]).sized(
                width, height
            )
            for gap in gaps
            for x, y in _WAYS
        )
        if (box := next(filter(self._is_free, places), None)) is None:
            return
        self._taken.append(box)
        if distance(centre, edge := box.nearest(centre)) > clear + 1:
            canvas.lines([(along(centre, edge, clear - 3), edge)], colour, 1.5)
        canvas.shape([box.corners], facecolor=f"{NIGHT}c8", edgecolor=f"{NIGHT}00")
        y = box.top - 2
        for words, size, ink, weight in rows:
            canvas.text(
                Point(box.left + width / 2, y - (size + 3) / 2), words, size, ink, ha="center", weight=weight
            )
            y -= size + 3

    def _is_free(self, box: Frame) -> bool:
        fits = min(box.left, box.bottom, self._canvas.width - box.right, self._canvas.height - box.top) >= 0
        return fits and not any(
            box.left < other.right
            and other.left < box.right
            and box.bottom < other.top
            and other.bottom < box.top
            for other in self._taken
        )
