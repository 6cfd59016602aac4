"""The players learn nothing of events, the awaited, or secret goals and tasks."""

import json

import pytest

from firefight import FirefightError
from firefight.app.commands.completion import completions
from firefight.app.commands.offers import offers
from firefight.core.viewer import Role
from firefight.posts.markup import MARKUPS
from firefight.posts.post import write_post
from tests.missions.kit import MAP, TASK, Mission, event, in_both_games, latecomer

pytestmark = in_both_games

PROBES = [
    "mission",
    "attack reserve",
    "work on bomb",
    "fire event alarm",
    "bring in reserve",
    "help all",
    "declare x",
]


def all_that_a_player_gets(fight):
    now, answers = fight.fight.snapshot(), []
    for probe in PROBES:
        try:
            answers.append(fight.do(probe, player=0))
        except FirefightError as error:
            answers.append(str(error))
        answers.append(completions(fight.fight.trial_call(0), f"{probe.rpartition(' ')[0]} "))
    buttons = [one.as_json() for one in offers(now, Role(player=0), now.find("Ash"), None)]
    posts = [write_post(fight.fight, format).messages for format in MARKUPS]
    return fight.show(players=True), fight.log(players=True), answers, buttons, posts


@pytest.mark.parametrize("fog", [False, True])
def test_a_fight_with_secrets_looks_like_one_without(system, fog):
    known = {"done": "Slice", "down": "guards"}
    plain = Mission(system, goals={"cell": known}, map=MAP | {"fog": fog})
    full = Mission(
        system,
        latecomer(4),
        latecomer("Alarm", name="Raider", side="pirates"),
        map=MAP | {"fog": fog},
        tasks=[TASK, {"name": "Bomb", "at": [1, 1], "secret": True, "successes": 3}],
        goals={
            "cell": known | {"done": ["Slice", "Bomb"], "before": "Alarm", "protect": "Reserve"},
            "watch": {"survive": 9, "secret": True},
            "pirates": {"reach": "Lift"},
        },
        events=[
            event({"round": 5}, "add 2 guard at 12,12"),
            event({"round": 2}, "secret Hush.", name="Quiet"),
        ],
    )
    full.do_all(
        "put off event alarm for 1 round", "put off arrival of reserve for 1 round", "set task bomb to 1"
    )
    full.do_all("cancel arrival of raider", "alert watch")
    for round in (1, 3):
        for fight in (plain, full):
            fight.go_to_round(round)
        assert all_that_a_player_gets(full) == all_that_a_player_gets(plain)
    assert "take down each of Guard 1 and Guard 2 (0 of 2)" in plain.do("mission", player=0) or fog


def test_a_goal_is_told_of_without_its_secret_parts_and_under_any_alias(system):
    goals = {"cell": {"down": "Warden", "done": "Slice", "before": "Alarm"}}
    fight = Mission(system, goals=goals, tasks=[TASK | {"secret": True}], events=[event([])])
    fight.do_all("alias warden as Robed", "set task slice done", "set warden FALLEN")
    assert "Goal met for cell: take down Robed.\n" in fight.log(players=True)
    assert fight.log().count("Goal met") == 1
    fight.do_all("undo", "fire event alarm")
    assert fight.log(players=True).endswith("A siren.\nGoal lost for cell.")


def test_a_secret_goal_or_task_is_in_every_post_once_it_is_revealed(system):
    fight = Mission(
        system, goals={"cell": {"done": "Slice", "secret": True}}, tasks=[TASK | {"secret": True}]
    )
    assert "Slice" not in json.dumps(all_that_a_player_gets(fight))
    fight.do_all("reveal task slice", "reveal goal of cell", "set task slice to 1")
    assert "There is a new task: Slice.\nGoal of cell: Slice." in fight.log(players=True)
    for format, markup in MARKUPS.items():
        assert markup.escape("Goal of cell: Slice (1 of 2).") in write_post(fight.fight, format).messages[-1]
