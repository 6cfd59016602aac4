"""What a character's equipment costs, and the kit that it is issued for nothing."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from firefight.core.state import UNLIMITED
from firefight.games.sla.sheets.fields import (
    ArmorSheet,
    CalibreSheet,
    CharacterSheet,
    GoodsSheet,
    KitSheet,
    WeaponSheet,
)
from firefight.games.sla.sheets.weapons import clips_carried
from firefight.loading.catalogue import Catalogue
from firefight.loading.spelling import spelling

Goods = tuple[str, int | None]  # a name, and the price of one in unis if it has any


class Purchase(NamedTuple):
    name: str
    number: int
    issued: int  # how many of them came with the kit
    price: int | None

    @property
    def cost(self) -> int:
        return (self.price or 0) * (self.number - self.issued)


def with_kit(sheet: CharacterSheet, kit: KitSheet) -> CharacterSheet:
    """With whatever the kit has that the sheet does not list."""
    for field in ("weapons", "gear"):
        own = getattr(sheet, field)
        names = {spelling(getattr(item, "template", "") or item.name) for item in own}
        if missing := [item for item in getattr(kit, field) if spelling(item.name) not in names]:
            sheet = sheet.changed(**{field: [*own, *missing]})
    return sheet


def purchases(
    sheet: CharacterSheet, armor: ArmorSheet, kit: KitSheet, catalogue: Catalogue
) -> list[Purchase]:
    owned = _carried(sheet, catalogue)
    if armor.name:
        owned[armor.name, _price(armor)] += 1
    for name, doses in sheet.drugs:
        owned[goods_called(name.text, catalogue, "drugs")] += _number(doses, 1)
    issued = _carried(kit, catalogue)
    return [
        Purchase(name, number, min(number, issued[name, price]), price)
        for (name, price), number in owned.items()
        if number
    ]


def goods_called(name: str, catalogue: Catalogue, *kinds: str) -> Goods:
    if entry := catalogue.find(name, *kinds):
        return entry.name, _price(catalogue.sheet(entry, GoodsSheet))
    return name, None


def clip_name(calibre: str, ammo: str) -> str:
    return f"Clip of {calibre} {ammo}"


def _carried(owner: CharacterSheet | KitSheet, catalogue: Catalogue) -> Counter[Goods]:
    carried: Counter[Goods] = Counter()
    for weapon in owner.weapons:
        for goods, number in _parts_of(weapon, catalogue):
            carried[goods] += number
    clips = _clip_prices(catalogue)
    for item in owner.gear:
        name, price = goods_called(item.name, catalogue, "gear", "weapons", "armor", "drugs")
        carried[name, clips.get(spelling(name), price)] += item.count
    return carried


def _parts_of(weapon: WeaponSheet, catalogue: Catalogue) -> Iterator[tuple[Goods, int]]:
    """The weapon, its added fittings and its spare clips."""
    known = catalogue.find(weapon.template or weapon.name, "weapons")
    entry = known and catalogue.base_of(weapon, "weapons")
    base = catalogue.sheet(entry, WeaponSheet) if entry else WeaponSheet()
    weapon = weapon.over(base)
    if weapon.traits.get("natural"):
        return
    thrown = weapon.traits.get("grenade")
    yield (base.name or weapon.name, _price(weapon)), _number(weapon.rounds, 1) if thrown else 1
    for trait, fitted in weapon.traits.items():
        if fitted and trait not in base.traits and catalogue.find(trait, "gear"):
            yield goods_called(trait, catalogue, "gear"), 1
    calibre = catalogue.find(weapon.calibre, "calibres")
    for written, clips in clips_carried(weapon):
        ammo = _ammo_name(written.text, catalogue)
        name = clip_name(calibre.name if calibre else weapon.name, ammo)
        yield (name, _clip_prices(catalogue).get(spelling(name))), _number(clips, 0)


def _ammo_name(ammo: str, catalogue: Catalogue) -> str:
    entry = catalogue.find(ammo, "ammo")
    return entry.name if entry else ammo


def _clip_prices(catalogue: Catalogue) -> dict[str, int]:
    """By the spelling of each clip's name."""
    return {
        spelling(clip_name(calibre.name, _ammo_name(ammo, catalogue))): price
        for calibre in catalogue.entries("calibres")
        for ammo, price in catalogue.sheet(calibre, CalibreSheet).prices.items()
    }


def _price(sheet: GoodsSheet) -> int | None:
    return sheet.price if sheet.given("price") else None


def _number(supply: int | None, otherwise: int) -> int:
    return otherwise if supply is None or supply == UNLIMITED else supply
