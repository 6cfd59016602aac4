"""Going somewhere, which takes no acting phase unless one must first get up; and fleeing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from firefight.core.commands.families import Offer
from firefight.core.lines import Phrase, phrase
from firefight.core.obstacles import obstacle_gaps, why_no_way, why_not_stand_at
from firefight.core.space import Point, step_away, step_toward
from firefight.core.space.geometry import spot_of
from firefight.core.space.moves import way_length
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.games.sla.actions.family import Family, SlaCall, able_actor, tell_own_side
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.naming import Place
from firefight.games.sla.actions.refusals import unless_able_bodied
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.instructions import set_condition
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import halt
from firefight.games.sla.state import PHASES, Combatant, Condition, Course, Do, Fight, Order, Posture

FAMILY = Family("Moving and defending")

PACES = {Posture.WALKING: "walk", Posture.RUNNING: "run", Posture.SPRINTING: "sprint"}


def course_words(fight: Fight, course: Course) -> Phrase:
    if course.after != NOBODY:
        return phrase("{} to {}", PACES[course.pace], fight.combatants[course.after])
    return phrase("{} to {},{}", PACES[course.pace], course.x, course.y)


def _get_up(fight: Fight, who: Combatant, table: Table) -> None:
    who.posture = Posture.STANDING
    table.line("{} gets up.", who)


GETTING_UP = StepKind(1, "stand", _get_up)


def _go(pace: Posture, call: SlaCall, place: Place, length: float = 0) -> Course:
    who = able_actor(call)
    if place.who == who.index:
        call.refuse("{} is there already.", who)
    fight = call.known
    if 0 < length < way_length(fight, who, place):
        place = Place(*step_toward(fight, who, place, length))
    no_room = why_not_stand_at(fight, who, spot_of(place)) if place.who == NOBODY else None
    if refusal := why_no_way(fight, who, place) or no_room:
        call.heed(replace(refusal, senseless=True), obstacle_gaps(fight, who, place, NOTHING))
    return Course(pace=pace, after=place.who, x=place.x, y=place.y)


def _go_to_landmark(pace: Posture, call: SlaCall, landmark: Point, length: float = 0) -> Course:
    return _go(pace, call, Place(*landmark), length)


def _back_off(pace: Posture, call: SlaCall, target: Combatant, length: float = 0) -> Course:
    who = call.actor
    to = step_away(call.known, who, target, length or speed(call.fight, who, pace) * PHASES)
    return _go(pace, call, Place(*to, who.index if target is who else NOBODY))


for _pace, _verb in PACES.items():
    _verbs, _run = "run|move|go" if _pace == Posture.RUNNING else _verb, partial(_go, _pace)
    _help = f"In every phase, until there: {_verb} to 10,4"
    FAMILY(f"{_verbs} to|toward|towards|at PLACE [LENGTH]", _help, moves=True)(_run)
    FAMILY.also(f"{_verbs} PLACE")(_run)
    FAMILY.also(f"{_verbs} to|toward|towards LANDMARK [LENGTH]")(partial(_go_to_landmark, _pace))
    FAMILY(f"{_verbs} away from TARGET [LENGTH]", f"For a round, or so far: {_verb} away from brick 10m")(
        partial(_back_off, _pace)
    )


@FAMILY.at_someone
def _offers(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Offer]:
    can_go = target is not who and target.present and not why_no_way(fight, who, target)
    for pace, verb in PACES.items() if can_go else ():
        course = Course(pace=pace, after=target.index, x=target.x, y=target.y)
        yield Offer(f"{verb.capitalize()} to", phrase(f"{verb} to {{}}", target), course)


@FAMILY(
    "keep LENGTH from TARGET", "Back away whenever they come nearer, and go on acting: keep 6m from brick"
)
def keep_away(call: SlaCall, length: float, target: Combatant) -> None:
    who = able_actor(call)
    if target is who or not target.fighting:
        call.refuse("{} needs someone else, who is still fighting, to keep away from.", who)
    if not who.upright and not is_lame(who):
        call.object(phrase("{} must get up first.", who), "stand")
    halt(who)
    who.course.shuns, who.course.gap, who.order.closes = target.index, length, False
    tell_own_side(who, call.table, "{} will keep {} m from {}.", length, target)


@FAMILY("stop|halt", "Stop moving; free")
def stop(call: SlaCall) -> None:
    who = call.actor
    going = who.course.pace != Posture.STANDING or who.course.shuns != NOBODY or who.order.closes
    if not going and who.posture not in PACES:
        call.refuse("{} is not moving.", who)
    halt(who)
    who.order.closes = False
    who.posture = Posture.STANDING if who.upright else who.posture
    call.table.line("{} stops.", who)


def _flee(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} breaks off and flees.", who)
    set_condition(fight, who, Condition.FLED, True, table)


def _step_to_flee(fight: Fight, who: Combatant) -> Step:
    return Step(FLEEING, fight.tables.costs.flee)


FLEEING = StepKind(28, "flee", _flee, last=True)
FLEE = OrderKind(Do.FLEE, Stage.OTHER, "flee", _step_to_flee, unless_able_bodied)
FAMILY.plain("flee", Order(kind=Do.FLEE), "flee", "Leave the fight")


def _surrender(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} surrenders.", who)
    set_condition(fight, who, Condition.SURRENDERED, True, table)


def _step_to_surrender(fight: Fight, who: Combatant) -> Step:
    return Step(SURRENDERING)


SURRENDERING = StepKind(37, "surrender", _surrender, last=True)
SURRENDER = OrderKind(Do.SURRENDER, Stage.DEFENSIVE, "surrender", _step_to_surrender)
FAMILY.plain("surrender", Order(kind=Do.SURRENDER), "surrender", "Give up, before the shots of the phase")
