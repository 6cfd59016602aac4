import re
from itertools import count, pairwise
from threading import Event

import pytest

import firefight
from firefight.analysis import batches, runs
from firefight.analysis.runs import Effort, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.estimate_text import chance_words, ending_words
from firefight.app.forecasting.preparation import made_ready
from firefight.app.forecasting.replays import replay
from firefight.app.forecasting.simulation import forecast
from firefight.compiler.layout import pack
from firefight.core.errors import BadInput
from firefight.core.state import Health
from tests.forecasts.kit import (
    DEMOS,
    SURE,
    demo,
    encounter,
    fighter,
    python,
    repeatable,
    snapshot_of,
    under_way,
)

EVEN = (fighter("Hero", player=True), fighter("Thug"))


def test_a_sure_shot_who_goes_first_always_wins():
    doomed = snapshot_of(fighter("Hero", player=True, initiative=1), fighter("Thug", initiative=2, **SURE))
    result = forecast(doomed, 50, 1, tactics=["trade"], effort=python())
    hero, thug = result["combatants"]
    assert (result["wins"], result["draws"], result["attacks"]) == ({"hero": 0, "thug": 50}, 0, 50)
    assert (hero["down"], thug["down"], thug["mean_takedowns"]) == (50, 0, 1)
    assert result["chances"]["wipe"]["value"] == 1
    assert result["chances"]["death"]["value"] == hero["dead"] / 50 > 0
    assert result["rounds"]["counts"] == {"1": 50}


def test_only_what_happens_from_here_on_is_counted():
    cast = (
        fighter("Hero", initiative=3, player=True, **SURE),
        fighter("Thug", count=2, initiative=1, attack=-40),
    )
    later = under_way(snapshot_of(*cast), "attack Thug 1", "next")
    result = forecast(later, 10, 1, tactics=["trade"], effort=python())
    assert result["attacks"] == 20  # a miss by the other Thug, and one more sure shot
    assert result["combatants"][0]["mean_takedowns"] == 1


def test_a_player_who_is_already_dead_is_not_forecast_to_die():
    cast = fighter("Hero", initiative=30, player=True, **SURE), fighter("Ghost", "hero", player=True), EVEN[1]
    later = under_way(snapshot_of(*cast), "set Ghost dead", "attack Thug")
    result = forecast(later, 5, 1, effort=python())
    assert (result["combatants"][1]["dead"], result["chances"]["death"]["value"]) == (5, 0)


def test_the_party_is_on_the_side_where_most_of_it_is():
    turned = snapshot_of(
        fighter("Turned", "thug", player=True), fighter("Hero", count=2, player=True), EVEN[1]
    )
    assert forecast(turned, 1, 1, effort=python())["party"]["side"] == "hero"


def test_batches_of_any_size_add_up_to_the_same_tally():
    start = snapshot_of(*EVEN)
    pieces = Tally.empty(start.fight)
    for seeds in (range(1), range(1, 8), range(8, 8), range(8, 60)):
        pieces.absorb(batches.interpreted(start.game.engine, start.fight, seeds))
    assert pieces == batches.interpreted(start.game.engine, start.fight, range(60))


@pytest.mark.parametrize("name", DEMOS)
@pytest.mark.parametrize("commands", [(), ("auto round", "auto")], ids=["from the start", "from mid-fight"])
def test_the_engines_agree_fight_for_fight(name, commands):
    start = under_way(demo(name), *commands) if commands else demo(name)
    for seed in range(25):
        one = (start.game.engine, start.fight, range(seed, seed + 1))
        assert batches.compiled(*one) == batches.interpreted(*one), seed


def test_a_seed_gives_one_result_on_either_engine_and_any_number_of_threads():
    efforts = python(), python(threads=3), Effort("compiled", 1), Effort("compiled", 4)
    first, *others = (forecast(snapshot_of(*EVEN), 150, 7, effort=effort) for effort in efforts)
    assert [result["engine"] for result in others] == ["python", "compiled", "compiled"]
    assert all(repeatable(result) == repeatable(first) for result in others)


def test_neighbouring_seeds_share_no_fights():
    starts = sorted(map(first_seed, range(100)))
    assert min(after - before for before, after in pairwise(starts)) > 10**9
    assert starts[-1] < 2**52


def test_a_small_run_does_not_wait_for_the_compiler(monkeypatch):
    monkeypatch.setattr(runs.batches, "is_compiled", lambda *_: False)
    monkeypatch.setattr(runs, "perf_counter", count(step=0.01).__next__)  # so, 10 ms a fight
    said, start = [], snapshot_of(*EVEN)
    assert forecast(start, 5, effort=Effort(announce=said.append))["engine"] == "python"
    assert not said
    assert runs.Runner(start.game, start.fight, 10_000, Effort()).engine == "compiled"


def test_a_compile_says_what_it_is_doing_and_gives_a_rough_forecast_first(monkeypatch):
    monkeypatch.setattr(runs.batches, "is_compiled", lambda *_: False)
    said = []
    forecast(snapshot_of(*EVEN), 5, effort=Effort("compiled", announce=said.append))
    compiling, rough = said
    assert "Compiling the Sins of the Empire rules" in compiling
    assert re.fullmatch(
        r"A rough forecast, from \d fights? .* Win for hero: \d+% to \d+%\. .* A player dies: .*", rough
    )


def test_a_run_ends_with_the_results_so_far_when_its_patience_is_up():
    result = forecast(snapshot_of(*EVEN), 10**8, 3, effort=python(patience=0))
    assert result["interrupted"] and 0 < result["fights"] <= 2


def test_a_time_limit_ends_a_run_which_says_so_and_how_to_repeat_it():
    bars, start = [], snapshot_of(*EVEN)
    result = forecast(start, seed=3, seconds=0.01, effort=python(progress=lambda *bar: bars.append(bar)))
    assert (result["ended_by"], result["interrupted"]) == ("time", False)
    assert bars[-1] == (result["fights"], result["fights"])
    assert "stopped at the time limit" in ending_words(result)
    assert ending_words(result).endswith(f"--fights {result['fights']} --seed 3")
    again = forecast(start, result["fights"], 3, seconds=1e9, effort=python(threads=3))
    assert repeatable(again) == repeatable(result) | {"ended_by": "fights"}


def test_it_plays_until_every_chance_is_as_precise_as_asked():
    result = forecast(snapshot_of(*EVEN), seed=1, precision=0.06, effort=python())
    assert all(one["high"] - one["low"] <= 0.12 for one in result["chances"]["wins"].values())
    assert 200 < result["fights"] < 350
    assert result["ended_by"] == "precision" and 0.05 < result["precision"] <= 0.06
    assert forecast(snapshot_of(*EVEN), 120, precision=0.001, effort=python())["fights"] == 120


def test_a_stopped_run_is_the_same_as_a_shorter_one():
    stop = Event()
    stopped = forecast(snapshot_of(*EVEN), 10**8, 3, effort=python(stop=stop, progress=lambda *_: stop.set()))
    shorter = forecast(snapshot_of(*EVEN), stopped["fights"], 3, effort=python())
    assert repeatable(stopped) == repeatable(shorter) | {"interrupted": True, "ended_by": "interrupt"}


def test_the_narrowest_tactic_has_the_last_word():
    tactics = ["Trooper 2=cautious", "patrol=aggressive", "trade"]
    assert forecast(demo("checkpoint"), 1, tactics=tactics, effort=python())["tactics"] == {
        "trade": ["Kira", "Doc", "Tarrok", "Nix"],
        "aggressive": ["Trooper 1", "Trooper 3", "Sergeant"],
        "cautious": ["Trooper 2"],
    }


@pytest.mark.parametrize(
    ("asked", "hint"),
    [
        ({"tactics": ["traed"]}, "Did you mean trade"),
        ({"tactics": ["Thog=trade"]}, "Did you mean Thug"),
        ({"fights": 0}, "from 1 to"),
        ({"tactics": ["trade", "cautious"]}, "Two tactics are given for everyone"),
        ({"tactics": ["Thug=trade", "th=cautious"]}, "Two tactics"),
        ({"precision": 0}, "0.5%"),
        ({"precision": 0.5}, "0.005"),
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"seed": -1}, "A seed is"),
    ],
)
def test_bad_input_is_explained(asked, hint):
    with pytest.raises(BadInput, match=hint):
        forecast(snapshot_of(*EVEN), **asked)


@pytest.mark.parametrize("name", DEMOS)
@pytest.mark.parametrize("commands", [(), ("auto round",)], ids=["from the start", "from mid-fight"])
def test_a_replay_is_the_fight_that_was_simulated(name, commands):
    start = under_way(demo(name), *commands) if commands else demo(name)
    for seed in range(3):
        result = forecast(start, 1, seed, tactics=["aggressive"], effort=python())
        with replay(made_ready(start, ["aggressive"]), result["seeds"]["typical"]) as played:
            fight, winner = played.snapshot().fight, played.show()["winner"]
        assert (fight.attacks, result["wins"][winner]) == (result["attacks"], 1)
        assert [(who.ever_down, who.health == Health.DEAD, who.harm_done) for who in fight.combatants] == [
            (who["down"], who["dead"], who["mean_harm"]) for who in result["combatants"]
        ]


def test_a_drawn_fight_can_be_replayed():
    with replay(snapshot_of(*(fighter(name, attack=-40, tactic="trade") for name in "AB")), 1) as played:
        assert played.show()["winner"] is None
        assert "aftermath" in played.log()[-1].command


def test_the_best_fight_is_a_win_and_the_worst_a_death():
    seeds = forecast(snapshot_of(*EVEN), 60, 1, effort=python())["seeds"]
    with (
        replay(snapshot_of(*EVEN), seeds["best"]) as best,
        replay(snapshot_of(*EVEN), seeds["worst"]) as worst,
    ):
        assert (best.show()["winner"], worst.show()["winner"]) == ("hero", "thug")
        assert worst.snapshot().find("Hero").health == Health.DEAD


def test_a_fight_fresh_from_an_encounter_rolls_initiative_each_time():
    with firefight.load(encounter(fighter("A", **SURE), fighter("B", **SURE)), seed=1) as fight:
        assert all(fight.simulate(40, seed=1, tactic="trade", engine="python")["wins"].values())
        fight.do("note They stare.")
        wins = fight.simulate(40, seed=1, tactic="trade", engine="python")["wins"]
        assert wins[fight.show()["turn"].lower()] == 40


@pytest.mark.parametrize(
    ("estimate", "words"),
    [
        ((0, 0, 0.037), "<3.7%"),
        ((0, 0, 1e-5), "<0.1%"),
        ((1, 0.99999, 1), ">99.9%"),
        ((0.5, 0.4, 0.6), "50.0%"),
    ],
)
def test_an_estimate_never_reads_as_certain(estimate, words):
    assert chance_words(dict(zip(("value", "low", "high"), estimate, strict=True))) == words


@pytest.mark.parametrize("name", DEMOS)
def test_either_engine_shows_how_a_fight_stood_at_the_last_shot(name):
    start = demo(name)
    for seed in range(5):
        one = (start.game.engine, start.fight, seed)
        compiled, interpreted = (batches.at_the_last_shot(*one, in_python=way) for way in (False, True))
        assert compiled.round > 0 and pack(compiled) == pack(interpreted)
