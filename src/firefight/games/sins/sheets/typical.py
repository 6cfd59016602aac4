"""Warnings for numbers that are unusual at their scale. They are often typing slips, but never refused."""

from typing import NamedTuple

from firefight.games.sins.sheets.fields import CombatantSheet, WeaponSheet
from firefight.games.sins.state import Combatant, Scale
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Place, Problems

Span = tuple[int, int]


class Typical(NamedTuple):
    toughness: Span
    damage: Span
    shields: Span = (0, 0)


TYPICAL = {
    Scale.PERSONAL: Typical((0, 8), (2, 8)),
    Scale.VEHICLE: Typical((8, 10), (6, 10)),
    Scale.WALKER: Typical((11, 15), (10, 14)),
    Scale.STARFIGHTER: Typical((9, 13), (8, 13), (8, 11)),
    Scale.CAPITAL: Typical((13, 18), (13, 18), (11, 15)),
    Scale.TITAN: Typical((20, 25), (18, 25), (15, 20)),
}


def warn_if_unusual(sheet: CombatantSheet, who: Combatant, catalogue: Catalogue, problems: Problems) -> None:
    """Only about what the user wrote: the catalogue's own exceptions are meant."""
    typical = TYPICAL[who.scale]

    def check(what: str, number: int, span: Span, place: Place) -> None:
        if not span[0] <= number <= span[1]:
            usual = f"{span[0]} to {span[1]}" if span[1] else "none"
            scale = who.scale.name.title()
            problems.warn(place, f"{what} {number} is unusual at {scale} scale, where {usual} is typical.")

    if written := next(filter(sheet.by_user, ("toughness", "armor", "stamina", "scale")), None):
        check("Toughness", who.stamina + who.armor + who.toughness, typical.toughness, sheet.place(written))
    if sheet.by_user("shields") and sheet.shields:
        check("Shields", sheet.shields, typical.shields, sheet.place("shields"))
    for field in filter(
        sheet.by_user, ("dodge_bonus", "parry_bonus", "dodge", "parry") if who.vehicle else ("handling",)
    ):
        kind = "a vehicle, which uses `handling` or `defense`" if who.vehicle else "anything but a vehicle"
        if getattr(sheet, field):
            problems.warn(sheet.place(field), f"This has no effect on {kind}.")
    for field in filter(sheet.by_user, ("dodge", "parry")):
        if sheet.given("defense"):
            problems.warn(sheet.place(field), "This has no effect beside `defense`, which replaces it.")
        elif sheet.by_user(f"{field}_bonus"):
            problems.warn(sheet.place(f"{field}_bonus"), f"This has no effect beside `{field}`, the total.")
        elif 0 <= (total := getattr(sheet, field)) < 8:
            problems.warn(
                sheet.place(field), f"An attack must reach only {total}. For {total + 10}, write +{total}."
            )
    for weapon in sheet.weapons:
        if _has_own_damage(weapon, catalogue):
            check("Damage", weapon.damage, typical.damage, weapon.place("damage"))


def _has_own_damage(weapon: WeaponSheet, catalogue: Catalogue) -> bool:
    if not weapon.by_user("damage") or any(map(weapon.traits.get, ("strength-based", "tow cable"))):
        return False
    entry = catalogue.find(weapon.template, "weapons") if weapon.template else None
    return entry is None or entry.own or catalogue.sheet(entry, WeaponSheet).damage != weapon.damage
