"""A Sins character as a finished sheet, with species and size applied. The game has no points to count."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from firefight.core.character_forms import CheckedCharacter, Question
from firefight.core.commands.settings import by_name
from firefight.core.quantities import counted
from firefight.core.table import GLANCE
from firefight.games.sins.rules.checks import Skill, skill_bonus
from firefight.games.sins.sheets.combatants import build_combatant
from firefight.games.sins.sheets.fields import CombatantSheet, WeaponSheet
from firefight.games.sins.sheets.rulings import RulingsSheet, switched
from firefight.games.sins.sheets.typical import warn_if_unusual
from firefight.games.sins.state import ABILITIES, Combatant, Fight, Rulings, Skills, Traits
from firefight.games.sins.views.cards import view
from firefight.loading.documents import Document
from firefight.loading.encounters import Member
from firefight.loading.sheet_reader import Reader, rules_as_fields
from firefight.loading.sheets import EncounterSheet
from firefight.loading.triggers.unknown_names import accept_names

SinsReader = Reader[CombatantSheet, RulingsSheet, EncounterSheet]

_DEFENSES = {"dodge_bonus": "Dodge bonus", "parry_bonus": "Parry bonus", "fort": "Fort", "will": "Will"}
_TALENTS = (
    *("improved initiative", "quick draw", "improved grab", "fearless", "deflect", "rage", "force boost"),
    *("force healing", "dedicated healer", "miracle worker", "powerful build", "ace pilot"),
)
_SUPPLIES = {
    "medpacs": "Medpacs",
    "stimpacks": "Stimpacks",
    "hero_points": "Hero Points",
    "credits": "Credits",
}
_GEAR_HELP = "It changes no number. For several, type 3 Glow rods."


def form(reader: SinsReader) -> list[Question]:
    names = reader.catalogue.names
    thrown = [
        name for name in names("weapons") if reader.catalogue.get(WeaponSheet, name).traits.get("thrown")
    ]
    weapon = (
        Question("name", "Weapon", "choice", required=True, choices=names("weapons"), open=True),
        Question(
            "attack", "Attack bonus", "number", help="Left empty, it is by DEX or FGT and the combat skill."
        ),
        Question("uses", "How many", "number", default="no limit", least=0, only_for=thrown, start=1),
    )
    return [
        Question("name", "Name", "text", "Character", required=True),
        Question("species", "Species", "choice", "Character", "Human", choices=names("species")),
        Question("player", "Player character", "flag", "Character", default=True),
        *(
            Question(key.lower(), key, "number", "Abilities", 0, help="Before species and size.")
            for key in ABILITIES
        ),
        *(Question(key, label, "number", "Defenses", 0) for key, label in _DEFENSES.items()),
        Question("skills", "Skills", "ranks", "Training", choices=list(_ranks(Skills())), open=True),
        Question("traits", "Talents", "list", "Training", choices=_TALENTS, open=True),
        Question("armor", "Armor", "choice", "Equipment", choices=names("armor"), open=True),
        Question("weapons", "Weapons", "rows", "Equipment", columns=weapon, help="The first is in hand."),
        *(Question(key, label, "number", "Equipment", 0, least=0) for key, label in _SUPPLIES.items()),
        Question("gear", "Gear", "list", "Equipment", choices=names("gear"), open=True, help=_GEAR_HELP),
    ]


def check(document: Document, reader: SinsReader, rules: Mapping[str, str]) -> CheckedCharacter:
    sheet = reader.character(document)
    reader.add_rulings(rules_as_fields(rules))
    who = build_combatant(Member(sheet), reader.catalogue, reader.problems)
    accept_names(who, reader.problems)
    warn_if_unusual(sheet, who, reader.catalogue, reader.problems)
    alone = Fight(sides=[""], combatants=[who], order=[0], rulings=switched(Rulings(), reader.rulings))
    card = view(alone).cards[0]
    skills = {name: rank for name, rank in _ranks(who.skills).items() if rank}
    abilities = {short: getattr(who, name) for short, name in ABILITIES.items()}
    about = {
        "Species": who.species,
        "Size": who.size.name.capitalize(),
        "Wears": who.armor_name,
        "Notes": who.notes,
    }
    sections = {
        "Character": [(label, value) for label, value in about.items() if value],
        "Abilities": [(name, f"{rank:+}") for name, rank in abilities.items()],
        "Combat": [(label, value) for label, value in card.numbers.items() if label not in about],
        "Skills": list(_skill_rows(who)),
        "Talents": _talents(who.traits),
        "Weapons": [(weapon.name, weapon.summary) for weapon in card.weapons],
        "Gear": [(item.name, str(item.count)) for item in who.gear]
        + ([("Credits", f"{who.credits:,}")] if who.credits else []),
    }
    facts = {"skills": skills, "abilities": abilities, "size": who.size.name.lower(), "numbers": card.numbers}
    return CheckedCharacter(
        who.name, sections, facts, abilities=[*who.abilities, *who.abilities_of_gear(alone)]
    )


def _skill_rows(who: Combatant) -> Iterator[tuple[str, str]]:
    """What a check adds, ability and size included, for any skill in which that or the rank is not 0."""
    for name, rank in _ranks(who.skills).items():
        bonus = rank if name in who.skills.others else skill_bonus(who, by_name(Skill)[name], GLANCE)
        if rank or bonus:
            yield name.title(), f"{bonus:+}" if bonus == rank else f"{bonus:+} ({counted(rank, 'rank')})"


def _ranks(skills: Skills) -> dict[str, int]:
    named = {name: getattr(skills, skill.name.lower()) for name, skill in sorted(by_name(Skill).items())}
    return named | skills.others


def _talents(traits: Traits) -> list[tuple[str, str]]:
    return [
        (name.replace("_", " ").title(), "yes" if rank is True else str(rank))
        for name, rank in asdict(traits).items()
        if rank
    ]
