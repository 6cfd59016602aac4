"""What the standing orders will do in the coming phases, from the rules run on a copy where nobody falls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from firefight.core.copying import copy
from firefight.core.table import GLANCE
from firefight.games.sla.actions.kinds import DONE, StepKind
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.performing import adopt, next_step
from firefight.games.sla.clock import actions, book_keeping, ebb_and_movement, start_phase
from firefight.games.sla.state import Combatant, Do, Fight, Order, Posture

_UNFELLABLE = 10**9


class Foreseen(NamedTuple):
    round: int
    phase: int
    steps: dict[int, StepKind]  # by combatant, for those who act; `DONE` where one is free
    moving: set[int]
    ordered: set[int]  # those whose order, or Ebb ability, goes on past this phase
    travelling: set[int]  # those whose course does


def phases_for(fight: Fight, who: Combatant, order: Order) -> int:
    """The acting phases from now to its last step, with no DEX roll that saves one, and no run before it."""
    fight = copy(fight)
    who, phases = fight.combatants[who.index], 0
    adopt(who, replace(order, closes=False))
    while True:
        step = KINDS[order.kind].next_step(fight, who)
        phases += step.phases - (who.progress if who.step == step.kind.code else 0)
        if step.kind.last or step.kind.perform is None:
            return phases
        who.step = DONE.code
        step.kind.perform(fight, who, GLANCE)


def foresee(fight: Fight) -> Iterator[Foreseen]:
    """From the current phase on, without end, supposing that no DEX roll saves time."""
    fight = copy(fight)
    for who in fight.combatants:
        who.hurries, who.hits = False, _UNFELLABLE
        for location in who.body:
            location.hits = _UNFELLABLE if location.hits > 0 else 0
    while True:
        ebb_and_movement(fight, GLANCE)
        steps = {who.index: next_step(fight, who).kind for who in fight.combatants if who.can_act}
        actions(fight, GLANCE)
        book_keeping(fight, GLANCE)
        moving = {who.index for who in fight.combatants if who.course.moved}
        ordered = {
            who.index for who in fight.combatants if {who.order.kind, who.calculated.kind} != {Do.NOTHING}
        }
        travelling = {who.index for who in fight.combatants if who.course.pace != Posture.STANDING}
        yield Foreseen(fight.round, fight.phase, steps, moving, ordered, travelling)
        start_phase(fight, GLANCE)
