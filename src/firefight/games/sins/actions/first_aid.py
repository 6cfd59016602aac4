"""What a medic can do for the Dying, the Incapacitated, the hurt and the newly dead."""

from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.state import Health
from firefight.core.table import Table
from firefight.core.triggers.victory import is_over
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, NO_TALENT, Action, ActionKind, why_not_touch
from firefight.games.sins.rules.checks import Skill, passes, skill_roll
from firefight.games.sins.rules.dying import STABILIZE_DC, stabilize, use_medpac, wake
from firefight.games.sins.rules.recovery import INJURY_CARE_DC, STAGGERED_CARE_DC
from firefight.games.sins.state import CLOSE_RANGE, ROUND_SECONDS, Combatant, Cost, Fight

FAMILY = Family("Healing")

REVIVE_DC = 15
REVIVE_AFTER_SECONDS = 60
REVIVIFY_DC = 20
REVIVIFY_MEDPACS = 2

NOT_DYING = Refusal("{target} is not Dying.", senseless=True)
PAST_SAVING = Refusal("{target} is dead, and past anything but Revivify.", senseless=True)
NOT_DOWN = Refusal(
    "Only someone Incapacitated and stable can be revived, and {target} is not.", senseless=True
)
NOT_DEAD = Refusal("{target} is not dead.", senseless=True)
NO_MEDPAC = Refusal("{actor} has too few medpacs.")
NO_STIMPACK = Refusal("{actor} has no stimpack.")
NO_HERO_POINT = Refusal("{actor} has no Hero Point.")
TOO_SOON = Refusal("{target} has been out for less than a minute.", "wait 1 minute")
TOO_LATE = Refusal("{target} has been dead too long.")


def _why_not_aid(fight: Fight, medic: Combatant, patient: Combatant, own: Refusal | None) -> Refusal | None:
    """What stops any aid, around what stops this kind."""
    if patient.vehicle or medic.vehicle:
        return A_VEHICLE
    return own or why_not_touch(fight, medic, patient, CLOSE_RANGE)


def _unless_dying(patient: Combatant) -> Refusal | None:
    return (
        PAST_SAVING
        if patient.health == Health.DEAD
        else NOT_DYING
        if patient.health != Health.DYING
        else None
    )


def _why_not_stabilize(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    patient = fight.combatants[action.target]
    return _why_not_aid(fight, actor, patient, _unless_dying(patient))


def _stabilize(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    stabilize(fight, actor, fight.combatants[action.target], table)


STABILIZE = ActionKind("stabilize", Cost.STANDARD, _stabilize, _why_not_stabilize, helps=True)
FAMILY.plain(STABILIZE, "stabilize|stabilise TARGET [MODIFIER]", "Treatment 20 ends Dying")


def _why_not_medpac(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    patient = fight.combatants[action.target]
    return _why_not_aid(
        fight, actor, patient, _unless_dying(patient) or (NO_MEDPAC if actor.medpacs == 0 else None)
    )


def _medpac(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    use_medpac(actor, fight.combatants[action.target], table)


MEDPAC = ActionKind("medpac", Cost.STANDARD, _medpac, _why_not_medpac, helps=True)
FAMILY.plain(
    MEDPAC, "medpac TARGET", "Spend a medpac to end Dying for certain", also="use [a] medpac on TARGET"
)


def _why_not_force_heal(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    patient, traits = fight.combatants[action.target], actor.traits
    mends = traits.dedicated_healer and patient.injuries > 0 and patient.health != Health.DEAD
    untrained = None if traits.force_healing or traits.dedicated_healer else NO_TALENT
    return _why_not_aid(fight, actor, patient, None if mends else _unless_dying(patient) or untrained)


def _force_heal(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    patient = fight.combatants[action.target]
    table.line("{} reaches out to heal {}:", actor, patient)
    if not passes(fight, actor, Skill.TREATMENT, STABILIZE_DC, "Force Healing check", table):
        table.say("no change.")
        return
    if patient.health == Health.DYING:
        patient.health = Health.DOWN
        table.say("stable.")
    if actor.traits.dedicated_healer and patient.injuries > 0:
        patient.injuries -= 1
        table.say("One Injury closes.")


FORCE_HEAL = ActionKind("force heal", Cost.MOVE, _force_heal, _why_not_force_heal, helps=True)
FAMILY.plain(
    FORCE_HEAL,
    "heal TARGET [MODIFIER]",
    "Force Healing: Treatment 20 ends Dying, and an Injury for a Dedicated Healer",
    also="force heal TARGET [MODIFIER]",
)


def _why_not_revive(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    patient = fight.combatants[action.target]
    early = TOO_SOON if fight.clock - patient.down_since < REVIVE_AFTER_SECONDS else None
    own = NOT_DOWN if patient.health != Health.DOWN else NO_STIMPACK if actor.stimpacks == 0 else early
    return _why_not_aid(fight, actor, patient, own)


def _revive(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    patient = fight.combatants[action.target]
    actor.stimpacks = max(0, actor.stimpacks - 1)
    table.line("{} gives {} a stimpack:", actor, patient)
    if passes(fight, actor, Skill.TREATMENT, REVIVE_DC, "Treatment check", table):
        table.say("it works.")
        wake(patient, table)
    else:
        table.say("no response.")


REVIVE = ActionKind("revive", Cost.STANDARD, _revive, _why_not_revive, helps=True)
FAMILY.plain(
    REVIVE, "revive TARGET [MODIFIER]", "After a minute, Treatment 15 and a stimpack wake the Incapacitated"
)


def _why_not_revivify(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    patient, window = (
        fight.combatants[action.target],
        60 if actor.traits.miracle_worker else 3 * ROUND_SECONDS,
    )
    lack = (
        NO_MEDPAC if actor.medpacs < REVIVIFY_MEDPACS else NO_HERO_POINT if actor.hero_points == 0 else None
    )
    own = (
        NOT_DEAD
        if patient.health != Health.DEAD
        else TOO_LATE
        if fight.clock - patient.died_at > window
        else lack
    )
    return _why_not_aid(fight, actor, patient, own)


def _revivify(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    patient = fight.combatants[action.target]
    actor.medpacs = max(0, actor.medpacs - REVIVIFY_MEDPACS)
    actor.hero_points = max(0, actor.hero_points - 1)
    table.line("{} spends two medpacs and a Hero Point to Revivify {}:", actor, patient)
    if passes(fight, actor, Skill.TREATMENT, REVIVIFY_DC, "Treatment check", table):
        patient.health, patient.down_since = Health.DOWN, fight.clock
        table.say("alive, stable and Incapacitated.")
    else:
        table.say("still dead.")


REVIVIFY = ActionKind("revivify", Cost.FULL_ROUND, _revivify, _why_not_revivify, helps=True)
FAMILY.plain(
    REVIVIFY,
    "revivify TARGET [MODIFIER]",
    "Within 3 rounds of death: Treatment 20, 2 medpacs and a Hero Point",
)


def _why_not_treat(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_touch(fight, actor, fight.combatants[action.target], CLOSE_RANGE)


def _treat(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    patient = fight.combatants[action.target]
    table.line("{} treats {}:", actor, patient)
    total = table.total(skill_roll(actor, Skill.TREATMENT, "Treatment check", table), actor)
    ailments = {
        "Injuries": INJURY_CARE_DC if patient.injuries else 0,
        "Staggered": STAGGERED_CARE_DC if patient.staggered else 0,
    }
    table.against("DC", min(filter(None, ailments.values())), actor)
    helped = " and ".join(name for name, dc in ailments.items() if 0 < dc <= total)
    table.say(f"{helped} will heal in half the time." if helped else "it does not help.")
    patient.care = max(patient.care, total)


TREAT = ActionKind("treat", Cost.STANDARD, _treat, _why_not_treat)


@FAMILY(
    "treat TARGET [MODIFIER]",
    "Standard. Medical care: Treatment 15 halves the rest for Injuries, 20 for Staggered",
)
def treat(call: SinsCall, target: Combatant) -> None:
    """Once the fight is over it takes no action, and the medic can be anywhere."""
    if target.vehicle or target.health == Health.DEAD or not (target.injuries or target.staggered):
        call.refuse("{} has nothing that medical care would help.", target)
    if not is_over(call.fight):
        act(call, Action(TREAT, target.index))
        return
    call.object(None if call.actor.fighting else phrase("{} is out of action.", call.actor))
    _treat(call.fight, call.actor, Action(TREAT, target.index), call.table)
