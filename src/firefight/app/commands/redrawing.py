"""Putting a changed drawing on a fight's map, with all that follows from it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from firefight.app.commands.fog import forget_the_map
from firefight.app.games import GameCall
from firefight.core.errors import BadInput
from firefight.core.limits import FARTHEST_METRES, MOST_SEGMENTS
from firefight.core.names import squeeze
from firefight.core.space import has_room, spot_of
from firefight.core.space.editing import scaled, spot_with_room, tidy
from firefight.core.space.layouts import Placing, draw, placings, segment_count
from firefight.core.terrain import NOTHING, Feature, FeatureState, Kind, Picture, Spot
from firefight.core.triggers.preparing import missing_features, prepare, rename_features

DOORS_AND_ZONES = (Kind.DOOR, Kind.ZONE)


def resize(call: GameCall, picture: Picture) -> None:
    """To this size. Everyone and everything keeps its place on the picture."""
    factor = picture.width / call.fight.map.layout.picture.width
    things = [thing for who in call.fight.combatants for thing in (who, *call.game.spots_of(who))]
    things += call.fight.mission.tasks
    things += [one for event in call.fight.mission.events for one in event.instructions]
    spots = [tidy(thing.x * factor, thing.y * factor) for thing in things]
    _check_reach(spots)
    for thing, spot in zip(things, spots, strict=True):
        thing.x, thing.y = spot.x, spot.y
    for who in call.fight.combatants:
        who.last_x, who.last_y = spot_of(tidy(who.last_x * factor, who.last_y * factor))
    for ruling in call.fight.map.rulings:
        ruling.at = tidy(ruling.at.x * factor, ruling.at.y * factor)
    _draw(call, scaled(placings(call.fight.map), factor), picture)
    forget_the_map(call.fight)


def replace_map(
    call: GameCall, placed: list[Placing], picture: Picture | None, files: Mapping[str, bytes]
) -> None:
    """Walls bring the fog, as in an encounter. Only the GM's word lifts it."""
    with making_room(call):
        _draw(call, placed, picture, files)
    forget_the_map(call.fight)
    call.fight.map.rulings = []
    if not call.fight.map.fog and any(feature.kind != Kind.ZONE for feature, _ in placed):
        call.fight.map.fog = True
        call.table.whisper("The fog is on.")


def _check_reach(spots: Iterable[Spot]) -> None:
    if any(max(abs(spot.x), abs(spot.y)) > FARTHEST_METRES for spot in spots):
        raise BadInput(f"A map reaches at most {FARTHEST_METRES:,} metres from 0,0.")


def add(call: GameCall, feature: Feature, state: FeatureState | None = None) -> None:
    _check_name(call, feature, NOTHING)
    with making_room(call):
        _draw(
            call,
            [*placings(call.fight.map), (feature, state or FeatureState())],
            call.fight.map.layout.picture,
        )
        call.table.whisper("The GM draws {}.", call.fight.map.layout.names[-1])


def change(call: GameCall, number: int, feature: Feature) -> None:
    _check_name(call, feature, number)
    placed = placings(call.fight.map)
    placed[number] = feature, placed[number][1]
    with making_room(call):
        _draw(call, placed, call.fight.map.layout.picture, same_numbers=True)


def _check_name(call: GameCall, feature: Feature, number: int) -> None:
    """Events and goals go by the names of doors and zones."""
    features = call.fight.map.layout.features
    if not feature.name or feature.kind not in DOORS_AND_ZONES:
        return
    if number != NOTHING and squeeze(features[number].name) == squeeze(feature.name):
        return
    if any(one.kind in DOORS_AND_ZONES and squeeze(one.name) == squeeze(feature.name) for one in features):
        call.refuse("Another door or zone is called {}. Choose another name.", feature.name)


def redraw(call: GameCall, placed: list[Placing]) -> None:
    with making_room(call):
        _draw(call, placed, call.fight.map.layout.picture)


def _draw(
    call: GameCall,
    placed: list[Placing],
    picture: Picture | None,
    files: Mapping[str, bytes] = {},
    same_numbers: bool = False,
) -> None:
    if segment_count(feature for feature, _ in placed) > MOST_SEGMENTS:
        raise BadInput(f"A map has at most {MOST_SEGMENTS:,} segments of wall.")
    _check_reach(spot for one, _ in placed for spot in (*one.points, Spot(x=one.radius, y=0.0)))
    missing = missing_features(call.fight)
    draw(call.fight.map, placed, picture, files)
    if same_numbers:
        rename_features(call.fight)
    prepare(call.fight)
    for name in sorted(missing_features(call.fight) - missing):
        call.table.whisper(
            "The mission needs {}, which is no longer on the map. Draw another of that name, or undo.", name
        )
    for who in call.fight.combatants:
        who.searched = 0  # the lookouts are new


@contextmanager
def making_room(call: GameCall) -> Iterator[None]:
    """Whoever a change leaves standing in a wall steps to one side of it."""
    fight = call.fight
    clear_before = [who for who in call.everyone() if has_room(fight, who, spot_of(who))]
    yield
    for who in clear_before:
        if (spot := spot_with_room(fight, who, who)) != spot_of(who):
            call.game.place(fight, who, *spot)
            call.table.whisper("{} steps aside, to {},{}.", who, *spot)
