"""The best plan that a search finds for one side, and what it gains."""

from collections.abc import Sequence

from firefight.analysis.paired import FEWEST_BLOCKS, Version
from firefight.analysis.plans.search import FEWEST_FIGHTS, GOALS, find_plan
from firefight.analysis.runs import Effort, first_seed
from firefight.analysis.tally import party_side_of
from firefight.app.commands.plan_words import can_be_briefed, commands, sentences
from firefight.app.forecasting.experts import SEED
from firefight.app.forecasting.known_fight import as_known_to, is_blind, is_the_players
from firefight.app.forecasting.preparation import check_fights, heading, made_ready, settle_seed
from firefight.app.forecasting.ranges import range_of
from firefight.app.forecasting.result_types import Estimated, PlanResult
from firefight.app.snapshots import Snapshot
from firefight.core.errors import Refused
from firefight.core.names import pick, pick_name
from firefight.core.state import Fight
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.victory import is_over


def plan(
    snapshot: Snapshot,
    side: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    *,
    goal: str = "win",
    tactics: Sequence[str] = (),
    with_secrets: bool = False,
    with_range: bool = False,
    effort: Effort | None = None,
) -> PlanResult:
    """What `plan --json` prints. For the players' side, all but the range is of the fight as they know it."""
    goal, effort = pick_name(goal, GOALS, "goal"), effort or Effort()
    seed, number = settle_seed(SEED if seed is None else seed), _side_called(snapshot.fight, side)
    if fights is not None:
        check_fights(fights, FEWEST_BLOCKS)
    if is_over(snapshot.fight):
        raise Refused("The fight is over, so there is nothing to plan.")
    snapshot = made_ready(snapshot, tactics, effort)
    known = as_known_to(snapshot, number, with_secrets)
    game, fight = known.game, known.fight
    friends = [who for who in fight.combatants if who.side == number and who.takes_part]
    if not (members := [who.index for who in friends if can_be_briefed(who)]):
        raise Refused(f"Nobody of {fight.sides[number]} is fighting, so it has nothing to plan.")
    blind = is_blind(fight, number)
    found = find_plan(game, fight, members, seed, effort, goal, FEWEST_BLOCKS if blind else fights)

    def figures(version: Version) -> dict[str, Estimated]:
        most = {"win": 1, "down": len(friends), "dead": len(friends)}
        return {name: version.mean(name).within(0, most[name])._asdict() for name in GOALS}

    gain: dict[str, Estimated] = {name: found.planned.less(found.as_it_is, name)._asdict() for name in GOALS}
    is_the_experts = (
        with_range and goal == "win" and not with_secrets and number == party_side_of(snapshot.fight)
    )
    each = fights or max(FEWEST_FIGHTS, found.as_it_is.fights)
    return {
        **heading(known, seed, found.runner, found.as_it_is.fights),
        "side": fight.sides[number],
        "goal": goal,
        "is_a_mission": has_an_open_goal(fight, number),
        "knows_secrets": with_secrets or not is_the_players(snapshot.fight, number),
        "tried": found.tried,
        "search_fights": found.runner.played,
        "steps": sentences(game, fight, found.plan),
        "commands": list(commands(game, fight, found.plan)),
        "as_it_is": None if blind else figures(found.as_it_is),
        "planned": figures(found.planned) if found.plan else None,
        "gain": gain if found.plan else None,
        "range": range_of(snapshot, each, first_seed(seed), effort, found.plan) if is_the_experts else [],
    }


def _side_called(fight: Fight, text: str | None) -> int:
    """The party's, if none is named."""
    sides = {fight.sides[who.side]: who.side for who in fight.combatants if who.takes_part}
    return party_side_of(fight) if text is None else pick(text, sides.items(), "side")
