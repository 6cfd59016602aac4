"""Character creation: what a sheet costs, which rules it breaks, and its ranks after the package."""

from collections.abc import Iterator
from dataclasses import dataclass

from firefight.core.character_forms import BrokenRule
from firefight.core.names import listed
from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.skills import CLOSE_COMBAT
from firefight.games.sla.sheets.combatants import race_of
from firefight.games.sla.sheets.fields import CharacterSheet, CombatantSheet, PackageSheet, RaceSheet
from firefight.games.sla.sheets.rulings import CreationNumbers, RulingsSheet, switched
from firefight.games.sla.state.tables import Rulings
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems


@dataclass(frozen=True)
class Creation:
    sheet: CharacterSheet
    race: RaceSheet
    package: PackageSheet
    numbers: CreationNumbers
    points: int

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
    def spent_on_stats(self) -> int:
        raised = (max(0, getattr(self.sheet, stat) - self.numbers.stat_start) for stat in STATS.values())
        return self.numbers.stat_cost * sum(raised)

    @property
    def spent_on_skills(self) -> int:
        free = self.race.skills
        steps = (sum(range(free.get(skill, 0) + 1, rank + 1)) for skill, rank in self.ranks.items())
        return self.numbers.rank_cost * sum(steps)

    @property
    def points_left(self) -> int:
        return self.points - self.spent_on_stats - self.spent_on_skills

    def maximum(self, stat: str) -> int | None:
        return getattr(self.race.maxima, stat) if self.race.maxima.given(stat) else None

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
        if self.points_left < 0:
            spent = f"{self.spent_on_stats} on stats and {self.spent_on_skills} on skills"
            yield "", f"This is {-self.points_left} over the {self.points} points allowed, with {spent}."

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
        sheet, start, place = self.sheet, self.numbers.stat_start, self.sheet.place
        if not sheet.package:
            problems.warn(place().inside("package"), "There is no training package yet.")
        if sheet.close_combat_skill and not self.package.close_combat:
            problems.warn(place("close_combat_skill"), "Only a package with a close combat choice uses this.")
        for short, stat in STATS.items():
            if 0 < getattr(sheet, stat) < start:
                problems.warn(place(stat), f"Taking {short.upper()} under {start} gives no points back.")
        for skill, free in self.race.skills.items():
            if sheet.skills.get(skill, free) < free:
                problems.warn(place("skills"), f"Every {self.race.name} has {skill} {free}, so it stays.")


def create(
    sheet: CharacterSheet, catalogue: Catalogue, rulings: RulingsSheet, problems: Problems
) -> Creation:
    numbers, package = rulings.creation.applied_to(CreationNumbers()), PackageSheet()
    if sheet.template:
        with problems.at(sheet.place("template")):
            sheet = sheet.over(catalogue.get(CombatantSheet, sheet.template))
    if sheet.package:
        with problems.at(sheet.place("package")):
            package = catalogue.get(PackageSheet, sheet.package)
    sheet = sheet.changed(**{stat: numbers.stat_start for stat in STATS.values() if not sheet.given(stat)})
    points = switched(Rulings(), rulings).points
    return Creation(sheet, race_of(sheet, catalogue, problems), package, numbers, points)


def finish(
    sheet: CombatantSheet, catalogue: Catalogue, rulings: RulingsSheet, problems: Problems
) -> CombatantSheet:
    """In a fight a broken rule is only a warning, since a veteran outgrows the limits on a new character."""
    assert isinstance(sheet, CharacterSheet)
    creation = create(sheet, catalogue, rulings, problems)
    for broken in creation.broken_rules():
        problems.warn(sheet.place(STATS.get(broken.field, broken.field)), broken.message)
    return creation.sheet.changed(skills=creation.final_ranks)
