"""Lists such as `[heavy, penetrating 6]`, read against the traits that a game knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from pydantic import ValidationInfo
from pydantic_core import CoreSchema, core_schema

from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.core.quantities import read_flag
from firefight.loading import field_help
from firefight.loading.field_types import metres_of, pairs_of, problems_of, text_of, whole_of
from firefight.loading.nodes import Node, Text, is_blank
from firefight.loading.spelling import spelling


class Takes(Enum):
    """What follows a trait's name."""

    NOTHING = auto()
    RANK = auto()  # 1 when left out
    NUMBER = auto()
    METRES = auto()


@dataclass(frozen=True, eq=False)
class TraitList:
    """Marks a `dict[str, float]` field, from each trait to its number. A trait that takes none has 1.

    `heavy: no` gives 0, which is how a sheet takes away a trait of its template.
    """

    known: Mapping[str, Takes]
    synonyms: Mapping[str, str] = field(default_factory=dict)
    described: Mapping[str, str] = field(default_factory=dict)

    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, _schema: object, _handler: object) -> dict[str, Any]:
        offered = {
            name: name if takes is Takes.NOTHING else f"{name} 1" for name, takes in self.known.items()
        }
        return {
            "type": ["array", "string", "object"],
            "items": {
                "anyOf": [*field_help.offered(offered, self.described), {"type": ["string", "object"]}]
            },
        }

    def _read(self, node: Node, info: ValidationInfo) -> dict[str, float]:
        traits: dict[str, float] = {}
        for key, value in pairs_of(node):
            with problems_of(info).at(key.place):
                name, glued = self._named(key.text)
                if name in traits:
                    raise BadInput(f"'{name}' is given twice. Keep one.")
                if glued and not is_blank(value):
                    raise BadInput(f"'{name}' has two numbers. Keep one.")
                traits[name] = self._amount(name, Text(glued) if glued else value)
        return traits

    def _named(self, text: str) -> tuple[str, str]:
        """The trait, and any number joined to it, as in `burst_2`."""
        names = {spelling(name): name for name in self.known}
        names |= {spelling(synonym): name for synonym, name in self.synonyms.items()}
        if spelling(text) in names:
            return names[spelling(text)], ""
        bare = text.rstrip("0123456789.")
        if spelling(bare) in names:
            return names[spelling(bare)], text[len(bare) :]
        raise BadInput(f"No trait here is called '{text}'. {suggestion(text, [*self.known, *self.synonyms])}")

    def _amount(self, name: str, value: Node) -> float:
        takes = self.known[name]
        if is_blank(value):
            if takes in (Takes.NUMBER, Takes.METRES):
                raise BadInput(f"'{name}' needs a number, like `{name} 2`.")
            return 1
        if takes is Takes.NOTHING:
            if text_of(value).lstrip("+-").isdigit() and text_of(value) not in ("0", "1"):
                raise BadInput(f"'{name}' takes no number. Write just `{name}`.")
            return int(read_flag(text_of(value)))
        return metres_of(value) if takes is Takes.METRES else whole_of(value, 0)
