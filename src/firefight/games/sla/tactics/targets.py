"""Whom to attack."""

import math

from firefight.core.pursuit.objectives import FOCUS
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near
from firefight.core.space.sightings import is_known_enemy
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sla.rules.attacks import reaches
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import Shot, engages, is_engaged
from firefight.games.sla.rules.rolls import skill_bonus
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Part
from firefight.games.sla.state.notes import Counts
from firefight.games.sla.tactics import scoring
from firefight.games.sla.tactics.grenades import can_throw_at
from firefight.games.sla.tactics.scoring import BEST_ROLL, Prospect
from firefight.games.sla.tactics.weapons import best_against, is_usable

A_FEW = 8  # among more enemies than this, it weighs only the nearest ones
_NEARLY_AS_NEAR, _A_FEW_STEPS = 1.1, 4.0  # times the distance of the very nearest, and metres more
_A_BURST, _A_HARD_SHOT, _A_CHARGE = 3, 14, 8.0  # rounds that land, the roll that hits, and metres


@seldom
def plain_attack(fight: Fight, who: Combatant) -> Prospect:
    """The nearest enemy that it can hurt from where it stands, with the first weapon that can."""
    best, nearest, engaged = Prospect(), 0.0, is_engaged(fight, who)
    for other in fight.combatants:
        if is_known_enemy(fight, who, other) and (best.target == NOBODY or distance(who, other) < nearest):
            for item in range(len(who.weapons) + 1):
                weapon = weapon_of(who, item)
                shot = Shot(who, weapon, other, Part.UNCALLED, 1, weapon.rof, engaged)
                if is_usable(fight, who, weapon) and _could_hurt(fight, shot):
                    kind = Do.THROW if weapon.kind == Kind.GRENADE else Do.ATTACK
                    aims = 1 if weapon.kind == Kind.GUN else 0
                    best = Prospect(1.0, 0, kind, other.index, item, aims=aims)
                    nearest = distance(who, other)
                    break
    return best


def _could_hurt(fight: Fight, shot: Shot) -> bool:
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    if scoring.worth(fight, who, target, impact_of(fight, who, weapon)) == 0:
        return False
    if weapon.kind == Kind.GRENADE:
        return can_throw_at(fight, who, target, weapon)
    return reaches(fight, who, weapon, target) and scoring.needed_for(fight, shot) <= BEST_ROLL


def best_attack(fight: Fight, who: Combatant, wanted: int = NOBODY) -> Prospect:
    """It keeps to the target in its sights unless an enemy is on top of it, and in melee to its opponent."""
    wanted = first_as_briefed(fight, who) if wanted == NOBODY else wanted
    in_melee = who.opponent != NOBODY and engages(fight, who, fight.combatants[who.opponent])
    engaged = in_melee or is_engaged(fight, who)
    last = who.opponent if in_melee else NOBODY if engaged else who.bearing
    if last != NOBODY and wanted in (NOBODY, last) and is_known_enemy(fight, who, fight.combatants[last]):
        kept = best_against(fight, who, fight.combatants[last], engaged)
        if kept.score > scoring.FAINT_HOPE:
            return kept
    farthest = _farthest_weighed(fight, who) if len(fight.combatants) > A_FEW + 1 else math.inf
    while True:
        best = _best_within(fight, who, farthest, wanted, engaged)
        if best.score > scoring.FAINT_HOPE or farthest == math.inf:
            return best
        farthest = math.inf


def first_as_briefed(fight: Fight, who: Combatant) -> int:
    for index in who.briefing.targets:
        if is_known_enemy(fight, who, fight.combatants[index]):
            return index
    return NOBODY


def _farthest_weighed(fight: Fight, who: Combatant) -> float:
    enemies, nearest = 0, math.inf
    for other in fight.combatants:
        if is_known_enemy(fight, who, other):
            enemies, nearest = enemies + 1, min(nearest, distance(who, other))
    return nearest * _NEARLY_AS_NEAR + _A_FEW_STEPS if enemies > A_FEW else math.inf


def _best_within(fight: Fight, who: Combatant, metres: float, wanted: int, engaged: bool) -> Prospect:
    best, most, keenness, friends = Prospect(), 0.0, who.briefing.menace, _friends_on_each(fight, who)
    for other in fight.combatants:
        is_wanted = other.index == wanted
        if is_known_enemy(fight, who, other) and (is_wanted or is_near(who, other, metres)):
            urgency = FOCUS * (1 + keenness) if is_wanted else 1 + keenness * _menace(fight, other, who)
            urgency /= 1.0 if is_wanted else 1 + who.briefing.crowding * friends.of[other.index]
            prospect = best_against(fight, who, other, engaged, most / urgency)
            if prospect.score * urgency > most:
                best, most = prospect, prospect.score * urgency
    return best


def _menace(fight: Fight, enemy: Combatant, who: Combatant) -> float:
    """From 0 to 1, at a glance: by what it holds, its skill with that, and the way that it has to come."""
    weapon = weapon_of(enemy, enemy.in_hand)
    if enemy.ranks.blast > 0 and enemy.flux > 0:
        return 1.0
    hit = scoring.Hit(who, who, impact_of(fight, enemy, weapon), 0, float(min(weapon.rof + 1, _A_BURST)))
    skill = skill_bonus(fight.tables.shooting, enemy, "", weapon.rank, GLANCE)
    menace = hit.worth(Part.TORSO) * scoring.chance(_A_HARD_SHOT - skill)
    at_the_head = _A_HARD_SHOT - skill - fight.tables.shooting.head
    if menace < scoring.chance(at_the_head):
        menace = max(menace, hit.worth(Part.HEAD) * scoring.chance(at_the_head))
    return menace if weapon.kind == Kind.GUN else menace / max(1.0, distance(who, enemy) / _A_CHARGE)


def _friends_on_each(fight: Fight, who: Combatant) -> Counts:
    counts = fight.counts
    for other in fight.combatants:
        counts.of[other.index] = 0
    for other in fight.combatants:
        if other.side == who.side and other is not who:
            target = other.bearing if other.order.kind == Do.NOTHING else other.order.target
            if target != NOBODY:
                counts.of[target] += 1
    return counts
