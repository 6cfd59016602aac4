"""Getting on and off a vehicle, and seeing to its shields and systems."""

from collections.abc import Iterator

from firefight.core.carrying import IS_A_LOAD
from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.space import can_see
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.games.sins.actions.family import Family, SinsCall, act, needs_help
from firefight.games.sins.actions.kinds import (
    A_VEHICLE,
    HOLDING,
    IMMOBILE,
    TARGET_GONE,
    Action,
    ActionKind,
    why_not_touch,
)
from firefight.games.sins.rules.checks import Skill, passes, skill_bonus
from firefight.games.sins.rules.crews import carrier, get_off, seat_its_load, take_station
from firefight.games.sins.state import Combatant, Cost, Fight, Station

FAMILY = Family("Vehicles")

BOARDING_RANGE = 5.0  # House: positions are centres, and a vehicle is wide
RECHARGE_TECHNOLOGY_DC = 15
RECHARGE_PILOT_DC = 18
REPAIR_DC = 15  # House

NOT_A_VEHICLE = Refusal("{target} is not a vehicle.", senseless=True)
AT_THAT_STATION = Refusal("{actor} is already at that station.", senseless=True)
ENEMY_VEHICLE = Refusal("{target} is held by the enemy.")
SEAT_TAKEN = Refusal("{target} has a pilot.", "board {target} as gunner")
NOT_ABOARD = Refusal("{actor} is not aboard anything.", senseless=True)
SHIELDS_FULL = Refusal("There are no lost shields to recharge.", senseless=True)
WAS_HIT = Refusal("A hit since its last turn keeps the shields from recharging.")
ALREADY_RECHARGED = Refusal("The shields have already gained a rank this round.")
NOT_IONIZED = Refusal("There is no ion damage to repair.", senseless=True)


def _why_not_board(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    vehicle = fight.combatants[action.target]
    if actor.vehicle or not vehicle.vehicle:
        return A_VEHICLE if actor.vehicle else NOT_A_VEHICLE
    if vehicle.health != Health.UP:
        return TARGET_GONE
    if actor.aboard == vehicle.index and actor.station == action.option:
        return AT_THAT_STATION
    if actor.carried_by != NOBODY:
        return IS_A_LOAD
    if actor.is_immobile:
        return IMMOBILE
    if actor.grabbing != NOBODY:
        return HOLDING
    if refusal := why_not_touch(fight, actor, vehicle, BOARDING_RANGE):
        return refusal
    piloted = _is_piloted(fight, vehicle) and can_see(fight, actor, fight.combatants[vehicle.pilot])
    if vehicle.side != actor.side and (piloted or vehicle.acts):
        return ENEMY_VEHICLE
    return SEAT_TAKEN if action.option == Station.PILOT and piloted else None


def _is_piloted(fight: Fight, vehicle: Combatant) -> bool:
    return vehicle.pilot != NOBODY and fight.combatants[vehicle.pilot].fighting


def _board(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    vehicle, station = fight.combatants[action.target], Station(action.option)
    in_the_way = _is_piloted(fight, vehicle) and (vehicle.side != actor.side or station == Station.PILOT)
    if in_the_way and not can_see(fight, actor, fight.combatants[vehicle.pilot]):
        table.line("{} tries to board {}, and finds someone at the controls.", actor, vehicle)
        return
    take_station(fight, actor, vehicle, station)
    table.line("{} is aboard {} as {}.", actor, vehicle, actor.station)


BOARD = ActionKind("board", Cost.MOVE, _board, _why_not_board)


@FAMILY("board TARGET [as STATION]", "Move. As pilot if it has none, else as gunner, or as passenger if said")
def board(call: SinsCall, target: Combatant, station: int | None = None) -> None:
    if station is None:
        station = (
            Station.PILOT
            if target.surrendered or (target.pilot == NOBODY and not target.own_crew)
            else Station.GUNNER
        )
    act(call, Action(BOARD, target.index, option=station))


@FAMILY("station STATION", "Move. Change to pilot, gunner or passenger")
def change_station(call: SinsCall, station: int) -> None:
    if call.actor.aboard == NOBODY:
        call.refuse("{} is not aboard anything. Try: board VEHICLE", call.actor)
    board(call, call.fight.combatants[call.actor.aboard], station)


@FAMILY.at_someone
def _offer_stations(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    if needs_help(actor, target) or not target.acts:
        for station in (Station.PILOT, Station.GUNNER, Station.PASSENGER):
            action = Action(BOARD, target.index, option=station)
            yield Offer(f"Board as {station.name.lower()}", phrase("board {} as {}", target, station), action)


def _why_not_disembark(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return NOT_ABOARD if actor.aboard == NOBODY else IS_A_LOAD if actor.carried_by != NOBODY else None


def _disembark(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    table.line("{} gets off {}.", actor, carrier(fight, actor))
    get_off(fight, actor)
    seat_its_load(fight, actor)


DISEMBARK = ActionKind("disembark", Cost.MOVE, _disembark, _why_not_disembark)
FAMILY.plain(DISEMBARK, "disembark|leave|dismount", "Get off")


def _why_not_recharge(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    ship = carrier(fight, actor)
    if ship.shields >= ship.full_shields:
        return SHIELDS_FULL
    if ship.hit_since_turn:
        return WAS_HIT
    return ALREADY_RECHARGED if ship.recharged_in_round == fight.round else None


def _recharge(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    """By Technology or by Pilot, whichever is likelier."""
    by_technology = skill_bonus(actor, Skill.TECHNOLOGY, GLANCE) - RECHARGE_TECHNOLOGY_DC
    table.line("{} works on the shields:", actor)
    if by_technology >= skill_bonus(actor, Skill.PILOT, GLANCE) - RECHARGE_PILOT_DC:
        done = passes(fight, actor, Skill.TECHNOLOGY, RECHARGE_TECHNOLOGY_DC, "Technology check", table)
    else:
        done = passes(fight, actor, Skill.PILOT, RECHARGE_PILOT_DC, "Pilot check", table)
    table.say("they gain a rank." if done else "no gain.")
    if done:
        ship = carrier(fight, actor)
        ship.shields, ship.recharged_in_round = ship.shields + 1, fight.round
        table.aside(ship, "Shields are at {}.", ship.shields)


RECHARGE = ActionKind("recharge", Cost.MOVE, _recharge, _why_not_recharge)
FAMILY.plain(RECHARGE, "recharge [shields] [MODIFIER]", "Technology 15 or Pilot 18 regains a rank of shields")


def _why_not_repair(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return None if carrier(fight, actor).ionized else NOT_IONIZED


def _repair(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    table.line("{} works on the ion damage:", actor)
    if passes(fight, actor, Skill.TECHNOLOGY, REPAIR_DC, "Technology check", table):
        carrier(fight, actor).ionized = False
        table.say("Handling is restored.")
    else:
        table.say("no progress.")


REPAIR = ActionKind("repair", Cost.STANDARD, _repair, _why_not_repair)
FAMILY.plain(REPAIR, "repair [MODIFIER]", "Technology 15 restores Handling lost to ion")
