"""Letting time pass between fights."""

from firefight.core.commands import Forms
from firefight.core.lines import phrase
from firefight.core.quantities import time_words
from firefight.core.state import Health
from firefight.core.triggers.victory import is_over
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.actions.first_aid import treat
from firefight.games.sins.rules import recovery
from firefight.games.sins.state import Combatant

FORMS = Forms("Healing")


@FORMS("bacta GROUP [off|out]", "Into a bacta tank, or out of it", gm_only=True)
def bacta(call: SinsCall, group: list[Combatant], off: bool = False) -> None:
    patients = [who for who in group if not who.vehicle and who.health != Health.DEAD]
    if not patients:
        call.refuse("Bacta does nothing for {}.", group[0])
    for who in patients:
        who.in_bacta = not off
        call.table.line("{} is out of the bacta." if off else "{} is in a bacta tank.", who)


@FORMS("care [for] GROUP", "One Treatment check each, by the best medic on their side", gm_only=True)
def care(call: SinsCall, group: list[Combatant]) -> None:
    living = [who for who in group if not who.vehicle and who.health != Health.DEAD]
    patients = [who for who in living if who.injuries or who.staggered]
    if not patients:
        call.table.line("Nobody needs medical care.")
    for patient in patients:
        friends = (who for who in call.everyone() if who.side == patient.side)
        medics = [who for who in friends if who.fighting and not who.vehicle]
        if not medics:
            call.refuse("Nobody is up to treat {}. To let someone come round first: wait 30 minutes", patient)
        call.acting_as = max(medics, key=lambda who: (who.skills.treatment, who is not patient))
        treat(call, patient)


@FORMS("repair GROUP", "Between fights, a vehicle is as new", gm_only=True)
def repair(call: SinsCall, group: list[Combatant]) -> None:
    vehicles = [who for who in group if who.vehicle and not who.wrecked]
    if not vehicles:
        call.refuse("Only a vehicle that is not wrecked can be repaired.")
    if not is_over(call.fight):
        call.object(phrase("The fight is still on."), "force repair NAME")
    for vehicle in vehicles:
        recovery.overhaul(vehicle)
        call.table.line("{} is repaired.", vehicle)


@FORMS("rest [for] TIME", "Everyone rests: rest 8 hours", gm_only=True)
def rest(call: SinsCall, time: int) -> None:
    _pass_time(call, time, resting=True)


@FORMS("wait [for] TIME", "Time passes without rest, though bacta still works", gm_only=True)
def wait(call: SinsCall, time: int) -> None:
    _pass_time(call, time, resting=False)


def _pass_time(call: SinsCall, seconds: int, resting: bool) -> None:
    if not is_over(call.fight):
        call.object(phrase("The fight is still on."), "force rest TIME" if resting else "force wait TIME")
    for who in call.everyone():
        if who.health == Health.DYING:
            call.object(phrase("{} is Dying, and would be left to it.", who), "aftermath")
    call.table.line("Rest: {}." if resting else "Time passes: {}.", time_words(seconds))
    recovery.pass_time(call.fight, seconds, resting, call.table)
