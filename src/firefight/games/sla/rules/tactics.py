"""What a combatant does when nobody tells it. Every order is one that `legality` allows."""

from firefight.core.space import distance, within
from firefight.core.state import NOBODY, Health, Tactic
from firefight.core.victory import morale_broken
from firefight.games.sla.rules.ebb import flux_to_heal
from firefight.games.sla.rules.footing import is_too_far, keep_range, pursuer, settle
from firefight.games.sla.rules.gear import held_grenade, is_lame, weapon_of
from firefight.games.sla.rules.legality import No, why_not
from firefight.games.sla.rules.modifiers import is_engaged
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import finish, set_course, write
from firefight.games.sla.rules.prospects import Prospect, best_attack, is_enemy, plain_attack
from firefight.games.sla.state import EMPTY_HANDS, PHASES, Combatant, Do, Fight, Kind, Posture

MEDIC_RANGE = 10.0


def decide(fight: Fight, who: Combatant) -> None:
    """Gives it an order or a course, or neither if it has nothing useful to do."""
    who.course.shuns = NOBODY
    if held_grenade(who) != NOBODY:
        _get_rid_of_grenade(fight, who)
    elif who.tactic == Tactic.TRADE:
        _follow(who, plain_attack(fight, who))
    elif not _look_after_itself(fight, who):
        _attack(fight, who)
    if who.order.kind != Do.NOTHING and why_not(fight, who, who.order) != No.REASON:
        finish(who)


def _follow(who: Combatant, prospect: Prospect) -> None:
    target = NOBODY if prospect.kind == Do.RELOAD else prospect.target
    write(who.order, prospect.kind, target, prospect.item, prospect.option)
    who.order.part, who.order.aims = prospect.part, prospect.aims


def _get_rid_of_grenade(fight: Fight, who: Combatant) -> None:
    item = who.primed[held_grenade(who)].weapon
    write(who.order, Do.THROW, NOBODY, item, 0)
    farthest, nearest = who.weapons[item].range, 0.0
    who.order.x, who.order.y = who.x + farthest, who.y
    for other in fight.combatants:
        metres = distance(who, other)
        if is_enemy(who, other) and metres > 0 and (nearest == 0 or metres < nearest):
            share, nearest = min(1.0, farthest / metres), metres
            who.order.x, who.order.y = who.x + (other.x - who.x) * share, who.y + (other.y - who.y) * share


def _look_after_itself(fight: Fight, who: Combatant) -> bool:
    """Whatever comes before attacking: fleeing, drugs, and a friend who is bleeding to death."""
    if morale_broken(fight, who) and not is_lame(who):
        write(who.order, Do.FLEE, NOBODY, EMPTY_HANDS, 0)
        return True
    for item in range(len(who.drugs)):
        drug = who.drugs[item]
        helps = drug.lasts > 0 or (drug.wounds > 0 and who.wounds >= drug.wounds)
        if helps and drug.doses != 0 and drug.due_in == 0 and drug.active_for == 0:
            write(who.order, Do.INJECT, who.index, item, item)
            return True
    if who.tactic == Tactic.AGGRESSIVE or (who.ranks.paramedic <= 0 and who.flux == 0):
        return False
    patient = _worst_bleeding(fight, who.side)
    if patient == NOBODY or not _is_urgent(fight, who, fight.combatants[patient]):
        return False
    flux = flux_to_heal(fight, who.flux, fight.combatants[patient].wounds)
    write(who.order, Do.HEAL if flux > 0 else Do.FIRST_AID, patient, EMPTY_HANDS, flux)
    who.order.closes = True
    return True


def _worst_bleeding(fight: Fight, side: int) -> int:
    """Whoever on the side has the fewest hits for each wound, or `NOBODY`."""
    found, least = NOBODY, 0.0
    for other in fight.combatants:
        bleeds = other.wounds > 0 and other.side == side and other.present and other.health != Health.DEAD
        if bleeds and (found == NOBODY or other.hits / other.wounds < least):
            found, least = other.index, other.hits / other.wounds
    return found


def _is_urgent(fight: Fight, medic: Combatant, patient: Combatant) -> bool:
    """The next bleeding would kill, and there is a way to get there."""
    if patient.hits > patient.wounds * fight.tables.house.hits_per_bleed:
        return False
    return distance(medic, patient) <= MEDIC_RANGE and not is_engaged(fight, medic)


def _attack(fight: Fight, who: Combatant) -> None:
    who.parry = 0
    prospect = best_attack(fight, who)
    if prospect.target == NOBODY:
        return
    target, weapon = fight.combatants[prospect.target], weapon_of(who, prospect.item)
    metres, stride = distance(who, target), speed(fight, who, Posture.RUNNING) * PHASES
    reach = fight.tables.ranges.reach
    melee = prospect.kind == Do.ATTACK and weapon.kind == Kind.MELEE
    # It comes on a round's run at a time, so as to think again on the way.
    if stride > 0 and (metres > 2 * stride + reach if melee else is_too_far(fight, who, prospect, metres)):
        share = min(stride, metres / 2) / metres
        x, y = who.x + (target.x - who.x) * share, who.y + (target.y - who.y) * share
        set_course(who, Posture.RUNNING, NOBODY, x, y)
    elif melee:
        _follow(who, prospect)
        who.order.closes = True
        if within(metres, reach) and weapon_of(target, target.in_hand).kind == Kind.MELEE:
            who.parry = _spare_points(who, prospect.needed)
    else:
        _shoot(fight, who, prospect)


def _shoot(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    enemy = pursuer(fight, who)
    if enemy != NOBODY:
        keep_range(fight, who, fight.combatants[enemy], prospect)
    if enemy != NOBODY or prospect.kind != Do.ATTACK or not settle(fight, who, prospect):
        _follow(who, prospect)


def _spare_points(who: Combatant, needed: int) -> int:
    """It parries with what it can spare and still expect to hit."""
    if who.tactic == Tactic.AGGRESSIVE:
        return 0
    return max(0, (11 if who.tactic == Tactic.CAUTIOUS else 8) - needed)
