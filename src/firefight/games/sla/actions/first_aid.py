"""First aid, and injecting a drug."""

from collections.abc import Iterator
from dataclasses import replace

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.names import numbered
from firefight.core.refusals import Refusal
from firefight.core.state import Health
from firefight.core.table import Table
from firefight.core.validation import points_at
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind, once_in_reach
from firefight.games.sla.actions.refusals import OUT_OF_REACH, is_overruled, unless_in_reach
from firefight.games.sla.rules.medicine import first_aid, give_dose
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.orders import finish, target_of
from firefight.games.sla.state import Combatant, Do, Fight, Order

FAMILY = Family("First aid, drugs and rest")

PATIENT_DEAD = Refusal(
    "{target} is dead. To overrule that, try: clear {target} dead", senseless=True, name="patient dead"
)
NOTHING_TO_HEAL = Refusal(
    "{target} has nothing that this would heal.", senseless=True, name="nothing to heal"
)
NO_DOSES = Refusal("{who} has no doses of that left.", name="no doses")


def why_not_tend(fight: Fight, who: Combatant, order: Order, own: Refusal | None) -> Refusal | None:
    """What stops any care, around what stops this kind."""
    if target_of(fight, order).health == Health.DEAD:
        return PATIENT_DEAD
    return own or unless_in_reach(fight, who, order)


def needs_help(who: Combatant, target: Combatant) -> bool:
    return target.side == who.side or not target.fighting


def _why_not_treat(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return why_not_tend(fight, who, order, NOTHING_TO_HEAL if target_of(fight, order).wounds == 0 else None)


def _start_treating(fight: Fight, who: Combatant, table: Table) -> None:
    if who.step != TREATING.code:
        table.line("{} starts first aid on {}.", who, target_of(fight, who.order))


def _step_to_treat(fight: Fight, who: Combatant) -> Step:
    return once_in_reach(fight, who, Step(TREATING))


def _has_treated_long_enough(fight: Fight, who: Combatant, table: Table) -> bool:
    if who.step != TREATING.code:
        return False
    patient = target_of(fight, who.order)
    if not (in_reach(fight, who, patient) or is_overruled(who.order, OUT_OF_REACH)):
        table.line("{} is out of {}'s reach, and the first aid must start again.", patient, who)
        who.step = DONE.code
        return False
    who.progress += 1
    return who.progress >= fight.tables.house.first_aid_phases


def _finish_treating(fight: Fight, who: Combatant, table: Table) -> None:
    patient, who.step = target_of(fight, who.order), DONE.code
    first_aid(fight, who, patient, table)
    if not (who.order.repeats and patient.wounds > 0):
        finish(who)


TREATING = StepKind(42, "first aid", _start_treating, lasting=True, chart="aid")
FIRST_AID = OrderKind(
    Do.FIRST_AID,
    Stage.OTHER,
    "give {target} first aid",
    _step_to_treat,
    _why_not_treat,
    targeted=True,
    time_is_up=_has_treated_long_enough,
    takes_effect=_finish_treating,
)


@FAMILY(
    "treat|aid|paramedic|stabilize [TARGET] [repeatedly] [MODIFIER]",
    "Go to someone, and spend a round stopping one wound",
)
@FAMILY.also("first aid on|for TARGET [repeatedly] [MODIFIER]")
def treat(call: SlaCall, target: Combatant | None = None) -> Order:
    return Order(kind=Do.FIRST_AID, target=(target or call.actor).index, closes=True)


@FAMILY.at_someone
def _offers_at(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Offer]:
    if needs_help(who, target):
        order = Order(kind=Do.FIRST_AID, target=target.index, closes=True)
        yield Offer("First aid", phrase("treat {}", target), order)


def _why_not_inject(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return why_not_tend(fight, who, order, NO_DOSES if who.drugs[order.item].doses == 0 else None)


def _inject(fight: Fight, who: Combatant, table: Table) -> None:
    """The order's option is the drug's place among the patient's own."""
    patient = target_of(fight, who.order)
    give_dose(who, who.drugs[who.order.item], patient, patient.drugs[who.order.option], table)


def _step_to_inject(fight: Fight, who: Combatant) -> Step:
    return once_in_reach(fight, who, Step(INJECTING, fight.tables.costs.inject))


def _both_have_the_drug(fight: Fight, who: Combatant, order: Order) -> bool:
    return points_at(order.item, who.drugs) and points_at(order.option, target_of(fight, order).drugs)


INJECTING = StepKind(25, "inject", _inject, last=True)
INJECT = OrderKind(
    Do.INJECT,
    Stage.OTHER,
    lambda fight, who, order: "inject {drug}" + " into {target}" * (order.target != who.index),
    _step_to_inject,
    _why_not_inject,
    gaps=lambda fight, who, order: {"drug": who.drugs[order.item]},
    targeted=True,
    is_sound=_both_have_the_drug,
)


@FAMILY("inject DRUG [into TARGET] [now]", "A dose, for oneself unless another is named")
def inject(call: SlaCall, drug: int, target: Combatant | None = None) -> Order:
    patient, supply = target or call.actor, call.actor.drugs[drug]
    names = [own.name for own in patient.drugs]
    if supply.name not in names:
        patient.drugs.append(replace(supply, doses=0, due_in=0, active_for=0))
    place = drug if patient is call.actor else [*names, supply.name].index(supply.name)
    return Order(kind=Do.INJECT, target=patient.index, item=drug, option=place, closes=True)


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    yield Offer(
        "First aid on oneself", phrase("treat"), Order(kind=Do.FIRST_AID, target=who.index, closes=True)
    )
    for name, item in numbered(drug.name for drug in who.drugs).items():
        order = Order(kind=Do.INJECT, target=who.index, item=item, option=item, closes=True)
        yield Offer(f"Inject {name}", phrase("inject {}", name), order)
