"""First aid, drugs, the Ebb, and rest between fights."""

from dataclasses import replace

from firefight.core.commands import Forms
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.quantities import time_words
from firefight.core.state import Health
from firefight.core.victory import UNDECIDED, winner
from firefight.games.sla import recovery
from firefight.games.sla.commands.acting import SlaCall, give, take_roll_call
from firefight.games.sla.rules.ebb import flux_to_heal
from firefight.games.sla.rules.medicine import hits_to_mend
from firefight.games.sla.state import Combatant, Do, Order, Part

FORMS = Forms("First aid, drugs and rest")
EBB = Forms("The Ebb")


@FORMS(
    "treat|aid|paramedic|stabilize [TARGET] [repeatedly] [MODIFIER]",
    "Go to someone, and spend a round stopping one wound",
)
@FORMS.also("first aid on|for TARGET [repeatedly] [MODIFIER]")
def treat(call: SlaCall, target: Combatant | None = None, repeatedly: bool = False) -> None:
    give(call, Order(kind=Do.FIRST_AID, target=(target or call.actor).index, closes=True, repeats=repeatedly))


@FORMS("inject DRUG [into TARGET] [now]", "A dose, for oneself unless another is named")
def inject(call: SlaCall, drug: int, target: Combatant | None = None, now: bool = False) -> None:
    patient, supply = target or call.actor, call.actor.drugs[drug]
    names = [own.name for own in patient.drugs]
    if supply.name not in names:
        patient.drugs.append(replace(supply, doses=0, due_in=0, active_for=0))
    place = drug if patient is call.actor else [*names, supply.name].index(supply.name)
    give(call, Order(kind=Do.INJECT, target=patient.index, item=drug, option=place, closes=True), now)


@FORMS("rest [for] TIME", "Everyone rests, at house rates: rest 3 days", gm_only=True)
def rest(call: SlaCall, time: int) -> None:
    if winner(call.fight) == UNDECIDED:
        call.object(phrase("The fight is still on."), "force rest TIME")
    for who in call.everyone():
        if who.wounds and who.health != Health.DEAD and who.present:
            call.object(phrase("{} is still bleeding.", who), "aftermath")
    call.table.line("Rest: {}, at house rates of healing.", time_words(time))
    recovery.rest(call.fight, time, call.table)
    take_roll_call(call.fight)


@FORMS("repair GROUP", "Armor is as new", gm_only=True)
def repair(call: SlaCall, group: list[Combatant]) -> None:
    for who in group:
        for location in who.body:
            location.id = location.full_id
        call.table.line("{}'s armor is repaired.", who)


@EBB(
    "blast [at] TARGET [level COUNT] [in|at PART] [MODIFIER]",
    "The strongest that the flux allows, unless a level is given",
)
@EBB("blast COUNT at TARGET [in|at PART] [MODIFIER]", "At that level: blast 3 at ganger 1")
def blast(call: SlaCall, target: Combatant, count: int = 0, part: Part = Part.UNCALLED) -> None:
    levels = call.fight.tables.blast
    if not levels or count > len(levels):
        raise BadInput(f"Blast has {len(levels)} levels. Choose one of them.")
    affordable = [level for level, row in enumerate(levels, 1) if row.flux <= call.actor.flux]
    give(
        call, Order(kind=Do.BLAST, target=target.index, part=part, option=count or max(affordable, default=1))
    )


@EBB("heal [TARGET] [for FLUX]", "1 flux stops a wound or restores a hit: heal vex for 3 flux")
def heal(call: SlaCall, target: Combatant | None = None, flux: int = 0) -> None:
    patient = target or call.actor
    needed = max(1, patient.wounds + hits_to_mend(patient))
    each = call.fight.tables.fan.healing_flux
    if 0 < flux < each:
        raise BadInput(f"Each wound or hit takes {each} flux.")
    points = needed if flux else patient.wounds or needed
    flux = max(each, flux_to_heal(call.fight, flux or call.actor.flux, points))
    give(call, Order(kind=Do.HEAL, target=patient.index, option=flux, closes=True))


@EBB("ebb|calculate LABEL for FLUX", "Any other ability, at the GM's cost: ebb Force Focus for 2 flux")
def ebb(call: SlaCall, label: str, flux: int) -> None:
    give(call, Order(kind=Do.EBB, option=flux, label=label))
