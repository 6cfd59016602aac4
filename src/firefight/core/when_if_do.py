"""What goals, events and abilities are written in, as data. `core.triggers` gives it its meaning.

A `Criterion` is one part of a `when` or an `if`, and an `Instruction` is one command of a `do`.
Field names and enum values are saved in fight files.
"""

import zlib
from dataclasses import field
from enum import IntEnum
from typing import NamedTuple

from firefight.core.lifetimes import Lifetime, part
from firefight.core.names import fold


def key_of(name: str) -> int:
    """Stands for a name in compiled rules, which cannot look at text. It is never 0."""
    return zlib.crc32(fold(name).encode(errors="replace")) + 1


class Among(IntEnum):
    EVERYONE = 0
    SIDE = 1
    NAMED = 2  # one combatant, or the copies of one
    PLAYERS_SIDE = 3
    SELF = 4  # an ability's owner
    TARGET = 5  # whoever else set it off, or it is used on
    FRIEND = 6  # to whom it happened, where an ability watches over friends
    NEAREST_ENEMY = 7  # of the owner's, in sight


@part(Lifetime.SHEET)
class Group:
    among: Among = Among.EVERYONE
    first: int = 0  # a side, or the first combatant
    last: int = 0

    @property
    def goes_by_situation(self) -> bool:
        """It is then one combatant at most."""
        return self.among in (Among.SELF, Among.TARGET, Among.FRIEND, Among.NEAREST_ENEMY)


class Fact(IntEnum):
    """What a criterion asks. Its `number` is the round, feature, task, event or condition."""

    ROUND = 0  # has begun
    SURVIVED = 1  # that round has ended, and someone of the group is fighting
    REACHED = 2  # all of one side in the group who are still fighting are in the zone
    BROUGHT = 3  # every one of the group is in the zone and alive, on foot or carried
    ENTERED = 4  # anyone is
    HELD = 5  # the zone, against all comers, at the end of so many `rounds` running
    DONE = 6
    OPENED = 7
    FIRED = 8
    DOWN = 9  # every one of the group
    FALLEN = 10  # anyone
    CAPTURED = 11
    SEEN = 12  # anyone, by an enemy
    HAS = 13  # anyone has one of the game's conditions
    UNDER = 14  # anyone is under the effect with that key
    WITHIN = 15  # metres, from the owner to the target
    CLOSE = 16  # the attack is
    AT_LEAST = 17  # the `Situation.amount`
    UNOPPOSED = 18  # nobody outside the group is fighting, or awaited
    KIND = 19  # anyone has the words of its `name` in their own, or in their species'
    MARKED = 20  # as `UNDER`, and the owner gave it
    WEAPON = 21  # the attack's has the words of its `name`
    CALLED = 22  # the attack is a called shot, on one of the game's parts


ABOUT_TIME = (Fact.ROUND, Fact.SURVIVED, Fact.FIRED)  # what may come about with no more than waiting
ABOUT_BEING_SOMEWHERE = (Fact.REACHED, Fact.BROUGHT, Fact.ENTERED)
ABOUT_THE_ATTACK = (Fact.CLOSE, Fact.WEAPON, Fact.CALLED)
ABOUT_A_FEATURE = (*ABOUT_BEING_SOMEWHERE, Fact.HELD, Fact.OPENED)


@part(Lifetime.TURN)
class Criterion:
    """A list of them holds when all those of any one `option` do. Each option's are listed together."""

    fact: Fact
    option: int = 0
    negated: bool = False
    group: Group = field(default_factory=Group)
    number: int = 0
    name: str = ""  # of what `number` is. A feature is found again by it when the map is redrawn
    matches: list[int] = field(default_factory=list)  # the combatants, weapons' keys or parts that it names
    metres: float = 0.0
    rounds: int = 0
    rounds_held: int = 0
    failed: bool = False  # for good, in a goal
    # For saying how a goal failed. They stop changing once it is lost, since the fight may go on.
    lost_the_goal: bool = False
    achieved: bool = False  # ever or, for being somewhere, when last judged


class Verb(IntEnum):
    """What an instruction does. All but those `ABOUT_THE_FIELD` are done to each of its group."""

    NOTE = 0
    SECRET = 1
    OPEN = 2
    CLOSE = 3
    LOCK = 4
    FIRE = 5
    CANCEL = 6
    DECLARE = 7
    DARKNESS = 8
    SMOKE = 9
    ADD = 17  # only to be read: those whom it adds are awaited, and come with the event
    REVEAL_TASK = 18
    REVEAL_GOAL = 19  # a side's
    EFFECT = 20
    SET = 21  # one of the game's conditions
    CLEAR = 22
    TACTIC = 23
    MORALE = 24
    ALERT = 25
    HIDE = 26
    REVEAL = 27
    REMOVE = 28
    SIDE = 30
    PLACE = 31
    DAMAGE = 32
    HEAL = 33
    KNOCK = 34  # away from the owner, or toward it for negative metres
    MOVE = 35  # to the spot that the ability is used on
    ATTACK = 36
    REFLECT = 37
    TIRE = 38
    DISARM = 39
    FLUX = 50
    INTERRUPT = 51
    INJECT = 52  # a dose that they carry


ABOUT_A_DOOR = (Verb.OPEN, Verb.CLOSE, Verb.LOCK)
ABOUT_THE_FIELD = (
    *ABOUT_A_DOOR,
    *(Verb.NOTE, Verb.SECRET, Verb.DARKNESS, Verb.SMOKE, Verb.ADD),
    *(Verb.FIRE, Verb.CANCEL, Verb.DECLARE, Verb.REVEAL_TASK, Verb.REVEAL_GOAL),
)


class Lasts(IntEnum):
    FOR_GOOD = 0
    ROUNDS = 1
    PHASES = 2
    THIS_ROUND = 3
    UNTIL_NEXT_TURN = 4  # the giver's
    WHILE_KEPT_UP = 5  # through the giver's next turn, unless the giver falls
    ONE_USE = 6
    THROUGH_NEXT_TURN = 7  # the bearer's


class Shown(IntEnum):
    """How an effect appears on a card."""

    EFFECT = 0
    CONDITION = 1  # one of the group's own
    HARMLESS_CONDITION = 2
    NOT_AT_ALL = 3  # it is part of such a condition, or of the bearer's own ability


@part(Lifetime.SHEET)
class Instruction:
    verb: Verb
    command: str = ""  # as it was written
    group: Group = field(default_factory=Group)
    text: str = ""  # a note, an effect's label, or the name of what `number` is
    detail: str = ""  # for the log: an effect's size, or a condition's name
    key: int = 0  # of an effect's label
    number: int = 0  # a feature, event, side, tactic or stat
    amount: int = 0
    condition: int = 0
    lasts: Lasts = Lasts.FOR_GOOD
    count: int = 0  # of rounds or phases
    stacks: bool = False
    brought: bool = False  # by a condition of the group's own, and so ending with it
    sustained: bool = False  # it ends if the giver falls
    shown: Shown = Shown.EFFECT
    pen: int = 0
    ad: int = 0
    metres: float = 0.0
    x: float = 0.0
    y: float = 0.0

    @property
    def gives_an_effect(self) -> bool:
        return self.verb == Verb.EFFECT or (
            self.verb == Verb.SET and (self.brought or self.lasts != Lasts.FOR_GOOD)
        )


class Situation(NamedTuple):
    """What set an ability off. Goals and events have none of it."""

    owner: int = -1
    target: int = -1
    gear: int = 0  # the key of the weapon, fire mode or round in use
    close: bool = False
    amount: int = 0  # what a roll failed by, how bad the harm is, or a hit's Damage
    x: float = 0.0
    y: float = 0.0
    friend: int = -1
    level: int = 1  # of the ability, which multiplies its effects
    weapon: int = 0  # the key of its name
    called: int = -1  # the part that the attack is called on


NO_SITUATION = Situation()
ANYONE = -2  # as a target, while an area has yet to take each in turn
NO_GEAR = -1  # for a weapon with no abilities, where 0 would be whatever is in hand
