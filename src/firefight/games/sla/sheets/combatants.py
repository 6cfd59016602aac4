"""A combatant from its sheet, with its race, armor and drugs applied."""

from collections.abc import Mapping
from dataclasses import replace

from firefight.core.commands.settings import by_name
from firefight.core.errors import BadInput
from firefight.core.names import pick
from firefight.core.triggers.preparing import instructions_of
from firefight.core.when_if_do import Fact, Verb, key_of
from firefight.games.sla.rules.derived import RANKED, STATS, Suit, put_on, work_out
from firefight.games.sla.sheets.fields import ArmorSheet, CombatantSheet, DrugSheet, RaceSheet
from firefight.games.sla.sheets.vocabulary import abilities_from
from firefight.games.sla.sheets.weapons import build_hands, build_weapon
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Drug, Stat
from firefight.games.sla.state.tables import BodyNumbers
from firefight.loading.catalogue import Catalogue
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems
from firefight.loading.spelling import spelling


def build_combatant(member: Member[CombatantSheet], catalogue: Catalogue, problems: Problems) -> Combatant:
    sheet = member.sheet
    race, ranked = race_of(sheet, catalogue, problems), named_ranks(sheet, catalogue, problems)
    blast = ranked["ebb"].pop("Blast", 0)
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
        skills=({"Blast": blast} if blast else {}) | sheet.skills,
        scl=sheet.scl,
        advantages=ranked["advantages"],
        disadvantages=ranked["disadvantages"],
        phobias=ranked["phobias"],
        ebb=ranked["ebb"],
        details=dict(sheet.details),
        weapons=[build_weapon(weapon, catalogue, problems) for weapon in sheet.weapons],
        in_hand=0 if sheet.weapons else EMPTY_HANDS,
        hands=build_hands(catalogue),
        drugs=_drugs(sheet, catalogue, problems),
        abilities=abilities_from(nature.abilities, catalogue, problems),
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
    put_on(who, build_suit(armor_of(sheet.armor, who.ebb, catalogue, problems), catalogue, problems))
    carried = {key_of(drug.name) for drug in who.drugs}
    for one in instructions_of([*who.abilities, *who.armor_abilities]):
        if one.verb == Verb.INJECT and one.key not in carried:
            problems.warn(sheet.place("drugs"), f"An ability injects '{one.text}', which is not in `drugs`.")
    work_out(who, BodyNumbers())  # and again, by its own table, in the fight that it joins
    return who


def race_of(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> RaceSheet:
    with problems.at(sheet.place("race")):
        try:
            return catalogue.get(RaceSheet, sheet.race)
        except BadInput as error:
            raise BadInput(f"{error} A race of your own goes under `content`.") from None
    return RaceSheet()


def named_ranks(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> dict[str, dict[str, int]]:
    """Those of each field in `RANKED`, by their printed names."""
    found: dict[str, dict[str, int]] = {}
    for kind in RANKED:
        ranks: dict[str, int] = {}
        for written, rank in getattr(sheet, kind):
            with problems.at(written.place):
                name = _ranked_name(kind, written.text, catalogue)
                if spelling(name) in map(spelling, ranks):
                    raise BadInput(f"'{name}' is given twice. Keep one.")
                ranks[name] = rank
        found[kind] = {name: rank for name, rank in ranks.items() if rank}
    return found


def _ranked_name(kind: str, text: str, catalogue: Catalogue) -> str:
    if entry := catalogue.find(text, kind):
        return entry.name
    if kind == "phobias":
        return text
    if other := catalogue.find(text, *RANKED):
        raise BadInput(f"{other.name} belongs under `{other.kind}`.")
    offer = catalogue.offer(text, kind)
    raise BadInput(f"No {RANKED[kind]} is called '{text}'. {offer} One of your own goes under `content`.")


def armor_of(
    worn: ArmorSheet, ebb: Mapping[str, int], catalogue: Catalogue, problems: Problems
) -> ArmorSheet:
    if not worn.model_fields_set or spelling(worn.name) in ("none", "0"):
        return ArmorSheet()
    with problems.at(worn.place()):
        if catalogue.base_of(worn, "armor") or not worn.given("pv"):
            base = grown(catalogue.get(ArmorSheet, worn.template or worn.name), ebb, catalogue)
            return worn.over(base).changed(name=worn.name if worn.template and worn.name else base.name)
        if not worn.is_complete:
            raise BadInput("Armor protects only where it has ID. Give it `head`, `torso`, `arm` or `leg`.")
    return worn.changed(name=worn.name or "armor")


def grown(armor: ArmorSheet, ebb: Mapping[str, int], catalogue: Catalogue) -> ArmorSheet:
    """A Deathsuit is the heaviest that its wearer's rank in Protect allows."""
    allowed = [name for name, rank in armor.by_protect.items() if rank <= ebb.get("Protect", 0)]
    return catalogue.get(ArmorSheet, max(allowed, key=armor.by_protect.__getitem__)) if allowed else armor


def build_suit(sheet: ArmorSheet, catalogue: Catalogue, problems: Problems) -> Suit:
    ids = (sheet.torso, sheet.head, sheet.arm, sheet.arm, sheet.leg, sheet.leg)
    changes = (sheet.strength, sheet.dexterity, sheet.sets_str, sheet.sets_dex, sheet.sprint)
    key = key_of(f"{sheet.name} armor") if sheet.abilities else 0
    return Suit(
        sheet.name,
        sheet.pv,
        ids,
        *changes,
        abilities_from(sheet.abilities, catalogue, problems, key, sheet.name),
        key,
    )


def _drugs(sheet: CombatantSheet, catalogue: Catalogue, problems: Problems) -> list[Drug]:
    drugs: dict[str, Drug] = {}
    for written, doses in sheet.drugs:
        with problems.at(written.place):
            kind = catalogue.get(DrugSheet, written.text)
            drug = build_drug(kind, 1 if doses is None else doses, catalogue, problems)
            if drugs.setdefault(drug.name, drug) is not drug:
                raise BadInput(f"'{drug.name}' is given twice. Write its doses, like `{drug.name} 2`.")
    for name in sheet.on_drugs:
        with problems.at(sheet.place("on_drugs")):
            drug = build_drug(catalogue.get(DrugSheet, name), 0, catalogue, problems)
            if not drug.lasts:
                raise BadInput(f"{drug.name} does not last, so nobody is on it. List it under `drugs`.")
            drugs.setdefault(drug.name, drug).active_for = drug.lasts
    return list(drugs.values())


def build_drug(sheet: DrugSheet, doses: int, catalogue: Catalogue, problems: Problems) -> Drug:
    unread = ("template", "notes", "price", "add", "abilities")
    drug = Drug(doses=doses, **{field: value for field, value in sheet if field not in unread})
    with problems.at(sheet.place("add")):
        drug.add = {pick(name, by_name(Stat).items(), "number"): amount for name, amount in sheet.add.items()}
    problems.accept(Fact.UNDER.name, [drug.name])
    made = abilities_from(sheet.abilities, catalogue, problems, holder=sheet.name)
    drug.abilities = [replace(one, condition=one.condition or key_of(drug.name)) for one in made]
    if (drug.add or drug.abilities) and not drug.lasts:
        problems.add(sheet.place(), "This counts only while the drug works. Say how long it `lasts`.")
    return drug
