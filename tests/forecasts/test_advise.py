import pytest

from firefight.analysis.runs import Effort
from firefight.app.commands.dry_run import after
from firefight.app.forecasting import advice
from firefight.app.forecasting.advice import advise
from firefight.app.forecasting.summaries import of_advice
from firefight.core.errors import Refused
from tests.forecasts.kit import DEMOS, SURE, demo, fighter, python, repeatable, snapshot_of, under_way


def ambush(**hero):
    """The tactic `trade` shoots the nearest, and the one to shoot is the farthest."""
    return under_way(
        snapshot_of(
            fighter("Hero", initiative=9, at=[0, 0], **(hero or SURE)),
            fighter("Decoy", "gang", initiative=5, at=[5, 0], attack=-40),
            fighter("Killer", "gang", initiative=1, at=[20, 0], **SURE),
        )
    )


def test_the_action_that_wins_is_ranked_first():
    result = advise(ambush(), 30, 1, tactics=["trade"], effort=python())
    best, *others = result["actions"]
    assert (best["command"], best["win"]["value"]) == ("attack Killer with Gun", 1)
    assert all(action["clearly_worse"] for action in others)
    assert of_advice(result).verdict == ["Best: attack Killer with Gun"]


def test_the_dice_of_the_action_itself_are_rolled_many_times():
    best = advise(ambush(attack=-1, damage=40), 200, 1, tactics=["trade"], effort=python())["actions"][0]
    assert best["win"]["low"] < 0.5 < best["win"]["high"] < 0.7


def test_what_is_clearly_behind_is_played_no_further_but_for_the_tactics_own_choice():
    actions = advise(ambush(), 100, 1, tactics=["trade"], effort=python())["actions"]
    assert [action["command"] for action in actions if action["fights"] == 100] == [
        "attack Killer with Gun",
        "auto",
    ]


def test_it_says_when_two_actions_cannot_be_told_apart():
    twins = under_way(
        snapshot_of(fighter("Hero", initiative=9, **SURE), fighter("Twin", count=2, initiative=1))
    )
    result = advise(twins, 20, 1, tactics=["trade"], effort=python())
    attacks = [action for action in result["actions"] if action["command"].startswith("attack")]
    assert [action["clearly_worse"] for action in attacks] == [False, False]
    assert "cannot be told apart" in of_advice(result).verdict[1]


@pytest.mark.parametrize("name", DEMOS)
def test_each_action_is_a_command_that_the_table_accepts_and_none_attacks_a_friend(name):
    now = under_way(demo(name))
    result = advise(now, 2, 1, effort=python())
    commands = [action["command"] for action in result["actions"]]
    friends = [who.name for who in now.fight.combatants if now.fight.sides[who.side] == result["side"]]
    assert all(after(now, command).answer is None for command in commands)
    assert any(command.startswith("attack") for command in commands)
    assert not any(command.startswith(f"attack {friend} ") for command in commands for friend in friends)


def test_a_seed_gives_the_same_advice_on_either_engine():
    efforts = python(), Effort("compiled", 2)
    one, other = (advise(ambush(attack=3), 24, 5, goal="dead", effort=effort) for effort in efforts)
    assert repeatable(one) == repeatable(other)


def test_there_is_no_advice_before_a_fight_or_after_it():
    with pytest.raises(Refused, match="has not begun"):
        advise(demo("checkpoint"))
    with pytest.raises(Refused, match="is over"):
        advise(under_way(ambush(), "remove gang"))


def test_a_quick_run_plays_only_the_leaders_for_long_and_a_given_count_plays_all_that_are_close(monkeypatch):
    monkeypatch.setattr(advice, "USUAL_FIGHTS", 100)
    level = under_way(
        snapshot_of(fighter("Hero", initiative=9, **SURE), fighter("Mark", count=3, attack=-40))
    )
    quick, full = (advise(level, fights, 1, tactics=["trade"], effort=python()) for fights in (None, 100))
    assert sum(action["fights"] == 100 for action in quick["actions"]) <= 5
    assert all(action["fights"] == 100 or action["clearly_worse"] for action in full["actions"])
    assert sum(action["fights"] == 100 for action in full["actions"]) > 5


def test_a_side_that_cannot_win_is_pointed_to_another_goal():
    result = advise(ambush(attack=-40), 4, 1, tactics=["trade"], effort=python())
    assert "--goal down" in of_advice(result).verdict[1]
