"""Working a `Layout` out from a drawing, and putting it on a fight's map. None of this is compiled."""

import hashlib
import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import msgspec

from firefight.core.limits import FARTHEST_METRES, LARGEST_NUMBER, MOST_SEGMENTS
from firefight.core.space import distance
from firefight.core.space.geometry import (
    ORIGIN,
    Point,
    along,
    crossing,
    distance_to_segment,
    midpoint,
    nearest_on,
    side_of,
    spot_of,
    within,
)
from firefight.core.space.paths import CLEARANCE
from firefight.core.space.regions import region_of, regions_between
from firefight.core.space.walls import next_box, segment_in, stops_movement, stops_sight
from firefight.core.terrain import (
    LAYOUTS,
    MOST_BITS,
    NOTHING,
    Box,
    Corner,
    Drawing,
    Feature,
    FeatureState,
    Kind,
    Layout,
    Map,
    Picture,
    Segment,
    Spot,
)

_TO_CROSS = 2.0  # metres, for a low wall
_LABELS = {Kind.LOW: "low wall"}
_ON_A_WALL = 0.02
_BEHIND = 0.6  # how far from a low wall its cover is taken
_LEANING = 0.2, 0.45  # how far back from a wall's end, and out from its face
_LOOKOUTS_APART = 5.0
_PAST_A_DOOR = 1.5
_RECENT: deque[Layout] = deque(maxlen=4)  # kept in use between one command and the next

Placing = tuple[Feature, FeatureState]


def placings(terrain: Map) -> list[Placing]:
    """Each feature with how it stands, to be changed and given back to `draw`."""
    return [
        (feature, FeatureState() if feature.slot == NOTHING else terrain.states[feature.slot])
        for feature in terrain.layout.features
    ]


def draw(
    terrain: Map, features: Iterable[Placing], picture: Picture | None, files: Mapping[str, bytes] = {}
) -> None:
    """Replaces all that is on the map. `files` holds any picture that it did not have before, by digest."""
    drawn, states = [], list[FeatureState]()
    for feature, state in features:
        changes = feature.kind == Kind.DOOR or feature.toughness > 0
        label = feature.name or (
            "smoke" if feature.smoke else _LABELS.get(feature.kind, feature.kind.name.lower())
        )
        number = feature.number if label == feature.label else 0
        drawn.append(replace(feature, slot=len(states) if changes else NOTHING, label=label, number=number))
        states += [state] if changes else []
    drawn = list(_numbered(drawn))
    terrain.states = states
    _keep(terrain, Drawing(features=drawn, picture=picture, portraits=terrain.layout.portraits), files)


def add_portraits(terrain: Map, files: Mapping[str, bytes]) -> None:
    """They are saved with the drawing, which even a fight on open ground then has."""
    if files:
        layout = terrain.layout
        portraits = sorted({*layout.portraits, *files})
        _keep(terrain, Drawing(features=layout.features, picture=layout.picture, portraits=portraits), files)


def _keep(terrain: Map, drawing: Drawing, files: Mapping[str, bytes]) -> None:
    known, saved = {**terrain.layout.files, **files}, msgspec.json.encode(drawing)
    terrain.drawing = "" if drawing == Drawing() else digest_of(saved)
    attach(terrain, (known | {terrain.drawing: saved}).__getitem__)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def attach(terrain: Map, fetch: Callable[[str], bytes]) -> None:
    """Gives a map that has just been read its layout. Raises `ValueError` for a drawing that is not sound."""
    layout = LAYOUTS.get(terrain.drawing) or _laid_out(terrain.drawing, fetch)
    if len(terrain.states) != sum(feature.slot != NOTHING for feature in layout.features):
        raise ValueError("its doors do not fit its map")
    terrain.layout = LAYOUTS[terrain.drawing] = layout
    vars(terrain).pop("search", None)
    terrain.restamp()


def _laid_out(digest: str, fetch: Callable[[str], bytes]) -> Layout:
    files = {digest: fetch(digest)}
    drawing = msgspec.json.decode(files[digest], type=Drawing)
    features = drawing.features
    _check(features)
    if drawing.picture:
        if not all(0 < side <= FARTHEST_METRES for side in (drawing.picture.width, drawing.picture.height)):
            raise ValueError("its map's picture has no size")
        files[drawing.picture.digest] = fetch(drawing.picture.digest)
    files |= {portrait: fetch(portrait) for portrait in drawing.portraits}
    segments = [segment for number, feature in enumerate(features) for segment in _segments(number, feature)]
    segments = _with_gaps_for_doors(segments, features)
    layout = Layout(features=features, segments=segments, picture=drawing.picture, files=files)
    layout.names, layout.portraits = list(names_of(features)), drawing.portraits
    layout.breakables = [number for number, feature in enumerate(features) if feature.slot != NOTHING]
    layout.stamp, layout.zones = (
        int(digest[:9], 16),
        [n for n, one in enumerate(features) if one.kind == Kind.ZONE],
    )
    _add_boxes(layout.boxes, segments, list(range(len(segments))))
    _add_corners_and_shelters(layout)
    layout.regions = regions_between([one for one in segments if _is_fixed(features[one.feature])])
    for corner in layout.corners:
        corner.region = region_of(layout.regions, corner)
    layout.lookouts = _lookouts(layout)
    _RECENT.append(layout)
    return layout


def _check(features: Sequence[Feature]) -> None:
    slots = [feature.slot for feature in features if feature.slot != NOTHING]
    numbers = (abs(n) for one in features for spot in one.points for n in (spot.x, spot.y, one.radius))
    figures = (abs(n) for one in features for n in (one.lock, one.toughness, one.darkness))
    if (
        slots != list(range(len(slots)))
        or any(one.slot == NOTHING for one in features if one.kind == Kind.DOOR or one.toughness > 0)
        or not all(one.points for one in features)
        or segment_count(features) > MOST_SEGMENTS
        or max(numbers, default=0) > FARTHEST_METRES
        or max(figures, default=0) > LARGEST_NUMBER
    ):
        raise ValueError("its map is not as Firefight writes one")


def segment_count(features: Iterable[Feature]) -> int:
    return sum(max(1, len(feature.points) - 1) for feature in features)


def _segments(number: int, feature: Feature) -> Iterator[Segment]:
    is_outline = distance(feature.points[0], feature.points[-1]) == 0  # so crossing it takes two of its sides
    for start, end in pairwise(feature.points if feature.kind != Kind.ZONE else ()):
        if distance(start, end) > 0:
            yield Segment(start=start, end=end, feature=number, toll=_TO_CROSS / (2 if is_outline else 1))


def _with_gaps_for_doors(segments: list[Segment], features: Sequence[Feature]) -> list[Segment]:
    """A door or a window that is drawn along a wall takes the place of that much of it."""
    openings = [one for one in segments if features[one.feature].kind in (Kind.DOOR, Kind.WINDOW)]
    lookup, kept = index_of(openings), []
    for segment in segments:
        pieces, at = [segment], next_box(lookup, 0, segment.start, segment.end, _ON_A_WALL)
        while at != NOTHING and features[segment.feature].kind == Kind.WALL:
            pieces = [left for piece in pieces for left in without(piece, segment_in(lookup, at))]
            at = next_box(lookup, at + 1, segment.start, segment.end, _ON_A_WALL)
        kept += pieces
    return kept


def without(wall: Segment, opening: Segment) -> list[Segment]:
    """What is left of it, if the opening lies along it."""
    ends = sorted(
        (opening.start, opening.end),
        key=lambda end: distance(wall.start, nearest_on(wall.start, wall.end, end)),
    )
    first, last = (nearest_on(wall.start, wall.end, end) for end in ends)
    off_the_line = max(abs(side_of(wall.start, wall.end, end)) for end in ends) / distance(
        wall.start, wall.end
    )
    if off_the_line > _ON_A_WALL or distance(first, last) < _ON_A_WALL:
        return [wall]
    before = [replace(wall, end=ends[0])] if distance(wall.start, first) > 1e-6 else []
    return before + ([replace(wall, start=ends[1])] if distance(last, wall.end) > 1e-6 else [])


def _numbered(features: Sequence[Feature]) -> Iterator[Feature]:
    """Each keeps its number, so that erasing wall 2 does not give that name to the next wall."""
    highest, labels = Counter[str](), {feature.label.casefold() for feature in features}
    for feature in features:
        highest[feature.label] = max(highest[feature.label], feature.number)
    for feature in features:
        number = feature.number
        while number == 0 or f"{feature.label} {number}".casefold() in labels:
            number = highest[feature.label] = highest[feature.label] + 1
        yield feature if number == feature.number else replace(feature, number=number)


def names_of(features: Sequence[Feature]) -> Iterator[str]:
    """Those that share a label are numbered, and so is an unnamed one that has shared it."""
    totals = Counter(feature.label for feature in features)
    for feature in features:
        is_alone = totals[feature.label] == 1 and (bool(feature.name) or feature.number == 1)
        yield feature.label if is_alone else f"{feature.label} {feature.number}"


def index_of(segments: list[Segment]) -> Layout:
    """Only as much of a layout as `next_box` needs."""
    layout = Layout(segments=segments)
    _add_boxes(layout.boxes, segments, list(range(len(segments))))
    return layout


def _add_boxes(boxes: list[Box], segments: Sequence[Segment], numbers: list[int]) -> None:
    if not numbers:
        return
    ends = [end for number in numbers for end in (segments[number].start, segments[number].end)]
    xs, ys = [end.x for end in ends], [end.y for end in ends]
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
    box = Box(
        x=(left + right) / 2,
        y=(bottom + top) / 2,
        half_width=(right - left) / 2 + 1e-6,
        half_height=(top - bottom) / 2 + 1e-6,
    )
    boxes.append(box)
    if len(numbers) == 1:
        box.segment = numbers[0]
    else:
        axis = "x" if box.half_width > box.half_height else "y"
        numbers.sort(key=lambda n: getattr(segments[n].start, axis) + getattr(segments[n].end, axis))
        _add_boxes(boxes, segments, numbers[: len(numbers) // 2])
        _add_boxes(boxes, segments, numbers[len(numbers) // 2 :])
    box.skip = len(boxes)


def _add_corners_and_shelters(layout: Layout) -> None:
    """Corners are found with all the walls, and again with only those that can never be passed."""
    corners: dict[Point, Corner] = {}
    shelters = [spot for segment in layout.segments for spot in _behind(layout, segment)]
    joints = _joints(layout)
    for joint, arms in joints.items():
        fixed = [angle for angle, feature in arms if _is_fixed(feature)]
        every = [angle for angle, feature in arms if feature.kind != Kind.CURTAIN]
        for angles in (every,) if len(fixed) == len(every) else (every, fixed):
            for first, width in _open_arcs(angles):
                corners |= {spot_of(corner): corner for corner in _round(layout, joint, first, width)}
        for first, width in _open_arcs(
            [angle for angle, one in arms if stops_sight(one) and one.kind != Kind.DOOR]
        ):
            shelters += _leaning(joint, first, width)
    layout.corners = list(corners.values())
    layout.shelters = [Spot(x=x, y=y) for x, y in dict.fromkeys(shelters) if _is_clear(layout, Point(x, y))]


def _is_fixed(feature: Feature) -> bool:
    return stops_movement(feature) and feature.slot == NOTHING


def _joints(layout: Layout) -> dict[Point, list[tuple[float, Feature]]]:
    """Where segments end, with the direction of each that does."""
    joints = defaultdict(list)
    for segment in layout.segments:
        for here, there in ((segment.start, segment.end), (segment.end, segment.start)):
            angle = math.atan2(there.y - here.y, there.x - here.x)
            joints[spot_of(here)].append((angle, layout.features[segment.feature]))
    return joints


def _open_arcs(angles: list[float]) -> Iterator[tuple[float, float]]:
    """The start and width of any gap between a joint's arms that is more than a half turn."""
    ordered = sorted(angles)
    for first, second in pairwise([*ordered, *(angle + math.tau for angle in ordered[:1])]):
        if second - first > math.pi + 1e-6:
            yield first, second - first


def _round(layout: Layout, joint: Point, first: float, width: float) -> list[Corner]:
    """The corners of a polygon that just clears the joint, with more sides where it is a tight fit."""
    turn = width - math.pi
    for widest in (math.pi / 2, math.pi / 4):
        count = math.ceil(turn / widest - 1e-6) or 1
        half, corners = turn / count / 2, []
        for angle in (first + math.pi / 2 + (2 * place + 1) * half for place in range(count)):
            x, y = _polar(joint, angle, CLEARANCE / math.cos(half))
            out_x, out_y = _polar(ORIGIN, angle, 1.0)
            corners.append(Corner(x=x, y=y, out_x=out_x, out_y=out_y, spread=round(math.sin(half), 7)))
        clear = [corner for corner in corners if _is_clear(layout, spot_of(corner))]
        if len(clear) == count:
            break
    return clear


def _leaning(joint: Point, first: float, width: float) -> list[Point]:
    """Beside a real corner, with one shoulder past it."""
    back, out = _LEANING
    arms = ((first, 1), (first + width, -1)) if width > math.radians(240) else ()
    return [_polar(_polar(joint, angle, back), angle + turn * math.pi / 2, out) for angle, turn in arms]


def _behind(layout: Layout, segment: Segment) -> Iterator[Point]:
    if layout.features[segment.feature].kind in (Kind.LOW, Kind.WINDOW):
        start, end = segment.start, segment.end
        length, angle = distance(start, end), _bearing(segment)
        count = min(20, max(1, round(length / 1.5)))
        for middle in (along(start, end, (place + 0.5) * length / count) for place in range(count)):
            yield from (_polar(middle, angle + turn * math.pi / 2, _BEHIND) for turn in (1, -1))


def _polar(centre: Point, angle: float, metres: float) -> Point:
    """Rounded, because the last digits of a sine differ between machines."""
    return Point(round(centre.x + metres * math.cos(angle), 7), round(centre.y + metres * math.sin(angle), 7))


def _is_clear(layout: Layout, spot: Point) -> bool:
    at = next_box(layout, 0, spot, spot, CLEARANCE)
    while at != NOTHING:
        segment = segment_in(layout, at)
        solid = _is_fixed(layout.features[segment.feature])
        if solid and not within(CLEARANCE, distance_to_segment(spot, segment.start, segment.end)):
            return False
        at = next_box(layout, at + 1, spot, spot, CLEARANCE)
    return True


def _is_walled_off(layout: Layout, one: Point, other: Point) -> bool:
    at = next_box(layout, 0, one, other)
    while at != NOTHING:
        segment = segment_in(layout, at)
        if (
            _is_fixed(layout.features[segment.feature])
            and crossing(one, other, segment.start, segment.end) > 0
        ):
            return True
        at = next_box(layout, at + 1, one, other)
    return False


def _lookouts(layout: Layout) -> list[Spot]:
    """Past each door, since a plain room has no corner inside it to go round, and then at corners."""
    doors = (one for one in layout.segments if layout.features[one.feature].kind == Kind.DOOR)
    by_doors = [
        _polar(midpoint(one.start, one.end), _bearing(one) + turn * math.pi / 2, _PAST_A_DOOR)
        for one in doors
        if not layout.features[one.feature].secret
        for turn in (1, -1)
    ]
    chosen = _spread_out(
        layout, [spot for spot in by_doors if _is_clear(layout, spot)], [], MOST_BITS * 2 // 3, 0.0
    )
    chosen = _spread_out(
        layout, [spot_of(corner) for corner in layout.corners], chosen, MOST_BITS, _LOOKOUTS_APART
    )
    return [Spot(x=x, y=y) for x, y in chosen]


def _bearing(segment: Segment) -> float:
    return math.atan2(segment.end.y - segment.start.y, segment.end.x - segment.start.x)


def _spread_out(
    layout: Layout, spots: list[Point], chosen: list[Point], most: int, apart: float
) -> list[Point]:
    """Each that it adds is the farthest from those before it. A wall between two is far enough."""

    def gap_between(one: Point, other: Point) -> float:
        metres = distance(one, other)
        return apart + metres / 100 if metres <= apart and _is_walled_off(layout, one, other) else metres

    gaps = [min((gap_between(spot, other) for other in chosen), default=math.inf) for spot in spots]
    while spots and len(chosen) < most and (widest := max(gaps)) > apart:
        chosen.append(spots[gaps.index(widest)])
        gaps = [min(gap, gap_between(spot, chosen[-1])) for gap, spot in zip(gaps, spots, strict=True)]
    return chosen
