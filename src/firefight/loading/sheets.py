"""The sheets that every game has. Each game's extend these."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from pydantic import PrivateAttr

from firefight.core.character_forms import Asked
from firefight.core.errors import BadInput
from firefight.core.gear import split_count
from firefight.core.limits import MOST_COMBATANTS, MOST_CREDITS
from firefight.core.state import Tactic
from firefight.loading import field_help
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.default_positions import USUAL_DISTANCE
from firefight.loading.field_types import (
    Flag,
    Listed,
    Metres,
    Name,
    Note,
    Percentage,
    PlacedName,
    Places,
    Table,
    Unread,
    choice,
    whole,
)
from firefight.loading.nodes import Fields, Node, Text, from_plain
from firefight.loading.spelling import spelling
from firefight.loading.triggers.ability_sheets import Abilities


class WeaponSheet(NamedSheet):
    described = field_help.WEAPON

    # A weapon that the catalogue does not know must give one of these.
    defined_by: ClassVar[tuple[str, ...]] = ("damage",)

    abilities: Abilities = []


class GearSheet(Sheet):
    described = field_help.GEAR
    synonyms = {"quantity": "count", "qty": "count"}

    name: Name = ""
    count: Annotated[int, whole(1)] = 1

    @classmethod
    def as_fields(cls, node: Node) -> Fields:
        """`3 Glow rods` is short for `{name: Glow rods, count: 3}`."""
        if isinstance(node, Text):
            count, name = split_count(node.text)
            node = from_plain({"name": name, "count": count}, node.place)
        if isinstance(node, Fields) and not node.text("name"):
            raise BadInput("A piece of gear needs a `name`.")
        return super().as_fields(node)


Gear = Listed[GearSheet]


class SideSheet(Sheet):
    described = field_help.SIDE
    synonyms = {"tactics": "tactic"}

    tactic: Annotated[Tactic, choice({tactic.name.lower(): tactic for tactic in Tactic})] = Tactic.SENSIBLE
    morale: Percentage = 0
    post: Flag = True


class CombatantSheet(SideSheet, NamedSheet):
    described = field_help.COMBATANT
    synonyms = {
        "team": "side",
        "faction": "side",
        "number": "count",
        "quantity": "count",
        "qty": "count",
        "pc": "player",
        "position": "at",
        "weapon": "weapons",
        "skill": "skills",
        "equipment": "gear",
        "condition": "conditions",
        "ability": "abilities",
    }

    skill_names: ClassVar[Sequence[str]] = ()  # a roster may give each of these a column

    side: Name = ""
    count: Annotated[int, whole(1, MOST_COMBATANTS)] = 1
    player: Flag = False
    hidden: Flag = False
    flying: Flag = False
    alias: Name = ""
    at: Annotated[Places, Asked(label="At x, y")] = ()
    abilities: Abilities = []
    conditions: Listed[PlacedName] = []
    arrives: Annotated[Name, Asked(choices_from="arrivals")] = ""  # a round, or an event
    file: Annotated[Note, Asked(label="Character file")] = ""
    portrait: Note = ""  # a file's name, until the reader puts the picture's digest in its place
    weapons: Sequence[WeaponSheet] = ()  # each game narrows this to `Listed[ItsWeaponSheet]`
    credits: Annotated[int, whole(0, MOST_CREDITS)] = 0
    gear: Gear = []

    _added_after: int | None = PrivateAttr(default=None)

    @property
    def added_after(self) -> int | None:
        """For one that an event adds: the last number that its namesakes have, or 0."""
        return self._added_after

    def as_added_after(self, number: int) -> Self:
        sheet = self.changed()
        sheet._added_after = number
        return sheet

    @classmethod
    def is_skill(cls, text: str) -> bool:
        return spelling(text) in map(spelling, cls.skill_names)

    @classmethod
    def offer(cls, text: str) -> str:
        return (
            f"It is a skill, so write `skills: {{{text}: RANK}}`."
            if cls.is_skill(text)
            else super().offer(text)
        )

    @property
    def stands_in_line(self) -> bool:
        """Whether it needs a place of its own when the sides line up."""
        return True


class EncounterSheet(Sheet):
    described = field_help.ENCOUNTER
    synonyms = {"rules": "rulings", "house rules": "rulings", "rosters": "roster", "note": "notes"}

    system: Name = ""
    title: Name = ""
    notes: Note = ""
    distance: Annotated[Metres, Asked(label="Metres apart")] = USUAL_DISTANCE
    sides: Annotated[Table[SideSheet], Asked(label="Orders for a side", choices_from="sides")] = {}
    rulings: Unread = None
    content: Unread = None
    map: Unread = None
    tasks: Unread = None
    goals: Unread = None
    events: Unread = None
    surprised: Unread = None
    ambush: Unread = None
    roster: Unread = None
    combatants: Unread = None
