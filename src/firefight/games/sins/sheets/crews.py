"""Seating the characters who start aboard a vehicle."""

from collections.abc import Sequence

from firefight.core.errors import BadInput
from firefight.core.names import squeeze, suggestion
from firefight.core.state import NOBODY
from firefight.games.sins.rules.state import Combatant, Station
from firefight.games.sins.sheets.fields import CombatantSheet
from firefight.storage.encounters import Member
from firefight.storage.problems import Problems


def seat_crews(
    members: Sequence[Member[CombatantSheet]], combatants: list[Combatant], problems: Problems
) -> None:
    for member, who in zip(members, combatants, strict=True):
        sheet = member.sheet
        if sheet.aboard:
            with problems.at(sheet.place("aboard")):
                _seat(who, _vehicle(member, combatants), sheet.station, combatants)
        elif sheet.given("station") and not sheet.given("aboard"):
            problems.add(sheet.place("station"), "A station is on a vehicle. Name one with `aboard`.")


def _vehicle(member: Member[CombatantSheet], combatants: list[Combatant]) -> Combatant:
    """Numbered riders take the numbered vehicles in pairs: Scout 2 is aboard Bike 2."""
    name = member.sheet.aboard
    by_name = {squeeze(who.name): who for who in combatants}
    found = by_name.get(squeeze(name)) or by_name.get(squeeze(f"{name} {member.number}"))
    if found is None:
        offer = suggestion(name, (who.name for who in combatants if who.vehicle))
        raise BadInput(f"No vehicle is called '{name}'. {offer}")
    if not found.vehicle:
        raise BadInput(f"{found.name} is not a vehicle. Give it a `scale`, or `vehicle: true`.")
    return found


def _seat(who: Combatant, vehicle: Combatant, station: Station, combatants: list[Combatant]) -> None:
    if who.vehicle:
        raise BadInput("Only a character can be aboard a vehicle.")
    if station == Station.PILOT:
        if vehicle.pilot != NOBODY:
            pilot = combatants[vehicle.pilot].name
            raise BadInput(f"{pilot} already pilots {vehicle.name}. Make this one a gunner or a passenger.")
        vehicle.pilot, vehicle.own_crew = who.index, False
    who.aboard, who.station = vehicle.index, station
    who.x, who.y = vehicle.x, vehicle.y
