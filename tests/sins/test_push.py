import pytest

from firefight import Refused
from tests.sins.kit import gun, standoff


def test_a_push_is_two_on_the_attack_or_on_the_dc():
    fight = standoff()
    fight.do("push attack")
    assert "+2 Push = 10 vs Dodge 10, hit. Toughness d20 [19 entered] vs DC 19," in fight.do(
        "attack Target", [8, 19]
    )
    fight = standoff()
    fight.do("push dc")
    assert "vs DC 21 (19 +2 Push)" in fight.do("attack Target", dice=[10, 19])


def test_pushing_brings_fatigue_when_the_round_ends_and_then_exhaustion():
    fight = standoff()
    fight.do_all("push attack", "next")
    assert fight["Attacker"].conditions == []
    fight.do("next")
    assert fight["Attacker"].conditions == ["hindered", "fatigued"]
    fight.do_all("push attack", "next", "next")
    assert fight["Attacker"].conditions == ["hindered", "exhausted"]
    with pytest.raises(Refused, match="Exhausted"):
        fight.do("push attack")


def test_only_one_push_a_round():
    fight = standoff()
    fight.do("push attack")
    with pytest.raises(Refused, match="already Pushed"):
        fight.do("push dc")


def test_the_exhausted_take_two_off_their_checks():
    fight = standoff(attacker={"conditions": ["exhausted"]})
    assert "-2 Exhausted" in fight.do("attack Target", dice=[1])
    assert "-2 Exhausted" in fight.do("check stealth", dice=[1])


def test_pushing_saves_is_a_standing_setting_so_an_attack_never_stops_to_ask():
    fight = standoff()
    fight.do("Target: react push saves on")
    assert "+2 Push = 19 vs DC 19, no effect" in fight.do("attack Target", dice=[15, 17])
    fight.do_all("next", "next")
    assert "fatigued" in fight["Target"].conditions


def test_a_push_never_opens_the_scale_gate():
    fight = standoff(weapon=gun(5), target={"scale": "V"})
    fight.do("push dc")
    assert "No roll." in fight.do("attack Target")


def test_the_dead_are_not_said_to_tire():
    fight = standoff()
    fight.do_all("push attack", "set Attacker dead")
    assert "Push" not in fight.do_all("next", "next")
