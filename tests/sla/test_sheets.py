"""SLA combatants, weapons and encounters as they are written."""

import jsonschema
import pytest
from ruamel.yaml import YAML

from firefight.core.errors import BadInput
from firefight.core.state import UNLIMITED
from firefight.games.sla import sheets
from firefight.games.sla.rules.derived import acting_phases
from firefight.games.sla.state import BY_COVER, Kind, Posture, Size
from firefight.games.sla.state.tables import Rulings, Tables
from firefight.loading.documents import read_document
from firefight.loading.schema import encounter_schema
from tests.sla.reading import fault, gun, load, one

EXAMPLES = sheets.FORMAT.data.parent / "examples"


def test_a_bare_combatant_is_an_average_human_with_nothing():
    who = one()
    stats = (who.strength, who.dexterity, who.diagnose, who.concentration, who.charisma, who.cool)
    assert (who.race, stats, who.size, who.posture) == ("Human", (5,) * 6, Size.NORMAL, Posture.STANDING)
    assert (who.skills, who.weapons, who.drugs, who.armor, who.flux) == ({}, [], [], "", 0)
    assert (who.hits, who.wounds, who.cover, who.cover_pv) == (10, 0, 0, BY_COVER)


def test_every_field_reaches_the_combatant():
    stats = {"str": 1, "dex": 2, "dia": 3, "conc": 4, "cha": 6, "cool": 7}
    state = {"wounds": 2, "cover": 3, "cover_pv": 0, "firing_stance": True, "rest": True, "parry": 1}
    nature = {"walk": 3, "run": 5, "sprint": 8, "flux": 14}
    who = one(**stats, **state, **nature, phases=[5, 1], size="large", posture="kneeling", race="ebon")
    assert (who.strength, who.dexterity, who.diagnose, who.concentration) == (1, 2, 3, 4)
    assert (who.charisma, who.cool, who.race, who.full_flux) == (6, 7, "Ebon", 14)
    assert {field: getattr(who, field) for field in state | nature} == state | nature
    assert (acting_phases(who, Tables()), who.size, who.posture) == ([1, 5], Size.LARGE, Posture.KNEELING)


def test_in_an_encounter_skills_are_final_and_stats_have_no_maximum():
    who = one(race="Shaktar", str=20, skills={"Rifle": 10})
    assert (who.skills, who.strength) == ({"Rifle": 10}, 20)


def test_skills_take_their_printed_names():
    written = {"sla info": 1, "MARKSMANSHIP": 2, "auto support": 3, "blade_1h": 4, "Medical, Paramedic": 5}
    who = one(skills=written | {"Cooking": 6})
    assert list(who.skills) == [
        "SLA Information",
        "Marksman",
        "Auto/Support",
        "Blade 1-H",
        "Paramedic",
        "Cooking",
    ]
    assert (who.ranks.marksman, who.ranks.auto_support, who.ranks.paramedic) == (2, 3, 5)


def test_acrobatics_is_not_gymnastics():
    assert one(skills={"Acrobatics": 4}).ranks.gymnastics == 0


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"skills": {"Pistl": 3}}, "Did you mean Pistol?"),
        ({"skills": {"Marksman": 1, "Marksmanship": 2}}, "given twice"),
        ({"skills": {"Pistol": -1}}, "out of range"),
        ({"skills": ["Pistol"]}, "has no rank"),
        ({"race": "Stromer"}, "Did you mean Stormer?"),
        ({"armor": "Body Armor Plus"}, "Did you mean Body Armour?"),
        ({"armor": 5}, "not among the catalogue's armor"),
        ({"armor": {"pv": 5}}, "only where it has ID"),
        ({"cover": 4}, "not one of the choices"),
        ({"phases": [0]}, "out of range"),
        ({"phases": [2, 2]}, "given twice"),
        ({"posture": "kneel"}, "Did you mean kneeling?"),
        ({"drugs": "Rsh"}, "Did you mean Rush?"),
        ({"drugs": "Rush, rush"}, "given twice"),
        ({"on_drugs": "Kick Start"}, "does not last"),
        ({"package": "Media"}, "no field 'package'"),
        ({"weapons": "FEN 630"}, "FEN 603"),
    ],
)
def test_a_mistake_on_a_combatant_is_named(fields, said):
    assert said in fault(one, **fields)


def test_armor_may_be_adjusted_or_written_in_place():
    assert [part.id for part in one(armor={"name": "body armor", "torso": 3}).body[:2]] == [3, 8]
    assert [part.pv for part in one(armor={"name": "Helmet", "pv": 4, "head": 6}).body[:2]] == [0, 4]
    assert one(template="Ganger", armor="none").armor == ""


@pytest.mark.parametrize(
    "drugs", ["Kick Start 2, Rush", ["kick start x2", "Rush"], {"Kick Start": 2, "Rush": 1}]
)
def test_drugs_are_listed_with_their_doses(drugs):
    assert [(drug.name, drug.doses) for drug in one(drugs=drugs).drugs] == [("Kick Start", 2), ("Rush", 1)]


def test_someone_on_a_drug_starts_with_its_phases():
    who = one(on_drugs="Rush")
    assert (acting_phases(who, Tables()), who.drugs[0].doses) == ([1, 2, 4], 0)


def test_a_weapon_of_ones_own_has_only_what_its_lines_give():
    it = gun("Zip", skill="pistol", damage=3, range="10m")
    assert (it.skill, it.pen, it.ad, it.range) == ("Pistol", 0, 0, 10)
    assert (it.rofs, it.clip, it.rounds) == ([1], UNLIMITED, UNLIMITED)


def test_a_weapon_is_for_melee_by_its_range_or_else_its_skill():
    assert gun("Pipe", damage=2, range="close").kind == Kind.MELEE
    assert gun("Pipe", damage=2, skill="Club 1-H").kind == Kind.MELEE
    assert gun("Spear", damage=2, skill="Pole-arm", range=10).kind == Kind.GUN


def test_a_weapon_without_a_skill_or_a_range_is_warned_of():
    warnings = " ".join(load({"weapons": [{"name": "Zip", "damage": 3}]}, {}).warnings)
    assert "no `skill`" in warnings and "no `range`" in warnings


def test_fields_replace_the_catalogues_and_traits_add():
    it = gun(
        "KPS", damage=11, rof="5/1", traits=["laser", "No Stock", "IR sight", "uv-sight", "scope", "bipod"]
    )
    assert (it.damage, it.ad, it.rofs) == (11, 3, [5, 1])
    assert all([it.shotgun, it.laser_sight, it.no_stock, it.ir_sight, it.uv_sight, it.scope, it.bipod])


def test_a_gun_starts_on_its_lowest_rof_unless_told():
    assert [gun("FEN 204").rof, gun("FEN 706").rof, gun("FEN 204", fire_mode=3).rof] == [1, 5, 3]


def test_spare_clips_are_unlimited_unless_counted():
    assert [gun().ammo[0].clips, gun(spare_clips=0).ammo[0].clips] == [UNLIMITED, 0]
    it = gun(ammo="AP 1, standard", spare_clips=3, rounds=4)
    assert [(kind.name, kind.clips) for kind in it.ammo] == [("AP", 1), ("standard", 3)]
    assert (it.loaded, it.rounds, it.clip) == (0, 4, 20)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"rounds": 21}, "holds only 20"),
        ({"clip": 0}, "at least one round"),
        ({"clip": "unlimited", "rounds": 2}, "needs a `clip`"),
        ({"fire_mode": 5}, "no ROF 5"),
        ({"rof": []}, "at least one ROF"),
        ({"ammo": "Tracer"}, "not among the catalogue's ammo"),
        ({"calibre": "11mm"}, "10mm"),
        ({"traits": "lazer sight"}, "Did you mean laser sight"),
    ],
)
def test_a_mistake_on_a_weapon_is_named(fields, said):
    assert said in fault(gun, **fields)


def test_copies_share_nothing():
    first, second = load(
        {"template": "Insurgent", "count": 2, "drugs": "Rush", "phases": [1]}
    ).fight.combatants
    for field in ("skills", "weapons", "body", "drugs", "phases", "hands"):
        assert getattr(first, field) is not getattr(second, field)
    assert first.weapons[0].rofs is not second.weapons[0].rofs
    assert first.weapons[0].ammo[0] is not second.weapons[0].ammo[0]


def test_darkness_is_0_to_5():
    assert [load().fight.darkness, load(darkness=5).fight.darkness] == [0, 5]
    assert "out of range" in fault(load, darkness=6)


def test_the_switches_have_their_defaults_and_can_be_changed():
    assert sheets.rulings_in_force(load().fight.rulings) == {
        "aim_limits": "table",
        "sprint_harder_to_hit": "false",
        "walls_stop_blasts": "true",
        "questions": "true",
        "stat_roll_target": "11",
        "bleed_every": "5",
        "points": "300",
    }
    rulings = load(
        rulings={"aim_limits": "prose", "bleed_every": 2}, rules={"bleed_every": "3"}
    ).fight.rulings
    rulings = sheets.with_rulings(rulings, {"stat roll target": "14"})
    assert (rulings.prose_aim_limits, rulings.bleed_every, rulings.stat_roll_target) == (True, 3, 14)


def test_a_table_cannot_be_changed_in_a_running_fight():
    with pytest.raises(BadInput, match="fixed once a fight starts"):
        sheets.with_rulings(Rulings(), {"shooting.head": "-5"})


def test_an_encounter_in_several_files_loads_and_needs_none_of_them_afterwards():
    loaded = sheets.load(read_document(EXAMPLES / "warehouse" / "warehouse.yaml"))
    named = {who.name: who for who in loaded.fight.combatants}
    assert (named["Vex"].skills["Pistol"], named["Vex"].cover) == (5, 3)
    assert (named["Sliver"].weapons[0].rank, named["Sliver"].weapons[0].uv_sight) == (7, True)
    assert (loaded.fight.rulings.bleed_every, loaded.fight.tables.shooting.head) == (3, -5)
    assert sheets.recruit("Vex", loaded.library).combatant.skills == named["Vex"].skills
    assert sheets.recruit("Lookout", loaded.library).combatant.armor == "Scrap Plate"
    assert sheets.weapon("zip", loaded.library).no_stock


def test_every_example_fits_the_schema_and_a_mistake_does_not():
    validator = jsonschema.Draft202012Validator(encounter_schema(sheets.FORMAT))
    for path in EXAMPLES.rglob("*.yaml"):
        data = YAML(typ="safe").load(path)
        validator.validate({"system": "sla", "content": data} if path.stem == "house" else data)
    assert not validator.is_valid({"system": "sla", "rulings": {"shooting": {"haed": 1}}})
    assert not validator.is_valid({"system": "sla", "name": "Vex", "skills": {"Pistol": -1}})
