"""The rules that a new character can break."""

from collections.abc import Iterator

from firefight.core.character_forms import BrokenRule
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.skills import CLOSE_COMBAT
from firefight.games.sla.sheets.creation import Creation, create
from firefight.games.sla.sheets.fields import (
    ArmorSheet,
    CharacterSheet,
    CombatantSheet,
    PhobiaSheet,
)
from firefight.games.sla.sheets.rulings import RulingsSheet
from firefight.games.sla.sheets.values import price_words
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems


def broken_rules(creation: Creation) -> Iterator[BrokenRule]:
    for field, message in _faults(creation):
        yield BrokenRule(field, message, creation.sheet.place(STATS.get(field, field)).line if field else 0)


def _faults(creation: Creation) -> Iterator[tuple[str, str]]:
    for short, stat in STATS.items():
        value, most = getattr(creation.sheet, stat), creation.maximum(stat)
        if most is not None and value > most:
            yield short, f"{short.upper()} {value} is over the {creation.race.name} maximum of {most}."
        elif value < 1:
            yield short, f"{short.upper()} must be at least 1."
    highest = creation.numbers.highest_rank
    for skill, rank in creation.sheet.skills.items():
        if rank > max(highest, creation.race.skills.get(skill, 0)):
            yield "skills", f"{skill} {rank} is over {highest}, the highest rank before the package."
    if fault := _close_combat_fault(creation):
        yield "close_combat_skill", f"{fault} Choose from {listed(creation.close_combat_choices)}."
    yield from _faults_of_rank(creation)
    yield from _faults_of_the_ebb(creation)
    yield from (("phobias", fault) for fault in _faults_of_phobias(creation))
    if creation.sheet.given("budget") and creation.bill > creation.budget:
        yield "budget", _overspent(creation)
    if creation.points_left < 0:
        spent = listed(creation.spent_words, "and")
        yield "", f"This is {-creation.points_left} over the {creation.points} points allowed, with {spent}."


def _faults_of_rank(creation: Creation) -> Iterator[tuple[str, str]]:
    for kind, ranks in creation.ranked.items():
        for name, rank in ranks.items():
            most = (
                creation.numbers.highest_phobia if kind == "phobias" else creation.entry(kind, name).highest
            )
            if rank > most:
                yield kind, f"{name} {rank} is over {most}, its highest rank for a new character."


def _faults_of_the_ebb(creation: Creation) -> Iterator[tuple[str, str]]:
    ebb = creation.ranked["ebb"]
    for field in ("ebb", "extra_flux"):
        if not creation.own_flux and (ebb if field == "ebb" else creation.sheet.extra_flux):
            yield field, f"The {creation.race.name} race has no flux, so it cannot use the Ebb."
    if "Blast" in ebb and "Blast" in creation.ranks:
        yield "ebb", "Blast is both an Ebb rank and a skill here. Keep one."
    needs = creation.catalogue.get(ArmorSheet, "Deathsuit").by_protect.get(creation.armor.name, 0)
    if needs > ebb.get("Protect", 0) and not creation.armor.by_user("pv"):
        yield "armor", f"{creation.armor.name} takes rank {needs} in Protect. Choose Deathsuit instead."


def _faults_of_phobias(creation: Creation) -> Iterator[str]:
    phobias, most = creation.ranked["phobias"], creation.numbers.most_phobias
    if len(phobias) > most:
        yield f"A character has at most {counted(most, 'phobia')}."
    for name in phobias:
        if entry := creation.catalogue.find(name, "phobias"):
            excluded = creation.catalogue.sheet(entry, PhobiaSheet).excludes
            yield from (f"Nobody has both {name} and {other}." for other in excluded if other in phobias)


def _overspent(creation: Creation) -> str:
    bill, over, budget = map(price_words, (creation.bill, creation.bill - creation.budget, creation.budget))
    return f"The equipment costs {bill}, which is {over} over the budget of {budget}."


def _close_combat_fault(creation: Creation) -> str:
    chosen, name = creation.sheet.close_combat_skill, creation.package.name
    if not creation.close_combat_choices or chosen in creation.close_combat_choices:
        return ""
    if not chosen:
        return f"{name} needs a close combat skill."
    if chosen in CLOSE_COMBAT:
        return f"{name} already holds {chosen}."
    return f"{chosen} is not a close combat skill."


def warn(creation: Creation, problems: Problems) -> None:
    """Of what breaks no rule, but may not be what the player meant."""
    sheet, place = creation.sheet, creation.sheet.place
    if not sheet.package:
        problems.warn(place().inside("package"), "There is no training package yet.")
    if sheet.close_combat_skill and not creation.package.close_combat:
        problems.warn(place("close_combat_skill"), "Only a package with a close combat choice uses this.")
    for short, stat in STATS.items():
        if 0 < getattr(sheet, stat) < (start := creation.start(stat)):
            problems.warn(place(stat), f"Taking {short.upper()} under {start} gives no points back.")
    for skill, free in creation.race.skills.items():
        if sheet.skills.get(skill, free) < free:
            problems.warn(place("skills"), f"Every {creation.race.name} has {skill} {free}, so it stays.")
    if not sheet.given("budget") and creation.bill > creation.budget:
        problems.warn(place().inside("budget"), f"{_overspent(creation)} A veteran may have a larger one.")


def finish(
    sheet: CombatantSheet, catalogue: Catalogue, rulings: RulingsSheet, problems: Problems
) -> CombatantSheet:
    """In a fight a broken rule is only a warning, since a veteran outgrows the limits on a new character."""
    assert isinstance(sheet, CharacterSheet)
    creation = create(sheet, catalogue, rulings, problems)
    for broken in broken_rules(creation):
        problems.warn(sheet.place(STATS.get(broken.field, broken.field)), broken.message)
    return creation.finished
