"""Getting an edge: aiming, outmaneuvering, Pushing and slicing."""

from collections.abc import Iterator

from firefight.core.ability import When
from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.obstacles import OUT_OF_SIGHT
from firefight.core.refusals import Refusal
from firefight.core.space import is_near
from firefight.core.space.sight import has_line_of_sight
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.games.sins.actions.family import Family, SinsCall, act, needs_help
from firefight.games.sins.actions.kinds import (
    IMMOBILE,
    NOT_THE_PILOT,
    ON_ITSELF,
    OUT_OF_REACH,
    Action,
    ActionKind,
)
from firefight.games.sins.rules.checks import (
    PUSH_BONUS,
    Skill,
    at_the_controls,
    judge_check,
    rolled,
    skill_bonus,
    skill_roll,
)
from firefight.games.sins.rules.conditions import expose, lose_aim
from firefight.games.sins.rules.crews import carrier, driven, is_enclosed, weapon_count, weapon_of
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.targeting import TARGET_DEAD, TARGET_ENCLOSED, why_not_see
from firefight.games.sins.state import CLOSE_RANGE, EXHAUSTED, Combatant, Cost, Fight, Push

FAMILY = Family("Fighting")

AIM_BONUS = 2
SIGHT_BONUS = 5

NO_SIGHT = Refusal("{actor} has no telescopic sight to hand.", "aim at {target}", unlisted=True)
TOO_TIRED = Refusal("{actor} is Exhausted and cannot Push.")
ALREADY_PUSHED = Refusal("{actor} has already Pushed this round.")


def _why_not_aim(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    target = fight.combatants[action.target]
    if carrier(fight, target) is carrier(fight, actor):
        return ON_ITSELF
    if action.kind is SIGHT and not _has_sight(fight, actor):
        return NO_SIGHT
    if target.health == Health.DEAD:
        return TARGET_DEAD
    if is_enclosed(fight, target):
        return TARGET_ENCLOSED
    return why_not_see(fight, actor, target)


def _has_sight(fight: Fight, actor: Combatant) -> bool:
    for number in range(weapon_count(fight, actor)):
        to_hand = actor.vehicle or number == actor.in_hand or number >= len(actor.weapons)
        if to_hand and weapon_of(fight, actor, number).telescopic:
            return True
    return False


def _aim(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    if actor.aim_at != action.target:
        lose_aim(actor)
    bonus = SIGHT_BONUS if action.kind is SIGHT else AIM_BONUS
    actor.aim_at, actor.aim_next = action.target, max(actor.aim_next, bonus)
    table.line("{} aims at {}: +{} next round.", actor, fight.combatants[action.target], actor.aim_next)


AIM = ActionKind("aim", Cost.MOVE, _aim, _why_not_aim)
SIGHT = ActionKind("aim carefully", Cost.FULL_ROUND, _aim, _why_not_aim)


@FAMILY(
    "aim [at] TARGET [carefully|fully|full]",
    "Move, for +2 next round. Carefully: a full round with a sight, +5",
)
def aim(call: SinsCall, target: Combatant, carefully: bool = False) -> None:
    act(call, Action(SIGHT if carefully else AIM, target.index))


@FAMILY.at_someone
def _offer_aims(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    if not needs_help(actor, target):
        yield Offer("Aim", phrase("aim at {}", target), Action(AIM, target.index))
        yield Offer("Aim carefully", phrase("aim at {} carefully", target), Action(SIGHT, target.index))


def _why_not_outmaneuver(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    mover, other = driven(fight, actor), carrier(fight, fight.combatants[action.target])
    if other is carrier(fight, actor):
        return ON_ITSELF
    if mover.aboard != NOBODY:
        return NOT_THE_PILOT
    if mover.is_immobile:
        return IMMOBILE
    if other.health == Health.DEAD:
        return TARGET_DEAD
    if not has_line_of_sight(fight, mover, other):
        return OUT_OF_SIGHT
    within_a_gun = mover.vehicle and any(is_near(mover, other, weapon.short) for weapon in mover.weapons)
    return None if within_a_gun or is_near(mover, other, max(CLOSE_RANGE, speed(mover))) else OUT_OF_REACH


def _outmaneuver(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    own, other = driven(fight, actor), carrier(fight, fight.combatants[action.target])
    table.line("{} tries to outmaneuver {}:", own, other)
    margin = table.total(_maneuver(fight, own, table), actor)
    margin -= table.against("maneuver", _maneuver(fight, other, table), other)
    if margin > 0:
        expose(fight, other, actor, table)
    elif margin < 0:
        expose(fight, own, at_the_controls(fight, other), table)
    else:
        table.say("neither gains on the other.")


def _maneuver(fight: Fight, who: Combatant, table: Table) -> int:
    skill = Skill.PILOT if who.vehicle else Skill.ACROBATICS
    return skill_roll(at_the_controls(fight, who), skill, "maneuver", table)


OUTMANEUVER = ActionKind("outmaneuver", Cost.STANDARD, _outmaneuver, _why_not_outmaneuver)
FAMILY.plain(
    OUTMANEUVER,
    "outmaneuver|outmanoeuvre TARGET [MODIFIER]",
    "Opposed Pilot or Acrobatics; the loser is Vulnerable",
)


def _why_not_push(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return TOO_TIRED if actor.fatigue >= EXHAUSTED else ALREADY_PUSHED if actor.push != Push.NONE else None


def _push(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    actor.push = Push(action.option)
    label = "attacks" if actor.push == Push.ATTACK else "saves" if actor.push == Push.SAVE else "DCs"
    table.line("{} Pushes: +{} on {} this round.", actor, PUSH_BONUS, label)


PUSH = ActionKind("push", Cost.SWIFT, _push, _why_not_push)


@FAMILY("push EFFORT", "Swift. +2 on attack, save or dc for this round, then fatigue")
def push(call: SinsCall, effort: int) -> None:
    act(call, Action(PUSH, option=effort))


@FAMILY.alone
def _offer_pushes(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    for effort, label in ((Push.ATTACK, "attack"), (Push.SAVE, "save"), (Push.DC, "DC")):
        yield Offer(f"Push {label}", phrase("push {}", effort), Action(PUSH, option=effort))


def _slice(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    table.line("{} slices:", actor)
    roll = rolled(
        table.roll(20, "Technology check", actor), skill_bonus(actor, Skill.TECHNOLOGY, table), actor, table
    )
    judge_check(fight, actor, roll, action.option, When.FAILED_CHECK, table)


SLICE = ActionKind("slice", Cost.STANDARD, _slice)


@FAMILY("slice DC [MODIFIER]", "Standard. Technology against the GM's DC: slice dc 20")
def slice_system(call: SinsCall, dc: int) -> None:
    act(call, Action(SLICE, option=dc))
