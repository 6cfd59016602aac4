"""What the GM's commands cause is said, and their timers and settings mean what they show."""

import pytest

from firefight.app.commands.page_forms import settings
from tests.sla.kit import HIT, bystander, gauge, standoff


def hurt():
    fight = standoff(bystander("Ana", 5, 5, side="a", str=12, dex=7))
    fight.do("damage ana for 13")
    return fight


def test_a_weaker_sheet_that_kills_says_so_to_everyone():
    fight = hurt()
    fight.do_all("target: run to ana", "set ana str 5")
    assert "Ana has no hits left, and is dead." in fight.log(players=True)
    assert "Target stops making for Ana." in fight.log()
    assert (fight["Ana"].hits, gauge(fight, "Ana", "torso")) == (0, 0)


@pytest.mark.parametrize(
    ("setup", "command", "said"),
    [
        ([], "set ana str 11", "hits from 9 to 7"),
        ([], "set ana dex 10", "Phases from 1,3,5 to 1,2,4,5"),
        ([], "give ana armor hard", "DEX from 7 to 6"),
        ([], "set ana head hits 0", "no hits left in the head, and is dead"),
        ([], "set ana left leg hits 0", "has a useless leg, and so is prone"),
        (["set ana left leg hits 0"], "set ana posture standing", "has a useless leg, and so is prone"),
        (["ana: run to 50,0"], "set ana kneeling", "Ana stops."),
        ([], "set ana braced", "New for Ana: firing stance"),
        (["set ana hits 0"], "clear ana dead", "hits from 0 to 1"),
        (["ana: run to target"], "remove target", "Ana stops making for Target"),
        (["give ana grenade", "ana: throw at target"], "set target fled", "Ana will still throw at 10,0"),
        ([], "force rest 1 minute", "wounds 1 to 0"),
    ],
)
def test_what_follows_is_said(setup, command, said):
    fight = hurt()
    fight.do_all(*setup)
    assert said in fight.do(command)


def test_a_short_timer_on_ones_own_rolls_lasts_through_an_acting_phase():
    fight = standoff(bystander("Slow", 9, side="a", phases=[4], weapons=[{"name": "Knife"}]))
    fight.do("slow: strike target")
    assert "through the next acting phase" in fight.do("effect slow Keen +2 attack for 2 phases")
    assert "ends" not in fight.do_all(*["next phase"] * 3)
    said = fight.do("next phase", [1, 1])
    assert "+2 Keen" in said
    assert "Keen ends for Slow" in said


@pytest.mark.parametrize("effect", ["Shield +2 pv for 1 phase", "Keen +2 attack until the end of the phase"])
def test_any_other_goes_by_the_clock(effect):
    fight = standoff(target={"phases": [4]})
    fight.do(f"effect target {effect}")
    assert "ends for Target" in fight.do("next phase")


@pytest.mark.parametrize(("field", "usual", "own"), [("phases", "dex", "2,3"), ("cover pv", "usual", "7")])
def test_a_setting_shows_its_value_and_takes_back_what_it_shows(field, usual, own):
    fight = standoff()

    def shown():
        now = fight.fight.snapshot()
        setting = next(one for one in settings(now, now.find("Target")) if one["name"] == field)
        assert not setting["choices"], "a menu would hide any other value"
        return setting["value"]

    assert shown() == usual
    assert [fight.do(f"set target {field} {value}") and shown() for value in (own, usual)] == [own, usual]


def test_an_enemy_that_gets_up_again_is_one_takedown():
    fight = standoff(target={"str": 1, "dex": 1})
    for _ in range(2):
        fight.do("attack target now", HIT)
        fight.do("clear target dead")
    assert fight.state("Attacker").takedowns == 1
