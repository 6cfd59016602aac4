"""The tactic `expert`: a plan is searched for once, and then the ordinary tactic follows it."""

from collections.abc import Collection
from dataclasses import replace

from firefight.analysis.plans.decisions import Plan, briefed
from firefight.analysis.runs import Effort
from firefight.app.commands.plan_words import can_be_briefed
from firefight.app.forecasting.known_fight import as_known_to, is_blind
from firefight.app.snapshots import Snapshot
from firefight.compiler.runner import why_no_compiler
from firefight.core.copying import copy
from firefight.core.errors import Refused

EXPERT = "expert"
SEED = 0  # whatever the forecast's is, so that `plan` shows the same plan and `replay` finds it again


def with_plans(snapshot: Snapshot, effort: Effort | None = None) -> Snapshot:
    """Each side's experts plan against the others as they would play with no plan."""
    fight, effort, played = snapshot.fight, effort or Effort(), 0
    for side in sorted({fight.combatants[index].side for index in snapshot.experts}):
        plan, fights = expert_plan(snapshot, side, snapshot.experts, effort)
        fight, played = copy(briefed(fight, plan)), played + fights
        if effort.stop.is_set():
            raise Refused("It was stopped while it looked for the expert's plan, so it has no result.")
    return replace(snapshot, fight=fight, search_fights=played)


def expert_plan(snapshot: Snapshot, side: int, experts: Collection[int], effort: Effort) -> tuple[Plan, int]:
    """With the number of fights that were played to find it."""
    from firefight.analysis.plans.search import find_plan  # it needs NumPy, which other forecasts do without

    fight = as_known_to(snapshot, side).fight
    members = [who.index for who in fight.combatants if who.side == side and can_be_briefed(who)]
    if is_blind(fight, side) or not (members := [index for index in members if index in experts]):
        return (), 0
    # The forecast's own engine would give the same plan, but Python would take many minutes over it.
    searching = replace(effort, engine=None if why_no_compiler() else "compiled")
    found = find_plan(snapshot.game, fight, members, SEED, searching)
    return found.plan, found.runner.played
