"""Opening, closing and unlocking a door, and breaking it or anything else that can be damaged."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.obstacles import (
    open_or_close,
    try_lock,
    why_not_close,
    why_not_open,
    why_not_smash,
    why_not_unlock,
)
from firefight.core.refusals import Refusal
from firefight.core.space.doors import doors_near, feature_of, spot_on, state_of
from firefight.core.table import GLANCE, Table
from firefight.games.sins.actions.attacks import cost_with_any_draw, readied
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, Action, ActionKind, shot_of
from firefight.games.sins.actions.naming import ready_weapons
from firefight.games.sins.rules.attack import bombard, expend
from firefight.games.sins.rules.checks import Skill, passes
from firefight.games.sins.rules.crews import is_enclosed
from firefight.games.sins.rules.objects import batter, lock_dc
from firefight.games.sins.rules.shot import unscaled_rank
from firefight.games.sins.rules.targeting import why_not_fire
from firefight.games.sins.state import BARE_HANDS, Combatant, Cost, Fight

FAMILY = Family("Doors and objects")

NO_DAMAGE = Refusal("{weapon} does no Damage.", senseless=True)


def at_feature(
    fight: Fight, actor: Combatant, kind: ActionKind, number: int, weapon: int = BARE_HANDS
) -> Action:
    return Action(kind, weapon=weapon, point=spot_on(fight, number, actor), feature=number)


def _is_on_foot(fight: Fight, actor: Combatant) -> bool:
    return not (actor.vehicle or is_enclosed(fight, actor))


def _why_not_open(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_open(fight, actor, action.feature) if _is_on_foot(fight, actor) else A_VEHICLE


def _open(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    open_or_close(fight, actor, action.feature, True, table)


OPEN = ActionKind("open", Cost.MOVE, _open, _why_not_open)


def _why_not_close(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_close(fight, actor, action.feature) if _is_on_foot(fight, actor) else A_VEHICLE


def _close(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    open_or_close(fight, actor, action.feature, False, table)


CLOSE = ActionKind("close", Cost.MOVE, _close, _why_not_close)


def _why_not_unlock(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_unlock(fight, actor, action.feature) if _is_on_foot(fight, actor) else A_VEHICLE


def _unlock(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    table.line("{} works on the lock of {}:", actor, feature_of(fight, action.feature))
    picked = passes(fight, actor, Skill.TECHNOLOGY, lock_dc(fight, action.feature), "Technology check", table)
    try_lock(fight, action.feature, picked, table)


UNLOCK = ActionKind("unlock", Cost.STANDARD, _unlock, _why_not_unlock)


def _why_not_smash(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    shot = shot_of(fight, actor, action)
    mode = shot.weapon.firing
    if mode.ion or mode.tractor or mode.tow_cable:
        return NO_DAMAGE
    return why_not_smash(fight, actor, action.feature, shot.weapon.long) or why_not_fire(fight, shot)


def _smash(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    """It cannot dodge, so there is no attack roll. A Burst is put beside it as on any other spot."""
    shot = readied(fight, actor, action, table)
    if shot.weapon.firing.burst > 0:
        bombard(fight, shot, action.point, table)
        return
    table.line("{} attacks {} with {}:", actor, feature_of(fight, action.feature), shot.weapon)
    batter(fight, shot, action.feature, unscaled_rank(shot, GLANCE), table)
    expend(fight, shot)


SMASH = ActionKind("smash", Cost.STANDARD, _smash, _why_not_smash, cost_with_any_draw)


@FAMILY("open DOOR", "Move. A door within 2 m")
def open_door(call: SinsCall, door: int) -> None:
    act(call, at_feature(call.fight, call.actor, OPEN, door))


@FAMILY("close|shut DOOR", "Move. A door within 2 m")
def close_door(call: SinsCall, door: int) -> None:
    act(call, at_feature(call.fight, call.actor, CLOSE, door))


@FAMILY("unlock DOOR [MODIFIER]", "Standard. Technology against the lock, usually 20")
def unlock_door(call: SinsCall, door: int) -> None:
    act(call, at_feature(call.fight, call.actor, UNLOCK, door))


@FAMILY(
    "smash|break OBJECT [with|using WEAPON] [MODIFIER]",
    "Standard. Attack a door, or anything with a Toughness",
)
def smash(call: SinsCall, object: int, weapon: int | None = None) -> None:
    fight, actor = call.fight, call.actor
    act(
        call,
        at_feature(fight, actor, SMASH, object, ready_weapons(fight, actor)[0] if weapon is None else weapon),
    )


@FAMILY.alone
def _offer_doors(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    for door in doors_near(fight, actor):
        name, locked = fight.map.layout.names[door], state_of(fight, door).locked
        for kind in (OPEN, CLOSE, UNLOCK, SMASH) if locked else (OPEN, CLOSE):
            action = at_feature(
                fight, actor, kind, door, ready_weapons(fight, actor)[0] if kind is SMASH else BARE_HANDS
            )
            yield Offer(f"{kind.name.capitalize()} {name}", phrase(f"{kind.name} {{}}", name), action)
