"""The words of the map's commands: features by name, points, and what can be set."""

import re
from collections.abc import Callable

from firefight.app.commands.players_map import known_fight
from firefight.app.games import GameCall
from firefight.core.commands import Slot, choice_of
from firefight.core.commands.settings import by_name
from firefight.core.errors import Ambiguous, BadInput
from firefight.core.names import fold, pick, read_name, split_number
from firefight.core.quantities import read_flag, read_metres, read_point, read_whole
from firefight.core.space import Point, spot_of
from firefight.core.space.doors import spot_before
from firefight.core.space.zones import spot_inside
from firefight.core.terrain import NOTHING, WALL_KINDS, Cover, FeatureState, Kind

_LOW_COVERS = {"light": Cover.LIGHT, "heavy": Cover.HEAVY}
_ANY_WALL = tuple(WALL_KINDS.values())
# What `map set` can change: on which kinds, and how it is read.
PROPERTIES: dict[str, tuple[tuple[Kind, ...], Callable[[str], object]]] = {
    "name": (tuple(Kind), lambda text: "" if text == "none" else read_name(text)),
    "kind": (_ANY_WALL, lambda text: pick(text, WALL_KINDS.items(), "kind of wall")),
    "cover": ((Kind.LOW,), lambda text: pick(text, _LOW_COVERS.items(), "cover")),
    "tall": (tuple(Kind), read_flag),
    "toughness": ((*_ANY_WALL, Kind.DOOR), lambda text: read_whole(text, least=0)),
    "lock": ((Kind.DOOR,), lambda text: read_whole(text, least=0)),
    "secret": ((Kind.DOOR,), read_flag),
    "radius": ((Kind.ZONE,), lambda text: read_metres(text, least=0.1)),
    "slow": ((Kind.ZONE,), read_flag),
    "smoke": ((Kind.ZONE,), read_flag),
    "darkness": ((Kind.ZONE,), lambda text: NOTHING if text.lower() == "none" else read_whole(text, 0, 5)),
}
STATES = {
    "open": FeatureState(open=True),
    "closed": FeatureState(),
    "locked": FeatureState(locked=True),
    "broken": FeatureState(broken=True),
    "whole": FeatureState(),
}


def _features(call: GameCall, wanted: str) -> dict[str, int]:
    """By the names that the speaker knows them by."""
    layout = call.fight.map.layout
    named = [(name, number) for number, name in enumerate(layout.names)]
    if not call.viewer.knows_the_map:
        from firefight.app.maps.known_map import known_map

        known = known_map(call.viewer)
        named = [(name, one.number) for name, one in zip(known.names, known.features, strict=True)]
    return {
        name: number
        for name, number in named
        if number != NOTHING and ((feature := layout.features[number]).kind == Kind.DOOR or wanted != "door")
        if feature.slot != NOTHING or wanted == "feature"
    }


def _zones(call: GameCall) -> dict[str, int]:
    layout = call.fight.map.layout
    return {layout.names[number]: number for number in layout.zones}


def _any_feature(call: GameCall, text: str) -> int:
    """`wall 2` is that wall or nothing. Once it has been erased, it must not be taken for `low wall 2`."""
    stem, number = split_number(fold(text))
    if not number or stem not in map(fold, by_name(Kind)) or stem == "low":
        return pick(text, _features(call, "feature").items(), "feature")
    layout = call.fight.map.layout
    alike = [
        (name if name != feature.label or feature.name else f"{name} {feature.number}", place)
        for place, (name, feature) in enumerate(zip(layout.names, layout.features, strict=True))
        if split_number(fold(name))[0] == stem
    ]
    return pick(text, alike, stem)


def _landmarks(call: GameCall) -> dict[str, Point]:
    """Where the actor would stand in each zone, or at each door, object and task that the speaker knows."""
    fight = known_fight(call.viewer)
    layout, tasks = fight.map.layout, (one for one in fight.mission.tasks if call.viewer.gm or not one.secret)
    return {
        **{layout.names[zone]: spot_inside(layout.features[zone]) for zone in layout.zones},
        **{layout.names[thing]: spot_before(fight, thing, call.actor) for thing in layout.breakables},
        **{task.name: spot_of(task) for task in tasks if not task.anywhere},
    }


def _landmark(call: GameCall, text: str) -> Point:
    """Part of several combatants' names is not taken for a place."""
    try:
        call.find(text)
    except Ambiguous:
        raise
    except BadInput:
        pass
    return pick(text, _landmarks(call).items(), "door, zone or task")


def _points(call: GameCall, text: str) -> list[Point]:
    return [read_point(word) for word in re.sub(r" ?, ?", ",", text).split() if word.lower() != "to"]


_WORD = r"[a-z]+"
_METRES: Slot[GameCall] = Slot(lambda call, text: read_metres(text, least=0.1), shape=r"[\d.]+ ?[a-z]*")

SLOTS: dict[str, Slot[GameCall]] = {
    "DOOR": choice_of("door", lambda call: _features(call, "door")),
    "OBJECT": choice_of("door or object", lambda call: _features(call, "door or object")),
    "FEATURE": Slot(_any_feature, lambda call: _features(call, "feature")),
    "ZONE": choice_of("zone", _zones),
    "LANDMARK": Slot(_landmark),
    "POINTS": Slot(_points, shape=r"[-+.\d]([-+.,\d ]|to)*"),
    **dict.fromkeys(("RADIUS", "SQUARE", "WIDTH"), _METRES),
    "FILE": Slot(lambda call, text: text.strip('"'), shape=r'.+\.\w+"?'),
    "WALL": choice_of("kind of wall", WALL_KINDS, _WORD),
    "LEVEL": choice_of("cover", by_name(Cover) | {"auto": None}, _WORD),
    "STATE": choice_of("state", list(STATES), _WORD),
    "PROPERTY": choice_of("property", list(PROPERTIES), _WORD),
    "SWITCH": Slot(lambda call, text: read_flag(text), lambda call: ["on", "off"], shape=r"\S+"),
}
