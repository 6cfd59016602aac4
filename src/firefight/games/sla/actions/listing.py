"""Every family of actions, in the order that help and buttons list them, and their kinds by saved code."""

from typing import TypeVar

from firefight.games.sla.actions import (
    abilities,
    area_fire,
    attacks,
    carrying,
    doors,
    ebb,
    first_aid,
    grenades,
    movement,
    stances,
    tasks,
    waiting,
    weapons,
)
from firefight.games.sla.actions.family import Family
from firefight.games.sla.actions.kinds import CLOSE_IN, OrderKind, StepKind
from firefight.games.sla.state import Do

K = TypeVar("K", OrderKind, StepKind)

_MODULES = (
    waiting,
    attacks,
    area_fire,
    grenades,
    weapons,
    movement,
    carrying,
    stances,
    doors,
    tasks,
    first_aid,
    ebb,
    abilities,
)


def _by_code(wanted: type[K]) -> dict[int, K]:
    found: dict[int, K] = {}
    for kind in (one for module in _MODULES for one in vars(module).values() if isinstance(one, wanted)):
        if found.setdefault(kind.code, kind) is not kind:
            raise TypeError(f"Two of {wanted.__name__} have the code {kind.code!r}.")
    return found


FAMILIES: list[Family] = [module.FAMILY for module in _MODULES]
KINDS = _by_code(OrderKind)
STEPS = _by_code(StepKind) | {CLOSE_IN.code: CLOSE_IN}
if _missing := [code.name for code in Do if code not in KINDS]:
    raise TypeError(f"No module in {__name__} has an OrderKind for {', '.join(_missing)}.")
