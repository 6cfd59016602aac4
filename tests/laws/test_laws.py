"""What must hold in every game, whatever is typed."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.analysis import batches
from firefight.analysis.tally import Tally
from firefight.app.commands.completion import completions
from firefight.app.commands.registry import verbs_of
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.compiler.layout import unpack_into
from firefight.compiler.runner import run_batch
from firefight.core.copying import copy, freeze
from firefight.core.dice import Stream
from firefight.core.errors import FirefightError, Refused
from firefight.core.lines import Sum
from firefight.core.table import SilentTable
from firefight.core.triggers.victory import is_over
from tests.kit import snapshot
from tests.laws import playing

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
seeds = st.integers(0, 2**32).map(Random)


def law(examples):
    """Seeded, so that a failure here fails everywhere."""

    def decorate(test):
        quick = settings(
            max_examples=examples,
            derandomize=True,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        return quick(given(data=st.data(), random=seeds)(test))

    return decorate


@pytest.fixture
def checked():
    """A law adds each case that it really checked, so that it cannot pass by having them all refused."""
    cases = []
    yield cases
    assert len(cases) >= 50


def state(fight):
    return freeze(fight.snapshot().fight)


@law(6)
def test_saving_and_reopening_after_every_command_changes_nothing(system, tmp_path_factory, data, random):
    kept_open = playing.start(data, system)
    path = tmp_path_factory.mktemp("laws") / "saved.fight"
    kept_open.file.save_as(path).close()
    for command, _ in playing.play(kept_open, random, 15):
        with OpenFight.open(path) as reopened:
            with suppress(FirefightError):
                reopened.do(command)
            assert state(reopened) == state(kept_open)
            assert reopened.log() == kept_open.log()


@law(25)
def test_undo_restores_exactly_and_a_refusal_changes_nothing(system, data, random):
    fight = playing.start(data, system)
    before, head = state(fight), fight.head()
    for command, error in playing.play(fight, random, 40):
        after = state(fight)
        if error:
            assert (after, fight.head()) == (before, head), command
        else:
            fight.undo()
            assert state(fight) == before, command
            fight.redo()
            assert state(fight) == after, command
        before, head = after, fight.head()


@law(20)
def test_every_sum_in_the_log_adds_up_and_every_die_is_shown(system, data, random):
    fight = playing.start(data, system)
    list(playing.play(fight, random, 40))
    with fight.file.reading():
        steps = fight.file.steps()
    for step in steps:
        sums = [part for line in step.lines for part in line.parts if isinstance(part, Sum)]
        for made in sums:
            assert not made.terms or sum(term.value for term in made.terms) == made.value, step
        if "roll" not in step.command.split():
            shown = sorted(face for made in sums for term in made.terms for face in term.faces)
            assert shown == sorted(die.face for die in step.dice), step


@law(20)
def test_a_choice_is_accepted_exactly_when_it_gives_no_reason_against(system, data, random):
    fight = playing.start(data, system)
    for _ in playing.play(fight, random, 8):
        for choice in playing.choices(fight, random):
            if choice["why_not"]:
                with pytest.raises(Refused):
                    fight.do(choice["command"])
            else:
                fight.do(choice["command"])
                fight.undo()


@law(20)
def test_odds_sum_to_one_and_change_nothing(system, checked, data, random):
    fight = playing.start(data, system)
    for _ in playing.play(fight, random, 6):
        now = fight.snapshot()
        present = [who for who in now.fight.combatants if not who.removed]
        if len(present) > 1:
            with suppress(FirefightError):
                outcomes = now.game.odds(now.fight, *random.sample(present, 2), {}).outcomes
                assert sum(outcomes.values()) == 1
                assert all(chance >= 0 for chance in outcomes.values())
                checked.append(outcomes)
        assert freeze(now.fight) == state(fight)


@law(20)
def test_the_tactic_makes_only_moves_that_the_table_would_accept(system, checked, data, random):
    fight = playing.start(data, system)
    list(playing.play(fight, random, 5))
    with playing.about(system).checking_the_tactic():
        for _ in range(40):
            if not is_over(fight.snapshot().fight):
                checked.append(fight.do("auto"))


@law(50)
def test_compiled_and_interpreted_rules_agree_from_any_moment(system, checked, data, random):
    """On up to 20 seeds from each start, in every number of the final state."""
    fight = playing.start(data, system)
    list(playing.play(fight, random, random.choice([0, 5, 20])))
    start = fight.snapshot().fight
    simulation = batches.simulation_of(fight.game.engine, start)
    compiled, interpreted = Tally.empty(start), Tally.empty(start)
    while compiled.fights < 20 and compiled.rounds < 200:  # long fights are slow in Python
        seed, played = compiled.fights, copy(start)
        simulation.play_out(played, interpreted, SilentTable(Stream(seed)))
        unpack_into(ended := copy(start), run_batch(simulation, start, compiled, range(seed, seed + 1)))
        assert freeze(ended) == freeze(played), seed
        assert compiled == interpreted, seed
        checked.append(seed)
    seeds = range(compiled.fights)
    assert batches.compiled(fight.game.engine, start, seeds) == interpreted  # each from a restored start


@law(20)
def test_the_players_learn_nothing_of_the_hidden_and_only_the_alias_of_the_disguised(system, data, random):
    encounter = data.draw(playing.encounters(system))
    secret = {**encounter["combatants"][1], "side": "c"}
    encounter["combatants"] += [
        secret | {"name": "Sniper", "hidden": True},
        secret | {"name": "Inquisitor", "alias": "Robed"},
        secret | {"name": "Latecomer", "arrives": 30},
    ]
    fight = OpenFight.start(snapshot(encounter), seed=1)
    latecomer = next(who.index for who in fight.snapshot().fight.combatants if who.name == "Latecomer")
    for command, _ in playing.play(fight, random, 30):
        if any(
            word in command.split()
            for word in (
                "reveal",
                "unhide",
                "unmask",
                "note",
                "narrate",
                "effect",
                "mod",
                "modifier",
                "spend",
            )
        ):
            with suppress(Refused):
                fight.undo()  # the GM's own words are the GM's to give away
        seen = json.dumps([fight.show(players=True), [entry.lines for entry in fight.log(players=True)]])
        has_come = fight.snapshot().fight.combatants[latecomer].seen
        kept = ["Sniper", "Inquisitor", "Alarm", "Collapse", *([] if has_come else ["Latecomer"])]
        assert [name for name in kept if name in seen] == [], command


@law(40)
def test_any_text_gives_a_result_or_one_of_our_errors(system, data, random):
    fight = playing.start(data, system)
    words = st.sampled_from([*verbs_of(fight.game), *playing.NAMES, *playing.FILLERS]) | st.text(max_size=6)
    for _ in range(5):
        typed = playing.any_command(fight, random).split()
        for word in data.draw(st.lists(words, max_size=3)):
            place = random.randint(0, len(typed))
            typed[place : place + random.randint(0, 1)] = [word]
        command = " ".join(typed)
        assert all(replaced <= len(command) for _, replaced in completions(fight.trial_call(), command))
        try:
            assert isinstance(fight.do(command).lines, list)
        except FirefightError as error:
            assert str(error)
