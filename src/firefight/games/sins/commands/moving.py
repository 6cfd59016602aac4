"""Moving, on foot and in vehicles."""

from firefight.core.commands import Forms
from firefight.core.errors import BadInput
from firefight.core.state import NOBODY
from firefight.games.sins.commands.acting import SinsCall, act
from firefight.games.sins.rules.actions import BARE_HANDS, Do, choosing, doing, doing_to, going
from firefight.games.sins.rules.crews import driven
from firefight.games.sins.rules.legality import holder_for
from firefight.games.sins.rules.movement import ARMS_LENGTH, closing, speed, step_toward
from firefight.games.sins.rules.state import Combatant, Cover, Station

MOVING = Forms("Moving")
CREWING = Forms("Vehicles")

Point = tuple[float, float]

_MOVE = "move|go|run|fly|drive"


@MOVING(
    f"{_MOVE} [LENGTH] toward|towards|to TARGET [LENGTH]",
    "Move. As far as Speed allows, or a length such as 3m",
)
def move_toward(call: SinsCall, target: Combatant, length: float | None = None) -> None:
    act(call, going(Do.MOVE, *_toward(driven(call.fight, call.actor), target, length)))


@MOVING(f"{_MOVE} [LENGTH] away from TARGET [LENGTH]", "Move. Straight away from someone")
def move_away(call: SinsCall, target: Combatant, length: float | None = None) -> None:
    mover = driven(call.fight, call.actor)
    act(call, going(Do.MOVE, *step_toward(mover, target.x, target.y, -(length or speed(mover)))))


@MOVING(f"{_MOVE} to POINT", "Move. To a spot within reach: move to 10,4")
def move_to(call: SinsCall, point: Point) -> None:
    act(call, going(Do.MOVE, *point))


@MOVING(f"{_MOVE} [LENGTH] toward|towards POINT [LENGTH]", "Move. Part of the way to a spot")
def move_part_way(call: SinsCall, point: Point, length: float | None = None) -> None:
    mover = driven(call.fight, call.actor)
    act(call, going(Do.MOVE, *step_toward(mover, *point, length or speed(mover))))


@MOVING(
    "drag [toward|towards|to POINT] [MODIFIER]",
    "Move. Opposed STR to take someone held along; a beam reels in",
)
@MOVING("drag toward|towards|to TARGET [MODIFIER]", "The same, toward someone")
def drag(call: SinsCall, point: Point | None = None, target: Combatant | None = None) -> None:
    holder = holder_for(call.fight, call.actor)
    if target:
        point = _toward(holder, target, None)
    elif point:
        point = step_toward(holder, *point, speed(holder))
    elif holder.grabbing != NOBODY and holder.tractor_rank == 0:
        raise BadInput("Say where to, as in: drag toward 10,4")
    act(call, going(Do.DRAG, *(point or (holder.x, holder.y))))


@MOVING("stand [up]", "Move. Get up from prone")
@MOVING.also("get up")
def stand(call: SinsCall) -> None:
    act(call, doing(Do.STAND))


@MOVING("drop|go|lie prone", "Swift. Go prone")
def go_prone(call: SinsCall) -> None:
    act(call, doing(Do.GO_PRONE))


@MOVING(
    "take [COVER] cover",
    "Move. Light unless it is said to be heavy or total. It is lost on moving",
    gm_only=True,
)
def take_cover(call: SinsCall, cover: int = Cover.LIGHT) -> None:
    act(call, choosing(Do.TAKE_COVER, BARE_HANDS, cover))


@MOVING("evade", "Move. Begin Evasive Maneuvers, or keep them up for another round")
def evade(call: SinsCall) -> None:
    act(call, doing(Do.EVADE))


@MOVING("flee", "Move. Break off and leave the fight")
def flee(call: SinsCall) -> None:
    act(call, doing(Do.FLEE))


@CREWING(
    "board TARGET [as STATION]", "Move. As pilot if it has none, else as gunner, or as passenger if said"
)
def board(call: SinsCall, target: Combatant, station: int | None = None) -> None:
    if station is None:
        station = Station.PILOT if target.pilot == NOBODY and not target.own_crew else Station.GUNNER
    act(call, doing_to(Do.BOARD, target.index)._replace(option=station))


@CREWING("station STATION", "Move. Change to pilot, gunner or passenger")
def change_station(call: SinsCall, station: int) -> None:
    if call.actor.aboard == NOBODY:
        call.refuse("{} is not aboard anything. Try: board VEHICLE", call.actor)
    board(call, call.fight.combatants[call.actor.aboard], station)


@CREWING("disembark|leave|dismount", "Move. Get off")
def disembark(call: SinsCall) -> None:
    act(call, doing(Do.LEAVE))


@CREWING("recharge [shields] [MODIFIER]", "Move. Technology 15 or Pilot 18 regains a rank of shields")
def recharge(call: SinsCall) -> None:
    act(call, doing(Do.RECHARGE))


@CREWING("repair [MODIFIER]", "Standard. Technology 15 restores Handling lost to ion")
def repair(call: SinsCall) -> None:
    act(call, doing(Do.REPAIR))


def _toward(mover: Combatant, target: Combatant, length: float | None) -> Point:
    metres = closing(mover, target, ARMS_LENGTH, length or speed(mover))
    return step_toward(mover, target.x, target.y, metres)
