"""Forecasts on a map."""

from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.analysis.runs import Effort
from firefight.app.forecasting.charts import charts_of
from firefight.app.forecasting.duels import duel
from firefight.app.forecasting.replays import replay
from firefight.app.forecasting.simulation import forecast
from firefight.app.games import SYSTEMS, all_games
from firefight.app.snapshots import read_encounter
from firefight.compiler.program import module_text
from tests.kit import ON_OPEN_GROUND, snapshot
from tests.terrain.kit import wall
from tests.terrain.test_tactics import DUMMY, GUNS

MAPPED = ["docking-bay", "relay-bunker", "tenement"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_forecast_says_and_draws_where_people_fall(system):
    people = [
        {"name": "Hunter", "side": "a", "at": [0, 0], **GUNS[system]},
        {"name": "Quarry", "side": "b", "at": [12.2, 3.7], **DUMMY},
    ]
    start = snapshot({"system": system, "map": wall((5, 8), (9, 8)), "combatants": people})
    result = forecast(start, 20, seed=1, effort=Effort("python"))
    assert (result["falls"], result["cell"]) == ([{"side": "b", "at": [12.5, 3.5], "share": 1}], 1)
    assert "Where people fall" in [
        chart.caption for chart in charts_of("simulate", result, start.fight.map.layout)
    ]


@pytest.mark.parametrize("name", MAPPED)
def test_the_engines_agree_on_the_examples_and_their_fights_end(name):
    start = read_encounter(Path(name))
    assert not start.warnings
    engine, fight = start.game.engine, start.fight
    assert batches.compiled(engine, fight, range(3)) == batches.interpreted(engine, fight, range(3))
    tally = batches.compiled(engine, fight, range(300))
    assert tally.unfinished == tally.stalemates == 0
    assert all(tally.wins)


@pytest.mark.parametrize("name", ["docking-bay", "tenement"])
def test_a_replay_is_the_fight_that_the_forecast_played(name):
    start = read_encounter(Path(name))
    for seed in range(3):
        counted = batches.compiled(start.game.engine, start.fight, range(seed, seed + 1))
        with replay(start, seed) as played:
            ended = played.snapshot().fight
        assert ended.attacks == counted.attacks
        assert [who.harm_done for who in ended.combatants] == [fate.harm_done for fate in counted.fates]


@pytest.mark.parametrize("name", ON_OPEN_GROUND.values())
def test_a_fight_with_no_map_is_compiled_with_no_search_for_walls(name):
    start = read_encounter(Path(name))
    text = module_text(batches.simulation_of(start.game.engine, start.fight))
    assert '@"distance.' in text
    assert '@"next_box.' not in text


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_sample_that_the_plain_rules_are_tuned_to_is_plain(game):
    assert batches.simulation_of(game.engine, game.engine.sample()).is_plain


def test_a_duel_says_when_a_wall_is_why_it_cannot_end():
    people = [{"name": name, "side": name, "at": [x, 0], **GUNS["sins"]} for name, x in (("A", 0), ("B", 9))]
    result = duel(snapshot({"system": "sins", "map": wall((5, -9), (5, 9)), "combatants": people}), "A", "B")
    assert result["endless"] == 1
    assert "cannot see each other" in result["notes"][-1]
