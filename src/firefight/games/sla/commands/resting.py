"""Rest and repair between fights."""

from firefight.core.commands import Forms
from firefight.core.lines import phrase
from firefight.core.mission import UNDECIDED
from firefight.core.quantities import time_words
from firefight.core.state import Health
from firefight.core.triggers.victory import winner
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.clock import take_roll_call
from firefight.games.sla.rules import recovery
from firefight.games.sla.state import Combatant

FORMS = Forms("First aid, drugs and rest")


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


@FORMS("care [for] GROUP [off]", "Medical care, for the faster house rate of healing", gm_only=True)
def care(call: SlaCall, group: list[Combatant], off: bool = False) -> None:
    patients = [who for who in group if who.health != Health.DEAD]
    if not patients:
        call.refuse("{} is dead.", group[0])
    for who in patients:
        who.in_care = not off
        call.table.line("{} leaves medical care." if off else "{} is in medical care.", who)


@FORMS("repair GROUP", "Armor is as new", gm_only=True)
def repair(call: SlaCall, group: list[Combatant]) -> None:
    for who in group:
        for location in who.body:
            location.id = location.full_id
        call.table.line("{}'s armor is repaired.", who)
