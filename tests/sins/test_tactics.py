"""Each test plays one turn with every die at 10, and reads what the tactic chose."""

import random

import pytest

from firefight.analysis import batches
from firefight.app.games import examples
from firefight.app.snapshots import read_encounter
from firefight.core.copying import copy
from firefight.core.dice import Stream
from firefight.core.mission import UNDECIDED
from firefight.core.space import distance
from firefight.core.state import NOBODY, Health, Tactic
from firefight.core.table import GLANCE, SilentTable
from firefight.core.triggers.victory import winner
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.efforts import AIM, OUTMANEUVER, PUSH, SIGHT
from firefight.games.sins.actions.first_aid import MEDPAC, STABILIZE
from firefight.games.sins.actions.holds import ESCAPE
from firefight.games.sins.actions.movement import EVADE, FLEE, GO_PRONE, MOVE, STAND
from firefight.games.sins.actions.performing import take
from firefight.games.sins.actions.vehicles import RECHARGE
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.actions.weapons import BRACE, SWITCH_MODE
from firefight.games.sins.engine import ENGINE
from firefight.games.sins.state import Part, Station
from firefight.games.sins.tactics.policy import choose
from tests.sins.cast import GRENADE, PISTOL, RIFLE, SABER, attack_of, begun, kinds, them, turn, us
from tests.sins.kit import blade, gun


def test_a_rifleman_fires_and_aims_for_the_next_round():
    assert kinds(us(), them()) == [ATTACK, AIM]


def test_it_aims_at_another_once_its_target_has_fallen():
    fight = begun(us(), them("Near"), them("Far", at=(18, 0)))
    hero = fight.combatants[0]
    shot = choose(fight, hero, PASS)
    take(fight, hero, shot, GLANCE)
    fight.combatants[shot.target].health = Health.DOWN
    aim = choose(fight, hero, shot)
    assert (shot.target, aim.kind, aim.target) == (1, AIM, 2)


@pytest.mark.parametrize(("metres", "weapon"), [(15, 1), (60, 0)])
def test_it_gives_up_an_aim_for_a_grenade_only_at_a_group_in_reach(metres, weapon):
    group = [them(f"Foe {number}", at=(metres, number / 2)) for number in range(4)]
    fight = begun(us("Hero", RIFLE, GRENADE, cover="light"), *group)
    hero = fight.combatants[0]
    hero.aim_at, hero.aim_bonus = 1, 2
    assert turn(fight)[0].weapon == weapon


def test_it_fires_on_the_wounded():
    assert attack_of(us(), them("Fresh"), them("Hurt", at=(20, 0), injuries=2)).target.name == "Hurt"


def test_it_passes_over_the_wounded_for_a_much_better_shot():
    hidden = them("Hurt", injuries=1, cover="heavy", dodge_bonus=9)
    assert attack_of(us(), hidden, them("Open", at=(20, 0))).target.name == "Open"


def test_it_fires_on_the_more_dangerous():
    assert (
        attack_of(us(), them("Clerk", PISTOL), them("Gunner", gun(10, attack=5), at=(20, 0))).target.name
        == "Gunner"
    )


def test_it_passes_over_what_it_cannot_hurt():
    assert attack_of(us(), them("Walker", template="AT-AT"), them("Scout", at=(30, 0))).target.name == "Scout"


def test_it_draws_the_weapon_that_can_hurt():
    hero = us("Hero", RIFLE, {"name": "Rocket Launcher", "attack": 5})
    assert attack_of(hero, them(template="AT-ST")).weapon.name == "Rocket Launcher"


def test_it_keeps_rockets_for_the_walker():
    hero = us("Hero", RIFLE, {"name": "Rocket Launcher", "attack": 5, "uses": 2})
    shot = attack_of(hero, them("Scout", armor=9), them("Walker", template="AT-ST", at=(30, 0)))
    assert (shot.weapon.name, shot.target.name) != ("Rocket Launcher", "Scout")


def test_it_keeps_torpedoes_for_the_capital_ship():
    enemies = them("TIE", template="TIE"), them("Corvette", template="CR90", at=(150, 0))
    shot = attack_of(us(template="X-wing"), *enemies)
    assert (shot.weapon.name, shot.target.name) == ("Laser Cannon", "TIE")


def test_it_switches_to_the_better_fire_mode():
    weapon = gun(2, modes=[{"name": "Full", "damage": 8}])
    assert kinds(us("Hero", weapon), them()) == [SWITCH_MODE, ATTACK, AIM]


def test_out_of_range_it_spends_both_moves_closing():
    assert kinds(us(), them(at=(300, 0))) == [MOVE, MOVE]


def test_it_steps_into_short_range_before_it_fires():
    assert kinds(us(), them(at=(45, 0))) == [MOVE, ATTACK]


def test_it_keeps_its_cover_unless_it_is_aggressive():
    assert MOVE not in kinds(us(cover="light"), them(at=(45, 0)))
    assert MOVE in kinds(us(cover="light", tactic="aggressive"), them(at=(45, 0)))


def test_a_blade_closes_and_strikes():
    assert kinds(us("Hero", SABER), them(at=(8, 0))) == [MOVE, ATTACK]


def test_a_shooter_backs_out_of_a_blades_reach():
    fight = begun(us(), them("Foe", blade(5), at=(6, 0), armor=20))
    assert [action.kind for action in turn(fight)] == [ATTACK, MOVE]
    assert distance(*fight.combatants) == pytest.approx(13)


def test_it_braces_a_cannon():
    assert kinds(us("Hero", {"name": "Proton Cannon", "attack": 5}), them()) == [BRACE, ATTACK]


def test_a_sniper_uses_the_sight_only_on_a_shot_that_needs_it():
    sniper = us("Hero", {"name": "Sniper Rifle", "attack": 5})
    assert kinds(sniper, them(dodge_bonus=16)) == [SIGHT]
    assert kinds(sniper, them()) == [ATTACK, AIM]


def test_a_grenade_is_kept_from_one_enemy_and_thrown_at_a_group():
    hero = us("Hero", PISTOL, GRENADE)
    assert attack_of(hero, them(armor=0, dodge_bonus=0)).weapon.name == "Blaster Pistol"
    huddle = [them(f"Foe {place}", at=(15, place)) for place in range(3)]
    assert attack_of(hero, *huddle).weapon.name == "Grenade"


def test_a_grenade_goes_between_two_enemies_to_catch_both():
    action = turn(begun(us("Hero", GRENADE), them("One"), them("Two", at=(15, 3))))[0]
    assert (action.kind, *action.point) == (BOMBARD, 15, 1.5)


def test_no_grenade_is_thrown_where_it_could_scatter_onto_a_friend():
    huddle = [them(f"Foe {place}", at=(15, place)) for place in range(3)]
    assert (
        attack_of(us("Hero", PISTOL, GRENADE), us("Friend", at=(10, 1)), *huddle).weapon.name
        == "Blaster Pistol"
    )


def test_a_thrower_too_near_its_own_blast_makes_room():
    assert kinds(us("Hero", GRENADE), them(at=(4, 0))) == [MOVE, ATTACK]


DYING = us("Patient", at=(5, 0), conditions=["dying"], fort=20)
COMRADE = us("Comrade", at=(0, 5))


def test_a_medic_runs_to_the_dying():
    assert kinds(us(skills={"treatment": 8}), DYING, COMRADE, them()) == [MOVE, STABILIZE]
    assert kinds(us(medpacs=1), DYING, COMRADE, them()) == [MOVE, MEDPAC]


@pytest.mark.parametrize(
    "side",
    [
        [us(), DYING, COMRADE],
        [us(medpacs=1), DYING],
        [us(medpacs=1), {**DYING, "at": [0, 40]}, COMRADE],
        [us(medpacs=1, tactic="aggressive"), DYING, COMRADE],
    ],
    ids=["untrained", "the last gun", "too far", "aggressive"],
)
def test_some_keep_firing_while_a_friend_is_dying(side):
    assert ATTACK in kinds(*side, them())


def test_a_medic_two_moves_away_fires_and_sets_off_and_is_there_next_turn():
    fight = begun(us(medpacs=1), {**DYING, "at": [0, 15]}, COMRADE, them(injuries=1, armor=20))
    medic = fight.combatants[0]
    assert [action.kind for action in turn(fight)] == [ATTACK, MOVE]
    medic.standards, medic.moves, medic.actions_taken = 1, 1, 0
    assert [action.kind for action in turn(fight)] == [MOVE, MEDPAC]


def test_a_medic_with_nobody_to_shoot_goes_far_and_tends_before_it_leaves():
    walker = them(template="AT-ST")
    fight = begun(us(medpacs=1), {**DYING, "at": [0, 40]}, walker)
    turn(fight)
    assert fight.combatants[0].y == 14
    assert kinds(us(medpacs=1), DYING, walker) == [MOVE, MEDPAC]


def test_afterward_the_winners_tend_their_own():
    fight = begun(us(medpacs=1), {**DYING, "at": [0, 20]}, them(conditions=["dying"]))
    ENGINE.aftermath(fight, 0, GLANCE)
    assert [who.health for who in fight.combatants] == [Health.UP, Health.DOWN, Health.DEAD]


def test_a_shooter_who_is_down_stays_down_unless_a_blade_is_near_or_it_must_move():
    prone = us(conditions=["prone"])
    assert kinds(prone, them()) == [ATTACK, AIM]
    assert kinds(prone, them("Foe", SABER, at=(8, 0))) == [STAND, ATTACK]
    assert kinds(prone, them(at=(300, 0))) == [STAND, MOVE]
    assert kinds({**prone, "tactic": "aggressive"}, them())[0] is STAND


def test_the_cautious_lie_low():
    assert kinds(us(tactic="cautious"), them()) == [GO_PRONE, ATTACK, AIM]


def test_the_aggressive_push_once():
    assert kinds(us(tactic="aggressive"), them(armor=20)) == [PUSH, ATTACK, AIM]
    assert PUSH not in kinds(us(tactic="aggressive", conditions=["fatigued"]), them())


def test_a_hero_pushes_to_finish_the_wounded_and_a_minion_does_not():
    assert kinds(us(), them(injuries=1))[:2] == [PUSH, ATTACK]
    assert PUSH not in kinds(us(minion=True), them(injuries=1))


def test_the_staggered_fire_from_the_ground():
    assert kinds(us(conditions=["staggered"]), them()) == [GO_PRONE, ATTACK]
    assert kinds(us(conditions=["staggered"], cover="heavy"), them()) == [GO_PRONE, ATTACK]


def test_the_staggered_crawl_to_a_shot_and_stand_for_a_walk():
    floored = us(conditions=["staggered", "prone"])
    assert kinds(floored, them(at=(5, 0), cover="total")) == [MOVE]
    assert kinds(floored, them(at=(300, 0))) == [STAND]


def test_it_struggles_out_of_a_hold_first():
    fight = begun(us(), them(at=(1, 0)))
    fight.combatants[0].grabbed_by, fight.combatants[1].grabbing = 1, 0
    assert [action.kind for action in turn(fight)] == [ESCAPE, ATTACK]


def test_with_nothing_left_it_punches():
    assert attack_of(us(weapons=[], fgt=3), them(at=(5, 0))).weapon.name == "bare hands"


def test_fighters_and_those_under_bigger_guns_evade():
    assert kinds(us(template="TIE"), them(template="X-wing")) == [ATTACK, EVADE]
    assert kinds(us(), them(), them("Walker", template="AT-AT")) == [ATTACK, EVADE]


def test_nobody_evades_guns_that_are_far_out_of_range():
    assert kinds(us(), them(), them("Walker", template="AT-ST", at=(900, 0))) == [ATTACK, AIM]


def test_a_boost_is_kept_until_the_enemy_is_near():
    jedi = us("Hero", SABER, traits=["force boost 3"])
    assert kinds(jedi, them(at=(400, 0))) == [MOVE, MOVE]


def test_a_capital_ship_recharges():
    fight = begun(us(template="CR90"), them(template="CR90"))
    fight.combatants[0].shields -= 3
    assert [action.kind for action in turn(fight)] == [ATTACK, RECHARGE]


def test_ion_is_for_shields():
    assert attack_of(us(template="Y-wing"), them(template="YT-1300", fort=5)).weapon.name == "Ion Cannon"
    assert attack_of(us(template="Y-wing"), them(template="TIE")).weapon.name != "Ion Cannon"


def test_a_speeder_cables_a_walker_and_then_goes_for_the_joints():
    fight = begun(us(template="Airspeeder"), them(template="AT-AT"))
    again = copy(fight)
    assert turn(fight)[0].weapon == 1
    again.combatants[1].prone, again.combatants[1].tripped_turns = True, 3
    assert turn(again)[0].part == Part.JOINT


def test_a_saber_makes_an_opening_at_a_walkers_joint():
    assert kinds(us("Hero", SABER), them(template="AT-AT", at=(2, 0)))[0] == OUTMANEUVER


def test_it_shoots_the_rider_and_not_the_bike():
    assert attack_of(us(), them(template="Speeder Bike")).part == Part.RIDER


def test_a_fighter_picks_at_turrets_when_the_hull_is_beyond_it():
    assert attack_of(us(template="TIE"), them(template="Victory")).part == Part.TURRET


def test_a_fighter_strafes_infantry_and_not_other_fighters():
    assert attack_of(us(template="TIE"), them(at=(60, 0))).weapon.firing.name == "Strafe"
    assert attack_of(us(template="TIE"), them(template="TIE", count=3, at=(60, 0))).weapon.firing.burst == 0


def crewed(*crew):
    aboard = [us(name, aboard="Ship", station=station) for name, station in crew]
    for member in aboard:
        del member["at"]
    return *aboard, us("Ship", template="X-wing", weapons=[gun(8)]), them(template="TIE", at=(30, 0))


def test_a_pilot_flies_and_leaves_the_only_gun_to_the_gunner():
    pilot, *others = crewed(("Pilot", "pilot"), ("Gunner", "gunner"))
    fight = begun({**pilot, "skills": {"pilot": 8}}, *others)
    assert [action.kind for action in turn(fight)][:1] == [EVADE]
    assert fight.attacks == 0
    ENGINE.auto(fight, GLANCE)
    assert turn(fight)[0].kind is ATTACK


def test_a_pilot_with_no_gun_flies_for_the_gunner_and_never_aims():
    pilot, gunner, ship, foe = crewed(("Pilot", "pilot"), ("Gunner", "gunner"))
    assert kinds(pilot, gunner, ship, {**foe, "at": [100, 0]}) == [MOVE]
    assert kinds(pilot, gunner, ship, {**foe, "conditions": ["evasive"]})[0] is OUTMANEUVER


@pytest.mark.parametrize("station", ["pilot", "gunner"])
def test_nobody_aims_a_gun_that_another_fires_first(station):
    fight = begun(*crewed(("Gunner", "gunner"), ("Second", station)))
    ENGINE.auto(fight, GLANCE)
    assert (fight.turn, fight.attacks) == (1, 1)
    assert AIM not in [action.kind for action in turn(fight)]


def test_a_passenger_takes_over_from_a_fallen_pilot():
    fight = begun(*crewed(("Passenger", "passenger"), ("Pilot", "pilot")))
    fight.combatants[1].health = Health.DOWN
    turn(fight)
    assert fight.combatants[0].station == Station.PILOT


def test_it_breaks_off_at_its_morale():
    fallen = us("Fallen", conditions=["incapacitated"])
    assert kinds(us(morale=50), fallen, them()) == [FLEE]
    assert FLEE not in kinds(us(morale=51), fallen, them())


def test_trade_makes_one_attack_with_its_first_weapon_on_the_nearest():
    hero = us("Hero", PISTOL, {"name": "Rocket Launcher", "attack": 9}, tactic="trade", morale=1)
    (action,) = turn(begun(hero, them("Far", at=(60, 0), injuries=5), them("Near", at=(50, 0))))
    assert (action.kind, action.target, action.weapon) == (ATTACK, 2, 0)


def test_trade_never_moves():
    assert kinds(us("Hero", SABER, tactic="trade"), them()) == []


def test_the_default_beats_trade_with_the_same_squad():
    fight = read_encounter(examples()["checkpoint"]).fight
    squad, copies = fight.combatants[:4], copy(fight).combatants[:4]
    for who in copies:
        who.index, who.side, who.x, who.tactic = who.index + 4, 1, 35 - who.x, Tactic.TRADE
    fight.combatants = squad + copies
    assert batches.interpreted(ENGINE, fight, range(400)).wins[0] >= 0.6 * 400


@pytest.mark.parametrize(
    "name", ["checkpoint", "dogfight", "blockade-run", "rocket-vs-walker", "speeders-vs-at-at"]
)
def test_under_any_mix_of_tactics_every_choice_is_legal_and_every_turn_ends(name):
    start = read_encounter(examples()[name]).fight
    for seed in range(8):
        fight, table, picks = copy(start), SilentTable(Stream(seed)), random.Random(seed)
        for who in fight.combatants:
            who.tactic, who.morale = picks.choice(list(Tactic)), picks.choice([0, 0, 50])
        ENGINE.begin(fight, table)
        while winner(fight) == UNDECIDED and fight.turn != NOBODY and fight.round < 15:
            turn(fight, table)
            ENGINE.auto(fight, table)
        assert fight.attacks > 0
