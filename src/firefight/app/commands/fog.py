"""The GM's hand in the fog, and the party's remembering what it sees."""

from collections.abc import Callable
from functools import partial

from firefight.app.games import GameCall
from firefight.core.commands import Forms
from firefight.core.errors import BadInput
from firefight.core.party_sight import has_a_party
from firefight.core.recorder import Recorder
from firefight.core.space import Point
from firefight.core.state import Fight
from firefight.core.terrain import Feature, Kind, Spot

FORMS = Forms("The fog", gm_only=True)


def remember_what_was_seen(fight: Fight, table: Recorder) -> None:
    if fight.map.fog and has_a_party(fight):
        from firefight.app.maps.exploring import explore

        explore(fight, table.watch.glimpses)


def forget_the_map(fight: Fight) -> None:
    """Or the party's memory would lay bare whatever a new map has in those places."""
    if fight.map.explored:
        from firefight.app.maps.exploring import forget

        forget(fight.map)


@FORMS("fog SWITCH", "Whether the players see only what the party sees")
def fog(call: GameCall, switch: bool) -> None:
    call.fight.map.fog = switch
    call.table.whisper("The fog is {}.", "on" if switch else "off")


def _either_way(usage: str, what: str, example: str) -> Callable[[Callable[..., None]], None]:
    def declare(run: Callable[..., None]) -> None:
        FORMS(f"fog reveal {usage}", f"Show the players {what}: fog reveal {example}")(partial(run, True))
        FORMS(f"fog cover {usage}", f"Have the players forget {what}")(partial(run, False))

    return declare


@_either_way("all", "the whole map", "all")
def everything(reveals: bool, call: GameCall) -> None:
    from firefight.app.maps.shapes import EVERYWHERE

    _change(call, reveals, EVERYWHERE, "the whole map")


@_either_way("room [at] POINT", "the room round a spot", "room 15,12")
def room(reveals: bool, call: GameCall, point: Point) -> None:
    from firefight.app.maps.shapes import room_at

    if (found := room_at(call.fight.map, point)) is None:
        call.refuse("No walls close round {},{}. Try: fog reveal {},{} radius 5", *point, *point)
    _change(call, reveals, found, "the room at {},{}", *point)


@_either_way("POINTS [radius RADIUS]", "a circle, a box by two corners, or an outline", "8,10 22,16")
def area(reveals: bool, call: GameCall, points: list[Point], radius: float = 0.0) -> None:
    from firefight.app.maps.shapes import shape_of

    if len(points) == 2:
        one, other = points
        points = [one, Point(other.x, one.y), other, Point(one.x, other.y)]
    outline = Feature(kind=Kind.ZONE, points=[Spot(x=x, y=y) for x, y in points], radius=radius)
    if not points or (len(points) == 1) != (radius > 0) or (found := shape_of(outline)).is_empty:
        raise BadInput(
            "An area needs a point and a radius, two opposite corners, or an outline of 3 points or more."
        )
    _change(call, reveals, found, "an area")


@_either_way("[zone] ZONE", "a zone", "lift")
def zone(reveals: bool, call: GameCall, zone: int) -> None:
    from firefight.app.maps.shapes import shape_of

    layout = call.fight.map.layout
    _change(call, reveals, shape_of(layout.features[zone]), "{}", layout.names[zone])


@FORMS("reveal DOOR", "Show the players a secret door")
def reveal_door(call: GameCall, door: int) -> None:
    terrain, feature = call.fight.map, call.fight.map.layout.features[door]
    was_secret, before = not terrain.is_known_door(feature), terrain.explored
    terrain.states[feature.slot].found = True
    terrain.restamp()
    if terrain.fog:
        from firefight.app.maps.exploring import learn_of

        learn_of(terrain, feature)
    if not (was_secret or (feature.secret and terrain.explored != before)):
        call.refuse("{} is no secret.", terrain.layout.names[door])
    call.table.line("A secret door is found.")


def _change(call: GameCall, reveals: bool, ground: object, what: str, *values: object) -> None:
    from firefight.app.maps.exploring import cover, reveal

    if not call.fight.map.fog:
        call.refuse("The fog is off, so the players see the whole map. Try: fog on")
    (reveal if reveals else cover)(call.fight.map, ground)
    told = (
        f"The GM reveals {what}." if reveals else f"The GM covers {what}, but for what the party can see now."
    )
    call.table.whisper(told, *values)
