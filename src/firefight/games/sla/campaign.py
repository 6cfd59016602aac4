"""What an SLA survivor takes into the next fight. `app.campaigns` says how these are used."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from firefight.core.names import squeeze
from firefight.core.state import UNLIMITED, Health
from firefight.games.sla.commands.acting import SlaCall
from firefight.games.sla.derived import work_out
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.harm import go_prone
from firefight.games.sla.rules.state import EMPTY_HANDS, Combatant, Fight, Weapon

LASTING = ("wounds", "rested")
PASSING = (
    *("posture", "firing_stance", "rest", "cover", "cover_pv", "in_hand", "in_care"),
    *("order", "course", "calculated", "primed", "grenade_out", "bearing", "aims"),
    *("step", "progress", "can_act", "declared"),
)


def wind_down(call: SlaCall, who: Combatant) -> None:
    """Nothing that an operative keeps up in a fight has a price after it."""


def care_for(call: SlaCall, patient: Combatant) -> None:
    patient.in_care = True
    call.table.line("{} is in medical care.", patient)


def carry_wear(last: Fight, was: Combatant, entry: Combatant, who: Combatant) -> None:
    who.hits, who.full_hits = was.hits, was.full_hits
    who.body = [replace(location) for location in was.body]
    if entry.armor:
        _dress(was, entry, who)
    who.flux = max(0, who.full_flux - (was.full_flux - was.flux))
    _carry_drugs(was, who)
    who.in_hand = 0 if who.weapons else EMPTY_HANDS
    unmatched = list(was.weapons)
    for weapon in who.weapons:
        weapon.dropped = False
        used = next((old for old in unmatched if squeeze(old.name) == squeeze(weapon.name)), None)
        if used:
            unmatched.remove(used)
            _carry_ammunition(used, weapon)
    work_out(who)
    if who.health != Health.UP or is_lame(who):
        go_prone(who)


def line_up(fight: Fight, origins: Sequence[tuple[Combatant, Mapping[int, Combatant]]]) -> None:
    fight.order = [who.index for who in fight.combatants]


def _dress(was: Combatant, entry: Combatant, who: Combatant) -> None:
    """A suit of the same name is the same suit, as worn as it was."""
    who.armor_str, who.armor_dex = entry.armor_str, entry.armor_dex
    for location, new in zip(who.body, entry.body, strict=True):
        wear = location.full_id - location.id if squeeze(entry.armor) == squeeze(was.armor) else 0
        location.pv, location.full_id, location.id = new.pv, new.full_id, max(0, new.full_id - wear)


def _carry_drugs(was: Combatant, who: Combatant) -> None:
    listed = {drug.name: drug for drug in who.drugs}
    for used in was.drugs:
        if used.name in listed:
            drug = listed[used.name]
            drug.doses, drug.active_for = used.doses, max(used.active_for, drug.active_for)
        elif used.active_for:
            who.drugs.append(replace(used, doses=0))


def _carry_ammunition(used: Weapon, weapon: Weapon) -> None:
    kinds = [ammo.name for ammo in weapon.ammo]
    for ammo in used.ammo:
        if ammo.name in kinds and UNLIMITED not in (ammo.clips, weapon.ammo[kinds.index(ammo.name)].clips):
            weapon.ammo[kinds.index(ammo.name)].clips = ammo.clips
    loaded = used.ammo[used.loaded].name
    if loaded in kinds and UNLIMITED not in (used.rounds, weapon.rounds):
        weapon.loaded = kinds.index(loaded)
        weapon.rounds = used.rounds if weapon.clip == UNLIMITED else min(used.rounds, weapon.clip)
