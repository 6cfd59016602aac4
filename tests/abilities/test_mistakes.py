"""A GM's likely mistakes. Each names its line, and the likely fix."""

import pytest

from firefight.app.games import all_games
from firefight.core.errors import BadInput
from firefight.loading.schema import encounter_schema
from tests.abilities.kit import abilities_in
from tests.kit import snapshot
from tests.missions.kit import encounter, event


@pytest.mark.parametrize(
    ("fields", "fix"),
    [
        ("when: start of turn, do: heal self", "Did you mean turn starts?"),
        ("when: action, do: heal self 3", "heal WHO [for NUMBER]"),
        ("when: hits, do: set target prone", "Did you mean hitting?"),
        ("when: attacking, add: +2 attack", "like {attack: 2"),
        ("when: attacking, attack: 2", "like `add: {attack: 2}`"),
        ("when: attacking, within: 10, add: {attack: 2}", "inside the `if`"),
        ("when: attacking, if: prone, add: {attack: 2}", "like {target: prone}"),
        ("when: failed save, if: {weapon: blaster}, reroll: true", "no attack here"),
        ("when: attacking, if: {failed by: 5}, add: {attack: 2}", "`failed by` goes with"),
        ("when: hit, if: {result: dazed}, do: heal self", "`result` goes with"),
        ("when: attacking, if: {target: droid}, add: {attack: 2}", "write: a droid"),
        ("when: hit, do: effect self Angry +2 attack against attacker", "under my Quarry"),
        ("when: hit, do: befuddle attacker", "damage, disarm, effect"),
        ("when: failed save, reroll: true, uses: 1/day", "`uses: 1` and `per: day`"),
        ("when: failed save, do: reroll", "a field of its own"),
        ("when: action, range: 10, do: push target 5", "push WHO [back] 5m"),
        ("when: action, range: 10, do: set target Poisoned", "under `conditions` in `content`"),
        ("when: action, range: 10, do: set target prone and push target 5m", "in a list"),
        ("when: action, add: {attack: 2}, lasts: 3", "like 3 rounds"),
        ("add: {attack: 1}, ask: true", "no moment at which to ask"),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_a_fix(fields, fix):
    with pytest.raises(BadInput) as error:
        abilities_in("sins", f"- {{name: Mine, {fields}}}")
    (message,) = str(error.value).splitlines()
    assert message.startswith("a.yaml, line 7, Ann") and fix in message


@pytest.mark.parametrize(
    ("system", "fields", "fix"),
    [
        ("sins", {"when": "attacked", "add": {"attack": -2}}, "use `impose`"),
        ("sins", {"when": "hitting", "add": {"attack": 2}}, "give `lasts`"),
        ("sla", {"when": "hitting", "add": {"attack": 2}}, "only damage, pen or ad"),
        ("sla", {"when": "attacking", "impose": {"speed": -1}}, "give `lasts`"),
    ],
)
def test_any_number_can_be_added_to_but_one_that_the_attack_never_reads_is_warned_of(system, fields, fix):
    people = [
        {"name": "Ann", "side": "a", "abilities": [{"name": "Mine", **fields}]},
        {"name": "Bob", "side": "b"},
    ]
    (warning,) = snapshot({"system": system, "combatants": people}).warnings
    assert "This changes nothing" in warning and fix in warning


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_schema_offers_the_games_own_words_for_when(game):
    defined = encounter_schema(game.sheets.FORMAT)["$defs"]
    when = defined["AbilitySheet"]["properties"]["when"]
    while "$ref" in when:
        when = defined[when["$ref"].rpartition("/")[2]]
    offered = [word for some in when["anyOf"][0]["anyOf"] for word in some["enum"]]
    assert "failed save" in offered and ("deflecting" in offered) == (game.key == "sins")


def asking(system, **asked):
    """Ann has a gun of her own making, and marks her Quarry only in a later ability."""
    mine = {"name": "Mine", "when": "attacking", "if": asked, "add": {"attack": 1}}
    marks = {"name": "Marks", "when": "hitting", "do": "effect target Quarry"}
    gun = {"name": "Old Zapper", "template": "Blaster Pistol" if system == "sins" else "FEN 603"}
    people = [
        {"name": "Ann", "side": "a", "abilities": [mine, marks], "weapons": [gun]},
        {"name": "Pit Cultist", "side": "b"},
    ]
    return snapshot({"system": system, "combatants": people}).warnings


@pytest.mark.parametrize(
    ("system", "asked", "fix"),
    [
        ("sins", {"target": "a wookie"}, "'wookie' in its name. Did you mean wookiee"),
        (
            "sins",
            {"unless": {"weapon": "blastr rifle"}},
            "No weapon has 'blastr' in its name. Did you mean blaster",
        ),
        ("sla", {"self": "not a stromer"}, "Did you mean stormer"),
        ("sla", {"weapon": "grenades"}, "Did you mean grenade"),
        (
            "sla",
            {"target": "under my Quary"},
            "No ability gives an effect called 'Quary'. Did you mean Quarry?",
        ),
        ("sins", {"target": "not under Quary"}, "gives an effect called 'Quary'. Did you mean Quarry?"),
        ("sla", {"self": "under Rusj"}, "Did you mean Rush"),
        ("sins", {"target": "under dazed"}, "write just: dazed"),
        ("sins", {"target": "under Mine"}, "unless you mean to give it at the table"),
    ],
)
def test_a_name_in_an_if_that_nothing_has_is_warned_of(system, asked, fix):
    (warning,) = asking(system, **asked)
    assert "Ann" in warning and fix in warning


@pytest.mark.parametrize(("system", "absent"), [("sins", "a wookiee"), ("sla", "a stormer")])
def test_a_name_from_the_catalogue_or_from_the_encounter_is_not(system, absent):
    assert asking(system, target=[absent, "a cultist", "under my Quarry"], weapon="zapper") == []


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_a_mission_may_ask_for_an_effect_that_a_later_event_gives(system):
    def warnings(name):
        events = [
            event({"who": "Ash", "has": f"under {name}"}),
            event({"round": 2}, "effect Ash Tagged", name="Tag"),
        ]
        return snapshot(encounter(system, events=events)).warnings

    (warning,) = warnings("Taged")
    assert "has: No ability or event gives" in warning and "Did you mean Tagged?" in warning
    assert warnings("tagged") == []
