"""JSON Schemas, with which an editor can complete and check a game's files.

A schema knows the usual spellings. The reader takes more, such as any letter case.
"""

import json
from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from firefight.loading import field_help
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.catalogue import Label
from firefight.loading.maps import MapSheet
from firefight.loading.missions import MissionSheet
from firefight.loading.sheet_format import SheetFormat
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet
from firefight.loading.triggers.choices import words_for

Schema = dict[str, Any]

_TEXT = {"type": "string"}
_LONGEST_IN_PLACE = 60


class _AsWritten(GenerateJsonSchema):
    """Describes what a user may write, which is looser than what a sheet holds."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        return _one_or_many(super().list_schema(schema)["items"], _TEXT)

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "array", "string"]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        sheet = schema["cls"]
        assert issubclass(sheet, Sheet)
        fields = super().model_schema(schema)["properties"]
        described = {field: {"description": text} for field, text in sheet.descriptions().items()}
        properties = {
            form: fields[field] | described.get(field, {})
            for name, field in sheet.offered_names().items()
            for form in _forms(name)
        }
        shorthand = ["array"] if "points" in fields else ["string"] if "name" in fields else []
        return {
            "type": ["object", *shorthand] if shorthand else "object",
            "properties": properties,
            "additionalProperties": False,
        }


def encounter_schema(format: SheetFormat[Any, Any, Any]) -> Schema:
    """For encounter files. A character file, which has no `combatants`, passes as well."""
    character = format.character or format.combatant
    used: list[Any] = [
        format.encounter,
        format.combatant,
        character,
        format.rulings,
        Label,
        MapSheet,
        MissionSheet,
        *format.kinds.values(),
    ]
    sheets: list[type[Sheet]] = list(dict.fromkeys(used))
    references, shared = models_json_schema(
        [(sheet, "validation") for sheet in sheets], schema_generator=_AsWritten
    )
    reference = {sheet: references[sheet, "validation"] for sheet in sheets}

    for sheet in (AbilitySheet, ConditionSheet, IfSheet):
        properties = shared["$defs"][sheet.__name__]["properties"]
        for field, words in words_for(sheet, format.vocabulary).items():
            for name in (name for name in properties if sheet.field_called(name) == field):
                properties[name] = _offering(
                    properties[name], words, field_help.MOMENTS if field == "when" else {}
                )

    def fields_of(sheet: type[Sheet]) -> Schema:
        return dict(shared["$defs"][reference[sheet]["$ref"].rpartition("/")[2]]["properties"])

    def defined(name: str, schema: Schema) -> Schema:
        shared["$defs"][name] = schema
        return {"$ref": f"#/$defs/{name}"}

    def entries_of(sheet: type[NamedSheet]) -> Schema:
        return _entries(defined(f"{sheet.__name__}Entry", _closed(fields_of(sheet) | fields_of(Label))))

    sections = {form: entries_of(sheet) for kind, sheet in format.kinds.items() for form in _forms(kind)}
    common = {
        "system": {"anyOf": [{"const": format.system}, {"type": "string"}]},
        "rulings": reference[format.rulings],
    }
    content = defined("Content", _closed(sections | common | {"title": _TEXT, "notes": _TEXT}))
    common["content"] = _one_or_many({"anyOf": [_TEXT, content]})
    top = fields_of(format.encounter) | fields_of(MissionSheet)
    top["combatants"] |= _entries(reference[format.combatant])
    top["roster"] |= _one_or_many(_TEXT)
    top["map"] |= reference[MapSheet]
    schema = {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": f"A Firefight encounter or character ({format.system})",
        "required": ["system"],
        "if": {"required": ["name"]},
        "then": _closed(fields_of(character) | {key: {} for key in common}),
        "else": _closed(top),
        "properties": common,
        **shared,
    }
    return _without_repeats(schema)


def _offering(value: Schema, words: list[str], described: Mapping[str, str]) -> Schema:
    """An editor completes the words, and takes whatever it took before."""
    if "additionalProperties" in value:
        return value | {"properties": {word: {} for word in words}}
    is_a_list = any(option.get("type") == "array" for option in value.get("anyOf", ()))
    offered = {"anyOf": field_help.offered({word: word for word in words}, described)}
    value = dict(value)
    return {
        "description": value.pop("description"),
        "anyOf": [offered, *[{"type": "array", "items": offered}] * is_a_list, value],
    }


def _without_repeats(schema: Schema) -> Schema:
    """Defines each kind of value and each description once, under the name of the first field that has it."""
    names: dict[str, str] = {}
    values: Schema = {}

    def once(field: str, value: Schema) -> Schema:
        if len(text := json.dumps(value)) <= _LONGEST_IN_PLACE:
            return value
        name = names.setdefault(text, f"{field}-{len(names) + 1}")
        values[name] = value
        return {"$ref": f"#/$defs/{name}"}

    for sheet in (*schema["$defs"].values(), schema["then"], schema["else"]):
        for field, value in sheet["properties"].items():
            kind = {key: part for key, part in value.items() if key != "description"}
            own = {key: part for key, part in value.items() if key not in kind}
            sheet["properties"][field] = once(field, own | once(field, kind))
    return schema | {"$defs": schema["$defs"] | values}


def _forms(name: str) -> list[str]:
    keyed = name.replace(" ", "_")
    return list(dict.fromkeys([keyed, keyed.replace("armor", "armour").replace("defense", "defence")]))


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_many(item: Schema, *others: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, *others]}


def _entries(entry: Schema) -> Schema:
    return {"type": ["array", "object"], "items": entry, "additionalProperties": entry}
