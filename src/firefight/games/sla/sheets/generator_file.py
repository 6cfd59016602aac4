"""A `.sla` file, read key by key so that no key is lost."""

import re
from collections.abc import Iterator

from firefight.core.errors import BadInput
from firefight.core.limits import LONGEST_NAME, LONGEST_NOTE
from firefight.loading.documents import Document
from firefight.loading.field_types import whole_of
from firefight.loading.nodes import Fields, Node, Text, each
from firefight.loading.problems import Place, Problems, bad_file

_NOTHING = ("", "false", "0")


class GeneratorFile:
    """What no field of a sheet can hold goes into `details`."""

    def __init__(self, document: Document, problems: Problems) -> None:
        if not isinstance(document.root.get("stats"), Fields):
            message = "This is not a character from the SLA character generator: it has no `stats`."
            raise bad_file(Place(document.origin), message)
        self._root, self._problems = document.root, problems
        self._taken: set[str] = set()
        self._kept: dict[str, list[str]] = {}

    def text(self, key: str) -> str:
        if isinstance(self._root.get(key), Text):
            self._taken.add(key)
        return self._root.text(key)

    def fields(self, key: str) -> Fields:
        if not isinstance(node := self._root.get(key), Fields):
            return Fields(())
        self._taken.add(key)
        return node

    def items(self, key: str) -> tuple[Node, ...]:
        self._taken.add(key)
        return each(self._root.get(key))

    def counts(self, key: str) -> Iterator[tuple[str, int]]:
        for name, node in self.fields(key).pairs:
            count = 0
            with self._problems.at(node.place):
                count = whole_of(node, 0)
            if count:
                yield name.text, count

    def keep(self, label: str, text: str) -> None:
        self._kept.setdefault(label[:LONGEST_NAME], []).append(text)

    def keep_and_warn(self, label: str, text: str) -> None:
        """For what the player would expect to count."""
        self.keep(label, text)
        self.warn(f"{label}: {text}. This is kept, but changes no number.")

    def warn(self, message: str) -> None:
        self._problems.warn(Place(self._root.place.file), message)

    def details(self, ignored: tuple[str, ...]) -> dict[str, str]:
        """What was kept, and every key that was not read. Ask for it last."""
        for key, node in self._root.pairs:
            if key.text not in (*self._taken, *ignored) and (text := in_words(node)):
                self.keep(words_of(key.text).capitalize() or "Other", text)
        details = {label: "; ".join(texts) for label, texts in self._kept.items()}
        if long := next((label for label, text in details.items() if len(text) > LONGEST_NOTE), None):
            raise BadInput(
                f"{self._root.place.file}: '{long}' is over {LONGEST_NOTE:,} characters. Shorten it."
            )
        return details


def words_of(key: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", key).strip()


def in_words(node: Node) -> str:
    """Empty where there is nothing to tell."""
    if isinstance(node, Text):
        return "" if node.text in _NOTHING else "yes" if node.text == "true" else node.text
    if isinstance(node, Fields):
        values = ((words_of(key.text), in_words(value)) for key, value in node.pairs)
        return ", ".join(f"{key}: {value}" for key, value in values if value)
    return "; ".join(filter(None, map(in_words, node.items)))
