"""Counts how fights went. Both engines run these same functions.

A fight is known by its number among those counted, so tallies must be absorbed in the order of their seeds.
"""

from collections import Counter
from dataclasses import dataclass, field
from operator import add

from firefight.analysis.failures import NONE, has_escaped, has_surrendered
from firefight.analysis.falls import Falls, count_falls
from firefight.analysis.fight_by_fight import FightByFight
from firefight.analysis.mission_tally import MissionTally, count_mission
from firefight.core.mission import DRAW
from firefight.core.state import LAST_ROUND, Combatant, Fight, Health

LONGEST = 100  # fights of this many rounds or more are counted together
_DEATH_COSTS = 2  # on top of the 1 for going down


@dataclass(slots=True)
class Fate:
    """How often one combatant came to each end."""

    in_party: bool = False
    down: int = 0
    dead: int = 0
    escaped: int = 0
    surrendered: int = 0
    arrived: int = 0  # or was there from the start
    harm_done: int = 0
    takedowns: int = 0


@dataclass(slots=True)
class Cost:
    """In the party's lives, leaving out those who were dead already."""

    deaths: int = 0  # fights in which anyone died
    dead: int = 0


@dataclass(slots=True)
class Grade:
    """The fights that went equally well for the party."""

    fights: int = 0
    first: int = NONE
    quickest: int = NONE
    fewest_rounds: int = 0


@dataclass(slots=True)
class Tally:
    party_side: int = 0
    dead_already: int = 0  # of the party
    first_round: int = 1
    with_aftermath: bool = True

    fights: int = 0
    attacks: int = 0
    draws: int = 0
    stalemates: int = 0
    first_stalemate: int = NONE
    unfinished: int = 0  # draws that were no stalemate, but passed the last round
    forfeits: int = 0  # draws that were neither, and left someone fighting
    cost: Cost = field(default_factory=Cost)
    cost_of_wins: Cost = field(default_factory=Cost)
    wipes: int = 0
    rounds: int = 0
    wins: list[int] = field(default_factory=list)  # by side
    escapes: list[int] = field(default_factory=list)  # by side: it did not win, but someone got away
    lengths: list[int] = field(default_factory=list)  # by rounds
    fates: list[Fate] = field(default_factory=list)  # by combatant
    grades: list[Grade] = field(default_factory=list)  # wins, draws, then defeats, each from the cheapest
    falls: Falls = field(default_factory=Falls)
    mission: MissionTally = field(default_factory=MissionTally)
    each: FightByFight = field(default_factory=FightByFight)  # of this batch alone: it is not absorbed

    @classmethod
    def empty(cls, fight: Fight, each: FightByFight | None = None) -> "Tally":
        party, side = party_of(fight), party_side_of(fight)
        return cls(
            party_side=side,
            dead_already=sum(who.health == Health.DEAD for who in party),
            first_round=max(1, fight.round),
            wins=[0] * len(fight.sides),
            escapes=[0] * len(fight.sides),
            lengths=[0] * (LONGEST + 1),
            fates=[Fate(in_party=who in party) for who in fight.combatants],
            grades=[Grade() for _ in range(3 * (len(party) * (1 + _DEATH_COSTS) + 1))],
            falls=Falls.empty(fight),
            mission=MissionTally.empty(fight, side),
            each=each or FightByFight(),
        )

    def absorb(self, later: "Tally") -> None:
        for mine, theirs in zip(self.grades, later.grades, strict=True):
            if theirs.fights:
                _add_to(mine, theirs.fights, self.fights + theirs.first)
                _race(mine, self.fights + theirs.quickest, theirs.fewest_rounds)
        if later.stalemates and not self.stalemates:
            self.first_stalemate = self.fights + later.first_stalemate
        self.mission.absorb(later.mission, self.fights)
        _sum_into(self, later, "fights", "attacks", "wipes", "rounds")
        _sum_into(self, later, "draws", "stalemates", "unfinished", "forfeits")
        _sum_into(self.cost, later.cost, "deaths", "dead")
        _sum_into(self.cost_of_wins, later.cost_of_wins, "deaths", "dead")
        for name in ("wins", "escapes", "lengths"):
            setattr(self, name, list(map(add, getattr(self, name), getattr(later, name))))
        self.falls.counts = list(map(add, self.falls.counts, later.falls.counts))
        for fate, more in zip(self.fates, later.fates, strict=True):
            _sum_into(
                fate, more, "down", "dead", "escaped", "surrendered", "arrived", "harm_done", "takedowns"
            )

    def landmarks(self) -> dict[str, int]:
        """The numbers of a typical fight, the best and the worst. There must have been a fight."""
        seen, passed = [grade for grade in self.grades if grade.fights], 0
        median = next(grade for grade in seen if (passed := passed + grade.fights) * 2 >= self.fights)
        return {"typical": median.first, "best": seen[0].quickest, "worst": seen[-1].quickest}


def party_of(fight: Fight) -> list[Combatant]:
    """The player characters or, where there are none, the first side."""
    everyone = [who for who in fight.combatants if who.takes_part]
    return [who for who in everyone if who.player] or [
        who for who in everyone if who.side == everyone[0].side
    ]


def party_side_of(fight: Fight) -> int:
    """Where most of the party is, since one of it may have been turned."""
    sides = Counter(who.side for who in party_of(fight))
    return max(sides, key=sides.__getitem__, default=0)


def count_ending(tally: Tally, fight: Fight, winner: int, last_round: int) -> int:
    """Counts what is known at the last shot, and gives the fight's length: 0 if it was over already."""
    rounds = last_round - tally.first_round + 1
    tally.rounds += rounds
    tally.lengths[min(rounds, LONGEST)] += 1
    if winner != DRAW:
        tally.wins[winner] += 1
    else:
        tally.draws += 1
        if fight.stalemate:
            tally.first_stalemate = tally.first_stalemate if tally.stalemates > 0 else tally.fights
            tally.stalemates += 1
        elif fight.round > LAST_ROUND:
            tally.unfinished += 1
        elif any(who.acts for who in fight.combatants):
            tally.forfeits += 1
    count_falls(tally.falls, fight)
    count_mission(tally.mission, fight, tally.party_side, winner, tally.fights)
    wiped = True
    for who in fight.combatants:
        fate = tally.fates[who.index]
        fate.escaped += 1 if has_escaped(fight, who) else 0
        fate.surrendered += 1 if has_surrendered(who) else 0
        fate.arrived += 0 if who.awaited else 1
        wiped = wiped and not (fate.in_party and _is_spared(fight, who))
    tally.wipes += 1 if wiped else 0
    for side in range(len(tally.escapes)):
        tally.escapes[side] += 1 if side != winner and _escapees(fight, side) > 0 else 0
    return rounds


def count_cost(tally: Tally, fight: Fight, winner: int, rounds: int) -> None:
    """Counts the rest, once the last save has been rolled."""
    down = dead = 0
    for who in fight.combatants:
        fate = tally.fates[who.index]
        fell, died = 1 if who.ever_down else 0, 1 if who.health == Health.DEAD else 0
        fate.down += fell
        fate.dead += died
        fate.harm_done += who.harm_done
        fate.takedowns += who.takedowns
        if fate.in_party:
            down += fell
            dead += died
    tally.attacks += fight.attacks
    _pay(tally.cost, dead - tally.dead_already)
    if winner == tally.party_side:
        _pay(tally.cost_of_wins, dead - tally.dead_already)
    result = 0 if winner == tally.party_side else 1 if winner == DRAW else 2
    grade = tally.grades[result * (len(tally.grades) // 3) + down + dead * _DEATH_COSTS]
    _add_to(grade, 1, tally.fights)
    _race(grade, tally.fights, rounds)
    tally.fights += 1


def _pay(cost: Cost, dead: int) -> None:
    cost.deaths += 1 if dead > 0 else 0
    cost.dead += dead


def _is_spared(fight: Fight, who: Combatant) -> bool:
    is_captive = has_surrendered(who) and who.health == Health.UP
    return who.fighting or who.awaited or is_captive or has_escaped(fight, who)


def _escapees(fight: Fight, side: int) -> int:
    count = 0
    for who in fight.combatants:
        count += 1 if who.side == side and has_escaped(fight, who) else 0
    return count


def _add_to(grade: Grade, fights: int, first: int) -> None:
    grade.first = grade.first if grade.fights > 0 else first
    grade.fights += fights


def _race(grade: Grade, number: int, rounds: int) -> None:
    if grade.quickest == NONE or rounds < grade.fewest_rounds:
        grade.quickest, grade.fewest_rounds = number, rounds


def _sum_into(total: object, more: object, *names: str) -> None:
    for name in names:
        setattr(total, name, getattr(total, name) + getattr(more, name))
