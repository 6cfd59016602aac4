import pytest

from tests.campaigns.carrying import go_on
from tests.kit import Scripted
from tests.sla.kit import HIT, MISS, encounter, gauge

VEX = {
    "name": "Vex",
    "side": "ops",
    "player": True,
    "str": 10,
    "armor": "Body Armour",
    "at": [0, 0],
    "flux": 10,
    "skills": {"Paramedic": 5},
    "drugs": ["Kick Start 2", "Rush 1"],
    "weapons": [{"name": "FEN 603", "spare_clips": 2}],
}
GANGER = {"name": "Ganger", "side": "gang", "at": [10, 0], "weapons": [{"name": "FEN 603"}]}
NEXT = encounter(GANGER)
AGAIN = encounter(VEX, GANGER)


def shot_once(*commands):
    """Vex has lost 7 of 18 hits and 2 of the torso's 14 ID, and has one wound."""
    fight = Scripted(AGAIN)
    fight.do("ganger: attack vex now", dice=HIT)
    fight.do_all("set ganger dead", *commands)
    assert (fight["Vex"].hits, fight["Vex"].wounds, gauge(fight, "Vex", "torso", "armor")) == (11, 1, 12)
    return fight


@pytest.mark.parametrize("following", [NEXT, AGAIN], ids=["unnamed", "named"])
def test_hits_and_armor_wear_carry_over_once_the_bleeding_is_stopped(following):
    fight = go_on(shot_once(), following)
    assert (fight["Vex"].hits, fight["Vex"].wounds, fight.state("Vex").flux) == (11, 0, 9)
    assert (gauge(fight, "Vex", "torso"), gauge(fight, "Vex", "torso", "armor")) == (11, 12)


@pytest.mark.parametrize(("care", "hits"), [([], 13), (["vex"], 17)])
def test_hits_come_back_by_the_games_own_rates_and_armor_does_not(care, hits):
    fight = go_on(shot_once(), AGAIN, rest="2 days", care=care)
    assert (fight["Vex"].hits, gauge(fight, "Vex", "torso", "armor"), fight.state("Vex").flux) == (
        hits,
        12,
        10,
    )
    assert not fight.state("Vex").in_care


def test_armor_is_whole_once_repaired_or_replaced():
    assert gauge(go_on(shot_once(), AGAIN, commands=["repair ops"]), "Vex", "torso", "armor") == 14
    suited = go_on(shot_once(), encounter(VEX | {"armor": "Exo Heavy"}, GANGER))
    assert (gauge(suited, "Vex", "torso", "armor"), suited["Vex"].hits) == (35, 11)


def test_a_stronger_sheet_has_more_hits_and_has_lost_as_many():
    fight = go_on(shot_once(), encounter({"name": "Vex", "side": "ops", "str": 12}, GANGER))
    vex = fight.state("Vex")
    assert (vex.full_hits, vex.hits, vex.ranks.paramedic, vex.body[0].id) == (21, 14, 5, 12)


@pytest.mark.parametrize("following", [NEXT, AGAIN], ids=["unnamed", "named"])
def test_rounds_clips_and_doses_stay_used_and_a_drug_works_on(following):
    last = Scripted(AGAIN)
    last.do("vex: attack ganger now", dice=MISS)
    last.do("vex: inject rush now")
    last.do("set vex weapon fen clips 1")
    vex = go_on(last, following, rest="1 hour").state("Vex")
    assert (vex.weapons[0].rounds, vex.weapons[0].ammo[0].clips) == (19, 1)
    assert [(drug.doses, drug.active_for) for drug in vex.drugs] == [(2, 0), (0, 30_000)]


def test_orders_end_with_the_fight():
    last = Scripted(AGAIN)
    last.do("vex: attack ganger")
    vex = go_on(last, NEXT).state("Vex")
    assert (vex.order.kind, vex.order.target, vex.bearing) == (0, -1, -1)


def test_one_who_fled_bleeding_is_tended_too():
    assert go_on(shot_once("set vex fled"), NEXT, rest="1 hour")["Vex"].wounds == 0


def test_the_unconscious_start_prone_or_come_round():
    last = shot_once("set vex unconscious")
    last.do("set vex wounds 0")
    assert go_on(last, AGAIN).state("Vex").posture.name == "PRONE"
    assert go_on(last, AGAIN, rest="1 hour")["Vex"].fighting


def test_the_encounter_can_take_armor_off_and_give_a_stat_its_usual_value():
    vex = go_on(
        shot_once(), encounter({"name": "Vex", "side": "ops", "armor": "none", "str": 5}, GANGER)
    ).state("Vex")
    assert (vex.armor, vex.body[0].pv, vex.body[0].id, vex.full_hits, vex.hits) == ("", 0, 0, 10, 3)


def test_starting_on_a_drug_leaves_the_doses_that_are_carried():
    entry = {"name": "Vex", "side": "ops", "on_drugs": ["Rush"]}
    vex = go_on(shot_once(), encounter(entry, GANGER)).state("Vex")
    assert [(drug.doses, drug.active_for) for drug in vex.drugs] == [(2, 0), (1, 36_000)]


def test_an_empty_list_of_weapons_disarms():
    vex = go_on(shot_once(), encounter({"name": "Vex", "side": "ops", "weapons": []}, GANGER)).state("Vex")
    assert (vex.weapons, len(vex.drugs)) == ([], 2)


def test_a_suit_that_the_same_sheet_takes_off_again_is_noted_and_wear_is_not():
    assert go_on(shot_once(), AGAIN).notes == ""
    (suited := shot_once()).do("give vex armor hard")
    assert go_on(suited, AGAIN).notes == "For Vex, the encounter changes the last fight's armor."


def test_what_the_gm_does_between_the_fights_wins_over_the_encounter():
    commands = ["give vex armor hard", "give vex mac knife", "set vex skill pistol 6", "set vex str 11"]
    better = VEX | {"dex": 9, "skills": {"Paramedic": 7}}
    vex = go_on(shot_once(), encounter(better, GANGER), commands=commands).state("Vex")
    hard = Scripted(encounter(VEX | {"armor": "HARD"}, GANGER)).state("Vex")
    assert (vex.armor, vex.body[0].pv, vex.body[0].id) == (hard.armor, hard.body[0].pv, hard.body[0].id)
    assert [(weapon.name, weapon.rank) for weapon in vex.weapons] == [("FEN 603", 6), ("MAC Knife", 0)]
    assert (vex.strength, vex.dexterity, vex.ranks.paramedic) == (11, 9, 7)


def test_a_weaker_sheet_leaves_a_survivor_one_hit():
    weak = {"name": "Vex", "side": "ops", "str": 1, "dex": 1}
    vex = go_on(shot_once(), encounter(weak, GANGER)).state("Vex")
    assert (vex.full_hits, vex.hits, vex.body[0].hits) == (2, 1, 0)


def test_hits_are_worked_out_by_the_new_fights_table():
    vex = go_on(shot_once(), NEXT | {"rulings": {"body": {"hits_per_str": 2}}}).state("Vex")
    assert (vex.full_hits, vex.hits) == (28, 21)


def test_a_death_between_the_fights_is_told_to_the_players_as_it_was_in_play():
    last = Scripted(encounter(VEX, VEX | {"name": "Far", "at": [900, 0], "flux": 0, "wounds": 30}, GANGER))
    last.do("set ganger dead")
    assert "Far bleeds: hits 18 to 0. Far is dead." in go_on(last, NEXT).log(players=True)
