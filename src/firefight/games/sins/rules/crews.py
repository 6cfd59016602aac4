"""Characters aboard vehicles, and the weapons that each can reach."""

from firefight.core.carrying import go_to
from firefight.core.space.geometry import spot_of
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.terrain import Cover
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.rules.conditions import break_free, lose_aim, stand_down
from firefight.games.sins.rules.damage import accident
from firefight.games.sins.state import BARE_HANDS, Combatant, Fight, Scale, Station, Weapon

# House: the crew's DC in the rulebook's fall of a walker, and 5 less for a ground vehicle.
WRECK_DC = 26
LIGHT_WRECK_DC = 21


def driven(fight: Fight, who: Combatant) -> Combatant:
    """What moves or evades at this combatant's word: the vehicle that it pilots, or else itself."""
    return fight.combatants[who.aboard] if who.aboard != NOBODY and who.station == Station.PILOT else who


def carrier(fight: Fight, who: Combatant) -> Combatant:
    return who if who.aboard == NOBODY else fight.combatants[who.aboard]


def is_enclosed(fight: Fight, who: Combatant) -> bool:
    return who.aboard != NOBODY and not fight.combatants[who.aboard].traits.exposed_rider


def weapon_count(fight: Fight, who: Combatant) -> int:
    """Its own weapons are numbered first, then those of the vehicle that it is aboard."""
    return len(who.weapons) + (0 if who.aboard == NOBODY else len(fight.combatants[who.aboard].weapons))


def platform_of(fight: Fight, who: Combatant, number: int) -> Combatant:
    return who if number < len(who.weapons) else fight.combatants[who.aboard]


def weapon_of(fight: Fight, who: Combatant, number: int) -> Weapon:
    if number == BARE_HANDS:
        return who.hands
    own = len(who.weapons)
    return who.weapons[number] if number < own else fight.combatants[who.aboard].weapons[number - own]


def needs_drawing(who: Combatant, number: int) -> bool:
    if number == who.in_hand or who.vehicle or not 0 <= number < len(who.weapons):
        return False
    return who.weapons[number].dropped or not who.weapons[number].thrown


def take_station(fight: Fight, who: Combatant, vehicle: Combatant, station: Station) -> None:
    get_off(fight, who)
    if station == Station.PILOT:
        if vehicle.pilot != NOBODY:
            fight.combatants[vehicle.pilot].station = Station.PASSENGER
        vehicle.pilot, vehicle.own_crew, vehicle.side = who.index, False, who.side
        vehicle.surrendered = False
    who.aboard, who.station = vehicle.index, station
    go_to(fight, who, spot_of(vehicle))
    seat_its_load(fight, who)
    who.cover, who.prone, who.evasive, who.braced = Cover.NONE, False, False, False
    lose_aim(who)


def get_off(fight: Fight, who: Combatant) -> None:
    if who.aboard != NOBODY and who.station == Station.PILOT:
        vehicle = fight.combatants[who.aboard]
        vehicle.pilot, vehicle.evasive = NOBODY, False
    if who.readied.weapon >= len(who.weapons):  # one of the vehicle's
        who.readied.cue.awaits = Awaits.NOTHING
    who.aboard, who.station = NOBODY, Station.PASSENGER


def seat_its_load(fight: Fight, who: Combatant) -> None:
    """Whoever it carries is a passenger in whatever it is aboard, and in nothing else."""
    if who.carrying != NOBODY:
        load = fight.combatants[who.carrying]
        get_off(fight, load)
        load.aboard = who.aboard


def abandon(fight: Fight, vehicle: Combatant, table: Table) -> None:
    """House: those aboard a vehicle that is put out of action are shaken by a wreck, and climb out.

    From a ship there is nowhere to climb to, so they are out of the fight.
    """
    if not vehicle.vehicle or vehicle.health == Health.UP:
        return
    for member in fight.combatants:
        if member.aboard != vehicle.index:
            continue
        get_off(fight, member)
        if vehicle.health == Health.DEAD and member.health != Health.DEAD:
            table.line("{} is caught in the wreck.", member)
            accident(fight, member, LIGHT_WRECK_DC if vehicle.scale <= Scale.VEHICLE else WRECK_DC, table)
        if vehicle.scale >= Scale.STARFIGHTER:
            member.fled = member.ever_down = True
            table.line("{} is adrift, and out of the fight.", member)
        elif member.health == Health.UP:
            table.line("{} climbs out of {}.", member, vehicle)


def leave_the_field(fight: Fight, who: Combatant) -> None:
    """With everyone aboard."""
    stand_down(fight, who)
    break_free(fight, who)
    who.fled = True
    for member in fight.combatants:
        member.fled = member.fled or member.aboard == who.index


def set_surrendered(fight: Fight, who: Combatant, on: bool, table: Table) -> None:
    """House: a vehicle gives up with its pilot, and those aboard with their vehicle."""
    whole = driven(fight, who)
    for other in fight.combatants:
        follows = other is whole or (other.aboard == whole.index and other.side == whole.side)
        if follows and other.surrendered != on:
            other.surrendered = on
            if on:
                stand_down(fight, other)
            if other is not who:
                table.line("{} surrenders with {}." if on else "{} fights on with {}.", other, who)
