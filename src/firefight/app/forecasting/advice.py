"""Ranks what whoever is up might do, by doing each and letting the tactics play on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from firefight.analysis.intervals import Estimate
from firefight.analysis.paired import FEWEST_BLOCKS, Version, blocks_of, play_blocks
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.candidates import AUTO, candidates
from firefight.app.forecasting.mission_results import mission_result
from firefight.app.forecasting.preparation import check_fights, heading, made_ready, settle_seed
from firefight.app.forecasting.result_types import Advice, AdvisedAction, MissionResult
from firefight.app.snapshots import Snapshot
from firefight.core.errors import Refused
from firefight.core.names import pick_name
from firefight.core.state import NOBODY, Combatant
from firefight.core.triggers.victory import is_over

USUAL_FIGHTS = 3_000
GOALS = {"win": 1, "down": -1, "dead": -1}  # whether more is better
# An action's own dice are rolled once a block, so a longer run needs more blocks and not only bigger ones.
# The first heat needs several too, or Student's interval is so wide that nothing is ever clearly behind.
_BLOCK_FIGHTS, _FEWEST_WANTED, _MOST_BLOCKS = 60, 100, 2_500
# The percentage of the blocks played by the end of each heat, and how many actions a quick run takes on.
_HEATS = {8: 20, 20: 8, 50: 4, 100: 1}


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

    `fights` go to each action that is not clearly behind. Without it, only the leaders are played for long.
    """
    snapshot, seed, quick = made_ready(snapshot, tactics, effort), settle_seed(seed), fights is None
    goal = pick_name(goal, GOALS, "goal")
    fights = USUAL_FIGHTS if fights is None else fights
    check_fights(fights, FEWEST_BLOCKS)
    actor, first = _who_is_up(snapshot), first_seed(seed)
    friends = [who.index for who in snapshot.fight.combatants if who.side == actor.side and who.takes_part]
    contest = _Contest(candidates(snapshot, actor, first - 1), goal)  # the fights' seeds go up from `first`
    runner = Runner(snapshot.game, snapshot.fight, fights * len(contest.versions), effort or Effort())

    def measure(tally: Tally) -> Mapping[str, int]:
        return {
            "win": tally.wins[actor.side],
            "down": sum(tally.fates[index].down for index in friends),
            "dead": sum(tally.fates[index].dead for index in friends),
        }

    wanted = min(max(_FEWEST_WANTED, fights // _BLOCK_FIGHTS), _MOST_BLOCKS)
    blocks, running = blocks_of(first, fights, wanted), list(contest.versions)
    for percentage, places in _HEATS.items():
        versions = [contest.versions[command] for command in running]
        runner.planned = runner.played + len(versions) * (fights - versions[0].fights)
        play_blocks(runner, versions, blocks[: wanted * percentage // 100], measure)
        best, *others = contest.ranked(running, AUTO)
        close = [best, *(command for command in others if not contest.clearly_worse(command, best))]
        running = list(dict.fromkeys([*close[: places if quick else None], AUTO]))
        if runner.stopped:
            break

    def row(command: str) -> AdvisedAction:
        # Only the fights of `auto` start from the saved fight, so only they can be replayed.
        tally, seed = contest.versions[command].tally, first if command == AUTO else None
        return contest.row(command, best, len(friends), mission_result(snapshot.fight, tally, seed))

    ranking = dict.fromkeys([best, *contest.ranked(contest.versions, best)])
    return {
        **heading(snapshot, seed, runner, contest.versions[best].fights),
        "actor": actor.name,
        "side": snapshot.fight.sides[actor.side],
        "goal": goal,
        "actions": list(map(row, ranking)),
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


@dataclass(frozen=True, slots=True)
class _Contest:
    """Two actions are only ever compared over the blocks that both have played."""

    versions: dict[str, Version]  # by command
    goal: str

    def gap(self, command: str, other: str, measure: str) -> Estimate:
        return self.versions[command].less(self.versions[other], measure, rivals=len(self.versions) - 1)

    def ranked(self, commands: Iterable[str], yardstick: str) -> list[str]:
        """By the goal, and then by the other measures."""

        def merit(command: str) -> list[float]:
            return [GOALS[name] * self.gap(command, yardstick, name).value for name in (self.goal, *GOALS)]

        return sorted(commands, key=merit, reverse=True)

    def clearly_worse(self, command: str, best: str) -> bool:
        gap = self.gap(command, best, self.goal)
        return gap.excludes_zero and GOALS[self.goal] * gap.value < 0

    def row(self, command: str, best: str, friends: int, mission: MissionResult | None) -> AdvisedAction:
        version = self.versions[command]
        return {
            "command": command,
            "fights": version.fights,
            "win": version.mean("win").within(0, 1)._asdict(),
            "down": version.mean("down").within(0, friends)._asdict(),
            "dead": version.mean("dead").within(0, friends)._asdict(),
            "against_best": self.gap(command, best, self.goal)._asdict(),
            "clearly_worse": self.clearly_worse(command, best),
            "mission": mission,
        }
