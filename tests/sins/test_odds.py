"""The odds walker against icepool, which is given its own statement of the rules."""

from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from icepool import d8, d20, map

from firefight import BadInput, Refused
from firefight.app.views.odds import odds_lines
from firefight.core.viewer import Viewer
from tests.sins.kit import gun, standoff


def ladder(failed_by, staggered=False):
    if failed_by <= 0:
        return "no_effect"
    rungs = ["injured", "dazed", "incapacitated" if staggered else "staggered", "dying"]
    return rungs[min(3, failed_by // 5)]


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(
    attack=st.integers(-12, 15),
    damage=st.integers(1, 14),
    agi=st.integers(-2, 10),
    armor=st.integers(0, 12),
    injuries=st.integers(0, 4),
    crit_from=st.integers(18, 20),
    multiattack=st.booleans(),
    staggered=st.booleans(),
)
def test_a_shot(attack, damage, agi, armor, injuries, crit_from, multiattack, staggered):
    def outcome(face, save):
        margin = face + attack - (10 + agi)
        if margin < (-10 if face == 20 else 0):
            return "miss"
        crit = margin >= 0 and face >= crit_from
        dc = 15 + damage + 5 * crit + 2 * (multiattack and margin >= 5)
        result = ladder(dc - (save + armor - injuries), staggered)
        return "injured" if crit and result == "no_effect" else result

    weapon = gun(damage, *["multiattack"] * multiattack, attack=attack, crit_from=crit_from)
    sheet = {"agi": agi, "armor": armor, "injuries": injuries, "conditions": ["staggered"] * staggered}
    assert standoff(weapon=weapon, target=sheet).odds("Attacker", "Target") == chances(map(outcome, d20, d20))


def test_a_grenade_counts_only_what_happens_to_its_named_target():
    def outcome(throw, direction, dodge, save):
        if throw + 4 <= 10:
            return "miss"
        return ladder(15 + (3 if dodge + 1 >= 16 else 6) - (save + 4))

    crowd = [{"name": f"Near {n}", "side": "b", "at": [10, n / 4]} for n in range(1, 7)]
    fight = standoff(*crowd, weapon={"name": "Grenade", "attack": 4}, target={"agi": 1, "armor": 4})
    assert fight.odds("Attacker", "Target") == chances(map(outcome, d20, d8, d20, d20))


def test_a_shot_at_an_evading_ship():
    def outcome(evasion, face, save):
        margin = face + 6 - max(1, evasion + 3 - 8)
        if margin < (-10 if face == 20 else 0):
            return "miss"
        crit = face == 20 and margin >= 0
        result = ladder(27 + 5 * crit - (save + 15))
        return "injured" if crit and result == "no_effect" else result

    ship = {
        "scale": "S",
        "toughness": 9,
        "shields": 6,
        "handling": -8,
        "skills": {"pilot": 3},
        "conditions": ["evasive"],
    }
    fight = standoff(weapon=gun(12, attack=6), attacker={"scale": "S"}, target=ship)
    assert fight.odds("Attacker", "Target") == chances(map(outcome, d20, d20, d20))


def test_odds_count_a_waiting_aim_and_a_one_off_modifier_without_using_them_up():
    fight = standoff()
    fight.do_all("aim at Target", "mod +3 flank", "next")
    assert fight.odds("Attacker", "Target")["miss"] == Fraction(4, 20)
    fight.do("next")
    assert "+2 aim +3 flank" in fight.do("attack Target", dice=[1])


def test_there_are_no_odds_for_an_attack_that_cannot_be_made():
    with pytest.raises(Refused, match="can reach 160 m"):
        standoff(metres=200).odds("Attacker", "Target")


def test_the_other_games_options_are_not_ignored():
    with pytest.raises(BadInput, match="no --aims"):
        standoff().odds("Attacker", "Target", aims=2)


def test_odds_count_the_aim_of_someone_who_is_delaying():
    fight = standoff()
    fight.do_all("aim at Target", "next", "next", "delay")
    assert fight.odds("Attacker", "Target")["miss"] == Fraction(7, 20)


@pytest.mark.parametrize(
    ("setup", "options", "words"),
    [
        ({"target": {"template": "AT-ST"}}, {"part": "neck"}, "attacks Target's neck with"),
        ({"attacker": {"scale": "V", "empty": True}}, {}, "fires with Gunnery"),
    ],
)
def test_odds_say_what_they_are_the_odds_of(setup, options, words):
    now = standoff(**setup).fight.snapshot()
    odds = now.game.odds(now.fight, now.find("Attacker"), now.find("Target"), options)
    assert words in " ".join([Viewer(now.fight).words(odds.title), *odds.notes])


def card(fight):
    now = fight.fight.snapshot()
    odds = now.game.odds(now.fight, *now.fight.combatants[:2], {})
    return odds, "\n".join(odds_lines(odds, now.fight))


def test_the_headline_is_the_chance_that_it_works():
    walker, ship = {"template": "AT-AT"}, {"scale": "S"}
    cases = [
        (standoff(), "to hit", Fraction(11, 20)),
        (standoff(target=walker), "to harm", 0),
        (standoff(weapon=gun(0, "tractor"), attacker=ship, target=ship), "to harm", 0),
        (standoff(weapon=gun(1, "tractor"), attacker=ship, target=ship), "to hold", Fraction(11 * 210, 8000)),
    ]
    for fight, goal, chance in cases:
        odds, _ = card(fight)
        assert (odds.goal, odds.success) == (goal, chance)
    odds, _ = card(standoff(weapon=gun(0, "tow cable"), attacker={"scale": "V"}, target=walker))
    assert odds.goal == "to trip"
    assert 0 < odds.success < 1


def test_a_dc_leaves_out_what_may_not_apply():
    _, text = card(standoff(weapon=gun(7, "multiattack", attack=12)))
    assert "DC 22: 15 base +7 Damage; sometimes " in text
    assert "+2 Multiattack" in text


@pytest.mark.parametrize(
    ("weapon", "target", "word"),
    [
        (gun(9), {}, "dying"),
        (gun(9), {"conditions": ["dying"]}, "dead"),
        (gun(14), {"scale": "V"}, "wrecked"),
        (gun(9, "linked 9"), {}, "dying or dead"),
    ],
)
def test_the_worst_outcome_is_called_what_it_is(weapon, target, word):
    third = {"name": "Third", "side": "b", "at": [99, 0]}
    odds, text = card(
        standoff(third, weapon=weapon, target=target, dice=[20] if "conditions" in target else [])
    )
    assert odds.word_for("dying") == word
    assert f"  {word} " in text
