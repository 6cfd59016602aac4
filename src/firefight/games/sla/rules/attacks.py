"""Shots, bursts, blows and suppressive fire."""

from firefight.core.ability import When
from firefight.core.effects import effects_on_roll
from firefight.core.limits import LARGEST_NUMBER
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near
from firefight.core.space.sightings import give_away
from firefight.core.state import NOBODY, UNLIMITED
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.moments import end_attack, set_off, turned_round
from firefight.games.sla.rules import modifiers
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import lose_bearing, rounds_fired, weapon_of
from firefight.games.sla.rules.harm import impact_of, land
from firefight.games.sla.rules.hitting import begin_attack, situation_of, to_hit, who_takes_it
from firefight.games.sla.rules.modifiers import Shot, attack_bonus, band_of, longest_shot, rof_bonus
from firefight.games.sla.rules.rolls import margin_of, roll_dice, rolled, skill_margin, skill_target
from firefight.games.sla.state import LIMBS, Combatant, Fight, Kind, Order, Part, Stat, Weapon

MISSED = -1


def attack(fight: Fight, shot: Shot, table: Table) -> int:
    """One shot, burst or blow. Gives the damage done, or `MISSED`."""
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    fight.attacks += 1
    give_away(fight, who)
    begin_attack(fight, who, target.index, impact_of(fight, who, weapon, shot.part), table)
    _announce(shot, table)
    roll = rolled(roll_dice("attack", who, table), attack_bonus(fight, shot, table), who, table)
    impact, done = impact_of(fight, who, weapon, shot.part), MISSED
    margin = to_hit(fight, who, target, roll, impact, table)
    if weapon.kind != Kind.MELEE:
        who.aims = 0
        spend(who, weapon, shot.rounds, table)
    if margin >= 0:
        target = who_takes_it(fight, who, target, impact, table)
        part = where_it_lands(fight, who, target, shot.part, margin, table)
        landed = _burst(fight, who, target, shot.rounds, table) if shot.rounds > 1 else 1
        done = land(fight, who, target, part, impact_of(fight, who, weapon, shot.part), landed, table)
    end_attack(fight)
    return done


def reaches(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant) -> bool:
    """With a gun or a melee weapon, from where it stands."""
    if weapon.kind == Kind.MELEE:
        return modifiers.in_reach(fight, who, target)
    return is_near(who, target, longest_shot(fight, weapon)) and not is_out_of_sight(fight, who, target)


def _announce(shot: Shot, table: Table) -> None:
    if shot.weapon.kind == Kind.MELEE:
        table.line("{} strikes at {}", shot.attacker, shot.target)
    elif shot.rounds > 1:
        table.line("{} fires {} rounds at {}", shot.attacker, shot.rounds, shot.target)
    else:
        table.line("{} fires at {}", shot.attacker, shot.target)
    if shot.part != Part.UNCALLED:
        table.say("in the {}", shot.part)
    table.say("with {}:", shot.weapon)


def where_it_lands(
    fight: Fight, who: Combatant, target: Combatant, called: Part, margin: int, table: Table
) -> Part:
    """Fan: an uncalled attack that only just hits finds a limb."""
    if called != Part.UNCALLED:
        return called
    if margin >= fight.tables.fan.limb_totals:
        return Part.TORSO
    table.follow(who, "It only just connects, on a limb:", target)
    face = table.total(table.roll(len(LIMBS), "limb", who), who)
    table.say(".")
    return LIMBS[int(face) - 1]


def spend(who: Combatant, gun: Weapon, rounds: int, table: Table) -> None:
    if gun.rounds != UNLIMITED:
        gun.rounds -= rounds
        if gun.rounds == 0:
            table.aside(who, "The clip is empty.")


def _burst(fight: Fight, who: Combatant, target: Combatant, rounds: int, table: Table) -> int:
    """Fan: how many of the rounds land, once the first has."""
    table.follow(who, "The burst:", target)
    roll = roll_dice("burst", who, table) + burst_bonus(fight, who, rounds, table)
    margin = skill_margin(fight, who, roll, table)
    landed = int(min(rounds, 1 + max(0, margin) // fight.tables.fan.burst_points_per_round))
    table.say("{} of {} landing.", landed, rounds)
    return landed


def burst_bonus(fight: Fight, who: Combatant, rounds: int, table: Table) -> int:
    return table.add("Auto/Support", who.ranks.auto_support) + rof_bonus(fight.tables.shooting, rounds, table)


def suppress(fight: Fight, who: Combatant, table: Table) -> None:
    """Fan. One roll serves the whole area, friends included, and rounds go round it from the easiest."""
    order, gun = who.order, weapon_of(who, who.order.item)
    rounds = rounds_fired(gun, gun.rof)
    fight.attacks += 1
    give_away(fight, who)
    lose_bearing(who)
    if fight.triggers.in_play:
        _begin_raking(fight, who, gun, table)
    table.line("{} rakes {},{}", who, order.x, order.y)
    table.say("with {} {} from {}:", rounds, "round" if rounds == 1 else "rounds", gun)
    margin = _roll_to_rake(fight, who, gun, rounds, table)
    table.say(".")
    spend(who, gun, rounds, table)
    landed, last = 0, NOBODY
    while landed < rounds:
        needed = landed * fight.tables.fan.suppression_points_per_round - margin
        last = _next_exposed(fight, who, gun, last, needed)
        if last == NOBODY:
            last = _next_exposed(fight, who, gun, NOBODY, needed)
        if last == NOBODY:
            break
        target = fight.combatants[last]
        table.line("A round finds {}", target)
        table.aside(who, ", at {} for range and cover", _exposure(fight, who, gun, target))
        table.say(".")
        target = who_takes_it(fight, who, target, impact_of(fight, who, gun), table)
        land(fight, who, target, Part.TORSO, impact_of(fight, who, gun), 1, table)
        landed += 1
    if landed == 0:
        table.follow(who, "Nobody is hit.")
    end_attack(fight)


@seldom
def _begin_raking(fight: Fight, who: Combatant, gun: Weapon, table: Table) -> None:
    """The attack has no one target, but everyone in the area is attacked."""
    impact = impact_of(fight, who, gun)
    begin_attack(fight, who, NOBODY, impact, table)
    for other in fight.combatants:
        if is_under_fire(fight, who, who.order, other):
            set_off(fight, When.ATTACKED, turned_round(situation_of(who, other.index, impact)), table)


def _roll_to_rake(fight: Fight, who: Combatant, gun: Weapon, rounds: int, table: Table) -> int:
    """It is a miss if it would not find even the easiest target."""
    dice, bonus = roll_dice("suppression", who, table), burst_bonus(fight, who, rounds, table)
    bonus += modifiers.darkness_bonus(fight, fight.tables.shooting, gun, who.order, table)
    roll = rolled(dice, bonus + effects_on_roll(who, Stat.ATTACK, table), who, table)
    needed, easiest = skill_target(fight, who, table), _next_exposed(fight, who, gun, NOBODY, -LARGEST_NUMBER)
    if easiest == NOBODY:
        return roll.total - needed
    exposure = _exposure(fight, who, gun, fight.combatants[easiest])
    situation = situation_of(who, easiest, impact_of(fight, who, gun))
    return margin_of(fight, roll, needed - exposure, When.MISSING, situation, table) - exposure


def is_under_fire(fight: Fight, who: Combatant, order: Order, other: Combatant) -> bool:
    """In the area that the order covers, in range of the gun, and not behind a wall."""
    if other is who or not other.fighting or not is_near(other, order, order.radius):
        return False
    if is_out_of_sight(fight, who, other):
        return False
    return is_near(who, other, longest_shot(fight, weapon_of(who, order.item)))


def _exposure(fight: Fight, who: Combatant, gun: Weapon, target: Combatant) -> int:
    rows, band = fight.tables.shooting, band_of(fight, gun, distance(who, target))
    return modifiers.range_bonus(rows, band, GLANCE) + modifiers.cover_bonus(fight, who, target, GLANCE)


def _next_exposed(fight: Fight, who: Combatant, gun: Weapon, last: int, needed: int) -> int:
    """The easiest target after `last` that is exposed enough, with ties in file order."""
    ceiling = 0 if last == NOBODY else _exposure(fight, who, gun, fight.combatants[last])
    found, best = NOBODY, needed - 1
    for other in fight.combatants:
        if is_under_fire(fight, who, who.order, other):
            exposure = _exposure(fight, who, gun, other)
            later = last == NOBODY or exposure < ceiling or (exposure == ceiling and other.index > last)
            if later and exposure > best:
                found, best = other.index, exposure
    return found
