"""The GM's changes to the map, and its last word on cover."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

from firefight.app.commands.redrawing import (
    DOORS_AND_ZONES,
    add,
    change,
    making_room,
    redraw,
    replace_map,
    resize,
)
from firefight.app.commands.terrain_slots import PROPERTIES, STATES
from firefight.app.games import AnyGame, GameCall
from firefight.core.commands import Form, Forms
from firefight.core.errors import BadInput
from firefight.core.limits import WIDEST_MAP_METRES
from firefight.core.names import listed
from firefight.core.space import Point, distance, spot_of
from firefight.core.space.editing import tidy, with_gap
from firefight.core.space.layouts import Placing, placings
from firefight.core.state import NOBODY, Combatant
from firefight.core.terrain import NOTHING, Cover, CoverRuling, Feature, FeatureState, Kind, Spot

if TYPE_CHECKING:
    from firefight.loading.map_files import ImportedMap

FORMS = Forms("The map", gm_only=True)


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
    add(call, Feature(kind=wall, name=label, points=_spots(points, 2), cover=cover, tall=tall))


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
    add(
        call,
        Feature(kind=Kind.DOOR, name=label, points=_spots(points, 2), secret=secret),
        FeatureState(locked=locked),
    )


@FORMS(
    "map [add] zone POINTS [radius RADIUS] [named LABEL] [slow] [smoke] [darkness NUMBER]",
    "Draw an area: map zone 10,4 radius 3 smoke",
)
def add_zone(
    call: GameCall,
    points: list[Point],
    radius: float = 0.0,
    label: str = "",
    slow: bool = False,
    smoke: bool = False,
    number: int | None = None,
) -> None:
    if (len(points) == 1) != (radius > 0):
        raise BadInput("A zone needs one point and a radius, or else three points or more.")
    spots = _spots(points, 1 if radius else 3)
    zone = Feature(kind=Kind.ZONE, name=label, points=spots, radius=radius, slow=slow, smoke=smoke)
    add(call, zone if number is None else _with(call, zone, "darkness", str(number)))


@FORMS(
    "map erase FEATURE", "Take something off the map. One without a name goes by its number: map erase wall 3"
)
def erase(call: GameCall, feature: int) -> None:
    call.table.whisper("The GM erases {}.", call.fight.map.layout.names[feature])
    redraw(call, [placing for number, placing in enumerate(placings(call.fight.map)) if number != feature])


@FORMS("map cut POINTS", "Make a gap in a wall, between two points along it: map cut 8,2 8,4")
def cut(call: GameCall, points: list[Point]) -> None:
    if len(points) != 2:
        raise BadInput("A gap needs two points along a wall, as in: map cut 8,2 8,4")
    (start, end), layout, placed = _spots(points, 2), call.fight.map.layout, list[Placing]()
    is_cut = False
    for name, (feature, state) in zip(layout.names, placings(call.fight.map), strict=True):
        lines = [feature.points] if feature.kind in DOORS_AND_ZONES else with_gap(feature, start, end)
        if lines != [feature.points]:
            call.table.whisper("The GM cuts a gap in {}." if lines else "The GM erases {}.", name)
            is_cut = True
        for place, line in enumerate(lines):
            placed.append(
                (replace(feature, points=line, number=0 if place else feature.number), replace(state))
            )
    if not is_cut:
        call.refuse("No wall runs along there. Give two points on one straight stretch of it.")
    redraw(call, placed)


@FORMS("map clear", "Take everything off the map, its picture too")
def clear(call: GameCall) -> None:
    if not (call.fight.map.layout.features or call.fight.map.layout.picture):
        call.refuse("There is nothing on the map.")
    call.table.whisper("The GM clears the map.")
    replace_map(call, [], None, {})


def _bring(call: GameCall, name: str, brought: "ImportedMap") -> None:
    from firefight.loading.maps import misplacement

    call.table.whisper("The GM brings a new map: {}.", name)
    for note in brought.notes:
        call.table.whisper("{}", note)
    replace_map(call, brought.features, brought.picture, brought.files)
    if astray := [who.name for who in call.everyone() if misplacement(call.fight.map, who)]:
        call.table.whisper("Off the picture or in a wall: {}. Try: place NAME at X,Y", listed(astray, "and"))


NEW_MAP = Form("new map", "", _bring, "The map", gm_only=True)  # it comes with files, so it cannot be typed


@FORMS(
    "map load FILE [square SQUARE] [width WIDTH]",
    "Replace the map with a file from the fight's folder: map load tower.dd2vtt square 2",
)
def load(call: GameCall, file: str, square: float | None = None, width: float | None = None) -> None:
    from firefight.loading.documents import path_in
    from firefight.loading.map_files import Folder, read_map

    if (folder := call.folder) is None:
        raise BadInput("Only a saved fight has a folder to load a map from. Save it first.")
    if square and width:
        raise BadInput("The scale is given twice. Keep `square` or `width`.")
    files = Folder(lambda name: path_in(folder, name, confine=folder), file)
    _bring(call, file, read_map(files, square, width=width))


@FORMS(
    "map scale POINTS is LENGTH",
    "Resize the picture with all that is on it, so that two points are so far apart: map scale 0,0 3,0 is 2m",
)
def scale(call: GameCall, points: list[Point], length: float) -> None:
    if (picture := call.fight.map.layout.picture) is None:
        call.refuse("The map has no picture to scale.")
    if len(points) != 2:
        raise BadInput("Give the two ends of a length that you know, as in: map scale 0,0 3,0 is 2m")
    factor = length / distance(*_spots(points, 2))
    width, height = round(picture.width * factor, 3), round(picture.height * factor, 3)
    if not 1 <= min(width, height) <= max(width, height) <= WIDEST_MAP_METRES:
        raise BadInput(
            f"That would make the map {width:,.6g} by {height:,.6g} m. "
            f"A side must be from 1 to {WIDEST_MAP_METRES:,} m. Check the length."
        )
    call.table.whisper("The GM scales the map to {} by {} m.", width, height)
    resize(call, replace(picture, width=width, height=height))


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
    spots = _spots(points, 1 if old.radius else 3 if old.kind == Kind.ZONE else 2)
    change(call, feature, replace(old, points=spots))


@FORMS("map move FEATURE point NUMBER to POINT", "Move one of its points: map move wall 2 point 3 to 8,7")
def move_point(call: GameCall, feature: int, number: int, point: Point) -> None:
    layout = call.fight.map.layout
    points = list(map(spot_of, layout.features[feature].points))
    if not 1 <= number <= len(points):
        call.refuse("{} has points 1 to {}.", layout.names[feature], len(points))
    # The two ends of an outline are one corner.
    reshape(call, feature, [point if one == points[number - 1] else one for one in points])


@FORMS("map set FEATURE STATE", "Open, closed, locked, broken or whole, at no cost: map set blast door open")
def set_state(call: GameCall, feature: int, state: str) -> None:
    terrain = call.fight.map
    drawn, name = terrain.layout.features[feature], terrain.layout.names[feature]
    if drawn.slot == NOTHING or (drawn.kind != Kind.DOOR and state not in ("broken", "whole")):
        call.refuse("{} cannot be {}. Only a door opens, and only what has a toughness breaks.", name, state)
    found = terrain.states[drawn.slot].found or state in ("open", "broken")
    call.table.whisper("{} is now {}.", name, state)
    with making_room(call):
        terrain.states[drawn.slot] = replace(STATES[state], found=found)
        terrain.restamp()


@FORMS(
    "map set FEATURE PROPERTY [to] VALUE",
    "Change any field that an encounter can give it: map set crates cover heavy",
)
def set_property(call: GameCall, feature: int, property: str, value: str) -> None:
    terrain = call.fight.map
    old, name = terrain.layout.features[feature], terrain.layout.names[feature]
    if old.kind not in PROPERTIES[property][0] or (property == "radius" and not old.radius):
        call.refuse("{} has no {}.", name, property)
    if property == "secret":
        terrain.states[old.slot].found = not terrain.stands(old)
    call.table.whisper("The GM sets the {} of {} to {}.", property, name, value)
    change(call, feature, _with(call, old, property, value))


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
    spots = [tidy(x, y) for x, y in points]
    if len(set(map(spot_of, spots))) < fewest:
        raise BadInput(f"That needs {fewest} different points or more, like 0,0 8,0 8,6.")
    return spots


def _with(call: GameCall, feature: Feature, property: str, value: str) -> Feature:
    if property == "darkness" and not has_darkness(call.game):
        call.refuse("{} has no rule for darkness. Smoke gives cover.", call.game.title)
    changes: dict[str, Any] = {property: PROPERTIES[property][1](value)}
    return replace(feature, **changes)


def has_darkness(game: AnyGame) -> bool:
    return any(field.name == "darkness" for field in fields(game.fight_type))
