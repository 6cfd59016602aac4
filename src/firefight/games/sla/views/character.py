"""An SLA character, checked against the creation rules and laid out as a finished sheet."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from firefight.core.character_forms import CheckedCharacter, Points
from firefight.core.lines import metres
from firefight.core.names import member_words
from firefight.core.quantities import counted
from firefight.core.state import UNLIMITED
from firefight.games.sla.rules.derived import RANKED, STATS, acting_phases, stats_in_play, work_out
from firefight.games.sla.sheets import generator
from firefight.games.sla.sheets.combatants import build_combatant
from firefight.games.sla.sheets.creation import Creation, create
from firefight.games.sla.sheets.creation_rules import broken_rules, warn
from firefight.games.sla.sheets.fields import CharacterSheet, CombatantSheet
from firefight.games.sla.sheets.prices import Purchase
from firefight.games.sla.sheets.rulings import build_tables
from firefight.games.sla.sheets.values import UNIS, price_words
from firefight.games.sla.state import PARTS, Combatant, Drug, Fight, Location
from firefight.games.sla.state.tables import Tables
from firefight.games.sla.views.cards import weapon_summary
from firefight.games.sla.views.character_form import SlaReader, form, limits
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.catalogue import Catalogue
from firefight.loading.documents import Document, document_from
from firefight.loading.encounters import Member
from firefight.loading.sheet_reader import rules_as_fields
from firefight.loading.triggers.unknown_names import accept_names

__all__ = ["check", "form"]

_FOOTNOTE = (
    "Points, phases, hits, speeds and equipment use fan and house figures, unless you replaced them. "
    "What is marked * changes no number in a fight: the GM applies it."
)


def check(document: Document, reader: SlaReader, rules: Mapping[str, str]) -> CheckedCharacter:
    catalogue, problems = reader.catalogue, reader.problems
    reader.format = replace(reader.format, finish=None)  # the ranks before the package are what is checked
    imported = None
    if document.suffix == generator.SUFFIX:
        saved = generator.Saved(document, catalogue, problems)
        imported = CombatantSheet.read(document_from(saved.as_combatant, document.origin).root, problems)
        document = document_from(saved.as_character, document.origin)
    sheet = reader.character(document)
    assert isinstance(sheet, CharacterSheet)
    reader.add_rulings(rules_as_fields(rules))
    creation = create(sheet, catalogue, reader.rulings, problems)
    if imported and sheet.generator_race:
        creation = _by_the_rulebook(creation, reader)
    warn(creation, problems)
    who = build_combatant(Member(reader.completed(imported or creation.finished)), catalogue, problems)
    accept_names(who, reader.problems)
    who.skills = dict(sorted(who.skills.items(), key=lambda pair: pair[0].casefold()))
    tables = build_tables(reader.rulings, problems)
    work_out(who, tables.body)
    return CheckedCharacter(
        who.name,
        _sections(who, creation, tables),
        _facts(who, creation, tables),
        list(broken_rules(creation)),
        Points(creation.points, creation.points - creation.points_left),
        _FOOTNOTE,
        limits(creation),
        [*who.abilities, *who.abilities_of_gear(Fight())],
    )


def _by_the_rulebook(creation: Creation, reader: SlaReader) -> Creation:
    """An imported character is judged by the rulebook's race, unless only the generator's would pass it."""
    sheet = creation.sheet.changed(generator_race=False)
    stricter = create(sheet, reader.catalogue, reader.rulings, reader.problems)
    if len(list(broken_rules(stricter))) <= len(list(broken_rules(creation))):
        return stricter
    message = f"This passes by the generator's figures for the {creation.race.name}, not by the rulebook's."
    reader.problems.warn(sheet.place("race"), message)
    return creation


def _facts(who: Combatant, creation: Creation, tables: Tables) -> dict[str, object]:
    return {
        "skills": who.skills,
        "phases": acting_phases(who, tables),
        "points_left": creation.points_left,
        "points_spent": creation.spent,
        "points_gained": creation.gained,
        "hits": who.full_hits,
        "race": who.race,
        "scl": who.scl,
        "flux": who.full_flux,
        **creation.ranked,
        "armor": who.armor,
        "weapons": [weapon.name for weapon in who.weapons],
        "gear": list(map(asdict, who.gear)),
        "credits": who.credits,
        "equipment_cost": creation.bill / UNIS,
        "details": who.details,
    }


def _sections(who: Combatant, creation: Creation, tables: Tables) -> dict[str, list[tuple[str, str]]]:
    stats: dict[str, object] = dict(stats_in_play(who, tables))
    for short, stat in STATS.items():
        if (own := getattr(who, stat)) != stats[short.upper()]:
            stats[short.upper()] = f"{own} ({stats[short.upper()]} in armor)"
    catalogue, speeds = creation.catalogue, (who.walk, who.run, who.sprint_in_armor)
    spent = ", ".join(creation.spent_words)
    ranked = {kind: {name: _rank(creation, kind, name) for name in creation.ranked[kind]} for kind in RANKED}
    sections: dict[str, Mapping[str, object]] = {
        "Character": {
            "Race": who.race,
            "Nature *": creation.race.notes,
            "SCL": who.scl,
            "Package": creation.package.name,
            "Points": f"{creation.points_left} left of {creation.points} ({spent})",
            "Points gained": ", ".join(f"{n} from {kind}" for kind, n in creation.gained.items() if n),
            "Credits": f"{who.credits:,}c" if who.credits or creation.sheet.given("budget") else "",
            "Notes": who.notes,
        },
        "Stats": stats | {"Flux": who.full_flux or ""},
        "Combat": {
            "Phases": ", ".join(map(str, acting_phases(who, tables))),
            "Hits": who.full_hits,
            "Wounds": who.wounds or "",
            "Walk/run/sprint": f"{'/'.join(map(metres, speeds))} m a phase",
            "Armor": who.armor,
        },
        "Locations": {member_words(part).capitalize(): _location(who.body[part]) for part in PARTS},
        "Skills": who.skills,
        "Ebb ranks": {
            name + " *" * (name not in ("Blast", "Protect")): text for name, text in ranked["ebb"].items()
        },
        **{f"{kind.capitalize()} *": ranked[kind] for kind in RANKED if kind != "ebb"},
        "Drugs": dict(_drug(drug, catalogue) for drug in who.drugs),
    }
    return {
        title: [(label, str(value)) for label, value in values.items() if value != ""]
        for title, values in sections.items()
    } | {
        "Weapons": [(weapon.name, weapon_summary(weapon)) for weapon in who.weapons],
        "Gear *": [(item.name, _noted(str(item.count), item.name, "gear", catalogue)) for item in who.gear],
        "Prices": _prices(creation),
        "Details *": list(who.details.items()),
    }


def _rank(creation: Creation, kind: str, name: str) -> str:
    verb = "gives" if kind in creation.gained else "costs"
    text = f"rank {creation.ranked[kind][name]}, {verb} {creation.worth(kind, name)}"
    return _noted(text, name, kind, creation.catalogue)


def _drug(drug: Drug, catalogue: Catalogue) -> tuple[str, str]:
    doses = "unlimited" if drug.doses == UNLIMITED else counted(drug.doses, "dose")
    counts = drug.hits or drug.wounds or drug.lasts
    return drug.name + " *" * (not counts), _noted(doses, drug.name, "drugs", catalogue)


def _noted(text: str, name: str, kind: str, catalogue: Catalogue) -> str:
    entry = catalogue.find(name, kind)
    notes = catalogue.sheet(entry, NamedSheet).notes if entry else ""
    return f"{text} ({notes.removesuffix('.')})" if notes else text


def _prices(creation: Creation) -> list[tuple[str, str]]:
    """The kit is left out."""
    lines = [(one.name, _price(one)) for one in creation.bought if one.number > one.issued]
    total = f"{price_words(creation.bill)} of {price_words(creation.budget)}"
    return [*lines, ("Total", total)] if lines else []


def _price(purchase: Purchase) -> str:
    if purchase.price is None:
        return "no price"
    number = purchase.number - purchase.issued
    return price_words(purchase.cost) + f" ({number} at {price_words(purchase.price)})" * (number > 1)


def _location(location: Location) -> str:
    armor = f", PV {location.pv}, ID {location.full_id}" if location.full_id else ""
    return counted(location.full_hits, "hit") + armor
