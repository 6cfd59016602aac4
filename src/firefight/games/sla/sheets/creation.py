"""Character creation: what a sheet costs, which rules it breaks, and its ranks after the package."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from firefight.core.character_forms import BrokenRule
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.skills import CLOSE_COMBAT
from firefight.games.sla.sheets.combatants import armor_of, named_ranks, race_of
from firefight.games.sla.sheets.fields import (
    ArmorSheet,
    CharacterSheet,
    CombatantSheet,
    KitSheet,
    PackageSheet,
    PhobiaSheet,
    RaceSheet,
    RankedSheet,
)
from firefight.games.sla.sheets.prices import Purchase, purchases, with_kit
from firefight.games.sla.sheets.rulings import CreationNumbers, RulingsSheet, switched
from firefight.games.sla.sheets.values import UNIS, price_words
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

    def broken_rules(self) -> Iterator[BrokenRule]:
        for field, message in self._faults():
            yield BrokenRule(field, message, self.sheet.place(STATS.get(field, field)).line if field else 0)

    def _faults(self) -> Iterator[tuple[str, str]]:
        for short, stat in STATS.items():
            value, most = getattr(self.sheet, stat), self.maximum(stat)
            if most is not None and value > most:
                yield short, f"{short.upper()} {value} is over the {self.race.name} maximum of {most}."
            elif value < 1:
                yield short, f"{short.upper()} must be at least 1."
        highest = self.numbers.highest_rank
        for skill, rank in self.sheet.skills.items():
            if rank > max(highest, self.race.skills.get(skill, 0)):
                yield "skills", f"{skill} {rank} is over {highest}, the highest rank before the package."
        if fault := self._close_combat_fault():
            yield "close_combat_skill", f"{fault} Choose from {listed(self.close_combat_choices)}."
        yield from self._faults_of_rank()
        yield from self._faults_of_the_ebb()
        yield from (("phobias", fault) for fault in self._faults_of_phobias())
        if self.sheet.given("budget") and self.bill > self.budget:
            yield "budget", self._overspent()
        if self.points_left < 0:
            spent = listed(self.spent_words, "and")
            yield "", f"This is {-self.points_left} over the {self.points} points allowed, with {spent}."

    def _faults_of_rank(self) -> Iterator[tuple[str, str]]:
        for kind, ranks in self.ranked.items():
            for name, rank in ranks.items():
                most = self.numbers.highest_phobia if kind == "phobias" else self.entry(kind, name).highest
                if rank > most:
                    yield kind, f"{name} {rank} is over {most}, its highest rank for a new character."

    def _faults_of_the_ebb(self) -> Iterator[tuple[str, str]]:
        ebb = self.ranked["ebb"]
        for field in ("ebb", "extra_flux"):
            if not self.own_flux and (ebb if field == "ebb" else self.sheet.extra_flux):
                yield field, f"The {self.race.name} race has no flux, so it cannot use the Ebb."
        if "Blast" in ebb and "Blast" in self.ranks:
            yield "ebb", "Blast is both an Ebb rank and a skill here. Keep one."
        needs = self.catalogue.get(ArmorSheet, "Deathsuit").by_protect.get(self.armor.name, 0)
        if needs > ebb.get("Protect", 0) and not self.armor.by_user("pv"):
            yield (
                "armor",
                f"{self.armor.name} takes rank {needs} in Protect. Choose Deathsuit to get your own.",
            )

    def _faults_of_phobias(self) -> Iterator[str]:
        phobias, most = self.ranked["phobias"], self.numbers.most_phobias
        if len(phobias) > most:
            yield f"A character has at most {counted(most, 'phobia')}."
        for name in phobias:
            if entry := self.catalogue.find(name, "phobias"):
                excluded = self.catalogue.sheet(entry, PhobiaSheet).excludes
                yield from (f"Nobody has both {name} and {other}." for other in excluded if other in phobias)

    def _overspent(self) -> str:
        bill, over, budget = map(price_words, (self.bill, self.bill - self.budget, self.budget))
        return f"The equipment costs {bill}, which is {over} over the budget of {budget}."

    def _close_combat_fault(self) -> str:
        chosen, name = self.sheet.close_combat_skill, self.package.name
        if not self.close_combat_choices or chosen in self.close_combat_choices:
            return ""
        if not chosen:
            return f"{name} needs a close combat skill."
        if chosen in CLOSE_COMBAT:
            return f"{name} already holds {chosen}."
        return f"{chosen} is not a close combat skill."

    def warn(self, problems: Problems) -> None:
        """Of what breaks no rule, but may not be what the player meant."""
        sheet, place = self.sheet, self.sheet.place
        if not sheet.package:
            problems.warn(place().inside("package"), "There is no training package yet.")
        if sheet.close_combat_skill and not self.package.close_combat:
            problems.warn(place("close_combat_skill"), "Only a package with a close combat choice uses this.")
        for short, stat in STATS.items():
            if 0 < getattr(sheet, stat) < (start := self.start(stat)):
                problems.warn(place(stat), f"Taking {short.upper()} under {start} gives no points back.")
        for skill, free in self.race.skills.items():
            if sheet.skills.get(skill, free) < free:
                problems.warn(place("skills"), f"Every {self.race.name} has {skill} {free}, so it stays.")
        if not sheet.given("budget") and self.bill > self.budget:
            problems.warn(place().inside("budget"), f"{self._overspent()} A veteran may have a larger one.")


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
    unstated = {stat: _start(stat, race, numbers) for stat in STATS.values() if not sheet.given(stat)}
    sheet = with_kit(sheet.changed(**unstated), kit)
    armor = armor_of(sheet.armor, ranked["ebb"], catalogue, problems)
    bought = purchases(sheet, armor, kit, catalogue)
    points = switched(Rulings(), rulings).points
    return Creation(sheet, race, package, numbers, points, ranked, armor, bought, catalogue)


def finish(
    sheet: CombatantSheet, catalogue: Catalogue, rulings: RulingsSheet, problems: Problems
) -> CombatantSheet:
    """In a fight a broken rule is only a warning, since a veteran outgrows the limits on a new character."""
    assert isinstance(sheet, CharacterSheet)
    creation = create(sheet, catalogue, rulings, problems)
    for broken in creation.broken_rules():
        problems.warn(sheet.place(STATS.get(broken.field, broken.field)), broken.message)
    return creation.finished
