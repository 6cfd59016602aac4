"""Priming, throwing and the blast. All of it is house rules."""

import math
from typing import NamedTuple

from firefight.core.space import distance
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.core.table import Table
from firefight.games.sla.rules.gear import held_grenade
from firefight.games.sla.rules.harm import Impact, armor_pv, damage_through, impact_of, land, outer_pv
from firefight.games.sla.rules.modifiers import attacker_bonus, darkness_bonus
from firefight.games.sla.rules.rolls import skill_bonus, skill_margin
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Fight, Order, Part, Primed

DIAGONAL = math.sqrt(0.5)


class Escape(NamedTuple):
    """The shortest way out of a blast."""

    metres: float  # 0 for someone who is safe where it is
    across: float
    along: float


def mark_of(fight: Fight, order: Order) -> tuple[float, float]:
    if order.target == NOBODY:
        return order.x, order.y
    return fight.combatants[order.target].x, fight.combatants[order.target].y


def free_slot(who: Combatant) -> int:
    for slot in range(len(who.primed)):
        if who.primed[slot].fuse == 0:
            return slot
    return NOBODY


def prime(fight: Fight, who: Combatant, item: int, table: Table) -> None:
    grenade, weapon = who.primed[free_slot(who)], who.weapons[item]
    # One more, since the fuse also burns in the phase that lights it.
    grenade.fuse, grenade.weapon, grenade.held = fight.tables.house.fuse_phases + 1, item, True
    who.grenade_out = EMPTY_HANDS
    if who.in_hand == item:
        who.in_hand = EMPTY_HANDS
    if weapon.rounds != UNLIMITED:
        weapon.rounds = max(0, weapon.rounds - 1)
    table.line("{} primes {}.", who, weapon)


def throw(fight: Fight, who: Combatant, x: float, y: float, table: Table) -> bool:
    """Whether the grenade in hand lands on the mark."""
    grenade, rows = who.primed[held_grenade(who)], fight.tables.shooting
    weapon = who.weapons[grenade.weapon]
    fight.attacks += 1
    table.line("{} throws {} at {},{}:", who, weapon, x, y)
    roll = table.roll_sum(2, 10, "throw", who) + skill_bonus(rows, who, weapon.skill, weapon.rank, table)
    roll += darkness_bonus(fight, rows, weapon, table) + attacker_bonus(rows, who, table)
    margin = skill_margin(fight, who, roll, table)
    grenade.held, grenade.x, grenade.y = False, x, y
    if margin >= 0:
        table.say("on the mark.")
        return True
    metres = int(-margin) * fight.tables.house.scatter_per_point
    table.say("{} m wide. Scatter", metres)
    across, along = _compass(int(table.total(table.roll(8, "scatter", who), who)))
    grenade.x, grenade.y = x + across * metres, y + along * metres
    table.say("it lands at {},{}.", grenade.x, grenade.y)
    return False


def _compass(face: int) -> tuple[float, float]:
    """1 is along y, and the faces go round by way of x."""
    length = 1.0 if face % 2 == 1 else DIAGONAL
    across = 0 if face == 1 or face == 5 else 1 if face < 5 else -1
    along = 0 if face == 3 or face == 7 else -1 if 3 < face < 7 else 1
    return across * length, along * length


def burn_fuses(fight: Fight, who: Combatant, table: Table) -> None:
    for grenade in who.primed:
        if grenade.fuse > 0:
            grenade.fuse -= 1
            if grenade.fuse == 0:
                explode(fight, who, grenade, table)
            elif not grenade.held:
                fight.grenade_down = True


def explode(fight: Fight, who: Combatant, grenade: Primed, table: Table) -> None:
    weapon = who.weapons[grenade.weapon]
    in_hand = grenade.held
    if in_hand:
        grenade.held, grenade.x, grenade.y = False, who.x, who.y
    grenade.fuse = 0
    table.line("{} goes off at {},{}.", weapon, grenade.x, grenade.y)
    full = impact_of(fight, who, weapon)
    for other in fight.combatants:
        impact = blast_at(fight, full, distance(other, grenade))
        if in_hand and other is who:
            impact = Impact(impact.damage, impact.pen, impact.ad, False)
        if impact.damage > 0 and other.present and other.health != Health.DEAD:
            land(fight, who, other, Part.TORSO, impact, 1, table)


def blast_at(fight: Fight, full: Impact, metres: float) -> Impact:
    loss = int(metres + 1e-6) * fight.tables.house.grenade_loss_per_metre
    return Impact(full.damage - loss, full.pen, full.ad, True)


def escape_from(fight: Fight, who: Combatant, thrower: Combatant, grenade: Primed) -> Escape:
    """Nobody needs to get away from a grenade that could not wound them."""
    if grenade.fuse == 0 or grenade.held:
        return Escape(0.0, 0.0, 0.0)
    full, gap = (
        impact_of(fight, thrower, thrower.weapons[grenade.weapon]),
        distance(who, grenade),
    )
    impact = blast_at(fight, full, gap)
    if damage_through(who, impact, outer_pv(fight, who, impact) + armor_pv(who, Part.TORSO)) <= 0:
        return Escape(0.0, 0.0, 0.0)
    metres = (full.damage - 1) // fight.tables.house.grenade_loss_per_metre + 1 - gap
    if gap > 0:
        return Escape(metres, (who.x - grenade.x) / gap, (who.y - grenade.y) / gap)
    return Escape(metres, 1.0 if who.x >= thrower.x else -1.0, 0.0)


def way_out(fight: Fight, who: Combatant) -> Escape:
    """From the live grenade that it has farthest to run from."""
    longest = Escape(0.0, 0.0, 0.0)
    if fight.grenade_down:
        for thrower in fight.combatants:
            for grenade in thrower.primed:
                escape = escape_from(fight, who, thrower, grenade)
                if escape.metres > longest.metres:
                    longest = escape
    return longest
