import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, bystander, clock, standoff

GRENADE = {"name": "Grenade", "rounds": 1}


def test_a_grenade_goes_off_a_round_after_priming_and_loses_2_damage_a_metre():
    fight = standoff(bystander("Friend", 12, side="a"), bystander("Far", 15), weapon=GRENADE)
    fight.do("throw at target")
    fight.do("next", HIT)
    assert "goes off" not in fight.do("next round")
    assert clock(fight) == (2, 1)
    assert "goes off at 10,0" in fight.do("next")
    assert [fight[name].hits for name in ("Target", "Friend", "Far")] == [20, 24, 30]


@pytest.mark.parametrize(
    ("face", "spot"), [(1, "10,3"), (2, "12.1,2.1"), (3, "13,0"), (5, "10,-3"), (8, "7.9,2.1")]
)
def test_a_throw_misses_by_a_metre_a_point(face, spot):
    assert standoff(weapon=GRENADE).do("throw at 10,0 now", [2, 2, face]).endswith(f"{spot}.")


def test_a_grenade_held_too_long_goes_off_in_the_hand():
    fight = standoff(weapon=GRENADE, attacker={"str": 18})
    fight.do_all("prime", "next round", "next")
    assert fight["Attacker"].hits == 20


def test_someone_who_falls_drops_a_live_grenade():
    fight = standoff(weapon=GRENADE)
    fight.do_all("prime", "next")
    assert "lets go of a live grenade" in fight.do("set attacker unconscious")


def test_a_throw_goes_on_to_where_its_target_fell():
    fight = standoff(weapon=GRENADE)
    fight.do_all("throw at target", "next phase", "set target dead")
    assert "at 10,0" in fight.do("next", HIT)


def test_a_grenade_is_drawn_without_putting_the_gun_away_and_used_up():
    fight = standoff(weapon=["FEN 603", GRENADE])
    fight.do("throw at target")
    assert fight["Attacker"].phases[:3] == ["draw", "prime", "throw"]
    fight.do("now", HIT)
    with pytest.raises(Refused, match="out of ammunition"):
        fight.do("throw at target")
