"""Damage through armor, wounds, bleeding, fainting and death. The procedure is a house one throughout."""

from typing import NamedTuple

from firefight.core.effects import effects_on, use_up
from firefight.core.space import Point, spot_of
from firefight.core.space.sight import Figure, cover_from
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules.body import phys
from firefight.games.sla.rules.cover import cover_against, protection
from firefight.games.sla.rules.gear import lose_bearing
from firefight.games.sla.rules.orders import finish, halt
from firefight.games.sla.rules.rolls import stat_roll
from firefight.games.sla.state import (
    HOSTILE,
    LEGS,
    LIMBS,
    Combatant,
    Do,
    Fight,
    Kind,
    Part,
    Posture,
    Stat,
    Weapon,
)


class Impact(NamedTuple):
    """What one round, blow or blast brings."""

    damage: int
    pen: int
    ad: int
    source: Point
    meets_cover: bool = True
    attacker: int = NOBODY  # for a blast, which comes from its centre


def impact_of(fight: Fight, who: Combatant, weapon: Weapon) -> Impact:
    return impact_with(fight, who, weapon, weapon.loaded)


def impact_with(fight: Fight, who: Combatant, weapon: Weapon, ammo_kind: int) -> Impact:
    ammo, melee = weapon.ammo[ammo_kind], weapon.kind == Kind.MELEE
    damage = weapon.damage + ammo.damage + effects_on(who, Stat.DAMAGE, GLANCE)
    damage += max(0, who.str_in_armor) // fight.tables.fan.str_per_damage if melee else 0
    return Impact(damage, weapon.pen + ammo.pen, weapon.ad + ammo.ad, spot_of(who), not melee, who.index)


def outer_pv(fight: Fight, target: Combatant, impact: Impact) -> int:
    """The protection that does not wear away."""
    pv = effects_on(target, Stat.PV, GLANCE)
    if not impact.meets_cover:
        return pv
    if impact.attacker != NOBODY:
        return pv + cover_against(fight, fight.combatants[impact.attacker], target).pv
    shelter = cover_from(fight, Figure(impact.source.x, impact.source.y), NOBODY, target)
    return pv + protection(fight, target, shelter).pv


def armor_pv(target: Combatant, part: Part) -> int:
    location = target.body[part]
    return location.pv if location.id > 0 else 0


def past_pv(impact: Impact, pv: int) -> int:
    return max(0, impact.damage - max(0, pv - impact.pen))


def damage_through(target: Combatant, impact: Impact, pv: int) -> int:
    damage, cut = past_pv(impact, pv), 0
    for drug in target.drugs:
        if drug.active_for > 0:
            cut = max(cut, min(100, drug.damage_cut))
    return damage - damage * cut // 100


def land(
    fight: Fight, by: Combatant, target: Combatant, part: Part, impact: Impact, rounds: int, table: Table
) -> int:
    """Lands the rounds one at a time, each on what armor the last left, and gives the damage done."""
    location, outer = target.body[part], outer_pv(fight, target, impact)
    pv, id_before, hits_before = outer + armor_pv(target, part), location.id, target.hits
    was_whole, done, wounds = location.hits > 0, 0, 0
    for _ in range(rounds):
        damage = damage_through(target, impact, outer + armor_pv(target, part))
        location.id = max(0, location.id - max(0, impact.ad))
        done += damage
        wounds += 1 if damage > 0 else 0
    location.hits, target.hits = max(0, location.hits - done), max(0, target.hits - done)
    target.wounds += wounds
    use_up(by, Stat.DAMAGE)
    use_up(target, Stat.PV)

    if wounds == 0:
        table.line("{} takes no wound in the {}", target, part)
    else:
        table.line("{} takes {} {} in the {}", target, wounds, "wound" if wounds == 1 else "wounds", part)
    table.mark("harm")
    table.aside(by, "from DMG {}, PEN {}", impact.damage, impact.pen)
    table.aside(target, "against PV {}: {} damage", pv, done)
    if location.id != id_before:
        table.aside(target, "; ID {} to {}", id_before, location.id)
    if done > 0:
        table.aside(target, "; hits {} to {}", hits_before, target.hits)
    table.say(".")
    if done > 0:
        had_fallen = target.ever_down  # an enemy is one takedown, however often it gets up again
        _suffer(fight, target, part, was_whole and location.hits == 0, table)
        if target.side != by.side:
            by.harm_done += hits_before - target.hits
            by.takedowns += 1 if target.ever_down and not had_fallen else 0
    return done


def _suffer(fight: Fight, who: Combatant, part: Part, ruined: bool, table: Table) -> None:
    if ruined and part == Part.HEAD and who.hits > 0:
        table.say("The head has no hits left.")
    elif ruined and part in LIMBS and who.hits > 0:
        table.say("The {} is useless.", part)
        if part in LEGS:
            who.posture = Posture.PRONE
    take_stock(fight, who, table)


def take_stock(fight: Fight, who: Combatant, table: Table) -> None:
    """What follows from losing hits."""
    if who.health == Health.DEAD:
        return
    if is_slain(who):
        table.follow(who, "{} is dead.", who)
        fall(fight, who, Health.DEAD, table)
    elif who.health == Health.UP and is_faint(fight, who) and not _feels_no_pain(who):
        table.line("{} fights to stay conscious:", who)
        wounded = fight.tables.melee.per_wound * who.wounds
        if stat_roll(fight, who, "PHYS", phys(fight.tables.body, who), wounded, Stat.PHYS, table):
            table.say("still up.")
        else:
            table.say("unconscious.")
            fall(fight, who, Health.DOWN, table)


def is_slain(who: Combatant) -> bool:
    return who.hits <= 0 or who.body[Part.HEAD].hits <= 0


def is_faint(fight: Fight, who: Combatant) -> bool:
    return who.hits * fight.tables.house.faint_divisor < who.full_hits


def _feels_no_pain(who: Combatant) -> bool:
    return any(drug.active_for > 0 and drug.no_phys_rolls for drug in who.drugs)


def fall(fight: Fight, who: Combatant, health: Health, table: Table) -> None:
    was_up = who.health == Health.UP
    who.health, who.ever_down = health, True
    who.firing_stance = who.rest = False
    who.posture = Posture.PRONE
    if was_up or health == Health.DEAD:
        leave_the_fight(fight, who, table)


def leave_the_fight(fight: Fight, who: Combatant, table: Table) -> None:
    """It loses what it was doing, and those who were after it need new orders."""
    finish(who)
    halt(who)
    lose_bearing(who)
    who.calculated.kind, who.can_act = Do.NOTHING, False
    for grenade in who.primed:
        if grenade.held:
            grenade.held, grenade.x, grenade.y = False, who.x, who.y
            table.line("{} lets go of a live grenade.", who)
    for other in fight.combatants:
        _let_go_of(who, other, table)


def make_peace(fight: Fight, who: Combatant, table: Table) -> None:
    for friend in fight.combatants:
        if friend.side == who.side and friend is not who:
            _let_go_of(who, friend, table)
            _let_go_of(friend, who, table)


def _let_go_of(gone: Combatant, who: Combatant, table: Table) -> None:
    order, course = who.order, who.course
    if order.target == gone.index and order.kind == Do.THROW:
        order.target, order.x, order.y = NOBODY, gone.x, gone.y  # it may be primed already
        table.line("", who, gone)
        table.aside(who, "{} will still throw at {},{}.", who, gone.x, gone.y)
    elif order.target == gone.index and order.kind in HOSTILE:
        finish(who)
        table.line("", who)
        table.aside(who, "{} needs a new target.", who)
    if course.after == gone.index and who.side != gone.side:
        halt(who)
        table.line("", who)
        table.aside(who, "{} stops making for {}.", who, gone)
    if course.shuns == gone.index:
        course.shuns = NOBODY
    if who.bearing == gone.index:
        lose_bearing(who)


def is_bleeding(fight: Fight, who: Combatant) -> bool:
    return blood_loss(fight, who) > 0 and who.present and who.health != Health.DEAD


def blood_loss(fight: Fight, who: Combatant) -> int:
    return who.wounds * fight.tables.house.hits_per_bleed


def bleed(fight: Fight, who: Combatant, table: Table) -> None:
    lost = min(who.hits, blood_loss(fight, who))
    if lost > 0 and is_bleeding(fight, who):
        table.line("{} bleeds", who)
        table.aside(who, ": hits {} to {}", who.hits, who.hits - lost)
        table.say(".")
        who.hits -= lost
        take_stock(fight, who, table)
