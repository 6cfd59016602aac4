"""Words with their meanings, under a heading."""

from collections.abc import Iterable
from dataclasses import dataclass


def quoted(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


@dataclass(frozen=True, slots=True)
class Term:
    words: list[str]  # as they are typed. Several can share a meaning
    meaning: str  # Markdown

    @property
    def markdown(self) -> str:
        return f"- {quoted(self.words)}: {self.meaning}"


@dataclass(frozen=True, slots=True)
class Topic:
    kind: str  # Commands, Fields or Words
    name: str
    terms: list[Term]

    @property
    def heading(self) -> str:
        return f"{self.kind}: {self.name}"

    @property
    def markdown(self) -> str:
        return "\n".join(term.markdown for term in self.terms)
