from pathlib import Path

import pytest

from firefight.app.commands.completion import completions
from firefight.app.commands.registry import forms_of, help_lines, slots_of
from firefight.app.fights import OpenFight, read_snapshot
from firefight.app.games import all_games
from tests.sins.kit import standoff

TROOPERS = {"name": "Trooper", "count": 2, "side": "b", "weapons": ["Lightsaber"]}


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("att", {"attack"}),
        ("attack tr", {"attack Trooper 1", "attack Trooper 2"}),
        ("attack trooper 2 w", {"attack trooper 2 with"}),
        ("attack trooper 2 with b", {"attack trooper 2 with Blaster Pistol"}),
        ("trooper 1: dra", {"trooper 1: draw", "trooper 1: drag"}),
        ("trooper 1: draw ", {"trooper 1: draw Lightsaber"}),
        ("set target cover h", {"set target cover heavy"}),
    ],
)
def test_completion_follows_the_command(typed, finished):
    found = completions(standoff(TROOPERS).fight.trial_call(), typed)
    assert {typed[: len(typed) - replaced] + text for text, replaced in found} == finished


def test_a_word_of_the_wrong_shape_for_one_form_is_left_to_the_others():
    call = OpenFight.start(read_snapshot(Path("downtown"))).trial_call()
    assert ("to", 0) in completions(call, "set vex hits ")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_command_has_help_and_only_slots_that_exist(game):
    for form in forms_of(game):
        assert form.help or form.same_as
        assert any(line.endswith(form.help) for line in help_lines(game, form.verbs[0]))
        assert {word.strip("[]") for word in form.usage.split() if word.isupper()} <= slots_of(game).keys()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_no_help_starts_by_saying_the_same(game):
    for form in forms_of(game):
        assert not help_lines(game, form.verbs[0])[1].strip().startswith("The same"), form.usage
