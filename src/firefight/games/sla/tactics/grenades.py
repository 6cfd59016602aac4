"""When and where to throw a grenade."""

from firefight.core.ability import When
from firefight.core.obstacles import why_not_land
from firefight.core.seldom import seldom
from firefight.core.space import Point, distance, is_near, spot_of, step_away, step_toward, within
from firefight.core.space.geometry import along
from firefight.core.space.moves import could_scatter_onto
from firefight.core.space.sight import blast_reaches, cover_between
from firefight.core.space.sightings import is_known_enemy, is_spotted
from firefight.core.state import NOBODY, Health
from firefight.core.terrain import Cover
from firefight.core.triggers.worth import of_follow_ups
from firefight.core.when_if_do import Verb
from firefight.games.sla.actions.weapons import why_not_wield
from firefight.games.sla.rules.gear import held_grenade, is_spent, weapon_of
from firefight.games.sla.rules.grenades import blast_on, blast_radius, free_slot
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.hitting import situation_of
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Posture, Weapon
from firefight.games.sla.state.briefing import Liking
from firefight.games.sla.tactics import scoring
from firefight.games.sla.tactics.scoring import Prospect
from firefight.games.sla.tactics.values import VALUES

SAFETY_MARGIN = 2.0  # metres between a friend and the edge of a blast


def can_throw_at(fight: Fight, who: Combatant, target: Combatant, grenade: Weapon) -> bool:
    return is_near(who, target, grenade.range) and why_not_land(fight, who, spot_of(target), True) is None


def _is_at_risk(fight: Fight, friend: Combatant, mark: Point, radius: float) -> bool:
    if within(radius + SAFETY_MARGIN, distance(mark, friend)):
        return False
    is_shielded = not blast_reaches(fight, mark, friend)
    return not is_shielded or could_scatter_onto(fight, mark, SAFETY_MARGIN, radius, friend)


@seldom
def best_throw(fight: Fight, who: Combatant, target: Combatant, item: int) -> Prospect:
    """Hopeless if a friend is near the blast, or if the target will have run out of it."""
    weapon, value = who.weapons[item], 0.0
    if target.course.moved or free_slot(who) == NOBODY or not can_throw_at(fight, who, target, weapon):
        return Prospect()
    full, costs = impact_of(fight, who, weapon), fight.tables.costs
    for other in fight.combatants:
        if is_known_enemy(fight, who, other):
            impact = blast_on(fight, full, spot_of(target), other)
            value += scoring.worth(fight, who, other, impact) if impact.damage > 0 else 0.0
        friend = (
            (other.side == who.side or other.surrendered) and other.present and other.health != Health.DEAD
        )
        if (
            friend
            and full.damage > 0
            and _is_at_risk(fight, other, spot_of(target), blast_radius(fight, full))
        ):
            return Prospect()
    if fight.triggers.listens(When.BURSTING):
        at_it = situation_of(who, target.index, full)._replace(x=target.x, y=target.y)
        value += of_follow_ups(fight, VALUES, When.BURSTING, at_it)
    phases = costs.draw + costs.prime + costs.throw + fight.tables.house.fuse_phases * who.briefing.fuse_share
    score = value * scoring.throw_chance(fight, who, weapon, spot_of(target)) / phases
    return Prospect(score, 0, Do.THROW, target.index, item)


@seldom
def get_rid_of_grenade(fight: Fight, who: Combatant) -> None:
    """At the nearest enemy, or as far toward it as it can."""
    item = who.primed[held_grenade(who)].weapon
    farthest, nearest = who.weapons[item].range, 0.0
    mark = step_away(fight, who, who, farthest)
    for other in fight.combatants:
        metres = distance(who, other)
        if is_known_enemy(fight, who, other) and metres > 0 and (nearest == 0 or metres < nearest):
            toward = step_toward(fight, who, other, farthest)
            if why_not_land(fight, who, toward, True) is None:
                mark, nearest = toward, metres
    write(who.order, Do.THROW, item=item)
    who.order.x, who.order.y = mark.x, mark.y


@seldom
def lay_smoke(fight: Fight, who: Combatant, enemy: Combatant) -> None:
    """For someone with a long run toward a gun, since a grenade can be drawn and thrown on the way."""
    item = _smoke_grenade(fight, who)
    if item is None or who.briefing.grenades == Liking.LEAST or not _is_in_the_open(fight, who, enemy):
        return
    run = speed(fight, who, Posture.RUNNING) * (PHASES + fight.tables.house.fuse_phases)
    mark = along(who, enemy, min(who.weapons[item].range, distance(who, enemy)))
    if distance(who, enemy) <= run or why_not_land(fight, who, mark, True) is not None:
        return  # or it would be there before the smoke
    write(who.order, Do.THROW, item=item)
    who.order.x, who.order.y = mark.x, mark.y


def _smoke_grenade(fight: Fight, who: Combatant) -> int | None:
    for item, weapon in enumerate(who.weapons):
        if weapon.kind == Kind.GRENADE and not is_spent(weapon) and why_not_wield(fight, who, weapon) is None:
            for ability in weapon.abilities:
                if any(one.verb == Verb.SMOKE for one in ability.instructions):
                    return item
    return None


def _is_in_the_open(fight: Fight, who: Combatant, enemy: Combatant) -> bool:
    """With no smoke on its way, and with more guns against its side than smoke would spoil the aim of."""
    guns = 0
    for other in fight.combatants:
        is_throwing = other.order.kind == Do.THROW or any(grenade.fuse > 0 for grenade in other.primed)
        if other.side == who.side and is_throwing:
            return False
        if other.fighting and other is not who and weapon_of(other, other.in_hand).kind == Kind.GUN:
            guns += -1 if other.side == who.side else int(is_spotted(fight, other, who.side))
    return guns > 0 and cover_between(fight, enemy, who).cover == Cover.NONE
