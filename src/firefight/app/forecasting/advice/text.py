"""Advice in a GM's words, the same in the terminal, on the page, in a report and on Discord."""

from firefight.app.forecasting.estimate_text import run_words
from firefight.app.forecasting.mission_summaries import failure_grids, headlines_of, sentences_of
from firefight.app.forecasting.result_types import Advice, AdvisedAction, MissionResult
from firefight.app.forecasting.summary_parts import Item, Summary
from firefight.core.chances import percent
from firefight.core.quantities import counted

AUTO = "auto"
_TOO_FEW = 50  # fights, below which a figure says nothing
_NO_MATTER = {"win": 0.03, "down": 0.1, "dead": 0.1}
_BY_COST = "The turn that leaves the fewest down comes first."
_COUNTS = ("two", "three", "four", "five")


def of_advice(result: Advice) -> Summary:
    best, auto = result["actions"][0], _the_tactics(result)
    mission = mission_of(result)
    failures = [] if best is auto else failure_grids(mission, "How it fails after the first")
    failures += failure_grids(mission and auto["mission"], "How it fails after the tactic's turn")
    return Summary(
        f"What should {result['actor']} do?",
        verdict_of(result),
        failures,
        [*sentences_of(result, mission), basis_of(result), *run_words(result, "{} for each of these")],
        headlines_of(result, mission, " after the first"),
        items=items_of(result),
    )


def mission_of(result: Advice) -> MissionResult | None:
    """After the first turn. It is the party's, so it would mislead beside an enemy's figures."""
    is_telling = result["side"] == result["party"]["side"] and result["fights"] >= _TOO_FEW
    return result["actions"][0]["mission"] if is_telling else None


def safest_of(result: Advice) -> int:
    """The place of the turn to take without thinking: the tactic's, unless the first is clearly better."""
    auto = _the_tactics(result)
    return 0 if auto["clearly_worse"] or _is_foregone(result) else result["actions"].index(auto)


def items_of(result: Advice) -> list[Item]:
    return [
        Item(
            action["words"],
            "; ".join(filter(None, [_standing(result, action), _figures(result, action)])),
            action["reason"],
            action["whole_turn"],
        )
        for action in result["actions"]
    ]


def basis_of(result: Advice) -> str:
    tried = counted(result["turns_tried"], "turn")
    luck = f" A gap of under {_amount(result, _margin(result))} could be luck." if _has_margin(result) else ""
    how = f"It tried {tried}, knowing the GM's secrets, and the tactics played on."
    return f"{how} The figures are for {result['side']}.{luck}"


def verdict_of(result: Advice) -> list[str]:
    if not (others := result["actions"][1:]):
        return [f"{result['actor']} has no choice to make."]
    level = [one for one in others if not one["clearly_worse"]]
    if not level:
        return [f"The first is clearly the best, by about {_amount(result, _gap(others[0]))}."]
    if result["fights"] < _TOO_FEW:
        return [f"{result['fights']} fights each are too few to tell these apart.", _of_the_tactic(result)]
    if _is_foregone(result) and len(level) == len(others):
        if level[0]["win"]["value"]:
            return [f"The choice does not matter to the result: {result['side']} won every fight.", _BY_COST]
        return [f"No turn won a fight for {result['side']}.", _BY_COST]
    return [_of_a_close_call(result, level), _of_the_tactic(result)]


def _is_foregone(result: Advice) -> bool:
    wins = {one["win"]["value"] for one in result["actions"] if not one["clearly_worse"]}
    return result["goal"] == "win" and wins in ({0}, {1})


def _of_a_close_call(result: Advice, level: list[AdvisedAction]) -> str:
    count, at_worst = _COUNTS[len(level) - 1], _gap(level[-1]) + _margin(result)
    if len(level) + 1 < len(result["actions"]):
        behind = _amount(result, _gap(result["actions"][len(level) + 1]))
        which = "either" if len(level) == 1 else "any"
        return f"Take {which} of the first {count}: they are too close to call. The next is {behind} behind."
    if at_worst <= _NO_MATTER[result["goal"]]:
        these = f"these {count} are" if len(level) == 1 else f"these {count} are all"
        return f"The choice does not matter: {these} within {_amount(result, at_worst)}."
    if _margin(result) <= _NO_MATTER[result["goal"]]:
        return f"The choice hardly matters: these {count} are too close to call."
    fights = counted(result["fights"], "fight")
    return f"Nothing stands out in {fights} each, so these {count} are too close to call."


def _of_the_tactic(result: Advice) -> str:
    auto = _the_tactics(result)
    if auto["clearly_worse"]:
        return f"The first gains about {_amount(result, _gap(auto))} on what the tactic would do."
    if _is_foregone(result):
        return _BY_COST
    return f"The tactic's own choice, number {safest_of(result) + 1}, will do."


def _the_tactics(result: Advice) -> AdvisedAction:
    return next(one for one in result["actions"] if one["command"] == AUTO)


def _standing(result: Advice, action: AdvisedAction) -> str:
    best, *others = result["actions"]
    is_clear = bool(others) and others[0]["clearly_worse"]
    standing = "the best" if action is best and is_clear else "worse" if action["clearly_worse"] else ""
    return ", ".join(filter(None, [standing, "the tactic's choice" if action["command"] == AUTO else ""]))


def _figures(result: Advice, action: AdvisedAction) -> str:
    is_for_the_mission = result["has_goal"] and result["side"] == result["party"]["side"]
    wins, fights = "succeeds" if is_for_the_mission else "wins", action["fights"]
    won = round(action["win"]["value"] * fights)
    share = f"{won:,} of {fights:,}" if fights < _TOO_FEW or won in (0, fights) else percent(won / fights)
    return f"{wins} {share}, with {action['down']['value']:.2f} down and {action['dead']['value']:.2f} dead"


def _has_margin(result: Advice) -> bool:
    return len(result["actions"]) > 1 and result["fights"] >= _TOO_FEW


def _gap(action: AdvisedAction) -> float:
    return abs(action["against_best"]["value"])


def _margin(result: Advice) -> float:
    gap = result["actions"][1]["against_best"]
    return max(gap["high"] - gap["value"], gap["value"] - gap["low"])


def _amount(result: Advice, gap: float) -> str:
    if result["goal"] != "win":
        return f"{max(gap, 0.01):.2f} {result['goal']}"
    return f"{max(gap * 100, 0.1):.{0 if gap >= 0.1 else 1}f} points"
