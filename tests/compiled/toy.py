"""A game small enough to compile in a moment. Tests copy it, and edit the copy."""

import math
from dataclasses import dataclass, field
from enum import IntEnum

from firefight.core import state
from firefight.core.engine import Engine
from firefight.core.table import GLANCE, Table

BONUS = 1


class Grip(IntEnum):
    LOOSE = 0
    FIRM = 2


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(state.Combatant):
    grip: Grip = Grip.FIRM
    dice: list[int] = field(default_factory=list)  # by their sides

    @property
    def might(self) -> int:
        return 10 if self.grip == Grip.FIRM else 0


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(state.Fight):
    combatants: list[Combatant] = field(default_factory=list)


def begin(fight: Fight, table: Table) -> None:
    fight.round = 1


def blow(who: Combatant) -> int:
    return who.might + BONUS + 100


def aftermath(fight: Fight, victor: int, table: Table) -> None:
    """With only one side, the fight is over at once, so this is where things happen."""
    for who in fight.combatants:
        table.line("{} rolls.", who)
        fight.attacks += blow(who)
        for sides in who.dice:
            who.harm_done = (
                who.harm_done * 3 + table.roll(sides, "test", who) + GLANCE.roll(sides, "look", who)
            )
            who.takedowns += table.roll_sum(2, sides, "pair", who) + int(math.sqrt(who.x))


ENGINE = Engine(begin, begin, begin, aftermath, settle=None, choices=None, apply=None)


def fight_with(*dice: int) -> Fight:
    return Fight(sides=["alone"], order=[0], combatants=[Combatant(name="Roller", x=17.5, dice=list(dice))])
