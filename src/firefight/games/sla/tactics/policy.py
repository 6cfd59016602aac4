"""What comes first when a combatant must decide. Every order is one that `why_not` allows."""

from firefight.core.obstacles import why_no_way, why_not_land
from firefight.core.pursuit.choosing import objective_of
from firefight.core.pursuit.objectives import FIGHTING, JUST_FIGHT, Duty, Objective, is_in_bounds
from firefight.core.space import distance, step_away, step_toward, within
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY, Tactic
from firefight.core.terrain import NOTHING
from firefight.core.triggers.victory import morale_broken
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import held_grenade, is_lame, weapon_of
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.movement import can_run, speed
from firefight.games.sla.rules.orders import finish, halt, write
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Posture
from firefight.games.sla.tactics.abilities import at_the_best_levels, use_an_ability
from firefight.games.sla.tactics.first_aid import save_a_friend, take_a_drug
from firefight.games.sla.tactics.movement import is_too_far, keep_range, pursuer, settle
from firefight.games.sla.tactics.pursuit import MEANS, is_ready, may_close, pursue, sparing
from firefight.games.sla.tactics.scoring import Prospect
from firefight.games.sla.tactics.targets import best_attack, is_target, plain_attack
from firefight.games.sla.tactics.terrain import approach, get_into_sight, search, seek_cover

# It parries with the ranks that it can spare and still hit on such a roll.
SURE_ROLL, CAUTIOUS_ROLL = 8, 11


def decide(fight: Fight, who: Combatant) -> None:
    """Gives it an order or a course, or neither if it has nothing useful to do."""
    who.course.shuns = NOBODY
    if held_grenade(who) != NOBODY:
        _get_rid_of_grenade(fight, who)
    elif who.tactic == Tactic.TRADE:
        _follow(who, plain_attack(fight, who))
    else:
        _think(fight, who, objective_of(fight, MEANS, who) if fight.mission.has_goals else JUST_FIGHT)
    if who.order.kind != Do.NOTHING and why_not(fight, who, who.order) is not None:
        finish(who)


def _think(fight: Fight, who: Combatant, objective: Objective) -> None:
    if objective.duty == Duty.LEAVE:
        write(who.order, Do.SURRENDER if is_lame(who) or not can_run(fight, who) else Do.FLEE)
    elif morale_broken(fight, who) and not is_lame(who):
        write(who.order, Do.FLEE)
    elif objective.duty == Duty.WAIT:
        return
    elif not (take_a_drug(fight, who) or (objective.leaves_time_for_aid and save_a_friend(fight, who))):
        who.parry = 0
        prospect = best_attack(fight, who, objective.wanted)
        prospect = sparing(fight, who, prospect) if fight.mission.has_goals else prospect
        if objective.duty == Duty.FIGHT:
            _attack(fight, who, prospect)
        elif pursue(fight, who, objective, prospect):
            _attack_within_bounds(fight, who, objective, prospect)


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


def _get_rid_of_grenade(fight: Fight, who: Combatant) -> None:
    """At the nearest enemy, or as far toward it as it can."""
    item = who.primed[held_grenade(who)].weapon
    farthest, nearest = who.weapons[item].range, 0.0
    mark = step_away(fight, who, who, farthest)
    for other in fight.combatants:
        metres = distance(who, other)
        if is_target(fight, who, other) and metres > 0 and (nearest == 0 or metres < nearest):
            toward = step_toward(fight, who, other, farthest)
            if why_not_land(fight, who, toward, True) is None:
                mark, nearest = toward, metres
    write(who.order, Do.THROW, item=item)
    who.order.x, who.order.y = mark.x, mark.y


def _attack(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    if fight.triggers.in_play:
        prospect = at_the_best_levels(fight, who, prospect)
        if use_an_ability(fight, who, prospect):
            return
    if prospect.target == NOBODY:
        search(fight, who)
        return
    target, weapon = fight.combatants[prospect.target], weapon_of(who, prospect.item)
    metres, stride = distance(who, target), speed(fight, who, Posture.RUNNING) * PHASES
    reach = fight.tables.ranges.reach
    melee = prospect.kind == Do.ATTACK and weapon.kind == Kind.MELEE
    if melee and not in_reach(fight, who, target) and why_no_way(fight, who, target) is not None:
        approach(fight, who, target, stride)
    elif not melee and prospect.kind in (Do.ATTACK, Do.BLAST) and is_out_of_sight(fight, who, target):
        get_into_sight(fight, who, target)
    elif stride > 0 and _must_close(fight, who, prospect, melee, 2 * stride + reach):
        approach(fight, who, target, min(stride, metres / 2))  # and then it thinks again
    elif melee:
        _follow(who, prospect)
        who.order.closes = True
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
    enemy = pursuer(fight, who)
    if enemy != NOBODY:
        keep_range(fight, who, fight.combatants[enemy], prospect)
    is_free = enemy == NOBODY and prospect.kind == Do.ATTACK
    if (
        not is_free
        or seek_cover(fight, who, fight.combatants[prospect.target])
        or not settle(fight, who, prospect)
    ):
        _follow(who, prospect)


def _spare_points(who: Combatant, needed: int) -> int:
    """It parries with what it can spare and still expect to hit."""
    if who.tactic == Tactic.AGGRESSIVE:
        return 0
    return max(0, (CAUTIOUS_ROLL if who.tactic == Tactic.CAUTIOUS else SURE_ROLL) - needed)
