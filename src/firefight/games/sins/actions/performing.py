"""Doing an action, and the readied actions that it sets off."""

from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space import Point, distance, spot_of
from firefight.core.space.sightings import is_known_enemy, look_around
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.cues import Awaits, is_set_off_by, keep_watching
from firefight.core.triggers.victory import is_over
from firefight.games.sins.actions.kinds import (
    Action,
    ActionKind,
    against_the_rules,
    cost_of,
    pay_for,
)
from firefight.games.sins.rules.crews import carrier, is_enclosed, needs_drawing, weapon_count
from firefight.games.sins.rules.instructions import settle
from firefight.games.sins.state import Combatant, Cost, Fight

READIABLE: dict[int, ActionKind] = {}  # by saved code. `listing` fills it, as the families import this module

NOT_IN_HAND = Refusal("{weapon} is not in hand, so it cannot be held ready.", "draw {weapon}", senseless=True)
TAKES_A_ROUND = Refusal("That takes a full round, which is too long for a Reaction.", senseless=True)


def take(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    """Pays for an action that has been found legal, or been forced, and does it."""
    pay_for(actor, action)
    perform(fight, actor, action, table)


def perform(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    if fight.anyone_ready and _is_forestalled(fight, actor, action, table):
        table.line("{}'s action comes to nothing.", actor)
        return
    action.kind.perform(fight, actor, action, table)
    settle(fight, table)
    react(fight, table, actor.index if action.kind.deed == Awaits.MOVE else NOBODY)


def react(fight: Fight, table: Table, mover: int = NOBODY) -> None:
    """To whatever has just happened, in the order of play."""
    if fight.anyone_ready:
        for index in fight.order:
            _react(fight, fight.combatants[index], mover, Awaits.MOVE, table)
        fight.anyone_ready = any(who.readied.is_waiting for who in fight.combatants)


@seldom
def _is_forestalled(fight: Fight, actor: Combatant, action: Action, table: Table) -> bool:
    """A Reaction comes before an attack, and before a move that it could not come after."""
    deed = action.kind.deed
    if deed == Awaits.NOTHING:
        return False
    overruled = against_the_rules(fight, actor, action)
    for index in fight.order:
        who = fight.combatants[index]
        if who.readied.cue.awaits == deed and (
            deed == Awaits.ATTACK or action.kind.leaves or not _could_follow(fight, who, actor, action.point)
        ):
            _react(fight, who, actor.index, deed, table)
    if action.weapon >= weapon_count(fight, actor):
        return True  # it was a gun of the vehicle that it has just lost
    refusal = against_the_rules(fight, actor, action)
    return refusal is not None and refusal is not overruled


def _could_follow(fight: Fight, who: Combatant, actor: Combatant, end: Point) -> bool:
    mover = carrier(fight, actor)
    start = spot_of(mover)
    mover.x, mover.y = end
    answer = _answer(fight, who, actor.index, Awaits.MOVE)
    mover.x, mover.y = start
    return answer is not None


@seldom
def _react(fight: Fight, who: Combatant, doer: int, deed: Awaits, table: Table) -> None:
    """One that is set off when it is not possible goes on waiting."""
    readied = who.readied
    if not readied.is_waiting or who.surprised or is_over(fight):
        return
    look_around(fight)
    keep_watching(fight, who, readied.cue)
    if (action := _answer(fight, who, doer, deed)) is not None:
        take_readied(fight, who, action, table)
    elif not readied.was_foiled and any(_sets_off(fight, who, one, doer, deed) for one in fight.combatants):
        readied.was_foiled = True
        table.line("", who)
        table.aside(who, "{}'s readied action is not possible yet, and goes on waiting.", who)


def take_readied(fight: Fight, who: Combatant, action: Action, table: Table) -> None:
    who.readied.cue.awaits = Awaits.NOTHING
    table.line("{} was ready, and reacts.", who)
    perform(fight, who, action, table)


def _answer(fight: Fight, who: Combatant, doer: int, deed: Awaits) -> Action | None:
    """The readied action, if it is set off and possible.

    One with no target is for the nearest enemy who set it off or, if no enemy did, the nearest of all.
    """
    by_anyone = by_other = False
    for other in fight.combatants:
        if _sets_off(fight, who, other, doer, deed):
            by_anyone, by_other = True, by_other or not is_known_enemy(fight, who, other)
    if not by_anyone:
        return None
    if not who.readied.at_anyone:
        action = readied_action(who, who.readied.target)
        return action if _is_possible(fight, who, action) else None
    best: Action | None = None
    for other in fight.combatants:
        action = readied_action(who, other.aboard if is_enclosed(fight, other) else other.index)
        is_nearer = best is None or distance(who, other) < distance(who, fight.combatants[best.target])
        is_meant = is_known_enemy(fight, who, other) and (
            by_other or _sets_off(fight, who, other, doer, deed)
        )
        if is_nearer and is_meant and _is_possible(fight, who, action):
            best = action
    return best


def _sets_off(fight: Fight, who: Combatant, other: Combatant, doer: int, deed: Awaits) -> bool:
    """What is done aboard a vehicle is done by the vehicle too."""
    is_doer = doer != NOBODY and other.index in (doer, fight.combatants[doer].aboard)
    return is_set_off_by(fight, who, who.readied.cue, other, deed if is_doer else Awaits.NOTHING)


def readied_action(who: Combatant, target: int) -> Action:
    held = who.readied
    return Action(
        READIABLE[held.kind], target, held.weapon, held.part, held.option, spot_of(held), held.feature
    )


def why_too_slow(who: Combatant, action: Action) -> Refusal | None:
    if cost_of(who, action) != Cost.FULL_ROUND:
        return None
    return NOT_IN_HAND if needs_drawing(who, action.weapon) else TAKES_A_ROUND


def why_not_react(fight: Fight, who: Combatant, action: Action) -> Refusal | None:
    return why_too_slow(who, action) or against_the_rules(fight, who, action)


def _is_possible(fight: Fight, who: Combatant, action: Action) -> bool:
    """Nobody holds an attack for someone who has since fallen or surrendered."""
    is_beaten = action.target != NOBODY and fight.combatants[action.target].has_fallen
    return not (is_beaten and action.kind.deed == Awaits.ATTACK) and why_not_react(fight, who, action) is None
