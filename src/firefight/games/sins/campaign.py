"""What a Sins survivor takes into the next fight. `app.campaigning.survivors` says how these are used."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import asdict, replace

from firefight.core.errors import BadInput
from firefight.core.namesakes import with_namesakes
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.game_interface import Supply
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.commands.editing import WEAPON_SETTINGS, put_on, take_off
from firefight.games.sins.rules.conditions import break_free, stand_down
from firefight.games.sins.rules.crews import take_station
from firefight.games.sins.rules.equipment import arm
from firefight.games.sins.rules.size import resize
from firefight.games.sins.rules.turns import end_push
from firefight.games.sins.sheets.combatants import build_combatant
from firefight.games.sins.sheets.fields import CombatantSheet
from firefight.games.sins.state import ABILITIES, Combatant, Fight, Station, Weapon
from firefight.loading.catalogue import Catalogue
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems


def wind_down(call: SinsCall, who: Combatant) -> None:
    """A Push is paid for in fatigue, even when the fight ends first."""
    stand_down(call.fight, who)
    break_free(call.fight, who)
    end_push(who, call.table)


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
        if sheet.given("traits") or sheet.given("abilities"):
            who.abilities = whole.abilities
    resize(who, who.size, who.growth)  # Powerful Build may have come or gone


def keep_losses(was: Combatant, who: Combatant) -> None:
    """What it has lost stays lost, though its sheet may now give it more or less to lose."""
    who.shields = max(0, who.full_shields - (was.full_shields - was.shields))


def carry_wear(
    last: Fight, was: Combatant, entry: Combatant, given: Set[str], fight: Fight, who: Combatant
) -> None:
    who.down_since = was.down_since - last.clock + fight.clock
    keep_losses(was, who)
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


def supplies(who: Combatant) -> Iterator[Supply]:
    yield Supply("medpacs", who, "medpacs")
    yield Supply("stimpacks", who, "stimpacks")
    for weapon in who.weapons:
        if weapon.uses != UNLIMITED:
            yield Supply(f"{weapon.name} uses", weapon, "uses")


def gear_figures(who: Combatant) -> Iterator[tuple[str, object]]:
    """What the GM can set on its weapons, but for supplies. The mode that one is left in changes none."""
    for weapon in who.weapons:
        for number, mode in enumerate(weapon.modes):
            firing = replace(weapon, mode=number)
            for name, setting in WEAPON_SETTINGS.items():
                of_mode = f" {mode.name}" if number and hasattr(mode, name.replace(" ", "_")) else ""
                if name != "uses":
                    yield f"{weapon.name}{of_mode} {name}", setting.get(firing)


def loose_weapons(who: Combatant) -> list[Weapon]:
    """Those that someone else could walk off with."""
    return [] if who.vehicle else [weapon for weapon in who.weapons if weapon.uses]


def take_up(who: Combatant, weapon: Weapon) -> None:
    """Its last owner's bonus does not come with it."""
    arm(who, replace(weapon, by_skill=True, attack=0, dropped=False))


def armor_worn(who: Combatant) -> str:
    """Empty for none."""
    return "" if who.vehicle or who.armor <= 0 else who.armor_name or f"Armor (Protection {who.armor})"


def pass_armor(call: SinsCall, owner: Combatant, taker: Combatant) -> None:
    if taker.vehicle:
        raise BadInput(f"{taker.name} is a vehicle, and wears no armor. Give it to a character.")
    take_off(call, taker)
    put_on(taker, take_off(call, owner))


def beyond_the_card(who: Combatant) -> dict[str, dict[str, object]]:
    skills = asdict(who.skills)
    others = skills.pop("others")
    abilities = {short: getattr(who, name) for short, name in ABILITIES.items() if not who.vehicle}
    return {
        "Abilities": abilities | {"Armor": who.armor},
        "Skills": _those_held(skills | others),
        "Traits": _those_held(asdict(who.traits)),
    }


def _those_held(ranks: Mapping[str, int]) -> dict[str, object]:
    return {name.replace("_", " ").title(): rank for name, rank in sorted(ranks.items()) if rank}
