from dataclasses import replace
from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.app.snapshots import read_encounter
from firefight.core.copying import copy
from firefight.core.state import NOBODY, Tactic
from firefight.core.viewer import Viewer
from firefight.games.sla.engine import ENGINE
from firefight.games.sla.state import Do, Part, Posture
from firefight.games.sla.tactics.targets import best_attack
from tests.kit import Scripted, snapshot
from tests.sla.kit import EVERY_PHASE, blade, bystander, decided, encounter, gun, standoff

GRENADIER = {"weapon": [gun(damage=3), {"name": "Grenade", "rounds": 2}]}


def test_trade_takes_a_plain_shot_at_the_nearest_and_never_moves():
    who = decided(standoff(bystander("Near", 6), attacker={"tactic": "trade"}))
    assert (who.order.target, who.order.aims, who.order.part, who.order.option) == (2, 1, Part.UNCALLED, 0)
    assert decided(standoff(weapon=blade(), attacker={"tactic": "trade"})).order.kind == Do.NOTHING


def test_it_calls_a_location_that_the_armor_leaves_bare():
    fight = standoff(weapon=gun(damage=3, pen=0, ad=0), target={"armor": "Padquil Flak"})
    assert decided(fight).order.part not in (Part.UNCALLED, Part.TORSO)


def test_a_feeble_blow_goes_for_the_body_since_any_wound_tells():
    fight = standoff(weapon=blade(damage=0), metres=1, attacker={"skills": {"Blade 1-H": 1}, "str": 3})
    order = decided(fight).order
    assert (order.kind, order.part) == (Do.ATTACK, Part.UNCALLED)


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
    assert decided(fight).order.kind == Do.ATTACK, "the bleeding is four rounds off"
    fight.do("rule bleed_every 3")
    assert decided(fight).order.kind == Do.FIRST_AID
    fight.do_all("give target fen 603", "target: bear on attacker", "target: now")
    assert decided(fight).order.kind == Do.ATTACK, "it is in an enemy's sights"


def test_it_breaks_off_at_its_morale():
    fight = standoff(bystander("Friend", 0, 5, "a"), attacker={"morale": 50})
    fight.do("set friend dead")
    assert decided(fight).order.kind == Do.FLEE


def test_a_fight_in_which_nobody_can_be_hurt_is_called_off():
    fight = snapshot(
        encounter(*(bystander(name, x, side=name, str=3, armor="HARD") for x, name in enumerate("AB")))
    ).fight
    tally = batches.interpreted(ENGINE, fight, range(1))
    assert tally.stalemates == 1
    assert tally.rounds <= 10


@pytest.mark.parametrize("arms", [{"weapons": [gun()]}, {"weapons": [blade()]}, {"flux": 9}])
def test_so_is_one_in_which_nobody_can_get_in_range(arms):
    rooted = (bystander(name, 300 * x, side=name, run=0, **arms) for x, name in enumerate("AB"))
    tally = batches.interpreted(ENGINE, snapshot(encounter(*rooted)).fight, range(1))
    assert (tally.stalemates, tally.rounds <= 10) == (1, True)


def test_the_reason_is_that_they_cannot_move_and_do_not_reach():
    now = standoff(weapon=blade(), attacker={"run": 0}).fight.snapshot()
    reasons = [Viewer(now.fight).words(reason) for reason in now.game.why_stalemate(now.fight)]
    assert reasons[:2] == ["Attacker cannot move closer.", "Attacker's Blade does not reach Target."]


def charged(metres=8, **attacker):
    fight = standoff(metres=metres, attacker=attacker, target={"weapons": [blade()]})
    fight.do("target: charge attacker")
    return decided(fight)


def test_it_gives_ground_to_a_charge_as_it_shoots_unless_it_is_slower_or_aggressive():
    assert (charged().course.shuns, charged().order.kind) == (1, Do.ATTACK)
    assert charged(run=1).course.shuns == NOBODY
    assert charged(tactic="aggressive").course.shuns == NOBODY


@pytest.mark.parametrize(("metres", "shuns"), [(12, 1), (13, NOBODY)])
def test_it_is_as_wary_of_a_blade_that_is_within_a_rounds_run(metres, shuns):
    assert decided(standoff(metres=metres, target={"weapons": [blade()]})).course.shuns == shuns


def test_in_a_long_firefight_it_kneels_unless_it_is_in_someones_sights():
    fight = standoff(weapon=gun(damage=2), metres=12, target={"weapons": [gun()]})
    assert (decided(fight).order.kind, decided(fight).order.option) == (Do.POSTURE, Posture.KNEELING)
    fight.do_all("target: bear on attacker", "target: now")
    assert decided(fight).order.kind == Do.ATTACK


def test_it_takes_a_stance_and_then_a_rest_when_it_wants_more_aims():
    fight = standoff(weapon=gun(range=30), metres=30, darkness=5, attacker={"cover": 1, "wounds": 7})
    assert decided(fight).order.kind == Do.STANCE
    fight.do("set attacker firing stance")
    assert decided(fight).order.kind == Do.BRACE


@pytest.mark.parametrize(
    ("armor", "rounds", "kind", "option"),
    [("Powercell", 20, Do.RELOAD, 1), ("none", 20, Do.ATTACK, 1), ("none", 0, Do.RELOAD, 2)],
)
def test_it_loads_the_round_that_suits_the_armor_if_that_is_worth_the_time(armor, rounds, kind, option):
    weapon = gun(clip=20, rounds=rounds, ammo=["standard", "AP", "HP"])
    order = decided(standoff(weapon=weapon, target={"armor": armor})).order
    assert (order.kind, order.option) == (kind, option)


@pytest.mark.parametrize(("rounds", "rof"), [(20, 3), (3, 1)])
def test_it_fires_bursts_from_its_last_clip_until_one_would_empty_it(rounds, rof):
    weapon = gun(rof=[3, 1], clip=20, rounds=rounds, spare_clips=0)
    assert decided(standoff(weapon=weapon)).order.option == rof


def test_it_leaves_a_target_to_the_friend_who_is_already_on_it():
    fight = standoff(bystander("Other", 10, 1), bystander("Friend", 0, 3, "a", weapons=[gun()]))
    assert decided(fight).order.target == 1
    fight.do("friend: attack target")
    assert decided(fight).order.target == 2


def test_it_shoots_the_gunman_before_the_easier_mark_who_cannot_hurt_it():
    fight = standoff(bystander("Gunman", 11, str=20, weapons=[gun()], skills={"Pistol": 4}))
    assert (decided(fight).order.target, decided(fight, menace=0.0).order.target) == (2, 1)


def test_in_a_crowd_it_looks_farther_off_only_if_the_nearest_cannot_be_hurt():
    tanks = bystander("Tank", 10, 2, count=9, armor="Crackshot")
    fight = snapshot(
        encounter(bystander("A", 0, side="a", weapons=[gun(ad=0)]), bystander("Soft", 60), tanks)
    ).fight
    assert best_attack(fight, fight.combatants[0]).target == 1


def test_it_holds_its_fire_on_the_way_to_cover():
    wall = {"walls": [{"kind": "low", "cover": "heavy", "points": [[5, 2], [5, 5]]}]}
    one = bystander("Attacker", 0, side="a", weapons=[gun()], skills={"Pistol": 6}, phases=EVERY_PHASE)
    fight = Scripted(encounter(one, bystander("Target", 20, 3, weapons=[gun()]), map=wall))
    assert (decided(fight).course.pace, decided(fight).order.kind) == (Posture.RUNNING, Do.AIM)


@pytest.mark.parametrize(("metres", "kind"), [(35, Do.THROW), (15, Do.ATTACK)])
def test_it_throws_smoke_ahead_of_a_long_run_at_a_gun(metres, kind):
    who = decided(standoff(weapon=[blade(), "Smoke Grenade"], metres=metres, target={"weapons": [gun()]}))
    assert who.order.kind == kind
    assert kind != Do.THROW or (who.order.x, who.course.pace) == (20, Posture.RUNNING)


@pytest.mark.parametrize(("pen", "kind"), [(0, Do.USE), (10, Do.ATTACK)])
def test_it_raises_an_ebb_shield_only_against_what_that_would_stop(pen, kind):
    ebon = {"race": "Ebon", "abilities": ["Ebb Shield"], "str": 8, "tactic": "aggressive"}
    enemy = {"weapons": [gun(damage=6, pen=pen)], "skills": {"Pistol": 6}}
    assert decided(standoff(weapon=gun(), attacker=ebon, target=enemy)).order.kind == kind


def test_it_leaves_a_fight_that_its_side_cannot_win():
    tank = {"armor": "Crackshot", "weapons": [gun()]}
    assert decided(standoff(weapon=gun(ad=0), target=tank)).order.kind == Do.FLEE
    friend = bystander("Friend", 0, 3, "a", weapons=[gun(pen=15)])
    assert decided(standoff(friend, weapon=gun(ad=0), target=tank)).order.kind != Do.FLEE
    assert (
        decided(standoff(weapon=gun(ad=0), attacker={"tactic": "aggressive"}, target=tank)).order.kind
        != Do.FLEE
    )


def test_a_medic_with_nothing_to_shoot_treats_the_worst_whom_it_can_get_to():
    near, far = bystander("Near", 0, 5, "a", wounds=10), bystander("Far", 0, 50, "a", wounds=20)
    fight = standoff(near, far, attacker={"skills": {"Paramedic": 3}}, target={"hidden": True})
    assert (decided(fight).order.kind, decided(fight).order.target) == (Do.FIRST_AID, 2)


@pytest.mark.parametrize("names", [("Vex", "Brick", "Sliver"), ("Vex", "Sliver"), ("Vex",)])
def test_the_default_beats_trade_in_a_mirror_of_the_downtown_operatives(names):
    fight = read_encounter(Path("downtown")).fight
    own = [replace(who, index=at) for at, who in enumerate(w for w in fight.combatants if w.name in names)]
    fight.combatants = own
    mirror = [
        replace(who, index=who.index + len(own), side=1, x=22 - who.x, tactic=Tactic.TRADE)
        for who in copy(fight).combatants
    ]
    fight.combatants, fight.order = own + mirror, list(range(2 * len(own)))
    assert batches.interpreted(ENGINE, fight, range(40)).wins[0] >= 24
