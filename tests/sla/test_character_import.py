"""Characters from the public generator."""

import json

import pytest

from firefight.app.preparing.characters import character_report
from firefight.core.errors import BadInput
from firefight.games.sla import sheets
from firefight.games.sla.rules.skills import HOBBIES
from firefight.games.sla.sheets.generator import Saved
from firefight.games.sla.state import Kind
from firefight.loading.documents import document_from, read_document
from firefight.loading.sheet_reader import Reader

TIMES = "\N{MULTIPLICATION SIGN}"
DASH = "\N{EM DASH}"
RACES = (
    *("human", "frother", "ebon", "brainWaster", "wraithRaider", "shaktar", "stormer", "vevaphon"),
    *("chagrin", "xeno"),
)
GUNS = (
    *("10-10", "AGB Chopper", "BLA 046M", "BLA 464M", "BLA 646M", "BLA 710M", "CAF AR", "CAF P50", "CAF R7"),
    *("CAF SMG", "FEN 091", "FEN 204", "FEN 30-30", "FEN 400", "FEN 603", "FEN 706", "FEN 808", "FEN 93 GAG"),
    *(
        "FEN AR",
        "FEN TRI",
        "GA 9442",
        "GA47",
        "GA50",
        "GAK 19",
        "KK 20",
        "KK 30",
        "KPS",
        "MAL AR",
        "SP Vibro",
    ),
)
BLADES = (
    *("Chain Axe", "Pacifier Baton", "Vibro Sabre", "Gash Fist", "Flick Scythe", "MAC Knife", "Mutilator"),
    *(
        "Power Disc",
        "Power Claymore",
        "SLA Blade",
        "Knife",
        "Club/Bat",
        "Sledgehammer",
        "Sword",
        "Jolt Glove",
    ),
)
ARMOR = (
    *("Striker", "Padquil Flak", "Body Armour", "Exo - Base", "Exo - Heavy", "Exo - Stormer", "HARD"),
    *("Powercell", "Crackshot", "SilverBack", "Dogeybone", "Shock Armour"),
)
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
    "advantages": {"ambidextrous": 1, "figure_good": 2},
    "disadvantages": {"medical": 2, "phobia": 1},
    "phobias": [{"name": "altophobia", "rank": 2, "trigger": "ladders"}],
    "ebonRanks": {"blast": 3, "senses": 2, "healing": 0},
    "drugInventory": {"Rush": 2, "Flip": 1},
    "armamentInventory": {"FEN 603": 1, "KK 20": 1},
    "weaponInventory": {"Club/Bat": 1},
    "grenadeInventory": {"Fragmentation": 2, "Smoke": 1},
    "ammoInventory": {f"10mm Auto {TIMES} STD": 2, f"10mm Auto {TIMES} AP": 1, f"10mm Auto {TIMES} HEAP": 1},
    "armourInventory": {"Exo - Heavy": 1, "Striker": 1},
    "selectedArmourType": "Exo - Heavy",
    "equipmentInventory": {f"Gadget {n}": 1 for n in range(40)},
    "credits": 212.5,
    "scl": "9A",
    "playerName": "Sam",
    "housing": {"type": "Bedsit", "providedBySLA": False},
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
    sheet = character_report(saved())
    assert sheet["points_spent"] == {
        "stats": 40,
        "skills": 6 + 1,
        "advantages": 12,
        "Ebb ranks": 6 + 3,
        "flux": 10,
    }
    assert sheet["points"]["total"] == 300 + 6 + 4
    expert = {"skills": {"Pistol": 8}, "packageSkills": {"Pistol": {"originalRank": 7}}}
    assert character_report(saved(**expert))["valid"]
    assert not character_report(saved(**expert | {"packageSkills": {}}))["valid"]


def test_its_stats_and_equipment_carry_over(saved):
    loaded = in_a_fight(saved())
    who = loaded.fight.combatants[0]
    assert (who.race, who.player, who.strength, who.concentration) == ("Brain Waster", True, 6, 9)
    assert (who.flux, who.walk, who.run, who.wounds, who.armor) == (12, 1, 2.5, 1, "Exo Heavy")
    pistol, second, club, grenade, smoke = who.weapons
    assert smoke.name == "Smoke Grenade"
    assert [(kind.name, kind.clips) for kind in pistol.ammo] == [("standard", 2), ("AP", 1), ("HEAP", 1)]
    assert (second.name, second.rounds, second.ammo[0].clips) == ("KK 20", 20, 0)
    assert (club.name, grenade.rounds, who.drugs[0].doses) == ("Club", 2, 2)
    assert sheets.recruit("Wren", loaded.library).combatant.skills == who.skills


def test_what_changes_no_number_is_on_the_sheet_and_in_the_fight(saved):
    sheet, who = character_report(saved()), in_a_fight(saved()).fight.combatants[0]
    expected = {
        "scl": "9A",
        "credits": 212,
        "advantages": {"Ambidextrous": 1, "Good Figure": 2},
        "disadvantages": {"Illness": 2},
        "phobias": {"Altophobia": 2},
        "details": {
            "Hits written on the sheet": "head 3",
            "Small change": "5u",
            "Phobias": "altophobia, trigger: ladders",
            "Player name": "Sam",
            "Housing": "type: Bedsit",
        },
    }
    assert {key: sheet[key] for key in expected} == {key: getattr(who, key) for key in expected} == expected
    assert (sheet["ebb"], who.ebb) == ({"Blast": 3, "Senses": 2}, {"Senses": 2})
    assert {item.name for item in who.gear} == {"Striker", *WREN["equipmentInventory"]}
    assert [drug.name for drug in who.drugs] == ["Rush", "Flip"]
    assert "Gear *" in [section["title"] for section in sheet["sections"]] and "marked *" in sheet["footnote"]


def test_what_the_catalogue_lacks_is_kept_and_warned_of(saved):
    strange = {
        "armamentInventory": {"Zapper": 2},
        "selectedArmourType": "Tin Suit",
        "armourInventory": {"Tin Suit": 1},
        "ammoInventory": {f"3mm {TIMES} STD": 4},
        "advantages": {"Telepathy": 2},
        "ebonRanks": {"scrying": 1},
        "idTorso": "31",
        "stats": WREN["stats"] | {"LUCK": 4},
    }
    loaded = in_a_fight(saved(**strange, tattoo={"where": ["arm", "neck"]}))
    who, warnings = loaded.fight.combatants[0], " ".join(loaded.warnings)
    kept = f"{', '.join(map(str, who.gear))} {who.details}"
    for name in ("Zapper", "Tin Suit", "3mm", "Telepathy 2", "scrying 1", "Torso ID 31", "LUCK: 4"):
        assert name in kept and name in warnings
    assert "2 Zapper" in kept and who.details["Tattoo"] == "where: arm; neck"


def test_the_groups_own_content_lets_more_count(saved):
    content = {"weapons": [{"name": "Zapper", "skill": "Pistol", "calibre": "12mm", "range": 15}]}
    who = in_a_fight(saved(armamentInventory={"Zapper": 1}), content=content).fight.combatants[0]
    assert who.weapons[0].damage == 10


def test_every_weapon_and_armor_of_the_generator_counts(saved):
    inventory = {"armamentInventory": dict.fromkeys(GUNS, 1), "weaponInventory": dict.fromkeys(BLADES, 1)}
    weapons = in_a_fight(saved(**inventory, grenadeInventory={})).fight.combatants[0].weapons
    assert [weapon.kind for weapon in weapons] == [Kind.GUN] * 29 + [Kind.MELEE] * 15
    worn = [in_a_fight(saved(selectedArmourType=name)).fight.combatants[0].body[0].pv for name in ARMOR]
    assert worn == [1, 3, 5, 7, 8, 9, 10, 12, 15, 15, 16, 18]


@pytest.mark.parametrize("race", RACES)
def test_each_of_the_generators_races_is_known(saved, race):
    stats = dict.fromkeys(WREN["stats"], 3)
    assert character_report(saved(race=race, stats=stats, ebonRanks={}))["problems"] == []


@pytest.mark.parametrize(
    ("protect", "suit"),
    [(0, "Light"), (4, "Light"), (5, "Medium"), (10, "Heavy"), (19, "Super"), (20, "Angel")],
)
def test_a_deathsuit_goes_by_protect_and_is_worn_before_other_armor(saved, protect, suit):
    owned = {f"Ebon Guard {DASH} DeathSuit": 1, f"Inferno Ebb {DASH} Thermal Gauge": 1}
    document = saved(ebonRanks={"protect": protect}, ebonEquipmentInventory=owned, equipmentInventory={})
    who = in_a_fight(document).fight.combatants[0]
    assert who.armor == character_report(document)["armor"] == f"{suit} Deathsuit"
    assert {item.name for item in who.gear} == {
        "Inferno Thermal Gauge",
        "Exo Heavy",
        "Striker",
    }


def test_spare_guns_and_clips_that_fit_no_gun_are_gear_with_a_price(saved):
    document = saved(
        armamentInventory={"SP Vibro": 2, "KPS": 1},
        ammoInventory={f"10ga. slug {TIMES} STD": 1, f"17mm {TIMES} HESH": 2},
        specialistAmmoInventory={"Vibro discs": 9},
        **{key: {} for key in ("weaponInventory", "grenadeInventory", "equipmentInventory", "drugInventory")},
        armourInventory={},
        selectedArmourType="",
    )
    who = in_a_fight(document).fight.combatants[0]
    assert [(gun.ammo[0].name, gun.ammo[0].clips) for gun in who.weapons] == [("standard", 2), ("slug", 1)]
    assert list(map(str, who.gear)) == ["Vibro discs", "SP Vibro", "2 Clip of 17mm HESH"]
    assert character_report(document)["equipment_cost"] == 2 * 760 + 900 + 4 + 2 * 15 + 9 * 5


def test_wrestling_and_the_generators_hobbies_are_skills(saved):
    hobbies = (name for name in HOBBIES if name != "Forgery Manual")
    skills = dict.fromkeys(
        ("Wrestling", "Forgery, Manual", "Music - general", "Sports: Various", *hobbies), 2
    )
    sheet = character_report(saved(skills=skills, packageSkills={}, packageSelectedCombatSkill="Wrestling"))
    assert sheet["valid"] and skills.items() <= sheet["skills"].items()


def test_a_race_is_judged_as_the_generator_has_it_where_the_rulebook_would_refuse(saved):
    sheet = character_report(saved(race="stormer", stats=WREN["stats"] | {"CONC": 8}, ebonRanks={}))
    assert sheet["valid"] and "not by the rulebook's" in " ".join(sheet["warnings"])
    assert not character_report(saved(race="stormer", ebonRanks={}))["valid"]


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


def test_as_a_character_file_it_keeps_the_generators_free_ranks(saved):
    free = {"Detect": 1, "SLA Information": 1, "Rival Company": 1, "Streetwise": 2, "Sneaking": 2, "Hide": 2}
    document = saved(
        race="wraithRaider", skills=free, ebonRanks={}, selectedTrainingPackage=None, packageSkills={}
    )
    reader = Reader(sheets.FORMAT)
    sheet = character_report(document_from(Saved(document, reader.catalogue, reader.problems).as_character))
    assert (sheet["skills"], sheet["points_spent"]["skills"], sheet["credits"]) == (free, 0, 212)
