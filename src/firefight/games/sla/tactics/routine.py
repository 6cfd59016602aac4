"""Making the same attack again without weighing it afresh, while nothing that it went by has changed."""

from firefight.core.space import distance, is_near
from firefight.core.state import NOBODY, UNLIMITED
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.modifiers import in_reach, is_enemy
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Part, Posture
from firefight.games.sla.tactics.scoring import FAINT_HOPE, Prospect
from firefight.games.sla.tactics.targets import first_as_briefed

_SPREAD, _BITS = 37, 2**19 - 1  # two states may share a number, which only keeps an attack a little too long


def make_routine(fight: Fight, who: Combatant, prospect: Prospect) -> None:
    """Of the order that it has just been given, if that is a fair attack from where it is."""
    is_simple = fight.map.is_open_ground and not (fight.triggers.in_play or fight.mission.is_set)
    is_still = who.course.pace == Posture.STANDING and who.course.shuns == NOBODY
    if is_simple and is_still and who.order.kind == Do.ATTACK and prospect.score > FAINT_HOPE:
        who.routine = _circumstances(who, fight.combatants[who.order.target])


def keep_to_routine(fight: Fight, who: Combatant) -> bool:
    """An order that has ended still says with what, where and how it attacked."""
    if who.routine == 0:
        return False
    order, weapon = who.order, weapon_of(who, who.order.item)
    strikes = weapon.kind == Kind.MELEE
    index = who.opponent if strikes else who.bearing
    if index == NOBODY or first_as_briefed(fight, who) not in (NOBODY, index):
        return False
    target = fight.combatants[index]
    if not is_enemy(who, target) or who.routine != _circumstances(who, target):
        return False
    has_rounds = weapon.rounds == UNLIMITED or weapon.rounds > order.option
    if in_reach(fight, who, target) if strikes else has_rounds and not _is_set_upon(fight, who):
        order.kind, order.target, order.closes = Do.ATTACK, index, strikes
        if why_not(fight, who, order) is None:
            return True
        finish(who)
    return False


def _circumstances(who: Combatant, target: Combatant) -> int:
    """A number above 0 that changes with any of these. Wounding the target only helps an uncalled attack."""
    told, order = who.briefing, who.order
    wounds = who.wounds + (0 if order.part == Part.UNCALLED else target.wounds)
    is_first_shot = order.aims > 0 and who.bearing != target.index  # and so worth more aims than the next
    style = _mixed(_mixed(who.tactic, told.ground, told.footing), told.aiming, told.melee)
    style = _mixed(style, told.bursts, told.head_shots) + told.suppresses
    mark = _mixed(target.index, target.posture, target.cover + target.parry)
    return _mixed(_mixed(style, mark, int(distance(who, target))), wounds, int(is_first_shot)) + 1


def _mixed(first: int, second: int, third: int) -> int:
    return ((first * _SPREAD + second) * _SPREAD + third) & _BITS


def _is_set_upon(fight: Fight, who: Combatant) -> bool:
    for other in fight.combatants:
        if is_enemy(who, other):
            is_charging = other.order.closes and other.order.target == who.index
            if is_charging or is_near(who, other, fight.tables.ranges.reach):
                return True
    return False
