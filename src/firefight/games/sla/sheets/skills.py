"""Skills by their printed names. A sheet may also have others, for the GM to call rolls on."""

import re
from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema
from pydantic_core import CoreSchema, core_schema

from firefight.core.errors import BadInput
from firefight.core.quantities import read_name
from firefight.storage.problems import Problems
from firefight.storage.skills import check_unlisted
from firefight.storage.spelling import spelling
from firefight.storage.tree import Node, is_blank
from firefight.storage.values import pairs_of, problems_of, text_of, whole

CLOSE_COMBAT = (
    *("Unarmed Combat", "Martial Arts", "Blade 1-H", "Blade 2-H", "Club 1-H", "Club 2-H", "Chainaxe"),
    *("Flexible Weapon", "Pole-arm"),
)
SKILLS = (
    *("Pistol", "Rifle", "Auto/Support", "Marksman", "Throw", "Gymnastics", "Paramedic", "Blast"),
    *CLOSE_COMBAT,
    *("Acrobatics", "Business Administration", "Business Finance", "Cinematography", "Climb", "Communique"),
    *("Computer Subterfuge", "Computer Use", "Detect", "Diplomacy", "Drive Civilian", "Drive Military"),
    *("Drive Motorcycle", "Electronics Industrial", "Electronics Repair", "Evaluate Opponent", "Forensics"),
    *("Hide", "Interview", "Intimidate", "Literacy", "Mechanics Industrial", "Mechanics Repair"),
    *("Medical Practice", "Navigation", "Pathology", "Persuasion", "Pilot Military", "Psychology"),
    *("Rival Company", "Running", "SLA Information", "Sneaking", "Streetwise", "Survival", "Tactics"),
    "Tracking",
)
# The public generator's further skills, some of which would otherwise look like slips.
_FAN_SKILLS = (
    *("Astronomy", "Bribery", "Demolitions", "Demolitions Disposal", "Disguise", "Electronic Locks"),
    *("Leadership", "Lock Picking", "Medical Surgery", "Photography", "Physiography", "Physiology"),
    *("Read Lips", "Seduction", "Sleight", "Space Navigation", "Swim", "Torture", "Weapons Maintenance"),
    *("Haggle", "Wrestling"),
)
SYNONYMS = {
    "Medical Paramedic": "Paramedic",
    "SLA Info": "SLA Information",
    "Marksmanship": "Marksman",
    "Unarmed": "Unarmed Combat",
    "Auto": "Auto/Support",
    "Communiqué": "Communique",
    "Intimidation": "Intimidate",
    "Sneak": "Sneaking",
    "Throwing": "Throw",
    "Climbing": "Climb",
}
_RANK = whole(0)


def _bare(text: str) -> str:
    return spelling(re.sub("[,.()]", "", text))


_PRINTED = {_bare(name): name for name in (*SKILLS, *_FAN_SKILLS)}
_PRINTED |= {_bare(word): name for word, name in SYNONYMS.items()}


def printed_name(node: Node, problems: Problems) -> str:
    text = read_name(text_of(node))
    if name := _PRINTED.get(_bare(text)):
        return name
    check_unlisted(text, _PRINTED, node.place, problems)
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
