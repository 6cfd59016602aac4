"""Finds a short plan, and measures it on seeds that the search never saw."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple

from firefight.analysis.paired import FEWEST_BLOCKS, Version, blocks_of, play_blocks
from firefight.analysis.plans.beliefs import WORTH_SAYING, Beliefs
from firefight.analysis.plans.candidates import candidates
from firefight.analysis.plans.decisions import FORGET, Decision, Plan, briefed
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.core.state import Fight
from firefight.game_interface import Game

GOALS = {"win": 1, "down": -1, "dead": -1}  # whether more is better
FEWEST_FIGHTS, MOST_FIGHTS = 300, 10_000  # for each figure, unless told
_WORK = 1_200_000  # for each figure, in attacks and turns on open ground
_ON_A_MAP, _WITH_ABILITIES = 6, 3  # times as costly, and a mission is as costly as a map
_CROWD = 40  # beyond which each turn costs more
_FIRST_LOOK = 20  # fights, to see how much work one is
_SEARCHING, _TRIMMING = 8, 2  # times the fights for each figure
_MOST_BATCHES, _PLANS_IN_A_BATCH = 16, 24
_WORTH_STARTING = 8  # fights of one plan
_BLOCKS = 20
_GOAL_COUNTS = 200  # times as much as each other measure, which so only breaks a tie


class Found(NamedTuple):
    plan: Plan  # empty unless it is clearly better than the fight as it is
    planned: Version  # the best that was found, whether or not it is
    as_it_is: Version
    tried: int  # decisions
    runner: Runner


def find_plan(
    game: Game[Any, Any],
    fight: Fight,
    members: Sequence[int],
    seed: int,
    effort: Effort,
    goal: str = "win",
    fights: int | None = None,
) -> Found:
    """For some or all of one side. `fights` measure the plan, and the search plays ten times as many."""
    total = 2 + _SEARCHING + _TRIMMING
    runner = Runner(game, fight, total * (fights or MOST_FIGHTS), effort)
    search = _Search(runner, fight, members, goal, first_seed(first_seed(seed)))
    fights = fights or search.affordable_fights()
    runner.planned = total * fights
    told = (who.index for who in search.members if astuple(who.briefing) != astuple(type(who.briefing)()))
    afresh = (Decision(earlier, FORGET),) if (earlier := tuple(told)) else ()
    search.fight = briefed(fight, afresh)
    decisions = candidates(game, search.fight, search.members, search.play(max(1, fights // 10)))
    beliefs = Beliefs(decisions, seed)
    search.explore(beliefs, _SEARCHING * fights)
    plan = afresh + search.trimmed(beliefs.best(), WORTH_SAYING * beliefs.noise, _TRIMMING * fights)
    planned, as_it_is = versions = Version.always(briefed(fight, plan)), Version.always(fight)
    measurer = runner
    if runner.stopped:  # what it has found so far still needs a figure, if only a rough one
        measurer = Runner(game, fight, 0, Effort(runner.engine, runner.threads))
        fights = min(fights, max(FEWEST_FIGHTS, fights // 10))
    runner.planned = runner.played + 2 * fights
    play_blocks(measurer, versions, blocks_of(first_seed(seed), fights, _BLOCKS), search.measure)
    is_better = planned.less(as_it_is, "score").low > 0
    return Found(plan if is_better else (), planned, as_it_is, len(decisions), runner)


class _Search:
    def __init__(self, runner: Runner, fight: Fight, members: Sequence[int], goal: str, first: int) -> None:
        self.fight, self._members = fight, members
        self._runner, self._goal, self._next_seed = runner, goal, first
        self._side = fight.combatants[members[0]].side
        self._friends = [who.index for who in fight.combatants if who.side == self._side and who.takes_part]

    @property
    def members(self) -> list[Any]:
        return [self.fight.combatants[index] for index in self._members]

    def measure(self, tally: Tally) -> Mapping[str, int]:
        counts = {
            "win": tally.wins[self._side],
            "down": sum(tally.fates[index].down for index in self._friends),
            "dead": sum(tally.fates[index].dead for index in self._friends),
        }
        merits = {name: sign * counts[name] for name, sign in GOALS.items()}
        merits["win"] *= len(self._friends)
        return {**counts, "score": _GOAL_COUNTS * merits[self._goal] + sum(merits.values())}

    def play(self, fights: int) -> Tally:
        tally = Tally.empty(self.fight)
        self._runner.add_to(tally, self.fight, self._seeds(fights).start, fights)
        return tally

    def affordable_fights(self) -> int:
        """By a count of the work and not by the clock, so that a seed always gives the same plan."""
        if self._runner.engine == "python":
            return FEWEST_FIGHTS
        trial, everyone = self.play(_FIRST_LOOK), [who for who in self.fight.combatants if who.takes_part]
        work = (trial.attacks + (trial.rounds + trial.fights) * len(everyone)) / trial.fights
        if self.fight.mission.has_goals or not self.fight.map.is_open_ground:
            work *= _ON_A_MAP
        elif any(who.abilities for who in everyone):
            work *= _WITH_ABILITIES
        work *= max(1, len(everyone) / _CROWD)
        return min(max(FEWEST_FIGHTS, int(round(_WORK / work, -2))), MOST_FIGHTS)

    def explore(self, beliefs: Beliefs, fights: int) -> None:
        batches = min(max(2, fights // (_PLANS_IN_A_BATCH * _WORTH_STARTING)), _MOST_BATCHES)
        each = max(1, fights // (batches * _PLANS_IN_A_BATCH))
        for _ in range(batches):
            plans, seeds = beliefs.promising(_PLANS_IN_A_BATCH), self._seeds(each)
            tallies = list(self._runner.play((briefed(self.fight, plan), seeds) for plan in plans))
            if self._runner.stopped:
                return
            beliefs.learn(plans, [self.measure(tally)["score"] / each for tally in tallies], each)

    def trimmed(self, plan: Plan, worth_saying: float, fights: int) -> Plan:
        """Without each decision that gains nothing beside the rest, as when two come to the same."""
        each = max(_WORTH_STARTING, fights // (len(plan) + 1))
        blocks = blocks_of(
            self._seeds(each).start, each, min(max(FEWEST_BLOCKS, each // _WORTH_STARTING), _BLOCKS // 2)
        )

        def played(tried: Plan) -> Version:
            version = Version.always(briefed(self.fight, tried))
            for tally in self._runner.play((version.start(0), seeds) for seeds in blocks):
                version.add(tally, self.measure)
            return version

        whole = played(plan)
        for decision in reversed(plan):
            shorter = tuple(one for one in plan if one != decision)
            without = played(shorter)
            if self._runner.stopped:
                break
            gain = whole.less(without, "score")
            if whole.totals == without.totals or gain.value + gain.margin / 2 <= worth_saying:
                plan, whole = shorter, without
        return plan

    def _seeds(self, count: int) -> range:
        self._next_seed += count
        return range(self._next_seed - count, self._next_seed)
