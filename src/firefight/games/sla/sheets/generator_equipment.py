"""The inventories of a `.sla` file, as a sheet's armor, weapons, drugs and gear."""

from collections import Counter
from typing import Any

from firefight.games.sla.sheets.fields import ArmorSheet, WeaponSheet
from firefight.games.sla.sheets.generator_file import GeneratorFile, words_of
from firefight.games.sla.sheets.prices import clip_name
from firefight.loading.catalogue import Catalogue
from firefight.loading.spelling import spelling

_DEATHSUIT = "Deathsuit"
_LOCATIONS = {"Head": "head", "Torso": "torso", "LArm": "arm", "RArm": "arm", "LLeg": "leg", "RLeg": "leg"}
# Each with its calibre, and how many of the generator's units fill a clip.
_SPECIALIST = {
    "Ballbearings": ("Ball bearing", 3),
    "Vibro discs": ("Vibro disc", 4),
    "Chopper Packs": ("Chopper pack", 1),
}


class Equipment:
    """What is neither worn, wielded nor injected is gear."""

    def __init__(self, file: GeneratorFile, catalogue: Catalogue) -> None:
        self._file, self._catalogue = file, catalogue
        self._gear: Counter[str] = Counter()
        self._drugs: Counter[str] = Counter()
        self._suits = Counter(dict(file.counts("armourInventory")))

    def fields(self) -> dict[str, Any]:
        weapons = self._weapons()
        for key in ("drugInventory", "ebonEquipmentInventory", "equipmentInventory", "vehicleInventory"):
            for name, count in self._file.counts(key):
                self._sort(name, count)
        armor = self._armor()
        gear = [{"name": name, "count": count} for name, count in self._gear.items() if count > 0]
        return {"armor": armor, "weapons": weapons, "drugs": dict(self._drugs), "gear": gear}

    def _sort(self, name: str, count: int) -> None:
        """Ebb equipment is named after its discipline and a dash."""
        short = name.rpartition("\N{EM DASH}")[2].strip()
        if spelling(short) == spelling(_DEATHSUIT):
            self._suits[_DEATHSUIT] += count
        elif drug := self._catalogue.find(short, "drugs"):
            self._drugs[drug.name] += count
        else:
            entry = self._catalogue.find(name, "gear") or self._catalogue.find(short, "gear")
            self._gear[entry.name if entry else name] += count

    def _stow(self, what: str, name: str, count: int) -> None:
        self._gear[name] += count
        self._file.warn(f"The catalogue lacks the {what} {name}, so it is gear, and changes no number.")

    def _armor(self) -> str:
        """As in the generator, a Deathsuit is worn in place of any other armor."""
        chosen, typed = self._file.text("selectedArmourType"), self._file.text("deathsuitType")
        typed += f" {_DEATHSUIT}" if typed and spelling(_DEATHSUIT) not in spelling(typed) else ""
        name = _DEATHSUIT if self._suits[_DEATHSUIT] else chosen or typed or next(iter(self._suits), "")
        self._suits[name] -= 1
        for spare, count in self._suits.items():
            entry = self._catalogue.find(spare, "armor")
            self._gear[entry.name if entry else spare] += max(0, count)
        worn = self._catalogue.find(name, "armor")
        if name and not worn:
            self._stow("armor", name, 1)
        self._keep_typed_figures(chosen or name)
        return worn.name if worn else ""

    def _keep_typed_figures(self, name: str) -> None:
        """The generator copies them from the armor that is chosen, so most files have none of their own."""
        entry = self._catalogue.find(name, "armor")
        usual = self._catalogue.sheet(entry, ArmorSheet) if entry else ArmorSheet()
        typed = [
            f"{words_of(place)} {label} {text}"
            for place, field in _LOCATIONS.items()
            for prefix, label, figure in (("armour", "PV", usual.pv), ("id", "ID", getattr(usual, field)))
            if (text := self._file.text(prefix + place)).strip("-") not in ("", str(figure))
        ]
        if typed:
            self._file.keep_and_warn("Armor figures written on the sheet", ", ".join(typed))

    def _weapons(self) -> list[dict[str, Any]]:
        clips, weapons = self._clips(), []
        for key in ("armamentInventory", "weaponInventory"):
            for name, count in self._file.counts(key):
                if entry := self._catalogue.find(name, "weapons"):
                    weapons.append({"name": entry.name} | self._ammo(entry.name, clips))
                    self._gear[entry.name] += count - 1
                else:
                    self._stow("weapon", name, count)
        for (calibre, ammo), count in clips.items():
            self._gear[clip_name(calibre, ammo)] += count
        for name, count in self._file.counts("grenadeInventory"):
            find = self._catalogue.find
            if entry := find(f"{name} Grenade", "weapons") or find(name, "weapons"):
                weapons.append({"name": entry.name, "rounds": count})
            else:
                self._sort(f"{name} Grenade", count)
        return weapons

    def _clips(self) -> Counter[tuple[str, str]]:
        """By calibre and kind."""
        clips: Counter[tuple[str, str]] = Counter()
        for name, count in self._file.counts("ammoInventory"):
            size, _, kind = name.partition(" \N{MULTIPLICATION SIGN} ")
            size, kind = ("10g", "slug") if size == "10ga. slug" else (size, kind)
            calibre, ammo = self._catalogue.find(size, "calibres"), self._catalogue.find(kind, "ammo")
            if calibre and ammo:
                clips[calibre.name, ammo.name] += count
            else:
                self._stow("ammunition", name, count)
        for name, count in self._file.counts("specialistAmmoInventory"):
            if name in _SPECIALIST:
                size, in_a_clip = _SPECIALIST[name]
                clips[size, "standard"], count = divmod(count, in_a_clip)
            self._sort(name, count)
        return +clips

    def _ammo(self, weapon: str, clips: Counter[tuple[str, str]]) -> dict[str, Any]:
        """Each gun is loaded. The first of a calibre also takes its spare clips."""
        calibre = self._catalogue.find(self._catalogue.get(WeaponSheet, weapon).calibre, "calibres")
        if not calibre:
            return {}
        ammo = {kind: clips.pop((size, kind)) for size, kind in list(clips) if size == calibre.name}
        return {"ammo": ammo} if ammo else {"spare_clips": 0}
