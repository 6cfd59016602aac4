"""SLA orders and courses as the steps of a phase, for advice."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from firefight.core.carrying import go_to
from firefight.core.copying import copy
from firefight.core.lines import Phrase, joined, phrase
from firefight.core.obstacles import why_no_way, why_not_stand_at
from firefight.core.space import Point, spot_of, step_away
from firefight.core.space.geometry import as_typed
from firefight.core.space.sightings import nearest_enemy
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.core.turn_steps import Prospect, Purpose, Step, move_words
from firefight.games.sla.actions.choices import choices
from firefight.games.sla.actions.kinds import Stage
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.movement import PACES, course_words
from firefight.games.sla.actions.naming import weapons_of
from firefight.games.sla.actions.performing import is_changing_stance, work
from firefight.games.sla.actions.wording import order_words
from firefight.games.sla.rules.gear import aims_on, weapon_of
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import destination
from firefight.games.sla.state import PHASES, Combatant, Course, Do, Fight, Kind, Order, Part, Posture
from firefight.games.sla.tactics.autoplay import declare
from firefight.games.sla.views.odds import odds, phases_of_attack

THEN = ", and meanwhile "
# An attack does these for itself, as far as it needs them.
_IDLE = (Do.NOTHING, Do.WAIT, Do.DRAW, Do.PUT_AWAY, Do.PRIME, Do.AIM, Do.FIRE_MODE)
_ATTACKS = (Do.ATTACK, Do.THROW, Do.BLAST, Do.USE)
_WAYS_OUT = {Do.FLEE: Purpose.LEAVE, Do.SURRENDER: Purpose.GIVE_UP}
_MOST_AIMS = 3


def offered(fight: Fight, target: Combatant | None) -> Iterator[Step]:
    who = fight.combatants[fight.turn]
    for choice in choices(fight, who, target):
        plan = choice.action
        if isinstance(plan, Course) and plan.pace == Posture.RUNNING:
            yield _course_step(fight, who, plan, choice.command)
        elif isinstance(plan, Order) and not (choice.why_not or _is_idle(who, plan, target)):
            yield _order_step(fight, who, plan, choice.command)
            yield from _with_more_aims(fight, who, plan, choice.command)
    if target is not None and target.side != who.side:
        away = step_away(fight, who, target, speed(fight, who, Posture.RUNNING) * PHASES)
        yield from _going_to(fight, who, Posture.RUNNING, away)


def _is_idle(who: Combatant, order: Order, target: Combatant | None) -> bool:
    lifts_the_able = order.kind == Do.CARRY and target is not None and target.fighting
    return order.kind in _IDLE or lifts_the_able or (order.kind == Do.RELOAD and order.item != who.in_hand)


def _with_more_aims(fight: Fight, who: Combatant, order: Order, command: Phrase) -> Iterator[Step]:
    aims = min(_MOST_AIMS, aim_limit(fight, who))
    if order.kind == Do.ATTACK and weapon_of(who, order.item).kind == Kind.GUN and 0 < order.aims < aims:
        longer = Phrase(f"{command.template} after {aims} aims", command.values)
        yield _order_step(fight, who, replace(order, aims=aims), longer)


def _going_to(fight: Fight, who: Combatant, pace: Posture, spot: Point) -> Iterator[Step]:
    spot = as_typed(spot, who)
    if spot != as_typed(who, who) and not (
        why_no_way(fight, who, spot) or why_not_stand_at(fight, who, spot)
    ):
        course = Course(pace=pace, x=spot.x, y=spot.y)
        yield _course_step(fight, who, course, course_words(fight, course))


def _course_step(fight: Fight, who: Combatant, course: Course, command: Phrase | None) -> Step:
    words = course_words(fight, course)
    if course.after == NOBODY:
        words = move_words(
            fight, who, PACES[course.pace], Point(course.x, course.y), nearest_enemy(fight, who)
        )
    return Step(Purpose.MOVE, words, command, course, course.after)


def _order_step(fight: Fight, who: Combatant, order: Order, command: Phrase | None) -> Step:
    words, at_an_enemy = order_words(fight, who, order), False
    if order.target != NOBODY:
        at_an_enemy = fight.combatants[order.target].side != who.side
    if order.kind in _ATTACKS and at_an_enemy:
        return Step(Purpose.ATTACK, words, command, order, order.target, _odds_options(fight, who, order))
    if order.kind == Do.TAKE_COVER and order.option > who.cover:
        words = joined([words, phrase("if the GM says that there is some")], ", ")
    purpose = _WAYS_OUT.get(order.kind, Purpose.OTHER)
    task = fight.mission.tasks[order.option] if order.kind == Do.WORK else None
    return Step(purpose, words, command, order, order.target, task=task)


def _odds_options(fight: Fight, who: Combatant, order: Order) -> dict[str, str]:
    if order.kind == Do.USE:
        return {"weapon": who.abilities[order.option].name}
    options = {} if order.part == Part.UNCALLED else {"location": order.part.name.lower().replace("_", " ")}
    if order.kind == Do.BLAST:
        return options | {"weapon": f"blast {order.option}"}
    weapon, names = weapon_of(who, order.item), {item: name for name, item in weapons_of(who).items()}
    options["weapon"] = names.get(order.item, "bare hands")
    if weapon.kind == Kind.GUN:
        held = aims_on(who, order.item, order.target)
        return options | {"aims": str(max(held, order.aims)), "rof": str(order.option or weapon.rof)}
    charges = order.closes and not in_reach(fight, who, fight.combatants[order.target])
    return options | {"charge": "yes"} if charges else options


def by_tactic(fight: Fight, table: Table) -> Iterator[Step]:
    who = fight.combatants[fight.turn]
    declare(fight, who)
    course = replace(who.course)
    if course.pace != Posture.STANDING:
        typed = _going_to(fight, who, course.pace, destination(who)) if course.after == NOBODY else iter(())
        command = None if course.after == NOBODY else course_words(fight, course)
        yield next(typed, _course_step(fight, who, course, command))
    if course.shuns != NOBODY:
        words = phrase("keep {} m from {}", course.gap, fight.combatants[course.shuns])
        yield Step(Purpose.DEFEND, words, None, course, course.shuns)
    if who.order.kind != Do.NOTHING:
        yield _order_step(fight, who, replace(who.order), None)


def allows(fight: Fight, step: Step) -> bool:
    return not isinstance(step.action, Order) or not why_not(fight, fight.combatants[fight.turn], step.action)


def prospect(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Prospect:
    found = odds(fight, attacker, target, options, with_alternatives=False)
    return Prospect(
        found, found.chance_of("unconscious", "dead"), phases_of_attack(fight, attacker, target, options)
    )


def follows(earlier: Step, later: Step) -> bool:
    """A phase has one course and one order, and a change of stance or a charge would end the course."""
    order = later.action
    return (
        isinstance(earlier.action, Course)
        and isinstance(order, Order)
        and KINDS[order.kind].stage != Stage.DEFENSIVE
        and not order.closes
    )


def once_done(fight: Fight, who: Combatant) -> Fight:
    if not is_changing_stance(who) and destination(who) == spot_of(who):
        return fight
    fight = copy(fight)
    who = fight.combatants[who.index]
    if is_changing_stance(who):
        work(fight, who, GLANCE)
    else:
        go_to(fight, who, destination(who))
    return fight
