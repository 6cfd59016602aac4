import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from urllib.parse import urlsplit

import pytest

from firefight.app.games import all_games, examples
from firefight.app.preparing.encounter_forms import encounter_answers, encounter_form
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.app.snapshots import game_of, read_encounter
from firefight.core.copying import freeze
from firefight.loading.documents import read_document
from tests.kit import firefight
from tests.web.kit import AMBUSH, Seat, client, enter, table_command


def test_the_command_starts_an_example_and_its_links_survive_a_restart(tmp_path):
    with client() as http:
        with table_command("checkpoint", "--port", 0, "--folder", tmp_path) as (_, first):
            assert urlsplit(first["gm"]).hostname == "127.0.0.1"
            Seat(http, first["gm"]).do("note Before the break.")
        assert [path.name for path in tmp_path.glob("*.fight")] == ["checkpoint.fight"]
        with table_command("--port", urlsplit(first["gm"]).port, "--folder", tmp_path) as (_, second):
            assert Seat(http, first["players"]).view()["log"][-1]["lines"] == ["Before the break."]
            assert "Waiting for the GM" in http.get(second["players"]).text
            next(Seat(http, first["gm"]).news())  # the GM's page reconnects
            assert str(http.get(second["players"], follow_redirects=True).url) == first["players"]


@pytest.mark.skipif(sys.platform == "win32", reason="One process cannot send another these signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_the_command_prints_one_line_and_stops_quietly_with_its_forecast(tmp_path, stop):
    with client() as http, table_command("checkpoint", "--port", 0, "--folder", tmp_path) as (process, links):
        gm = Seat(http, links["gm"])
        with gm.events(), ThreadPoolExecutor() as pool:
            waiting = pool.submit(gm.get, "view", after=gm.view()["version"])
            next(news for news in gm.news("forecast") if "Playing" not in news["html"])
            process.send_signal(stop)
            # The forecast's process shares these pipes, so they close only when it has ended too.
            assert process.communicate(timeout=30) == ("", "")
        assert (process.returncode, waiting.result().status_code) == (0, 200)


def test_a_port_that_is_taken_is_bad_input_and_starts_no_fight(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = firefight("table", "checkpoint", "--port", port, "--folder", tmp_path, "--no-browser")
    assert (result.returncode, list(tmp_path.glob("*.fight"))) == (2, [])
    assert "Choose another with --port" in result.stderr


def test_a_copy_of_an_open_fight_gets_links_of_its_own(sit, table):
    gm = sit(AMBUSH)
    shutil.copy(gm.path, table.folder / "twin.fight")
    twin = enter(table, file="twin.fight")
    twin.do("next")
    assert (gm.view()["state"]["turn"], twin.view()["state"]["turn"]) == ("Kira", "Sniper")


def test_a_fight_that_cannot_be_read_is_listed_as_such(table, home):
    (table.folder / "broken.fight").write_bytes(b"not a fight")
    assert "Cannot be read" in table.http.get(home).text


@pytest.mark.parametrize("name", examples())
def test_an_encounter_is_the_same_fight_after_a_trip_through_the_builder(name, tmp_path):
    original = examples()[name]
    shutil.copytree(original.parent, tmp_path, dirs_exist_ok=True)
    document = read_document(original)
    saved = tmp_path / "saved.yaml"
    saved.write_text(answers_as_yaml(encounter_answers(game_of(document), document)), encoding="utf-8")
    assert freeze(read_encounter(saved).fight) == freeze(read_encounter(original).fight)


def test_a_disarmed_combatant_is_still_disarmed_after_a_trip_through_the_builder(tmp_path):
    path = tmp_path / "cell.yaml"
    path.write_text(
        "system: sins\ncombatants: [{template: Thug, weapons: []}, {template: Marksman, side: law}]",
        encoding="utf-8",
    )
    document, before = read_document(path), read_encounter(path).fight
    path.write_text(answers_as_yaml(encounter_answers(game_of(document), document)), encoding="utf-8")
    assert "weapons: []" in path.read_text(encoding="utf-8")
    assert freeze(read_encounter(path).fight) == freeze(before)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_builders_form_gets_its_kinds_and_choices_from_the_schema(game):
    form = encounter_form(game)
    asked = {question.key: asdict(question) for question in (*form["line"], *form["combatant"])}
    kinds = {key: asked[key]["kind"] for key in ("count", "player", "tactic", "skills", "weapons")}
    assert kinds == {
        "count": "number",
        "player": "flag",
        "tactic": "choice",
        "skills": "ranks",
        "weapons": "rows",
    }
    assert list(asked["tactic"]["choices"]) == ["sensible", "trade", "aggressive", "cautious"]
