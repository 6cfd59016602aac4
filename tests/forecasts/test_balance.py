import pytest

from firefight.app.forecasting.balancing import Target, balance
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.summaries import of_balance
from firefight.app.forecasting.variants import Change
from firefight.core.copying import freeze
from firefight.core.errors import BadInput
from tests.forecasts.kit import DEMOS, SURE, encounter, fighter, python, variants_of
from tests.kit import snapshot


def heroes_against(thugs, heroes=9):
    """Each hero fells one Thug before any can fire, and then each Thug left fells a hero."""
    cast = (
        fighter("Hero", count=heroes, player=True, initiative=9, **SURE),
        fighter("Thug", count=thugs, initiative=1, **SURE),
    )
    return encounter(*cast)


def balanced(document, target, **more):
    return balance(variants_of(document, ["trade"]), None, target, fights=3, seed=1, effort=python(), **more)


def test_it_finds_the_most_that_meets_the_target_and_shows_the_curve_beyond():
    result = balanced(heroes_against(2), Target("win", 0.9))
    # Against 14, five survive to leave four heroes, who leave one; against 15, three heroes leave three.
    assert result["count"] == 14
    assert {point["count"]: point["meets"] for point in result["curve"]}.items() >= {
        1: True, 14: True, 15: False, 17: False
    }.items()  # fmt: skip


def test_it_says_when_no_count_meets_the_target_and_when_every_count_does():
    doomed = encounter(fighter("Hero", initiative=1), fighter("Thug", initiative=9, **SURE))
    assert "not even 1" in of_balance(balanced(doomed, Target("wipe", 0.1))).verdict[0]
    assert "even 4 meets" in of_balance(balanced(heroes_against(2), Target(), most=4)).verdict[0]


def test_a_count_is_read_as_if_the_file_had_been_edited():
    recounted = variants_of(heroes_against(2)).changed(Change({"thugs count": "5"}))
    assert freeze(recounted.fight) == freeze(snapshot(heroes_against(5)).fight)


def test_an_enemy_from_a_roster_can_be_counted(tmp_path):
    (tmp_path / "cast.csv").write_text("name,side,count\nHero,good,1\nThug,bad,2\n")
    (tmp_path / "brawl.yaml").write_text("system: sins\nroster: cast.csv\n")
    recounted = variants_of(tmp_path / "brawl.yaml").changed(Change({"Thug count": "3"}))
    assert [who.name for who in recounted.fight.combatants] == ["Hero", "Thug 1", "Thug 2", "Thug 3"]


@pytest.mark.parametrize("name", DEMOS)
def test_the_point_for_the_count_as_written_is_the_plain_forecast(name):
    variants = variants_of(name)
    written = balance(variants, fights=1, most=1, effort=python())["written"]
    curve = balance(variants, None, Target(), 6, 1, most=written, effort=python())["curve"]
    assert curve[-1]["death"] == forecast(variants.written, 6, 1, effort=python())["chances"]["death"]


@pytest.mark.parametrize(("written", "name"), [(1, "Thug"), (2, "thugs")])
def test_a_tactic_for_the_enemy_holds_at_every_count(written, name):
    def curve(tactics, **thug):
        cast = fighter("Thug", "gang", count=written, **thug), fighter("Hero", player=True, armor=4)
        variants = variants_of(encounter(*cast), tactics)
        return balance(variants, None, Target("win", 0), 10, 1, most=3, effort=python())["curve"]

    assert curve([f"{name}=trade"]) == curve([], tactic="trade") != curve([])


def test_one_copy_of_the_enemy_cannot_have_a_tactic_of_its_own():
    with pytest.raises(BadInput, match="the same tactic"):
        balance(variants_of(heroes_against(2), ["Thug 2=trade"]))


def test_a_search_that_was_cut_short_does_not_claim_to_have_found_the_most():
    result = balanced(heroes_against(2), Target("win", 0.9))
    cut_short = result | {"curve": [point for point in result["curve"] if point["count"] != 15]}
    assert "14 is the most" in of_balance(result).verdict[0]
    assert "stopped before it tried 15" in of_balance(cut_short).verdict[0]


def test_only_an_enemy_can_be_counted():
    with pytest.raises(BadInput, match=r"No enemy is called 'Hero'. Choose from Thug."):
        balance(variants_of(heroes_against(2)), "Hero")
