import pytest

from firefight import Refused
from tests.sins.kit import standoff


@pytest.mark.parametrize(
    ("sheet", "metres"),
    [
        ({}, 7),
        ({"size": "small"}, 5),
        ({"size": "large"}, 7),
        ({"conditions": ["prone"]}, 3.5),
        ({"conditions": ["hindered"]}, 3.5),
        ({"conditions": ["fatigued"]}, 3.5),
        ({"conditions": ["exhausted"]}, 3.5),
    ],
)
def test_a_move_covers_ones_speed(sheet, metres):
    fight = standoff(attacker=sheet, metres=50)
    fight.do("move toward Target")
    assert fight["Attacker"].at == [metres, 0]


def test_the_immobile_cannot_move():
    with pytest.raises(Refused, match="Immobile"):
        standoff(attacker={"conditions": ["immobile"]}).do("move toward Target")


def test_a_move_toward_someone_stops_within_close_range():
    fight = standoff(metres=5)
    fight.do("move toward Target")
    assert fight["Attacker"].at == [3.5, 0]


@pytest.mark.parametrize(
    ("command", "spot"),
    [
        ("move to 3,4", [3, 4]),
        ("move to -3, -4", [-3, -4]),
        ("move toward 0,100", [0, 7]),
        ("move 2m toward target", [2, 0]),
        ("go away from target by 3", [-3, 0]),
    ],
)
def test_moves_can_be_said_in_several_ways(command, spot):
    fight = standoff()
    fight.do(command)
    assert fight["Attacker"].at == spot


def test_a_spot_out_of_reach_is_refused_with_a_way_to_head_for_it():
    with pytest.raises(Refused, match=r"That is 10 m, and Attacker moves 7 m. Try: move toward 6,8"):
        standoff().do("move to 6,8")


def test_standing_up_is_a_move():
    fight = standoff(attacker={"conditions": ["prone"]})
    fight.do("stand up")
    assert (fight["Attacker"].conditions, fight.show()["actions_left"]) == ([], ["Standard"])


def test_fleeing_leaves_the_fight_to_the_other_side():
    assert "The fight is over: b won." in standoff().do("flee")
