import pytest

from firefight import Refused
from tests.sins.kit import fight_of, standoff

FOE = {"name": "Foe", "side": "b", "at": [50, 0]}


def ward(patient="dying", patient_sheet=None, **medic):
    fight = fight_of(
        {"name": "Medic", "side": "a", "at": [0, 0], **medic},
        {"name": "Patient", "side": "a", "at": [2, 0], **(patient_sheet or {})},
        FOE,
    )
    fight.do(f"set Patient {patient}")
    return fight


def next_round(fight, *dice):
    fight.do("next")
    return fight.do("next", dice)


def test_each_death_save_is_one_harder_and_a_worsen_adds_one_more():
    fight = ward(patient_sheet={"fort": 2})
    assert "+2 Fort = 15 vs DC 15, holds on" in next_round(fight, 13)
    assert "= 15 vs DC 16, worsens" in next_round(fight, 13)
    assert "vs DC 18, holds on" in next_round(fight, 16)
    assert "= 17 vs DC 19, dead" in next_round(fight, 15)
    assert fight["Patient"].conditions == ["dead"]


def test_stabilizing_is_treatment_twenty_and_leaves_the_injuries():
    fight = ward(patient_sheet={"injuries": 2}, skills={"treatment": 9})
    assert "still Dying" in fight.do("stabilize Patient", dice=[10])
    next_round(fight, 20)
    fight.do("stabilize Patient", dice=[11])
    assert (fight["Patient"].conditions, fight["Patient"].injuries) == (["incapacitated"], 2)
    assert "Dying" not in next_round(fight)


def test_a_patient_must_be_within_reach():
    fight = ward()
    fight.do("place Patient at 5,0")
    with pytest.raises(Refused, match="Try: move toward Patient"):
        fight.do("stabilize Patient")


def test_a_medpac_stabilizes_without_a_roll_and_is_used_up():
    fight = ward(patient_sheet={"injuries": 1}, medpacs=1)
    fight.do("medpac Patient")
    assert (fight["Patient"].conditions, fight["Patient"].injuries) == (["incapacitated"], 1)
    assert fight.state("Medic").medpacs == 0
    with pytest.raises(Refused, match="too few medpacs"):
        ward().do("medpac Patient")


@pytest.mark.parametrize(
    ("talents", "injuries"), [(["force healing"], 2), (["force healing", "dedicated healer"], 1)]
)
def test_force_healing_is_a_move_and_mends_an_injury_only_for_a_dedicated_healer(talents, injuries):
    fight = ward(patient_sheet={"injuries": 2}, traits=talents)
    fight.do("force heal Patient", dice=[20])
    assert (fight["Patient"].conditions, fight["Patient"].injuries) == (["incapacitated"], injuries)
    assert fight.show()["actions_left"] == ["Standard"]


def test_force_healing_needs_the_talent():
    with pytest.raises(Refused, match="does not have that talent"):
        ward().do("heal Patient")


def test_a_stimpack_revives_after_a_minute_on_treatment_fifteen():
    fight = ward("incapacitated", stimpacks=1)
    for _ in range(9):
        next_round(fight)
    with pytest.raises(Refused, match="less than a minute"):
        fight.do("revive Patient")
    next_round(fight)
    fight.do("revive Patient", dice=[15])
    assert fight["Patient"].conditions == ["prone"]
    assert fight.state("Medic").stimpacks == 0


@pytest.mark.parametrize(("face", "condition"), [(20, "incapacitated"), (19, "dead")])
def test_revivify_takes_a_full_round_and_its_costs_are_paid_either_way(face, condition):
    fight = ward("dead", medpacs=2, hero_points=1)
    fight.do("revivify Patient", dice=[face])
    assert fight["Patient"].conditions == [condition]
    assert (fight.state("Medic").medpacs, fight.state("Medic").hero_points) == (0, 0)
    assert fight.show()["actions_left"] == []


@pytest.mark.parametrize(("talents", "rounds"), [([], 3), (["miracle worker"], 10)])
def test_revivify_must_start_within_the_window(talents, rounds):
    fight = ward("dead", medpacs=4, hero_points=2, traits=talents)
    for _ in range(rounds):
        next_round(fight)
    fight.do("revivify Patient", dice=[1])
    next_round(fight)
    with pytest.raises(Refused, match="dead too long"):
        fight.do("revivify Patient")


@pytest.mark.parametrize(
    ("kit", "lack"), [({"medpacs": 1, "hero_points": 1}, "medpacs"), ({"medpacs": 2}, "Hero Point")]
)
def test_revivify_needs_two_medpacs_and_a_hero_point(kit, lack):
    with pytest.raises(Refused, match=lack):
        ward("dead", **kit).do("revivify Patient")


def test_in_the_aftermath_the_winners_are_tended_and_the_losers_are_not():
    fight = ward(skills={"treatment": 5})
    fight.do("set Foe dying")
    fight.do("aftermath", dice=[15, 1])
    assert (fight["Patient"].conditions, fight["Foe"].conditions) == (["incapacitated"], ["dead"])


def test_a_medpac_can_be_used_in_those_words():
    fight = standoff(attacker={"medpacs": 1}, target={"conditions": ["dying"]}, metres=1, dice=[20])
    assert "Target is stable" in fight.do("use a medpac on Target")


def test_first_aid_for_the_dead_points_to_revivify():
    with pytest.raises(Refused, match="past anything but Revivify"):
        standoff(target={"conditions": ["dead"]}, metres=1).do("stabilize Target")


def test_only_whoever_is_up_is_told_to_end_the_turn():
    with pytest.raises(Refused, match=r"out of action\.$"):
        standoff(target={"conditions": ["incapacitated"]}).do("Target: evade")
