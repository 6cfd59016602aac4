"""A combatant from its sheet, with species, size and starting conditions applied."""

from collections.abc import Mapping

from firefight.core.state import NOBODY, Health
from firefight.games.sins.rules.conditions import FIRST_DEATH_DC
from firefight.games.sins.rules.initiative import PER_IMPROVED_INITIATIVE
from firefight.games.sins.rules.size import resize
from firefight.games.sins.sheets.fields import ArmorSheet, CombatantSheet, SpeciesSheet
from firefight.games.sins.sheets.skills import build_skills
from firefight.games.sins.sheets.vocabulary import abilities_from
from firefight.games.sins.sheets.weapons import build_weapon
from firefight.games.sins.state import AS_ABILITIES, EXHAUSTED, Combatant, Condition, Scale, Size, Traits
from firefight.loading.catalogue import Catalogue
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems
from firefight.loading.spelling import lookalike
from firefight.loading.triggers.ability_sheets import AbilitySheet

# Metres a Move, for a vehicle whose sheet gives none (House).
VEHICLE_SPEED = {
    Scale.PERSONAL: 14.0,
    Scale.VEHICLE: 60.0,
    Scale.WALKER: 30.0,
    Scale.STARFIGHTER: 120.0,
    Scale.CAPITAL: 50.0,
    Scale.TITAN: 20.0,
}
_LEAST_LENGTH = {
    Size.AWESOME: 500,
    Size.COLOSSAL: 80,
    Size.GARGANTUAN: 20,
    Size.HUGE: 4,
    Size.LARGE: 2.3,
    Size.MEDIUM: 1.2,
    Size.SMALL: 0,
}
_ONLY_VEHICLES = "Only a vehicle can be `empty`. Add `vehicle: true` or a `scale`, or leave it out."


def build_combatant(member: Member[CombatantSheet], catalogue: Catalogue, problems: Problems) -> Combatant:
    sheet = member.sheet
    species, armor = _species(sheet, catalogue, problems), _armor(sheet, catalogue, problems)
    traits = species.traits | sheet.traits
    talents = [talent(name, int(traits[name])) for name in AS_ABILITIES if traits.get(name)]
    who = Combatant(
        **member.base_fields(),
        species=species.name,
        scale=sheet.scale,
        vehicle=sheet.is_vehicle,
        minion=sheet.minion,
        strength=sheet.strength + species.strength,
        stamina=sheet.stamina + species.stamina,
        agility=sheet.agility + species.agility,
        dexterity=sheet.dexterity + species.dexterity,
        fighting_ability=sheet.fighting + species.fighting,
        intellect=sheet.intellect + species.intellect,
        awareness=sheet.awareness + species.awareness,
        presence=sheet.presence + species.presence,
        dodge_bonus=sheet.dodge_bonus,
        parry_bonus=sheet.parry_bonus,
        armor=armor.protection,
        armor_name=armor.name,
        toughness=sheet.toughness,
        fort=sheet.fort,
        will=sheet.will,
        has_printed_defense=sheet.given("defense"),
        printed_defense=sheet.defense,
        full_shields=sheet.shields,
        shields=sheet.shields,
        skills=build_skills(sheet.skills, sheet.place("skills"), problems),
        traits=_traits(traits),
        weapons=[build_weapon(weapon, catalogue, problems) for weapon in sheet.weapons],
        abilities=abilities_from(
            [*talents, *species.abilities, *armor.abilities, *sheet.abilities], catalogue, problems
        ),
        in_hand=0 if sheet.weapons else NOBODY,
        medpacs=sheet.medpacs,
        stimpacks=sheet.stimpacks,
        hero_points=sheet.hero_points,
        initiative=sheet.initiative,
        has_initiative=sheet.given("initiative"),
        cover=sheet.cover,
        injuries=sheet.injuries,
        own_crew=not sheet.empty,
    )
    if sheet.empty and not who.vehicle:
        problems.add(sheet.place("empty"), _ONLY_VEHICLES)
    if sheet.growth and sheet.shrinking:
        problems.add(sheet.place("shrinking"), "It cannot have both Growth and Shrinking. Keep one.")
    # On a sheet that says nothing of combat skills, an attack bonus that is left out is 0, as any number is.
    if not (sheet.given("dexterity") or who.skills.close_combat or who.skills.ranged_combat):
        for weapon in who.weapons:
            weapon.by_skill = False
    _give_size(who, sheet, species)
    if who.vehicle and _template_has_grown(sheet, catalogue):
        who.toughness = sheet.toughness
    _give_totals(who, sheet)
    _give_conditions(who, {one for one in sheet.conditions if isinstance(one, Condition)})
    return who


def _species(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> SpeciesSheet:
    """The galaxy has more species than any catalogue, so an unlisted one is kept as a label."""
    name, place = sheet.species, sheet.place("species")
    if not name:
        return SpeciesSheet()
    if entry := catalogue.find(name, "species"):
        return catalogue.sheet(entry, SpeciesSheet)
    near = lookalike(name, catalogue.names("species"))
    if near and near.slip:
        problems.add(place, f"No species is called '{name}'. Did you mean {near.name}?")
    else:
        fix = f"Did you mean {near.name}?" if near else "To give it numbers, add it under `content`."
        problems.warn(place, f"'{name}' is not in the catalogue, so it changes nothing. {fix}")
    return SpeciesSheet().changed(name=name)


def _armor(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> ArmorSheet:
    if isinstance(sheet.armor, int):
        return ArmorSheet().changed(protection=sheet.armor)
    with problems.at(sheet.place("armor")):
        return catalogue.get(ArmorSheet, sheet.armor)
    return ArmorSheet()


def talent(name: str, rank: int) -> AbilitySheet:
    return AbilitySheet().changed(template=name, rank=rank)


def _traits(listed: Mapping[str, float]) -> Traits:
    traits = Traits()
    for name, amount in listed.items():
        if name not in AS_ABILITIES:
            field = name.replace(" ", "_")
            setattr(traits, field, type(getattr(traits, field))(amount))
    return traits


def _give_size(who: Combatant, sheet: CombatantSheet, species: SpeciesSheet) -> None:
    growth = sheet.growth - sheet.shrinking
    size: Size | None = species.size
    if sheet.by_user("size") or (sheet.given("size") and not growth):
        size = sheet.size
    elif growth:
        size = None
    elif sheet.length:
        size = next(size for size, least in _LEAST_LENGTH.items() if sheet.length >= least)
    if who.vehicle:
        who.speed = VEHICLE_SPEED[who.scale]
    resize(who, size, growth)
    if sheet.given("handling"):
        who.handling = sheet.handling
    for printed in (species, sheet):
        if printed.given("speed"):
            who.speed = printed.speed


def _give_totals(who: Combatant, sheet: CombatantSheet) -> None:
    """A printed total is reached by whatever bonus it takes, so that it still follows a changed ability."""
    if sheet.given("dodge"):
        who.dodge_bonus = sheet.dodge - (10 + who.agility + who.size_defense)
    if sheet.given("parry"):
        who.parry_bonus = sheet.parry - (10 + who.fighting_ability + who.size_defense)
    if sheet.given("initiative_bonus"):
        talent = PER_IMPROVED_INITIATIVE * who.traits.improved_initiative
        who.extra_initiative = sheet.initiative_bonus - (who.agility + talent)


def _template_has_grown(sheet: CombatantSheet, catalogue: Catalogue) -> bool:
    """A stat block that prints both Growth and Toughness has already counted the one in the other."""
    entry = (
        catalogue.find(sheet.template, "opponents", "vehicles") if sheet.template and sheet.growth else None
    )
    block = catalogue.sheet(entry, CombatantSheet) if entry else None
    return block is not None and block.given("toughness") and block.growth == sheet.growth


def _give_conditions(who: Combatant, conditions: set[Condition]) -> None:
    who.dazed_turns = int(Condition.DAZED in conditions)
    who.staggered = Condition.STAGGERED in conditions
    who.prone = Condition.PRONE in conditions
    who.vulnerable = Condition.VULNERABLE in conditions
    who.hindered = Condition.HINDERED in conditions
    who.immobile = Condition.IMMOBILE in conditions
    who.fatigue = EXHAUSTED if Condition.EXHAUSTED in conditions else int(Condition.FATIGUED in conditions)
    who.evasive = Condition.EVASIVE in conditions
    who.braced = Condition.BRACED in conditions
    who.fled = Condition.FLED in conditions
    who.surprised = Condition.SURPRISED in conditions
    who.surrendered = Condition.SURRENDERED in conditions
    if Condition.DEAD in conditions or (Condition.DYING in conditions and who.vehicle):
        who.health = Health.DEAD
    elif Condition.DYING in conditions:
        who.health, who.death_dc = Health.DYING, FIRST_DEATH_DC
    elif Condition.INCAPACITATED in conditions:
        who.health = Health.DOWN
    who.ever_down = who.health != Health.UP
