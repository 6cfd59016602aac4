"""Grabbing someone, dragging them, letting go and breaking free."""

from firefight.core.errors import BadInput
from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space import Point, alongside, distance, step_toward
from firefight.core.space.moves import stopped_by_walls
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.actions.attacks import readied, why_not_attack
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, IMMOBILE, Action, ActionKind
from firefight.games.sins.actions.movement import why_not_reach
from firefight.games.sins.rules.attack import grapple
from firefight.games.sins.rules.checks import circumstances
from firefight.games.sins.rules.conditions import let_go
from firefight.games.sins.rules.crews import carrier, driven, get_off, seat_its_load
from firefight.games.sins.rules.holds import hold_wins
from firefight.games.sins.rules.movement import ARMS_LENGTH, shift, speed
from firefight.games.sins.state import Combatant, Cost, Fight, Stat

FAMILY = Family("Fighting")

NOT_GRABBED = Refusal("{mover} is not Grabbed.", senseless=True)
NOT_GRABBING = Refusal("{actor} is not holding anyone.", senseless=True)
ABOARD = Refusal("{actor} is aboard a vehicle.", "disembark", senseless=True)


def _holder(fight: Fight, actor: Combatant) -> Combatant:
    """Itself, or the ship whose tractor beam it works."""
    return actor if actor.grabbing != NOBODY else carrier(fight, actor)


def _held(fight: Fight, actor: Combatant) -> Combatant:
    """Itself, or the vehicle that it pilots."""
    return actor if actor.grabbed_by != NOBODY else driven(fight, actor)


def _why_not_grapple(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return A_VEHICLE if fight.combatants[action.target].vehicle else why_not_attack(fight, actor, action)


@seldom
def _grapple(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    grapple(fight, readied(fight, actor, action, table), table)


GRAPPLE = ActionKind("grapple", Cost.STANDARD, _grapple, _why_not_grapple, deed=Awaits.ATTACK)
FAMILY.plain(GRAPPLE, "grapple|grab TARGET [MODIFIER]", "FGT against Parry, then a contest of Athletics")


def _why_not_escape(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return NOT_GRABBED if _held(fight, actor).grabbed_by == NOBODY else None


@seldom
def _escape(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    held = _held(fight, actor)
    holder = fight.combatants[held.grabbed_by]
    table.line("{} struggles against {}. Hold", held, holder)
    if hold_wins(fight, holder, held, holder.tractor_rank, table):
        table.say("still Grabbed.")
    else:
        let_go(fight, holder)
        table.say("free.")


ESCAPE = ActionKind("escape", Cost.MOVE, _escape, _why_not_escape)
FAMILY.plain(ESCAPE, "escape [MODIFIER]", "Repeat the contest, to break a hold or a tractor beam")


def _why_not_release(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return NOT_GRABBING if _holder(fight, actor).grabbing == NOBODY else None


def _release(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    holder = _holder(fight, actor)
    table.line("{} lets go of {}.", holder, fight.combatants[holder.grabbing])
    let_go(fight, holder)


RELEASE = ActionKind("release", Cost.SWIFT, _release, _why_not_release)
FAMILY.plain(RELEASE, "release", "Let go")


def _why_not_drag(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    holder = _holder(fight, actor)
    if not holder.grapples:
        return _why_not_release(fight, actor, action)
    if holder.aboard != NOBODY:
        return ABOARD
    return IMMOBILE if holder.is_immobile else why_not_reach(fight, holder, action.point)


@seldom
def _drag(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    """Both go to the point if the holder wins on STR. A tractor beam reels its catch in instead."""
    holder, point = _holder(fight, actor), action.point
    held = fight.combatants[holder.grabbing]
    table.line("{} drags {}:", holder, held)
    if held.health == Health.UP and not _pull_wins(fight, holder, held, table):
        table.say("no ground gained.")
    elif holder.tractor_rank > 0:
        shift(fight, held, step_toward(fight, held, holder, speed(holder), ARMS_LENGTH))
        table.say("reeled in to {} m.", distance(holder, held))
    else:
        shift(fight, held, stopped_by_walls(fight, point, alongside(held, holder, point)))
        shift(fight, holder, point)
        table.say("both move, to {},{}.", point.x, point.y)
        if held.aboard != NOBODY:
            table.line("{} is pulled off {}.", held, carrier(fight, held))
            get_off(fight, held)
            seat_its_load(fight, held)


def _pull_wins(fight: Fight, holder: Combatant, held: Combatant, table: Table) -> bool:
    if holder.tractor_rank > 0:
        return hold_wins(fight, holder, held, holder.tractor_rank, table)
    return table.total(_heave(holder, table), holder) > table.against("STR", _heave(held, table), held)


def _heave(who: Combatant, table: Table) -> int:
    roll = table.roll(20, "STR check", who) + table.add("STR", who.strength)
    return roll + circumstances(who, Stat.SKILLS, table)


DRAG = ActionKind("drag", Cost.MOVE, _drag, _why_not_drag)


@FAMILY(
    "drag [toward|towards|to POINT] [MODIFIER]",
    "Move. Opposed STR to take someone held along; a beam reels in",
)
@FAMILY("drag toward|towards|to TARGET [MODIFIER]", "Move. Opposed STR to take someone held toward another")
def drag(call: SinsCall, point: Point | None = None, target: Combatant | None = None) -> None:
    holder = _holder(call.fight, call.actor)
    if holder.grapples and not (target or point):
        raise BadInput("Say where to, as in: drag toward 10,4")
    end = step_toward(
        call.known, holder, target or point or holder, speed(holder), ARMS_LENGTH if target else 0
    )
    act(call, Action(DRAG, point=end))
