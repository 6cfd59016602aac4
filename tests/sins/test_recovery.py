import pytest

from firefight import Refused
from tests.sins.kit import fight_of, standoff


def camp(**patient):
    return fight_of({"name": "Medic", "side": "a"}, {"name": "Patient", "side": "a", **patient})


def test_an_injury_takes_four_hours_of_rest_which_can_come_in_pieces():
    fight = camp(injuries=3)
    fight.do("rest 3 hours 59 minutes")
    assert fight["Patient"].injuries == 3
    fight.do("rest 1 minute")
    assert fight["Patient"].injuries == 2
    fight.do("rest 8h")
    assert fight["Patient"].injuries == 0
    assert fight.show()["elapsed"] == 12 * 3600


def test_waiting_is_not_rest():
    fight = camp(injuries=1)
    fight.do("wait 2 days")
    assert fight["Patient"].injuries == 1


def test_rest_cannot_be_saved_up():
    fight = camp()
    fight.do_all("rest 3 hours", "set Patient injuries 1", "rest 1 hour")
    assert fight["Patient"].injuries == 1


@pytest.mark.parametrize(
    ("treatment", "injury_hours", "staggered_hours"), [(14, 4, 48), (15, 2, 48), (20, 2, 24)]
)
def test_medical_care_halves_the_time(treatment, injury_hours, staggered_hours):
    fight = camp(injuries=50, conditions=["staggered"])
    fight.do("treat Patient", dice=[treatment])
    fight.do(f"rest {staggered_hours - 4} hours")
    assert fight["Patient"].conditions == ["staggered"]
    fight.do("rest 4 hours")
    assert fight["Patient"].conditions == []
    assert fight["Patient"].injuries == 50 - staggered_hours // injury_hours


def test_bacta_takes_an_injury_an_hour_and_staggered_in_six_and_care_adds_nothing():
    fight = camp(injuries=9, conditions=["staggered"])
    fight.do("treat Patient", dice=[20])
    fight.do_all("bacta Patient", "wait 5 hours")
    assert (fight["Patient"].injuries, fight["Patient"].conditions) == (4, ["staggered"])
    fight.do("wait 1 hour")
    assert (fight["Patient"].injuries, fight["Patient"].conditions) == (3, [])


def test_the_incapacitated_wake_after_thirty_minutes():
    fight = camp(conditions=["incapacitated"])
    fight.do("wait 29 minutes")
    assert fight["Patient"].conditions == ["incapacitated"]
    fight.do("wait 1 minute")
    assert fight["Patient"].conditions == ["prone"]


def test_an_hour_of_rest_clears_one_step_of_fatigue():
    fight = camp(conditions=["exhausted"])
    fight.do("rest 1 hour")
    assert "fatigued" in fight["Patient"].conditions
    fight.do("rest 1 hour")
    assert fight["Patient"].conditions == []


def test_time_runs_out_dazed_and_the_gms_effects_but_not_a_longer_one():
    fight = camp(conditions=["dazed"])
    fight.do_all("effect Patient Brief for 3 rounds", "effect Patient Long for 2 hours", "wait 1 hour")
    assert [badge["name"] for badge in fight["Patient"].badges] == ["Long"]


def test_nobody_rests_in_mid_fight_or_beside_the_dying_unless_the_gm_insists():
    with pytest.raises(Refused, match="still on"):
        standoff().do("rest 1 hour")
    fight = camp()
    fight.do("set Patient dying")
    with pytest.raises(Refused, match="Patient is Dying"):
        fight.do("rest 1 hour")
    fight.do("force rest 1 hour", dice=[20, 1])
    assert fight["Patient"].conditions == ["dead"]


def test_the_dead_do_not_heal():
    fight = camp(injuries=1, conditions=["dead"])
    fight.do("rest 1 week")
    assert (fight["Patient"].injuries, fight["Patient"].conditions) == (1, ["dead"])


@pytest.mark.parametrize(
    ("patient", "face", "verdict"),
    [
        ({"injuries": 1}, 20, "vs DC 15, Injuries will heal"),
        ({"conditions": ["staggered"]}, 19, "vs DC 20, it does not help"),
        ({"conditions": ["staggered"]}, 20, "vs DC 20, Staggered will heal"),
        ({"injuries": 1, "conditions": ["staggered"]}, 19, "vs DC 15, Injuries will heal"),
        ({"injuries": 1, "conditions": ["staggered"]}, 20, "vs DC 15, Injuries and Staggered will heal"),
    ],
)
def test_care_speaks_only_of_what_the_patient_has(patient, face, verdict):
    assert verdict in camp(**patient).do("treat Patient", dice=[face])


def test_care_in_mid_fight_needs_the_patient_within_reach():
    with pytest.raises(Refused, match="out of reach"):
        standoff(target={"injuries": 1}).do("treat Target")
    assert "will heal" in standoff(target={"injuries": 1}, metres=2).do("treat Target", dice=[15])
