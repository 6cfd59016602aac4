"""The kinds of value that a sheet's fields hold, each read as people type it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ValidationError, ValidationInfo, WrapValidator
from pydantic_core import CoreSchema, PydanticOmit, core_schema

from firefight.core.errors import BadInput
from firefight.core.limits import FARTHEST_METRES, LARGEST_NUMBER, LONGEST_NOTE, MOST_ITEMS
from firefight.core.names import listed, printable, read_name
from firefight.core.quantities import plain_signs, read_flag, read_metres, read_whole
from firefight.core.state import UNLIMITED
from firefight.loading.nodes import Fields, Items, Node, Text, each, is_blank
from firefight.loading.problems import Problems
from firefight.loading.spelling import lookalike, spelling

T = TypeVar("T")

_DECIMAL_COMMA = re.compile(r"([+-]? ?[0-9]+),([0-9]+)( ?[a-zA-Z]*)")
_EXPONENT = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,20})?[eE][+-]?[0-9]{1,2}")
_GROUPED = re.compile(
    r"[+-]?[1-9][0-9]{0,2}(?P<groups>(?P<mark>[,. '])[0-9]{3}((?P=mark)[0-9]{3}){0,3})"
    r"(?P<decimals>[.,][0-9]+)?( ?k?m)?"
)
_NUMBER_TEXT = {"type": "string", "pattern": "[0-9]"}


@dataclass(frozen=True, eq=False)
class Reads:
    """Marks a field's type with the function that reads it, and with the JSON Schema of what that accepts."""

    read: Callable[[Node], object]
    schema: Mapping[str, Any]

    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, _schema: object, _handler: object) -> dict[str, Any]:
        return dict(self.schema)


def text_of(node: Node) -> str:
    if not isinstance(node, Text):
        found = "a list" if isinstance(node, Items) else "fields"
        raise BadInput(f"This should be one value, not {found}. If it is text, put quotes around it.")
    return node.text.strip()


def parts_of(node: Node, separators: str = ",;\n") -> tuple[Node, ...]:
    """The items of a list, which may be written on one line, or as `none`."""
    if not isinstance(node, Text):
        return not_too_many(each(node))
    if spelling(node.text) == "none":
        return ()
    parts = re.split(f"[{separators}]", node.text.strip().removeprefix("[").removesuffix("]"))
    return not_too_many([Text(part.strip(), node.place) for part in parts if part.strip()])


def not_too_many(items: Sequence[T]) -> tuple[T, ...]:
    if len(items) > MOST_ITEMS:
        raise BadInput(f"A list has at most {MOST_ITEMS} items.")
    return tuple(items)


def number_text(node: Node) -> str:
    """The text of a number, without grouping or an exponent, and with a decimal comma as a point."""
    text = plain_signs(text_of(node))
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')):f}"
    if grouped := _GROUPED.fullmatch(text):
        mark, groups, decimals = grouped["mark"], grouped["groups"], grouped["decimals"] or ""
        # One comma or point before three digits could as well be the decimal mark.
        if mark not in decimals and (mark in " '" or decimals or groups.count(mark) > 1):
            return text.replace(mark, "").replace(",", ".")
    if not (match := _DECIMAL_COMMA.fullmatch(text)):
        return text
    units, decimals, unit = match.groups()
    if len(decimals) == 3 and units.strip("+- 0"):
        raise BadInput(
            f"'{text}' could be {units}{decimals} or {units}.{decimals}. Write it without a comma."
        )
    return f"{units}.{decimals}{unit}"


def metres_of(node: Node, least: float = 0) -> float:
    return read_metres(number_text(node), least)


def numbers_of(node: Node) -> tuple[Node, ...]:
    """The items of a list of numbers. A comma is a decimal mark when anything else separates them."""
    if not isinstance(node, Text):
        return each(node)
    text = plain_signs(node.text).strip("()")
    separators = ";/" if re.search("[;/]", text) else "," if "," in text else " "
    if separators == "," and ", " in text and re.search(r",[0-9]{3}\b", text):
        raise BadInput(f"The commas in '{text}' mean two things. Use them only between the numbers.")
    return parts_of(Text(re.sub(r"(?<=[0-9]) (?=[a-zA-Z])", "", text), node.place), separators)


def whole_of(node: Node, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
    return read_whole(number_text(node), least, most)


def supply_of(node: Node) -> int:
    return UNLIMITED if spelling(text_of(node)) == "unlimited" else whole_of(node, 0)


def _percentage(node: Node) -> int:
    return whole_of(Text(text_of(node).removesuffix("%")), 0, 100)


def whole(least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> Reads:
    schema = {"anyOf": [{"type": "integer", "minimum": least, "maximum": most}, _NUMBER_TEXT]}
    return Reads(lambda node: whole_of(node, least, most), schema)


def choice(options: Mapping[str, object]) -> Reads:
    """One of some words. Several may stand for the same value, and the first of those is the one offered."""
    by_spelling = {spelling(word): value for word, value in options.items()}
    offered = {value: word for word, value in reversed(list(options.items()))}

    def read(node: Node) -> object:
        text = text_of(node)
        word = spelling(re.sub(r"^\+?([0-9]+)(\.0+)?$", r"\1", text))
        if word not in by_spelling or plain_signs(text).startswith("-"):
            usual = [word for word, value in options.items() if offered[value] == word]
            meant = [near.name] if (near := lookalike(text, options)) else []
            meant = meant or [full for full in usual if word and spelling(full).startswith(word)]
            fix = f"Did you mean {listed(meant)}?" if meant else f"Choose from {listed(usual)}."
            raise BadInput(f"'{text}' is not one of the choices. {fix}")
        return by_spelling[word]

    forms = [form for word in options for form in (word, word.lower(), word.title(), word.replace(" ", "_"))]
    numbers = [int(word) for word in options if word.isdigit()]
    return Reads(read, {"enum": [*dict.fromkeys(forms), *numbers]})


def or_a_name(words: Reads) -> Reads:
    """Any other name is left as it was written, to be looked up in the catalogue."""

    def read(node: Node) -> object:
        try:
            return words.read(node)
        except BadInput:
            return Text(read_name(text_of(node)), node.place)

    return Reads(read, {"anyOf": [words.schema, _ANY_TEXT]})


def point_of(node: Node) -> tuple[float, float]:
    parts: tuple[Node | None, ...] = numbers_of(node)
    if isinstance(node, Fields) and len(node.pairs) == 2:
        parts = node.get("x"), node.get("y")
    if len(parts) != 2 or parts[0] is None or parts[1] is None:
        raise BadInput("A position is two distances in metres, like [10, 4].")
    return metres_of(parts[0], -FARTHEST_METRES), metres_of(parts[1], -FARTHEST_METRES)


def _places(node: Node) -> tuple[tuple[float, float], ...]:
    """One position, or one for each copy."""
    parts = each(node)
    if isinstance(node, Text):
        parts = tuple(Text(text, node.place) for text in re.findall(r"\[([^][]*)]", node.text))
    elif any(isinstance(part, Text) for part in parts):
        parts = ()
    return tuple(map(point_of, parts or (node,)))


def _note(node: Node) -> str:
    text = printable(text_of(node).replace("\t", " "))
    if len(text) > LONGEST_NOTE:
        raise BadInput(f"This is too long. A note has at most {LONGEST_NOTE:,} characters.")
    return text


def problems_of(info: ValidationInfo) -> Problems:
    assert isinstance(info.context, Problems), "A sheet is read with Sheet.read."
    return info.context


def attempt(node: Node, read: Callable[[Node], T], info: ValidationInfo, otherwise: type[Exception]) -> T:
    """Reads one value. If it is bad, that is noted, and pydantic is told how to go on without it."""
    with problems_of(info).at(node.place):
        try:
            return read(node)
        except ValidationError as error:
            raise BadInput(" ".join(f"{fault['msg']}." for fault in error.errors())) from None
    raise otherwise


def _item(node: Node, read: Callable[[Node], T], info: ValidationInfo) -> T:
    if is_blank(node):
        raise PydanticOmit
    return attempt(node, read, info, PydanticOmit)


def pairs_of(node: Node) -> Sequence[tuple[Text, Node]]:
    """Names and their values, from fields or from a list such as `Pilot 4, Stealth +2`."""
    pairs: list[tuple[Text, Node]] = []
    for part in parts_of(node):
        if isinstance(part, Fields):
            pairs += part.pairs
            continue
        text = plain_signs(text_of(part))
        match = re.fullmatch(r"(.{0,200}?[^\s:=])(?:\s*[:=]\s*|\s+|(?=\+))([+-]?[0-9][0-9.]* ?m?)", text)
        name, value = match.groups() if match else (text, "")
        pairs.append((Text(name, part.place), Text(value, part.place)))
    return not_too_many(pairs)


def _table(node: Node, info: ValidationInfo) -> dict[str, Node]:
    table: dict[str, tuple[str, Node]] = {}
    for key, value in pairs_of(node):
        with problems_of(info).at(key.place):
            name = read_name(key.text)
            if spelling(name) in table:
                raise BadInput(f"'{name}' is given twice. Keep one.")
            if is_blank(value):
                raise BadInput(f"'{name}' has no value. Give it one after a colon and a space.")
            table[spelling(name)] = name, value
    return dict(table.values())


_ANY_TEXT = {"type": ["string", "number"]}
DISTANCE_SCHEMA = {"anyOf": [{"type": "number"}, _NUMBER_TEXT]}
_POINT_SCHEMA = {"type": ["array", "string"], "items": DISTANCE_SCHEMA, "minItems": 2, "maxItems": 2}

Whole = Annotated[int, whole()]
Count = Annotated[int, whole(0)]
Percentage = Annotated[int, Reads(_percentage, whole(0, 100).schema)]
Supply = Annotated[int, Reads(supply_of, {"anyOf": [whole(0).schema, {"const": "unlimited"}]})]
Metres = Annotated[float, Reads(metres_of, DISTANCE_SCHEMA)]
Point = Annotated[tuple[float, float], Reads(point_of, _POINT_SCHEMA)]
Places = Annotated[
    tuple[tuple[float, float], ...],
    Reads(_places, {"anyOf": [_POINT_SCHEMA, {"type": "array", "items": _POINT_SCHEMA, "minItems": 1}]}),
]
Flag = Annotated[bool, Reads(lambda node: read_flag(text_of(node)), {"enum": [True, False, "yes", "no"]})]
Name = Annotated[str, Reads(lambda node: read_name(text_of(node)), _ANY_TEXT)]
PlacedName = Annotated[object, Reads(lambda node: Text(read_name(text_of(node)), node.place), _ANY_TEXT)]
Note = Annotated[str, Reads(_note, _ANY_TEXT)]
Unread = Annotated[Node | None, Reads(lambda node: node, {})]  # left for later, with its places

Item = Annotated[T, WrapValidator(_item)]  # a bad one is noted, and left out
Listed = Annotated[list[Item[T]], BeforeValidator(parts_of)]
Table = Annotated[dict[str, Item[T]], BeforeValidator(_table)]
