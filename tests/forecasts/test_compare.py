import pytest

from firefight.app.forecasting.comparing import compare
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.summaries import of_comparison
from firefight.app.forecasting.variants import Change
from firefight.core.errors import BadInput, Refused
from tests.forecasts.kit import encounter, fighter, python, variants_of
from tests.kit import snapshot


def brawl(armor=0):
    return encounter(fighter("Hero", player=True, armor=armor), fighter("Thug"))


def compared(change, sweep=None, source=None, fights=100):
    return compare(variants_of(source or brawl()), change, sweep, fights, 1, effort=python())["versions"]


def test_each_version_is_the_forecast_of_that_fight_on_the_same_seeds():
    before, after = compared(Change(commands=["set hero armor 12"]))
    for version, armor in ((before, 0), (after, 12)):
        assert (
            version["win"]
            == forecast(snapshot(brawl(armor)), 100, 1, effort=python())["chances"]["wins"]["hero"]
        )
    gap = after["difference"]["win"]
    assert gap["value"] == pytest.approx(after["win"]["value"] - before["win"]["value"])
    assert gap["low"] > 0 and "win" in after["differs_in"]


def test_luck_cancels_out_of_a_change_that_does_not_matter():
    before, after = compared(Change({"shields": "first_hit"}))
    gap = after["difference"]["win"]
    assert (gap["value"], after["differs_in"]) == (0, [])
    assert gap["high"] - gap["low"] < (before["win"]["high"] - before["win"]["low"]) / 3


@pytest.mark.parametrize(
    ("sweep", "labels"),
    [
        ("hero armor=1..3", ["hero armor 1", "hero armor 2", "hero armor 3"]),
        ("hero armor = 1 to 0", ["hero armor 1", "hero armor 0"]),
        ("crit_injury=true, false", ["crit_injury true", "crit_injury false"]),
    ],
)
def test_a_sweep_has_a_version_for_each_value(sweep, labels):
    assert [version["label"] for version in compared(Change(), sweep, fights=2)] == labels


def test_a_sweep_has_the_last_word_over_a_change_to_everyone_and_names_that_change():
    result = compare(
        variants_of(brawl()),
        Change(commands=["set everyone armor 5"]),
        "hero armor=0,12",
        60,
        1,
        effort=python(),
    )
    assert "win" in result["versions"][1]["differs_in"]
    assert of_comparison(result).notes[0] == "In every version: set everyone armor 5."


@pytest.mark.parametrize("sweep", ["darkness=0,5", "shooting.head=5,-20"])
def test_a_games_own_settings_and_tables_can_be_swept(sweep):
    one, other = compared(Change(), sweep, "downtown", fights=12)
    assert one["rounds"] != other["rounds"]


@pytest.mark.parametrize(
    ("change", "sweep", "error", "hint"),
    [
        (Change(), None, BadInput, "Say what to change"),
        (Change({"crit_injury": "true"}), None, BadInput, "changes nothing"),
        (Change({"crit_injry": "false"}), None, BadInput, "crit_injury"),
        (Change(), "hero armor=0..999999999", BadInput, "2 to 30 values"),
        (Change({"crit_injury": "false"}), "crit_injury=true,false", BadInput, "nothing in this sweep"),
        (Change(commands=["set hero armor 9"]), "hero armor=1,2", BadInput, "nothing in this sweep"),
        (Change(commands=["side hero with thug"]), None, BadInput, "another side"),
        (Change(), "0..5", BadInput, "darkness=0..5"),
        (Change(commands=["add thug"]), None, Refused, "balance"),
    ],
)
def test_a_change_that_cannot_be_compared_is_explained(change, sweep, error, hint):
    with pytest.raises(error, match=hint):
        compared(change, sweep)
