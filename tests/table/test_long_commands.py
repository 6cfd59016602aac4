"""No command can hold the table up. The work is counted, since a timed test would be a flaky one."""

from contextlib import suppress
from random import Random

import pytest

from firefight import FirefightError
from firefight.app.commands.completion import completions
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.registry import forms_of
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.core import names
from firefight.core.commands import grammar
from firefight.core.limits import MOST_COMMAND_WORDS
from tests.kit import snapshot
from tests.sins.kit import fight_of, gun, standoff


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(1) or real(*given))
    return calls


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_forms_own_keywords_over_and_over_take_little_work(system, monkeypatch):
    encounter = snapshot({"system": system, "combatants": [{"name": name, "side": name} for name in "AB"]})
    fight, random = OpenFight.start(encounter, seed=1), Random(1)
    splits, guesses = counting(monkeypatch, grammar, "readings"), counting(monkeypatch, names, "suggestion")
    wordy = [form for form in forms_of(fight.game) if form.usage.count("[") > 2]
    for form in wordy:
        words = [word.strip("[]").split("|")[0] for word in form.usage.split()[1:]]
        words = [word if word.islower() else random.choice(["A", "2"]) for word in words]
        command = " ".join([form.verbs[0], *random.choices(words, k=MOST_COMMAND_WORDS - 1)])
        splits.clear(), guesses.clear()
        with suppress(FirefightError):
            fight.do(command)
        completions(call_on(encounter), command)
        assert len(splits) < 150_000, command
        assert len(guesses) < 1_500, command


def test_too_many_readings_are_refused_and_a_long_label_is_not():
    with pytest.raises(FirefightError, match="too many ways"):
        standoff().do("shoot" + " at with in" * 19)
    assert "miss" in standoff().do("attack Target +1" + " so" * 30, dice=[1])


def test_a_long_chase_is_told_in_a_few_lines():
    far = {"name": "Far", "side": "b", "at": [50_000, 0], "speed": 0, "weapons": [gun(5)]}
    fight = fight_of({"name": "Near", "side": "a", "weapons": [gun(5)]}, far)
    lines = fight.do("auto all").splitlines()
    assert len(lines) < 40
    assert "No die is rolled from here to round 1000." in lines
    assert lines[-1] == "Nobody can win this by the tactics, so they stop here."
