import pytest

from firefight.core.errors import Refused
from tests.kit import Scripted
from tests.sla.kit import EVERY_PHASE, HIT, MISS, bystander, clock, encounter, gauge, standoff

MEDIC = {"skills": {"Paramedic": 3}}


@pytest.mark.parametrize(("faces", "wounds"), [([4, 4], 1), ([4, 3], 2)])
def test_paramedic_takes_a_round_and_stops_one_wound(faces, wounds):
    fight = standoff(bystander("Friend", 1, side="a", wounds=2), attacker=MEDIC)
    fight.do("treat friend")
    fight.do("next", faces)
    assert (fight["Friend"].wounds, clock(fight)) == (wounds, (2, 1))


def test_a_medic_goes_to_the_patient_and_can_keep_at_it():
    fight = standoff(bystander("Friend", 0, 5, "a", wounds=2), attacker=MEDIC)
    fight.do("treat friend repeatedly")
    fight.do("next", [*HIT, *MISS, *HIT])
    assert (fight["Friend"].wounds, clock(fight)) == (0, (4, 2))


def test_kick_start_works_after_three_phases():
    fight = standoff(attacker={"drugs": ["Kick Start"], "wounds": 2, "str": 18})
    fight.do_all("damage attacker for 5", "inject kick start", "next", "next", "next")
    assert fight["Attacker"].wounds == 3
    fight.do("next")
    assert (fight["Attacker"].wounds, fight["Attacker"].hits) == (1, 27)
    with pytest.raises(Refused, match="no doses"):
        fight.do("inject kick start")


@pytest.mark.parametrize(
    ("drug", "phases", "hits"), [("Rush", [1, 2, 4], 9), ("Ultra Violence", [1, 2, 3, 4], 16)]
)
def test_a_combat_drug_fills_the_earliest_phases_cuts_damage_and_spares_phys_rolls(drug, phases, hits):
    fight = standoff(metres=1, attacker={"drugs": [drug], "phases": EVERY_PHASE})
    fight.do_all(f"inject {drug} into target", "next", "damage target for 28")
    assert [phase for phase, doing in enumerate(fight["Target"].phases, 1) if doing is not None] == phases
    assert fight["Target"].hits == hits


@pytest.mark.parametrize(("drug", "hours"), [("Rush", 6), ("Ultra Violence", 12)])
def test_a_combat_drug_lasts_for_hours(drug, hours):
    fight = standoff(attacker={"on_drugs": [drug]})
    assert "wears off" not in fight.do(f"force rest {hours * 60 - 1} minutes")
    assert "wears off" in fight.do("force rest 1 minute")


def test_the_gm_can_hand_out_a_dose():
    fight = standoff()
    fight.do_all("give attacker drug rush", "give attacker drug rush")
    assert fight["Attacker"].numbers["Rush"] == "2 doses"


def test_in_the_aftermath_winners_tend_their_own_and_losers_bleed_out():
    fight = standoff(bystander("Friend", 1, side="a", wounds=1), attacker=MEDIC, target={"wounds": 1})
    fight.do("set target unconscious")
    fight.do("aftermath", HIT)
    assert (fight["Friend"].wounds, fight["Friend"].hits, fight["Target"].conditions) == (0, 30, ["dead"])


def test_rest_waits_for_the_fight_and_the_bleeding_to_end():
    fight = standoff(attacker={"wounds": 1})
    with pytest.raises(Refused, match="still on"):
        fight.do("rest 1 day")
    fight.do("set target fled")
    with pytest.raises(Refused, match="Try: aftermath"):
        fight.do("rest 1 day")


def test_hits_come_back_one_a_day_or_three_in_care_and_armor_does_not():
    fight = standoff(attacker={"str": 18, "armor": "Body Armour"})
    fight.do_all("damage attacker for 15 pen 5 ad 3 in the arm", "set attacker wounds 0", "set target dead")
    fight.do_all("rest 36 hours", "rest 12 hours")
    assert (fight["Attacker"].hits, gauge(fight, "Attacker", "right arm")) == (17, 2)
    fight.do_all("set attacker in care on", "rest 2 days")
    assert (fight["Attacker"].hits, gauge(fight, "Attacker", "right arm", "armor")) == (23, 7)
    fight.do("repair attacker")
    assert gauge(fight, "Attacker", "right arm", "armor") == 10


def test_an_hours_rest_wakes_the_unconscious_and_brings_back_a_flux():
    fight = standoff(target={"race": "Ebon"})
    fight.do_all("set target flux 2", "set target unconscious", "rest 59 minutes")
    assert not fight["Target"].fighting
    fight.do("rest 1 minute")
    assert (fight["Target"].fighting, fight.state("Target").flux) == (True, 3)


@pytest.mark.parametrize(("metres", "hits"), [(46, 30), (76, 29)])
def test_in_the_aftermath_a_medic_must_first_get_to_the_patient(metres, hits):
    fight = standoff(bystander("Friend", 0, metres, "a", wounds=1), attacker=MEDIC)
    fight.do_all("set target dead", "set friend unconscious")
    said = fight.do("aftermath", HIT)
    assert "Attacker sprints to 0,15." in said
    assert (fight["Friend"].wounds, fight["Friend"].hits) == (0, hits)


def test_a_medic_who_cannot_move_leaves_a_distant_patient_to_bleed():
    fight = standoff(bystander("Friend", 0, 9, "a", wounds=1), attacker=MEDIC | {"sprint": 0})
    fight.do_all("set target dead", "set friend unconscious", "aftermath")
    assert fight["Friend"].conditions == ["dead"]


def test_a_drug_mends_nothing_in_someone_unhurt():
    fight = standoff(attacker={"drugs": ["Kick Start"]})
    said = fight.do_all("inject kick start", "next round")
    assert "takes hold" in said and "mends" not in said


def test_mending_reads_well_for_one_wound_and_one_hit():
    fight = standoff(attacker={"race": "Ebon", "wounds": 1})
    fight.do_all("set attacker hits 1", "heal for 2 flux")
    assert "Attacker mends, wounds 1 to 0, hits 1 to 2." in fight.do_all("next phase", "next phase")


def test_total_cover_does_not_keep_anyone_from_their_own_arm():
    user = bystander("User", 1, 1, "a", dex=13, drugs=["Rush"])
    fight = Scripted(encounter(user, bystander("Other", 9), map={"walls": [[[5, 3], [5, 9]]]}))
    fight.do("cover user total")
    assert "User injects Rush." in fight.do("auto")


@pytest.mark.parametrize(("drug", "is_told"), [("Bass", True), ("Rush", False)])
def test_a_drug_that_no_rule_reads_says_so(drug, is_told):
    fight = standoff(attacker={"drugs": [drug]})
    fight.do_all(f"inject {drug}", "next")
    assert f"{drug} takes hold" in str(fight.log())
    assert ("It changes no number" in str(fight.log())) == is_told
