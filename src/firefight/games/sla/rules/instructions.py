"""What the commands of events and abilities do in SLA. The GM's own come to the same functions."""

from firefight.core.ability import Ability
from firefight.core.space.geometry import spot_of
from firefight.core.state import NOBODY, Effect, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.game_rules import GameRules
from firefight.core.when_if_do import Instruction, Lasts, Situation, Verb
from firefight.games.sla.rules.conditions import lift
from firefight.games.sla.rules.harm import Impact, fall, is_slain, land, leave_the_fight, make_peace
from firefight.games.sla.rules.movement import shift
from firefight.games.sla.rules.orders import halt
from firefight.games.sla.rules.rolls import stat_roll
from firefight.games.sla.rules.schedule import acts_now, phases_until_it_acts
from firefight.games.sla.state import PHASES, Combatant, Condition, Fight, Part, Posture, Stat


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


def _own_verb(fight: Fight, who: Combatant, one: Instruction, situation: Situation, table: Table) -> None:
    if one.verb == Verb.DAMAGE:
        by = who if situation.owner == NOBODY else fight.combatants[situation.owner]
        take_damage(fight, by, who, Part.TORSO, Impact(one.amount, one.pen, one.ad, spot_of(who)), table)
    elif one.verb == Verb.DARKNESS:
        fight.darkness = one.amount
        table.line("Darkness is now {}.", one.amount)


def _saves(fight: Fight, who: Combatant, ability: Ability, situation: Situation, table: Table) -> bool:
    table.line("{} rolls against {}:", who, ability.name)
    saved = stat_roll(fight, who, "COOL", who.cool, 0, Stat.ROLL, table)
    table.say("resists." if saved else "fails.")
    return saved


def _is_exposed(fight: Fight, who: Combatant, owner: Combatant) -> bool:
    return True


RULES = GameRules(
    set_condition, _start_timer, shift, _come_in, leave_the_fight, make_peace, _own_verb, _saves, _is_exposed
)
