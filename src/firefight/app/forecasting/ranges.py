"""How much a forecast depends on how well the party plays."""

from collections.abc import Iterator

from firefight.analysis.plans.decisions import FORGET, Decision, Plan, briefed
from firefight.analysis.runs import Effort, Runner
from firefight.analysis.tally import Tally, party_side_of
from firefight.app.forecasting.experts import EXPERT, expert_plan
from firefight.app.forecasting.mission_results import measures
from firefight.app.forecasting.result_types import LevelOfPlay
from firefight.app.snapshots import Snapshot
from firefight.core.state import Fight, Tactic
from firefight.core.triggers.goals import has_an_open_goal

RUNS_IN_A_RANGE = len(Tactic) + 2  # at most: each simple tactic, the fight as it is, and the expert


def range_of(
    snapshot: Snapshot, fights: int, first: int, effort: Effort, plan: Plan | None = None
) -> list[LevelOfPlay]:
    """Careless play, the fight as it is, and expert play, on the same seeds. It is empty if it is stopped.

    `plan` is the expert's, if that has been found already.
    """
    fight, side = snapshot.fight, party_side_of(snapshot.fight)
    members = tuple(who.index for who in fight.combatants if who.side == side)
    if plan is None:
        plan = () if snapshot.experts.issuperset(members) else expert_plan(snapshot, side, members, effort)[0]
    careless = {
        tactic.name.lower(): (Decision(members, FORGET), Decision(members, "tactic", tactic))
        for tactic in _simple_tactics(fight, side)
    }
    runner = Runner(snapshot.game, fight, fights * (len(careless) + 2), effort)

    def played(level: str, tactic: str | None, plan: Plan) -> LevelOfPlay:
        tally = Tally.empty(fight)
        runner.add_to(tally, briefed(fight, plan), first, fights)
        return {"level": level, "tactic": tactic, "fights": tally.fights, **measures(fight, tally, None)}

    tried = [played("careless", tactic, orders) for tactic, orders in careless.items()]
    worst = min(tried, key=lambda level: (level["win"]["value"], -level["death"]["value"]))
    levels = [worst, played("as it is", None, ()), played(EXPERT, EXPERT, plan)]
    return [] if runner.stopped else levels


def _simple_tactics(fight: Fight, side: int) -> Iterator[Tactic]:
    """`trade` pursues no goal, so in a mission it is not careless play but none at all."""
    return (one for one in Tactic if one != Tactic.TRADE or not has_an_open_goal(fight, side))
