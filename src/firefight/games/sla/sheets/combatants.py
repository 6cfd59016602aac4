"""A combatant from its sheet, with its race, armor and drugs applied."""

from firefight.core.errors import BadInput
from firefight.games.sla.rules.derived import STATS, Suit, put_on, work_out
from firefight.games.sla.sheets.fields import ArmorSheet, CombatantSheet, DrugSheet, RaceSheet
from firefight.games.sla.sheets.weapons import build_hands, build_weapon
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Drug
from firefight.games.sla.state.tables import BodyNumbers
from firefight.loading.catalogue import Catalogue
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems
from firefight.loading.spelling import spelling


def build_combatant(member: Member[CombatantSheet], catalogue: Catalogue, problems: Problems) -> Combatant:
    sheet = member.sheet
    race, armor = race_of(sheet, catalogue, problems), _armor(sheet.armor, catalogue, problems)
    nature = sheet.over(race)
    who = Combatant(
        **member.base_fields(),
        **{stat: getattr(sheet, stat) for stat in STATS.values()},
        race=race.name,
        phases=list(sheet.phases),
        size=nature.size,
        walk=nature.walk,
        run=nature.run,
        sprint=nature.sprint,
        flux=nature.flux,
        full_flux=nature.flux,
        skills=dict(sheet.skills),
        weapons=[build_weapon(weapon, catalogue, problems) for weapon in sheet.weapons],
        in_hand=0 if sheet.weapons else EMPTY_HANDS,
        hands=build_hands(catalogue),
        drugs=_drugs(sheet, catalogue, problems),
        wounds=sheet.wounds,
        posture=sheet.posture,
        firing_stance=sheet.firing_stance,
        rest=sheet.rest,
        cover=sheet.cover,
        cover_pv=sheet.cover_pv,
        parry=sheet.parry,
    )
    if sheet.rest and not sheet.firing_stance:
        problems.warn(sheet.place("rest"), "A rest counts only with `firing_stance: true`.")
    put_on(who, build_suit(armor))
    work_out(who, BodyNumbers())  # and again, by its own table, in the fight that it joins
    return who


def race_of(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> RaceSheet:
    with problems.at(sheet.place("race")):
        try:
            return catalogue.get(RaceSheet, sheet.race)
        except BadInput as error:
            raise BadInput(f"{error} A race of your own goes under `content`.") from None
    return RaceSheet()


def _armor(worn: ArmorSheet, catalogue: Catalogue, problems: Problems) -> ArmorSheet:
    if not worn.model_fields_set or spelling(worn.name) in ("none", "0"):
        return ArmorSheet()
    with problems.at(worn.place()):
        name = worn.template or worn.name
        if worn.template or not worn.given("pv") or catalogue.find(name, "armor"):
            base = catalogue.get(ArmorSheet, name)
            return worn.over(base).changed(name=worn.name if worn.template and worn.name else base.name)
        if not any((worn.head, worn.torso, worn.arm, worn.leg)):
            raise BadInput("Armor protects only where it has ID. Give it `head`, `torso`, `arm` or `leg`.")
    return worn.changed(name=worn.name or "armor")


def build_suit(sheet: ArmorSheet) -> Suit:
    ids = (sheet.torso, sheet.head, sheet.arm, sheet.arm, sheet.leg, sheet.leg)
    return Suit(sheet.name, sheet.pv, ids, sheet.strength, sheet.dexterity)


def _drugs(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> list[Drug]:
    drugs: dict[str, Drug] = {}
    for written, doses in sheet.drugs:
        with problems.at(written.place):
            drug = build_drug(catalogue.get(DrugSheet, written.text), 1 if doses is None else doses)
            if drugs.setdefault(drug.name, drug) is not drug:
                raise BadInput(f"'{drug.name}' is given twice. Write its doses, like `{drug.name} 2`.")
    for name in sheet.on_drugs:
        with problems.at(sheet.place("on_drugs")):
            drug = build_drug(catalogue.get(DrugSheet, name), doses=0)
            if not drug.lasts:
                raise BadInput(f"{drug.name} does not last, so nobody is on it. List it under `drugs`.")
            drugs.setdefault(drug.name, drug).active_for = drug.lasts
    return list(drugs.values())


def build_drug(sheet: DrugSheet, doses: int) -> Drug:
    return Drug(doses=doses, **{field: value for field, value in sheet if field not in ("template", "notes")})
