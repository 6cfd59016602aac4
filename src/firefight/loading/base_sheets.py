"""A sheet is a set of fields as a user wrote them.

Reading a sheet never stops at a fault. The fault is noted, the field keeps its default, and the reading
goes on, so that one pass finds everything that is wrong.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.loading import field_help
from firefight.loading.field_types import (
    Name,
    Note,
    attempt,
    problems_of,
)
from firefight.loading.nodes import Fields, Node, Text, is_blank
from firefight.loading.problems import Place, Problems
from firefight.loading.spelling import spelling

BUILT_IN = "the catalogue"


class Sheet(BaseModel):
    """Every field needs a default, and a type from `field_types` or `traits`, or another sheet."""

    model_config = ConfigDict(defer_build=True)

    described: ClassVar[Mapping[str, str]] = {}  # from a `field_help`; a subclass's add to its parent's
    synonyms: ClassVar[Mapping[str, str]] = {}  # other names for fields; a subclass's add to its parent's
    adding: ClassVar[tuple[str, ...]] = ("traits", "abilities")  # these add to a template's, not replace them
    unoffered: ClassVar[tuple[str, ...]] = ()  # inherited fields that no form, schema or hint should offer
    with_a_plus: ClassVar[Mapping[str, str]] = {}  # the field that is meant instead by a value such as +3

    _place: Place = PrivateAttr(default=Place())
    _written: dict[str, Node] = PrivateAttr(default={})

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
    def offered_names(cls) -> dict[str, str]:
        return {name: field for name, field in cls.field_names().items() if field not in cls.unoffered}

    @classmethod
    def descriptions(cls) -> dict[str, str]:
        """What each field means."""
        found = {}
        for parent in reversed(cls.__mro__):
            for word, text in field_help.by_word(vars(parent).get("described", {})).items():
                if field := cls.field_called(word):
                    found[field] = text
        return found

    @classmethod
    def offer(cls, text: str) -> str:
        return suggestion(text, cls.offered_names())

    def given(self, field: str) -> bool:
        """Whether it was written, here or in a template."""
        return field in self.model_fields_set

    def by_user(self, field: str) -> bool:
        return self.given(field) and self.place(field).file != BUILT_IN

    def place(self, field: str = "") -> Place:
        return self._written[field].place if field in self._written else self._place

    def written(self, field: str) -> Node | None:
        return self._written.get(field)

    def over(self, base: "Sheet") -> Self:
        """This sheet, with whatever it leaves out taken from the base."""
        update = {}
        for field in base.model_fields_set & type(self).model_fields.keys():
            if not self.given(field):
                update[field] = getattr(base, field)
            elif field in self.adding:
                below, own = getattr(base, field), getattr(self, field)
                update[field] = [*below, *own] if isinstance(own, list) else below | own
        merged = self.model_copy(update=update)
        merged._written = base._written | self._written
        return merged

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    @model_validator(mode="wrap")
    @classmethod
    def _read_fields(cls, node: Any, read: Callable[[Any], Self], info: ValidationInfo) -> Self:
        # For a sheet that holds itself, pydantic may call this again on the fields that it gave to `read`.
        if info.context is None or isinstance(node, dict):
            return read(node)
        by_field = cls._by_field(cls.as_fields(node), problems_of(info))
        written = {field: value for field, value in by_field.items() if not is_blank(value)}
        sheet = read(written)
        sheet._place, sheet._written = node.place, written
        return sheet

    @classmethod
    def as_fields(cls, node: Node) -> Fields:
        """A name alone is short for a sheet with just that name."""
        if isinstance(node, Text) and "name" in cls.model_fields:
            return Fields(((Text("name", node.place), node),), node.place)
        if not isinstance(node, Fields):
            raise BadInput("This should be fields, each written as `field: value`.")
        return node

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

    described = field_help.NAMED
    synonyms = {"note": "notes", "based on": "template"}

    name: Name = ""
    template: Name = ""
    notes: Note = ""

    @property
    def is_complete(self) -> bool:
        """Whether its own lines say enough for it to do without a catalogue entry."""
        return False
