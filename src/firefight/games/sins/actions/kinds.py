"""What an action is, and the steps that every one goes through: is it allowed, and what does it cost."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from firefight.core.obstacles import WALL_IN_THE_WAY, obstacle_gaps
from firefight.core.refusals import HAS_SURRENDERED, IS_SURPRISED, Refusal
from firefight.core.space import ORIGIN, Point, can_touch, distance, is_near
from firefight.core.space.geometry import spot_of
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.rules.crews import driven, platform_of, weapon_of
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import BARE_HANDS, Combatant, Cost, Fight, Part


class Action(NamedTuple):
    kind: "ActionKind"
    target: int = NOBODY
    weapon: int = BARE_HANDS  # numbered as by `crews.weapon_of`
    part: Part = Part.BODY
    option: int = 0  # a turret, a mode, a DC, a Push, a Cover or a Station
    point: Point = ORIGIN
    feature: int = NOTHING  # of the map
    level: int = 0  # of an ability


@dataclass(frozen=True, slots=True, eq=False)
class ActionKind:
    name: str
    cost: Cost
    perform: Callable[[Fight, Combatant, Action, Table], None]
    # It puts what makes no sense before what the GM can overrule.
    why_not: Callable[[Fight, Combatant, Action], Refusal | None] | None = None
    cost_for: Callable[[Combatant, Action], Cost] | None = None  # where that is not always `cost`
    gaps: Callable[[Fight, Combatant, Action], Mapping[str, object]] | None = None  # its own, for refusals
    helps: bool = False  # so it can be done to someone who has left the fight
    always_allowed: bool = False
    deed: Awaits = Awaits.NOTHING  # what it counts as, for anyone who has readied an action
    leaves: bool = False  # the field, so that there is no reacting afterwards


TARGET_GONE = Refusal("{target} is out of the fight.", senseless=True)
ON_ITSELF = Refusal("{actor} cannot do that to itself.", senseless=True)
A_VEHICLE = Refusal("That is for characters, not for vehicles or their weapons.", senseless=True)
NOT_THE_PILOT = Refusal("{actor} is aboard a vehicle and is not its pilot.", "disembark", senseless=True)
OUT_OF_REACH = Refusal("{target} is {metres} m away, out of reach.", "move toward {target}")
IMMOBILE = Refusal("{mover} is Immobile.")
HOLDING = Refusal("{actor} is holding someone.", "drag, or release")
NO_TALENT = Refusal("{actor} does not have that talent.", unlisted=True)

_DOWN = Refusal("{actor} is out of action.")
_DOWN_IN_ITS_TURN = Refusal("{actor} is out of action.", "next")
_ONE_ACTION_USED = Refusal("{slowed} is {slowness}, and the one action is used.", "next")
_TOO_SLOW_TO_DRAW = Refusal("{slowed} is {slowness}, so cannot both draw and attack.", "draw {weapon}")
_TOO_SLOW = Refusal("{slowed} is {slowness}, so has no full round to spend.")
_NO_MOVE_TO_DRAW = Refusal("{weapon} is not in hand, and {actor} has no Move left to draw it.")
_HAS_ACTED = Refusal("That takes a full round, and {actor} has already acted.")
_ONLY_A_MOVE = Refusal("{actor} has used the Standard action, and has only a Move left.", "next")
_NO_ACTIONS = Refusal("{actor} has no actions left.", "next")


def shot_of(fight: Fight, actor: Combatant, action: Action) -> Shot:
    target = actor if action.target == NOBODY else fight.combatants[action.target]
    platform, weapon = platform_of(fight, actor, action.weapon), weapon_of(fight, actor, action.weapon)
    return Shot(actor, platform, weapon, target, action.part, action.option)


def why_not(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    """The one check of whether an action is allowed. Commands, buttons and tactics all ask it."""
    return against_the_rules(fight, actor, action) or _too_dear(fight, actor, action)


def allowed(fight: Fight, actor: Combatant, action: Action) -> bool:
    return why_not(fight, actor, action) is None


def against_the_rules(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    """Everything but the cost."""
    kind = action.kind
    if action.target != NOBODY and not fight.combatants[action.target].present and not kind.helps:
        return TARGET_GONE
    refusal = None if kind.why_not is None else kind.why_not(fight, actor, action)
    is_able = actor.fighting and not actor.surprised
    if is_able or kind.always_allowed or (refusal is not None and refusal.senseless):
        return refusal
    if actor.fighting:
        return IS_SURPRISED
    if actor.surrendered and actor.health == Health.UP:
        return HAS_SURRENDERED
    return _DOWN_IN_ITS_TURN if fight.turn == actor.index else _DOWN


def pay_for(actor: Combatant, action: Action) -> None:
    cost = cost_of(actor, action)
    if cost != Cost.SWIFT:
        actor.actions_taken += 1
        if cost != Cost.MOVE or actor.moves == 0:  # a Standard trades down to a Move
            actor.standards = max(0, actor.standards - 1)
        if cost != Cost.STANDARD:
            actor.moves = max(0, actor.moves - 1)


def cost_of(actor: Combatant, action: Action) -> Cost:
    return action.kind.cost if action.kind.cost_for is None else action.kind.cost_for(actor, action)


def has_one_action(fight: Fight, actor: Combatant) -> bool:
    """Dazed or Staggered, or the pilot of a vehicle that is."""
    vehicle = driven(fight, actor)
    return actor.dazed or actor.staggered or vehicle.dazed or vehicle.staggered


def can_afford(fight: Fight, actor: Combatant, cost: Cost) -> bool:
    if cost == Cost.SWIFT:
        return True
    if cost == Cost.FULL_ROUND:
        return actor.standards > 0 and actor.moves > 0 and not has_one_action(fight, actor)
    left = actor.standards > 0 or (cost == Cost.MOVE and actor.moves > 0)
    return left and not (actor.actions_taken > 0 and has_one_action(fight, actor))


def _too_dear(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    cost = cost_of(actor, action)
    if can_afford(fight, actor, cost):
        return None
    draws_too = cost != action.kind.cost and action.weapon != BARE_HANDS
    if has_one_action(fight, actor):
        return _ONE_ACTION_USED if actor.actions_taken > 0 else _TOO_SLOW_TO_DRAW if draws_too else _TOO_SLOW
    if cost == Cost.FULL_ROUND and actor.standards > 0:
        return _NO_MOVE_TO_DRAW if draws_too else _HAS_ACTED
    return _ONLY_A_MOVE if actor.moves > 0 else _NO_ACTIONS


def why_not_touch(fight: Fight, actor: Combatant, target: Combatant, reach: float) -> Refusal | None:
    if not is_near(actor, target, reach):
        return OUT_OF_REACH
    return None if can_touch(fight, actor, target) else WALL_IN_THE_WAY


def refusal_values(fight: Fight, actor: Combatant, action: Action) -> dict[str, object]:
    """What the gaps in any refusal's words can name."""
    shot, mover = shot_of(fight, actor, action), driven(fight, actor)
    at = action.point if action.target == NOBODY else spot_of(shot.target)
    slowed = actor if actor.dazed or actor.staggered else mover
    return {
        "actor": actor,
        "who": actor,  # in the refusals that every game has
        "mover": mover,
        "target": shot.target,
        "weapon": shot.weapon,
        "weapon_x": shot.weapon.x,
        "weapon_y": shot.weapon.y,
        "range": shot.weapon.long,
        "metres": distance(actor, action.point if action.target == NOBODY else shot.target),
        "speed": speed(mover),
        "slowed": slowed,
        "slowness": "Staggered" if slowed.staggered else "Dazed",
        **obstacle_gaps(fight, mover, at, action.feature),
        **(action.point._asdict() if action.feature == NOTHING else {}),
        **(action.kind.gaps(fight, actor, action) if action.kind.gaps else {}),
    }
