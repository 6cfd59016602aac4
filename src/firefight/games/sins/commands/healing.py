"""First aid, and recovery between fights."""

from firefight.core.commands import Forms
from firefight.core.lines import phrase
from firefight.core.quantities import time_words
from firefight.core.state import Health
from firefight.core.victory import UNDECIDED, winner
from firefight.games.sins import recovery
from firefight.games.sins.commands.acting import SinsCall, act
from firefight.games.sins.rules.actions import Do, doing_to
from firefight.games.sins.rules.checks import Skill, skill_roll
from firefight.games.sins.rules.state import Combatant

FORMS = Forms("Healing")


@FORMS("stabilize|stabilise TARGET [MODIFIER]", "Standard. Treatment 20 ends Dying")
def stabilize(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.STABILIZE, target.index))


@FORMS("medpac TARGET", "Standard. Spend a medpac to end Dying for certain")
@FORMS.also("use [a] medpac on TARGET")
def medpac(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.MEDPAC, target.index))


@FORMS(
    "heal TARGET [MODIFIER]",
    "Move. Force Healing: Treatment 20 ends Dying, and an Injury for a Dedicated Healer",
)
@FORMS.also("force heal TARGET [MODIFIER]")
def force_heal(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.FORCE_HEAL, target.index))


@FORMS(
    "revive TARGET [MODIFIER]", "Standard. After a minute, Treatment 15 and a stimpack wake the Incapacitated"
)
def revive(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.REVIVE, target.index))


@FORMS(
    "revivify TARGET [MODIFIER]",
    "Full round. Within 3 rounds of death: Treatment 20, 2 medpacs and a Hero Point",
)
def revivify(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.REVIVIFY, target.index))


@FORMS(
    "treat TARGET [MODIFIER]",
    "Standard. Medical care: Treatment 15 halves the rest for Injuries, 20 for Staggered",
)
def treat(call: SinsCall, target: Combatant) -> None:
    medic, table = call.actor, call.table
    if target.vehicle or target.health == Health.DEAD or not (target.injuries or target.staggered):
        call.refuse("{} has nothing that medical care would help.", target)
    if winner(call.fight) == UNDECIDED:
        act(call, doing_to(Do.WORK, target.index))
    elif not medic.fighting:
        call.object(phrase("{} is out of action.", medic))
    table.line("{} treats {}:", medic, target)
    total = table.total(skill_roll(medic, Skill.TREATMENT, "Treatment check", table), medic)
    ailments = {
        "Injuries": recovery.INJURY_CARE_DC if target.injuries else 0,
        "Staggered": recovery.STAGGERED_CARE_DC if target.staggered else 0,
    }
    table.against("DC", min(filter(None, ailments.values())), medic)
    helped = " and ".join(name for name, dc in ailments.items() if 0 < dc <= total)
    table.say(f"{helped} will heal in half the time." if helped else "it does not help.")
    target.care = max(target.care, total)


@FORMS("bacta GROUP [off|out]", "Into a bacta tank, or out of it", gm_only=True)
def bacta(call: SinsCall, group: list[Combatant], off: bool = False) -> None:
    patients = [who for who in group if not who.vehicle and who.health != Health.DEAD]
    if not patients:
        call.refuse("Bacta does nothing for {}.", group[0])
    for who in patients:
        who.in_bacta = not off
        call.table.line("{} is out of the bacta." if off else "{} is in a bacta tank.", who)


@FORMS("rest [for] TIME", "Everyone rests: rest 8 hours", gm_only=True)
def rest(call: SinsCall, time: int) -> None:
    _pass_time(call, time, resting=True)


@FORMS("wait [for] TIME", "Time passes without rest, though bacta still works", gm_only=True)
def wait(call: SinsCall, time: int) -> None:
    _pass_time(call, time, resting=False)


def _pass_time(call: SinsCall, seconds: int, resting: bool) -> None:
    if winner(call.fight) == UNDECIDED:
        call.object(phrase("The fight is still on."), "force rest TIME" if resting else "force wait TIME")
    for who in call.everyone():
        if who.health == Health.DYING:
            call.object(phrase("{} is Dying, and would be left to it.", who), "aftermath")
    call.table.line("Rest: {}." if resting else "Time passes: {}.", time_words(seconds))
    recovery.pass_time(call.fight, seconds, resting, call.table)
