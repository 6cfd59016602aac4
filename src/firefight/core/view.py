"""How a game shows its fight, in a shape that the terminal and the web page can draw without knowing it.

A game fills in everything, secrets included. `app.views` filters it for the players.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from firefight.core.effects import is_on_a_timer
from firefight.core.lines import Phrase, Sum, phrase
from firefight.core.mission import Task
from firefight.core.state import NOBODY, SURPRISED, Combatant, Fight, Health


@dataclass(slots=True)
class Badge:
    """A condition or an effect."""

    name: str  # lower case for a condition
    note: Phrase | None = None  # how long it lasts, or whom it involves
    secret: bool = False  # from enemies
    condition: bool = True  # False for cover, a station, an effect and the like
    harmless: bool = False  # a condition that is chosen, such as kneeling


def shared_badges(fight: Fight, who: Combatant) -> Iterator[Badge]:
    """The conditions that every game has."""
    if who.surrendered and who.health != Health.DEAD:
        yield Badge("surrendered")
    if who.surprised and who.fighting:
        is_timed = is_on_a_timer(who, SURPRISED)
        yield Badge("surprised", None if is_timed else phrase("until round {}", max(1, fight.round) + 1))
    if who.carrying != NOBODY:
        note = phrase("{}, at half speed" if who.laden else "{}", fight.combatants[who.carrying])
        yield Badge("carrying", note, harmless=True)
    if who.carried_by != NOBODY:
        yield Badge("carried", phrase("by {}", fight.combatants[who.carried_by]), harmless=True)


@dataclass(slots=True)
class Gauge:
    """Something that wears down, such as shields, or the hits and armor of one part of a body."""

    name: str
    left: int
    full: int
    part: str = ""  # head, torso, left arm, right arm, left leg or right leg, for a body diagram


@dataclass(slots=True)
class WeaponCard:
    name: str
    summary: str
    in_hand: bool = False
    bands: dict[str, float] = field(default_factory=dict)  # the outer edge of each range band
    burst: float = 0.0


@dataclass(slots=True)
class Card:
    who: Combatant
    order: str  # what its place in the order comes from, such as an initiative total
    harm: dict[str, int]  # what anyone can see, such as Injuries
    badges: list[Badge] = field(default_factory=list)
    phases: list[Phrase | None] = field(default_factory=list)  # what it does in each; None if it cannot act
    # The rest is kept from enemies.
    vitals: dict[str, int] = field(default_factory=dict)  # beside `harm`, such as hits
    numbers: dict[str, str] = field(default_factory=dict)
    gauges: list[Gauge] = field(default_factory=list)
    weapons: list[WeaponCard] = field(default_factory=list)
    reach: float = 0.0  # how far one move goes


@dataclass(slots=True)
class Hazard:
    """Something on the ground for anyone to see, such as a live grenade."""

    name: str
    x: float
    y: float
    radius: float  # beyond which it does nothing
    note: Phrase | None = None  # such as when it goes off


def clouds_of(fight: Fight) -> list[Hazard]:
    return [
        Hazard("Smoke", cloud.x, cloud.y, cloud.radius, phrase("until the end of round {}", cloud.last_round))
        for cloud in fight.map.clouds
        if cloud.last_round >= fight.round
    ]


@dataclass(slots=True)
class View:
    clock: dict[str, int]  # the round, and the phase if the game has them
    cards: list[Card]  # in acting order, without the removed
    turn: int = NOBODY
    actions_left: list[str] = field(default_factory=list)
    elapsed: float = 0.0  # seconds
    hazards: list[Hazard] = field(default_factory=list)

    def card_of(self, who: Combatant) -> Card:
        return next(card for card in self.cards if card.who is who)


@dataclass(slots=True)
class Choice:
    """Something that the combatant who is up might do, for a button or a hint."""

    label: str
    command: Phrase
    action: object  # the game's own, for `Engine.apply`
    why_not: Phrase | None = None
    odds_options: dict[str, str] | None = None  # what to ask `Game.odds`, if it is an attack
    task: Task | None = None  # that it works on


@dataclass(slots=True)
class AreaAttack:
    """One way to use a weapon on a spot, and whom it would catch if it fell true and nobody moved."""

    label: str
    weapon: str
    command: Phrase | None  # None if it cannot be aimed at the ground
    radius: float
    caught: Sequence[Combatant]
    plain: bool = False  # a plain attack with the weapon, on someone at that spot, does the same
    blast: bool = True  # it spreads from the spot, as far as the walls let it
    cone: bool = False  # it spreads from the attacker instead, toward the spot


@dataclass(slots=True)
class Chart:
    """A table for the GM's screen, worked out from the rules."""

    title: str
    head: list[str]
    rows: list[list[str]]
    note: str = ""
    wide: bool = False


class Chance(Fraction):
    """In a table, a fraction that is shown as a percentage, where any other is a mean."""


@dataclass(slots=True)
class Odds:
    title: Phrase
    outcomes: dict[str, Fraction]  # from best for the target to worst, summing to 1
    sums: list[Sum]  # each roll's modifiers and each number to beat
    notes: list[str] = field(default_factory=list)
    expected: dict[str, Fraction] = field(default_factory=dict)  # means, such as of damage
    alternatives: list[dict[str, str | int | Fraction]] = field(default_factory=list)  # rows of a table
    words: dict[str, str] = field(default_factory=dict)  # for outcomes whose names would mislead here
    # What a card leads with, such as "to hit", and the outcomes that do not count toward it.
    goal: str = "to hit"
    failures: tuple[str, ...] = ("miss",)

    def word_for(self, outcome: str) -> str:
        return self.words.get(outcome, outcome.replace("_", " "))

    def chance_of(self, *outcomes: str) -> Fraction:
        return sum((self.outcomes.get(name, Fraction(0)) for name in outcomes), Fraction(0))

    @property
    def success(self) -> Fraction:
        return 1 - self.chance_of(*self.failures)
