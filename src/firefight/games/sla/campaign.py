"""What an SLA survivor takes into the next fight. `app.campaigning.survivors` says how these are used."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from firefight.core.names import member_words, squeeze
from firefight.core.namesakes import with_namesakes
from firefight.core.state import UNLIMITED, Health
from firefight.core.triggers.preparing import take_on
from firefight.game_interface import Supply
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.commands.editing import WEAPON_SETTINGS
from firefight.games.sla.rules.derived import put_on, take_off, work_out
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.sheets.fields import CombatantSheet, RaceSheet
from firefight.games.sla.sheets.vocabulary import abilities_from
from firefight.games.sla.state import EMPTY_HANDS, PARTS, Combatant, Fight, Kind, Part, Posture, Weapon
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems


def wind_down(call: SlaCall, who: Combatant) -> None:
    """Nothing that an operative keeps up in a fight has a price after it."""


def keep_nature(sheet: CombatantSheet, catalogues: Sequence[Catalogue], who: Combatant) -> None:
    """An encounter's stats and ranks are the final ones, but a race still adds its abilities."""
    knowing = next((one for one in catalogues if one.find(who.race, "races")), None)
    if knowing and (sheet.given("abilities") or sheet.given("race")):
        take_on(who, abilities_from(knowing.get(RaceSheet, who.race).abilities, knowing, Problems()))


def keep_losses(was: Combatant, who: Combatant) -> None:
    """What it has lost stays lost, though its sheet may now give it more or less to lose."""
    who.flux = max(0, who.full_flux - (was.full_flux - was.flux))
    who.hits = who.full_hits - (was.full_hits - was.hits)
    for location, before in zip(who.body, was.body, strict=True):
        location.hits = location.full_hits - (before.full_hits - before.hits)


def carry_wear(
    last: Fight, was: Combatant, entry: Combatant, given: Set[str], fight: Fight, who: Combatant
) -> None:
    if "armor" in given:
        _dress(was, entry, who)
    if "parry" in given:
        who.parry = entry.parry
    keep_losses(was, who)
    _carry_drugs(was, entry, who)
    who.in_hand = 0 if who.weapons else EMPTY_HANDS
    for weapon, used in with_namesakes(who.weapons, was.weapons):
        weapon.dropped = False
        if used:
            _carry_ammunition(used, weapon)


def line_up(fight: Fight, origins: Sequence[tuple[Combatant, Mapping[int, Combatant]]]) -> None:
    fight.order = [who.index for who in fight.combatants]
    for who in fight.combatants:
        _fit_hits(fight, who)


def supplies(who: Combatant) -> Iterator[Supply]:
    for weapon in who.weapons:
        if weapon.rounds != UNLIMITED and weapon.kind == Kind.GRENADE:
            yield Supply(weapon.name, weapon, "rounds")
        elif weapon.rounds != UNLIMITED:
            yield Supply(f"{weapon.name} rounds", weapon, "rounds", weapon.clip)
        for ammo in weapon.ammo:
            if ammo.clips != UNLIMITED:
                yield Supply(f"{weapon.name} {ammo.name} clips", ammo, "clips")
    for drug in who.drugs:
        yield Supply(f"{drug.name} doses", drug, "doses")


def gear_figures(who: Combatant) -> Iterator[tuple[str, object]]:
    """What the GM can set on its armor and weapons, but for supplies and the rate that a gun is left at."""
    for part, location in zip(PARTS, who.body, strict=True):
        yield f"{member_words(part)} PV", location.pv
    for weapon in who.weapons:
        for name, setting in WEAPON_SETTINGS.items():
            if name not in ("rounds", "clips", "rof"):
                yield f"{weapon.name} {name}", setting.get(weapon)


def loose_weapons(who: Combatant) -> list[Weapon]:
    """Those that someone else could walk off with."""
    return [one for one in who.weapons if not one.natural and (one.rounds or one.kind != Kind.GRENADE)]


def take_up(who: Combatant, weapon: Weapon) -> None:
    """With the rounds that are left in it. `line_up` fits it to its new owner's skill."""
    who.weapons.append(weapon)


def armor_worn(who: Combatant) -> str:
    """Empty for none."""
    return (who.armor or "Armor") if any(location.full_id for location in who.body) else ""


def pass_armor(call: SlaCall, owner: Combatant, taker: Combatant) -> None:
    """As worn as it is."""
    left = [(location.pv, location.id) for location in owner.body]
    put_on(taker, take_off(owner))
    for location, figures in zip(taker.body, left, strict=True):
        location.pv, location.id = figures


def beyond_the_card(who: Combatant) -> dict[str, dict[str, object]]:
    return {"Skills": dict(sorted(who.skills.items()))}


def _fit_hits(fight: Fight, who: Combatant) -> None:
    """Hits lost stay lost, but a weaker sheet kills nobody."""
    work_out(who, fight.tables.body)
    for location in who.body:
        location.hits = max(0, location.hits)
    head = who.body[Part.HEAD]
    who.hits, head.hits = max(1, who.hits), max(1, head.hits)
    if who.health != Health.UP or is_lame(who):
        who.posture = Posture.PRONE


def _dress(was: Combatant, entry: Combatant, who: Combatant) -> None:
    """A suit of the same name is the same suit, as worn as it was."""
    for location, new in zip(who.body, entry.body, strict=True):
        wear = location.full_id - location.id if squeeze(entry.armor) == squeeze(was.armor) else 0
        location.pv, location.full_id, location.id = new.pv, new.full_id, max(0, new.full_id - wear)


def _carry_drugs(was: Combatant, entry: Combatant, who: Combatant) -> None:
    """Doses stay used. A drug works on, whether the last fight or the encounter has it in the blood."""
    for drug, used in with_namesakes(who.drugs, was.drugs):
        drug.doses = used.doses if used else drug.doses
    for drugs in (was.drugs, entry.drugs):
        for working, carried in with_namesakes(drugs, who.drugs):
            if carried:
                carried.active_for = max(carried.active_for, working.active_for)
            elif working.active_for:
                who.drugs.append(replace(working, doses=0))


def _carry_ammunition(used: Weapon, weapon: Weapon) -> None:
    kinds = [ammo.name for ammo in weapon.ammo]
    for ammo in used.ammo:
        if ammo.name in kinds and UNLIMITED not in (ammo.clips, weapon.ammo[kinds.index(ammo.name)].clips):
            weapon.ammo[kinds.index(ammo.name)].clips = ammo.clips
    loaded = used.ammo[used.loaded].name
    if loaded in kinds and UNLIMITED not in (used.rounds, weapon.rounds):
        weapon.loaded = kinds.index(loaded)
        weapon.rounds = used.rounds if weapon.clip == UNLIMITED else min(used.rounds, weapon.clip)
