"""What comes first when a combatant must decide. Every order is one that `why_not` allows."""

from firefight.core.ability import When
from firefight.core.obstacles import why_no_way
from firefight.core.pursuit.choosing import objective_of
from firefight.core.pursuit.objectives import FIGHTING, JUST_FIGHT, Duty, Objective, is_in_bounds
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near, within
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY, Tactic
from firefight.core.terrain import NOTHING
from firefight.core.triggers.victory import morale_broken
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import bears_on, held_grenade, is_lame, weapon_of
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.movement import can_run, speed
from firefight.games.sla.rules.orders import finish, halt, write
from firefight.games.sla.rules.schedule import phases_until_it_acts
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Part, Posture
from firefight.games.sla.state.briefing import Ground, Liking
from firefight.games.sla.tactics.abilities import at_the_best_levels, use_an_ability
from firefight.games.sla.tactics.first_aid import save_a_friend, take_a_drug, treat_anyone
from firefight.games.sla.tactics.grenades import get_rid_of_grenade, lay_smoke
from firefight.games.sla.tactics.movement import (
    fire_and_advance,
    is_too_far,
    keep_range,
    lets_it_come,
    pursuer,
    settle,
)
from firefight.games.sla.tactics.presets import preset_of
from firefight.games.sla.tactics.pursuit import MEANS, is_ready, may_close, pursue, sparing
from firefight.games.sla.tactics.routine import keep_to_routine, make_routine
from firefight.games.sla.tactics.scoring import Prospect
from firefight.games.sla.tactics.stalemates import is_outmatched
from firefight.games.sla.tactics.suppression import rake
from firefight.games.sla.tactics.targets import best_attack, plain_attack
from firefight.games.sla.tactics.terrain import approach, get_into_sight, search, seek_cover

_HARD_PARRY = 3  # ranks more than the usual


def decide(fight: Fight, who: Combatant) -> None:
    """Gives it an order or a course, or neither if it has nothing useful to do."""
    who.course.shuns = NOBODY
    if held_grenade(who) != NOBODY:
        get_rid_of_grenade(fight, who)
    elif who.tactic == Tactic.TRADE:
        _follow(who, plain_attack(fight, who))
    else:
        objective = objective_of(fight, MEANS, who) if fight.mission.has_goals else JUST_FIGHT
        if not _sees_to_other_things(fight, who, objective):
            _fight(fight, who, objective)
            return
    who.routine = 0
    _take_back_if_refused(fight, who)


def _take_back_if_refused(fight: Fight, who: Combatant) -> None:
    if who.order.kind != Do.NOTHING and why_not(fight, who, who.order) is not None:
        finish(who)


def _sees_to_other_things(fight: Fight, who: Combatant, objective: Objective) -> bool:
    """Those that come before any attack."""
    if objective.duty == Duty.LEAVE:
        write(who.order, Do.FLEE if _can_flee(fight, who) else Do.SURRENDER)
    elif morale_broken(fight, who) and not is_lame(who):
        write(who.order, Do.FLEE)
    elif objective.duty != Duty.WAIT:
        return take_a_drug(fight, who) or (objective.leaves_time_for_aid and save_a_friend(fight, who))
    return True


def _fight(fight: Fight, who: Combatant, objective: Objective) -> None:
    if keep_to_routine(fight, who):
        return
    who.parry = who.routine = 0
    prospect = best_attack(fight, who, objective.wanted)
    prospect = sparing(fight, who, prospect) if fight.mission.has_goals else prospect
    if objective.duty == Duty.FIGHT:
        _attack(fight, who, prospect)
    elif pursue(fight, who, objective, prospect):
        _attack_within_bounds(fight, who, objective, prospect)
    make_routine(fight, who, prospect)
    if who.routine == 0:
        _take_back_if_refused(fight, who)


def _can_flee(fight: Fight, who: Combatant) -> bool:
    return can_run(fight, who) and not is_lame(who)


@seldom
def _do_without_a_target(fight: Fight, who: Combatant) -> None:
    if _can_flee(fight, who) and is_outmatched(fight, who):
        write(who.order, Do.FLEE)
    elif not treat_anyone(fight, who):
        search(fight, who)


def _attack_within_bounds(fight: Fight, who: Combatant, objective: Objective, prospect: Prospect) -> None:
    if objective.duty not in FIGHTING:
        _follow(who, prospect)
        return
    _attack(fight, who, prospect)
    who.order.closes = who.order.closes and may_close(fight, objective, prospect)
    gives_ground = who.course.shuns != NOBODY and objective.zone != NOTHING
    if gives_ground or (
        who.course.pace != Posture.STANDING and not is_in_bounds(fight, objective, who.course)
    ):
        halt(who)
        if is_ready(fight, who, prospect):
            _follow(who, prospect)


def _follow(who: Combatant, prospect: Prospect) -> None:
    target = NOBODY if prospect.kind == Do.RELOAD else prospect.target
    write(who.order, prospect.kind, target, prospect.item, prospect.option)
    who.order.part, who.order.aims = prospect.part, prospect.aims


def _attack(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    if fight.triggers.in_play:
        prospect = at_the_best_levels(fight, who, prospect)
        if use_an_ability(fight, who, prospect):
            return
    if prospect.target == NOBODY:
        _do_without_a_target(fight, who)
        return
    target, weapon = fight.combatants[prospect.target], weapon_of(who, prospect.item)
    metres, stride = distance(who, target), speed(fight, who, Posture.RUNNING) * PHASES
    reach = fight.tables.ranges.reach
    melee = prospect.kind == Do.ATTACK and weapon.kind == Kind.MELEE
    if melee and not in_reach(fight, who, target) and why_no_way(fight, who, target) is not None:
        approach(fight, who, target, stride)
    elif not melee and prospect.kind in (Do.ATTACK, Do.BLAST) and is_out_of_sight(fight, who, target):
        get_into_sight(fight, who, target)
    elif melee and lets_it_come(fight, who, target):
        return
    elif stride > 0 and _must_close(fight, who, prospect, melee, 2 * stride + reach):
        approach(fight, who, target, min(stride, metres / 2))  # and then it thinks again
        if melee and fight.triggers.listens(When.BURSTING) and who.order.kind == Do.NOTHING:
            lay_smoke(fight, who, target)
    elif melee:
        _follow(who, prospect)
        who.order.closes, who.opponent = True, target.index
        if within(metres, reach) and weapon_of(target, target.in_hand).kind == Kind.MELEE:
            who.parry = _spare_points(who, prospect.needed)
    else:
        _shoot(fight, who, prospect)


def _must_close(fight: Fight, who: Combatant, prospect: Prospect, melee: bool, longest_charge: float) -> bool:
    target = fight.combatants[prospect.target]
    if melee:
        return distance(who, target) > longest_charge
    return is_too_far(fight, who, prospect, distance(who, target)) and can_get_to(fight, who, target)


def _shoot(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    target, enemy = fight.combatants[prospect.target], pursuer(fight, who)
    if enemy != NOBODY:
        keep_range(fight, who, fight.combatants[enemy], prospect)
    elif preset_of(who).ground in (Ground.ADVANCE, Ground.RUSH):
        fire_and_advance(fight, who, prospect)
    elif prospect.kind == Do.ATTACK and seek_cover(fight, who, target):
        _get_ready_on_the_way(fight, who, prospect)
    elif prospect.kind == Do.ATTACK:
        settle(fight, who, prospect)
    if who.order.kind == Do.NOTHING and not (who.briefing.suppresses and rake(fight, who, prospect)):
        _follow(who, prospect)


def _get_ready_on_the_way(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    """It brings the gun to bear and aims as it runs, and holds its fire until it is there."""
    run = speed(fight, who, Posture.RUNNING) * phases_until_it_acts(fight.tables, who, fight.phase)
    is_there_first = not bears_on(who, prospect.item, prospect.target) and is_near(who, who.course, run)
    if not is_there_first:
        _follow(who, prospect._replace(kind=Do.AIM, part=Part.UNCALLED, aims=max(1, prospect.aims)))


def _spare_points(who: Combatant, needed: int) -> int:
    """It parries with what it can spare and still expect to hit."""
    liking = preset_of(who).parrying
    roll = round(who.briefing.sure_roll) + (_HARD_PARRY if liking == Liking.MOST else 0)
    return 0 if liking == Liking.LEAST else max(0, roll - needed)
