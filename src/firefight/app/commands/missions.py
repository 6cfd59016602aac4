"""The GM's hand in a mission: its events, arrivals, tasks and goals, and who has won."""

from contextlib import suppress

from firefight.app.games import GameCall
from firefight.app.views.mission import arrivals, show_mission
from firefight.app.views.mission_text import mission_lines, timetable_lines
from firefight.core.commands import Forms, Slot, choice_of
from firefight.core.errors import Ambiguous, BadInput
from firefight.core.lines import phrase
from firefight.core.mission import DRAW, NO_EVENT, UNDECIDED, Event, Goal
from firefight.core.names import fold, pick, split_number
from firefight.core.quantities import read_whole
from firefight.core.space import Point
from firefight.core.space.editing import spot_with_room
from firefight.core.state import LAST_ROUND, Combatant
from firefight.core.triggers.instructions import carry_out, do_to
from firefight.core.triggers.settling import arrive, fire
from firefight.core.triggers.still_to_come import arrival_round, event_round
from firefight.core.triggers.victory import is_over, winner
from firefight.core.viewer import PARTY, Viewer
from firefight.core.when_if_do import NO_SITUATION, Instruction, Verb
from firefight.loading.default_positions import next_to

FORMS = Forms("The mission", gm_only=True)
ASKING = Forms("The mission")


def _awaited(call: GameCall) -> tuple[dict[str, list[Combatant]], dict[str, list[Combatant]]]:
    """Each by itself; and each side, and the copies of each."""
    awaited = [who for _, copies in arrivals(call.game, call.fight) for who in copies]
    groups: dict[str, list[Combatant]] = {}
    for who in awaited:
        stem, number = split_number(who.name)
        for name in dict.fromkeys([call.fight.sides[who.side], *([stem, f"{stem}s"] if number else [])]):
            groups.setdefault(name, []).append(who)
    return {who.name: [who] for who in awaited}, groups


def _arrival(call: GameCall, text: str) -> list[Combatant]:
    """As `mission` lists it, or by any name. Part of a name that copies share means them all."""
    each, groups = _awaited(call)
    if as_listed := [copies for name, copies in arrivals(call.game, call.fight) if fold(name) == fold(text)]:
        return as_listed[0]
    try:
        return pick(text, (groups | each).items(), "arrival")
    except Ambiguous:
        with suppress(BadInput):
            return pick(text, groups.items(), "arrival")
        raise


SLOTS: dict[str, Slot[GameCall]] = {
    "EVENT": choice_of("event", lambda call: {one.name: one for one in call.fight.mission.events}),
    "ARRIVAL": Slot(_arrival, lambda call: [name for names in _awaited(call) for name in names]),
    "GOAL": choice_of(
        "side with a goal", lambda call: {call.fight.sides[one.side]: one for one in call.fight.mission.goals}
    ),
    "VICTOR": choice_of("side", lambda call: {side: number for number, side in enumerate(call.fight.sides)}),
    **dict.fromkeys(
        ("ROUNDS", "ROUND"), Slot(lambda call, text: read_whole(text, 1, LAST_ROUND), shape=r"[-+]?[\d.]+")
    ),
}


@ASKING("mission", "The goals and tasks, and for the GM what is coming", any_time=True)
def mission(call: GameCall) -> None:
    shown = show_mission(call.game, call.viewer)
    call.answer = [*mission_lines(shown), *timetable_lines(shown)] or ["Whoever is left standing wins."]


@FORMS("fire event EVENT", "Have it happen now, even if it was cancelled: fire event alarm")
def fire_event(call: GameCall, event: Event) -> None:
    if event.fired_in and not event.every:
        call.object(phrase("{} has happened already.", event), f"force fire event {event.name}")
    event.cancelled = False
    fire(call.fight, call.game.trigger_rules, call.fight.mission.events.index(event), call.table)


@FORMS(
    "put off event EVENT for ROUNDS rounds|round", "Have it happen later: put off event alarm for 2 rounds"
)
@FORMS("put off event EVENT until round ROUND", "Have it wait for that round")
def put_off_event(call: GameCall, event: Event, rounds: int = 0, round: int = 0) -> None:
    _check_is_coming(call, event)
    number = call.fight.mission.events.index(event)
    was = event_round(call.fight, number)
    event.not_before = _later(call, round or (was or max(event.not_before, call.fight.round)) + rounds)
    if (due := event_round(call.fight, number)) and due > event.not_before:
        call.refuse("{} is not due until round {}. To have it now, try: fire event {}", event, due, event)
    call.table.whisper(
        "{} is put off until round {}." if due else "{} will not happen before round {}.",
        event,
        event.not_before,
    )


@FORMS("cancel event EVENT", "It will not happen unless you fire it, and those who wait for it will not come")
def cancel_event(call: GameCall, event: Event) -> None:
    _check_is_coming(call, event)
    _instruct(call, Verb.CANCEL, call.fight.mission.events.index(event), event.name)


def _check_is_coming(call: GameCall, event: Event) -> None:
    if not event.is_pending:
        state = "is cancelled" if event.cancelled else "has happened already"
        call.refuse("{} {}. For what is still to come, try: mission", event, state)


def _later(call: GameCall, round: int) -> int:
    if round <= call.fight.round:
        call.refuse("It is round {} already. Give a later one.", call.fight.round)
    return round


@FORMS("bring in ARRIVAL [at POINT]", "Have someone awaited arrive now: bring in reserve")
def bring_in(call: GameCall, arrival: list[Combatant], point: Point | None = None) -> None:
    for place, who in enumerate(arrival if point else ()):
        spot = next_to(call.fight.map, arrival[:place]) if place or not point else point
        call.game.place(call.fight, who, *spot_with_room(call.fight, who, spot))
    for who in _with_crews(call, arrival):
        arrive(call.fight, call.game.trigger_rules, who, call.table)


@FORMS(
    "put off arrival [of] ARRIVAL for ROUNDS rounds|round",
    "Have someone arrive later: put off arrival of wing for 1 round",
)
@FORMS(
    "put off arrival [of] ARRIVAL until round ROUND",
    "Have someone arrive in that round, whatever the file said",
)
def put_off_arrival(call: GameCall, arrival: list[Combatant], rounds: int = 0, round: int = 0) -> None:
    for who in _with_crews(call, arrival):
        due = arrival_round(call.fight, who)
        if not (round or due):
            event = call.fight.mission.events[who.arrives_with]
            call.refuse(
                "{} comes with {}, which has no set round. Try: put off arrival of {} until round N",
                who,
                event,
                who,
            )
        who.arrives_in, who.arrives_with = _later(call, round or (due or 0) + rounds), NO_EVENT
        call.table.whisper("{} will arrive in round {}.", who, who.arrives_in)


@FORMS("cancel arrival [of] ARRIVAL", "Someone awaited will never come")
def cancel_arrival(call: GameCall, arrival: list[Combatant]) -> None:
    for who in _with_crews(call, arrival):
        who.awaited = False
        call.table.whisper("{} will not come.", who)


def _with_crews(call: GameCall, arrival: list[Combatant]) -> list[Combatant]:
    return [one for who in arrival for one in (who, *call.game.carried(call.fight, who))]


@FORMS("alert GROUP", "They leave their posts, and go looking for the enemy")
def alert(call: GameCall, group: list[Combatant]) -> None:
    for who in group:
        do_to(
            call.fight, call.game.trigger_rules, who, Instruction(verb=Verb.ALERT), NO_SITUATION, call.table
        )


@FORMS("set task TASK [progress] [to] NUMBER", "How many successes it has: set task slice to 1")
@FORMS("set task TASK done", "It needs no more")
def set_progress(call: GameCall, task: int, number: int | None = None) -> None:
    one = call.fight.mission.tasks[task]
    one.progress = one.successes if number is None else read_whole(str(number), 0, one.successes)
    tell = call.table.whisper if one.secret else call.table.line
    tell("{} is done." if one.done else "{} is now at {} of {}.", one, one.progress, one.successes)
    call.table.lines[-1].overridden = True


@FORMS("reveal task TASK", "Let the players know of a secret task")
def reveal_task(call: GameCall, task: int) -> None:
    one = call.fight.mission.tasks[task]
    if not one.secret:
        call.refuse("{} is no secret.", one)
    _instruct(call, Verb.REVEAL_TASK, task, one.name)


@FORMS("reveal goal [of] GOAL", "Let the players know of a side's secret goal")
def reveal_goal(call: GameCall, goal: Goal) -> None:
    if not goal.secret:
        call.refuse("The goal of {} is no secret.", call.fight.sides[goal.side])
    _instruct(call, Verb.REVEAL_GOAL, goal.side)


@FORMS("cancel goal [of] GOAL", "That side then wins only by being the last one standing")
def cancel_goal(call: GameCall, goal: Goal) -> None:
    tell = call.table.line if Viewer(call.fight, PARTY).goal(goal) else call.table.whisper
    tell("The goal of {} is called off.", call.fight.sides[goal.side])
    call.fight.mission.goals.remove(goal)


@FORMS("declare VICTOR [the] [winner|winners]", "End the fight: declare rebels the winner")
@FORMS("declare [a] draw", "End the fight with no winner")
def declare(call: GameCall, victor: int = DRAW) -> None:
    call.fight.mission.victor = victor
    result = "a draw" if victor == DRAW else f"{call.fight.sides[victor]} the winner"
    call.table.whisper("The GM declares {}.", result)
    call.table.lines[-1].overridden = True


@FORMS("play on", "Go on after a goal or your word has ended the fight. That goal does not count again")
def play_on(call: GameCall) -> None:
    victor = winner(call.fight)
    if victor == UNDECIDED:
        call.refuse("The fight is still on.")
    call.fight.mission.victor, call.fight.mission.won_at_end_of = UNDECIDED, 0
    if is_over(call.fight):
        call.refuse("There is nobody left to fight. Try: add NAME")
    was_told = victor == DRAW or Viewer(call.fight, PARTY).knows_of_side(victor)
    (call.table.line if was_told else call.table.whisper)("The fight goes on.")
    call.table.lines[-1].overridden = True


def _instruct(call: GameCall, verb: Verb, number: int, name: str = "") -> None:
    """As an event would."""
    instruction = Instruction(verb=verb, number=number, text=name)
    carry_out(call.fight, call.game.trigger_rules, [instruction], NO_SITUATION, call.table)
