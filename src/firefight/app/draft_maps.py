"""The map of an encounter that is still being built.

An edit is a table command, as it is in a fight. It is run on a stand-in, which has only the map and where
everyone stands, so that the map can be drawn before the rest is fit to play. The outcome is written back.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from firefight.app.commands import dispatch
from firefight.app.commands.dry_run import call_on
from firefight.app.maps.view import ShownMap, map_view
from firefight.app.snapshots import Snapshot, game_of, snapshot_from
from firefight.core.errors import BadInput
from firefight.core.space import Point, spot_of
from firefight.core.space.editing import scaled
from firefight.core.space.layouts import placings
from firefight.core.terrain import Map
from firefight.core.viewer import Viewer
from firefight.loading.default_positions import next_to
from firefight.loading.documents import Document, document_from
from firefight.loading.encounters import Member, fitted, read_encounter
from firefight.loading.map_writing import Written, written_features, written_number, written_point
from firefight.loading.maps import MapSheet, build_map
from firefight.loading.missions import TaskSheet
from firefight.loading.nodes import Fields, entries
from firefight.loading.problems import Problems
from firefight.loading.triggers.commands import NOTES, commands_in

_POSITION = re.compile(r"(?<= at )[(\[]? ?([-+]?\d*\.?\d+) ?[,;/] ?([-+]?\d*\.?\d+)(?: ?[)\]])?")


class Token(TypedDict):
    id: str  # what `place` takes
    name: str
    side: str
    player: bool
    at: Point
    half_width: float
    hidden: bool
    portrait: str  # a digest
    entry: int | None  # its place in `combatants`; None for one from a roster


class TaskMark(TypedDict):
    name: str
    at: Point
    secret: bool
    entry: int  # its place in `tasks`


@dataclass(frozen=True)
class Edit:
    """What a command changes in the encounter. A field of the map that is None is to be left out."""

    map: Written
    places: dict[int, Any]  # `at`, for entries of `combatants`
    tasks: dict[int, Any]  # `at`, for entries of `tasks`
    events: dict[int, list[str]]  # `do`, for entries of `events`


class DraftMap:
    def __init__(self, document: Document) -> None:
        """Raises `BadFile` if the map itself is at fault."""
        problems, self._node = Problems(), document.root.get("map")
        self._sheet = MapSheet.read(self._node, problems)
        terrain = build_map(self._sheet, document, problems)
        problems.check()
        self._root = document.root
        self._portraits: dict[str, bytes] = {}
        self._half_widths: dict[int, float] = {}
        self._members = list(self._standing(document))
        self._stand_in = _stand_in(document, fitted([member for member, _ in self._members], terrain))
        self._stand_in.fight.map = terrain

    @property
    def shown(self) -> ShownMap:
        return map_view(Viewer(self._stand_in.fight))

    @property
    def pictures(self) -> dict[str, bytes]:
        """By digest: the map's, and the portraits."""
        layout = self._terrain.layout
        picture = {layout.picture.digest: layout.files[layout.picture.digest]} if layout.picture else {}
        return picture | self._portraits

    @property
    def picture(self) -> str:
        return self._terrain.layout.picture.digest if self._terrain.layout.picture else ""

    @property
    def tokens(self) -> list[Token]:
        return [
            Token(
                id=who.name,
                name=member.name,
                side=member.sheet.side,
                player=member.sheet.player,
                at=spot_of(who),
                half_width=self._half_widths.get(member.index, who.half_width),
                hidden=member.sheet.hidden,
                portrait=member.sheet.portrait if member.sheet.portrait in self._portraits else "",
                entry=entry,
            )
            for who, (member, entry) in zip(self._stand_in.fight.combatants, self._members, strict=True)
        ]

    @property
    def tasks(self) -> list[TaskMark]:
        """Those that have a place so far."""
        sheets = (TaskSheet.read(node, Problems()) for node in entries(self._root.get("tasks")))
        return [
            TaskMark(name=task.name, at=Point(*task.at), secret=task.secret, entry=entry)
            for entry, task in enumerate(sheets)
            if task.given("at")
        ]

    def edit(self, command: dispatch.Command) -> Edit:
        """Once only. To see the outcome, read the encounter again with the edit made."""
        sheet, terrain, before = self._sheet, self._terrain, self.tokens
        picture, fog = terrain.layout.picture, terrain.fog
        from_file = placings(terrain)[len(sheet.walls) + len(sheet.doors) + len(sheet.zones) :]
        dispatch.run(call_on(self._stand_in), command)
        fields: Written = {} if terrain.fog == fog else {"fog": terrain.fog}
        factor = 1.0
        if picture and not terrain.layout.picture:
            fields, from_file, factor = dict.fromkeys(MapSheet.model_fields), [], 0.0
        elif picture and terrain.layout.picture and terrain.layout.picture != picture:
            fields |= {"width": written_number(terrain.layout.picture.width), "square": None, "grid": None}
            factor = terrain.layout.picture.width / picture.width
            from_file = scaled(from_file, factor)
        erased = [Point(round(x * factor, 3), round(y * factor, 3)) for x, y in sheet.erased if factor]
        fields |= written_features(placings(terrain), from_file, erased)
        places = {} if self.tokens == before else _places(self.tokens, terrain)
        if factor in (0, 1):
            return Edit(self._rewritten(fields), places, {}, {})
        tasks = {task["entry"]: _scaled_point(task["at"], factor) for task in self.tasks}
        return Edit(self._rewritten(fields), places, tasks, dict(self._scaled_events(factor)))

    def _scaled_events(self, factor: float) -> Iterator[tuple[int, list[str]]]:
        for entry, event in enumerate(entries(self._root.get("events"))):
            written = commands_in(event.get("do") if isinstance(event, Fields) else None, Problems())
            commands = [command.text for command in written]
            if (moved := [_scaled_command(command, factor) for command in commands]) != commands:
                yield entry, moved

    @property
    def _terrain(self) -> Map:
        terrain: Map = self._stand_in.fight.map
        return terrain

    def _rewritten(self, fields: Written) -> Written:
        """Under the spellings that the encounter has for them."""
        keys = [key.text for key, _ in self._node.pairs] if isinstance(self._node, Fields) else []
        spellings = {MapSheet.field_called(key): key for key in keys}
        return {spellings.get(name, name): None if value == [] else value for name, value in fields.items()}

    def _standing(self, document: Document) -> Iterator[tuple[Member[Any], int | None]]:
        """Those who have a place of their own, as far as they can be read."""
        written = entries(document.root.get("combatants"))
        listed = iter([place for place, node in enumerate(written) if isinstance(node, Fields)])
        with suppress(BadInput):  # the builder's check will say what is wrong
            without_map = replace(document, root=document.root.without("map"))
            encounter = read_encounter(without_map, game_of(document).sheets.FORMAT, {})
            self._portraits, entry = encounter.reader.portraits, None
            for member in (one for one in encounter.members if one.sheet.added_after is None):
                entry = entry if member.number > 1 else next(listed, None)
                yield from [(member, entry)] if member.sheet.stands_in_line else []
            self._half_widths = {
                who.index: who.half_width for who in snapshot_from(without_map).fight.combatants
            }


def _stand_in(document: Document, members: list[Member[Any]]) -> Snapshot:
    game = game_of(document)
    people = [
        {"name": f"Token {one.index + 1}", "side": "all", "at": [one.x, one.y], "flying": one.sheet.flying}
        for one in members
    ]
    if not people:
        return Snapshot(game, game.fight_type())
    return snapshot_from(document_from({"system": game.key, "combatants": people}))


def _scaled_point(point: Point, factor: float) -> list[float]:
    return written_point(Point(point.x * factor, point.y * factor))


def _scaled_command(command: str, factor: float) -> str:
    def moved(found: re.Match[str]) -> str:
        return "{:.10g},{:.10g}".format(*_scaled_point(Point(float(found[1]), float(found[2])), factor))

    return command if command.partition(" ")[0].lower() in NOTES else _POSITION.sub(moved, command)


def _places(tokens: list[Token], terrain: Map) -> dict[int, Any]:
    """For everyone, since those with no `at` would close ranks when one of them was given it."""
    spots: dict[int, list[Point]] = {}
    for token in tokens:
        if token["entry"] is not None:
            spots.setdefault(token["entry"], []).append(token["at"])
    return {entry: _at(copies, terrain) for entry, copies in spots.items()}


def _at(copies: list[Point], terrain: Map) -> Any:
    points = list(map(written_point, copies))
    while len(points) > 1 and points[-1] == written_point(
        next_to(terrain, [Point(*one) for one in points[:-1]])
    ):
        points.pop()  # it would stand there anyway
    return points if len(points) > 1 else points[0]
