"""Where and how a tactic stands to shoot: closing, getting away, kneeling and steadying the gun."""

from firefight.core.space import distance, sight
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY, Tactic
from firefight.games.sla.actions.performing import is_changing_stance
from firefight.games.sla.rules.cover import cover_against, is_heavy_low_wall
from firefight.games.sla.rules.gear import is_lame, weapon_of
from firefight.games.sla.rules.grenades import way_out
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import aim_limit, in_reach, is_enemy
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import finish, set_course, write
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Part, Posture
from firefight.games.sla.tactics.scoring import BEST_ROLL, Prospect, worth

SAFE_DISTANCE = 10.0
LONG_FIREFIGHT = 0.08  # a score under this is a dozen acting phases for each enemy: time enough to settle
# The highest roll that it will stay where it is for, sooner than close the range.
EAGER_SHOT, FAIR_SHOT, PATIENT_SHOT = 13, 16, 19


def is_too_far(fight: Fight, who: Combatant, prospect: Prospect, metres: float) -> bool:
    if prospect.needed <= _worst_shot_taken(fight, who, prospect) or metres < fight.tables.ranges.point_blank:
        return False
    return prospect.needed > BEST_ROLL or metres > weapon_of(who, prospect.item).range


def _worst_shot_taken(fight: Fight, who: Combatant, prospect: Prospect) -> int:
    if who.tactic == Tactic.AGGRESSIVE:
        return EAGER_SHOT
    has_cover = cover_against(fight, fight.combatants[prospect.target], who).level > 0
    return PATIENT_SHOT if has_cover or who.tactic == Tactic.CAUTIOUS or is_lame(who) else FAIR_SHOT


def pursuer(fight: Fight, who: Combatant) -> int:
    """The nearest enemy with a blow that would hurt, who is after it or a round's run off. Or `NOBODY`."""
    found, nearest = NOBODY, 0.0
    for other in fight.combatants:
        if is_enemy(who, other) and is_spotted(fight, other, who.side):
            charging = other.order.closes and other.order.target == who.index
            weapon = weapon_of(other, other.order.item if charging else other.in_hand)
            if weapon.kind == Kind.MELEE and (charging or _could_charge(fight, other, who)):
                hurts = worth(fight, who, Part.UNCALLED, impact_of(fight, other, weapon)) > 0
                if hurts and (found == NOBODY or distance(who, other) < nearest):
                    found, nearest = other.index, distance(who, other)
    return found


def _could_charge(fight: Fight, enemy: Combatant, who: Combatant) -> bool:
    """Someone with empty hands is no threat until it is in reach."""
    is_armed = weapon_of(enemy, enemy.in_hand) is not enemy.hands
    farthest = fight.tables.ranges.reach + (
        PHASES * speed(fight, enemy, Posture.RUNNING) if is_armed else 0.0
    )
    return sight.in_reach(fight, enemy, who, farthest)


def keep_range(fight: Fight, who: Combatant, enemy: Combatant, prospect: Prospect) -> None:
    """It gives ground as it shoots, if it is as fast as the enemy and can still hope to hit."""
    as_fast = speed(fight, who, Posture.RUNNING) >= speed(fight, enemy, Posture.RUNNING)
    can_hit = prospect.needed <= FAIR_SHOT or in_reach(fight, who, enemy)
    if as_fast and can_hit and who.upright and who.tactic != Tactic.AGGRESSIVE:
        just_clear = fight.tables.ranges.reach + 2 * speed(fight, enemy, Posture.SPRINTING)
        who.course.shuns = enemy.index
        who.course.gap = max(just_clear, SAFE_DISTANCE if who.tactic == Tactic.CAUTIOUS else 0.0)


def run_from_grenade(fight: Fight, who: Combatant) -> None:
    """It keeps any order that it can carry out on the run."""
    escape = way_out(fight, who)
    if escape.metres > 0 and who.tactic != Tactic.TRADE:
        if who.order.closes or is_changing_stance(who):
            finish(who)
        set_course(who, Posture.SPRINTING, escape.to)


def settle(fight: Fight, who: Combatant, prospect: Prospect) -> bool:
    """Orders a change of stance, if there is time for one that helps."""
    target, gun = fight.combatants[prospect.target], weapon_of(who, prospect.item)
    if who.tactic == Tactic.AGGRESSIVE or is_lame(who) or distance(who, target) <= SAFE_DISTANCE:
        return False
    unhurried = prospect.score < LONG_FIREFIGHT and not in_sights_of_any(fight, who)
    has_time = who.tactic == Tactic.CAUTIOUS or unhurried
    shot_at = weapon_of(target, target.in_hand).kind == Kind.GUN
    wants_more_aims = has_time and prospect.aims >= aim_limit(fight, who)
    cover = cover_against(fight, target, who)
    if (has_time or is_heavy_low_wall(fight, cover.shelter)) and shot_at and who.posture == Posture.STANDING:
        write(who.order, Do.POSTURE, option=Posture.KNEELING.value)
    elif wants_more_aims and not who.firing_stance:
        write(who.order, Do.STANCE)
    elif wants_more_aims and not who.rest and (gun.bipod or cover.level > 0):
        write(who.order, Do.BRACE)
    return who.order.kind != Do.NOTHING


def in_sights_of_any(fight: Fight, who: Combatant) -> bool:
    return any(other.bearing == who.index for other in fight.combatants)
