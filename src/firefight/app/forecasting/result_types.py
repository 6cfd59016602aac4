"""The shape of what each kind of forecast prints with `--json`."""

from collections.abc import Mapping
from typing import Literal, TypedDict

Estimated = Mapping[str, float]  # `value`, `low` and `high`
Ending = Literal["fights", "precision", "time", "interrupt"]
Measure = Literal["win", "death", "wipe"]


class Party(TypedDict):
    side: str
    players: bool


class UnusedAbility(TypedDict):
    name: str
    of: list[str]
    why: str


class Run(TypedDict):
    """What every simulated result starts with."""

    system: str
    title: str
    from_round: int
    party: Party
    has_goal: bool  # any side has, so a win for the party is its mission's success
    tactics: dict[str, list[str]]
    plans: dict[str, list[str]]  # in sentences, for each side that follows one
    search_fights: int  # that were played to find plans. An expert's are not in `fights` or `seconds`
    unused_abilities: list[UnusedAbility]
    seed: int
    engine: str
    threads: int
    seconds: float
    interrupted: bool
    fights: int


class WayToFail(TypedDict):
    words: str
    fights: int
    chance: Estimated
    seed: int | None  # of one such fight, if it can be replayed


class Lives(TypedDict):
    death: Estimated  # the chance that any of the party dies
    dead: float  # how many do, in an average fight


class MissionResult(TypedDict):
    goals: dict[str, str]  # in words, by side
    success: Estimated
    successes: int
    by_goal: int  # of those
    cost: Lives
    cost_of_success: Lives | None
    failures: list[WayToFail]  # the commonest first


class Happening(TypedDict):
    """An event that fires, or a task that is done."""

    name: str
    fights: int
    chance: Estimated
    win_if_so: Estimated | None
    win_if_not: Estimated | None


class Measures(TypedDict):
    win: Estimated
    death: Estimated
    wipe: Estimated
    mission: MissionResult | None


class Chances(TypedDict):
    wins: dict[str, Estimated]
    escapes: dict[str, Estimated]
    draw: Estimated
    death: Estimated
    wipe: Estimated


class Lengths(TypedDict):
    mean: float
    p5: int
    median: int
    p95: int
    counts: dict[str, int]


class CombatantFate(TypedDict):
    name: str
    side: str
    player: bool
    down: int
    dead: int
    escaped: int
    surrendered: int
    awaited: bool
    arrived: int
    chances: dict[str, Estimated]
    mean_harm: float
    mean_takedowns: float


class Fall(TypedDict):
    side: str
    at: list[float]  # the centre of a cell
    share: float  # how many of the side fall there, in an average fight


class LevelOfPlay(Measures):
    level: str  # `careless`, `as it is` or `expert`
    tactic: str | None
    fights: int


class Forecast(Run):
    ended_by: Ending
    precision: float  # the widest margin of any chance
    mission: MissionResult | None
    events: list[Happening]
    tasks: list[Happening]
    attacks: int
    wins: dict[str, int]
    escapes: dict[str, int]
    draws: int
    stalemates: int
    draw_reasons: list[str]
    chances: Chances
    rounds: Lengths
    harm_unit: str
    combatants: list[CombatantFate]
    falls: list[Fall]
    cell: float  # the side of their cells, in metres
    seeds: dict[str, int]
    range: list[LevelOfPlay]  # empty unless it was asked for


class PlanResult(Run):
    side: str
    goal: str
    is_a_mission: bool  # the side has a goal, so a win is its success
    knows_secrets: bool
    tried: int  # decisions
    steps: list[str]  # none if nothing better was found
    commands: list[str]  # that adopt it
    # Each has `win`, `down` and `dead`.
    as_it_is: dict[str, Estimated] | None  # None if the side knows of no enemy
    planned: dict[str, Estimated] | None
    gain: dict[str, Estimated] | None
    range: list[LevelOfPlay]


class AdvisedAction(TypedDict):
    command: str  # its steps, as one table command
    whole_turn: str  # that, and then the end of the turn
    words: str
    reason: str
    fights: int
    win: Estimated
    down: Estimated
    dead: Estimated
    against_best: Estimated
    clearly_worse: bool
    mission: MissionResult | None


class Advice(Run):
    actor: str
    side: str
    goal: str
    turns_tried: int
    actions: list[AdvisedAction]


class BalancePoint(Measures):
    count: int  # the number's value
    fights: int
    meets: bool
    too_close: bool
    rounds: float


class BalanceTarget(TypedDict):
    measure: Measure
    chance: float


class Balance(Run):
    number: str
    enemy: str | None  # if the number is its count
    written: int | None
    easiest: int
    hardest: int
    target: BalanceTarget
    count: int | None
    curve: list[BalancePoint]


class ComparedVersion(Measures):
    label: str
    rounds: Estimated
    difference: dict[str, Estimated]
    differs_in: list[str]


class Comparison(Run):
    changes: list[str]
    versions: list[ComparedVersion]


class DuelResult(TypedDict):
    wins: dict[str, float]
    endless: float
    goes_first: dict[str, float]
    ends_by: list[float]
    notes: list[str]
