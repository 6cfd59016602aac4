from pathlib import Path

import pytest

from firefight.app.forecasting.balancing import Target, balance
from firefight.app.forecasting.enemy_count import EnemyCount
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.summaries import of_balance
from firefight.app.snapshots import locate, snapshot_from
from firefight.core.copying import freeze
from firefight.core.errors import BadInput
from firefight.loading.documents import document_from, read_document
from tests.forecasts.kit import DEMOS, SURE, encounter, fighter, python


def heroes_against(thugs, heroes=9):
    """Each hero fells one Thug before any can fire, and then each Thug left fells a hero."""
    cast = (
        fighter("Hero", count=heroes, player=True, initiative=9, **SURE),
        fighter("Thug", count=thugs, initiative=1, **SURE),
    )
    return document_from(encounter(*cast))


def balanced(document, target, **more):
    return balance(
        EnemyCount(document, {}, None), target, fights=3, seed=1, tactics=["trade"], effort=python(), **more
    )


def test_it_finds_the_most_that_meets_the_target_and_shows_the_curve_beyond():
    result = balanced(heroes_against(2), Target("win", 0.9))
    # Against 14, five survive to leave four heroes, who leave one; against 15, three heroes leave three.
    assert result["count"] == 14
    assert {point["count"]: point["meets"] for point in result["curve"]}.items() >= {
        1: True, 14: True, 15: False, 17: False
    }.items()  # fmt: skip


def test_it_says_when_no_count_meets_the_target_and_when_every_count_does():
    doomed = document_from(encounter(fighter("Hero", initiative=1), fighter("Thug", initiative=9, **SURE)))
    assert "not even 1" in of_balance(balanced(doomed, Target("wipe", 0.1))).verdict[0]
    assert "even 4 meets" in of_balance(balanced(heroes_against(2), Target(), most=4)).verdict[0]


def test_a_count_is_read_as_if_the_file_had_been_edited():
    recounted = EnemyCount(heroes_against(2), {}, "thugs").with_count(5)
    assert freeze(recounted.fight) == freeze(snapshot_from(heroes_against(5)).fight)


def test_an_enemy_from_a_roster_can_be_counted(tmp_path):
    (tmp_path / "cast.csv").write_text("name,side,count\nHero,good,1\nThug,bad,2\n")
    (tmp_path / "brawl.yaml").write_text("system: sins\nroster: cast.csv\n")
    recounted = EnemyCount(read_document(tmp_path / "brawl.yaml"), {}, "Thug").with_count(3)
    assert [who.name for who in recounted.fight.combatants] == ["Hero", "Thug 1", "Thug 2", "Thug 3"]


@pytest.mark.parametrize("name", DEMOS)
def test_the_point_for_the_count_as_written_is_the_plain_forecast(name):
    enemies = EnemyCount(read_document(locate(Path(name))), {}, None)
    curve = balance(enemies, Target(), enemies.written, 6, 1, effort=python())["curve"]
    assert curve[-1]["death"] == forecast(enemies.snapshot, 6, 1, effort=python())["chances"]["death"]


@pytest.mark.parametrize(("written", "name"), [(1, "Thug"), (2, "thugs")])
def test_a_tactic_for_the_enemy_holds_at_every_count(written, name):
    def curve(tactics, **thug):
        cast = fighter("Thug", "gang", count=written, **thug), fighter("Hero", player=True, armor=4)
        enemies = EnemyCount(document_from(encounter(*cast)), {}, None)
        return balance(enemies, Target("win", 0), 3, 10, 1, tactics=tactics, effort=python())["curve"]

    assert curve([f"{name}=trade"]) == curve([], tactic="trade") != curve([])


def test_one_copy_of_the_enemy_cannot_have_a_tactic_of_its_own():
    with pytest.raises(BadInput, match="the same tactic"):
        balance(EnemyCount(heroes_against(2), {}, None), Target(), tactics=["Thug 2=trade"])


def test_a_search_that_was_cut_short_does_not_claim_to_have_found_the_most():
    result = balanced(heroes_against(2), Target("win", 0.9))
    cut_short = result | {"curve": [point for point in result["curve"] if point["count"] != 15]}
    assert "14 is the most" in of_balance(result).verdict[0]
    assert "stopped before it tried 15" in of_balance(cut_short).verdict[0]


def test_only_an_enemy_can_be_counted():
    with pytest.raises(BadInput, match=r"No enemy is called 'Hero'. Choose from Thug."):
        EnemyCount(heroes_against(2), {}, "Hero")
