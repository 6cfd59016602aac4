"""Every family of actions, in the order that help and buttons list them."""

from collections.abc import Iterator

from firefight.core.commands.families import offers_of
from firefight.core.refusals import is_worth_a_button
from firefight.core.view import Choice
from firefight.games.sins.actions import (
    abilities,
    attacks,
    carrying,
    doors,
    efforts,
    first_aid,
    holds,
    movement,
    readying,
    tasks,
    vehicles,
    waiting,
    weapons,
)
from firefight.games.sins.actions.family import Family
from firefight.games.sins.actions.kinds import ActionKind, refusal_values, why_not
from firefight.games.sins.actions.performing import READIABLE
from firefight.games.sins.state import Combatant, Fight

_MODULES = (
    waiting,
    readying,
    attacks,
    abilities,
    weapons,
    efforts,
    holds,
    movement,
    carrying,
    doors,
    tasks,
    vehicles,
    first_aid,
)
FAMILIES: list[Family] = [module.FAMILY for module in _MODULES]
KINDS = [
    *dict.fromkeys(one for module in _MODULES for one in vars(module).values() if isinstance(one, ActionKind))
]
_CAN_BE_READIED = (  # each is saved as its place here, so add to the end
    *(attacks.ATTACK, attacks.BOMBARD, holds.GRAPPLE, holds.RELEASE, efforts.OUTMANEUVER),
    *(movement.MOVE, movement.FLEE, movement.GO_PRONE, movement.STAND, movement.EVADE, movement.SURRENDER),
    *(doors.OPEN, doors.CLOSE, tasks.WORK, carrying.CARRY, carrying.PUT_DOWN),
    *(vehicles.BOARD, vehicles.DISEMBARK, first_aid.STABILIZE, first_aid.MEDPAC, first_aid.FORCE_HEAL),
    abilities.USE,
)
READIABLE.update(enumerate(_CAN_BE_READIED))


def choices(fight: Fight, actor: Combatant, target: Combatant | None) -> Iterator[Choice]:
    for label, command, action, odds_options, task in offers_of(FAMILIES, fight, actor, target):
        refusal = why_not(fight, actor, action)
        if is_worth_a_button(refusal):
            words = refusal.words(refusal_values(fight, actor, action)) if refusal else None
            yield Choice(label, command, action, words, odds_options, task)
