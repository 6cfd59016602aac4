"""How each single fight went for one side, on dice that keep in step from one version to another.

Both engines run these same functions.
"""

from dataclasses import dataclass, field

from firefight.core.state import Fight, Health
from firefight.core.table import Table

# A decision's seed is made of its fight's key, who decides, and when.
_KEYS, _DECIDERS, _MOMENTS = 2**30, 2**12, 2**20
_MOMENTS_IN_A_ROUND = 2**6


@dataclass(slots=True)
class FightByFight:
    """With no room for any fight, nothing is recorded and the dice run on as they do at the table."""

    side: int = 0
    turn_is_played: bool = False  # so whoever is up only has to end it
    win: list[int] = field(default_factory=list)  # these three are by fight
    down: list[int] = field(default_factory=list)
    dead: list[int] = field(default_factory=list)
    key: int = 0
    moments: list[int] = field(default_factory=list)  # each one's latest decision, after that of nobody

    @classmethod
    def empty(cls, fight: Fight, side: int, fights: int, turn_is_played: bool) -> "FightByFight":
        win, down, dead = ([0] * fights for _ in range(3))
        return cls(side, turn_is_played, win, down, dead, moments=[0] * (len(fight.combatants) + 1))

    @property
    def is_kept(self) -> bool:
        return len(self.win) > 0


def start_in_step(record: FightByFight, fight: Fight, table: Table) -> None:
    record.key = table.roll(_KEYS, "key", fight.combatants[0])
    for number in range(len(record.moments)):
        record.moments[number] = 0


def keep_in_step(record: FightByFight, fight: Fight, table: Table) -> None:
    """Gives the next decision the dice that it has in any version, however many were rolled before it."""
    decider = fight.turn + 1
    moment = max(record.moments[decider] + 1, fight.round * _MOMENTS_IN_A_ROUND)
    record.moments[decider] = moment
    table.reseed((record.key * _DECIDERS + decider) * _MOMENTS + moment)


def count_fight(record: FightByFight, number: int, fight: Fight, winner: int) -> None:
    record.win[number] = 1 if winner == record.side else 0
    for who in fight.combatants:
        if who.side == record.side and who.takes_part:
            record.down[number] += 1 if who.ever_down else 0
            record.dead[number] += 1 if who.health == Health.DEAD else 0
