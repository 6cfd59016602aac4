import pytest

from firefight.core.errors import Refused
from tests.sla.kit import blade, standoff


def test_someone_keeping_range_backs_away_only_as_far_as_needed_and_still_acts():
    fight = standoff(metres=5)
    fight.do_all("keep 6m from target", "bear on target")
    assert "walks to -1,0" in fight.do("next")
    assert (fight.turn, fight.state("Attacker").bearing) == ("Attacker", 1)
    fight.do("next")
    assert (fight.state("Attacker").x, fight["Attacker"].conditions) == (-1, [])


def test_a_charge_sprints_after_someone_who_is_backing_away():
    fight = standoff(metres=6, target={"weapons": [blade()]})
    said = fight.do_all("keep 10m from target", "target: charge attacker", "next phase")
    assert "Attacker runs to -2,0" in said
    assert "Target sprints to 3,0" in said


@pytest.mark.parametrize("ending", ["stop", "cancel", "set target dead", "remove target"])
def test_these_end_it(ending):
    fight = standoff(metres=5)
    fight.do_all("keep 9m from target", ending, "next phase")
    assert fight.state("Attacker").x == 0


def test_someone_kneeling_must_get_up_first():
    with pytest.raises(Refused, match="Try: stand"):
        standoff(attacker={"posture": "kneeling"}).do("keep 20m from target")
