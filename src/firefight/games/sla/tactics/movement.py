"""Where and how a tactic stands to shoot: closing, getting away, kneeling and steadying the gun."""

from firefight.core.seldom import seldom
from firefight.core.space import distance, sight
from firefight.core.space.sightings import is_known_enemy
from firefight.core.state import NOBODY, Tactic
from firefight.games.sla.actions.performing import is_changing_stance
from firefight.games.sla.rules.cover import cover_against, is_heavy_low_wall
from firefight.games.sla.rules.gear import aims_on, bears_on, is_lame, weapon_of
from firefight.games.sla.rules.grenades import way_out
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import finish, set_course, write
from firefight.games.sla.rules.schedule import phases_until_it_acts
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Posture
from firefight.games.sla.state.briefing import Footing, Ground
from firefight.games.sla.tactics.presets import preset_of
from firefight.games.sla.tactics.scoring import BEST_ROLL, Prospect, worth
from firefight.games.sla.tactics.terrain import approach

SAFE_DISTANCE = 10.0
_FUSSIER = 3  # on the roll that it will stay where it is for, between one style and the next
_WELL_INSIDE = 0.8  # of point blank


def is_too_far(fight: Fight, who: Combatant, prospect: Prospect, metres: float) -> bool:
    if prospect.needed <= _worst_shot_taken(fight, who, prospect) or metres < fight.tables.ranges.point_blank:
        return False
    return prospect.needed > BEST_ROLL or metres > weapon_of(who, prospect.item).range


def _worst_shot_taken(fight: Fight, who: Combatant, prospect: Prospect) -> float:
    ground, fair = preset_of(who).ground, who.briefing.fair_shot
    if ground == Ground.HOLD:
        return BEST_ROLL
    if ground == Ground.PRESS:
        return fair - _FUSSIER
    has_cover = cover_against(fight, fight.combatants[prospect.target], who).level > 0
    return (
        min(BEST_ROLL, fair + _FUSSIER) if has_cover or ground == Ground.KEEP_AWAY or is_lame(who) else fair
    )


@seldom
def fire_and_advance(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    """It goes only until its attack is made, since nobody is asked for a new order while on the way."""
    target, phases = fight.combatants[prospect.target], 0
    if is_lame(who) or weapon_of(target, target.in_hand).kind != Kind.GUN:
        return
    bearing = int(prospect.kind == Do.ATTACK and not bears_on(who, prospect.item, target.index))
    for _ in range(bearing + max(0, prospect.aims - aims_on(who, prospect.item, target.index)) + 1):
        phases += phases_until_it_acts(fight.tables, who, (fight.phase + phases - 1) % PHASES + 1)
    pace = Posture.RUNNING if preset_of(who).ground == Ground.RUSH else Posture.WALKING
    gap = distance(who, target) - _WELL_INSIDE * fight.tables.ranges.point_blank
    if gap > 0:
        approach(fight, who, target, min(gap, speed(fight, who, pace) * phases), pace=pace)


def lets_it_come(fight: Fight, who: Combatant, enemy: Combatant) -> bool:
    """For a blade that waits for another, until that could be on it by its next phase."""
    if not who.briefing.waits or weapon_of(enemy, enemy.in_hand).kind != Kind.MELEE:
        return False
    run = speed(fight, enemy, Posture.RUNNING) * phases_until_it_acts(fight.tables, who, fight.phase)
    is_coming = enemy.course.moved or fight.round == 1  # or two who wait would stand for ever
    return is_coming and distance(who, enemy) > fight.tables.ranges.reach + run


def pursuer(fight: Fight, who: Combatant) -> int:
    """The nearest enemy with a blow that would hurt, who is after it or a round's run off. Or `NOBODY`."""
    found, nearest = NOBODY, 0.0
    for other in fight.combatants:
        if is_known_enemy(fight, who, other):
            charging = other.order.closes and other.order.target == who.index
            weapon = weapon_of(other, other.order.item if charging else other.in_hand)
            if weapon.kind == Kind.MELEE and (charging or could_charge(fight, other, who)):
                hurts = worth(fight, who, who, impact_of(fight, other, weapon)) > 0
                if hurts and (found == NOBODY or distance(who, other) < nearest):
                    found, nearest = other.index, distance(who, other)
    return found


def could_charge(fight: Fight, enemy: Combatant, who: Combatant) -> bool:
    """Someone with empty hands is no threat until it is in reach."""
    is_armed = weapon_of(enemy, enemy.in_hand) is not enemy.hands
    farthest = fight.tables.ranges.reach + (
        PHASES * speed(fight, enemy, Posture.RUNNING) if is_armed else 0.0
    )
    return sight.in_reach(fight, enemy, who, farthest)


def keep_range(fight: Fight, who: Combatant, enemy: Combatant, prospect: Prospect) -> None:
    """It gives ground as it shoots, if it is as fast as the enemy and can still hope to hit."""
    as_fast = speed(fight, who, Posture.RUNNING) >= speed(fight, enemy, Posture.RUNNING)
    can_hit = prospect.needed <= who.briefing.fair_shot or in_reach(fight, who, enemy)
    ground = preset_of(who).ground
    if as_fast and can_hit and who.upright and ground not in (Ground.HOLD, Ground.PRESS):
        just_clear = fight.tables.ranges.reach + 2 * speed(fight, enemy, Posture.SPRINTING)
        who.course.shuns = enemy.index
        who.course.gap = max(just_clear, SAFE_DISTANCE if ground == Ground.KEEP_AWAY else 0.0)


def run_from_grenade(fight: Fight, who: Combatant) -> None:
    """It keeps any order that it can carry out on the run."""
    escape = way_out(fight, who)
    if escape.metres > 0 and who.tactic != Tactic.TRADE:
        if who.order.closes or is_changing_stance(who):
            finish(who)
        set_course(who, Posture.SPRINTING, escape.to)


def settle(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    """Orders a change of stance, if there is time for one that helps."""
    target, gun = fight.combatants[prospect.target], weapon_of(who, prospect.item)
    footing = preset_of(who).footing
    if footing == Footing.UPRIGHT or is_lame(who) or distance(who, target) <= SAFE_DISTANCE:
        return
    unhurried = prospect.score < who.briefing.long_firefight and not in_sights_of_any(fight, who)
    has_time = footing == Footing.SETTLED or unhurried
    shot_at = weapon_of(target, target.in_hand).kind == Kind.GUN
    wants_more_aims = has_time and prospect.aims >= aim_limit(fight, who)
    cover = cover_against(fight, target, who)
    if footing == Footing.PRONE and shot_at and who.posture != Posture.PRONE:
        write(who.order, Do.POSTURE, option=Posture.PRONE.value)
    elif (
        (has_time or is_heavy_low_wall(fight, cover.shelter)) and shot_at and who.posture == Posture.STANDING
    ):
        write(who.order, Do.POSTURE, option=Posture.KNEELING.value)
    elif wants_more_aims and not who.firing_stance:
        write(who.order, Do.STANCE)
    elif wants_more_aims and not who.rest and (gun.bipod or cover.level > 0):
        write(who.order, Do.BRACE)


def in_sights_of_any(fight: Fight, who: Combatant) -> bool:
    return any(other.bearing == who.index for other in fight.combatants)
