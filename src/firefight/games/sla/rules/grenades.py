"""Priming, throwing and the blast. All of it is house rules."""

from typing import NamedTuple

from firefight.core.ability import When
from firefight.core.space import Point, distance, scatter, spot_of, step_clear
from firefight.core.space.doors import feature_of, is_in_blast, spot_on
from firefight.core.space.geometry import Placed
from firefight.core.space.sight import blast_reaches
from firefight.core.space.sightings import give_away
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.core.table import Table
from firefight.core.triggers.moments import end_attack, set_off, turned_round
from firefight.core.when_if_do import Verb
from firefight.games.sla.rules.attacks import MISSED
from firefight.games.sla.rules.gear import held_grenade
from firefight.games.sla.rules.harm import (
    Impact,
    armor_pv,
    damage_through,
    impact_of,
    land,
    outer_pv,
    with_effects,
)
from firefight.games.sla.rules.hitting import situation_of, who_takes_it
from firefight.games.sla.rules.modifiers import attacker_bonus, darkness_bonus
from firefight.games.sla.rules.objects import batter
from firefight.games.sla.rules.orders import mark_of
from firefight.games.sla.rules.rolls import margin_of, roll_dice, rolled, skill_bonus, skill_target
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Fight, Part, Primed, Weapon


class Escape(NamedTuple):
    """The shortest way out of a blast."""

    metres: float  # 0 for someone who is safe where it is
    to: Point


def free_slot(who: Combatant) -> int:
    for slot in range(len(who.primed)):
        if who.primed[slot].fuse == 0:
            return slot
    return NOBODY


def prime(fight: Fight, who: Combatant, table: Table) -> None:
    item = who.order.item
    grenade, weapon = who.primed[free_slot(who)], who.weapons[item]
    # One more, since the fuse also burns in the phase that lights it.
    grenade.fuse, grenade.weapon, grenade.held = fight.tables.house.fuse_phases + 1, item, True
    who.grenade_out = EMPTY_HANDS
    if who.in_hand == item:
        who.in_hand = EMPTY_HANDS
    if weapon.rounds != UNLIMITED:
        weapon.rounds = max(0, weapon.rounds - 1)
    table.line("{} primes {}.", who, weapon)


def throw(fight: Fight, who: Combatant, table: Table) -> None:
    grenade, mark = who.primed[held_grenade(who)], mark_of(fight, who.order)
    weapon = who.weapons[grenade.weapon]
    fight.attacks += 1
    give_away(fight, who)
    situation = situation_of(who, who.order.target, impact_of(fight, who, weapon))
    set_off(fight, When.ATTACKING, situation, table)
    table.line("{} throws {} at {},{}:", who, weapon, mark.x, mark.y)
    roll = rolled(roll_dice("throw", who, table), throw_bonus(fight, who, weapon, mark, table), who, table)
    margin = margin_of(fight, roll, skill_target(fight, who, table), When.MISSING, situation, table)
    end_attack(fight)
    if margin >= 0:
        table.say("on the mark.")
    else:
        metres = int(-margin) * fight.tables.house.scatter_per_point
        table.say("{} m wide. Scatter", metres)
        mark = scatter(fight, mark, int(table.total(table.roll(8, "scatter", who), who)), metres)
        table.say("it lands at {},{}.", mark.x, mark.y)
    grenade.held, grenade.x, grenade.y = False, mark.x, mark.y


def throw_bonus(fight: Fight, who: Combatant, weapon: Weapon, mark: Point, table: Table) -> int:
    rows = fight.tables.shooting
    bonus = skill_bonus(rows, who, weapon.skill, weapon.rank, table)
    return bonus + darkness_bonus(fight, rows, weapon, mark, table) + attacker_bonus(rows, who, table)


def burn_fuses(fight: Fight, who: Combatant, table: Table) -> None:
    for grenade in who.primed:
        if grenade.fuse > 0:
            grenade.fuse -= 1
            if grenade.fuse == 0:
                explode(fight, who, grenade, table)
            elif not grenade.held:
                fight.grenade_down = True


def explode(fight: Fight, who: Combatant, grenade: Primed, table: Table) -> int:
    """Gives the most damage done to anyone, or `MISSED`."""
    weapon, in_hand, done = who.weapons[grenade.weapon], grenade.held, MISSED
    if in_hand:
        grenade.held, grenade.x, grenade.y = False, who.x, who.y
    grenade.fuse = 0
    table.line("{} goes off at {},{}.", weapon, grenade.x, grenade.y)
    full = impact_of(fight, who, weapon)
    table.burst(grenade.x, grenade.y, widest_radius(fight, who, weapon))
    for other in fight.combatants:
        impact = blast_on(fight, full, spot_of(grenade), other)
        if in_hand and other is who:
            impact = impact._replace(meets_cover=False)
        if is_caught(other, impact) and table.minds(other):
            done = max(done, _catch(fight, who, other, impact, table))
    if not fight.map.is_open_ground:
        _blast_objects(fight, who, full, spot_of(grenade), table)
    set_off(fight, When.BURSTING, situation_of(who, NOBODY, full)._replace(x=grenade.x, y=grenade.y), table)
    return done


def _catch(fight: Fight, thrower: Combatant, who: Combatant, impact: Impact, table: Table) -> int:
    """The impact has the thrower's effects in it, so only what abilities add now is put on top."""
    if fight.triggers.in_play:
        before = with_effects(thrower, impact)
        set_off(fight, When.ATTACKED, turned_round(situation_of(thrower, who.index, impact)), table)
        who = who_takes_it(fight, thrower, who, impact, table)
        after = with_effects(thrower, impact)
        impact = impact._replace(
            damage=impact.damage + after.damage - before.damage,
            pen=impact.pen + after.pen - before.pen,
            ad=impact.ad + after.ad - before.ad,
        )
    done = land(fight, thrower, who, Part.TORSO, impact, 1, table)
    end_attack(fight)
    return done


def _blast_objects(fight: Fight, thrower: Combatant, full: Impact, centre: Point, table: Table) -> None:
    for number in fight.map.layout.breakables:
        if is_in_blast(fight, number, centre, blast_radius(fight, full)):
            impact = _weakened(fight, full, centre, spot_on(fight, number, centre))
            if impact.damage > 0:
                table.line("{}'s blast reaches {}:", thrower, feature_of(fight, number))
                batter(fight, thrower, number, impact, 1, table)


def is_caught(who: Combatant, blast: Impact) -> bool:
    return blast.damage > 0 and who.present and who.health != Health.DEAD


def blast_on(fight: Fight, full: Impact, centre: Point, who: Combatant) -> Impact:
    if not blast_reaches(fight, centre, who):
        return Impact(0, 0, 0, centre)
    return _weakened(fight, full, centre, who)


def _weakened(fight: Fight, full: Impact, centre: Point, at: Placed) -> Impact:
    loss = int(distance(at, centre) + 1e-6) * fight.tables.house.grenade_loss_per_metre
    return Impact(full.damage - loss, full.pen, full.ad, centre, gear=full.gear, weapon=full.weapon)


def blast_radius(fight: Fight, full: Impact) -> float:
    """From this far off, the blast brings nothing."""
    return float(max(0, (full.damage - 1) // fight.tables.house.grenade_loss_per_metre + 1))


def widest_radius(fight: Fight, thrower: Combatant, grenade: Weapon) -> float:
    """Of its blast, or of what its abilities do."""
    radius = blast_radius(fight, impact_of(fight, thrower, grenade))
    for ability in grenade.abilities:
        radius = max(radius, ability.area)
        for one in ability.instructions:
            radius = max(radius, one.metres if one.verb == Verb.SMOKE else 0.0)
    return radius


def escape_from(fight: Fight, who: Combatant, thrower: Combatant, grenade: Primed) -> Escape:
    """Nobody needs to get away from a grenade that could not wound them."""
    if grenade.fuse > 0 and not grenade.held:
        full = impact_of(fight, thrower, thrower.weapons[grenade.weapon])
        impact = blast_on(fight, full, spot_of(grenade), who)
        if damage_through(who, impact, outer_pv(fight, who, impact) + armor_pv(who, Part.TORSO)) > 0:
            metres = blast_radius(fight, full) - distance(who, grenade)
            return Escape(metres, step_clear(fight, who, grenade, thrower, metres))
    return Escape(0.0, spot_of(who))


def way_out(fight: Fight, who: Combatant) -> Escape:
    """From the live grenade that it has farthest to run from."""
    longest = Escape(0.0, spot_of(who))
    if fight.grenade_down:
        for thrower in fight.combatants:
            for grenade in thrower.primed:
                escape = escape_from(fight, who, thrower, grenade)
                if escape.metres > longest.metres:
                    longest = escape
    return longest
