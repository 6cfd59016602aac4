"""Combat skills, and weapons and armor that change hands."""

from dataclasses import fields

import pytest

from firefight.app.commands import page_forms
from firefight.core.errors import BadInput
from firefight.games.sins.state import Traits
from tests.kit import Scripted
from tests.sins.kit import standoff

SKILLED = {"dex": 2, "fgt": 3, "skills": {"Ranged Combat": 4, "close_combat": 1}}


def fight_of(**kira):
    people = [
        {"name": "Kira", "side": "us", "initiative": 20, **kira},
        {"name": "Guard", "side": "them", "initiative": 1},
        {"name": "Walker", "template": "AT-ST", "side": "them", "initiative": 0},
    ]
    return Scripted({"system": "sins", "distance": 2, "combatants": people})


def bonuses(fight):
    return [weapon["summary"].partition(",")[0] for weapon in fight["Kira"].weapons]


def test_a_weapon_with_no_bonus_of_its_own_is_used_with_the_combat_skill():
    fight = fight_of(**SKILLED, weapons=["Blaster Rifle", "Vibroblade", {"name": "Shotgun", "attack": 1}])
    assert bonuses(fight) == ["+6", "+4", "+1"]
    assert "+2 DEX +4 Ranged Combat = 8" in fight.do("attack guard", [2])
    fight.do_all("set kira ranged combat 5", "set kira weapon shotgun attack skill")
    assert bonuses(fight) == ["+7", "+4", "+7"]


def test_a_sheet_with_no_combat_skills_keeps_the_bonus_of_0_that_it_had():
    assert bonuses(fight_of(fgt=4, weapons=["Vibroblade"])) == ["+0"]


@pytest.mark.parametrize(
    ("kira", "expected"),
    [
        (SKILLED, ["+6", "+4"]),
        ({"fgt": 2, "weapons": [{"name": "Blaster Pistol", "attack": 5}]}, ["+5", "+2"]),
    ],
    ids=["by skill", "by a printed bonus"],
)
def test_a_looted_weapon_is_not_at_0(kira, expected):
    fight = fight_of(**kira)
    fight.do_all("give kira blaster rifle", "give kira vibroblade")
    assert bonuses(fight)[-2:] == expected


def test_grenades_are_given_one_at_a_time():
    fight = fight_of()
    fight.do_all("give kira grenade", "give kira grenade")
    assert [(weapon.name, weapon.uses) for weapon in fight.state("Kira").weapons] == [("Grenade", 2)]


def test_armor_that_is_given_replaces_what_was_worn():
    fight = fight_of(sta=1, armor="Blast Vest")
    assert "now wears Scout Armor" in fight.do("give kira armor scout")
    assert fight["Kira"].numbers["Toughness"] == "+4"
    fight.do("give kira armor none")
    assert fight["Kira"].numbers["Toughness"] == "+1"
    with pytest.raises(BadInput, match="Try: give NAME armor blast vest"):
        fight.do("give kira blast vest")
    with pytest.raises(BadInput, match="is a vehicle"):
        fight.do("give walker armor blast vest")


def test_the_edit_form_has_a_persons_numbers_for_a_person_and_a_vehicles_for_a_vehicle():
    now = fight_of(shields=2).fight.snapshot()
    kira, guard, walker = (
        {one["name"] for one in page_forms.settings(now, who)} for who in now.fight.combatants
    )
    persons, vehicles = {"dex", "dodge", "medpacs", "rage"}, {"handling", "shields", "own crew", "weak neck"}
    assert (guard & (persons | vehicles), walker & (persons | vehicles)) == (persons, vehicles)
    assert kira - guard == {"shields", "full shields"}


def test_the_gm_can_set_every_trait():
    fight = standoff()
    for trait in fields(Traits):
        words = trait.name.replace("_", " ")
        assert f"Target's {words} from" in fight.do(f"set Target {words} 1")
