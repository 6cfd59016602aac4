"""The tactic obeys each matter of a briefing. Each test plays one turn with every die at 10."""

import random

import pytest

from firefight.analysis import batches
from firefight.app.games import examples
from firefight.app.snapshots import read_encounter
from firefight.core.copying import copy
from firefight.core.state import Health
from firefight.core.table import GLANCE
from firefight.games.sins.actions.abilities import USE
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.efforts import AIM, PUSH
from firefight.games.sins.actions.first_aid import MEDPAC, REVIVE, REVIVIFY
from firefight.games.sins.actions.movement import EVADE, FLEE, GO_PRONE, MOVE
from firefight.games.sins.actions.vehicles import RECHARGE
from firefight.games.sins.engine import ENGINE
from firefight.games.sins.rules.damage import toughness_save
from firefight.games.sins.state import Part, Push
from firefight.games.sins.state.briefing import (
    Briefing,
    FirstAid,
    Ground,
    Posture,
    Pushing,
    SpareMove,
    Spending,
)
from firefight.games.sins.tactics.matters import MATTERS
from tests.laws.sins import checking_the_tactic
from tests.sins.cast import GRENADE, PISTOL, SABER, begun, them, turn, us


def briefed(*combatants, **matters):
    fight = begun(*combatants)
    fight.combatants[0].briefing = Briefing(**matters)
    return fight


def kinds(*combatants, **matters):
    return [action.kind for action in turn(briefed(*combatants, **matters))]


def test_one_who_holds_neither_closes_nor_gives_ground():
    assert kinds(us(), them(at=(45, 0)), ground=Ground.HOLD) == [ATTACK, AIM]
    assert kinds(us(), them("Foe", SABER, at=(6, 0), armor=20), ground=Ground.HOLD) == [ATTACK, AIM]


def test_one_who_closes_leaves_its_cover():
    assert kinds(us(cover="light"), them(at=(70, 0), armor=20), ground=Ground.CLOSE) == [ATTACK, MOVE]


def test_one_who_flanks_goes_round_cover_and_no_further():
    fight = briefed(us(), them(at=(8, 0), cover="heavy"), ground=Ground.FLANK)
    assert [action.kind for action in turn(fight)] == [MOVE, ATTACK]
    assert fight.combatants[0].x == 6.5
    assert kinds(us(), them(at=(8, 0)), ground=Ground.FLANK) == [ATTACK, AIM]
    assert kinds(us(), them(at=(70, 0), armor=20), ground=Ground.FLANK) == [ATTACK, AIM]


def test_one_who_keeps_off_backs_out_of_a_shorter_guns_short_range():
    sniper, foe = us("Hero", {"name": "Sniper Rifle", "attack": 5}), them(at=(35, 0), armor=20)
    assert kinds(sniper, foe, ground=Ground.KEEP_OFF) == [ATTACK, MOVE]
    assert kinds(us(), foe, ground=Ground.KEEP_OFF) == [ATTACK, AIM]


def test_it_fires_from_prone_but_not_beside_a_blade():
    assert kinds(us(cover="light"), them(), posture=Posture.PRONE) == [GO_PRONE, ATTACK, AIM]
    assert GO_PRONE not in kinds(us(), them("Foe", SABER, at=(6, 0)), posture=Posture.PRONE)
    assert kinds(us(conditions=["staggered"]), them(), posture=Posture.UPRIGHT) == [ATTACK]


def test_a_briefing_overrules_the_tactic_on_its_own_matter_only():
    assert kinds(us(tactic="aggressive"), them(), posture=Posture.PRONE)[:3] == [GO_PRONE, PUSH, ATTACK]


@pytest.mark.parametrize(
    ("pushing", "push"),
    [
        (Pushing.DC, Push.DC),
        (Pushing.ATTACK, Push.ATTACK),
        (Pushing.SAVE, Push.NONE),
        (Pushing.NEVER, Push.NONE),
    ],
)
def test_it_pushes_what_it_is_told_to(pushing, push):
    fight = briefed(us(), them(injuries=1), pushing=pushing)
    turn(fight)
    assert fight.combatants[0].push == push


@pytest.mark.parametrize(
    ("fatigue", "twice", "pushes"), [(0, False, True), (1, False, False), (1, True, True)]
)
def test_it_pushes_a_second_time_only_if_told(fatigue, twice, pushes):
    fight = briefed(us(), them(), pushing=Pushing.SAVE, pushes_twice=twice)
    hero = fight.combatants[0]
    hero.fatigue = fatigue
    toughness_save(fight, hero, Part.BODY, 0, GLANCE)
    assert (hero.push == Push.SAVE) == pushes
    hero.push, hero.briefing.pushing = Push.NONE, Pushing.DC
    assert (turn(fight)[0].kind is PUSH) == pushes


@pytest.mark.parametrize(
    ("munitions", "enemies", "weapon"),
    [(Spending.USUAL, 1, 0), (Spending.FREELY, 1, 1), (Spending.USUAL, 3, 1), (Spending.LAST, 3, 0)],
)
def test_when_a_grenade_is_thrown(munitions, enemies, weapon):
    huddle = [them(f"Foe {place}", at=(15, place)) for place in range(enemies)]
    assert (
        turn(briefed(us("Hero", PISTOL | {"attack": 3}, GRENADE), *huddle, munitions=munitions))[0].weapon
        == weapon
    )


def test_when_abilities_are_used():
    foe = them(at=(5, 0))
    assert USE not in kinds(us(abilities=["Force Choke"]), foe)
    assert USE in kinds(us(abilities=["Force Choke"]), foe, abilities=Spending.FREELY)
    assert USE in kinds(us(abilities=["Flamethrower"]), foe)
    assert USE not in kinds(us(abilities=["Flamethrower"]), foe, abilities=Spending.LAST)


@pytest.mark.parametrize(
    ("spare_move", "kind"), [(SpareMove.USUAL, EVADE), (SpareMove.AIM, AIM), (SpareMove.RECHARGE, RECHARGE)]
)
def test_what_a_fighter_does_with_a_spare_move(spare_move, kind):
    fight = briefed(us(template="X-wing"), them(template="X-wing"), spare_move=spare_move)
    fight.combatants[0].shields -= 2
    assert turn(fight)[-1].kind is kind


def test_a_nameless_crew_pushes_only_if_told_and_never_for_the_hull():
    ships = us(template="X-wing"), them(template="TIE", injuries=1)
    assert PUSH not in kinds(*ships)
    assert kinds(*ships, pushing=Pushing.DC)[:2] == [PUSH, ATTACK]
    fight = briefed(*ships, pushing=Pushing.SAVE)
    toughness_save(fight, fight.combatants[0], Part.BODY, 0, GLANCE)
    assert fight.combatants[0].push == Push.NONE


def test_a_walker_evades_if_told():
    walkers = us(template="AT-ST"), them(template="AT-AT")
    assert kinds(*walkers) == [ATTACK, AIM]
    assert kinds(*walkers, spare_move=SpareMove.EVADE) == [ATTACK, EVADE]


def test_how_far_a_medic_goes():
    def squad(metres):
        return (
            us(medpacs=1),
            us("Patient", at=(0, metres), conditions=["dying"], fort=20),
            us("Comrade"),
            them(),
        )

    assert MEDPAC not in kinds(*squad(5), first_aid=FirstAid.AFTERWARD)
    assert kinds(*squad(25)) == [ATTACK, AIM]
    assert kinds(*squad(25), first_aid=FirstAid.FAR) == [MOVE, MOVE]


@pytest.mark.parametrize(("health", "clock", "kind"), [(Health.DOWN, 60, REVIVE), (Health.DEAD, 6, REVIVIFY)])
@pytest.mark.parametrize("revives", [False, True])
def test_stimpacks_and_hero_points_are_spent_if_told(revives, health, clock, kind):
    medic = us(medpacs=2, stimpacks=1, hero_points=1)
    fight = briefed(medic, us("Patient", at=(1, 0)), us("Comrade"), them(), revives=revives)
    fight.combatants[1].health, fight.clock = health, clock
    assert turn(fight)[0].kind is (kind if revives else ATTACK)


def test_one_who_draws_fire_stays_while_a_friend_fights():
    side = us(injuries=1), us("Rocketeer", {"name": "Rocket Launcher", "attack": 6}), them(template="AT-ST")
    assert FLEE in kinds(*side)
    assert kinds(*side, draws_fire=True) == [EVADE]


def test_a_squad_that_is_briefed_well_beats_the_same_squad():
    fight = read_encounter(examples()["checkpoint"]).fight
    squad, copies = fight.combatants[:4], copy(fight).combatants[:4]
    for who, twin in zip(squad, copies, strict=True):
        who.briefing = Briefing(posture=Posture.PRONE, pushing=Pushing.SAVE, first_aid=FirstAid.AFTERWARD)
        twin.index, twin.side, twin.x = twin.index + 4, 1, 35 - twin.x
    fight.combatants = squad + copies
    assert batches.interpreted(ENGINE, fight, range(50)).wins[0] >= 0.6 * 50


@pytest.mark.parametrize("name", ["docking-bay", "customs-vault", "blockade-run", "rocket-vs-walker"])
def test_under_any_briefing_every_choice_is_legal_and_the_fight_ends(name):
    fight = read_encounter(examples()[name]).fight
    for seed in range(2):
        picks = random.Random(seed)
        for who in fight.combatants:
            matters = (matter for matter in MATTERS if matter.applies(fight, who))
            who.briefing = Briefing(**{matter.field: picks.choice(list(matter.words)) for matter in matters})
        with checking_the_tactic():
            tally = batches.interpreted(ENGINE, fight, range(seed, seed + 1))
        assert tally.attacks > 0
        assert tally.unfinished == 0
