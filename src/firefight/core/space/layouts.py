"""Working a `Layout` out from a drawing, and putting it on a fight's map. None of this is compiled."""

import hashlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from firefight.core.limits import FARTHEST_METRES, LARGEST_NUMBER, MOST_SEGMENTS
from firefight.core.space.corners import corners_of, shelters_of
from firefight.core.space.paths import ROOM_TO_SPARE
from firefight.core.space.regions import regions_between
from firefight.core.space.search_spots import lookouts_of
from firefight.core.space.segments import index_of, segments_of
from firefight.core.space.walls import is_fixed, stops_movement
from firefight.core.terrain import (
    LAYOUTS,
    MOST_CORNERS_SEARCHED,
    NOTHING,
    Drawing,
    Feature,
    FeatureState,
    Kind,
    Layout,
    Map,
    Picture,
    Regions,
)

_LABELS = {Kind.LOW: "low wall"}
_RECENT: deque[Layout] = deque(maxlen=4)  # kept in use between one command and the next

Placing = tuple[Feature, FeatureState]


def _regions_of(layout: Layout) -> Regions:
    return regions_between([one for one in layout.segments if is_fixed(layout.features[one.feature])])


def _walkways_of(layout: Layout) -> Regions:
    """There are none where a search could give up, or a tactic would set out on a way that it never finds."""
    if len(layout.corners) > MOST_CORNERS_SEARCHED:
        return Regions()
    bars = [stops_movement(one) and (one.kind != Kind.DOOR or one.secret) for one in layout.features]
    return regions_between([one for one in layout.segments if bars[one.feature]], ROOM_TO_SPARE)


_SLOW_PARTS: dict[str, Callable[[Layout], object]] = {
    "corners": corners_of,
    "regions": _regions_of,
    "walkways": _walkways_of,
    "shelters": shelters_of,
    "lookouts": lookouts_of,
}


class _LazyLayout(Layout):
    """Most commands look for no way and no cover, so those parts are worked out when they are first read."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        for name in _SLOW_PARTS:
            delattr(self, name)

    def __getattr__(self, name: str) -> object:
        if name not in _SLOW_PARTS:
            raise AttributeError(name)
        return vars(self).setdefault(name, _SLOW_PARTS[name](self))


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
    segments = segments_of(features)
    layout = _LazyLayout(features=features, segments=segments, picture=drawing.picture, files=files)
    layout.names, layout.portraits = list(names_of(features)), drawing.portraits
    layout.breakables = [number for number, feature in enumerate(features) if feature.slot != NOTHING]
    layout.zones = [number for number, feature in enumerate(features) if feature.kind == Kind.ZONE]
    layout.stamp = int(digest[:9], 16)
    layout.boxes = index_of(segments).boxes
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
