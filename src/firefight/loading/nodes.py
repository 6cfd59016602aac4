"""A file's contents as text, lists and fields that each know where they were written.

Every value stays text until a sheet says what it should be, which is why `No` and `007` can be names.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from firefight.core.limits import DEEPEST_NESTING, LARGEST_TEXT_FILE, MOST_VALUES
from firefight.loading.problems import NOWHERE, Place, bad_file
from firefight.loading.spelling import spelling

TOO_DEEP = f"This is nested more than {DEEPEST_NESTING} levels deep. Flatten it."
TOO_MANY_VALUES = f"There are more than {MOST_VALUES:,} values here, counting each use of an alias."


@dataclass(frozen=True, slots=True)
class Text:
    text: str  # empty for a value that was left blank
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Items:
    items: tuple["Node", ...]
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Fields:
    pairs: tuple[tuple[Text, "Node"], ...]  # a repeated key is kept, for the sheet to report
    place: Place = NOWHERE

    def get(self, key: str) -> "Node | None":
        return next((node for name, node in self.pairs if spelling(name.text) == spelling(key)), None)

    def text(self, key: str) -> str:
        node = self.get(key)
        return node.text.strip() if isinstance(node, Text) else ""

    def without(self, *keys: str) -> "Fields":
        dropped = {spelling(key) for key in keys}
        return Fields(tuple(pair for pair in self.pairs if spelling(pair[0].text) not in dropped), self.place)


Node: TypeAlias = Text | Items | Fields


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and not node.text.strip())


def each(node: Node | None) -> tuple[Node, ...]:
    """The items of a list, where one item may stand for a list of one."""
    if node is None or is_blank(node):
        return ()
    return node.items if isinstance(node, Items) else (node,)


def entries(node: Node | None) -> Iterable[Node]:
    """The entries of a list, which may also be written as a mapping from each name to its fields."""
    if not isinstance(node, Fields) or not all(isinstance(fields, Fields) for _, fields in node.pairs):
        return each(node)
    return [
        placed(Fields(((Text("name", name.place), name), *fields.pairs), name.place), Place(name.place.file))
        for name, fields in node.pairs
        if isinstance(fields, Fields)
    ]


def plain(node: Node) -> Any:
    """The node as JSON data, with every value as the text that was written."""
    if isinstance(node, Text):
        return node.text
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def placed(node: Node, place: Place) -> Node:
    """The node with its lines kept, and with the file, subject and field filled in all the way down."""
    place = place.at(node.place.line)
    if isinstance(node, Text):
        return Text(node.text, place)
    if isinstance(node, Items):
        return Items(tuple(placed(item, place) for item in node.items), place)
    subject = "" if place.subject or node.get("combatants") else node.text("name") or node.text("template")
    if subject:
        place = place.about(subject)
    pairs = []
    for key, value in node.pairs:
        inner = place.inside(key.text).at(key.place.line)
        pairs.append((Text(key.text, inner), placed(value, inner)))
    return Fields(tuple(pairs), place)


def from_plain(data: object, place: Place) -> Node:
    return placed(_from_plain(data, place, 0, iter(range(MOST_VALUES))), place)


def _from_plain(data: object, place: Place, depth: int, allowance: Iterator[int]) -> Node:
    if depth > DEEPEST_NESTING:
        raise bad_file(place, TOO_DEEP)
    if next(allowance, None) is None:
        raise bad_file(place, TOO_MANY_VALUES)
    if isinstance(data, Mapping):
        return Fields(
            tuple(
                (Text(_text(key, place)), _from_plain(value, place, depth + 1, allowance))
                for key, value in data.items()
            )
        )
    if isinstance(data, list | tuple):
        return Items(tuple(_from_plain(item, place, depth + 1, allowance) for item in data))
    return Text(_text(data, place))


def _text(value: object, place: Place) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and value.bit_length() > 128:
        raise bad_file(place, "A number here is far too large.")
    if isinstance(value, float):
        return f"{value:.9f}".rstrip("0").rstrip(".")
    if len(text := str(value)) > LARGEST_TEXT_FILE:
        raise bad_file(place, f"A value here is longer than {LARGEST_TEXT_FILE:,} characters.")
    return text
