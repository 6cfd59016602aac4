"""A sheet is a set of fields as a user wrote them. Each game's sheets extend the ones here.

Reading a sheet never stops at a fault. The fault is noted, the field keeps its default, and the reading
goes on, so that one pass finds everything that is wrong.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from firefight.core.errors import BadInput
from firefight.core.gear import split_count
from firefight.core.limits import MOST_COMBATANTS, MOST_CREDITS
from firefight.core.names import suggestion
from firefight.core.state import Tactic
from firefight.loading.default_positions import USUAL_DISTANCE
from firefight.loading.field_types import (
    Flag,
    Listed,
    Metres,
    Name,
    Note,
    Percentage,
    Places,
    Table,
    Unread,
    attempt,
    choice,
    problems_of,
    whole,
)
from firefight.loading.nodes import Fields, Node, Text, from_plain, is_blank
from firefight.loading.problems import Place, Problems
from firefight.loading.spelling import spelling

BUILT_IN = "the catalogue"


class Sheet(BaseModel):
    """Every field needs a default, and a type from `field_types` or `traits`, or another sheet."""

    model_config = ConfigDict(defer_build=True)

    synonyms: ClassVar[Mapping[str, str]] = {}  # other names for fields; a subclass's add to its parent's
    adding: ClassVar[tuple[str, ...]] = ("traits",)  # dicts that add to a template's, not replace them
    with_a_plus: ClassVar[Mapping[str, str]] = {}  # the field that is meant instead by a value such as +3

    _place: Place = PrivateAttr(default=Place())
    _places: dict[str, Place] = PrivateAttr(default={})

    @classmethod
    def read(cls, node: Node | None, problems: Problems) -> Self:
        if node is not None and not is_blank(node):
            with problems.at(node.place):
                return cls.model_validate(node, context=problems)
        return cls()

    @classmethod
    def field_called(cls, text: str) -> str | None:
        return _spellings(cls).get(spelling(text))

    @classmethod
    def field_for(cls, key: Text, value: Node) -> str | None:
        field = cls.field_called(key.text)
        has_plus = isinstance(value, Text) and value.text.lstrip().startswith("+")
        return cls.with_a_plus.get(field, field) if field and has_plus else field

    @classmethod
    def field_names(cls) -> dict[str, str]:
        """The field for each name that a user may write."""
        names = {name: name for name in cls.model_fields}
        for parent in reversed(cls.__mro__):
            names |= {word: name for word, name in vars(parent).get("synonyms", {}).items() if name in names}
        return names

    @classmethod
    def offer(cls, text: str) -> str:
        return suggestion(text, cls.field_names())

    def given(self, field: str) -> bool:
        """Whether it was written, here or in a template."""
        return field in self.model_fields_set

    def by_user(self, field: str) -> bool:
        return self.given(field) and self.place(field).file != BUILT_IN

    def place(self, field: str = "") -> Place:
        return self._places.get(field, self._place)

    def over(self, base: "Sheet") -> Self:
        """This sheet, with whatever it leaves out taken from the base."""
        update = {}
        for field in base.model_fields_set & type(self).model_fields.keys():
            if not self.given(field):
                update[field] = getattr(base, field)
            elif field in self.adding:
                update[field] = getattr(base, field) | getattr(self, field)
        merged = self.model_copy(update=update)
        merged._places = base._places | self._places
        return merged

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    @model_validator(mode="wrap")
    @classmethod
    def _read_fields(cls, node: Any, read: Callable[[Any], Self], info: ValidationInfo) -> Self:
        if info.context is None:
            return read(node)
        if isinstance(node, Text) and "name" in cls.model_fields:
            node = Fields(((Text("name", node.place), node),), node.place)
        if not isinstance(node, Fields):
            raise BadInput("This should be fields, each written as `field: value`.")
        written = cls._by_field(node, problems_of(info))
        sheet = read({field: value for field, value in written.items() if not is_blank(value)})
        sheet._place = node.place
        sheet._places = {field: value.place for field, value in written.items() if not is_blank(value)}
        return sheet

    @classmethod
    def _by_field(cls, node: Fields, problems: Problems) -> dict[str, Node]:
        written: dict[str, Node] = {}
        for key, value in node.pairs:
            field = cls.field_for(key, value)
            if field is None:
                problems.add(key.place, f"There is no field '{key.text}' here. {cls.offer(key.text)}")
            elif field in written:
                first = f", first on line {line}" if (line := written[field].place.line) else ""
                problems.add(key.place, f"'{key.text}' is given twice{first}. Keep one.")
            else:
                written[field] = value
                if is_blank(value) and key.place.line:  # a form's empty boxes have no lines, and are meant
                    problems.warn(key.place, "This has no value, so it counts as left out.")
        return written

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_value(cls, node: Node, read: Callable[[Node], Any], info: ValidationInfo) -> Any:
        return attempt(node, read, info, PydanticUseDefault)


@cache
def _spellings(sheet: type[Sheet]) -> dict[str, str]:
    return {spelling(word): field for word, field in sheet.field_names().items()}


class NamedSheet(Sheet):
    """Anything that a catalogue can hold."""

    synonyms = {"note": "notes", "based on": "template"}

    name: Name = ""
    template: Name = ""
    notes: Note = ""

    @property
    def is_complete(self) -> bool:
        """Whether its own lines say enough for it to do without a catalogue entry."""
        return False


class WeaponSheet(NamedSheet):
    # A weapon that the catalogue does not know must give one of these.
    defined_by: ClassVar[tuple[str, ...]] = ("damage",)


class GearSheet(Sheet):
    synonyms = {"quantity": "count", "qty": "count"}

    name: Name = ""
    count: Annotated[int, whole(1)] = 1


def _with_count(node: Node) -> Node:
    """`3 Glow rods` is short for `{name: Glow rods, count: 3}`."""
    if isinstance(node, Text):
        count, name = split_count(node.text)
        return from_plain({"name": name, "count": count}, node.place)
    if isinstance(node, Fields) and not node.text("name"):
        raise BadInput("A piece of gear needs a `name`.")
    return node


Gear = Listed[Annotated[GearSheet, BeforeValidator(_with_count)]]


class SideSheet(Sheet):
    synonyms = {"tactics": "tactic"}

    tactic: Annotated[Tactic, choice({tactic.name.lower(): tactic for tactic in Tactic})] = Tactic.SENSIBLE
    morale: Percentage = 0


class CombatantSheet(SideSheet, NamedSheet):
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
    }

    skill_names: ClassVar[Sequence[str]] = ()  # a roster may give each of these a column

    side: Name = ""
    count: Annotated[int, whole(1, MOST_COMBATANTS)] = 1
    player: Flag = False
    hidden: Flag = False
    flying: Flag = False
    alias: Name = ""
    at: Places = ()
    arrives: Name = ""  # a round, or an event
    file: Note = ""
    portrait: Note = ""  # a file's name, until the reader puts the picture's digest in its place
    weapons: Sequence[WeaponSheet] = ()  # each game narrows this to `Listed[ItsWeaponSheet]`
    credits: Annotated[int, whole(0, MOST_CREDITS)] = 0
    gear: Gear = []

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
    synonyms = {"rules": "rulings", "house rules": "rulings", "rosters": "roster", "note": "notes"}

    system: Name = ""
    title: Name = ""
    notes: Note = ""
    distance: Metres = USUAL_DISTANCE
    sides: Table[SideSheet] = {}
    rulings: Unread = None
    content: Unread = None
    map: Unread = None
    tasks: Unread = None
    goals: Unread = None
    events: Unread = None
    surprised: Unread = None
    roster: Unread = None
    combatants: Unread = None
