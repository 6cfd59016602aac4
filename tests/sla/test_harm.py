import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, bystander, gauge, gun, standoff

ARMORED = {"armor": "Body Armour"}


def test_hits_by_location():
    fight = standoff(target={"str": 6, "dex": 7})
    parts = ("torso", "head", "left arm", "right leg")
    assert [fight["Target"].hits, *(gauge(fight, "Target", part) for part in parts)] == [13, 13, 5, 6, 7]


def test_10mm_on_body_armour_does_7_and_a_wound_and_takes_2_id():
    fight = standoff(target=ARMORED)
    fight.do("attack target now", HIT)
    assert (fight["Target"].hits, fight["Target"].wounds) == (23, 1)
    assert (gauge(fight, "Target", "torso"), gauge(fight, "Target", "torso", "armor")) == (23, 12)


@pytest.mark.parametrize(
    ("target", "pen", "damage"),
    [
        (ARMORED, 9, 8),
        ({"armor": "Crackshot"}, 4, 0),
        ({**ARMORED, "cover": 2}, 4, 3),
        ({**ARMORED, "cover": 2, "cover_pv": 1}, 4, 6),
        ({**ARMORED, "cover_pv": 5}, 4, 7),
    ],
)
def test_damage_is_dmg_less_what_pen_leaves_of_pv(target, pen, damage):
    fight = standoff(weapon=gun(pen=pen), target=target)
    fight.do("attack target now", HIT)
    assert (fight["Target"].hits, fight["Target"].wounds) == (30 - damage, min(1, damage))


def test_armor_protects_only_where_it_has_id():
    fight = standoff(weapon=gun(damage=3, pen=0, ad=8), target={"armor": "Padquil Flak"})
    hits = []
    for part in ("torso", "torso", "leg"):
        fight.do(f"attack target in the {part} now", HIT)
        hits.append(fight["Target"].hits)
    assert hits == [30, 27, 24]


@pytest.mark.parametrize("blow", ["30", "10 in the head"])
def test_no_hits_in_all_or_in_the_head_is_death(blow):
    fight = standoff()
    fight.do(f"damage target for {blow}")
    assert fight["Target"].conditions == ["dead"]


def test_a_useless_arm_cannot_work_a_rifle_and_two_cannot_work_anything():
    fight = standoff(weapon=["FEN AR", "FEN 603"], attacker={"str": 18})
    fight.do("damage attacker for 15 in the left arm")
    with pytest.raises(Refused, match="useless arm"):
        fight.do("attack target")
    fight.do_all("attack target with fen 603", "set attacker right arm hits 0")
    with pytest.raises(Refused, match="useless arm"):
        fight.do("attack target with fen 603")


def test_a_useless_leg_means_prone_and_crawling():
    fight = standoff(attacker={"str": 18})
    fight.do("damage attacker for 15 in the leg")
    with pytest.raises(Refused, match="useless leg"):
        fight.do("stand")
    fight.do_all("run to 0,9", "next phase")
    assert (fight["Attacker"].at, "prone" in fight["Attacker"].conditions) == ([0, 0.5], True)


@pytest.mark.parametrize(("faces", "falls"), [([1, 2], False), ([1, 1], True)])
def test_under_a_third_of_the_hits_forces_a_phys_roll_at_minus_1_a_wound(faces, falls):
    fight = standoff(target={"wounds": 2})
    fight.do("damage target for 20")
    fight.do("damage target for 1", faces)
    assert ("unconscious" in fight["Target"].conditions) == falls


@pytest.mark.parametrize("rounds", [5, 2])
def test_each_wound_bleeds_a_hit_every_so_many_rounds_in_phase_5(rounds):
    fight = standoff(target={"wounds": 3}, bleed_every=rounds)
    fight.do_all(f"wait {rounds * 5 - 1} phases", "next")
    assert fight["Target"].hits == 30
    fight.do("next")
    assert fight["Target"].hits == 27


def test_the_harm_and_the_takedown_are_credited():
    fight = standoff(bystander("Other", 20), weapon=gun(damage=40))
    fight.do("attack target now", HIT)
    assert (fight.state("Attacker").harm_done, fight.state("Attacker").takedowns) == (30, 1)


def test_the_gm_can_kill_by_the_numbers_and_take_it_back():
    fight = standoff()
    assert "over" in fight.do("set target hits 0")
    fight.do_all("clear target dead", "set target hits 30")
    assert fight["Target"].conditions == ["prone"]


@pytest.mark.parametrize("command", ["give target armor hard", "set target armour HARD"])
def test_a_new_suit_brings_its_pv_id_and_dex_and_heals_nothing(command):
    fight = standoff(target={"dex": 7, "armor": "Padquil Flak"})
    fight.do_all("damage target for 5 in the head", command)
    target = fight["Target"]
    assert (target.numbers["PV"], target.numbers["DEX"], target.hits) == ("10", "6", 26)
    assert (gauge(fight, "Target", "head", "armor"), target.phases[0]) == (20, None)
    fight.do("give target armor none")
    assert (fight["Target"].numbers["DEX"], "PV" in fight["Target"].numbers) == ("7", False)


def test_a_death_with_hits_left_is_explained():
    assert "hits 30 to 20. The head has no hits left." in standoff().do("damage target for 10 in the head")


def test_damage_to_a_group_that_is_all_dead_is_refused():
    fight = standoff(bystander("Other", 12))
    fight.do("set b dead")
    with pytest.raises(Refused, match="Target and the others are dead"):
        fight.do("damage b for 5")
