"""The state that every game's fight has. A game subclasses `Combatant` and `Fight`.

These classes are saved in fight files, so a field's name and an enum's values are part of the format.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any

from firefight.core.ability import Ability, Triggers
from firefight.core.briefings import Briefing
from firefight.core.gear import GearItem
from firefight.core.lifetimes import Lifetime, SetByEvents, part, written_as
from firefight.core.mission import NO_EVENT, Mission
from firefight.core.seldom import IsRare, Rare
from firefight.core.terrain import Map
from firefight.core.when_if_do import Shown

NOBODY = -1
UNLIMITED = -1
LAST_ROUND = 1000
SURPRISED, SURRENDERED = 50, 51  # among every game's `Condition`


class PointsAtCombatant:
    """Marks the fields that `validation` must check, since compiled rules do not check their bounds."""


Link = Annotated[int, PointsAtCombatant()]  # a combatant's index, or `NOBODY`


class Health(IntEnum):
    UP = 0
    DOWN = 1
    DYING = 2
    DEAD = 3


class Tactic(IntEnum):
    SENSIBLE = 0
    TRADE = 1
    AGGRESSIVE = 2
    CAUTIOUS = 3


class Tick(IntEnum):
    """What an effect's timer counts."""

    NEVER = 0
    USE = 1
    TURN_START = 2
    TURN_END = 3
    PHASE = 4
    ROUND_END = 5
    ATTACK = 6  # an ability's, for the attack being made
    WHILE_IT_HOLDS = 7  # an ability's, which is looked at afresh after every action
    WHILE_IT_WORKS = 8  # a drug's, which keeps its own time


@dataclass(slots=True, kw_only=True, eq=False)
class Effect:
    """Something with a name, which changes a number or holds a condition for a time."""

    label: str
    stat: int = 0  # one of the game's `Stat`; 0 is whatever the bearer rolls
    amount: int = 0
    condition: int = 0  # one of the game's `Condition`, lifted when the effect ends; 0 is none
    ends_on: Tick = Tick.NEVER
    whose: Link = NOBODY  # whose turns are counted
    left: int = 1  # ticks to go; at 0 the effect is over
    turns_owed: int = 0  # the bearer's own turns that must still end under it, whatever the ticks say
    key: int = 0  # of its label
    giver: Link = NOBODY  # whose ability gave it
    shown: Shown = Shown.EFFECT
    kept_up: bool = False  # so it ends if the giver falls


@part(Lifetime.SHEET)
class Sheet:
    # The same in every fight that it goes on to, and through a rename. See `core.identity`.
    identity: str = ""
    name: str
    alias: str = ""
    player: bool = False
    flying: bool = False  # over all but tall walls
    tactic: Annotated[Tactic, SetByEvents()] = Tactic.SENSIBLE
    morale: Annotated[int, SetByEvents()] = (
        0  # breaks off once this percentage of its side is out; 0 is never
    )
    abilities: Rare[list[Ability]] = field(default_factory=list)
    notes: str = ""
    portrait: str = ""  # the digest of one of the map's `files`


@part(Lifetime.WEAR)
class Wear:
    health: Health = Health.UP
    effects: Annotated[list[Effect], written_as(), IsRare()] = field(default_factory=list)
    ever_down: Annotated[bool, written_as()] = False
    credits: int = 0
    gear: list[GearItem] = field(default_factory=list)


@part(Lifetime.TURN)
class Turn:
    index: int = 0  # its place in `Fight.combatants`, for good: the removed keep theirs
    side: int = 0
    hidden: Rare[bool] = False
    seen: bool = False  # by the players, ever
    removed: Rare[bool] = False  # from the field: for good, unless it is awaited
    fled: bool = False
    surrendered: Rare[bool] = False
    surprised: Rare[bool] = False
    in_ambush: Rare[bool] = False  # until the contest has been rolled
    ambush_ranks: list[int] = field(default_factory=list)  # in `ambush_skills`. See `triggers.preparing`
    carrying: Rare[Link] = NOBODY
    carried_by: Rare[Link] = NOBODY
    laden: Rare[bool] = False  # slowed by whoever it carries
    alerted: bool = False  # so it no longer holds its post
    just_attacked: bool = False  # and the guards have yet to hear it
    awaited: Rare[bool] = False
    arrives_in: int = 0  # the round
    arrives_with: int = NO_EVENT
    x: float = 0.0
    y: float = 0.0
    cover: int = 0  # declared, in the game's own levels. The map may give better
    # What its enemies know of it. See `space.sightings`.
    noticed: Rare[bool] = False  # although it is hidden
    spotted_by: int = 0  # a bit for each side that has it in sight
    tracked_by: int = 0  # and for each that knows where it last was
    last_x: float = 0.0
    last_y: float = 0.0
    searched: int = 0  # a bit for each of the map's lookouts that it has been to
    harm_done: int = 0  # in the game's own measure
    takedowns: int = 0
    briefing: Briefing = field(default_factory=Briefing)  # each game narrows it to its own


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(Turn, Wear, Sheet):
    @property
    def present(self) -> bool:
        return not (self.removed or self.fled)

    @property
    def fighting(self) -> bool:
        return self.health == Health.UP and not (self.removed or self.fled or self.surrendered)

    @property
    def has_fallen(self) -> bool:
        return self.health != Health.UP or self.surrendered

    @property
    def off_guard(self) -> bool:
        """So it has no reactions."""
        return self.surprised or self.surrendered

    @property
    def takes_part(self) -> bool:
        """It is on the field, has been, or will be, and the GM has not taken it out."""
        return self.awaited or not self.removed

    @property
    def live_effects(self) -> list[Effect]:
        """Not those that have ended, wait to be given, or follow from something else. It is not compiled."""
        derived = Tick.WHILE_IT_HOLDS, Tick.WHILE_IT_WORKS
        return [one for one in self.effects if one.left > 0 and one.ends_on not in derived]

    def renew_effects_of_gear(self) -> None:
        """Works out those of its drugs afresh. This is not compiled."""

    @property
    def points(self) -> int:
        """What it has to pay for abilities with, in the game's own currency."""
        return 0

    def pay(self, points: int) -> None:
        raise NotImplementedError

    def has_ready(self, gear: int, in_use: int) -> bool:
        """The gear with that key. `in_use` is as `Situation.gear`."""
        raise NotImplementedError

    def abilities_of_gear(self, fight: Any) -> list[Ability]:
        """Of every weapon that it could use. This is not compiled."""
        return []

    @property
    def kind(self) -> str:
        """Its species or race. This is not compiled."""
        return ""

    @property
    def every_weapon(self) -> list[Any]:
        """With its bare hands. Each has a `name` and a `name_key`. This is not compiled."""
        return []

    @property
    def ambush_skills(self) -> tuple[str, ...]:
        """Those that the contest of an ambush needs, and that the rules know only by name."""
        return ()

    def rank_in(self, skill: str) -> int:
        """In one that the rules know only by its name. This is not compiled."""
        raise NotImplementedError

    def has(self, condition: int) -> bool:
        """One of the game's own."""
        return False

    def is_slowed_by(self, load: Any) -> bool:
        """If it were to carry that combatant."""
        return True

    @property
    def acts(self) -> bool:
        """Whether it has turns of its own, and so keeps its side in the fight."""
        return self.fighting

    @property
    def half_width(self) -> float:
        """From its centre to a shoulder, in metres."""
        return 0.5

    @property
    def precedence(self) -> tuple[int, int]:
        """What puts it early in the order of play, and what breaks a tie."""
        return 0, 0


@dataclass(slots=True, kw_only=True, eq=False)
class Fight:
    title: str = ""
    sides: list[str] = field(default_factory=list)
    combatants: Sequence[Combatant] = field(default_factory=list)
    order: list[int] = field(default_factory=list)  # every index, in acting order
    turn: Link = NOBODY  # who must decide now
    map: Map = field(default_factory=Map)
    mission: Mission = field(default_factory=Mission)
    triggers: Triggers = field(default_factory=Triggers)
    round: int = 0  # 0 until the fight has begun
    attacks: int = 0
    anyone_carried: Rare[bool] = False  # or else there is no need to look after every action
    stalemate: bool = False  # a played-out fight was called off because nobody could hurt anybody
    pending: dict[str, Any] = field(
        default_factory=dict
    )  # a command that waits for an answer. No rule reads it

    @property
    def was_won_between_rounds(self) -> bool:
        """The next round then stands ready in case the GM plays on, and is not shown or counted."""
        return self.mission.won_at_end_of == self.round - 1 and self.round > 1

    @property
    def round_reached(self) -> int:
        return self.round - 1 if self.was_won_between_rounds else self.round

    @property
    def walls_stop_blasts(self) -> bool:
        return True

    @property
    def asks(self) -> bool:
        """Whether a reaction that is set to ask does so, at the table."""
        return True
