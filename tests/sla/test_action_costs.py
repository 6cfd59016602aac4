import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, blade, clock, gun, standoff


def phases_taken(fight, command, dice=(), then=()):
    before = clock(fight)
    fight.do(command, dice)
    fight.do("next", then)
    return (clock(fight)[0] - before[0]) * 5 + clock(fight)[1] - before[1]


@pytest.mark.parametrize(
    "command",
    ["put away", "stance", "kneel", "bear on target", "inject rush", "ebb Glow for 1 flux", "take cover 2"],
)
def test_these_take_one_phase(command):
    assert phases_taken(standoff(attacker={"race": "Ebon", "drugs": ["Rush"]}), command) == 1


def test_a_draw_is_free_on_a_dex_roll_at_minus_4():
    fight = standoff(weapon=[gun(), blade()], metres=1)
    fight.do_all("drop")
    fight.do("draw blade", [4, 5])
    assert phases_taken(fight, "attack target", then=MISS) == 1


def test_a_failed_quick_draw_takes_the_normal_phase_and_is_not_rolled_again():
    fight = standoff(weapon=[gun(), blade()], metres=1)
    fight.do("drop")
    fight.do("draw blade", [4, 4])
    assert phases_taken(fight, "attack target with blade", then=MISS) == 2


def test_cancelling_a_failed_quick_draw_earns_no_other_roll_until_the_next_phase():
    fight = standoff(weapon=[gun(), blade()], metres=1)
    fight.do("drop")
    fight.do("draw blade", [4, 4])
    fight.do("cancel")
    assert fight.do("draw blade") == "Attacker will draw Blade, this phase."
    fight.do_all("cancel", "next phase")
    assert "a phase saved" in fight.do("draw blade", HIT)


@pytest.mark.parametrize(("faces", "phases"), [([2, 3], 1), ([2, 2], 2)])
def test_a_reload_takes_two_phases_or_one_on_a_dex_roll(faces, phases):
    fight = standoff()
    fight.do("set attacker weapon fen rounds 3")
    assert phases_taken(fight, "reload", then=faces) == phases
    assert fight.state("Attacker").weapons[0].rounds == 20


@pytest.mark.parametrize(("faces", "phases"), [([2, 3], 2), ([2, 2], 3)])
def test_a_change_of_fire_mode_is_free_on_a_dex_roll(faces, phases):
    assert phases_taken(standoff(), "attack target wild rof 3", then=[*faces, *MISS]) == phases


def test_the_stat_roll_target_is_a_switch():
    assert "no quicker" in standoff(stat_roll_target=27).do("rof 3", HIT)


def test_costs_can_be_replaced():
    assert phases_taken(standoff(**{"costs.bear": 3}), "bear on target") == 3


def test_someone_who_does_not_hurry_rolls_nothing():
    fight = standoff()
    fight.do("set attacker hurries off")
    assert phases_taken(fight, "rof 3") == 1


def test_a_dropped_weapon_stays_where_it_fell():
    fight = standoff()
    fight.do_all("drop", "place attacker at 5,0")
    with pytest.raises(Refused, match="run to 0,0"):
        fight.do("draw fen")


@pytest.mark.parametrize(("faces", "phases"), [([4, 5], 1), ([4, 4], 2)])
def test_a_quick_draw_after_putting_away_leaves_its_phase_free(faces, phases):
    fight = standoff(weapon=[gun(), blade()])
    assert phases_taken(fight, "draw blade", then=faces) == phases
    assert (fight.turn, fight.state("Attacker").in_hand) == ("Attacker", 1)
