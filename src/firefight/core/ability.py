"""An ability, as data: a talent, a power, or what some gear or a condition does. See `core.triggers`."""

from dataclasses import field
from enum import IntEnum
from functools import cached_property

from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare
from firefight.core.when_if_do import Criterion, Fact, Instruction

MOST_SET_OFF = 100  # by one action. Any more do not happen
NO_LIMIT = -1


class When(IntEnum):
    """The moments that can set an ability off. Each pair is one moment, for the attacker and its target."""

    ALWAYS = 0
    USED = 1
    ATTACKING = 2
    ATTACKED = 3
    HITTING = 4
    HIT = 5
    MISSING = 6
    MISSED = 7
    HARMING = 8  # before the harm sticks
    HARMED = 9
    INJURING = 10  # after it has
    INJURED = 11
    FELLING = 12
    FALLING = 13
    DEFLECTING = 14
    BURSTING = 15
    FAILED_TOUGHNESS = 16
    FAILED_SAVE = 17  # any other
    FAILED_CHECK = 18
    FIGHT_START = 19
    ROUND_START = 20
    TURN_START = 21
    TURN_END = 22
    ENDING = 23  # of the condition that it belongs to
    MET = 24  # an enemy sees it for the first time


class Per(IntEnum):
    """When its uses come back."""

    FIGHT = 0
    ROUND = 1
    DAY = 2
    NEVER = 3


class Affects(IntEnum):
    EVERYONE = 0  # but its owner
    ENEMIES = 1
    FRIENDS = 2
    SIDE = 3  # its friends and itself


class Switch(IntEnum):
    ON = 0
    OFF = 1
    ASK = 2


@part(Lifetime.SHEET)
class AbilityFigures:
    name: str
    notes: str = ""
    says: str = ""  # in the log, after its owner's name
    has_words: bool = False  # in `says`, which compiled rules cannot look at
    moments: int = 0  # a bit for each `When`. With none it is only a reminder
    of_friends: bool = False  # the moment is a friend's, within `reach`
    gear: int = 0  # the key of the fire mode or round that it belongs to
    condition: int = 0  # the key of the condition that it belongs to
    criteria: list[Criterion] = field(default_factory=list)
    worth_it: list[Criterion] = field(default_factory=list)  # or else it is held back, unless someone says
    # Its cost.
    takes: int = 0  # to use: one of the game's actions, or so many phases
    price: int = 0  # in `Combatant.points`
    uses: int = NO_LIMIT
    per: Per = Per.FIGHT
    # Whom it touches.
    reach: float = 0.0
    area: float = 0.0  # a radius, or the length of a cone
    cone: bool = False
    needs_a_spot: bool = False  # for one of its instructions
    affects: Affects = Affects.EVERYONE
    save: int = 0  # one of the game's; 0 is none
    save_name: str = ""
    dc: int = 0
    # What it does at once, to the roll or the attack that set it off.
    adds: list[Instruction] = field(default_factory=list)
    bonus: int = 0  # on a roll that has failed
    reroll: bool = False
    limit: int = NO_LIMIT  # on the harm, in the game's own measure
    stands_in: bool = False
    # What it does afterwards.
    first: list[Instruction] = field(default_factory=list)  # once, however many are in the area
    instructions: list[Instruction] = field(default_factory=list)
    otherwise: list[Instruction] = field(default_factory=list)  # to someone who saves
    most_level: int = 0  # that its owner can choose; 0 where the level is fixed

    def listens(self, when: When) -> bool:
        return self.moments >> when & 1 != 0

    def asks(self, fact: Fact) -> bool:
        return any(one.fact == fact for one in self.criteria)

    @property
    def has_instructions(self) -> bool:
        return len(self.first) + len(self.instructions) + len(self.otherwise) > 0

    @property
    def can_reach_enemies(self) -> bool:
        return self.reach + self.area > 0 and self.affects in (Affects.EVERYONE, Affects.ENEMIES)

    @property
    def aims_at_a_spot(self) -> bool:
        return self.cone or (self.reach > 0 and self.area > 0) or self.needs_a_spot


@part(Lifetime.WEAR)
class AbilityWear:
    used: int = 0
    waited: int = 0  # seconds outside any fight, since it had all its uses
    level: int = 1
    switch: Switch = Switch.ON


@part(Lifetime.TURN)
class Ability(AbilityWear, AbilityFigures):
    used_in: int = 0  # the latest round
    has_run: bool = False  # in the chain that is being played out
    was_in_force: bool = False  # its condition, at the last look
    met: list[bool] = field(default_factory=list)  # by combatant

    @property
    def uses_left(self) -> int:
        """For one that has `uses`."""
        return max(0, self.uses - self.used)

    @uses_left.setter
    def uses_left(self, left: int) -> None:
        self.used = max(0, self.uses - left)

    @property
    def is_used_up(self) -> bool:
        return self.uses != NO_LIMIT and self.used >= self.uses


@part(Lifetime.TURN)
class Queue:
    """The abilities that have been set off and have yet to run, with an item in each list for each."""

    abilities: list[int]
    owners: list[int]
    targets: list[int]
    friends: list[int]
    amounts: list[int]
    weapons: list[int]
    xs: list[float]
    ys: list[float]


@part(Lifetime.TURN)
class Triggers:
    conditions: list[Ability] = field(default_factory=list)  # of those that only events or the GM give
    moments: Rare[int] = 0  # of every ability in the fight, so that a rule can pass over the rest at once
    waiting: int = 0

    @cached_property
    def queue(self) -> Queue:
        numbers = {
            name: [0] * MOST_SET_OFF
            for name in ("abilities", "owners", "targets", "friends", "amounts", "weapons")
        }
        return Queue(**numbers, xs=[0.0] * MOST_SET_OFF, ys=[0.0] * MOST_SET_OFF)

    @property
    def in_play(self) -> bool:
        """Whether anyone has an ability that does anything."""
        return self.moments != 0

    def listens(self, when: When) -> bool:
        return self.in_play and self.moments >> when & 1 != 0
