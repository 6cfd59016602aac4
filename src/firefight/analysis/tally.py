"""Plays one fight out and counts how it went. Both engines run these same functions."""

from dataclasses import dataclass, field

from firefight.core.state import Fight, Health
from firefight.core.victory import DRAW


@dataclass(slots=True)
class Fate:
    """How often one combatant came to each end."""

    down: int = 0
    dead: int = 0
    harm_done: int = 0
    takedowns: int = 0


@dataclass(slots=True)
class Tally:
    fights: int = 0
    attacks: int = 0
    draws: int = 0
    stalemates: int = 0
    rounds: int = 0
    wins: list[int] = field(default_factory=list)  # by side
    fates: list[Fate] = field(default_factory=list)  # by combatant

    @classmethod
    def empty(cls, fight: Fight) -> "Tally":
        return cls(wins=[0] * len(fight.sides), fates=[Fate() for _ in fight.combatants])

    def absorb(self, other: "Tally") -> None:
        self.fights += other.fights
        self.attacks += other.attacks
        self.draws += other.draws
        self.stalemates += other.stalemates
        self.rounds += other.rounds
        self.wins = [mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        for mine, theirs in zip(self.fates, other.fates, strict=True):
            mine.down += theirs.down
            mine.dead += theirs.dead
            mine.harm_done += theirs.harm_done
            mine.takedowns += theirs.takedowns


def count(tally: Tally, fight: Fight, winner: int, rounds: int) -> None:
    tally.fights += 1
    tally.attacks += fight.attacks
    tally.rounds += rounds
    if winner == DRAW:
        tally.draws += 1
        tally.stalemates += 1 if fight.stalemate else 0
    else:
        tally.wins[winner] += 1
    for who in fight.combatants:
        fate = tally.fates[who.index]
        fate.down += 1 if who.ever_down else 0
        fate.dead += 1 if who.health == Health.DEAD else 0
        fate.harm_done += who.harm_done
        fate.takedowns += who.takedowns
