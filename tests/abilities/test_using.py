"""The odds of an ability, what the tactics do with one, and where a chain of them ends."""

from fractions import Fraction

import pytest

from firefight import api
from firefight.analysis import batches
from firefight.core.ability import MOST_SET_OFF
from tests.abilities.test_sins_catalogue import GUN, fight_of, having
from tests.kit import snapshot


def auto(fight):
    return "\n".join(fight.fight.do("auto").lines)


def test_the_odds_of_using_one_are_those_of_its_save():
    fight = fight_of(having("Force Push"), {"fort": 4})
    assert fight.odds("Ann", "Bob", weapon="force push") == {
        "no_effect": Fraction(1, 2),
        "affected": Fraction(1, 2),
    }


def test_the_odds_of_an_attack_count_what_a_hit_sets_off():
    jolt = {"name": "Jolt", "when": "hitting", "save": "fort 11", "do": "set target incapacitated"}
    odds = fight_of({"weapons": [GUN | {"abilities": [jolt]}]}, {"sta": 30}).odds("Ann", "Bob")
    assert odds["incapacitated"] == Fraction(11, 20) * Fraction(1, 2)


def test_a_flamethrower_is_used_on_a_crowd_but_not_through_a_friend():
    crowd = {"name": "Cy", "side": "b", "at": [7, 1]}
    assert "uses Flamethrower" in auto(fight_of(having("Flamethrower"), {}, crowd))
    assert "Flamethrower" not in auto(
        fight_of(having("Flamethrower"), {}, {"name": "Di", "side": "a", "at": [4, 0]})
    )


def test_someone_who_burns_puts_it_out():
    fight = fight_of(having("Flamethrower"))
    fight.do("use flamethrower at bob", [3, 20])
    fight.do("next", [20])
    assert "beats out the flames" in auto(fight)


@pytest.mark.parametrize(("attack", "level"), [(15, 5), (-5, 0)])
def test_power_attack_is_set_by_how_easy_the_shot_is(attack, level):
    fight = fight_of(having("Power Attack", weapons=[GUN | {"attack": attack}]), {"sta": 3})
    auto(fight)
    assert fight.state("Ann").abilities[0].level == level


def test_a_modifier_draws_the_tactic_to_the_target_that_it_works_on():
    sniper = {"name": "Sniper", "when": "attacking", "if": {"beyond": 20}, "add": {"attack": 8}}
    assert "shoots Cy" in auto(fight_of(having(sniper), {}, {"name": "Cy", "side": "b", "at": [30, 0]}))


def test_someone_with_only_a_power_closes_and_uses_it():
    fight = fight_of(having("Force Choke", weapons=[]), {"at": [15, 0]})
    assert "uses Force Choke on Bob" in auto(fight)


def test_a_hint_holds_a_reroll_back_for_a_bad_failure():
    fight = fight_of({}, having({"name": "Lucky", "hint": {"failed by": 10}}))
    assert "Lucky" not in fight.do("attack bob", [15, 11])
    fight.do_all("next", "next")
    assert "Lucky" in fight.do("attack bob", [15, 5, 20])


def test_a_forecast_lists_what_it_could_not_use():
    people = [
        having({"name": "Contacts", "notes": "Knows a fence"}, "Lucky", name="Ann", side="a", weapons=[GUN]),
        having({"name": "Vanish", "when": "action", "do": "hide self"}, name="Bob", side="b", weapons=[GUN]),
    ]
    result = api.load({"system": "sins", "combatants": people}).simulate(fights=2, engine="python")
    assert [(one["name"], one["of"]) for one in result["unused_abilities"]] == [
        ("Contacts", ["Ann"]),
        ("Vanish", ["Bob"]),
    ]


def test_two_that_set_each_other_off_run_once_each():
    thorns = {"name": "Thorns", "when": "injured", "do": "damage attacker rank 5"}
    fight = fight_of(having(thorns), having(thorns))
    fight.do("attack bob", [15, 19, 19, 18])
    assert (fight["Ann"].injuries, fight["Bob"].injuries) == (1, 2)


def test_one_action_sets_off_no_more_than_the_limit_in_either_engine():
    echoes = [
        {"name": f"Echo {n}", "when": "hit", "do": "effect self Heard +1 will stacking"}
        for n in range(MOST_SET_OFF + 5)
    ]
    fight = fight_of({"weapons": [GUN | {"attack": 30, "damage": 50}]}, having(*echoes))
    now = fight.fight.snapshot()
    assert batches.compiled(now.game.engine, now.fight, range(2)) == batches.interpreted(
        now.game.engine, now.fight, range(2)
    )
    assert fight.do("attack bob", [15, 1]).count("more than 100 abilities") == 5
    assert [effect.amount for effect in fight.state("Bob").live_effects] == [MOST_SET_OFF]


def test_an_ability_that_keeps_someone_dying_does_not_keep_a_forecast_going_for_ever():
    relapse = {"name": "Relapse", "when": "turn starts", "do": ["clear self dying", "set self dying"]}
    bob = having(relapse, name="Bob", side="b", fort=40, conditions=["dying"])
    now = snapshot({"system": "sins", "combatants": [{"name": "Ann", "side": "a"}, bob]})
    assert batches.compiled(now.game.engine, now.fight, range(1)).wins == [1, 0]
