"""A weapon from its sheet."""

from firefight.core.ability import When
from firefight.core.errors import BadInput
from firefight.core.state import UNLIMITED
from firefight.core.when_if_do import key_of
from firefight.games.sla.rules.skills import CLOSE_COMBAT
from firefight.games.sla.sheets.fields import FITTINGS, AmmoSheet, CalibreSheet, RoundSheet, WeaponSheet
from firefight.games.sla.sheets.values import CLOSE
from firefight.games.sla.sheets.vocabulary import abilities_from
from firefight.games.sla.state import Ammo, Kind, Weapon, bare_hands
from firefight.loading.catalogue import Catalogue
from firefight.loading.nodes import Text
from firefight.loading.problems import Problems

_ONLY_GUNS = ("rof", "fire_mode", "clip", "spare_clips", "ammo")


def build_weapon(sheet: WeaponSheet, catalogue: Catalogue, problems: Problems) -> Weapon:
    numbers = _numbers(sheet, catalogue, problems)
    weapon = Weapon(
        name=sheet.name,
        kind=kind_of(sheet),
        skill=sheet.skill,
        damage=numbers.damage,
        pen=numbers.pen,
        ad=numbers.ad,
        range=max(0.0, sheet.range),
    )
    for fitting in FITTINGS:
        setattr(weapon, fitting.replace(" ", "_"), bool(sheet.traits.get(fitting)))
    if weapon.kind == Kind.GUN:
        _load(weapon, sheet, catalogue, problems)
    else:
        unused = (*_ONLY_GUNS, "rounds") if weapon.kind == Kind.MELEE else _ONLY_GUNS
        for field in filter(sheet.by_user, unused):
            problems.warn(sheet.place(field), "This has no effect on anything but a gun.")
    if weapon.kind == Kind.GRENADE:
        weapon.rounds = sheet.rounds if sheet.given("rounds") else 1
    weapon.abilities = abilities_from(sheet.abilities, catalogue, problems, key_of(sheet.name), sheet.name)
    if every := [*weapon.abilities, *(one for ammo in weapon.ammo for one in ammo.abilities)]:
        weapon.key = key_of(sheet.name)
    if weapon.kind != Kind.GRENADE and any(one.gear and one.listens(When.BURSTING) for one in every):
        problems.add(sheet.place("abilities"), "Only a grenade bursts. Did you mean `when: hitting`?")
    if not sheet.skill:
        problems.warn(sheet.place(), "This weapon has no `skill`, so it is used unskilled.")
    if weapon.kind != Kind.MELEE and not weapon.range:
        problems.warn(sheet.place(), "This weapon has no `range`. Give it one in metres, or `close`.")
    return weapon


def build_hands(catalogue: Catalogue) -> Weapon:
    hands, sheet = bare_hands(), catalogue.get(WeaponSheet, "Unarmed")
    hands.damage, hands.pen, hands.ad = sheet.damage, sheet.pen, sheet.ad
    return hands


def kind_of(sheet: WeaponSheet) -> Kind:
    if sheet.traits.get("grenade"):
        return Kind.GRENADE
    if sheet.given("range"):
        return Kind.MELEE if sheet.range == CLOSE else Kind.GUN
    return Kind.MELEE if sheet.skill in CLOSE_COMBAT or sheet.traits.get("natural") else Kind.GUN


def clips_carried(sheet: WeaponSheet) -> list[tuple[Text, int]]:
    """Each kind of ammunition, with its spare clips."""
    kinds = sheet.ammo or [(Text("standard"), None)]
    return [(name, sheet.spare_clips if clips is None else clips) for name, clips in kinds]


def _numbers(sheet: WeaponSheet, catalogue: Catalogue, problems: Problems) -> RoundSheet:
    if sheet.calibre:
        with problems.at(sheet.place("calibre")):
            return sheet.over(catalogue.get(CalibreSheet, sheet.calibre))
    return sheet


def _load(gun: Weapon, sheet: WeaponSheet, catalogue: Catalogue, problems: Problems) -> None:
    gun.rofs = sheet.rof[::-1]
    gun.rof = sheet.fire_mode if sheet.given("fire_mode") else min(sheet.rof)
    if gun.rof not in gun.rofs:
        problems.add(sheet.place("fire_mode"), f"This gun has no ROF {gun.rof}. Its `rof` is {gun.rofs}.")
    gun.clip = sheet.clip
    gun.rounds = sheet.rounds if sheet.given("rounds") else gun.clip
    if gun.clip == 0:
        problems.add(
            sheet.place("clip"), "A clip holds at least one round. For an empty gun, use `rounds: 0`."
        )
    elif gun.clip == UNLIMITED and gun.rounds != UNLIMITED:
        problems.add(sheet.place("rounds"), "A gun needs a `clip` to count its rounds in.")
    elif gun.clip != UNLIMITED and not 0 <= gun.rounds <= gun.clip:
        problems.add(sheet.place("rounds"), f"The clip holds only {gun.clip}.")
    carried: dict[str, Ammo] = {}
    for name, clips in clips_carried(sheet):
        with problems.at(name.place):
            kind = catalogue.get(AmmoSheet, name.text)
            if kind.name in carried:
                raise BadInput(f"'{kind.name}' is given twice. Keep one.")
            ammo = Ammo(name=kind.name, damage=kind.damage, pen=kind.pen, ad=kind.ad, clips=clips)
            if kind.abilities:
                ammo.key = key_of(f"{kind.name} round")
                ammo.abilities = abilities_from(kind.abilities, catalogue, problems, ammo.key, kind.name)
            carried[kind.name] = ammo
    gun.ammo = list(carried.values()) or gun.ammo
