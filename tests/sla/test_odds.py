"""The odds against icepool, given the rules afresh from the rulebook."""

from fractions import Fraction

import pytest
from icepool import d10

from firefight.core.errors import BadInput, Refused
from tests.sla.kit import MISS, blade, bystander, gun, odds_of, standoff

ROLL = 2 @ d10


def burst_damage(landed, armor_id, pv=10, damage=8, pen=4, ad=2):
    return sum(damage - (pv - pen if armor_id > ad * before else 0) for before in range(landed))


def test_a_ten_round_burst_is_exact_for_every_aim_and_location():
    fight = standoff(
        weapon="FEN 706", attacker={"skills": {"Auto/Support": 4}}, target={"armor": "HARD", "cover_pv": 0}
    )
    fight.do_all("set target head id 7", "set target torso id 7")
    landed = (ROLL + 4 + 4).map(lambda total: min(10, 1 + max(0, total - 11) // 2))
    rows = [row for row in odds_of(fight, rof=10).alternatives if row["aims"]]
    assert len(rows) == 12
    for row in rows:
        penalty, armor_id = {"torso": (0, 7), "head": (-4, 7), "arm": (-3, 40), "leg": (-2, 45)}[
            row["location"]
        ]
        hit = (ROLL + 4 + 4 + row["aims"] - 1 + penalty).probability(">=", 11)
        mean = sum(landed.probability(n) * burst_damage(n, armor_id) for n in landed.outcomes())
        assert (row["chance_to_hit"], row["expected_damage"]) == (hit, hit * mean)


def test_the_outcomes_follow_the_limb_and_the_phys_roll():
    odds = odds_of(standoff(target={"str": 5}))  # 10 hits and PHYS 5: any hit leaves 2
    total = ROLL + 4
    limb, hit = total.probability(11), total.probability(">=", 11)
    stays = (ROLL + 5 - 1).probability(">=", 11)
    assert odds.outcomes == {
        "miss": 1 - hit,
        "wounded": (hit - limb) * stays,
        "crippled": limb * stays,
        "unconscious": hit * (1 - stays),
    }
    assert odds.expected == {"damage": 8 * hit}


def test_a_grenade_is_followed_through_its_scatter():
    odds = odds_of(standoff(bystander("Other", 11), weapon="Grenade"))
    damage = (ROLL + 4).map(lambda total: max(0, 10 - 2 * max(0, 11 - total)))
    assert (odds.expected["damage"], odds.outcomes["miss"]) == (damage.mean(), damage.probability(0))


def test_a_blast_has_odds_too():
    odds = odds_of(standoff(attacker={"race": "Ebon", "skills": {"Blast": 4}}), weapon="Blast 2")
    assert odds.expected["damage"] == 5 * Fraction(85, 100)


def test_armor_that_holds_is_no_effect():
    outcomes = standoff(target={"armor": "Crackshot"}).odds("Attacker", "Target")
    assert outcomes == {"miss": Fraction(15, 100), "no_effect": Fraction(85, 100)}


def test_a_gun_with_no_single_shot_still_answers_the_default_question():
    assert "add --rof 10" in odds_of(standoff(weapon="FEN 706")).notes[0]


@pytest.mark.parametrize(
    ("weapon", "options", "error"),
    [
        (gun(), {"aims": 4}, Refused),
        (gun(), {"aims": 0, "location": "head"}, Refused),
        (gun(), {"rof": 3}, Refused),
        (blade(), {}, Refused),
        (gun(), {"aims": -1}, BadInput),
        (gun(), {"location": "tail"}, BadInput),
        (gun(), {"mode": "stun"}, BadInput),
    ],
)
def test_an_attack_that_cannot_be_made_has_no_odds(weapon, options, error):
    with pytest.raises(error):
        odds_of(standoff(weapon=weapon), **options)


def test_odds_for_one_round_say_when_the_gun_is_set_to_more():
    fight = standoff(weapon={"name": "FEN AR", "fire_mode": 5})
    assert odds_of(fight).notes == ["These are for one round, but FEN AR is set to ROF 5."]
    assert odds_of(fight, rof=5).notes == odds_of(standoff()).notes == []


@pytest.mark.parametrize("aims", [0, 3])
@pytest.mark.parametrize("phases", [[1, 2, 3, 4, 5], [1, 3, 5]])
@pytest.mark.parametrize(
    "moves",
    [
        ["run to 0,90"],
        ["run to 0,1"],
        ["run to 0,5", "next"],
        ["target: walk to 90,0"],
        ["target: run to attacker"],
        ["set attacker prone", "sprint to 0,90"],
    ],
)
def test_the_odds_have_the_modifiers_that_declared_moves_will_bring(moves, phases, aims):
    fight = standoff(attacker={"phases": phases})
    fight.do_all(*moves)
    odds, row = (
        odds_of(fight, aims=aims),
        next(one for one in odds_of(fight).alternatives if one["aims"] == aims),
    )
    fight.do(f"attacker: shoot target after {aims} aims")
    while not fight.fight.snapshot().fight.attacks:
        done = fight.fight.do("next", MISS)
    assert f"= {odds.sums[0].value + sum(MISS)} " in "\n".join(done.lines)
    assert row["chance_to_hit"] == odds.success
