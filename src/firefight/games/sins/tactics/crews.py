"""Who takes which seat in a vehicle, and which gun."""

from firefight.core.state import NOBODY
from firefight.games.sins.actions.kinds import Action
from firefight.games.sins.actions.vehicles import BOARD
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.crews import carrier, driven
from firefight.games.sins.state import Combatant, Fight, Station


def take_a_seat(fight: Fight, actor: Combatant) -> Action:
    """The controls if nobody has them, or a gun if one is going spare."""
    vehicle = carrier(fight, actor)
    flown = vehicle.own_crew if vehicle.pilot == NOBODY else fight.combatants[vehicle.pilot].fighting
    if flown and (
        actor.station != Station.PASSENGER or len(vehicle.weapons) <= 1 + gunners_of(fight, vehicle, 0)
    ):
        return PASS
    station = Station.GUNNER if flown else Station.PILOT
    return Action(BOARD, vehicle.index, option=station)


def guns_are_spoken_for(fight: Fight, actor: Combatant) -> bool:
    """A pilot leaves a gun for each gunner who has yet to fire."""
    vehicle, unfired = driven(fight, actor), 0
    if vehicle is actor:
        return False
    for weapon in vehicle.weapons:
        ready = weapon.fired_in_round != fight.round and weapon.uses != 0 and not weapon.knocked_out
        unfired += 1 if ready else 0
    return 0 < unfired <= gunners_of(fight, vehicle, fight.round)


def gunners_of(fight: Fight, vehicle: Combatant, yet_to_act_in: int) -> int:
    """Those who have yet to act in the round, or all of them for round 0."""
    count = 0
    for other in fight.combatants:
        if other.aboard == vehicle.index and other.station == Station.GUNNER and other.fighting:
            count += 1 if yet_to_act_in == 0 or other.had_turn_in_round < yet_to_act_in else 0
    return count
