"""Ebb abilities: calculated in one phase, and going off at the start of the next."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.names import fold
from firefight.core.refusals import Refusal
from firefight.core.space import is_near
from firefight.core.state import Health
from firefight.core.table import Table
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.validation import points_at
from firefight.games.sla.actions.abilities import use_ability
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.first_aid import NOTHING_TO_HEAL, needs_help, why_not_tend
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind, once_in_reach
from firefight.games.sla.actions.refusals import OUT_OF_RANGE, TARGET_DEAD, unless_in_sight
from firefight.games.sla.rules.ebb import blast, calculate, flux_to_heal, heal, strongest_blast
from firefight.games.sla.rules.medicine import hits_to_mend
from firefight.games.sla.rules.orders import target_of
from firefight.games.sla.state import Combatant, Do, Fight, Order, Part

FAMILY = Family("The Ebb")

NO_EBB = Refusal("{who} cannot use the Ebb.", unlisted=True, name="no ebb")
ABOVE_ITS_RANK = Refusal(
    "Blast {option} takes that rank in Blast, and {who} has rank {rank}.",
    unlisted=True,
    name="above its rank",
)
TOO_LITTLE_FLUX = Refusal("That takes {cost} flux, and {who} has {flux}.", name="too little flux")


def _cost(fight: Fight, order: Order) -> int:
    return fight.tables.blast[order.option - 1].flux if order.kind == Do.BLAST else order.option


def _gaps(fight: Fight, who: Combatant, order: Order) -> dict[str, object]:
    own = {"cost": _cost(fight, order), "flux": who.flux, "rank": who.ranks.blast}
    return {**own, "farthest": fight.tables.fan.blast_range}


def _uses_the_ebb(who: Combatant) -> bool:
    return who.full_flux > 0 or who.flux > 0


def _why_not_pay(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    if order is who.calculated:
        return None  # it has been paid for
    return NO_EBB if not _uses_the_ebb(who) else TOO_LITTLE_FLUX if who.flux < _cost(fight, order) else None


def _calculate(fight: Fight, who: Combatant, table: Table) -> None:
    order = who.order
    who.pay(_cost(fight, order))
    if order.kind == Do.BLAST:
        table.line("{} calculates Blast {}", who, order.option)
    else:
        table.line("{} calculates {}", who, "Healing" if order.kind == Do.HEAL else order.label)
    calculate(who, table)


def _step(fight: Fight, who: Combatant) -> Step:
    return once_in_reach(fight, who, Step(CALCULATING, fight.tables.costs.calculate))


CALCULATING = StepKind(26, "calculate", _calculate, last=True, chart="Ebb")


def _why_not_blast(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    target = target_of(fight, order)
    if not is_near(who, target, fight.tables.fan.blast_range):
        return OUT_OF_RANGE
    if target.health == Health.DEAD:
        return TARGET_DEAD
    too_strong = _uses_the_ebb(who) and order.option > strongest_blast(fight, who)
    return (
        ABOVE_ITS_RANK
        if too_strong
        else _why_not_pay(fight, who, order) or unless_in_sight(fight, who, order)
    )


def _loose_blast(fight: Fight, who: Combatant, table: Table) -> None:
    order = who.calculated
    blast(fight, who, target_of(fight, order), order.option, order.part, table)


BLAST = OrderKind(
    Do.BLAST,
    Stage.OTHER,
    "Blast {target}{in_part} at level {option}",
    _step,
    _why_not_blast,
    gaps=_gaps,
    targeted=True,
    is_sound=lambda fight, who, order: points_at(order.option - 1, fight.tables.blast),
    attacks=True,
    takes_effect=_loose_blast,
)


@FAMILY(
    "blast [at] TARGET [level COUNT] [in|at PART] [MODIFIER]",
    "The strongest that the rank and the flux allow, unless a level is given",
)
@FAMILY("blast COUNT at TARGET [in|at PART] [MODIFIER]", "At that level: blast 3 at ganger 1")
def blast_someone(call: SlaCall, target: Combatant, count: int = 0, part: Part = Part.UNCALLED) -> Order:
    levels = call.fight.tables.blast
    if not levels or count > len(levels):
        raise BadInput(f"Blast has {len(levels)} levels. Choose one of them.")
    known = levels[: strongest_blast(call.fight, call.actor)]
    affordable = [level for level, row in enumerate(known, 1) if row.flux <= call.actor.flux]
    return Order(kind=Do.BLAST, target=target.index, part=part, option=count or max(affordable, default=1))


def _why_not_heal(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    patient = target_of(fight, order)
    own = NOTHING_TO_HEAL if patient.wounds == 0 and hits_to_mend(patient) == 0 else None
    return why_not_tend(fight, who, order, own) or _why_not_pay(fight, who, order)


def _heal(fight: Fight, who: Combatant, table: Table) -> None:
    heal(fight, who, target_of(fight, who.calculated), who.calculated.option, table)


HEAL = OrderKind(
    Do.HEAL,
    Stage.OTHER,
    "heal {target} for {option} flux",
    _step,
    _why_not_heal,
    gaps=_gaps,
    targeted=True,
    takes_effect=_heal,
)


@FAMILY("heal [TARGET] [for FLUX]", "1 flux stops a wound or restores a hit: heal vex for 3 flux")
def heal_someone(call: SlaCall, target: Combatant | None = None, flux: int = 0) -> Order:
    patient = target or call.actor
    needed = max(1, patient.wounds + hits_to_mend(patient))
    each = call.fight.tables.fan.healing_flux
    if 0 < flux < each:
        raise BadInput(f"Each wound or hit takes {each} flux.")
    points = needed if flux else patient.wounds or needed
    flux = max(each, flux_to_heal(call.fight, flux or call.actor.flux, points))
    return Order(kind=Do.HEAL, target=patient.index, option=flux, closes=True)


def _go_off(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{}'s Ebb ability goes off.", who)


EBB = OrderKind(
    Do.EBB, Stage.OTHER, "calculate {label}", _step, _why_not_pay, gaps=_gaps, takes_effect=_go_off
)


@FAMILY("ebb|calculate LABEL for FLUX", "Any other ability, at the GM's cost: ebb Force Focus for 2 flux")
def any_ability(call: SlaCall, label: str, flux: int) -> Order:
    for name, number in abilities_by_name(call.actor).items():
        if fold(name) == fold(label):
            if flux != (price := call.actor.abilities[number].price):
                raise BadInput(f"{name} costs {price} flux. Try: ebb {name}")
            return use_ability(call, number)
    return Order(kind=Do.EBB, option=flux, label=label)


@FAMILY.at_someone
def _offers(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Offer]:
    if not _uses_the_ebb(who):
        return
    for level in range(1, strongest_blast(fight, who) + 1):
        name, order = f"Blast {level}", Order(kind=Do.BLAST, target=target.index, option=level)
        yield Offer(name, phrase("blast {} level {}", target, level), order, {"weapon": name})
    if needs_help(who, target):
        yield _healing(fight, "Heal", target)


@FAMILY.alone
def _offers_alone(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    yield _healing(fight, "Heal oneself", who)


def _healing(fight: Fight, label: str, patient: Combatant) -> Offer:
    order = Order(kind=Do.HEAL, target=patient.index, option=fight.tables.fan.healing_flux, closes=True)
    return Offer(label, phrase("heal {} for {} flux", patient, order.option), order)
