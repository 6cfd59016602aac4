from dataclasses import replace
from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.app.scenes import read_encounter
from firefight.core.copying import copy
from firefight.core.state import Tactic
from firefight.games.sla.rules.engine import ENGINE
from firefight.games.sla.rules.state import Do, Part, Posture
from firefight.games.sla.rules.tactics import decide
from tests.kit import scene
from tests.sla.kit import blade, bystander, encounter, gun, standoff

GRENADIER = {"weapon": [gun(damage=3), {"name": "Grenade", "rounds": 2}]}


def decided(fight):
    now = fight.fight.scene()
    decide(now.fight, now.find("Attacker"))
    return now.find("Attacker")


def test_trade_takes_a_plain_shot_at_the_nearest_and_never_moves():
    who = decided(standoff(bystander("Near", 6), attacker={"tactic": "trade"}))
    assert (who.order.target, who.order.aims, who.order.part, who.order.option) == (2, 1, Part.UNCALLED, 0)
    assert decided(standoff(weapon=blade(), attacker={"tactic": "trade"})).order.kind == Do.NOTHING


def test_it_calls_a_location_that_the_armor_leaves_bare():
    fight = standoff(weapon=gun(damage=3, pen=0, ad=0), target={"armor": "Padquil Flak"})
    assert decided(fight).order.part > Part.TORSO


def test_it_picks_the_weapon_and_the_target_that_it_can_hurt():
    tank = {"armor": "Crackshot"}
    assert decided(standoff(weapon=[gun(ad=0), gun(name="Cannon", pen=15)], target=tank)).order.item == 1
    assert decided(standoff(bystander("Soft", 20), weapon=gun(ad=0), target=tank)).order.target == 2


def test_it_fires_bursts_and_aims_at_a_hard_target():
    order = decided(standoff(metres=40, darkness=4, attacker={"cover": 1})).order
    assert (order.option, order.aims) == (3, 1)
    assert decided(standoff(metres=4, weapon=gun(damage=40))).order.aims == 0


def test_it_closes_when_out_of_range_and_charges_with_a_blade():
    assert decided(standoff(metres=300)).course.pace == Posture.RUNNING
    assert decided(standoff(weapon=blade())).order.closes


@pytest.mark.parametrize(("tactic", "points"), [("aggressive", 0), ("sensible", 5), ("cautious", 8)])
def test_it_parries_with_the_skill_that_it_can_spare(tactic, points):
    attacker = {"skills": {"Blade 1-H": 8}, "tactic": tactic}
    fight = standoff(weapon=blade(damage=40), metres=1, attacker=attacker, target={"weapons": [blade()]})
    assert decided(fight).parry == points


def test_it_throws_a_grenade_at_a_group_but_not_near_a_friend():
    crowd = [bystander("B", 10, 1), bystander("C", 11)]
    assert decided(standoff(*crowd, **GRENADIER)).order.kind == Do.THROW
    assert decided(standoff(*crowd, bystander("Friend", 9, side="a"), **GRENADIER)).order.kind == Do.ATTACK


def test_a_medic_goes_to_a_friend_who_would_bleed_to_death():
    fight = standoff(bystander("Friend", 0, 5, "a", wounds=3), attacker={"skills": {"Paramedic": 3}})
    assert decided(fight).order.kind == Do.ATTACK
    fight.do("set friend hits 3")
    assert decided(fight).order.kind == Do.FIRST_AID


def test_it_breaks_off_at_its_morale():
    fight = standoff(bystander("Friend", 0, 5, "a"), attacker={"morale": 50})
    fight.do("set friend dead")
    assert decided(fight).order.kind == Do.FLEE


def test_a_fight_in_which_nobody_can_be_hurt_is_called_off():
    fight = scene(
        encounter(*(bystander(name, x, side=name, str=3, armor="HARD") for x, name in enumerate("AB")))
    ).fight
    tally = batches.interpreted(ENGINE, fight, range(1))
    assert (tally.stalemates, tally.rounds) == (1, 10)


def test_the_default_beats_trade_in_a_mirror_of_the_downtown_operatives():
    fight = read_encounter(Path("downtown")).fight
    mirror = [
        replace(who, index=who.index + 3, side=1, x=22 - who.x, tactic=Tactic.TRADE)
        for who in copy(fight).combatants[:3]
    ]
    fight.combatants, fight.order = fight.combatants[:3] + mirror, list(range(6))
    assert batches.interpreted(ENGINE, fight, range(40)).wins[0] >= 24
