"""The grenades and the area fire that someone could put on a spot, and who would be caught."""

from collections.abc import Iterator

from firefight.core.lines import phrase
from firefight.core.space import Point
from firefight.core.view import AreaAttack
from firefight.games.sla.actions.naming import weapons_of
from firefight.games.sla.rules.attacks import is_under_fire
from firefight.games.sla.rules.grenades import blast_on, is_caught, widest_radius
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.state import Combatant, Fight, Kind, Order


def area_attacks(fight: Fight, actor: Combatant, spot: Point) -> Iterator[AreaAttack]:
    for name, item in weapons_of(actor).items():
        weapon = actor.weapons[item]
        if weapon.kind == Kind.GRENADE:
            full, command = impact_of(fight, actor, weapon), phrase("throw {} at {},{}", name, *spot)
            caught = [who for who in fight.combatants if is_caught(who, blast_on(fight, full, spot, who))]
            yield AreaAttack(
                f"Throw {name}", name, command, widest_radius(fight, actor, weapon), caught, plain=True
            )
        elif weapon.kind == Kind.GUN:
            area = Order(item=item, x=spot.x, y=spot.y, radius=fight.tables.house.area_radius)
            inside = [who for who in fight.combatants if is_under_fire(fight, actor, area, who)]
            enemies = [who for who in inside if who.side != actor.side]
            if max(weapon.rofs) > 1:
                command = phrase("suppress {},{} with {}", *spot, name)
                yield AreaAttack(f"Suppress with {name}", name, command, area.radius, inside, blast=False)
            command = phrase("watch {},{} with {}", *spot, name)
            yield AreaAttack(f"Watch with {name}", name, command, area.radius, enemies, blast=False)
