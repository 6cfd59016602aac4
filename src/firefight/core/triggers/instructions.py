"""Carrying out the commands of a `do`."""

from firefight.core.effects import effect_for
from firefight.core.mission import UNDECIDED
from firefight.core.space import distance
from firefight.core.space.doors import feature_of, is_in_doorway, state_of, swing
from firefight.core.space.geometry import Point, along, by_compass, spot_of
from firefight.core.space.moves import stopped_by_walls
from firefight.core.state import NOBODY, Combatant, Fight, Health, Tactic
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.criteria import is_among, the_one
from firefight.core.triggers.game_rules import GameRules
from firefight.core.when_if_do import (
    ABOUT_A_DOOR,
    ABOUT_THE_FIELD,
    Instruction,
    Lasts,
    Shown,
    Situation,
    Verb,
)

_ARMS_LENGTH = 1.5


def carry_out(
    fight: Fight, rules: GameRules, instructions: list[Instruction], situation: Situation, table: Table
) -> None:
    for one in instructions:
        if one.verb in ABOUT_THE_FIELD:
            _on_the_field(fight, rules, one, situation, table)
            continue
        # Settled first, since an attack can change who is nearest.
        only = the_one(fight, one.group, situation) if one.group.goes_by_situation else NOBODY
        for who in fight.combatants:
            is_meant = who.index == only if one.group.goes_by_situation else is_among(fight, who, one.group)
            if is_meant and who.present and who.health != Health.DEAD and table.minds(who):
                do_to(fight, rules, who, one, situation, table)


def _on_the_field(
    fight: Fight, rules: GameRules, one: Instruction, situation: Situation, table: Table
) -> None:
    verb, mission = one.verb, fight.mission
    if verb == Verb.NOTE:
        if situation.owner == NOBODY:
            table.line("{}", one.text)
        else:
            table.line("{}", one.text, fight.combatants[situation.owner])
    elif verb == Verb.SECRET:
        table.whisper("Secret: {}", one.text)
    elif verb in ABOUT_A_DOOR:
        _work_door(fight, one, table)
    elif verb == Verb.FIRE:
        event = mission.events[one.number]
        event.due_in = fight.round if event.is_pending else event.due_in
    elif verb == Verb.CANCEL:
        mission.events[one.number].cancelled = True
        table.whisper("{} is cancelled.", one.text)
    elif verb == Verb.SMOKE:
        _let_off_smoke(fight, one, spot_of(one) if situation.owner == NOBODY else spot_of(situation), table)
    elif verb == Verb.DECLARE:
        mission.victor = one.number if mission.victor == UNDECIDED else mission.victor
    elif verb == Verb.REVEAL_TASK:
        if mission.tasks[one.number].secret:
            mission.tasks[one.number].secret = False
            table.line("There is a new task: {}.", one.text)
    elif verb == Verb.REVEAL_GOAL:
        for goal in mission.goals:
            if goal.side == one.number and goal.secret:
                goal.secret = False
                table.tell_goal(goal)
    else:
        rules.own_verb(fight, fight.combatants[0], one, situation, table)


def _let_off_smoke(fight: Fight, one: Instruction, centre: Point, table: Table) -> None:
    """With no room for another cloud, the one that was nearest its end makes way."""
    if len(fight.map.clouds) > 0:
        cloud = fight.map.clouds[0]
        for other in fight.map.clouds:
            cloud = other if other.last_round < cloud.last_round else cloud
        cloud.x, cloud.y, cloud.radius, cloud.last_round = (
            centre.x,
            centre.y,
            one.metres,
            fight.round + one.count,
        )
        table.line("Smoke spreads {} m round {},{}", one.metres, centre.x, centre.y)
        table.say(", until the end of round {}.", cloud.last_round)


def _work_door(fight: Fight, one: Instruction, table: Table) -> None:
    if one.number == NOTHING or fight.map.is_open_ground or state_of(fight, one.number).broken:
        table.whisper("{} is gone, so it does not {}.", one.text, one.verb)
        return
    door, state, opens = feature_of(fight, one.number), state_of(fight, one.number), one.verb == Verb.OPEN
    if state.open and not opens and any(is_in_doorway(fight, one.number, who) for who in fight.combatants):
        table.line("{} cannot close, since someone is in the way.", door)
        return
    if state.open != opens:
        table.line("{} opens." if opens else "{} closes.", door)
        swing(fight, one.number, opens)
    if state.locked != (one.verb == Verb.LOCK):
        table.whisper("{} unlocks." if state.locked else "{} locks.", door)
        state.locked = not state.locked
        fight.map.restamp()


def do_to(
    fight: Fight, rules: GameRules, who: Combatant, one: Instruction, situation: Situation, table: Table
) -> None:
    verb = one.verb
    if verb == Verb.EFFECT or verb == Verb.SET:
        _give(fight, rules, who, one, situation, table)
    elif verb == Verb.CLEAR:
        _clear(fight, rules, who, one, table)
    elif verb == Verb.TACTIC:
        who.tactic = Tactic(one.number)
        table.whisper("{}'s tactic is now {}.", who, who.tactic)
    elif verb == Verb.MORALE:
        who.morale = one.amount
        table.whisper("{}'s morale is now {}.", who, who.morale)
    elif verb == Verb.ALERT:
        who.alerted = True
        table.whisper("{} is on the alert.", who)
    elif verb == Verb.HIDE and not who.hidden:
        who.hidden = True
        table.whisper("{} is hidden from the players.", who)
    elif verb == Verb.REVEAL and who.hidden:
        who.hidden, who.seen = False, True
        table.line("{} comes into view.", who)
    elif verb == Verb.REMOVE:
        table.line("{} is removed from the fight.", who)
        who.removed = True
        rules.go_out(fight, who, table)
    elif verb == Verb.SIDE:
        who.side = one.number
        table.line("{} is now with {}.", who, one.text)
        rules.turned(fight, who, table)
    elif verb == Verb.PLACE:
        rules.put(fight, who, spot_of(one))
        table.line("{} is now at {},{}.", who, one.x, one.y)
    elif verb == Verb.MOVE:
        table.line("{} goes straight to {},{}.", who, situation.x, situation.y)
        rules.put(fight, who, spot_of(situation))
    elif verb == Verb.KNOCK and situation.owner != NOBODY:
        _knock(fight, rules, who, fight.combatants[situation.owner], one.metres, table)
    else:
        rules.own_verb(fight, who, one, situation, table)


def _give(
    fight: Fight, rules: GameRules, who: Combatant, one: Instruction, situation: Situation, table: Table
) -> None:
    """The same effect again renews its timer. A condition that has no timer is not given one."""
    effect = effect_for(who, one.key, one.number, one.condition) if one.gives_an_effect else None
    is_renewed = effect is not None and effect.left > 0
    if one.verb == Verb.SET and not is_renewed and who.has(one.condition):
        return
    if one.shown != Shown.NOT_AT_ALL:
        _tell_of_effect(who, one, situation.level, is_renewed, table)
    if one.verb == Verb.SET:
        rules.set_condition(fight, who, one.condition, True, table)
    if effect is not None:
        effect.amount = one.amount * situation.level + (effect.amount if is_renewed and one.stacks else 0)
        effect.giver, effect.kept_up = situation.owner, one.sustained or one.lasts == Lasts.WHILE_KEPT_UP
        rules.start_timer(fight, who, effect, one)


def _tell_of_effect(who: Combatant, one: Instruction, level: int, is_renewed: bool, table: Table) -> None:
    if one.verb == Verb.SET or one.shown != Shown.EFFECT:
        table.line("{} is still {}." if is_renewed else "{} is now {}.", who, one.detail)
        return
    table.line("{} is still under {}" if is_renewed else "{} is under {}", who, one.text)
    if one.amount != 0:
        table.aside(who, "(+{} {})" if one.amount > 0 else "({} {})", one.amount * level, one.detail)
    table.say(".")


def _knock(
    fight: Fight, rules: GameRules, who: Combatant, owner: Combatant, metres: float, table: Table
) -> None:
    """A pull stops at arm's length, and either stops at a wall."""
    metres = max(metres, min(0.0, _ARMS_LENGTH - distance(who, owner)))
    aim = by_compass(who, 1, metres) if distance(who, owner) == 0 else along(who, owner, -metres)
    end = stopped_by_walls(fight, spot_of(who), aim, who.flying)
    table.line("{} is thrown {} m" if metres > 0 else "{} is pulled {} m", who, distance(who, end))
    table.say("to {},{}", end.x, end.y)
    table.say(", and stops at a wall." if distance(end, aim) > 0 else ".")
    rules.put(fight, who, end)


def _clear(fight: Fight, rules: GameRules, who: Combatant, one: Instruction, table: Table) -> None:
    ended = False
    for effect in who.effects:
        if effect.left > 0 and (
            effect.key == one.key if one.condition == 0 else effect.condition == one.condition
        ):
            effect.left, ended = 0, True
            if effect.condition != 0:
                rules.set_condition(fight, who, effect.condition, False, table)
    if one.condition != 0 and (ended or who.has(one.condition)):
        rules.set_condition(fight, who, one.condition, False, table)
        table.line("{} is no longer {}.", who, one.text)
    elif ended:
        table.line("{} is rid of {}." if one.shown == Shown.EFFECT else "{} is no longer {}.", who, one.text)
