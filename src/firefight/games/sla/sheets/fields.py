"""The fields of SLA sheets, as users write them."""

from typing import Annotated

from firefight.core.character_forms import Asked
from firefight.core.limits import MOST_CREDITS
from firefight.core.state import UNLIMITED
from firefight.games.sla.rules.derived import STATS
from firefight.games.sla.rules.skills import SKILLS, SYNONYMS
from firefight.games.sla.sheets import field_help
from firefight.games.sla.sheets.skills import Skill, SkillRanks
from firefight.games.sla.sheets.values import (
    MOST_ROF,
    Duration,
    FireModes,
    Phases,
    Price,
    Range,
    Ranked,
    Scl,
    Stock,
)
from firefight.games.sla.state import BY_COVER, MOST_COVER, MOST_DARKNESS, PHASES, Posture, Size
from firefight.loading import sheets
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.field_types import (
    Count,
    Flag,
    Listed,
    Metres,
    Name,
    Note,
    Supply,
    Table,
    Whole,
    choice,
    whole,
)
from firefight.loading.traits import Takes, TraitList
from firefight.loading.triggers.ability_sheets import Abilities

# Each is the field of `state.Weapon` with the same name.
FITTINGS = ("laser sight", "scope", "bipod", "no stock", "shotgun", "ir sight", "uv sight", "natural")

_TRAITS = TraitList(
    dict.fromkeys((*FITTINGS, "grenade"), Takes.NOTHING),
    {
        "laser": "laser sight",
        "telescopic sight": "scope",
        "ir": "ir sight",
        "ir sights": "ir sight",
        "uv": "uv sight",
        "uv sights": "uv sight",
        "natural weapon": "natural",
    },
)
_SIZES = choice({size.name.lower(): size for size in Size} | {"medium": Size.NORMAL, "3m+": Size.LARGE})
_POSTURES = choice({posture.name.lower(): posture for posture in Posture})
_COVERS = choice({str(level): level for level in range(MOST_COVER + 1)} | {"none": 0, "no": 0})


class GoodsSheet(NamedSheet):
    """Something that can be bought. With no price, it is not on sale."""

    described = field_help.GOODS
    synonyms = {"cost": "price"}

    price: Price = 0


class RoundSheet(NamedSheet):
    """The numbers of a blow or a round."""

    described = field_help.ROUND
    synonyms = {"dmg": "damage", "penetration": "pen", "armor damage": "ad"}

    damage: Whole = 0
    pen: Annotated[Whole, Asked(label="PEN")] = 0
    ad: Annotated[Whole, Asked(label="AD")] = 0


class CalibreSheet(RoundSheet):
    described = field_help.CALIBRE
    adding = ("prices",)

    prices: Table[Price] = {}  # of a clip, by the kind of ammunition


class AmmoSheet(RoundSheet):
    """Its numbers add to the gun's."""

    described = field_help.AMMO

    abilities: Abilities = []


class WeaponSheet(sheets.WeaponSheet, GoodsSheet, RoundSheet):
    described = field_help.WEAPON
    synonyms = {
        "optimum": "range",
        "optimum range": "range",
        "rate of fire": "rof",
        "magazine": "clip",
        "clips": "spare_clips",
        "ammunition": "ammo",
        "uses": "rounds",
        "trait": "traits",
    }
    defined_by = ("damage", "calibre")

    skill: Skill = ""
    calibre: Name = ""
    range: Range = 0.0
    rof: Annotated[FireModes, Asked(label="ROF")] = [1]
    fire_mode: Annotated[int, whole(1, MOST_ROF)] = 1
    clip: Supply = UNLIMITED
    rounds: Supply = UNLIMITED
    spare_clips: Supply = UNLIMITED
    ammo: Stock = []
    traits: Annotated[dict[str, float], _TRAITS] = {}

    @property
    def is_complete(self) -> bool:
        return any(map(self.given, self.defined_by)) and any(map(self.given, ("skill", "range")))


class ArmorSheet(GoodsSheet):
    described = field_help.ARMOR
    synonyms = {"str": "strength", "dex": "dexterity", "arms": "arm", "legs": "leg"}

    pv: Annotated[Count, Asked(label="PV")] = 0
    head: Count = 0
    torso: Count = 0
    arm: Count = 0
    leg: Count = 0
    strength: Whole = 0
    dexterity: Whole = 0
    sets_str: Count = 0
    sets_dex: Count = 0
    sprint: Metres = 0.0
    by_protect: Table[Count] = {}  # the suits that this one stands for, and the Ebb rank that each takes
    abilities: Abilities = []

    @property
    def is_complete(self) -> bool:
        return self.given("pv") and any((self.head, self.torso, self.arm, self.leg))


class DrugSheet(GoodsSheet):
    described = field_help.DRUG

    delay: Count = 0
    hits: Count = 0
    wounds: Count = 0
    lasts: Duration = 0
    extra_phases: Annotated[int, whole(0, PHASES)] = 0
    damage_cut: Annotated[int, whole(0, 100)] = 0
    no_phys_rolls: Flag = False
    add: Table[Whole] = {}
    abilities: Abilities = []


class KitSheet(NamedSheet):
    described = field_help.KIT

    weapons: Listed[WeaponSheet] = []
    gear: sheets.Gear = []


class RankedSheet(NamedSheet):
    """An advantage, a disadvantage or a discipline of the Ebb."""

    described = field_help.RANKED

    cost: Count = 1
    highest: Count = 10  # for a new character
    cool_maximum: Whole = 0  # added to the race's


class PhobiaSheet(NamedSheet):
    described = field_help.PHOBIA

    excludes: Listed[Name] = []


class StatsSheet(Sheet):
    described = field_help.STATS
    synonyms = STATS

    strength: Count = 5
    dexterity: Count = 5
    diagnose: Count = 5
    concentration: Count = 5
    charisma: Count = 5
    cool: Count = 5


class SomeStatsSheet(StatsSheet):
    """Only the stats that are given count."""

    def __or__(self, other: "SomeStatsSheet") -> "SomeStatsSheet":
        return other.over(self)


class NatureSheet(NamedSheet):
    """What a race gives, unless the combatant has its own."""

    described = field_help.NATURE

    size: Annotated[Size, _SIZES] = Size.NORMAL
    walk: Metres = 1.0
    run: Metres = 2.0
    sprint: Metres = 3.0
    flux: Count = 0
    abilities: Abilities = []


class RaceLimitsSheet(Sheet):
    described = field_help.RACE_LIMITS
    synonyms = {"maximums": "maxima"}
    adding = ("maxima", "start")

    skills: SkillRanks = {}
    maxima: SomeStatsSheet = SomeStatsSheet.model_construct()
    start: SomeStatsSheet = SomeStatsSheet.model_construct()


class RaceSheet(RaceLimitsSheet, NatureSheet):
    described = field_help.RACE

    in_generator: RaceLimitsSheet = RaceLimitsSheet.model_construct()


class PackageSheet(NamedSheet):
    described = field_help.PACKAGE

    skills: Listed[Skill] = []
    close_combat: Flag = False


class CombatantSheet(sheets.CombatantSheet, NatureSheet, StatsSheet):
    described = field_help.COMBATANT
    synonyms = {"species": "race", "wound": "wounds", "drug": "drugs", "braced": "rest"}
    skill_names = (*SKILLS, *SYNONYMS)

    race: Name = "Human"
    phases: Phases = []
    armor: ArmorSheet = ArmorSheet.model_construct()
    skills: SkillRanks = {}
    weapons: Listed[WeaponSheet] = []
    drugs: Stock = []
    scl: Scl = ""
    advantages: Ranked = []
    disadvantages: Ranked = []
    phobias: Ranked = []
    ebb: Ranked = []
    details: Table[Note] = {}

    on_drugs: Listed[Name] = []
    wounds: Count = 0
    cover: Annotated[int, _COVERS] = 0
    cover_pv: Count = BY_COVER
    posture: Annotated[Posture, _POSTURES] = Posture.STANDING
    firing_stance: Flag = False
    rest: Flag = False
    parry: Count = 0

    @classmethod
    def offer(cls, text: str) -> str:
        if CharacterSheet.field_called(text):
            return "It belongs in a character file. In an encounter, `skills` are the final ranks."
        return super().offer(text)


class CharacterSheet(CombatantSheet):
    """The training package has yet to be added to its `skills`."""

    described = field_help.CHARACTER
    synonyms = {"training package": "package", "close combat": "close_combat_skill"}

    package: Name = ""
    close_combat_skill: Skill = ""
    extra_flux: Count = 0
    generator_race: Flag = False  # its race's free ranks and maxima are those of `in_generator`
    kit: Name = ""
    budget: Annotated[int, whole(0, MOST_CREDITS)] = 0


class EncounterSheet(sheets.EncounterSheet):
    described = field_help.ENCOUNTER

    darkness: Annotated[int, whole(0, MOST_DARKNESS)] = 0
