"""What the standing orders will do in the coming phases, from the rules run on a copy where nobody falls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from firefight.core.copying import copy
from firefight.core.table import GLANCE
from firefight.games.sla.actions.kinds import DONE, StepKind
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.performing import adopt, next_step
from firefight.games.sla.clock import LONGEST_QUIET, actions, book_keeping, ebb_and_movement, start_phase
from firefight.games.sla.rules.movement import may_move, must_get_up
from firefight.games.sla.rules.orders import finish, halt
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Order, Posture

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


def moved_on(fight: Fight, who: Combatant, target: Combatant, acting_phases: int) -> Fight:
    """A copy in which the two have kept to their courses until that acting phase of the first one's."""
    fight = copy(fight)
    pair = who, target = fight.combatants[who.index], fight.combatants[target.index]
    finish(who)
    for other in fight.combatants:
        other.calculated.kind = Do.NOTHING
        if other not in pair:
            finish(other)
            halt(other)
    for later in range(LONGEST_QUIET):
        ebb_and_movement(fight, GLANCE)
        for one in pair:
            acts = (
                acts_in(fight.tables, one, (fight.phase + later - 1) % PHASES + 1) if later else one.can_act
            )
            if acts and must_get_up(fight, one):
                one.posture = Posture.STANDING
            elif acts and one is who:
                acting_phases -= 1
        if acting_phases <= 0 or not any(map(may_move, pair)):
            break
    return fight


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
