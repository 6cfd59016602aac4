import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, bystander, clock, gun, standoff


def raking(*others, **setup):
    return standoff(*others, weapon=gun(damage=1, rof=[5]), attacker={"skills": {"Auto/Support": 2}}, **setup)


@pytest.mark.parametrize(("faces", "landed"), [([2, 3], 0), ([3, 3], 1), ([4, 4], 1), ([4, 5], 2), (HIT, 5)])
def test_suppression_lands_one_round_at_11_and_one_for_each_3_over(faces, landed):
    fight = raking(target={"posture": "prone", "size": "small"})
    fight.do("suppress 10,0")
    fight.do("next", faces)
    assert (fight["Target"].wounds, clock(fight)) == (landed, (1, 2))


def test_suppression_finds_the_easiest_first_and_spares_nobody_in_the_area():
    others = bystander("Friend", 11, side="a"), bystander("Outside", 10, 3.1)
    fight = raking(*others, target={"cover": 2, "cover_pv": 0})
    fight.do("suppress 10,0 now", [5, 5])
    assert [fight[name].wounds for name in ("Friend", "Target", "Outside")] == [2, 0, 0]
    fight.do("suppress 10,0 now", [5, 6])
    assert [fight[name].wounds for name in ("Friend", "Target", "Outside")] == [3, 1, 0]


def test_range_and_darkness_count_against_suppression():
    assert "Nobody is hit" in raking(metres=30, darkness=1).do("suppress target now", [4, 4])
    assert "finds Target" in raking(metres=30, darkness=1).do("suppress target now", [4, 5])


def test_a_single_shot_cannot_suppress():
    with pytest.raises(Refused, match="ROF above 1"):
        standoff(weapon=gun()).do("suppress 10,0")


@pytest.mark.parametrize(("faces", "phase"), [([3, 4], 3), ([3, 3], 4)])
def test_overwatch_saves_the_bearing_on_a_dex_roll_at_minus_2_and_fires_wild(faces, phase):
    fight = standoff()
    fight.do_all("overwatch 10,6 within 2m", "target: run to 10,6")
    assert "-3 wild shot" in fight.do("next", [*faces, *MISS])
    assert clock(fight) == (1, phase)


def test_overwatch_does_not_see_the_hidden_and_next_still_comes_back():
    fight = standoff(target={"hidden": True})
    fight.do_all("overwatch 10,0", "next")
    assert (fight.turn, clock(fight)) == (None, (21, 1))


def test_the_last_round_in_a_clip_is_one_round():
    fight = standoff()
    fight.do_all("set attacker weapon fen rof 3", "set attacker weapon fen rounds 1")
    assert "rakes 50,50 with 1 round from" in fight.do("suppress 50,50 now", [1, 1])
