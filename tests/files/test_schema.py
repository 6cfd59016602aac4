"""The JSON Schema that editors use."""

import jsonschema
import pytest
from ruamel.yaml import YAML

from firefight.games.sins import sheets
from firefight.loading.schema import encounter_schema

SCHEMA = encounter_schema(sheets.FORMAT)
EXAMPLES = sheets.FORMAT.data.parent / "examples"


def fits(data):
    return jsonschema.Draft202012Validator(SCHEMA).is_valid(data)


def test_it_is_a_valid_schema():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize(
    "path", [path for path in sorted(EXAMPLES.rglob("*.yaml")) if path.stem != "house"], ids=lambda p: p.stem
)
def test_every_example_fits(path):
    jsonschema.validate(YAML(typ="safe").load(path), SCHEMA)


def test_the_usual_other_spellings_fit():
    gun = {"name": "Gun", "attack": "+4", "damage": 4, "range": "40/80/160", "traits": ["burst 2"]}
    kira = {
        "name": "Kira",
        "agility": 2,
        "armour": "Blast Vest",
        "scale": "walker",
        "weapons": [gun, "Grenade"],
    }
    assert fits({"system": "sins", "rulings": {"natural_twenty_as": 20}, "combatants": [kira]})


@pytest.mark.parametrize("fields", [{"agilty": 2}, {"scale": "X"}, {"agi": "quick"}, {"count": 0}])
def test_a_mistake_does_not_fit(fields):
    assert not fits({"system": "sins", "combatants": [{"name": "Kira", **fields}]})
