"""Who takes which seat in a vehicle, and which gun, and what a pilot does without one."""

from firefight.core.seldom import seldom
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sins.actions.efforts import OUTMANEUVER
from firefight.games.sins.actions.kinds import Action
from firefight.games.sins.actions.vehicles import BOARD
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.checks import at_the_controls
from firefight.games.sins.rules.crews import carrier, driven
from firefight.games.sins.rules.defense import dodge
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Fight, Station
from firefight.games.sins.state.briefing import Ground
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.movement import close_in, is_in_position

_LOW_DEFENSE = 11  # being Vulnerable takes nothing from it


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


def is_left_without_a_gun(fight: Fight, shot: Shot) -> bool:
    """It has its Standard still, and another of the crew has fired the gun or is to."""
    actor = shot.attacker
    if shot.platform is actor or actor.standards == 0:
        return False
    return shot.weapon.fired_in_round == fight.round or guns_are_spoken_for(fight, actor)


@seldom
def fly_for_the_gunners(fight: Fight, shot: Shot) -> Action:
    """A pilot with no gun gets them a better range, or else an opening."""
    pilot, ship, target = shot.attacker, shot.platform, carrier(fight, shot.target)
    if pilot.station != Station.PILOT:
        return PASS
    if not is_in_position(fight, shot) and presets.ground(pilot) not in (Ground.HOLD, Ground.KEEP_OFF):
        return close_in(fight, shot)
    # Whoever loses the contest is Vulnerable.
    is_safe = not ship.evasive and dodge(fight, ship, GLANCE) <= _LOW_DEFENSE
    is_better = pilot.skills.pilot >= at_the_controls(fight, target).skills.pilot
    has_much_to_lose = target.evasive or dodge(fight, target, GLANCE) > _LOW_DEFENSE
    opens = has_much_to_lose and target.outmaneuvered_turns < 2 and (is_safe or is_better)
    return Action(OUTMANEUVER, target.index) if opens else PASS
