"""Whatever a GM's command causes beyond what was typed is said."""

import pytest

from firefight import Refused
from tests.sins.kit import standoff


def holding():
    fight = standoff(metres=1)
    fight.do("grapple Target", dice=[15, 20, 1])
    return fight


@pytest.mark.parametrize(
    "command", ["set Attacker incapacitated", "remove Attacker", "place Attacker at 9,9"]
)
def test_a_hold_that_is_ended_on_the_side(command):
    assert "Target is no longer grabbed, vulnerable and immobile." in holding().do(command)


def test_numbers_that_follow_from_another():
    fight = standoff()
    assert fight.do("set Target size small").endswith(
        "That takes Target's Dodge from 10 to 12, Parry from 10 to 12 and Speed from 7 m to 5 m."
    )
    assert "That takes" not in fight.log(players=True)


def test_what_was_typed_is_not_said_twice():
    fight = standoff()
    assert fight.do("set Target fort 3") == "The GM sets Target's fort from 0 to 3."
    assert fight.do("set Target staggered") == "Target is now staggered."
    assert fight.do("clear Target staggered") == "Target is no longer staggered."


def test_only_a_vehicle_is_wrecked():
    with pytest.raises(Refused, match="not a vehicle"):
        standoff().do("set Target wrecked")
    fight = standoff(target={"template": "AT-ST"})
    assert fight.do("set Target wrecked") == "Target is now wrecked.\nThe fight is over: a won."
    fight.do("clear Target wrecked")
    assert fight["Target"].conditions == ["incapacitated"]
