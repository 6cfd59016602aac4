"""Characters from the public generator."""

import json

import pytest

from firefight.app.preparing.characters import character_report
from firefight.core.errors import BadInput
from firefight.games.sla import sheets
from firefight.loading.documents import read_document

TIMES = "\N{MULTIPLICATION SIGN}"
WREN = {
    "name": "Wren",
    "race": "brainWaster",
    "move": {"walk": "", "run": "2.5", "sprint": ""},
    "stats": {"STR": 6, "DEX": 8, "DIA": 5, "CONC": 9, "CHA": 5, "COOL": 5},
    "derivedStats": {"PHYS": 7, "FLUX": 12, "hitPoints": {"total": 13, "head": 5}},
    "skills": {"Pistol": 4, "Medical, Paramedic": 2, "Blade, 1-H": 2, "Physiology": 1, "Intimidate": 2},
    "selectedTrainingPackage": "strikeSquad",
    "packageSkills": {
        "Pistol": {"bonusRank": 1, "originalRank": 3},
        "Medical, Paramedic": {"bonusRank": 2, "originalRank": 0},
        "Blade, 1-H": {"bonusRank": 2, "originalRank": 0},
    },
    "packageSelectedCombatSkill": "Blade, 1-H",
    "advantages": {"Ambidextrous": 1},
    "phobias": [{"name": "Heights", "rank": 2}],
    "ebonRanks": {"blast": 3, "senses": 2, "healing": 0},
    "drugInventory": {"Rush": 2, "Flip": 1},
    "armamentInventory": {"FEN 603": 1, "KK 20": 1},
    "weaponInventory": {"Club/Bat": 1},
    "grenadeInventory": {"Fragmentation": 2, "Smoke": 1},
    "ammoInventory": {f"10mm Auto {TIMES} STD": 2, f"10mm Auto {TIMES} AP": 1, f"10mm Auto {TIMES} HEAP": 1},
    "armourInventory": {"Exo - Heavy": 1, "Striker": 1},
    "selectedArmourType": "Exo - Heavy",
    "equipmentInventory": {f"Gadget {n}": 1 for n in range(40)},
    "credits": 1500,
    "hpTotal": 13,
    "hpHead": 3,
    "wounds": 1,
    "version": "1.0",
}


@pytest.fixture
def saved(tmp_path):
    def save(**changes):
        (tmp_path / "wren.sla").write_text(json.dumps(WREN | changes, indent=2))
        return read_document(tmp_path / "wren.sla")

    return save


def in_a_fight(document, **top):
    path = document.folder / "fight.yaml"
    combatants = [{"file": "wren.sla", "side": "ops"}, {"template": "Ganger", "side": "gang"}]
    path.write_text(json.dumps({"system": "sla", "combatants": combatants, **top}))
    return sheets.load(read_document(path))


def test_its_skills_already_include_the_package(saved):
    final = {"Pistol": 4, "Paramedic": 2, "Blade 1-H": 2, "Physiology": 1, "Intimidate": 2, "Blast": 3}
    assert character_report(saved())["skills"] == final
    assert in_a_fight(saved()).fight.combatants[0].skills == final


def test_points_and_caps_count_the_ranks_before_the_package(saved):
    assert character_report(saved())["points"]["spent"] == 40 + 6 + 1 + 6
    expert = {"skills": {"Pistol": 8}, "packageSkills": {"Pistol": {"originalRank": 7}}}
    assert character_report(saved(**expert))["valid"]
    assert not character_report(saved(**expert | {"packageSkills": {}}))["valid"]


def test_its_stats_and_equipment_carry_over(saved):
    loaded = in_a_fight(saved())
    who = loaded.fight.combatants[0]
    assert (who.race, who.player, who.strength, who.concentration) == ("Brain Waster", True, 6, 9)
    assert (who.flux, who.walk, who.run, who.wounds, who.armor) == (12, 1, 2.5, 1, "Exo Heavy")
    pistol, club, grenade = who.weapons
    assert [(kind.name, kind.clips) for kind in pistol.ammo] == [("standard", 2), ("AP", 1)]
    assert (club.name, grenade.rounds, who.drugs[0].doses) == ("Club", 2, 2)
    assert sheets.recruit("Wren", loaded.library).combatant.skills == who.skills


def test_everything_else_is_named(saved):
    lost = ["Ambidextrous", "Heights", "senses 2", "Flip", "KK 20", "Smoke", "HEAP", "Striker", "credits"]
    for warnings in (character_report(saved())["warnings"], in_a_fight(saved()).warnings):
        text = "\n".join(warnings)
        assert [
            name for name in (*lost, "hits lost: head", *WREN["equipmentInventory"]) if name not in text
        ] == []
        assert "healing" not in text and "FEN 603" not in text


def test_the_groups_own_content_lets_more_carry_over(saved):
    content = {"weapons": [{"name": "KK 20", "skill": "Pistol", "calibre": "12mm", "range": 15}]}
    assert in_a_fight(saved(), content=content).fight.combatants[0].weapons[1].damage == 10


def test_only_a_race_with_the_ebb_keeps_its_flux(saved):
    assert in_a_fight(saved(race="human")).fight.combatants[0].flux == 0


@pytest.mark.parametrize(
    "package",
    [
        *("deathSquad", "kickMurderSquad", "investigationInterrogation", "medical", "mechanics"),
        *("pilotNavigation", "business", "strikeSquad", "scouting", None),
    ],
)
def test_each_of_the_generators_packages_is_known(saved, package):
    assert character_report(saved(selectedTrainingPackage=package))["problems"] == []


@pytest.mark.parametrize("junk", [None, "text", [1, [2], {"a": 3}], {"a": {"b": []}}, -1])
def test_a_damaged_field_is_never_a_crash(saved, junk):
    for key in WREN.keys() - {"stats"}:
        assert character_report(saved(**{key: junk}))["system"] == "sla"


def test_another_kind_of_file_is_refused(saved):
    with pytest.raises(BadInput, match="not a character from the SLA character generator"):
        character_report(saved(stats=None))
