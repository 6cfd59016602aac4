"""What instructions need of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from firefight.core.ability import Ability
from firefight.core.space.geometry import Point
from firefight.core.state import Effect
from firefight.core.table import Table
from firefight.core.when_if_do import Instruction, Situation


@dataclass(frozen=True, slots=True, eq=False)
class GameRules:
    """Each function takes the game's fight first, and then the combatant that it is about."""

    set_condition: Callable[[Any, Any, int, bool, Table], None]
    start_timer: Callable[[Any, Any, Effect, Instruction], None]  # the effect has its giver already
    put: Callable[[Any, Any, Point], None]  # moves it, at no cost
    come_in: Callable[[Any, Any, Table], None]  # it has just arrived
    go_out: Callable[[Any, Any, Table], None]  # it has just been removed
    turned: Callable[[Any, Any, Table], None]  # it has just changed sides
    # For the verbs that mean something else in each game, such as `damage`.
    own_verb: Callable[[Any, Any, Instruction, Situation, Table], None]
    saves: Callable[[Any, Any, Ability, Situation, Table], bool]  # rolls the ability's save, and says so
    is_exposed: Callable[[Any, Any, Any], bool]  # to the abilities of another, who comes last
