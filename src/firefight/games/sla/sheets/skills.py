"""Reading skills and their ranks from a sheet."""

from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema
from pydantic_core import CoreSchema, core_schema

from firefight.core.errors import BadInput
from firefight.core.names import read_name
from firefight.games.sla.rules.skills import HOBBIES, PRINTED, SKILLS, printed
from firefight.loading.field_types import pairs_of, problems_of, text_of, whole
from firefight.loading.nodes import Node, is_blank
from firefight.loading.problems import Problems
from firefight.loading.skills import check_unlisted
from firefight.loading.spelling import spelling

_RANK = whole(0)


def printed_name(node: Node, problems: Problems) -> str:
    text = read_name(text_of(node))
    if name := printed(text):
        return name
    if spelling(text) not in map(spelling, HOBBIES):
        check_unlisted(text, PRINTED, node.place, problems)
    return text


class _RankList:
    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, _schema: object, _handler: object) -> dict[str, Any]:
        return {
            "type": ["object", "array", "string"],
            "properties": {name: {} for name in SKILLS},
            "patternProperties": {"": _RANK.schema},
        }

    def _read(self, node: Node, info: ValidationInfo) -> dict[str, object]:
        ranks: dict[str, object] = {}
        for key, value in pairs_of(node):
            with problems_of(info).at(key.place):
                name = printed_name(key, problems_of(info))
                if spelling(name) in map(spelling, ranks):
                    raise BadInput(f"'{name}' is given twice. Keep one.")
                if is_blank(value):
                    raise BadInput(f"'{name}' has no rank. Give it one after a colon and a space.")
                ranks[name] = _RANK.read(value)
        return ranks


_NAME_SCHEMA = {"anyOf": [{"enum": list(SKILLS)}, {"type": "string"}]}

Skill = Annotated[
    str,
    PlainValidator(lambda node, info: printed_name(node, problems_of(info))),
    WithJsonSchema(_NAME_SCHEMA),
]
SkillRanks = Annotated[dict[str, int], _RankList()]
