"""Ranks the whole turns that whoever is up might take, by playing the fight out after each."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from firefight.analysis.intervals import Estimate, chance, mean_of_fights
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.commands.several_steps import BETWEEN, END
from firefight.app.forecasting.advice.candidates import Turn, candidates
from firefight.app.forecasting.advice.contest import GOALS, Contest, Entrant
from firefight.app.forecasting.advice.outcomes import Outcomes
from firefight.app.forecasting.advice.prospects import Prospects
from firefight.app.forecasting.advice.reasons import Reasons
from firefight.app.forecasting.advice.text import AUTO
from firefight.app.forecasting.mission_results import mission_result
from firefight.app.forecasting.preparation import check_fights, heading, made_ready, settle_seed
from firefight.app.forecasting.result_types import Advice, AdvisedAction, MissionResult
from firefight.app.forecasting.workload import work_of_a_fight
from firefight.app.snapshots import Snapshot
from firefight.core.errors import Refused
from firefight.core.names import pick_name
from firefight.core.state import NOBODY, Combatant
from firefight.core.triggers.victory import is_over
from firefight.core.viewer import Viewer

MOST_SHOWN = 5
USUAL_WORK = 0.6  # about the seconds of one core
_MOST_FIGHTS, _FEWEST_FIGHTS = 6_000, 20  # for each turn that is shown, unless a number is given
_PYTHON_IS_SLOWER = 50  # far more, in truth, but it may take longer
_MOST_TURNS, _FEWEST_TURNS, _ROOM_FOR_TURNS = 30, 7, 400  # planning a turn costs more with more combatants
# The share of its fights that a turn has had by the end of each heat, and how many turns then go on.
_HEATS = {0.08: 10, 0.35: MOST_SHOWN, 1.0: MOST_SHOWN}
_LONGEST_STRETCH = 5_000  # fights for each turn: Ctrl-C loses those of the stretch that it ends
_MOST_ALIKE = 2  # of the turns that go on, those with the same idea
_FIRST_LOOK = 4


def advise(
    snapshot: Snapshot,
    fights: int | None = None,
    seed: int | None = None,
    *,
    goal: str = "win",
    tactics: Sequence[str] = (),
    effort: Effort | None = None,
) -> Advice:
    """What `advise --json` prints. It knows the GM's secrets.

    `fights` go to each turn that is shown or is not clearly behind. Without it, only the leaders get many.
    """
    if snapshot.fight.pending:
        raise Refused("A question is waiting. Say yes or no first.")
    snapshot, seed, effort = made_ready(snapshot, tactics, effort), settle_seed(seed), effort or Effort()
    goal, actor = pick_name(goal, GOALS, "goal"), _who_is_up(snapshot)
    check_fights(_MOST_FIGHTS if fights is None else fights, least=2)
    game, fight, first = snapshot.game, snapshot.fight, first_seed(seed)
    prospects = Prospects(game.turn_steps)
    most = min(max(_FEWEST_TURNS, _ROOM_FOR_TURNS // len(fight.combatants)), _MOST_TURNS)
    turns = candidates(game, fight, prospects, most, may_give_up=goal != "win")
    runner = Runner(game, fight, (fights or _MOST_FIGHTS) * len(turns), effort)
    contest = Contest(runner, Outcomes(game, fight), fight, first, goal)
    contest.enter(turns)
    _hold_heats(contest, runner, fights or _affordable(snapshot, runner, len(turns)), quick=fights is None)
    contest.merge(is_final=True)

    best, *others = shown = _leaders(contest.ranked(), MOST_SHOWN)
    # One margin for all, or a turn could be called worse than the best and be above one that is not.
    margin = max((contest.gap(one, best).margin for one in others), default=0.0)
    rows = _Rows(snapshot, Reasons(game, fight, prospects), goal, best, margin)
    actions = [rows.row(one) for one in shown]
    _add_seeds(snapshot, runner, first, next(one for one in actions if one["command"] == AUTO)["mission"])
    return {
        **heading(snapshot, seed, runner, contest.fights),
        "actor": actor.name,
        "side": fight.sides[actor.side],
        "goal": goal,
        "turns_tried": len(turns),
        "actions": actions,
    }


def _who_is_up(snapshot: Snapshot) -> Combatant:
    fight = snapshot.fight
    if fight.round == 0:
        raise Refused(
            "The fight has not begun, so nobody is up. Start it with: firefight new ENCOUNTER FIGHT"
        )
    if is_over(fight):
        raise Refused("The fight is over, so there is nothing to advise.")
    if fight.turn == NOBODY:
        raise Refused("Nobody is up. Try: next")
    actor: Combatant = fight.combatants[fight.turn]
    return actor


def _in_all(fights: float, turns: int) -> float:
    """The fights of a quick run that gives so many to each turn that is shown."""
    total, had = 0.0, 0.0
    for share, places in _HEATS.items():
        total, had, turns = total + (share - had) * fights * turns, share, min(turns, places)
    return total


def _affordable(snapshot: Snapshot, runner: Runner, turns: int) -> int:
    """It goes by what happens in a few fights and not by the clock, so that a seed repeats it."""
    look = Tally.empty(snapshot.fight)
    runner.add_to(look, snapshot.fight, 0, _FIRST_LOOK)
    fights = min(USUAL_WORK / work_of_a_fight(snapshot.fight, look) / _in_all(1, turns), _MOST_FIGHTS)
    is_hurried = runner.engine == "python" and runner.effort.patience < math.inf
    return max(_FEWEST_FIGHTS, int(float(f"{fights / (_PYTHON_IS_SLOWER if is_hurried else 1):.2g}")))


def _hold_heats(contest: Contest, runner: Runner, fights: int, quick: bool) -> None:
    runner.planned = runner.played + round(_in_all(fights, len(contest.running)))
    for share, places in _HEATS.items():
        wanted = max(2, round(share * fights))
        runner.planned = max(runner.planned, runner.played + (wanted - contest.fights) * len(contest.running))
        while contest.fights < wanted and not runner.stopped:
            contest.play_to(min(wanted, contest.fights + _LONGEST_STRETCH))
        if contest.fights == 0:
            raise Refused("It was stopped too soon to say anything.")
        contest.merge(is_final=False)
        best, *others = ranked = contest.ranked()
        close = [one for one in others if not contest.gap(one, best).excludes_zero]
        going_on = {*_leaders(ranked, places), *([] if quick else close)}
        contest.running = [one for one in contest.running if one in going_on]
        if quick and not close:
            break


def _leaders(ranked: list[Entrant], places: int) -> list[Entrant]:
    """The tactic's turn is always one of them. Small changes to one idea do not crowd the other ideas out."""
    seen: Counter[str] = Counter()

    def claim(entrant: Entrant) -> tuple[bool, bool]:
        seen[entrant.turn.idea] += 1
        return not (entrant.turn.by_tactic or entrant is ranked[0]), seen[entrant.turn.idea] > _MOST_ALIKE

    chosen = sorted(ranked, key=claim)[:places]
    return [one for one in ranked if one in chosen]


def _add_seeds(snapshot: Snapshot, runner: Runner, first: int, mission: MissionResult | None) -> None:
    """Dice that keep in step cannot be replayed, so fights that fail in the same ways are looked for."""
    if mission and mission["failures"]:
        plain = Tally.empty(snapshot.fight)
        runner.add_to(
            plain, snapshot.fight, first, max(8, sum(way["fights"] for way in mission["failures"]) // 4)
        )
        replayable = mission_result(snapshot.fight, plain, first) if plain.fights else None
        seeds = {way["words"]: way["seed"] for way in replayable["failures"]} if replayable else {}
        for way in mission["failures"]:
            way["seed"] = seeds.get(way["words"])


class _Rows:
    def __init__(self, snapshot: Snapshot, reasons: Reasons, goal: str, best: Entrant, margin: float) -> None:
        self._fight, self._words = snapshot.fight, Viewer(snapshot.fight).words
        self._then = snapshot.game.turn_steps.THEN
        self._reasons, self._goal, self._best, self._margin = reasons, goal, best, margin
        side = self._fight.combatants[self._fight.turn].side
        self._friends = sum(who.side == side and who.takes_part for who in self._fight.combatants)

    def row(self, entrant: Entrant) -> AdvisedAction:
        turn, results = entrant.turn, entrant.results
        commands, gap = list(self._commands(turn)), self._gap(entrant)
        steps = [self._words(one.step.words) for one in turn.steps]
        steps[1:] = ["do so again" if step == last else step for last, step in pairwise(steps)]
        words = self._then.join(steps) or "end the turn"
        return {
            "command": BETWEEN.join(commands) or END,
            "whole_turn": AUTO if turn.by_tactic else BETWEEN.join([*commands, END]),
            "words": words[0].upper() + words[1:],
            "reason": self._reasons.of(turn, entrant.exact),
            "fights": entrant.fights,
            "win": chance(sum(results["win"]), entrant.fights)._asdict(),
            "down": mean_of_fights(results["down"]).within(0, self._friends)._asdict(),
            "dead": mean_of_fights(results["dead"]).within(0, self._friends)._asdict(),
            "against_best": gap._asdict(),
            "clearly_worse": gap.excludes_zero,
            "mission": mission_result(self._fight, entrant.tally, None),
        }

    def _commands(self, turn: Turn) -> Iterator[str]:
        if turn.by_tactic:
            yield AUTO
        else:
            yield from (self._words(one.step.command) for one in turn.steps if one.step.command)

    def _gap(self, entrant: Entrant) -> Estimate:
        gap = (sum(entrant.results[self._goal]) - sum(self._best.results[self._goal])) / entrant.fights
        margin, most = (
            0.0 if entrant is self._best else self._margin,
            1 if self._goal == "win" else self._friends,
        )
        return Estimate(gap, gap - margin, gap + margin).within(-most, most)
