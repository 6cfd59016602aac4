import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, bystander, clock, odds_of, standoff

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
    assert standoff(weapon=GRENADE).do("throw at 10,0 now", [2, 2, face]).endswith(f"it lands at {spot}.")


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


def test_cover_is_no_help_against_a_grenade_in_the_hand():
    fight = standoff(weapon=GRENADE, attacker={"str": 18, "cover": 3, "cover_pv": 20})
    fight.do_all("prime", "next round", "next")
    assert fight["Attacker"].hits == 20


def thrown_at_target(**target):
    """It lands in phase 2 and goes off in the next round's phase 1. Target acts in 2 and 4."""
    fight = standoff(weapon=GRENADE, target=target)
    fight.do("throw at target")
    fight.do("next", HIT)
    fight.do_all("wait 1 hour", "next")
    return fight


def test_the_clock_stops_for_someone_with_an_order_when_a_grenade_would_wound_them():
    fight = thrown_at_target()
    assert (clock(fight), fight.turn) == ((1, 4), "Target")
    assert fight.show()["actions_left"] == ["ordered", "near a live grenade"]
    assert "goes off" in fight.do("next")
    assert fight["Target"].wounds == 1


def test_it_does_not_stop_for_someone_whose_armor_is_proof_against_it():
    assert clock(thrown_at_target(armor="Crackshot", cover=1)) > (2, 1)


@pytest.mark.parametrize(
    ("tactic", "x", "wounds"), [("sensible", 15, 0), ("aggressive", 15, 0), ("trade", 10, 1)]
)
def test_every_tactic_but_trade_runs_clear(tactic, x, wounds):
    fight = thrown_at_target(tactic=tactic)
    assert "goes off" in fight.do("auto")
    assert (fight.state("Target").x, fight["Target"].wounds) == (x, wounds)


def test_a_winner_throws_away_the_grenade_in_its_hand():
    fight = standoff(weapon=GRENADE)
    fight.do_all("prime", "next", "set target dead")
    assert "clear of everyone" in fight.do("aftermath")
    assert fight["Attacker"].wounds == 0


def test_the_winners_run_from_a_grenade_and_the_fallen_cannot():
    fight = standoff(bystander("Friend", 11, side="a"), weapon=GRENADE)
    fight.do("throw at target now", HIT)
    fight.do_all("set target unconscious")
    assert "Target takes 1 wound" in fight.do("aftermath")
    assert (fight.state("Friend").x, fight["Friend"].hits) == (15, 30)


@pytest.mark.parametrize("damage", [9, 10])
def test_a_live_grenade_is_shown_with_the_ground_that_it_will_hurt(damage):
    near = [bystander("Inside", 14.9), bystander("Outside", 15)]
    fight = standoff(*near, weapon={"name": "Grenade", "damage": damage})
    assert odds_of(fight).goal == "to be in the blast"
    fight.do("throw at 10,0 now", HIT)
    now = fight.fight.snapshot()
    (hazard,) = now.game.view(now.fight).hazards
    assert (hazard.x, hazard.y, hazard.radius) == (10, 0, 5)
    fight.do_all("next round", "next phase")
    assert (fight["Inside"].wounds, fight["Outside"].wounds) == (1, 0)
