"""The GM's changes to the map, and its last word on cover."""

import re
from collections.abc import Callable
from dataclasses import replace

from firefight.app.games import GameCall
from firefight.core.commands import Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import FARTHEST_METRES, MOST_SEGMENTS
from firefight.core.names import pick
from firefight.core.quantities import read_flag, read_metres, read_name, read_point, read_whole
from firefight.core.settings import by_name
from firefight.core.space import Point
from firefight.core.space.layouts import Placing, draw, placings, segment_count
from firefight.core.state import NOBODY, Combatant
from firefight.core.terrain import NOTHING, Cover, CoverRuling, Feature, FeatureState, Kind, Spot

FORMS = Forms("The map", gm_only=True)

_WALLS = {kind.name.lower(): kind for kind in (Kind.WALL, Kind.WINDOW, Kind.LOW, Kind.CURTAIN)} | {
    "crates": Kind.LOW
}
_LOW_COVERS = {"light": Cover.LIGHT, "heavy": Cover.HEAVY}
_ANY_WALL = tuple(_WALLS.values())
# What `map set` can change: on which kinds, and how it is read.
_PROPERTIES: dict[str, tuple[tuple[Kind, ...], Callable[[str], object]]] = {
    "name": (tuple(Kind), read_name),
    "kind": (_ANY_WALL, lambda text: pick(text, _WALLS.items(), "kind of wall")),
    "cover": ((Kind.LOW,), lambda text: pick(text, _LOW_COVERS.items(), "cover")),
    "tall": (tuple(Kind), read_flag),
    "toughness": ((*_ANY_WALL, Kind.DOOR), lambda text: read_whole(text, least=0)),
    "lock": ((Kind.DOOR,), lambda text: read_whole(text, least=0)),
    "secret": ((Kind.DOOR,), read_flag),
    "slow": ((Kind.ZONE,), read_flag),
    "smoke": ((Kind.ZONE,), read_flag),
    "darkness": ((Kind.ZONE,), lambda text: NOTHING if text.lower() == "none" else read_whole(text, 0, 5)),
}
_STATES = {
    "open": FeatureState(open=True),
    "closed": FeatureState(),
    "locked": FeatureState(locked=True),
    "broken": FeatureState(broken=True),
    "whole": FeatureState(),
}


def _features(call: GameCall, wanted: str) -> dict[str, int]:
    """By the names that the speaker knows them by."""
    terrain = call.fight.map
    return {
        name: number
        for number, name in enumerate(terrain.layout.names)
        if (feature := terrain.layout.features[number]).kind == Kind.DOOR or wanted != "door"
        if feature.slot != NOTHING or wanted == "feature"
        if call.viewer.knows_feature(number)
    }


def _feature_slot(wanted: str) -> Slot[GameCall]:
    return Slot(
        lambda call, text: pick(text, _features(call, wanted).items(), wanted),
        lambda call: _features(call, wanted),
    )


def _points(call: GameCall, text: str) -> list[Point]:
    return [read_point(word) for word in re.sub(r" ?, ?", ",", text).split() if word.lower() != "to"]


def _one_of(options: dict[str, object], kind: str) -> Slot[GameCall]:
    return Slot(lambda call, text: pick(text, options.items(), kind), lambda call: options, shape=r"[a-z]+")


SLOTS: dict[str, Slot[GameCall]] = {
    "DOOR": _feature_slot("door"),
    "OBJECT": _feature_slot("door or object"),
    "FEATURE": _feature_slot("feature"),
    "POINTS": Slot(_points, shape=r"[-+.\d]([-+.,\d ]|to)*"),
    "RADIUS": Slot(lambda call, text: read_metres(text, least=0.1), shape=r"[\d.]+ ?[a-z]*"),
    "WALL": _one_of({**_WALLS}, "kind of wall"),
    "LEVEL": _one_of(by_name(Cover) | {"auto": None}, "cover"),
    "STATE": _one_of({name: name for name in _STATES}, "state"),
    "PROPERTY": _one_of({name: name for name in _PROPERTIES}, "property"),
    "SWITCH": Slot(lambda call, text: read_flag(text), lambda call: ["on", "off"], shape=r"\S+"),
}


@FORMS(
    "map [add] WALL POINTS [named LABEL] [heavy] [tall]",
    "Draw a wall, window, curtain or low wall: map low 4,0 4,3 named Crates",
)
def add_wall(
    call: GameCall, wall: Kind, points: list[Point], label: str = "", heavy: bool = False, tall: bool = False
) -> None:
    if heavy and wall != Kind.LOW:
        raise BadInput("Only a low wall gives heavy cover. Try: map low POINTS heavy")
    cover = Cover.HEAVY if heavy else Cover.LIGHT
    _add(call, Feature(kind=wall, name=label, points=_spots(points, 2), cover=cover, tall=tall))


@FORMS(
    "map [add] room POINTS [named LABEL]",
    "Draw four walls, from one corner to the opposite: map room 0,0 8,6",
)
def add_room(call: GameCall, points: list[Point], label: str = "") -> None:
    if len(points) != 2 or points[0].x == points[1].x or points[0].y == points[1].y:
        raise BadInput("A room needs two opposite corners, as in: map room 0,0 8,6")
    one, other = points
    add_wall(call, Kind.WALL, [one, Point(other.x, one.y), other, Point(one.x, other.y), one], label)


@FORMS(
    "map [add] door POINTS [named LABEL] [locked] [secret]",
    "Draw a door. It cuts its own gap in a wall that it lies on",
)
def add_door(
    call: GameCall, points: list[Point], label: str = "", locked: bool = False, secret: bool = False
) -> None:
    _add(
        call,
        Feature(kind=Kind.DOOR, name=label, points=_spots(points, 2), secret=secret),
        FeatureState(locked=locked),
    )


@FORMS(
    "map [add] zone POINTS [radius RADIUS] [named LABEL] [slow] [smoke]",
    "Draw an area: map zone 10,4 radius 3 smoke",
)
def add_zone(
    call: GameCall,
    points: list[Point],
    radius: float = 0.0,
    label: str = "",
    slow: bool = False,
    smoke: bool = False,
) -> None:
    if (len(points) == 1) != (radius > 0):
        raise BadInput("A zone needs one point and a radius, or else three points or more.")
    spots = _spots(points, 1 if radius else 3)
    _add(call, Feature(kind=Kind.ZONE, name=label, points=spots, radius=radius, slow=slow, smoke=smoke))


@FORMS(
    "map erase FEATURE", "Take something off the map. One without a name goes by its number: map erase wall 3"
)
def erase(call: GameCall, feature: int) -> None:
    call.table.whisper("The GM erases {}.", call.fight.map.layout.names[feature])
    _redraw(call, [placing for number, placing in enumerate(placings(call.fight.map)) if number != feature])


@FORMS("map move FEATURE by POINT", "Slide something: map move crates by 2,0")
def move(call: GameCall, feature: int, point: Point) -> None:
    spots = call.fight.map.layout.features[feature].points
    reshape(call, feature, [Point(spot.x + point.x, spot.y + point.y) for spot in spots])


@FORMS("map move FEATURE to POINTS", "Give something new points")
def reshape(call: GameCall, feature: int, points: list[Point]) -> None:
    old = call.fight.map.layout.features[feature]
    if old.radius > 0 and len(points) > 1:
        raise BadInput("A round zone has only its centre.")
    call.table.whisper("The GM moves {}.", call.fight.map.layout.names[feature])
    _change(call, feature, points=_spots(points, 1 if old.radius else 3 if old.kind == Kind.ZONE else 2))


@FORMS("map set FEATURE STATE", "Open, closed, locked, broken or whole, at no cost: map set blast door open")
def set_state(call: GameCall, feature: int, state: str) -> None:
    terrain = call.fight.map
    drawn, name = terrain.layout.features[feature], terrain.layout.names[feature]
    if drawn.slot == NOTHING or (drawn.kind != Kind.DOOR and state not in ("broken", "whole")):
        call.refuse("{} cannot be {}. Only a door opens, and only what has a toughness breaks.", name, state)
    found = terrain.states[drawn.slot].found or state in ("open", "broken")
    terrain.states[drawn.slot] = replace(_STATES[state], found=found)
    terrain.restamp()
    call.table.whisper("{} is now {}.", name, state)


@FORMS(
    "map set FEATURE PROPERTY [to] VALUE",
    "Change a name, kind, cover, toughness, lock and so on: map set crates cover heavy",
)
def set_property(call: GameCall, feature: int, property: str, value: str) -> None:
    (kinds, read), layout = _PROPERTIES[property], call.fight.map.layout
    if layout.features[feature].kind not in kinds:
        call.refuse("{} has no {}.", layout.names[feature], property)
    call.table.whisper("The GM sets the {} of {} to {}.", property, layout.names[feature], value)
    _change(call, feature, **{property: read(value)})


@FORMS("reveal DOOR", "Show the players a secret door")
def reveal_door(call: GameCall, door: int) -> None:
    terrain = call.fight.map
    if terrain.is_known_door(terrain.layout.features[door]):
        call.refuse("{} is no secret.", terrain.layout.names[door])
    terrain.states[terrain.layout.features[door].slot].found = True
    terrain.restamp()
    call.table.line("A secret door is found.")


@FORMS("fog SWITCH", "Whether the players see only what the party sees")
def fog(call: GameCall, switch: bool) -> None:
    call.fight.map.fog = switch
    call.table.whisper("The fog is {}.", "on" if switch else "off")


@FORMS(
    "cover NAME [from OTHER] [is] LEVEL",
    "Overrule the map until it moves: none, light, heavy, total or auto: cover kira from sentry heavy",
)
def rule_cover(call: GameCall, name: Combatant, level: Cover | None, other: Combatant | None = None) -> None:
    terrain, attacker = call.fight.map, other.index if other else NOBODY
    terrain.rulings = [
        one for one in terrain.rulings if one.target != name.index or (other and one.attacker != attacker)
    ]
    against = other or "anyone"
    if level is None:
        call.table.whisper("The GM no longer rules on {}'s cover from {}.", name, against)
        return
    terrain.rulings.insert(
        0, CoverRuling(target=name.index, attacker=attacker, cover=level, at=Spot(x=name.x, y=name.y))
    )
    call.table.whisper("{} has {} cover from {}, until moving.", name, level or "no", against)
    call.table.lines[-1].overridden = True


def _spots(points: list[Point], fewest: int) -> list[Spot]:
    if len(set(points)) < fewest:
        raise BadInput(f"That needs {fewest} different points or more, like 0,0 8,0 8,6.")
    if any(abs(metres) > FARTHEST_METRES for point in points for metres in point):
        raise BadInput(f"A map reaches at most {FARTHEST_METRES:,} metres from 0,0.")
    return [Spot(x=x, y=y) for x, y in points]


def _add(call: GameCall, feature: Feature, state: FeatureState | None = None) -> None:
    _redraw(call, [*placings(call.fight.map), (feature, state or FeatureState())])
    call.table.whisper("The GM draws {}.", call.fight.map.layout.names[-1])


def _change(call: GameCall, number: int, **changes: object) -> None:
    placed = placings(call.fight.map)
    placed[number] = replace(placed[number][0], **changes), placed[number][1]  # type: ignore[arg-type]
    _redraw(call, placed)


def _redraw(call: GameCall, placed: list[Placing]) -> None:
    if segment_count(feature for feature, _ in placed) > MOST_SEGMENTS:
        raise BadInput(f"A map has at most {MOST_SEGMENTS:,} segments of wall.")
    draw(call.fight.map, placed, call.fight.map.layout.picture)
    for who in call.fight.combatants:
        who.searched = 0  # the lookouts are new
