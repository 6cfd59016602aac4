"""Character creation: what a sheet costs, and what it is after its package, kit and budget."""

from dataclasses import dataclass
from functools import cached_property

from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.skills import CLOSE_COMBAT
from firefight.games.sla.sheets.combatants import armor_of, named_ranks, race_of
from firefight.games.sla.sheets.fields import (
    ArmorSheet,
    CharacterSheet,
    CombatantSheet,
    KitSheet,
    PackageSheet,
    RaceSheet,
    RankedSheet,
)
from firefight.games.sla.sheets.prices import Purchase, purchases, with_kit
from firefight.games.sla.sheets.rulings import CreationNumbers, RulingsSheet, switched
from firefight.games.sla.sheets.values import UNIS
from firefight.games.sla.state.tables import Rulings
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems


@dataclass(frozen=True)
class Creation:
    sheet: CharacterSheet
    race: RaceSheet
    package: PackageSheet
    numbers: CreationNumbers
    base_points: int
    ranked: dict[str, dict[str, int]]  # advantages and the like, by their field
    armor: ArmorSheet
    bought: list[Purchase]
    catalogue: Catalogue

    @property
    def ranks(self) -> dict[str, int]:
        """Before the package."""
        free = self.race.skills
        ranks = free | {skill: max(rank, free.get(skill, 0)) for skill, rank in self.sheet.skills.items()}
        return {skill: rank for skill, rank in ranks.items() if rank}

    @property
    def close_combat_choices(self) -> list[str]:
        return [s for s in CLOSE_COMBAT if self.package.close_combat and s not in self.package.skills]

    @property
    def trained(self) -> list[str]:
        chosen = self.sheet.close_combat_skill
        return [*self.package.skills, *([chosen] if chosen in self.close_combat_choices else [])]

    @property
    def final_ranks(self) -> dict[str, int]:
        ranks = self.ranks
        raised = {s: ranks[s] + 1 if s in ranks else self.numbers.package_rank for s in self.trained}
        return dict(sorted((ranks | raised).items(), key=lambda pair: pair[0].casefold()))

    @property
    def finished(self) -> CharacterSheet:
        """As it goes into a fight. What is left of a budget is its credits, unless it states them."""
        sheet = self.sheet.changed(skills=self.final_ranks)
        if sheet.extra_flux:
            sheet = sheet.changed(flux=self.own_flux + sheet.extra_flux)
        if sheet.given("budget") and not sheet.given("credits"):
            sheet = sheet.changed(credits=max(0, self.budget - self.bill) // UNIS)
        return sheet

    @property
    def own_flux(self) -> int:
        return (self.sheet if self.sheet.given("flux") else self.race).flux

    def entry(self, kind: str, name: str) -> RankedSheet:
        return self.catalogue.sheet(self.catalogue.require(name, kind), RankedSheet)

    def worth(self, kind: str, name: str) -> int:
        """The points that an advantage or the like costs, or gives."""
        rank = self.ranked[kind][name]
        if kind == "phobias":
            return self.numbers.phobia_points * rank
        return self.entry(kind, name).cost * (sum(range(rank + 1)) if kind == "ebb" else rank)

    def _total(self, kind: str) -> int:
        return sum(self.worth(kind, name) for name in self.ranked[kind])

    @cached_property
    def spent(self) -> dict[str, int]:
        raised = (max(0, getattr(self.sheet, stat) - self.start(stat)) for stat in STATS.values())
        free = self.race.skills
        steps = (sum(range(free.get(skill, 0) + 1, rank + 1)) for skill, rank in self.ranks.items())
        return {
            "stats": self.numbers.stat_cost * sum(raised),
            "skills": self.numbers.rank_cost * sum(steps),
            "advantages": self._total("advantages"),
            "Ebb ranks": self._total("ebb"),
            "flux": self.numbers.flux_cost * self.sheet.extra_flux,
        }

    @property
    def spent_words(self) -> list[str]:
        return [f"{n} on {what}" for what, n in self.spent.items() if n or what in ("stats", "skills")]

    @property
    def gained(self) -> dict[str, int]:
        return {kind: self._total(kind) for kind in ("disadvantages", "phobias")}

    @property
    def points(self) -> int:
        return self.base_points + sum(self.gained.values())

    @property
    def points_left(self) -> int:
        return self.points - sum(self.spent.values())

    @property
    def budget(self) -> int:
        """In unis, as is the bill."""
        return UNIS * (self.sheet.budget if self.sheet.given("budget") else self.numbers.credits)

    @property
    def bill(self) -> int:
        return sum(purchase.cost for purchase in self.bought)

    def start(self, stat: str) -> int:
        return _start(stat, self.race, self.numbers)

    def maximum(self, stat: str) -> int | None:
        if not self.race.maxima.given(stat):
            return None
        kinds = ("advantages", "disadvantages") if stat == "cool" else ()
        raised = (self.entry(kind, name).cool_maximum for kind in kinds for name in self.ranked[kind])
        return int(getattr(self.race.maxima, stat)) + sum(raised)


def _start(stat: str, race: RaceSheet, numbers: CreationNumbers) -> int:
    return getattr(race.start, stat) if race.start.given(stat) else numbers.stat_start


def create(
    sheet: CharacterSheet, catalogue: Catalogue, rulings: RulingsSheet, problems: Problems
) -> Creation:
    numbers, package, kit = rulings.creation.applied_to(CreationNumbers()), PackageSheet(), KitSheet()
    if sheet.template:
        with problems.at(sheet.place("template")):
            sheet = sheet.over(catalogue.get(CombatantSheet, sheet.template))
    if sheet.package:
        with problems.at(sheet.place("package")):
            package = catalogue.get(PackageSheet, sheet.package)
    if sheet.kit:
        with problems.at(sheet.place("kit")):
            kit = catalogue.get(KitSheet, sheet.kit)
    race, ranked = race_of(sheet, catalogue, problems), named_ranks(sheet, catalogue, problems)
    if sheet.generator_race:
        race = RaceSheet().over(race.in_generator).over(race)
    unstated = {stat: _start(stat, race, numbers) for stat in STATS.values() if not sheet.given(stat)}
    sheet = with_kit(sheet.changed(**unstated), kit)
    armor = armor_of(sheet.armor, ranked["ebb"], catalogue, problems)
    bought = purchases(sheet, armor, kit, catalogue)
    points = switched(Rulings(), rulings).points
    return Creation(sheet, race, package, numbers, points, ranked, armor, bought, catalogue)
