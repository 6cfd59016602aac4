"""Moving, keeping low, and leaving the fight. A pilot does these with its vehicle."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.obstacles import why_no_way, why_not_stand_at
from firefight.core.refusals import Refusal
from firefight.core.space import Placed, Point, distance, step_away, step_toward
from firefight.core.space.geometry import spot_of, within
from firefight.core.space.moves import way_length
from firefight.core.space.paths import NO_WAY
from firefight.core.space.shelters import best_shelter
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.terrain import Cover
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, HOLDING, IMMOBILE, NOT_THE_PILOT, Action, ActionKind
from firefight.games.sins.rules.conditions import lose_aim
from firefight.games.sins.rules.crews import driven, leave_the_field, set_surrendered
from firefight.games.sins.rules.movement import ARMS_LENGTH, shift, speed
from firefight.games.sins.state import Combatant, Cost, Fight

FAMILY = Family("Moving")

NO_SPEED = Refusal("{mover} has a Speed of 0.", senseless=True)
ALREADY_THERE = Refusal("{mover} is already there.", senseless=True)
TOO_FAR = Refusal("That is {way} m, and {mover} moves {speed} m.", "move toward {x},{y}")
NOT_PRONE = Refusal("{mover} is not prone.", senseless=True)
ALREADY_PRONE = Refusal("{actor} is already prone.", senseless=True)

_MOVE = "move|go|run|fly|drive"


def _why_not_steer(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return NOT_THE_PILOT if driven(fight, actor).aboard != NOBODY else None


def _why_not_go(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    mover = driven(fight, actor)
    if mover.aboard != NOBODY:
        return NOT_THE_PILOT
    if mover.is_immobile or mover.surprised or not mover.fighting:
        return IMMOBILE
    return HOLDING if mover.grapples else None


def why_not_reach(fight: Fight, mover: Combatant, point: Point) -> Refusal | None:
    too_far = None if within(way_length(fight, mover, point), speed(mover)) else TOO_FAR
    return why_no_way(fight, mover, point) or too_far or why_not_stand_at(fight, mover, point)


def _why_not_move(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    mover = driven(fight, actor)
    if mover.aboard == NOBODY and distance(mover, action.point) == 0 and not mover.is_immobile:
        return NO_SPEED if speed(mover) == 0 else ALREADY_THERE
    return _why_not_go(fight, actor, action) or why_not_reach(fight, mover, action.point)


def _move(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    mover, point = driven(fight, actor), action.point
    metres = way_length(fight, mover, point)
    table.line(
        "{} moves {} m to {},{}.",
        mover,
        distance(mover, point) if metres == NO_WAY else metres,
        point.x,
        point.y,
    )
    if mover.cover != Cover.NONE:
        table.say("That gives up {} cover.", mover.cover)
    shift(fight, mover, point)
    lose_aim(actor)


MOVE = ActionKind("move", Cost.MOVE, _move, _why_not_move, deed=Awaits.MOVE)


def toward(fight: Fight, actor: Combatant, goal: Placed, stop_short: float, most: float = 0.0) -> Action:
    """Without a length, as far as Speed allows."""
    mover = driven(fight, actor)
    end = step_toward(fight, mover, goal, most if most > 0 else speed(mover), stop_short)
    is_stuck = distance(mover, end) == 0 and way_length(fight, mover, goal) == NO_WAY
    return Action(MOVE, point=spot_of(goal) if is_stuck else end)  # so that the refusal says why


def away_from(fight: Fight, actor: Combatant, threat: Combatant, most: float = 0.0) -> Action:
    mover = driven(fight, actor)
    return Action(MOVE, point=step_away(fight, mover, threat, most if most > 0 else speed(mover)))


def _go(call: SinsCall, move: Action) -> None:
    """One that a player chose on the known map goes as far as the real one lets it."""
    act(call, move if call.known is call.fight else toward(call.fight, call.actor, move.point, 0.0))


@FAMILY(
    f"{_MOVE} [LENGTH] toward|towards|to TARGET [LENGTH]",
    "Move. As far as Speed allows, or a length such as 3m",
)
def move_toward(call: SinsCall, target: Combatant, length: float = 0.0) -> None:
    _go(call, toward(call.known, call.actor, target, ARMS_LENGTH, length))


@FAMILY(f"{_MOVE} [LENGTH] away from TARGET [LENGTH]", "Move. Straight away from someone")
def move_away(call: SinsCall, target: Combatant, length: float = 0.0) -> None:
    _go(call, away_from(call.known, call.actor, target, length))


@FAMILY(f"{_MOVE} to POINT", "Move. To a spot within reach: move to 10,4", moves=True)
def move_to(call: SinsCall, point: Point) -> None:
    _go(call, Action(MOVE, point=point))


@FAMILY(
    f"{_MOVE} [LENGTH] toward|towards POINT [LENGTH]", "Move. Part of the way to a spot, door, zone or task"
)
def move_part_way(call: SinsCall, point: Point, length: float = 0.0) -> None:
    _go(call, toward(call.known, call.actor, point, 0.0, length))


@FAMILY.also(f"{_MOVE} [LENGTH] toward|towards|to LANDMARK [LENGTH]")
def move_to_landmark(call: SinsCall, landmark: Point, length: float = 0.0) -> None:
    move_part_way(call, landmark, length)


@FAMILY.at_someone
def _offer_moves(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    if target is actor:
        return
    yield Offer("Close in", phrase("move toward {}", target), toward(fight, actor, target, ARMS_LENGTH))
    yield Offer("Back off", phrase("move away from {}", target), away_from(fight, actor, target))


def _why_not_stand(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    mover = driven(fight, actor)
    if not mover.prone:
        return _why_not_steer(fight, actor, action) or NOT_PRONE
    return IMMOBILE if mover.tripped_turns > 0 else None


def _stand(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    mover = driven(fight, actor)
    mover.prone, mover.tripped_turns = False, 0
    table.line("{} stands up.", mover)


STAND = ActionKind("stand", Cost.MOVE, _stand, _why_not_stand)
FAMILY.plain(STAND, "stand [up]", "Get up from prone", also="get up")


def _why_not_go_prone(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return A_VEHICLE if actor.vehicle else ALREADY_PRONE if actor.prone else None


def _go_prone(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    actor.prone = True
    table.line("{} drops prone.", actor)


GO_PRONE = ActionKind("drop prone", Cost.SWIFT, _go_prone, _why_not_go_prone)
FAMILY.plain(GO_PRONE, "drop|go|lie prone", "Go prone")


def _take_cover(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    mover = driven(fight, actor)
    mover.cover = Cover(action.option)
    table.line("{} breaks cover." if mover.cover == Cover.NONE else "{} takes {} cover.", mover, mover.cover)


TAKE_COVER = ActionKind("take cover", Cost.MOVE, _take_cover, _why_not_steer)


@FAMILY(
    "take [COVER] cover", "Move. To the best cover that the map has in reach, or else what the GM declares"
)
def take_cover(call: SinsCall, cover: int | None = None) -> None:
    if cover is None and not call.fight.map.is_open_ground:
        if not (action := into_cover(call.known, call.actor)):
            call.refuse(
                "There is no better cover within one Move." + (" Try: take light cover" * call.viewer.gm)
            )
        _go(call, action)
    elif not call.viewer.gm:
        call.refuse("Only the GM can say what cover there is.")
    else:
        act(call, Action(TAKE_COVER, option=Cover.LIGHT if cover is None else cover))


def into_cover(fight: Fight, actor: Combatant, target: Combatant | None = None) -> Action | None:
    mover = driven(fight, actor)
    spot = best_shelter(fight, mover, speed(mover), target, spot_of)
    return None if spot is None else Action(MOVE, point=spot)


@FAMILY.alone
def _offer_cover(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    if fight.turn == actor.index and (action := into_cover(fight, actor)):  # it is costly to find
        yield Offer("Take cover", phrase("take cover"), action)


def _evade(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    mover = driven(fight, actor)
    table.line("{} keeps up Evasive Maneuvers." if mover.evasive else "{} begins Evasive Maneuvers.", mover)
    mover.evasive = mover.evasion_kept_up = True


EVADE = ActionKind("evade", Cost.MOVE, _evade, _why_not_go)
FAMILY.plain(EVADE, "evade", "Begin Evasive Maneuvers, or keep them up for another round")


def _flee(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    leave_the_field(fight, driven(fight, actor))
    table.line("{} breaks off and leaves the fight.", driven(fight, actor))


FLEE = ActionKind("flee", Cost.MOVE, _flee, _why_not_go, deed=Awaits.MOVE, leaves=True)
FAMILY.plain(FLEE, "flee", "Break off and leave the fight")


def _surrender(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    table.line("{} surrenders.", actor)
    set_surrendered(fight, actor, True, table)


SURRENDER = ActionKind("surrender", Cost.SWIFT, _surrender)
FAMILY.plain(SURRENDER, "surrender", "Give up, and stay on the field. A pilot gives up its vehicle and crew")
