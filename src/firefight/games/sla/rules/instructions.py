"""What the commands of events and abilities do in SLA. The GM's own come to the same functions."""

from firefight.core.ability import Ability, When
from firefight.core.space.geometry import spot_of
from firefight.core.state import NOBODY, Effect, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.game_rules import GameRules
from firefight.core.when_if_do import Instruction, Lasts, Situation, Verb
from firefight.games.sla.rules.attacks import attack, reaches
from firefight.games.sla.rules.conditions import lift
from firefight.games.sla.rules.gear import hands_are_full, has_arms_for, let_go, rounds_fired, weapon_of
from firefight.games.sla.rules.harm import Impact, fall, is_slain, land, leave_the_fight, make_peace
from firefight.games.sla.rules.medicine import dose_of, give_dose, hits_to_mend, restore
from firefight.games.sla.rules.modifiers import Shot, is_engaged
from firefight.games.sla.rules.movement import shift
from firefight.games.sla.rules.orders import halt, interrupt
from firefight.games.sla.rules.rolls import saves
from firefight.games.sla.rules.schedule import acts_now, phases_until_it_acts
from firefight.games.sla.state import PHASES, Combatant, Condition, Fight, Kind, Part, Posture


def set_condition(fight: Fight, who: Combatant, condition: int, on: bool, table: Table) -> None:
    if not on:
        if condition == Condition.DEAD and who.health == Health.DEAD:
            head = who.body[Part.HEAD]
            who.hits, head.hits = max(1, who.hits), max(1, head.hits)
        lift(fight, who, condition)
    elif condition in (Condition.UNCONSCIOUS, Condition.DEAD):
        dead = condition == Condition.DEAD or is_slain(who)
        fall(fight, who, Health.DEAD if dead else Health.DOWN, table)
    elif condition in (Condition.FLED, Condition.SURRENDERED):
        who.fled |= condition == Condition.FLED
        who.surrendered |= condition == Condition.SURRENDERED
        leave_the_fight(fight, who, table)
    elif condition == Condition.SURPRISED:
        who.surprised, who.can_act = True, False
    elif condition in (Condition.PRONE, Condition.KNEELING):
        who.posture = Posture.PRONE if condition == Condition.PRONE else Posture.KNEELING
        if who.course.pace != Posture.STANDING or who.course.shuns != NOBODY:
            table.line("{} stops.", who)
        halt(who)
    else:
        who.firing_stance, who.rest = True, who.rest or condition == Condition.BRACED


def _start_timer(fight: Fight, who: Combatant, effect: Effect, one: Instruction) -> None:
    """A turn is an acting phase."""
    giver = who if effect.giver == NOBODY else fight.combatants[effect.giver]
    effect.ends_on, effect.whose, effect.left, effect.turns_owed = Tick.PHASE, NOBODY, 1, 0
    if one.lasts in (Lasts.ROUNDS, Lasts.PHASES, Lasts.THROUGH_NEXT_TURN):
        effect.left = one.count * (1 if one.lasts == Lasts.PHASES else PHASES)
        is_in_time = effect.giver == NOBODY and acts_now(
            fight, who
        )  # an event's counts this phase, as the GM's does
        effect.turns_owed = int(
            not is_in_time and phases_until_it_acts(fight.tables, who, fight.phase) >= effect.left
        )
    elif one.lasts == Lasts.THIS_ROUND:
        effect.left = PHASES - fight.phase + 1
    elif one.lasts == Lasts.UNTIL_NEXT_TURN or one.lasts == Lasts.WHILE_KEPT_UP:
        effect.left = phases_until_it_acts(fight.tables, giver, fight.phase)
        effect.left += int(one.lasts == Lasts.WHILE_KEPT_UP)
    else:
        effect.ends_on = Tick.NEVER if one.lasts == Lasts.FOR_GOOD else Tick.USE


def _come_in(fight: Fight, who: Combatant, table: Table) -> None:
    who.can_act, who.declared = acts_now(fight, who), False


def take_damage(
    fight: Fight, by: Combatant, who: Combatant, part: Part, impact: Impact, table: Table
) -> None:
    land(fight, by, who, part, impact._replace(meets_cover=False), 1, table)


def impact_by(fight: Fight, who: Combatant, one: Instruction, situation: Situation) -> Impact:
    """Of `damage`, or of `reflect`, which sends back one round of the attack."""
    if one.verb == Verb.DAMAGE or situation.target == NOBODY:
        return Impact(one.amount, one.pen, one.ad, spot_of(who), False)
    attacker = fight.combatants[situation.target]
    return Impact(situation.amount, attacker.last_pen, attacker.last_ad, spot_of(who), False)


def _own_verb(fight: Fight, who: Combatant, one: Instruction, situation: Situation, table: Table) -> None:
    verb, by = one.verb, who if situation.owner == NOBODY else fight.combatants[situation.owner]
    if verb == Verb.DAMAGE or verb == Verb.REFLECT:
        take_damage(fight, by, who, Part(one.number), impact_by(fight, who, one, situation), table)
    elif verb == Verb.HEAL and who.wounds + hits_to_mend(who) > 0:
        restore(fight, who, one.amount * situation.level, table)
    elif verb == Verb.ATTACK and by is not who:
        _attack_freely(fight, by, who, table)
    elif verb == Verb.FLUX:
        who.flux = max(0, min(who.full_flux, who.flux + one.amount))
        table.line("", who)
        table.aside(who, "{} has {} flux.", who, who.flux)
    elif verb == Verb.INTERRUPT:
        table.line("{} is interrupted.", who)
        interrupt(who)
    elif verb == Verb.DISARM and hands_are_full(who):
        let_go(who, table)
    elif verb == Verb.INJECT:
        _inject(who, one, table)
    elif verb == Verb.DARKNESS:
        fight.darkness = one.amount
        table.line("Darkness is now {}.", one.amount)


def _inject(who: Combatant, one: Instruction, table: Table) -> None:
    drug = dose_of(who, one.key)
    if drug is None:
        table.line("{} has no dose of {}.", who, one.text)
    else:
        give_dose(who, drug, who, drug, table)


def free_shot(fight: Fight, who: Combatant, target: Combatant) -> Shot | None:
    """House: a blow, or a wild shot that needs no bearing, with what is in hand."""
    weapon = weapon_of(who, who.in_hand)
    is_ready = weapon.kind != Kind.GRENADE and weapon.rounds != 0 and has_arms_for(who, weapon)
    if who.surprised or not (who.fighting and is_ready and reaches(fight, who, weapon, target)):
        return None
    rounds = rounds_fired(weapon, weapon.rof) if weapon.kind == Kind.GUN else 1
    return Shot(who, weapon, target, Part.UNCALLED, 0, rounds, is_engaged(fight, who))


def _attack_freely(fight: Fight, who: Combatant, target: Combatant, table: Table) -> None:
    shot = free_shot(fight, who, target)
    if shot is None:
        table.line("{} cannot get at {}.", who, target)
    else:
        attack(fight, shot, table)


def _saves(fight: Fight, who: Combatant, ability: Ability, situation: Situation, table: Table) -> bool:
    """An ability's `save` counts the `ROLLED_STATS` from 1."""
    table.line("{} rolls against {}:", who, ability.name)
    rolling = Situation(who.index, situation.owner)
    saved = saves(fight, ability.save - 1, ability.dc, When.FAILED_SAVE, rolling, table)
    table.say("resists." if saved else "fails.")
    return saved


def _is_exposed(fight: Fight, who: Combatant, owner: Combatant) -> bool:
    return True


RULES = GameRules(
    set_condition, _start_timer, shift, _come_in, leave_the_fight, make_peace, _own_verb, _saves, _is_exposed
)
