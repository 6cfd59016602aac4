"""A map as the `map` of an encounter: the reverse of `maps`, with nothing written that need not be."""

from collections.abc import Iterable
from enum import Enum
from itertools import pairwise
from typing import Any

from firefight.core.space import Placed, distance, midpoint
from firefight.core.space.editing import erased_at
from firefight.core.space.layouts import Placing
from firefight.core.terrain import Feature, FeatureState, Kind, Spot
from firefight.loading.maps import DoorSheet, WallSheet, ZoneSheet

Written = dict[str, Any]

_LISTS = {Kind.DOOR: ("doors", DoorSheet), Kind.ZONE: ("zones", ZoneSheet)}


def written_features(placed: list[Placing], from_file: list[Placing], erased: Iterable[Placed]) -> Written:
    """`from_file` is what the map's file gives, after what is `erased` from it.

    Whatever of that has been changed is erased too, and listed with the encounter's own.
    """
    wanted, points = set(map(_key, placed)), list(erased)
    for changed in [placing for placing in from_file if _key(placing) not in wanted]:
        while any(placing is changed for placing in from_file):  # more than once where two walls coincide
            points.append(_point_on(changed[0]))
            from_file = erased_at(from_file, points[-1])
    given = set(map(_key, from_file))
    lists: Written = {"erased": list(map(written_point, points)), "walls": [], "doors": [], "zones": []}
    for feature, state in (placing for placing in placed if _key(placing) not in given):
        fields = _fields(feature, state)
        lists[_list_for(feature)[0]].append(fields["points"] if _is_bare(feature, fields) else fields)
    return lists


def written_point(spot: Placed) -> list[float]:
    return [written_number(spot.x), written_number(spot.y)]


def written_number(metres: float) -> float:
    metres = round(metres, 6)
    return int(metres) if metres == int(metres) else metres


def _list_for(feature: Feature) -> tuple[str, Any]:
    return _LISTS.get(feature.kind, ("walls", WallSheet))


def _is_bare(feature: Feature, fields: Written) -> bool:
    return feature.kind != Kind.ZONE and len(fields) == 1


def _fields(feature: Feature, state: FeatureState) -> Written:
    """By its sheet, so that a field that is added there is written too. Its points come last."""
    fields: Written = {}
    for name, field in _list_for(feature)[1].model_fields.items():
        if name == "state":
            value: Any = "open" if state.open else "locked" if state.locked else "closed"
        elif name in ("points", "at", "radius") or (name == "cover" and feature.kind != Kind.LOW):
            continue
        else:
            value = getattr(feature, name)
        if value != field.default:
            fields[name] = value.name.lower() if isinstance(value, Enum) else value
    if feature.radius:
        return fields | {"at": written_point(feature.points[0]), "radius": written_number(feature.radius)}
    return fields | {"points": list(map(written_point, feature.points))}


def _key(placing: Placing) -> str:
    return repr((placing[0].kind, _fields(*placing)))


def _point_on(feature: Feature) -> Spot:
    """Midway along its longest side, where no other wall is likely to meet it."""
    x, y = midpoint(*max(pairwise(feature.points), key=lambda side: distance(*side)))
    return Spot(x=round(x, 2), y=round(y, 2))
