"""An encounter's named numbers, the entries of its lists and its events can be changed."""

from copy import deepcopy

import pytest

from firefight.app.forecasting.balancing import Target, balance
from firefight.app.forecasting.summaries import of_balance
from firefight.app.forecasting.variants import Change
from firefight.core.copying import freeze
from firefight.core.errors import BadInput
from tests.forecasts.kit import SURE, encounter, fighter, python, variants_of
from tests.kit import snapshot

JOB = encounter(
    fighter("Hero", "cell", player=True, traits=["deflect"], abilities=["Lucky"]),
    {"name": "Guard", "template": "Stormtrooper", "side": "gang", "count": 2, "arrives": 3},
    fighter("Reserve", "gang", arrives="Alarm"),
    tasks=[{"name": "Slice the terminal", "skill": "technology", "dc": 18, "successes": 2}],
    goals={"cell": {"done": "Slice the terminal", "by": 8}, "gang": {"survive": 9, "down": "Hero"}},
    events=[{"name": "Alarm", "when": {"round": 3}}, {"name": "Lockdown", "when": {"after": "Alarm"}}],
)


def edited(*path_and_value):
    *path, key, value = path_and_value
    holder = job = deepcopy(JOB)
    for step in path:
        holder = holder[step]
    holder[key] = value
    return freeze(snapshot(job).fight)


@pytest.mark.parametrize(
    ("change", "edit"),
    [
        (Change({"guard count": "1"}), ("combatants", 1, "count", 1)),
        (Change({"guards arrives": "5"}), ("combatants", 1, "arrives", 5)),
        (Change({"guard arrives": "1"}), ("combatants", 1, "arrives", 1)),
        (Change({"reserve arrives": "4"}), ("combatants", 2, "arrives", 4)),
        (Change({"alarm round": "6"}), ("events", 0, "when", "round", 6)),
        (Change({"lockdown delay": "2"}), ("events", 1, "delay", 2)),
        (Change(commands=["set slice dc to 12"]), ("tasks", 0, "dc", 12)),
        (Change({"successes": "3"}), ("tasks", 0, "successes", 3)),
        (Change({"time limit": "5"}), ("goals", "cell", "by", 5)),
        (Change({"gang survive": "4"}), ("goals", "gang", "survive", 4)),
        (
            Change(added=["hero abilities Opportunist"]),
            ("combatants", 0, "abilities", ["Lucky", "Opportunist"]),
        ),
        (Change(dropped=["hero abilities lucky"]), ("combatants", 0, "abilities", [])),
        (Change(dropped=["hero traits deflect"]), ("combatants", 0, "traits", [])),
        (Change(dropped=["guards weapons blaster"]), ("combatants", 1, "weapons", [])),
        (Change(added=["cell gear 2 Glow rods"]), ("combatants", 0, "gear", ["2 Glow rods"])),
    ],
)
def test_a_change_is_the_same_as_editing_the_file(change, edit):
    assert freeze(variants_of(JOB).changed(change).fight) == edited(*edit) != freeze(snapshot(JOB).fight)


def test_a_goal_about_some_copies_holds_when_there_is_only_one():
    fight = (
        variants_of(JOB | {"goals": {"cell": {"down": "Guards"}}}).changed(Change({"guard count": "1"})).fight
    )
    group = fight.mission.goals[0].criteria[0].group
    assert (group.first, group.last) == (1, 1)


def test_a_new_count_arrives_in_the_new_round_and_an_event_can_be_left_out():
    fight = (
        variants_of(JOB).changed(Change({"guard arrives": "5", "guard count": "3"}, without=["alarm"])).fight
    )
    assert [who.arrives_in for who in fight.combatants] == [0, 5, 5, 5, 0]
    assert [event.cancelled for event in fight.mission.events] == [True, False]


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        (Change({"alarm round": "0"}), "from 1 to"),
        (Change({"alarn round": "4"}), "Alarm round"),
        (Change(without=["siren"]), "No event is called 'siren'"),
        (Change(added=["hero armor 3"]), "WHO FIELD ENTRY"),
        (Change(added=["hero traits deflect"]), "changes nothing"),
        (Change(added=["hero abilities lucky"]), "has lucky already"),
        (Change(added=["hero weapons Spork"]), "No weapon is called 'Spork'"),
        (Change(dropped=["hero weapons Spork"]), "Choose from Gun"),
    ],
)
def test_a_change_that_cannot_be_made_is_explained(change, hint):
    with pytest.raises(BadInput, match=hint):
        variants_of(JOB).changed(change)


def test_those_yet_to_arrive_can_be_given_a_tactic_or_a_number():
    everyone = variants_of(JOB, ["gang=trade"]).changed(Change({"reserve armor": "7"})).fight.combatants
    assert everyone[3].armor == 7 and everyone[3].awaited
    assert [who.tactic.name for who in everyone] == ["SENSIBLE", "TRADE", "TRADE", "TRADE"]


def holdout(thug, **top):
    """The Thug fells the unarmed Hero as soon as it is on the field."""
    hero = {"name": "Hero", "side": "cell", "player": True}
    cast = hero, fighter("Thug", "gang", **SURE) | thug
    return variants_of(encounter(*cast, goals={"cell": {"survive": 4}}, **top), ["trade"])


def verdict(variants, name, **more):
    return of_balance(balance(variants, name, fights=6, seed=1, effort=python(), **more)).verdict[0]


def test_a_number_is_tuned_in_the_direction_that_makes_it_harder():
    goal = '"Mission succeeds: at least 75%"'
    late = holdout({"arrives": 3})
    assert (
        verdict(late, "thug arrives")
        == f"Thug arrives: 5 is the least that meets {goal}. The encounter has 3."
    )
    assert verdict(late, "survive") == f"cell survive: 2 is the most that meets {goal}. The encounter has 4."
    assert "not even 4 meets" in verdict(late, "arrives", least=2, most=4)


def test_an_event_that_helps_is_found_to_be_harder_when_it_is_later():
    rescue = {"name": "Rescue", "when": {"round": 6}, "do": ["remove Thug", "declare cell"]}
    variants = holdout({"arrives": 4}, events=[rescue])
    assert verdict(variants, "rescue round", target=Target("win", 0.5)).startswith(
        "Rescue round: 4 is the most"
    )


def test_an_unknown_number_lists_those_that_there_are():
    with pytest.raises(BadInput, match="Choose from Thug, Thug arrives or cell survive"):
        balance(holdout({"arrives": 3}), "dc")
