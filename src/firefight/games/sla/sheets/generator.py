"""Characters saved as `.sla` by the public SLA character generator (karlbibby/SLA)."""

from typing import Any

from firefight.core.errors import BadInput
from firefight.games.sla.rules.clearance import read_scl
from firefight.games.sla.rules.derived import RANKED, STATS
from firefight.games.sla.sheets.fields import RaceSheet
from firefight.games.sla.sheets.generator_equipment import Equipment
from firefight.games.sla.sheets.generator_file import GeneratorFile, in_words, words_of
from firefight.games.sla.sheets.values import UNIS
from firefight.loading.catalogue import Catalogue
from firefight.loading.documents import Document
from firefight.loading.nodes import Fields, Text, plain
from firefight.loading.problems import Problems

SUFFIX = ".sla"

# The generator's names, where they are not the catalogue's.
_PACKAGES = {
    "kickMurderSquad": "Kick Murder",
    "investigationInterrogation": "Investigation and Interrogation",
    "scouting": "Scout",
}
_HITS = {
    "hpTotal": "total",
    "hpHead": "head",
    "hpTorso": "torso",
    "hpLArm": "leftArm",
    "hpRArm": "rightArm",
    "hpLLeg": "leftLeg",
    "hpRLeg": "rightLeg",
}
# The generator's own book-keeping, and what only `as_character` reads.
_NOT_DETAILS = (
    *("created", "version", "spentPoints", "lockedInventory", "inductionLocked", "starterKitApplied"),
    *("packageSkills", "selectedTrainingPackage", "packageSelectedCombatSkill"),
)
_USUAL_POINTS = "300"


class Saved:
    def __init__(self, document: Document, catalogue: Catalogue, problems: Problems) -> None:
        self._file, self._catalogue = GeneratorFile(document, problems), catalogue
        race = catalogue.find(self._file.text("race"), "races")
        self._race = catalogue.sheet(race, RaceSheet) if race else RaceSheet()
        self.as_combatant = self._fields()  # with the package already in its skills

    @property
    def as_character(self) -> dict[str, Any]:
        """What a character file would say: the ranks before the package, and the flux that was bought."""
        file, fields = self._file, dict(self.as_combatant)
        package = file.text("selectedTrainingPackage")
        original = {
            skill.text: bonus.text("originalRank") or "0"
            for skill, bonus in file.fields("packageSkills").pairs
            if isinstance(bonus, Fields)
        }
        if fields["flux"].isdecimal() and (extra := int(fields["flux"]) - self._race.flux) >= 0:
            fields |= {"flux": "", "extra_flux": extra}
        return fields | {
            "system": "sla",
            "skills": {skill: rank for skill, rank in (fields["skills"] | original).items() if rank != "0"},
            "package": _PACKAGES.get(package, package),
            "close_combat_skill": file.text("packageSelectedCombatSkill"),
            "generator_race": self._race.given("in_generator") or "",
            "kit": "Starter Kit" if file.text("starterKitApplied") == "true" else "",
        }

    def _fields(self) -> dict[str, Any]:
        file = self._file
        stats, move, derived = map(file.fields, ("stats", "move", "derivedStats"))
        if others := in_words(stats.without(*STATS)):
            file.keep_and_warn("Other stats", others)
        if (points := file.text("totalPoints")) not in ("", _USUAL_POINTS):
            file.keep_and_warn("Points allowed in the generator", points)
        self._keep_hits(derived)
        return {
            "name": file.text("name"),
            "race": file.text("race"),
            "player": True,
            **{stat: plain(stats.get(stat) or Text("")) for stat in STATS},
            **plain(move),
            "skills": plain(file.fields("skills")),
            "flux": derived.text("FLUX") if self._race.flux else "",  # older files give everyone flux
            "wounds": file.text("wounds"),
            "scl": self._scl(),
            "credits": self._credits(),
            "advantages": self._ranks("advantages", "advantages"),
            "disadvantages": self._ranks("disadvantages", "disadvantages"),
            "ebb": self._ranks("ebonRanks", "ebb"),
            "phobias": self._phobias(),
            **Equipment(file, self._catalogue).fields(),
            "details": file.details(_NOT_DETAILS),
        }

    def _scl(self) -> str:
        written = self._file.text("scl")
        try:
            return written and read_scl(written)
        except BadInput:
            self._file.keep("SCL", written)
            return ""

    def _credits(self) -> str:
        """Prices in unis leave tenths of a credit, and a credit is never split here."""
        written = self._file.text("credits")
        whole, _, tenths = written.partition(".")
        if written and not whole.isdecimal():
            self._file.keep_and_warn("Credits", written)
            return ""
        if tenths.isdecimal() and (unis := round(float(f"0.{tenths}") * UNIS)):
            self._file.keep("Small change", f"{unis}u")
        return whole

    def _ranks(self, key: str, kind: str) -> dict[str, int]:
        ranks = {}
        for name, rank in self._file.counts(key):
            if entry := self._catalogue.find(name, kind):
                ranks[entry.name] = rank
            elif name != "phobia":  # it only opens the generator's page of phobias
                self._file.keep_and_warn(f"Unlisted {RANKED[kind]}", f"{name} {rank}")
        return ranks

    def _phobias(self) -> dict[str, str]:
        ranks = {}
        for phobia in self._file.items("phobias"):
            if isinstance(phobia, Fields) and (name := phobia.text("name")):
                ranks[name] = phobia.text("rank") or "1"
                if rest := in_words(phobia.without("name", "rank")):
                    self._file.keep("Phobias", f"{name}, {rest}")
            elif written := in_words(phobia):
                self._file.keep_and_warn("Phobias", written)
        return ranks

    def _keep_hits(self, derived: Fields) -> None:
        """The generator copies them from the full hits, so most files have none of their own."""
        full = derived.get("hitPoints")
        written = [
            f"{words_of(part).lower()} {hits}"
            for key, part in _HITS.items()
            if (hits := self._file.text(key)) and isinstance(full, Fields) and hits != full.text(part)
        ]
        if written:
            self._file.keep_and_warn("Hits written on the sheet", ", ".join(written))


def import_character(document: Document, catalogue: Catalogue, problems: Problems) -> dict[str, Any]:
    return Saved(document, catalogue, problems).as_combatant


def convert_character(document: Document, catalogue: Catalogue, problems: Problems) -> dict[str, Any]:
    return Saved(document, catalogue, problems).as_character
