"""An SLA character, checked against the creation rules and laid out as a finished sheet."""

from collections.abc import Mapping
from dataclasses import replace

from firefight.core.character_forms import CheckedCharacter, Limits, Points, Question
from firefight.core.lines import metres
from firefight.core.names import member_words
from firefight.core.quantities import counted
from firefight.core.state import UNLIMITED
from firefight.games.sla.rules.derived import STATS, acting_phases, stats_in_play, work_out
from firefight.games.sla.rules.skills import CLOSE_COMBAT, SKILLS
from firefight.games.sla.sheets import generator
from firefight.games.sla.sheets.combatants import build_combatant
from firefight.games.sla.sheets.creation import Creation, create
from firefight.games.sla.sheets.fields import (
    FITTINGS,
    CharacterSheet,
    CombatantSheet,
    EncounterSheet,
    WeaponSheet,
)
from firefight.games.sla.sheets.rulings import CreationNumbers, RulingsSheet, build_tables
from firefight.games.sla.sheets.weapons import kind_of
from firefight.games.sla.state import PARTS, Combatant, Kind, Location
from firefight.games.sla.state.tables import Tables
from firefight.games.sla.views.cards import weapon_summary
from firefight.loading.documents import Document, document_from
from firefight.loading.encounters import Member
from firefight.loading.sheet_reader import Reader, rules_as_fields

SlaReader = Reader[CombatantSheet, RulingsSheet, EncounterSheet]

_FOOTNOTE = "Points, phases, hits, speeds and equipment use fan and house figures, unless you replaced them."


def form(reader: SlaReader) -> list[Question]:
    numbers = reader.rulings.creation.applied_to(CreationNumbers())
    names = reader.catalogue.names
    stat_help = f"Each +1 over {numbers.stat_start} costs {numbers.stat_cost} points."
    rank_cost = "n" if numbers.rank_cost == 1 else f"{numbers.rank_cost} x n"
    guns = [name for name in names("weapons") if kind_of(reader.catalogue.get(WeaponSheet, name)) == Kind.GUN]
    fittings = [fitting for fitting in FITTINGS if fitting not in ("shotgun", "natural")]
    weapon = (
        Question("name", "Weapon", "choice", required=True, choices=names("weapons")),
        Question("traits", "Fittings", "list", choices=fittings, only_for=guns),
    )
    return [
        Question("name", "Name", "text", "Character", required=True),
        Question("race", "Race", "choice", "Character", "Human", required=True, choices=names("races")),
        Question("player", "Player character", "flag", "Character", default=True),
        *(
            Question(stat, stat.upper(), "number", "Stats", numbers.stat_start, least=1, help=stat_help)
            for stat in STATS
        ),
        Question(
            "skills",
            "Skills",
            "ranks",
            "Skills",
            choices=sorted(SKILLS, key=str.casefold),
            open=True,
            least=0,
            most=numbers.highest_rank,
            help=f"Ranks before the package. Raising a skill to rank n costs {rank_cost} points.",
        ),
        Question(
            "package",
            "Training package",
            "choice",
            "Training",
            choices=names("packages"),
            help=f"Each of its skills goes up by 1, or starts at {numbers.package_rank}.",
        ),
        Question("close_combat_skill", "Close combat skill", "choice", "Training", choices=CLOSE_COMBAT),
        Question("armor", "Armor", "choice", "Equipment", choices=names("armor")),
        Question("weapons", "Weapons", "rows", "Equipment", columns=weapon, help="The first is in hand."),
        Question(
            "drugs", "Drugs", "ranks", "Equipment", choices=names("drugs"), least=0, help="Doses of each."
        ),
    ]


def check(document: Document, reader: SlaReader, rules: Mapping[str, str]) -> CheckedCharacter:
    catalogue, problems = reader.catalogue, reader.problems
    reader.format = replace(reader.format, finish=None)  # the ranks before the package are what is checked
    imported = None
    if document.suffix == generator.SUFFIX:
        saved = generator.Saved(document, catalogue, problems)
        fields = saved.fields()
        imported = CombatantSheet.read(document_from(fields, document.origin).root, problems)
        fields |= saved.before_the_package(fields["skills"])
        document = document_from({"system": "sla", **fields}, document.origin)
    sheet = reader.character(document)
    assert isinstance(sheet, CharacterSheet)
    reader.add_rulings(rules_as_fields(rules))
    creation = create(sheet, catalogue, reader.rulings, problems)
    creation.warn(problems)
    skills = creation.final_ranks if imported is None else dict(sorted(imported.skills.items()))
    finished = creation.sheet.changed(skills=skills, weapons=sheet.weapons)
    who = build_combatant(Member(finished), catalogue, problems)
    tables = build_tables(reader.rulings, problems)
    work_out(who, tables.body)
    phases = acting_phases(who, tables)
    return CheckedCharacter(
        who.name,
        _sections(who, creation, tables),
        {"skills": who.skills, "phases": phases, "points_left": creation.points_left, "hits": who.full_hits},
        list(creation.broken_rules()),
        Points(creation.points, creation.points - creation.points_left),
        _FOOTNOTE,
        _limits(creation),
    )


def _limits(creation: Creation) -> dict[str, Limits]:
    choices = creation.close_combat_choices
    return {
        **{short: Limits(most=creation.maximum(stat)) for short, stat in STATS.items()},
        "skills": {"most": creation.numbers.highest_rank, "free": dict(creation.race.skills)},
        "close_combat_skill": {"choices": choices, "required": bool(choices)},
    }


def _sections(who: Combatant, creation: Creation, tables: Tables) -> dict[str, list[tuple[str, str]]]:
    stats: dict[str, object] = dict(stats_in_play(who, tables))
    for short, stat in STATS.items():
        if (own := getattr(who, stat)) != stats[short.upper()]:
            stats[short.upper()] = f"{own} ({stats[short.upper()]} in armor)"
    spent = f"{creation.spent_on_stats} on stats, {creation.spent_on_skills} on skills"
    sections: dict[str, dict[str, object]] = {
        "Character": {
            "Race": who.race,
            "Package": creation.package.name,
            "Points": f"{creation.points_left} left of {creation.points} ({spent})",
            "Notes": who.notes,
        },
        "Stats": stats | {"Flux": who.full_flux or ""},
        "Combat": {
            "Phases": ", ".join(map(str, acting_phases(who, tables))),
            "Hits": who.full_hits,
            "Wounds": who.wounds or "",
            "Walk/run/sprint": f"{'/'.join(map(metres, (who.walk, who.run, who.sprint)))} m a phase",
            "Armor": who.armor,
        },
        "Locations": {member_words(part).capitalize(): _location(who.body[part]) for part in PARTS},
        "Skills": dict(who.skills),
        "Drugs": {
            d.name: "unlimited" if d.doses == UNLIMITED else counted(d.doses, "dose") for d in who.drugs
        },
    }
    weapons = [(weapon.name, weapon_summary(weapon)) for weapon in who.weapons]
    return {
        title: [(label, str(value)) for label, value in values.items() if value != ""]
        for title, values in sections.items()
    } | {"Weapons": weapons}


def _location(location: Location) -> str:
    armor = f", PV {location.pv}, ID {location.full_id}" if location.full_id else ""
    return counted(location.full_hits, "hit") + armor
