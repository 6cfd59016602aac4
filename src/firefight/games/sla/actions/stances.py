"""The active defences, and the other changes of stance. Each takes an acting phase, and ends any move."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.space.shelters import best_shelter
from firefight.core.table import Table
from firefight.games.sla.actions.family import Family, Plan, SlaCall, able_actor
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.refusals import ALREADY_SO, unless_able_bodied
from firefight.games.sla.rules.movement import leave_stance, speed
from firefight.games.sla.rules.orders import destination, halt
from firefight.games.sla.state import PHASES, Combatant, Course, Do, Fight, Order, Posture

FAMILY = Family("Moving and defending")

NO_FIRING_STANCE = Refusal("A rest needs a firing stance.", "stance", name="no firing stance")

_POSTURES = {Posture.STANDING: "stand", Posture.KNEELING: "kneel", Posture.PRONE: "go prone"}


def only_gets_up(who: Combatant) -> bool:
    """This is the one change of stance that lets a move go on."""
    return who.order.kind == Do.POSTURE and who.order.option == Posture.STANDING and not who.upright


def _change_stance(fight: Fight, who: Combatant, table: Table) -> None:
    kind, option = who.order.kind, who.order.option
    if not only_gets_up(who):
        halt(who)
    if who.upright:
        who.posture = Posture.STANDING
    if kind == Do.POSTURE:
        who.posture = Posture(option)
        table.line("{} is now {}.", who, who.posture)
    elif kind == Do.STANCE:
        who.firing_stance = True
        table.line("{} takes a firing stance.", who)
    elif kind == Do.BRACE:
        who.rest = True
        table.line("{} finds a rest for the gun.", who)
    else:
        if kind == Do.DIVE:
            who.posture, who.aims = Posture.DIVING, 0
            leave_stance(fight, who)
        table.line("{} dives" if kind == Do.DIVE else "{} ducks", who)
        if option > 0:
            who.cover = option
            table.say("into cover {}", option)
        table.say(".")


def _step(fight: Fight, who: Combatant) -> Step:
    return Step(DEFENDING, fight.tables.costs.change_stance)


DEFENDING = StepKind(24, "defend", _change_stance, last=True)


def _why_not_posture(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return ALREADY_SO if who.posture == order.option else unless_able_bodied(fight, who, order)


POSTURE = OrderKind(
    Do.POSTURE,
    Stage.DEFENSIVE,
    lambda fight, who, order: _POSTURES[Posture(order.option)],
    _step,
    _why_not_posture,
    is_sound=lambda fight, who, order: order.option in _POSTURES,
)
FAMILY.plain(
    "stand",
    Order(kind=Do.POSTURE, option=Posture.STANDING),
    "stand [up]",
    "One acting phase, as is every change of stance",
    also="get up",
)
FAMILY.plain("kneel", Order(kind=Do.POSTURE, option=Posture.KNEELING), "kneel|crouch [down]", "-1 to be hit")
FAMILY.plain("prone", Order(kind=Do.POSTURE, option=Posture.PRONE), "go|drop prone", "-2 to be hit", "prone")


def _declared(call: SlaCall, cover: int) -> int:
    if cover > call.actor.cover and not (call.fight.map.is_open_ground or call.viewer.gm):
        call.refuse("On a map, only the GM can declare cover. Try: take cover")
    return cover


def _dive_words(fight: Fight, who: Combatant, order: Order) -> str:
    return "dive into cover {option}" if order.option else "dive"


DIVE = OrderKind(Do.DIVE, Stage.DEFENSIVE, _dive_words, _step, unless_able_bodied)


@FAMILY(
    "dive [for|into|behind cover COVER]", "-4 to be hit in that phase, and prone after it: dive into cover 2"
)
def dive(call: SlaCall, cover: int = 0) -> Order:
    return Order(kind=Do.DIVE, option=_declared(call, cover))


@FAMILY("dive for|into|behind cover", "Dive into cover 1, or the cover that one has")
def dive_for_cover(call: SlaCall) -> Order:
    return dive(call, max(1, call.actor.cover))


def _why_not_duck(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return ALREADY_SO if who.cover == order.option else None


TAKE_COVER = OrderKind(Do.TAKE_COVER, Stage.DEFENSIVE, "duck into cover {option}", _step, _why_not_duck)


@FAMILY("take cover [COVER]", "Run to the best cover that the map has near, or duck into cover 1, 2 or 3")
@FAMILY.also("duck [COVER]")
def take_cover(call: SlaCall, cover: int = 0) -> Plan:
    if cover or call.fight.map.is_open_ground:
        return Order(kind=Do.TAKE_COVER, option=_declared(call, cover or max(1, call.actor.cover)))
    if not (course := _into_cover(call.known, able_actor(call))):
        call.refuse("There is no better cover within a round's run." + " Try: take cover 1" * call.viewer.gm)
    return course


def _into_cover(fight: Fight, who: Combatant) -> Course | None:
    spot = best_shelter(fight, who, speed(fight, who, Posture.RUNNING) * PHASES, None, destination)
    return None if spot is None else Course(pace=Posture.RUNNING, x=spot.x, y=spot.y)


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    yield Offer("Dive", phrase("dive"), Order(kind=Do.DIVE))
    if fight.map.is_open_ground:
        yield Offer("Duck", phrase("duck"), Order(kind=Do.TAKE_COVER, option=max(1, who.cover)))
    elif course := _into_cover(fight, who):
        yield Offer("Take cover", phrase("take cover"), course)


def _why_not_stance(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return ALREADY_SO if who.firing_stance else None


def _why_not_brace(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return ALREADY_SO if who.rest else None if who.firing_stance else NO_FIRING_STANCE


STANCE = OrderKind(Do.STANCE, Stage.DEFENSIVE, "take a firing stance", _step, _why_not_stance)
BRACE = OrderKind(Do.BRACE, Stage.DEFENSIVE, "find a rest", _step, _why_not_brace)
FAMILY.plain(
    "stance",
    Order(kind=Do.STANCE),
    "stance",
    "Take a firing stance, which allows one more aim",
    also="take [a] [firing] stance",
)
FAMILY.plain(
    "brace",
    Order(kind=Do.BRACE),
    "brace",
    "Rest the gun on something: one more aim, and one for each rank of Marksman",
)
