"""What a Sins survivor takes into the next fight. `app.campaigning.survivors` says how these are used."""

from collections.abc import Mapping, Sequence, Set

from firefight.core.namesakes import with_namesakes
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.actions.first_aid import treat
from firefight.games.sins.rules.conditions import break_free, stand_down
from firefight.games.sins.rules.crews import take_station
from firefight.games.sins.rules.size import resize
from firefight.games.sins.rules.turns import end_push
from firefight.games.sins.sheets.combatants import build_combatant
from firefight.games.sins.sheets.fields import CombatantSheet
from firefight.games.sins.state import ABILITIES, Combatant, Fight, Station
from firefight.loading.catalogue import Catalogue
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems


def wind_down(call: SinsCall, who: Combatant) -> None:
    """A Rage or a Push is paid for in fatigue, even when the fight ends first."""
    stand_down(call.fight, who)
    break_free(call.fight, who)
    end_push(who, call.table)


def care_for(call: SinsCall, patient: Combatant) -> None:
    """One Treatment check, by the best medic on its side."""
    if patient.vehicle or not (patient.injuries or patient.staggered):
        return
    friends = (who for who in call.everyone() if who.side == patient.side)
    medics = [who for who in friends if who.fighting and not who.vehicle]
    if not medics:
        call.refuse(
            'Nobody is up to treat {}. To let someone come round first, add: --do "wait 30 minutes"', patient
        )
    call.acting_as = max(medics, key=lambda who: (who.skills.treatment, who is not patient))
    treat(call, patient)


def keep_nature(sheet: CombatantSheet, catalogues: Sequence[Catalogue], who: Combatant) -> None:
    """A character's species and Growth still add to the abilities and traits that the encounter gives."""
    if not who.vehicle:
        growth = {"growth": max(0, who.growth), "shrinking": max(0, -who.growth)}
        knowing = next((one for one in catalogues if one.find(who.species, "species")), catalogues[0])
        # Any fault in the sheet has been reported already.
        whole = build_combatant(Member(sheet.changed(species=who.species, **growth)), knowing, Problems())
        for name in (*ABILITIES.values(), "traits"):
            if sheet.given(name.removesuffix("_ability")):
                setattr(who, name, getattr(whole, name))
    resize(who, who.size, who.growth)  # Powerful Build may have come or gone


def carry_wear(last: Fight, was: Combatant, entry: Combatant, given: Set[str], who: Combatant) -> None:
    who.down_since = was.down_since - last.clock  # the new clock starts at 0
    who.shields = max(0, who.full_shields - (was.full_shields - was.shields))
    who.in_hand = 0 if who.weapons else NOBODY
    who.own_crew = entry.own_crew if "empty" in given else was.own_crew
    who.vulnerable |= entry.vulnerable
    who.hindered |= entry.hindered
    who.immobile |= entry.immobile
    for weapon, used in with_namesakes(who.weapons, was.weapons):
        weapon.dropped, weapon.fired_in_round = False, 0
        if used:
            weapon.uses = weapon.uses if UNLIMITED in (weapon.uses, used.uses) else used.uses
            weapon.turret_injuries, weapon.knocked_out = used.turret_injuries, used.knocked_out
    who.hands.fired_in_round = 0


def line_up(fight: Fight, origins: Sequence[tuple[Combatant, Mapping[int, Combatant]]]) -> None:
    """Seats the crews again, in those of their vehicles that have come along and still run."""
    fight.order = [who.index for who in fight.combatants]
    seats = [(now.get(origin.aboard), origin.station) for origin, now in origins]
    for who in fight.combatants:
        who.aboard, who.pilot, who.station = NOBODY, NOBODY, Station.PASSENGER
    for who, (vehicle, station) in zip(fight.combatants, seats, strict=True):
        if vehicle and vehicle.health == Health.UP:
            taken = station == Station.PILOT and vehicle.pilot != NOBODY
            take_station(fight, who, vehicle, Station.PASSENGER if taken else station)
            if vehicle.hidden:
                who.hidden, who.seen = True, False
