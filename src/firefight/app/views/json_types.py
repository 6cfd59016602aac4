"""The shape of what `show --json` prints. A game adds its own counts, such as `injuries`, to each card."""

from typing import Literal, NotRequired, TypedDict


class ShownBadge(TypedDict):
    name: str
    note: str


class ShownGauge(TypedDict):
    name: str
    left: int
    full: int
    part: str


class ShownWeapon(TypedDict):
    name: str
    summary: str
    in_hand: bool
    bands: dict[str, float]
    burst: float


class ShownAbility(TypedDict):
    name: str
    text: str  # what it does, as a sentence
    kind: str  # action, reaction, always or reminder
    switch: str  # on, off or ask
    uses: int | None
    uses_left: int | None
    level: int
    most_level: int  # that its owner can choose; 0 where the level is fixed
    source: str  # own, gear or condition
    ready: bool  # False while its weapon is not in hand


class Confidential(TypedDict, total=False):
    # For the combatant's own side:
    order: str
    phases: list[str | None]
    numbers: dict[str, str]
    gauges: list[ShownGauge]
    weapons: list[ShownWeapon]
    abilities: list[ShownAbility]
    reach: float
    credits: int
    gear: list[str]
    # For the GM alone:
    hidden: bool
    alias: str
    tactic: str
    notes: str


class ShownCard(Confidential):
    name: str
    side: str
    player: bool
    fighting: bool
    conditions: list[str]
    harm: dict[str, int]
    badges: list[ShownBadge]
    at: list[float]


class ShownHazard(TypedDict):
    name: str
    at: list[float]
    radius: float
    note: str


class ShownQuestion(TypedDict):
    who: str | None  # whose player is asked; None if only the GM can answer
    text: str
    lines: list[str]  # what has led up to it, and is not in the log yet


class ShownPart(TypedDict):
    text: str
    state: Literal["open", "met", "lost"]
    progress: str  # such as "1 of 2"


class ShownGoal(TypedDict):
    side: str
    name: str  # the GM's words for it, if any
    state: Literal["open", "met", "lost"]
    secret: bool
    options: list[list[ShownPart]]  # all the parts of any one will do


class ShownTask(TypedDict):
    name: str
    at: list[float] | None  # None if it can be done anywhere
    skill: str
    dc: int | None  # for the GM
    progress: int
    successes: int
    done: bool
    secret: bool


class ShownEvent(TypedDict):
    name: str
    state: Literal["coming", "happened", "cancelled"]
    round: int | None  # in which it happened, or will if everyone only waits
    when: str
    does: list[str]


class ShownAwaited(TypedDict):
    name: str
    at: list[float]


class ShownArrival(TypedDict):
    name: str
    side: str
    round: int | None
    event: str | None
    when: str
    combatants: list[ShownAwaited]


class ShownMission(TypedDict):
    goals: list[ShownGoal]
    tasks: list[ShownTask]
    # For the GM alone:
    events: NotRequired[list[ShownEvent]]
    arrivals: NotRequired[list[ShownArrival]]


class Shown(ShownMission):
    system: str
    title: str
    round: int
    phase: NotRequired[int]
    elapsed: float
    turn: str | None
    actions_left: list[str]
    question: ShownQuestion | None
    combatants: list[ShownCard]
    hazards: list[ShownHazard]
    over: bool  # as far as this viewer knows
    winner: str | None
