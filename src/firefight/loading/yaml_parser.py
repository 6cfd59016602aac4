"""YAML text as a located tree. It is built from the parser's events, so that limits bite before any cost."""

import re
import warnings
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from firefight.core.limits import DEEPEST_NESTING, MOST_COMBATANTS, MOST_ENTRIES, MOST_VALUES
from firefight.loading.nodes import (
    TOO_DEEP,
    TOO_MANY_VALUES,
    Fields,
    Items,
    Node,
    Text,
    each,
    is_blank,
    placed,
)
from firefight.loading.problems import BadFile, Place, bad_file
from firefight.loading.spelling import spelling, without_curly_quotes

_CHARACTERS_A_VALUE = 20
_NULLS = ("~", "null")
_STANDARD_TAGS = "tag:yaml.org,2002:"
_PLAIN_TAGS = {None, "!", *(_STANDARD_TAGS + tag for tag in ("str", "int", "float", "bool", "seq", "map"))}
_QUOTE_IT = "Put quotes around a value that starts with a symbol or holds a colon."
_TOO_LONG = (
    f"This list is too long. A fight has at most {MOST_COMBATANTS} combatants, "
    f"and content at most {MOST_ENTRIES:,} entries of a kind."
)
_NUMBERED = re.compile(r" #[0-9]")  # as in `name: Guard #2`, which YAML would read as Guard
_CUT_SHORT = "The # here starts a comment. Put quotes around the value, or a space after a comment's #."
_UNCLOSED_CURLY = re.compile("[\u201c\u201e\u2018][^\u201c\u201d\u2018\u2019]*")
_ENDS_A_VALUE = re.compile("[,:]| +#")
_STRAIGHTEN = 'Curly quotes do not hold a comma, a colon or a # together. Retype them as plain ones: "...".'
_COMMENTS_AND_QUOTES = re.compile(r'(?m)(?:^| )#.*|"[^"\n]*"')


def parse_yaml(text: str, origin: str) -> Node:
    text = _plain_spaces(text)
    if _rough_count(text) > MOST_VALUES:
        raise bad_file(Place(origin), TOO_MANY_VALUES)
    try:
        with warnings.catch_warnings(action="ignore"):
            root = _Builder(YAML(typ="safe", pure=True).parse(text), text, origin).only_document()
    except MarkedYAMLError as error:
        raise _explained(error, text, origin) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise bad_file(Place(origin, line), "There is a control character here. Retype the line.") from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        # The parser lets Python's own errors out for a bad escape or version directive.
        raise bad_file(Place(origin), f"This is not valid YAML: {error}") from None
    return placed(root, Place(origin))


def _rough_count(text: str) -> int:
    """How many values the punctuation shows. The parser would take seconds to get as far as the limit."""
    bare = _COMMENTS_AND_QUOTES.sub("", text)
    items, pairs = re.findall(r"[,\[]|[-?]\s", bare), re.findall(r":\s", bare)
    return max(len(items), 2 * len(pairs))


def _plain_spaces(text: str) -> str:
    """Turns pasted no-break spaces and tabs into spaces. A tab that indents stays: its width is unknown."""
    text = re.sub("[\u00a0\u202f]", " ", text)
    if text.lstrip().startswith("{"):
        return text.replace("\t", " ")
    return re.sub(r"(?m)^([ \t]*)(.*)$", _without_tabs, text)


def _without_tabs(line: re.Match[str]) -> str:
    indent, rest = line.groups()
    return (indent if rest[:1] not in ("", "#") else indent.replace("\t", " ")) + rest.replace("\t", " ")


def _explained(error: MarkedYAMLError, text: str, origin: str) -> BadFile:
    mark = error.problem_mark or error.context_mark
    line = mark.line + 1 if mark else 0
    written = "".join(text.split("\n")[line - 1 : line])
    if written.lstrip(" ").startswith("\t"):
        return bad_file(Place(origin, line), "This line is indented with a tab. YAML needs spaces.")
    context = str(error.context or "")
    if error.context_mark and re.search("flow|quoted", context):
        advice = f"Check the brackets, commas and quotes from line {error.context_mark.line + 1} on."
    else:
        advice = f"Check the indentation, and that each colon has a space after it. {_QUOTE_IT}"
    return bad_file(Place(origin, line), f"This is not valid YAML: {error.problem}. {advice}")


class _Builder:
    def __init__(self, stream: Iterator[Any], text: str, origin: str) -> None:
        self._stream = stream
        self._text = text
        self._origin = origin
        self._values = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with how many values and levels each holds

    def only_document(self) -> Node:
        root: Node = Text("")
        for event in self._stream:
            if isinstance(event, events.NodeEvent) and not is_blank(node := self._node(event, 0)):
                if not is_blank(root):
                    raise bad_file(node.place, "A second document starts here. Remove the --- above it.")
                root = node
        return root

    def _node(self, event: Any, depth: int) -> Node:
        place = Place(self._origin, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise bad_file(place, f"No anchor above is called '{event.anchor}'. {_QUOTE_IT}")
            node, values, levels = self._anchors[event.anchor]
            self._count(values, depth + levels, place)
            return node
        if event.tag not in _PLAIN_TAGS:
            raise bad_file(place, f"The YAML tag {event.tag} has no meaning here. {_QUOTE_IT}")
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        # Long text weighs more, or aliases of it could cost far more than their count.
        self._count(1 + len(getattr(event, "value", "")) // _CHARACTERS_A_VALUE, depth, place)
        node = self._contents(event, depth, place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST_NESTING:
            raise bad_file(place, TOO_DEEP)
        if self._values > MOST_VALUES:
            raise bad_file(place, TOO_MANY_VALUES)

    def _contents(self, event: Any, depth: int, place: Place) -> Node:
        if isinstance(event, events.ScalarEvent):
            return Text(self._scalar(event, place), place)
        is_list = isinstance(event, events.SequenceStartEvent)
        children = []
        while not isinstance(child := next(self._stream), events.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
            if len(children) > (MOST_ENTRIES if is_list else 2 * MOST_ENTRIES):
                raise bad_file(place, _TOO_LONG)
        return Items(tuple(children), place) if is_list else _fields(children, place)

    def _scalar(self, event: Any, place: Place) -> str:
        # JSON writes a character outside the basic plane as two escapes.
        text: str = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if event.style:
            return text
        if text[-1:].isalpha() and _NUMBERED.match(self._text, event.end_mark.index):
            raise bad_file(place, _CUT_SHORT)
        if _UNCLOSED_CURLY.fullmatch(text) and _ENDS_A_VALUE.match(self._text, event.end_mark.index):
            raise bad_file(place, _STRAIGHTEN)
        return "" if text in _NULLS else without_curly_quotes(text)


def _fields(children: list[Node], place: Place) -> Fields:
    pairs: list[tuple[Text, Node]] = []
    merged: list[tuple[Text, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise bad_file(key.place, f"A field's name must be plain text. {_QUOTE_IT}")
        if key.text != "<<":
            pairs.append((key, value))
            continue
        for source in each(value):
            if not isinstance(source, Fields):
                raise bad_file(key.place, "<< merges fields, so it needs an alias of some fields.")
            merged += source.pairs
    taken = {spelling(key.text) for key, _ in pairs} if merged else set()
    for key, value in merged:
        if spelling(key.text) not in taken:
            taken.add(spelling(key.text))
            pairs.append((key, value))
    return Fields(tuple(pairs), place)
