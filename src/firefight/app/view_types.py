"""The shape of what `show --json` prints. A game adds its own counts, such as `injuries`, to each card."""

from typing import NotRequired, TypedDict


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


class Confidential(TypedDict, total=False):
    # For the combatant's own side:
    order: str
    phases: list[str | None]
    numbers: dict[str, str]
    gauges: list[ShownGauge]
    weapons: list[ShownWeapon]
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


class Shown(TypedDict):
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
