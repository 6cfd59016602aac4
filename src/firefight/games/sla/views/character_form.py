"""The questions that build an SLA character, and what its answers so far change in them."""

from dataclasses import replace

from firefight.core.character_forms import Limits, Question
from firefight.core.quantities import counted
from firefight.games.sla.rules.clearance import STARTING_SCL
from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.gear import SPARE_CLIPS
from firefight.games.sla.rules.skills import CLOSE_COMBAT, EVERY_SKILL
from firefight.games.sla.sheets.creation import Creation
from firefight.games.sla.sheets.fields import (
    FITTINGS,
    CombatantSheet,
    EncounterSheet,
    RankedSheet,
    WeaponSheet,
)
from firefight.games.sla.sheets.prices import goods_called
from firefight.games.sla.sheets.rulings import CreationNumbers, RulingsSheet
from firefight.games.sla.sheets.values import price_words
from firefight.games.sla.sheets.weapons import kind_of
from firefight.games.sla.state import Kind
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.catalogue import Catalogue
from firefight.loading.sheet_reader import Reader

SlaReader = Reader[CombatantSheet, RulingsSheet, EncounterSheet]


def form(reader: SlaReader) -> list[Question]:
    """Disadvantages come early, since they give the points that the rest spend."""
    numbers, catalogue = reader.rulings.creation.applied_to(CreationNumbers()), reader.catalogue
    races = catalogue.names("races")
    stat_help = f"Each +1 over {numbers.stat_start} costs {numbers.stat_cost} points."
    return [
        Question("name", "Name", "text", "Character", required=True),
        Question("race", "Race", "choice", "Character", "Human", required=True, choices=races),
        Question("player", "Player character", "flag", "Character", default=True),
        Question("scl", "SCL", "text", "Character", STARTING_SCL),
        *_advantages(catalogue, numbers),
        *(
            Question(stat, stat.upper(), "number", "Stats", numbers.stat_start, least=1, help=stat_help)
            for stat in STATS
        ),
        *_skills(catalogue, numbers),
        *_equipment(catalogue, numbers),
    ]


def _advantages(catalogue: Catalogue, numbers: CreationNumbers) -> list[Question]:
    def ranks(kind: str, help: str, hints: dict[str, str], open: bool = False) -> Question:
        group = "Advantages and disadvantages"
        return Question(
            kind,
            kind.capitalize(),
            "ranks",
            group,
            choices=list(hints),
            open=open,
            least=0,
            help=help,
            hints=hints,
        )

    def costs(kind: str) -> dict[str, str]:
        sheets = (catalogue.sheet(entry, RankedSheet) for entry in catalogue.entries(kind))
        return {one.name: counted(one.cost, "point") + " a rank" * (one.highest > 1) for one in sheets}

    fears = {entry.name: catalogue.sheet(entry, NamedSheet).notes for entry in catalogue.entries("phobias")}
    phobia_help = f"Up to {numbers.most_phobias}. Each rank gives {counted(numbers.phobia_points, 'point')}."
    return [
        ranks("disadvantages", "Each rank gives points.", costs("disadvantages")),
        ranks("phobias", phobia_help, fears, open=True),
        ranks("advantages", "Each rank costs points.", costs("advantages")),
    ]


def _skills(catalogue: Catalogue, numbers: CreationNumbers) -> list[Question]:
    rank_cost = "n" if numbers.rank_cost == 1 else f"{numbers.rank_cost} x n"
    return [
        Question(
            "skills",
            "Skills",
            "ranks",
            "Skills",
            choices=[skill for skill in EVERY_SKILL if skill != "Blast"],
            open=True,
            least=0,
            most=numbers.highest_rank,
            help=f"Ranks before the package. Raising a skill to rank n costs {rank_cost} points.",
        ),
        Question(
            "ebb",
            "Ebb ranks",
            "ranks",
            "Skills",
            choices=catalogue.names("ebb"),
            least=0,
            help="Raising one to rank n costs n points.",
        ),
        Question(
            "extra_flux", f"Extra flux, at {numbers.flux_cost} points each", "number", "Skills", least=0
        ),
        Question(
            "package",
            "Training package",
            "choice",
            "Training",
            choices=catalogue.names("packages"),
            help=f"Each of its skills goes up by 1, or starts at {numbers.package_rank}.",
        ),
        Question("close_combat_skill", "Close combat skill", "choice", "Training", choices=CLOSE_COMBAT),
    ]


def _equipment(catalogue: Catalogue, numbers: CreationNumbers) -> list[Question]:
    def priced(question: Question, kind: str = "") -> Question:
        kind = kind or question.key
        names = question.choices or catalogue.names(kind)
        prices = {name: goods_called(name, catalogue, kind)[1] for name in names}
        hints = {name: price_words(price) for name, price in prices.items() if price is not None}
        return replace(question, choices=names, hints=hints)

    kinds = {name: kind_of(catalogue.get(WeaponSheet, name)) for name in catalogue.names("weapons")}
    guns, grenades = ([name for name in kinds if kinds[name] == kind] for kind in (Kind.GUN, Kind.GRENADE))
    fittings = [fitting for fitting in FITTINGS if fitting not in ("shotgun", "natural")]
    weapon = (
        priced(Question("name", "Weapon", "choice", required=True), "weapons"),
        priced(Question("traits", "Fittings", "list", choices=fittings, only_for=guns), "gear"),
        Question(
            "spare_clips",
            "Spare clips",
            "number",
            default="no limit",
            start=SPARE_CLIPS,
            least=0,
            only_for=guns,
        ),
        Question("rounds", "How many", "number", default=1, start=1, least=0, only_for=grenades),
    )
    kits = catalogue.names("kits")
    return [
        Question("budget", "Credits to spend", "number", "Equipment", numbers.credits, least=0),
        Question("kit", "Free kit", "choice", "Equipment", kits[0], choices=kits),
        priced(Question("armor", "Armor", "choice", "Equipment")),
        Question("weapons", "Weapons", "rows", "Equipment", columns=weapon, help="The first is in hand."),
        priced(Question("drugs", "Drugs", "ranks", "Equipment", least=0, help="Doses of each.")),
        priced(
            Question(
                "gear",
                "Gear",
                "list",
                "Equipment",
                open=True,
                help="It changes no number. A count goes first: 2 Cellphone.",
            )
        ),
    ]


def limits(creation: Creation) -> dict[str, Limits]:
    stats = {short: Limits(most=creation.maximum(stat)) for short, stat in STATS.items()}
    for short, stat in STATS.items():
        if creation.race.start.given(stat):
            stats[short]["default"] = creation.start(stat)
    choices = creation.close_combat_choices
    no_ebb: dict[str, Limits] = {"ebb": {"choices": []}, "extra_flux": {"most": 0}}
    return {
        **stats,
        **({} if creation.own_flux else no_ebb),
        "skills": {"most": creation.numbers.highest_rank, "free": dict(creation.race.skills)},
        "close_combat_skill": {"choices": choices, "required": bool(choices)},
    }
