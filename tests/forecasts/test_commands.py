import csv
import json
import math
import re
import shlex
import signal
from html.parser import HTMLParser

import pytest
from typer.testing import CliRunner

from firefight.app.forecasting.summary_parts import Cell, Grid, Summary
from firefight.app.forecasting.summary_text import summary_lines
from firefight.cli.forecast_output import watched
from firefight.cli.main import app
from firefight.core.errors import BadInput
from tests.forecasts.kit import SURE, encounter, fighter
from tests.kit import firefight

ODD_NAMES = ["=1+1", "<script>alert(1)</script>", "$x^$ & [red]", "@李"]
QUICK = ["--fights", "4", "--engine", "python", "--seed", "1"]


def run(*arguments):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(autouse=True)
def odd_encounter(tmp_path, monkeypatch):
    cast = [fighter(name, "-us" if place < 2 else "+<b>them") for place, name in enumerate(ODD_NAMES)]
    (tmp_path / "odd.yaml").write_text(
        json.dumps(encounter(*cast, title="<i>Odd"), ensure_ascii=False), "utf-8"
    )
    monkeypatch.chdir(tmp_path)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "command",
    [
        ["simulate", "odd.yaml", *QUICK],
        ["advise", "odd.fight", *QUICK],
        ["balance", "odd.yaml", "--most", "2", *QUICK],
        ["compare", "odd.yaml", "--sweep", f"{ODD_NAMES[2]} armor=1..3", *QUICK],
        ["duel", "odd.yaml", ODD_NAMES[0], ODD_NAMES[1]],
    ],
    ids=lambda command: command[0],
)
def test_names_stay_text_at_the_terminal_in_a_report_and_in_a_spreadsheet(command, tmp_path):
    run("new", "odd.yaml", "odd.fight", "--seed", "1")
    printed = run(*command, "--report", "out.html", "--csv", "out.csv")
    source = (tmp_path / "out.html").read_text("utf-8")
    page, named = Page(source), [name for name in ODD_NAMES if name in printed]
    assert printed.count("Wrote out.") == 2
    assert named and all(name in page.text for name in named)
    assert "svg" in page.tags and not page.tags & {"script", "b", "i", "link", "img"}
    assert not re.search(r'(src|href)="(?!#)', source)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows and not any(row["subject"].startswith(("=", "+", "-", "@")) for row in rows)
    assert all(math.isfinite(float(row["value"])) for row in rows)
    assert json.loads(run(*command, "--json"))


def test_simulate_prints_one_json_document_in_the_fixed_shape():
    result = firefight("simulate", "checkpoint", *QUICK, "--json").json
    assert sum(result["wins"].values()) + result["draws"] == result["fights"] == 4
    assert result["seconds"] > 0 and result["attacks"] > 0
    assert all(0 <= who["dead"] <= who["down"] <= 4 for who in result["combatants"])


def test_the_replay_command_that_simulate_suggests_works():
    hint = run("simulate", "checkpoint", *QUICK, "--tactic", "Trooper 1=trade").splitlines()[-1]
    assert "Saved" in run(*shlex.split(hint.partition("firefight ")[2]))
    assert "The aftermath is over." in run("log", "worst.fight")


def test_the_seed_of_a_changed_mission_replays_with_the_same_changes(tmp_path):
    cast = {"name": "Hero", "side": "cell"}, fighter("Thug", arrives=9, **SURE)
    job = encounter(*cast, goals={"cell": {"survive": 3}}, events=[{"name": "Rescue", "when": {"round": 1}}])
    (tmp_path / "job.yaml").write_text(json.dumps(job), "utf-8")
    changes = ["--set", "thug arrives 2", "--without", "rescue", "--add", "hero abilities Lucky"]
    result = json.loads(run("compare", "job.yaml", *changes, *QUICK, "--json", "--report", "job.html"))
    before, after = (version["mission"] for version in result["versions"])
    assert (before["successes"], after["successes"]) == (4, 0)
    assert (
        "the cell side falls before round 3 is over" in Page((tmp_path / "job.html").read_text("utf-8")).text
    )
    assert "thug won" in run("replay", "job.yaml", str(after["failures"][0]["seed"]), "job.fight", *changes)


def test_a_count_of_fights_can_be_written_as_it_is_printed():
    assert "100 fights" in run("simulate", "odd.yaml", "--fights", "1,000", "--precision", "9.9%", *QUICK[2:])


def test_columns_that_do_not_fit_go_on_below():
    grid = Grid(["Who", "One", "Two", "Six"], [[Cell("Kira"), Cell("1"), Cell("2"), Cell("6")]])
    assert summary_lines(Summary("Title", [], [grid], []), 16) == [
        "Title", "", "  Who   One  Two", "  Kira    1    2", "", "  Who   Six", "  Kira    6"
    ]  # fmt: skip


def test_ctrl_c_keeps_the_results_once_there_are_any_and_a_second_gives_up():
    with watched(None, None) as effort:
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        effort.progress(1, 10)
        signal.raise_signal(signal.SIGINT)
        assert effort.stop.is_set()
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)


def test_a_duel_that_cannot_end_says_so_in_words(tmp_path):
    (tmp_path / "dull.yaml").write_text(
        json.dumps(encounter(fighter("A", attack=-40), fighter("B", attack=-40)))
    )
    assert "This duel cannot end" in run("duel", "dull.yaml", "A", "B")


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("simulate odd.yaml --report odd.yaml", "ends in .html"),
        ("simulate odd.yaml --csv nowhere/out.csv", "no folder nowhere"),
        ("simulate odd.yaml --precision fine", "like 10% or 0.1"),
        ("simulate odd.yaml --engine pyton", "Did you mean python"),
        ("simulate odd.yaml --threads 0", "from 1 to"),
        ("balance odd.yaml --death 5% --win 90%", "one target"),
        ("simulate odd.yaml --fights 1,00", "like 10000"),
        ("replay odd.yaml 1 odd.yaml --force", "named like an encounter"),
    ],
)
def test_a_slip_is_caught_before_anything_is_lost(command, hint):
    with pytest.raises(BadInput, match=hint):
        run(*command.split())
