"""Races, packages, points and caps."""

import pytest

from firefight.games.sla import sheets
from firefight.loading.documents import read_document
from tests.sla.reading import broken_rules, report

STATS = ("str", "dex", "dia", "conc", "cha", "cool")
FREE = {
    "Human": "Literacy 1, Detect 1, SLA Information 2, Rival Company 1, Streetwise 2, Unarmed Combat 1",
    "Frother": "Detect 1, SLA Information 1, Rival Company 1, Streetwise 2, Unarmed Combat 1, Blade 2-H 2",
    "Ebon": "Literacy 1, Detect 1, SLA Information 2, Rival Company 1, Communique 2, Persuasion 1",
    "Brain Waster": "Intimidate 2, Unarmed Combat 2, Streetwise 1, Literacy 1, Detect 1, SLA Information 1",
    "Stormer": "Intimidate 2, SLA Information 1, Rival Company 1, Streetwise 1, Evaluate Opponent 1",
    "Shaktar": "Unarmed Combat 2, Detect 1, Evaluate Opponent 1, Rival Company 1, Survival 2, Climb 2",
    "Wraith Raider": "Survival 2, Tracking 2, Detect 1, Martial Arts 1, Running 1, Climb 1",
    "Xeno": "Unarmed Combat 2, SLA Information 1, Sneaking 1, Hide 2, Climb 1",
    "Chagrin": "Unarmed Combat 3, Intimidate 2, Evaluate Opponent 1",
    "Vevaphon": "Detect 1, SLA Information 1, Unarmed Combat 1, Blade 1-H 1, Sneaking 2, Sleight 2",
}
MAXIMA = {
    "Human": (10, 10, 10, 10, 10, 10),
    "Frother": (12, 10, 8, 10, 10, 10),
    "Ebon": (9, 10, 10, 13, 11, 9),
    "Brain Waster": (11, 10, 10, 11, 8, 11),
    "Stormer": (15, 15, 8, 5, 5, 15),
    "Shaktar": (13, 13, 8, 8, 9, 12),
    "Wraith Raider": (10, 15, 12, 9, 10, 8),
    "Xeno": (13, 15, 10, 9, 7, 12),
    "Chagrin": (20, 12, 5, 7, 3, 15),
    "Vevaphon": (10, 10, 10, 10, 10, 10),
}
PACKAGES = {
    "Death Squad": "Auto/Support, Rifle, Rival Company, Tactics, Evaluate Opponent, Unarmed Combat",
    "Kick Murder": "Hide, Sneaking, Martial Arts, Climb, Acrobatics, Chainaxe",
    "Investigation and Interrogation": "Detect, Rival Company, SLA Information, Streetwise, "
    "Interview, Forensics",
    "Medical": "Paramedic, Medical Practice, Forensics, Psychology, Pathology, Computer Use",
    "Mechanics": "Mechanics Repair, Mechanics Industrial, Electronics Repair, Electronics Industrial, "
    "Computer Use, Computer Subterfuge",
    "Pilot and Navigation": "Pilot Military, Drive Military, Drive Motorcycle, Navigation, Auto/Support, "
    "Mechanics Repair",
    "Business": "Business Administration, Business Finance, Diplomacy, Communique, SLA Information, "
    "Computer Use",
    "Strike Squad": "Drive Civilian, Drive Military, Pistol, Rifle, Paramedic, Chainaxe",
    "Scout": "Tracking, Streetwise, Detect, Running, Sneaking, Rifle",
    "Media": "Cinematography, Interview, Communique, Literacy, SLA Information, Streetwise",
}
CLOSE_COMBAT = (
    "Unarmed Combat, Martial Arts, Blade 1-H, Blade 2-H, Club 1-H, Club 2-H, Chainaxe, "
    "Flexible Weapon, Pole-arm, Wrestling"
)


def free_ranks(race):
    return {pair[:-2]: int(pair[-1]) for pair in FREE[race].split(", ")}


@pytest.mark.parametrize("race", FREE)
def test_a_race_starts_with_its_skills_for_nothing(race):
    for listed in ({}, free_ranks(race)):
        sheet = report(race=race, skills=listed)
        assert (sheet["skills"], sheet["points_left"], sheet["valid"]) == (free_ranks(race), 300, True)


@pytest.mark.parametrize("race", MAXIMA)
def test_a_race_may_reach_its_maxima_and_not_pass_them(race):
    most = dict(zip(STATS, MAXIMA[race], strict=True))
    assert broken_rules(race=race, **most) == []
    assert broken_rules(race=race, **{stat: value + 1 for stat, value in most.items()}) == [
        f"{stat.upper()} {value + 1} is over the {race} maximum of {value}." for stat, value in most.items()
    ]


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_gives_rank_2_or_one_more(package):
    for race in FREE:
        free = free_ranks(race)
        trained = {skill: max(2, free.get(skill, 0) + 1) for skill in PACKAGES[package].split(", ")}
        sheet = report(race=race, package=package, close_combat_skill="Chainaxe")
        assert (sheet["skills"], sheet["points_left"], sheet["valid"]) == (free | trained, 300, True)


def test_a_human_with_the_media_package_and_nothing_bought():
    skills = report(package="Media")["skills"]
    assert [skills[name] for name in ("SLA Information", "Streetwise", "Literacy", "Cinematography")] == [
        3,
        3,
        2,
        2,
    ]


@pytest.mark.parametrize(("bought", "final"), [(0, 2), (1, 2), (2, 3), (7, 8)])
def test_the_package_takes_both_rank_0_and_rank_1_to_2(bought, final):
    sheet = report(package="Scout", skills={"Rifle": bought})
    assert (sheet["skills"]["Rifle"], sheet["valid"]) == (final, True)


@pytest.mark.parametrize("skill", ["Rifle", "Pistol"])
def test_rank_8_before_the_package_is_refused(skill):
    assert broken_rules(package="Scout", skills={skill: 8}) == [
        f"{skill} 8 is over 7, the highest rank before the package."
    ]


@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ({"str": 6}, 5),
        ({"str": 7, "dex": 9}, 30),
        ({"skills": {"Pistol": 4}}, 10),
        ({"skills": {"Streetwise": 4}}, 3 + 4),
        ({"skills": {"Cooking": 2}}, 3),
    ],
)
def test_a_stat_costs_5_a_point_and_rank_n_costs_n(fields, cost):
    sheet = report(**fields)
    assert sheet["points"] == {"total": 300, "spent": cost, "left": 300 - cost}


def test_going_under_the_start_gives_nothing_back_and_says_so():
    sheet = report(package="Medical", cha=3, skills={"Streetwise": 1})
    assert (sheet["points_left"], sheet["skills"]["Streetwise"], len(sheet["warnings"])) == (300, 2, 2)
    assert broken_rules(cha=0) == ["CHA must be at least 1."]


def test_the_points_switch_sets_the_budget():
    assert broken_rules(str=7, rulings={"points": 10}) == []
    assert broken_rules(str=7, skills={"Hide": 1}, rulings={"points": 10}) == [
        "This is 1 over the 10 points allowed, with 10 on stats and 1 on skills."
    ]


@pytest.mark.parametrize("skill", CLOSE_COMBAT.split(", "))
def test_strike_squad_may_choose_any_close_combat_skill(skill):
    sheet = report(package="Strike Squad", close_combat_skill=skill)
    assert (sheet["skills"][skill], sheet["valid"]) == (2, True)


@pytest.mark.parametrize(
    ("chosen", "said"),
    [
        ("Martial Arts", "Kick Murder already holds Martial Arts."),
        ("Rifle", "Rifle is not a close combat skill."),
        (None, "Kick Murder needs a close combat skill."),
    ],
)
def test_the_close_combat_choice_must_be_a_new_close_combat_skill(chosen, said):
    [message] = broken_rules(package="Kick Murder", close_combat_skill=chosen)
    assert message.startswith(f"{said} Choose from Unarmed Combat, Blade 1-H")


def test_a_close_combat_skill_that_the_package_does_not_use_is_warned_of():
    sheet = report(package="Media", close_combat_skill="Chainaxe")
    assert "Chainaxe" not in sheet["skills"] and "close combat choice" in sheet["warnings"][0]


@pytest.mark.parametrize(
    ("dex", "phases"),
    [(3, [3]), (4, [2, 4]), (6, [2, 4]), (7, [1, 3, 5]), (10, [1, 2, 4, 5]), (13, [1, 2, 3, 4, 5])],
)
def test_the_sheet_has_its_phases(dex, phases):
    assert report(race="Stormer", dex=dex)["phases"] == phases


def test_the_sheet_has_its_hits_by_location():
    sections = {section["title"]: section["values"] for section in report(str=7, dex=9)["sections"]}
    assert [value["value"] for value in sections["Locations"]] == [f"{n} hits" for n in (15, 5, 7, 7, 8, 8)]


def test_costs_caps_races_and_packages_can_be_replaced():
    content = {
        "rulings": {"creation": {"stat_start": 4, "stat_cost": 3, "rank_cost": 2, "highest_rank": 9}},
        "races": [{"name": "Human", "template": "Human", "maxima": {"str": 11}, "skills": {}}],
        "packages": [{"name": "Media", "skills": ["Cooking"]}],
    }
    sheet = report(content=content, package="Media", str=11, skills={"Pistol": 9})
    assert (sheet["valid"], sheet["skills"], sheet["points_left"]) == (True, {"Cooking": 2, "Pistol": 9}, 189)
    assert (sheet["limits"]["str"], sheet["limits"]["dex"]) == ({"most": 11}, {"most": 10})


def test_an_encounter_applies_the_package_and_only_warns_of_a_veteran(tmp_path):
    (tmp_path / "vex.yaml").write_text("{system: sla, name: Vex, skills: {Rifle: 9}, package: Scout}")
    (tmp_path / "fight.yaml").write_text(
        "{system: sla, combatants: [{file: vex.yaml, side: a}, "
        "{file: vex.yaml, name: B, side: b, skills: Hide 1}]}"
    )
    loaded = sheets.load(read_document(tmp_path / "fight.yaml"))
    vex, other = loaded.fight.combatants
    assert (vex.skills["Rifle"], vex.skills["Streetwise"], other.skills) == (10, 3, {"Hide": 1})
    assert "Rifle 9 is over 7" in loaded.warnings[0]
