"""Seating the characters who start aboard a vehicle."""

from collections.abc import Sequence

from firefight.core.errors import BadInput
from firefight.core.names import squeeze, suggestion
from firefight.core.state import NOBODY
from firefight.games.sins.rules.crews import take_station
from firefight.games.sins.sheets.fields import CombatantSheet
from firefight.games.sins.state import Combatant, Fight, Station
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems


def seat_crews(members: Sequence[Member[CombatantSheet]], fight: Fight, problems: Problems) -> None:
    for member, who in zip(members, fight.combatants, strict=True):
        sheet = member.sheet
        if sheet.aboard:
            with problems.at(sheet.place("aboard")):
                _seat(fight, who, _vehicle(member, fight.combatants), sheet.station)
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


def _seat(fight: Fight, who: Combatant, vehicle: Combatant, station: Station) -> None:
    if who.vehicle:
        raise BadInput("Only a character can be aboard a vehicle.")
    if station == Station.PILOT and vehicle.pilot != NOBODY:
        pilot = fight.combatants[vehicle.pilot].name
        raise BadInput(f"{pilot} already pilots {vehicle.name}. Make this one a gunner or a passenger.")
    if station == Station.PILOT and vehicle.side != who.side:
        raise BadInput(
            f"A vehicle is on its pilot's side. Put {vehicle.name} and {who.name} on the same one."
        )
    take_station(fight, who, vehicle, station)
    if vehicle.hidden:
        who.hidden, who.seen = True, False
