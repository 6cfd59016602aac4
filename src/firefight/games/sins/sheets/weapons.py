"""A weapon from its sheet."""

from collections.abc import Mapping

from firefight.core.limits import MOST_MODES
from firefight.core.when_if_do import key_of
from firefight.games.sins.sheets.fields import WeaponSheet
from firefight.games.sins.sheets.ranges import Bands, bands
from firefight.games.sins.sheets.vocabulary import abilities_from
from firefight.games.sins.state import Mode, Weapon
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems
from firefight.loading.spelling import spelling

PLAIN_MODE = "Normal"


def build_weapon(sheet: WeaponSheet, catalogue: Catalogue, problems: Problems) -> Weapon:
    modes = _modes(sheet, problems)
    own = {listed.name: listed.abilities for listed in sheet.modes}
    for mode in modes:
        if written_abilities := [*sheet.abilities, *own.get(mode.name, ())]:
            mode.key = key_of(f"{sheet.name}: {mode.name}")
            mode.abilities = abilities_from(written_abilities, catalogue, problems, mode.key)
    if any(mode.linked_burst and not mode.linked for mode in modes):
        problems.add(sheet.place("traits"), "`linked burst` needs the linked effect's Rank, like `linked 6`.")
    written = _range(sheet)
    short, medium, long = bands(written, modes[0].damage)
    has = sheet.traits.get
    return Weapon(
        name=sheet.name,
        attack=sheet.attack,
        by_skill=not sheet.given("attack"),
        close=written == "close",
        short=short,
        medium=medium,
        long=long,
        crit_from=sheet.crit_from,
        uses=sheet.uses,
        modes=modes,
        thrown=bool(has("thrown", written == "thrown")),
        lightsaber=bool(has("lightsaber")),
        telescopic=bool(has("telescopic")),
        needs_brace=bool(has("brace")),
        battery=max(1, int(has("battery", 1))),
        turret=int(has("turret", 0)),
    )


def _range(sheet: WeaponSheet) -> str | Bands:
    if sheet.given("range"):
        return sheet.range
    if sheet.traits.get("thrown"):
        return "thrown"
    return "close" if sheet.traits.get("lightsaber") or sheet.traits.get("strength-based") else "pistol"


def _modes(sheet: WeaponSheet, problems: Problems) -> list[Mode]:
    """The weapon's own Damage and traits are its first mode, unless the list opens with that or names it."""
    if not sheet.modes:
        return [_mode("", sheet.damage, sheet.traits)]
    if len(sheet.modes) > MOST_MODES:
        problems.add(sheet.place("modes"), f"A weapon has at most {MOST_MODES} modes.")
    modes: dict[str, Mode] = {}
    for listed in sheet.modes[:MOST_MODES]:
        if not listed.name or spelling(listed.name) in modes:
            problems.add(listed.place(), "Each mode needs a `name` of its own.")
        if not (listed.given("damage") or sheet.given("damage")):
            problems.add(listed.place(), "This mode needs `damage`, since the weapon has none.")
        whole = listed.over(sheet)
        modes[spelling(listed.name)] = _mode(listed.name, whole.damage, whole.traits)
    first = sheet.modes[0].over(sheet)
    opens_with_it = (first.damage, first.traits) == (sheet.damage, sheet.traits) and not sheet.modes[
        0
    ].abilities
    if opens_with_it or spelling(PLAIN_MODE) in modes or not sheet.given("damage"):
        return list(modes.values())
    return [_mode(PLAIN_MODE, sheet.damage, sheet.traits), *modes.values()]


def _mode(name: str, damage: int, traits: Mapping[str, float]) -> Mode:
    has = traits.get
    return Mode(
        name=name,
        damage=damage,
        heavy=bool(has("heavy")),
        point_defense=bool(has("point-defense")),
        multiattack=bool(has("multiattack")),
        penetrating=int(has("penetrating", 0)),
        burst=float(has("burst", 0)),
        accurate=int(has("accurate", 0) - has("inaccurate", 0)),
        ion=bool(has("ion")),
        tractor=bool(has("tractor")),
        tow_cable=bool(has("tow cable")),
        weaken=int(has("weaken", 0)),
        linked=int(has("linked", 0)),
        linked_burst=float(has("linked burst", 0)),
        strength_based=bool(has("strength-based")),
    )
