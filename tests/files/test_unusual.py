"""A file is never refused for being unusual, though a slip of the keys is."""

import pytest

from firefight.games.sins.state import Cover, Size
from firefight.games.sla import sheets as sla
from firefight.loading.documents import document_from
from tests.files.reading import beside_a_foe, fault, one, weapon


def operative(**fields):
    combatants = [{"name": "Vex", "side": "squad", **fields}, {"name": "Foe", "side": "foes"}]
    return sla.load(document_from({"system": "sla", "combatants": combatants}))


def test_an_unlisted_species_is_a_label_that_changes_nothing():
    loaded = beside_a_foe(species="Zabrak", str=2)
    who, (warning,) = loaded.fight.combatants[0], loaded.warnings
    assert (who.species, who.strength, who.size) == ("Zabrak", 2, Size.MEDIUM)
    assert "'Zabrak' is not in the catalogue" in warning


def test_a_slip_in_a_species_is_refused():
    assert "Did you mean Trandoshan?" in fault(one, species="Trandosian")


@pytest.mark.parametrize(("slip", "meant"), [("Pistl", "Pistol"), ("Rifel", "Rifle"), ("Pistle", "Pistol")])
def test_a_slip_in_a_skill_is_refused(slip, meant):
    assert f"Did you mean {meant}?" in fault(operative, skills={slip: 3})
    assert f"Did you mean {meant}?" in fault(operative, weapons=[{"name": "FEN 603", "skill": slip}])


@pytest.mark.parametrize("skill", ["Hacking", "Trading", "Cracking"])
def test_a_skill_that_only_resembles_another_is_kept_with_a_warning(skill):
    loaded = operative(skills={skill: 3})
    assert loaded.fight.combatants[0].skills == {skill: 3}
    assert "Did you mean Tracking?" in loaded.warnings[0]


def test_steal_is_not_stealth():
    skills = one(skills={"steal": 2}).skills
    assert (skills.stealth, skills.others) == (0, {"steal": 2})


@pytest.mark.parametrize(
    ("ranks", "used", "kept"),
    [
        ({"drive": 6, "pilot": 3}, 3, {"drive": 6}),
        ({"Pilot (Capital)": 2, "Pilot (Repulsor)": 5}, 5, {"pilot (capital)": 2}),
    ],
)
def test_of_several_pilot_skills_the_rules_use_the_plain_one_or_else_the_best(ranks, used, kept):
    loaded = beside_a_foe(skills=ranks)
    skills = loaded.fight.combatants[0].skills
    assert (skills.pilot, skills.others, len(loaded.warnings)) == (used, kept, 1)


def test_a_weapon_may_do_no_damage_and_never_crit():
    stick = weapon(name="Stick", damage=0, crit_from=21)
    assert (stick.firing.damage, stick.crit_from) == (0, 21)


def test_no_cover_may_be_written_as_nought():
    assert one(cover=0).cover == Cover.NONE


def test_only_the_usual_word_for_each_choice_is_offered():
    assert fault(one, cover="sandbags").endswith("Choose from none, light, heavy or total.")


def test_a_races_maxima_do_not_bind_an_encounter():
    loaded = operative(race="Human", str=20, skills={"Pistol": 15})
    assert (loaded.fight.combatants[0].strength, loaded.warnings) == (20, [])


def test_a_package_in_an_encounter_is_sent_to_the_character_file():
    assert "belongs in a character file" in fault(operative, package="Media")
