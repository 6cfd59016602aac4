"""What a kind of order is made of. An order is broken down into steps, each taking some acting phases."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from firefight.core.refusals import Refusal
from firefight.core.table import Table
from firefight.games.sla.rules.movement import is_closing
from firefight.games.sla.state import Combatant, Do, Fight, Order


class Stage(IntEnum):
    """The parts of a phase's sequence in which it can be spent."""

    DEFENSIVE = 0
    RANGED = 1
    MELEE = 2
    OTHER = 3


@dataclass(frozen=True, slots=True, eq=False)
class StepKind:
    code: int  # saved in fight files, as `Combatant.step`
    name: str
    perform: Callable[[Fight, Combatant, Table], None] | None = None  # once it has been paid for
    last: bool = False  # it ends an order that does not repeat
    lasting: bool = False  # it is performed in each acting phase, until something ends it
    hurried: bool = False  # a DEX roll can save a phase
    labelled: bool = False  # the log calls it by the order's label
    chart: str | None = None  # its word in the phase chart, where that is not its name


class Step(NamedTuple):
    kind: StepKind
    phases: int = 1
    dex_modifier: int = 0  # on the roll to hurry it


DONE = StepKind(0, "done", chart="")
CLOSE_IN = StepKind(41, "close in", lasting=True, chart="close")


@dataclass(frozen=True, slots=True, eq=False)
class OrderKind:
    code: Do
    stage: Stage
    words: str | Callable[[Fight, Combatant, Order], str]  # what follows "will", with gaps as in a refusal
    next_step: Callable[[Fight, Combatant], Step]
    # It puts what makes no sense before what the GM can overrule.
    why_not: Callable[[Fight, Combatant, Order], Refusal | None] | None = None
    stage_for: Callable[[Combatant], Stage] | None = None  # where that is not always `stage`
    gaps: Callable[[Fight, Combatant, Order], Mapping[str, object]] | None = None  # its own, for its words
    targeted: bool = False  # it always has a target
    is_sound: Callable[[Fight, Combatant, Order], bool] | None = None  # its item and option exist
    attacks: bool = False  # so a one-off modifier waits for the attack roll
    endless: bool = False
    free_step: StepKind | None = None  # rolled for before declaring, so that a phase saved can be used
    time_is_up: Callable[[Fight, Combatant, Table], bool] | None = None  # asked in each book-keeping
    # What comes later: when the time is up, or in the Ebb step for an order that was calculated.
    takes_effect: Callable[[Fight, Combatant, Table], None] | None = None


def once_in_reach(fight: Fight, who: Combatant, step: Step) -> Step:
    return Step(CLOSE_IN) if is_closing(fight, who) else step
