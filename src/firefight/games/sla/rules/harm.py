"""Damage through armor, wounds, bleeding, fainting and death. The procedure is a house one throughout."""

from typing import NamedTuple

from firefight.core.ability import NO_LIMIT, When
from firefight.core.effects import effects_on, extremes_on, use_up
from firefight.core.space import Point, spot_of
from firefight.core.space.sight import Figure, cover_from
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.moments import set_off_both
from firefight.core.when_if_do import NO_GEAR, Situation
from firefight.games.sla.rules.cover import cover_against, protection
from firefight.games.sla.rules.gear import lose_bearing
from firefight.games.sla.rules.orders import finish, halt, interrupt
from firefight.games.sla.rules.rolls import PHYS, saves
from firefight.games.sla.state import (
    HOSTILE,
    LEGS,
    LIMBS,
    Combatant,
    Do,
    Fight,
    Harm,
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
    gear: int = NO_GEAR  # the rest are for abilities
    close: bool = False
    weapon: int = 0
    called: Part = Part.UNCALLED


def with_effects(who: Combatant, impact: Impact) -> Impact:
    if len(who.effects) == 0:
        return impact
    return impact._replace(
        damage=impact.damage + effects_on(who, Stat.DAMAGE, GLANCE),
        pen=impact.pen + effects_on(who, Stat.PEN, GLANCE),
        ad=impact.ad + effects_on(who, Stat.AD, GLANCE),
    )


def impact_of(fight: Fight, who: Combatant, weapon: Weapon, called: Part = Part.UNCALLED) -> Impact:
    ammo, melee = weapon.ammo[weapon.loaded], weapon.kind == Kind.MELEE
    damage = weapon.damage + ammo.damage
    damage += max(0, who.str_in_armor) // fight.tables.fan.str_per_damage if melee else 0
    pen, ad = weapon.pen + ammo.pen, weapon.ad + ammo.ad
    impact = Impact(
        damage, pen, ad, spot_of(who), not melee, who.index, weapon.key, melee, weapon.name_key, called
    )
    return with_effects(who, impact)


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
    damage, cut = past_pv(impact, pv), extremes_on(target, Stat.DAMAGE_CUT)
    return damage if cut == 0 else damage - damage * min(100, cut) // 100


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
    cause = Situation(
        NOBODY if by is target else by.index,
        target.index,
        impact.gear,
        impact.close,
        weapon=impact.weapon,
        called=impact.called,
    )
    harm = _harm_of(target, part, done)
    limit = _limit_on(fight, cause, harm, table) if done > 0 else NO_LIMIT
    if limit != NO_LIMIT:
        done = min(done, _most_damage(target, part, limit))
        wounds = min(wounds, done)
    location.hits, target.hits = max(0, location.hits - done), max(0, target.hits - done)
    target.wounds += wounds
    for stat in (Stat.DAMAGE, Stat.PEN, Stat.AD):
        use_up(by, stat)
    use_up(target, Stat.PV)
    use_up(target, Stat.DAMAGE_CUT)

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
    if done > 0 or limit == Harm.UNCONSCIOUS:
        had_fallen = target.ever_down  # an enemy is one takedown, however often it gets up again
        health, ruined = target.health, was_whole and location.hits == 0
        _tell_of_ruin(target, part, ruined, table)
        take_stock(fight, target, cause, limit, table)
        harm = worst_harm(target, health, ruined and part in LIMBS)
        set_off_both(fight, When.INJURING, cause._replace(amount=int(harm)), table)
        if target.side != by.side:
            by.harm_done += hits_before - target.hits
            by.takedowns += 1 if target.ever_down and not had_fallen else 0
    return done


def _harm_of(who: Combatant, part: Part, damage: int) -> Harm:
    """Before any PHYS roll."""
    if damage > _most_damage(who, part, Harm.UNCONSCIOUS):
        return Harm.DEAD
    return Harm.CRIPPLED if damage > _most_damage(who, part, Harm.WOUNDED) else Harm.WOUNDED


def _most_damage(who: Combatant, part: Part, harm: int) -> int:
    """That does no worse than this."""
    left = who.body[part].hits
    is_spared = part == Part.HEAD or (harm < Harm.CRIPPLED and part in LIMBS and left > 0)
    return 0 if harm < Harm.WOUNDED else max(0, (min(left, who.hits) if is_spared else who.hits) - 1)


def _limit_on(fight: Fight, cause: Situation, harm: Harm, table: Table) -> int:
    return set_off_both(fight, When.HARMING, cause._replace(amount=int(harm)), table).limit


def worst_harm(who: Combatant, health_before: Health, crippled: bool) -> Harm:
    """Of damage that got through."""
    if who.health != health_before:
        return Harm.DEAD if who.health == Health.DEAD else Harm.UNCONSCIOUS
    return Harm.CRIPPLED if crippled else Harm.WOUNDED


def _tell_of_ruin(who: Combatant, part: Part, ruined: bool, table: Table) -> None:
    if ruined and part == Part.HEAD and who.hits > 0:
        table.say("The head has no hits left.")
    elif ruined and part in LIMBS and who.hits > 0:
        table.say("The {} is useless.", part)
        if part in LEGS:
            who.posture = Posture.PRONE


def take_stock(fight: Fight, who: Combatant, cause: Situation, limit: int, table: Table) -> None:
    """What follows from losing hits. The cause's owner is the attacker, if there is one."""
    was_up = who.health == Health.UP
    if who.health != Health.DEAD and is_slain(who):
        table.follow(who, "{} is dead.", who)
        fall(fight, who, Health.DEAD, table)
    elif was_up and limit == Harm.UNCONSCIOUS:
        table.follow(who, "{} is unconscious.", who)
        fall(fight, who, Health.DOWN, table)
    elif was_up and limit == NO_LIMIT and is_faint(fight, who) and extremes_on(who, Stat.NO_PHYS_ROLLS) <= 0:
        _stay_conscious(fight, who, cause, table)
    if was_up and who.health != Health.UP:
        set_off_both(
            fight, When.FELLING, cause._replace(amount=int(worst_harm(who, Health.UP, False))), table
        )


def _stay_conscious(fight: Fight, who: Combatant, cause: Situation, table: Table) -> None:
    table.line("{} fights to stay conscious:", who)
    passed = saves(fight, PHYS, 0, When.FAILED_TOUGHNESS, Situation(who.index, cause.owner), table)
    if passed or _limit_on(fight, cause, Harm.UNCONSCIOUS, table) != NO_LIMIT:
        table.say("still up.")
    else:
        table.say("unconscious.")
        fall(fight, who, Health.DOWN, table)


def is_slain(who: Combatant) -> bool:
    return who.hits <= 0 or who.body[Part.HEAD].hits <= 0


def is_faint(fight: Fight, who: Combatant) -> bool:
    return who.hits * fight.tables.house.faint_divisor < who.full_hits


def fall(fight: Fight, who: Combatant, health: Health, table: Table) -> None:
    was_up = who.health == Health.UP
    who.health, who.ever_down = health, True
    who.firing_stance = who.rest = False
    who.posture = Posture.PRONE
    if was_up or health == Health.DEAD:
        leave_the_fight(fight, who, table)


def leave_the_fight(fight: Fight, who: Combatant, table: Table) -> None:
    """It loses what it was doing, and those who were after it need new orders."""
    interrupt(who)
    who.can_act = False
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
        take_stock(fight, who, Situation(NOBODY, who.index), NO_LIMIT, table)
