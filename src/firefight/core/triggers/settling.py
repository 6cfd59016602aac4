"""What follows from what has just happened: abilities set off, goals met, events due, arrivals."""

from firefight.core.ability import When
from firefight.core.carrying import settle_loads
from firefight.core.effects import is_on_a_timer
from firefight.core.mission import NO_EVENT, UNDECIDED, Event
from firefight.core.seldom import seldom
from firefight.core.space.sightings import look_around
from firefight.core.state import SURPRISED, Combatant, Fight
from firefight.core.table import Table
from firefight.core.triggers import abilities
from firefight.core.triggers.criteria import all_hold, count_rounds_held
from firefight.core.triggers.game_rules import GameRules
from firefight.core.triggers.goals import judge_goals
from firefight.core.triggers.guard_posts import alert_guards
from firefight.core.triggers.instructions import carry_out
from firefight.core.triggers.moments import set_off
from firefight.core.triggers.victory import conclude, is_over
from firefight.core.when_if_do import NO_SITUATION, Situation


def settle(fight: Fight, rules: GameRules, table: Table) -> None:
    """After any action or command. Once there is a victor, no more events happen by themselves."""
    if fight.triggers.in_play:
        abilities.run_abilities(fight, rules, table)
    if fight.mission.is_set and fight.mission.victor == UNDECIDED:
        _move_the_mission_on(fight, rules, table)
    if fight.anyone_carried:
        settle_loads(fight, table)


@seldom
def _move_the_mission_on(fight: Fight, rules: GameRules, table: Table) -> None:
    """It ends, since an event happens at most once a round."""
    anything_happened = True
    while anything_happened:
        anything_happened = False
        look_around(fight)
        judge_goals(fight, table)
        if fight.mission.has_goals:
            alert_guards(fight, table)
        for number, event in enumerate(fight.mission.events):
            if _is_due(fight, event):
                fire(fight, rules, number, table)
                anything_happened = True
                abilities.run_abilities(fight, rules, table)


def _is_due(fight: Fight, event: Event) -> bool:
    if not event.is_pending or event.fired_in == fight.round:
        return False
    is_resting = event.fired_in > 0 and fight.round < event.fired_in + event.every
    if event.due_in == 0 and not is_resting and len(event.criteria) > 0 and all_hold(fight, event.criteria):
        event.due_in = fight.round + event.delay
    return event.due_in > 0 and fight.round >= max(event.due_in, event.not_before)


def fire(fight: Fight, rules: GameRules, number: int, table: Table) -> None:
    event = fight.mission.events[number]
    event.fired_in, event.due_in = fight.round, 0
    table.whisper("Event: {}.", event.name)
    for who in fight.combatants:
        if who.awaited and who.arrives_with == number:
            arrive(fight, rules, who, table)
    carry_out(fight, rules, event.instructions, NO_SITUATION, table)


@seldom
def arrive(fight: Fight, rules: GameRules, who: Combatant, table: Table) -> None:
    who.awaited = who.removed = False
    who.seen, who.alerted = not who.hidden, True
    table.line("{} arrives at {},{}.", who, who.x, who.y)
    rules.come_in(fight, who, table)
    set_off(fight, When.FIGHT_START, Situation(who.index), table)


def begin_round(fight: Fight, rules: GameRules, table: Table) -> None:
    for who in fight.combatants:
        who.surprised = who.surprised and (fight.round == 1 or is_on_a_timer(who, SURPRISED))
        is_due = who.awaited and who.arrives_with == NO_EVENT and fight.round >= who.arrives_in
        if is_due and fight.mission.victor == UNDECIDED:
            arrive(fight, rules, who, table)
    if fight.triggers.in_play:
        abilities.start_round(fight, table)
    settle(fight, rules, table)


def end_round(fight: Fight, rules: GameRules, table: Table) -> bool:
    """Whether that has ended the fight, as it does for a side that had only to survive it."""
    mission = fight.mission
    if mission.has_goals and fight.round > 0 and is_over(fight):
        conclude(fight)  # or a time limit could run out on a side that has won
    if mission.is_set and fight.round > 0:
        mission.rounds_over = fight.round
        for goal in mission.goals:
            count_rounds_held(fight, goal.criteria)
        for event in mission.events:
            count_rounds_held(fight, event.criteria)
        victor = mission.victor
        settle(fight, rules, table)
        if mission.victor != victor:
            mission.won_at_end_of = fight.round
            return True
    return False
