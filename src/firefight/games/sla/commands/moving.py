"""Going somewhere, and the defensive actions."""

from functools import partial

from firefight.core.commands import Forms
from firefight.core.lines import phrase
from firefight.core.space import distance
from firefight.core.state import NOBODY
from firefight.games.sla.commands.acting import SlaCall, check, give, read_back
from firefight.games.sla.commands.slots import Place
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import halt, set_course
from firefight.games.sla.state import PHASES, Combatant, Do, Order, Posture
from firefight.games.sla.wording import PACES, course_words

FORMS = Forms("Moving and defending")


def _go(pace: Posture, call: SlaCall, place: Place, length: float = 0) -> None:
    who = call.actor
    check(call, who, Order())
    if place.who == who.index:
        call.refuse("{} is there already.", who)
    gap = distance(who, place)
    if length and (length < gap or length < 0):
        across, along = ((place.x - who.x) / gap, (place.y - who.y) / gap) if gap else (-1.0, 0.0)
        place = Place(who.x + across * length, who.y + along * length)
    set_course(who, pace, place.who, place.x, place.y)
    read_back(call, who, course_words(call.fight, who), moving=True)


def _back_off(pace: Posture, call: SlaCall, target: Combatant, length: float = 0) -> None:
    length = length or speed(call.fight, call.actor, pace) * PHASES
    _go(pace, call, Place(target.x, target.y, target.index if target is call.actor else NOBODY), -length)


for _pace, _verb in PACES.items():
    _verbs = "run|move|go" if _pace == Posture.RUNNING else _verb
    FORMS(
        f"{_verbs} to|toward|towards|at PLACE [LENGTH]",
        f"In every phase, until there: {_verb} to 10,4",
        moves=True,
    )(partial(_go, _pace))
    FORMS.also(f"{_verbs} PLACE")(partial(_go, _pace))
    FORMS(f"{_verbs} away from TARGET [LENGTH]", f"For a round, or so far: {_verb} away from brick 10m")(
        partial(_back_off, _pace)
    )


@FORMS("keep LENGTH from TARGET", "Back away whenever they come nearer, and go on acting: keep 6m from brick")
def keep_away(call: SlaCall, length: float, target: Combatant) -> None:
    who = call.actor
    check(call, who, Order())
    if target is who or not target.fighting:
        call.refuse("{} needs someone else, who is still fighting, to keep away from.", who)
    if who.posture >= Posture.DIVING and not is_lame(who):
        call.object(phrase("{} must get up first.", who), "stand")
    halt(who)
    who.course.shuns, who.course.gap, who.order.closes = target.index, length, False
    call.table.line("")
    call.table.aside(who, "{} will keep {} m from {}.", who, length, target)


@FORMS("stop|halt", "Stop moving; free")
def stop(call: SlaCall) -> None:
    who = call.actor
    going = who.course.pace != Posture.STANDING or who.course.shuns != NOBODY or who.order.closes
    if not going and who.posture not in PACES:
        call.refuse("{} is not moving.", who)
    halt(who)
    who.order.closes = False
    who.posture = Posture.STANDING if who.posture in PACES else who.posture
    call.table.line("{} stops.", who)


@FORMS("stand [up]", "One acting phase, as is every change of stance")
@FORMS.also("get up")
def stand(call: SlaCall) -> None:
    give(call, Order(kind=Do.POSTURE, option=Posture.STANDING))


@FORMS("kneel|crouch [down]", "-1 to be hit")
def kneel(call: SlaCall) -> None:
    give(call, Order(kind=Do.POSTURE, option=Posture.KNEELING))


@FORMS("go|drop prone", "-2 to be hit")
@FORMS.also("prone")
def go_prone(call: SlaCall) -> None:
    give(call, Order(kind=Do.POSTURE, option=Posture.PRONE))


@FORMS(
    "dive [for|into|behind cover COVER]", "-4 to be hit in that phase, and prone after it: dive into cover 2"
)
def dive(call: SlaCall, cover: int = 0) -> None:
    give(call, Order(kind=Do.DIVE, option=cover))


@FORMS("dive for|into|behind cover", "The same, into cover 1")
def dive_for_cover(call: SlaCall) -> None:
    dive(call, max(1, call.actor.cover))


@FORMS("take cover [COVER]", "Duck into cover 1, 2 or 3")
@FORMS.also("duck [COVER]")
def take_cover(call: SlaCall, cover: int = 0) -> None:
    give(call, Order(kind=Do.TAKE_COVER, option=cover or max(1, call.actor.cover)))


@FORMS("stance", "Take a firing stance, which allows one more aim")
@FORMS.also("take [a] [firing] stance")
def stance(call: SlaCall) -> None:
    give(call, Order(kind=Do.STANCE))


@FORMS("brace", "Rest the gun on something: one more aim, and one for each rank of Marksman")
def brace(call: SlaCall) -> None:
    give(call, Order(kind=Do.BRACE))


@FORMS("flee", "Leave the fight")
def flee(call: SlaCall) -> None:
    give(call, Order(kind=Do.FLEE))
