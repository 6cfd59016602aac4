import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, bystander, clock, gauge, gun, modifier, odds_of, standoff

SNIPER = {"firing_stance": True, "rest": True, "skills": {"Pistol": 4, "Marksman": 1}}


@pytest.mark.parametrize(("aims", "bonus"), list(enumerate([-3, 0, 1, 2, 3, 4, 5])))
def test_the_aim_ladder(aims, bonus):
    fight = standoff(attacker=SNIPER)
    assert modifier(fight, aims=aims) == bonus
    assert f"= {20 + 4 + bonus} vs" in fight.do(f"attack target after {aims} aims now", HIT)


@pytest.mark.parametrize(("ruling", "more"), [("table", 0), ("prose", 1)])
@pytest.mark.parametrize(
    ("attacker", "limit"),
    [
        ({}, 3),
        ({"rest": True}, 3),
        ({"firing_stance": True, "skills": {"Marksman": 3}}, 4),
        ({"firing_stance": True, "rest": True}, 5),
        ({**SNIPER, "skills": {"Marksman": 3}}, 8),
    ],
)
def test_stance_rest_and_marksman_raise_the_limit(attacker, limit, ruling, more):
    fight = standoff(attacker=attacker, aim_limits=ruling)
    fight.do(f"attack target after {limit + more} aims")
    with pytest.raises(Refused, match=f"at most {limit + more} aims"):
        fight.do(f"attack target after {limit + more + 1} aims")


def test_a_rest_needs_the_stance():
    with pytest.raises(Refused, match="Try: stance"):
        standoff().do("brace")


def test_a_shot_spends_the_aims_and_keeps_the_bearing():
    fight = standoff(bystander("Other", 9))
    fight.do("attack target after 2 aims")
    fight.do("next", MISS)
    assert clock(fight) == (1, 5)
    assert fight.do("attack target wild").endswith("this phase.")
    assert fight.do("attack other wild").endswith("by round 2, phase 1.")
    assert fight.state("Attacker").aims == 0


def test_calling_a_location_takes_an_aim():
    with pytest.raises(Refused, match="at least one aim"):
        standoff().do("attack target in the head wild")


@pytest.mark.parametrize(
    ("called", "part"), [("head", "head"), ("arm", "right arm"), ("left leg", "left leg"), ("torso", "torso")]
)
def test_a_hit_lands_where_it_was_called(called, part):
    fight = standoff()
    before = gauge(fight, "Target", part)
    fight.do(f"attack target in the {called} now", HIT)
    assert gauge(fight, "Target", part) == before - 8


@pytest.mark.parametrize(
    ("face", "part"), list(enumerate(["left arm", "right arm", "left leg", "right leg"], 1))
)
def test_an_uncalled_total_of_exactly_11_lands_on_a_random_limb(face, part):
    assert f"wound in the {part}" in standoff().do("attack target now", [3, 4, face])


def test_a_called_total_of_11_and_an_uncalled_12_land_on_the_torso():
    assert "wound in the torso" in standoff().do("attack target in the torso now", [3, 4])
    assert "wound in the torso" in standoff().do("attack target now", [4, 4])


def test_the_odds_count_the_phases_as_the_ladder_does():
    rows = odds_of(standoff(attacker=SNIPER)).alternatives
    assert {row["aims"]: row["phases"] for row in rows} == {aims: 1 + aims + 1 for aims in range(7)}


def test_the_table_of_aims_starts_from_the_bearing_and_the_aims_held():
    fight = standoff(weapon=[gun(), gun(name="Spare")])
    fight.do_all("aim at target for 2 aims", "next")

    def phases(weapon):
        return {row["aims"]: row["phases"] for row in odds_of(fight, weapon=weapon).alternatives}

    assert phases("Gun") == {2: 1, 3: 2}
    assert phases("Spare") == {0: 4, 1: 5, 2: 6, 3: 7}  # put away, draw, bear and fire
    assert "holds 2 aims already" in odds_of(fight).notes[0]
