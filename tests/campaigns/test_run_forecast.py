import pytest

from firefight.analysis.batches import at_the_last_shot
from firefight.analysis.runs import Effort, first_seed
from firefight.app.campaigning.run_forecast import forecast_run
from firefight.app.campaigning.write_back import outcome_of
from tests.campaigns.kit import Played

HERO = {"name": "Kira", "sta": 3, "weapons": [{"name": "Blaster Rifle", "attack": 8}]}


def run(campaign, count, runs=30, engine="python", **more):
    party = campaign.party()
    return forecast_run(
        party, [party.read(campaign.encounter())] * count, runs, 1, effort=Effort(engine), **more
    )


@pytest.fixture
def alone(tmp_path):
    with Played.of(tmp_path, "sins", [HERO]) as campaign:
        yield campaign


def test_a_run_of_one_is_the_ordinary_forecasts_fights(alone):
    fight = alone.party().into(alone.encounter()).fight
    seeds = range(first_seed(1), first_seed(1) + 60, 2)
    ends = [outcome_of(at_the_last_shot(alone.game.engine, fight, seed, in_python=True)) for seed in seeds]
    assert 0 < run(alone, 1)["through"] == ends.count("won") < 30


def test_what_one_fight_uses_up_is_missing_from_the_next(tmp_path):
    bomb = {"name": "Bomb", "damage": 60, "attack": 60, "range": [50, 100, 200], "uses": 1}
    with Played.of(tmp_path, "sins", [{"name": "Kira", "agi": 30, "str": -5, "weapons": [bomb]}]) as campaign:
        first, second = run(campaign, 2, runs=4)["encounters"]
        assert (first["won"], second["reached"], second["won"]) == (4, 4, 0)
        assert campaign.state("Kira").weapons[0].uses == 1


def test_wounds_lower_the_chance_and_rest_between_the_fights_raises_it(alone):
    fresh = run(alone, 2)["through"]
    alone.do("set kira injuries 12")
    assert run(alone, 2)["through"] < run(alone, 2, rest="3 days")["through"] < fresh


def test_both_engines_give_the_same_runs(campaign):
    assert run(campaign, 3, 4, "compiled") == run(campaign, 3, 4) | {"engine": "compiled"}
