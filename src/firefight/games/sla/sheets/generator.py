"""Characters saved as `.sla` by the public SLA character generator (karlbibby/SLA)."""

import re
from collections.abc import Iterator
from typing import Any

from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.sheets.fields import WeaponSheet
from firefight.loading.catalogue import Catalogue
from firefight.loading.documents import Document
from firefight.loading.field_types import whole_of
from firefight.loading.nodes import Fields, Items, Node, Text, plain
from firefight.loading.problems import Place, Problems, bad_file
from firefight.loading.spelling import spelling

SUFFIX = ".sla"
_NAMES_A_LINE = 15  # a longer warning would be cut short

# The generator's names, where they are not the catalogue's.
_NAMES = {
    "Club/Bat": "Club",
    "Fragmentation": "Fragmentation Grenade",
    "kickMurderSquad": "Kick Murder",
    "investigationInterrogation": "Investigation and Interrogation",
    "scouting": "Scout",
    "10mm Auto": "10mm",
    "10ga. shot": "10g",
}
_ARMOR_IDS = ("idHead", "idTorso", "idLArm", "idRArm", "idLLeg", "idRLeg")
_ARMOR_PVS = ("armourHead", "armourTorso", "armourLArm", "armourRArm", "armourLLeg", "armourRLeg")
_HITS = {
    "hpTotal": "total",
    "hpHead": "head",
    "hpTorso": "torso",
    "hpLArm": "leftArm",
    "hpRArm": "rightArm",
    "hpLLeg": "leftLeg",
    "hpRLeg": "rightLeg",
}
# The generator's own book-keeping, and what follows from other fields.
_NOT_THE_CHARACTER = (
    *("created", "version", "spentPoints", "totalPoints", "starterKitApplied", "lockedInventory"),
    *("inductionLocked", "derivedStats", "packageSkills", "selectedTrainingPackage"),
    *("packageSelectedCombatSkill", *_HITS, *_ARMOR_IDS, *_ARMOR_PVS),
)


class Saved:
    """One file. It keeps track of what has been taken from it, so that it can name the rest."""

    def __init__(self, document: Document, catalogue: Catalogue, problems: Problems) -> None:
        if not isinstance(document.root.get("stats"), Fields):
            message = "This is not a character from the SLA character generator: it has no `stats`."
            raise bad_file(Place(document.origin), message)
        self._root, self._catalogue, self._problems = document.root, catalogue, problems
        self._taken = set(_NOT_THE_CHARACTER)
        self._left: dict[str, list[str]] = {}

    def fields(self) -> dict[str, Any]:
        """A combatant's, with the package already in its skills."""
        stats = {key.text: plain(value) for key, value in self._pairs("stats")}
        fields = {
            "name": self._text("name"),
            "race": self._text("race"),
            "player": True,
            **{stat: stats.pop(stat.upper(), "") for stat in STATS},
            **{key.text: plain(metres) for key, metres in self._pairs("move")},
            "skills": {key.text: plain(rank) for key, rank in self._pairs("skills")} | self._blast(),
            "flux": self._flux(),
            "wounds": self._text("wounds"),
            "armor": self._armor(),
            "weapons": self._weapons(),
            "drugs": dict(self._known("drugInventory", "drugs")),
        }
        self._left["stats"] = list(stats)
        self._warn_of_the_rest()
        return fields

    def before_the_package(self, skills: dict[str, Any]) -> dict[str, Any]:
        """What a character file would say in place of those skills."""
        package = self._text("selectedTrainingPackage")
        original = {
            skill.text: bonus.text("originalRank") or "0"
            for skill, bonus in self._pairs("packageSkills")
            if isinstance(bonus, Fields)
        }
        return {
            "skills": {skill: rank for skill, rank in (skills | original).items() if rank != "0"},
            "package": _NAMES.get(package, package),
            "close_combat_skill": self._text("packageSelectedCombatSkill"),
        }

    def _text(self, key: str) -> str:
        self._taken.add(key)
        return self._root.text(key)

    def _pairs(self, key: str) -> tuple[tuple[Text, Node], ...]:
        node = self._root.get(key)
        if isinstance(node, Fields):
            self._taken.add(key)
        return node.pairs if isinstance(node, Fields) else ()

    def _counts(self, key: str) -> Iterator[tuple[str, int]]:
        for name, node in self._pairs(key):
            count = 0
            with self._problems.at(node.place):
                count = whole_of(node, 0)
            if count:
                yield name.text, count

    def _known(self, key: str, kind: str) -> Iterator[tuple[str, int]]:
        for name, count in self._counts(key):
            if entry := self._catalogue.find(_NAMES.get(name, name), kind):
                yield entry.name, count
            else:
                self._leave(f"{kind} that the catalogue lacks", name)

    def _leave(self, what: str, name: str) -> None:
        self._left.setdefault(what, []).append(name)

    def _derived(self, key: str) -> Node | None:
        return next((node for name, node in self._pairs("derivedStats") if name.text == key), None)

    def _flux(self) -> str:
        """Older files give everyone flux."""
        race, flux = self._catalogue.find(self._text("race"), "races"), self._derived("FLUX")
        return flux.text if race and race.written.text("flux") and isinstance(flux, Text) else ""

    def _blast(self) -> dict[str, int]:
        ranks = {}
        for name, rank in self._counts("ebonRanks"):
            if spelling(name) == "blast":
                ranks["Blast"] = rank
            else:
                self._leave("Ebb ranks", f"{name} {rank}")
        return ranks

    def _armor(self) -> str:
        owned = [name for name, _ in self._counts("armourInventory")]
        suit = self._text("deathsuitType")
        suit += " Deathsuit" if suit and "deathsuit" not in spelling(suit) else ""
        names = list(dict.fromkeys(filter(None, [self._text("selectedArmourType"), suit, *owned])))
        worn = self._catalogue.find(names[0], "armor") if names else None
        if names and not worn:
            self._leave("armor that the catalogue lacks", names[0])
        self._left["spare armor"] = names[1:]
        typed = [key for key in (*_ARMOR_IDS, *_ARMOR_PVS) if re.search("[0-9]", self._root.text(key))]
        self._left["the sheet's own armor figures"] = typed
        return worn.name if worn else ""

    def _weapons(self) -> list[dict[str, Any]]:
        clips = dict(self._counts("ammoInventory"))
        weapons: list[dict[str, Any]] = []
        for key in ("armamentInventory", "weaponInventory"):
            for name, count in self._known(key, "weapons"):
                calibre = self._catalogue.get(WeaponSheet, name).calibre
                weapons.append({"name": name} | (self._ammo(calibre, clips) if calibre else {}))
                if count > 1:
                    self._leave("spare weapons", f"{count - 1} more {name}")
        grenades = self._known("grenadeInventory", "weapons")
        self._left["ammunition"] = list(clips)
        return weapons + [{"name": name, "rounds": count} for name, count in grenades]

    def _ammo(self, calibre: str, clips: dict[str, int]) -> dict[str, Any]:
        """Each gun is loaded. The first of a calibre also takes its spare clips."""
        ammo = {}
        for name in list(clips):
            size, _, kind = name.partition(" \N{MULTIPLICATION SIGN} ")
            if _NAMES.get(size, size) == calibre and (entry := self._catalogue.find(kind, "ammo")):
                ammo[entry.name] = clips.pop(name)
        return {"ammo": ammo} if ammo else {"spare_clips": 0}

    def _warn_of_the_rest(self) -> None:
        full = self._derived("hitPoints")
        if isinstance(full, Fields):
            hurt = (part for key, part in _HITS.items() if self._root.text(key) not in ("", full.text(part)))
            self._left["hits lost"] = [_words(part) for part in hurt]
        singles = []
        for key, node in self._root.pairs:
            if key.text in self._taken:
                continue
            if not isinstance(node, Text):
                self._left[_words(key.text)] = _names_in(node)
            elif node.text not in ("", "false", "0"):
                singles.append(_words(key.text))
        for what, names in (self._left | {"details": singles}).items():
            for first in range(0, len(names), _NAMES_A_LINE):
                message = f"Not carried over, {what}: {', '.join(names[first : first + _NAMES_A_LINE])}."
                self._problems.warn(Place(self._root.place.file), message)


def import_character(document: Document, catalogue: Catalogue, problems: Problems) -> dict[str, Any]:
    return Saved(document, catalogue, problems).fields()


def _words(key: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", key).lower().removesuffix(" inventory")


def _names_in(node: Items | Fields) -> list[str]:
    if isinstance(node, Fields) and node.text("type"):
        return [node.text("type")]
    if isinstance(node, Fields):
        return [key.text for key, value in node.pairs if plain(value) != "0"]
    return [item.text("name") if isinstance(item, Fields) else str(plain(item)) for item in node.items]
