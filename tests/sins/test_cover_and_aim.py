import pytest

from firefight import Refused
from tests.sins.kit import gun, standoff

OTHER = {"name": "Other", "side": "b", "at": [10, 5]}


def next_round(fight):
    first = fight.show()["round"]
    while fight.show()["round"] == first:
        fight.do("next")


@pytest.mark.parametrize(("cover", "penalty"), [("light", -2), ("heavy", -5)])
def test_cover_is_a_penalty_to_hit(cover, penalty):
    assert f"{penalty} cover" in standoff(target={"cover": cover}).do("attack Target", dice=[1])


def test_total_cover_cannot_be_targeted():
    with pytest.raises(Refused, match="total cover"):
        standoff(target={"cover": "total"}).do("attack Target")


def test_cover_is_lost_on_moving_and_taken_with_a_move():
    fight = standoff(attacker={"cover": "heavy"})
    assert "gives up heavy cover" in fight.do("move toward Target")
    assert fight["Attacker"].badges == []
    fight.do("take cover")
    assert [badge["name"] for badge in fight["Attacker"].badges] == ["light cover"]


def test_aim_counts_in_the_next_round_and_not_in_this():
    fight = standoff()
    fight.do("aim at Target")
    assert "aim" not in fight.do("attack Target", dice=[1])
    next_round(fight)
    assert "+2 aim" in fight.do("attack Target", dice=[1])
    next_round(fight)
    assert "aim" not in fight.do("attack Target", dice=[1])


def test_aim_does_not_stack_and_aiming_again_does_not_spoil_it():
    fight = standoff()
    fight.do_all("aim at Target", "aim at Target")
    next_round(fight)
    fight.do("aim at Target")
    assert "+2 aim = 3" in fight.do("attack Target", dice=[1])


def test_an_aim_that_is_not_used_lapses():
    fight = standoff()
    fight.do("aim at Target")
    next_round(fight)
    next_round(fight)
    assert "aim" not in fight.do("attack Target", dice=[1])


@pytest.mark.parametrize(
    ("spoiler", "dice"), [("move toward Target", []), ("attack Other", [1]), ("aim at Other", [])]
)
def test_moving_or_changing_target_loses_the_aim(spoiler, dice):
    fight = standoff(OTHER)
    fight.do("aim at Target")
    fight.do(spoiler, dice)
    next_round(fight)
    assert "aim" not in fight.do("attack Target", dice=[1])


def test_a_full_round_with_a_telescopic_sight_gives_five():
    fight = standoff(weapon=gun(6, "telescopic"))
    fight.do("aim at Target carefully")
    assert fight.show()["actions_left"] == []
    next_round(fight)
    assert "+5 aim" in fight.do("attack Target", dice=[1])


def test_there_is_no_careful_aim_without_a_sight():
    with pytest.raises(Refused, match="no telescopic sight"):
        standoff().do("aim at Target carefully")


@pytest.mark.parametrize("command", ["aim at Target", "outmaneuver Target", "damage Target rank 5"])
def test_no_action_or_roll_is_spent_on_the_dead(command):
    with pytest.raises(Refused, match="past harm"):
        standoff(target={"conditions": ["dead"]}).do(command)


@pytest.mark.parametrize("cover", ["light", "heavy", "total"])
def test_cover_is_nothing_to_someone_within_two_metres(cover):
    assert "cover" not in standoff(target={"cover": cover}, metres=2).do("attack Target", dice=[1])


def test_attacking_from_total_cover_makes_it_heavy_until_the_next_turn():
    fight = standoff(attacker={"cover": "total"}, target={"weapons": ["Blaster Pistol"]})
    assert "Attacker leans out" in fight.do("attack Target", dice=[1])
    fight.do("next")
    assert "-5 cover" in fight.do("attack Attacker", dice=[1])
    fight.do_all("next", "next")
    with pytest.raises(Refused, match="total cover"):
        fight.do("attack Attacker")


def test_the_tactic_goes_round_total_cover():
    fight = standoff(target={"cover": "total"}, metres=8)
    assert "shoots Target: d20 [1 entered] vs" in fight.do("auto", dice=[1])
