import pytest

from firefight.app import rule_lookup
from firefight.app.commands.registry import forms_of
from firefight.app.games import all_games, game_for
from tests.kit import firefight


def cross_scale(**rules):
    charts = game_for("sins").charts(rule_lookup.blank_snapshot(game_for("sins"), rules).fight)
    return {row[0][0]: row[1:] for row in next(chart for chart in charts if "scale" in chart.title).rows}


def test_the_cross_scale_table_comes_from_the_engine_and_follows_the_switch():
    assert cross_scale()["W"] == ["-10 / +10", "-5 / +5", "+0 / +0", "+0 / -5", "+0 / -10", "+0 / -15"]
    printed = cross_scale(scale_table="printed")
    assert printed["W"][3:] == ["-5 / -5", "no effect", "no effect"]
    assert printed["P"][1] == "+0 / -5 Heavy only"


def test_the_ladder_on_the_screen_follows_the_damage_model():
    charts = game_for("sins").charts(
        rule_lookup.blank_snapshot(game_for("sins"), {"damage_model": "mm3e"}).fight
    )
    ladder = next(chart for chart in charts if chart.title == "Toughness save")
    assert [row[0] for row in ladder.rows] == ["1-5", "6-10", "11-15", "16+"]


def test_a_look_up_gives_the_section_and_then_only_the_rows_that_mention_the_word():
    first, *others = rule_lookup.look_up(game_for("sins"), ["aim"])
    assert first.heading == "Aim"
    disagreement = next(passage for passage in others if "disagree" in passage.heading)
    assert len(disagreement.text.splitlines()) == 3


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_switch_can_be_looked_up(game):
    for switch in game.sheets.rulings_in_force(game.fight_type().rulings):
        assert rule_lookup.look_up(game, [switch]), switch


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_field_and_command_that_the_manual_only_lists_can_be_looked_up(game):
    explained = "\n".join(passage.text for passage in rule_lookup.sections(game))
    for sheet in (game.sheets.FORMAT.encounter, *game.sheets.FORMAT.kinds.values()):
        assert [meaning for meaning in sheet.descriptions().values() if meaning not in explained] == []
    assert [
        form.usage for form in forms_of(game) if not form.same_as and f"`{form.verbs[0]}" not in explained
    ] == []


def test_an_unknown_word_gets_a_suggestion():
    result = firefight("rules", "graple")
    assert (result.returncode, "Did you mean grapple" in result.stderr.replace("Grapple", "grapple")) == (
        2,
        True,
    )


def test_a_mistyped_game_gets_a_suggestion_and_a_switch_is_never_ignored():
    assert "Did you mean sla?" in firefight("screen", "slaa").stderr
    assert firefight("rules", "sins", "--rule", "bogus=1").returncode == 2


def test_the_screen_is_written_as_one_page_with_the_rulings_in_force(tmp_path):
    assert (
        firefight(
            "screen", "checkpoint", "--rule", "shields=first_hit", "--out", tmp_path / "s.html"
        ).returncode
        == 0
    )
    assert "<b>first_hit</b>" in (tmp_path / "s.html").read_text(encoding="utf-8")


def test_rules_are_printed_without_padding():
    printed = firefight("rules", "cover").stdout
    assert "Light / heavy cover" in printed
    assert printed.count("Bodies give no cover") == 1  # though both games have it
    assert " \n" not in printed and "\n\n\n" not in printed


def test_a_seed_out_of_range_is_refused_and_the_range_stays_out_of_the_help():
    result = firefight("roll", "d6", "--seed", "-1")
    assert (result.returncode, "A seed is a whole number from 0" in result.stderr) == (2, True)
    assert "9223372036854775807" not in firefight("replay", "--help").stdout


def test_a_look_up_finds_commands_traits_and_single_rows_of_the_screen():
    found = firefight("rules", "sins", "multiattack", "--json").json
    assert any("`multiattack` |" in passage["text"] for passage in found["passages"])
    assert [len(chart["rows"]) for chart in found["charts"]] == [1]
    assert any("`revivify TARGET`" in one.text for one in rule_lookup.look_up(game_for("sins"), ["revivify"]))
