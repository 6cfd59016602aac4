import json

import pytest

from firefight.app.view_versions import RECENT_ENTRIES
from tests.web.kit import ALLEY, AMBUSH, CHASE, assert_no_secret

HIDDEN_ACTS = ("secret The Sniper waits.", "place Sniper at 5,5", "set Inquisitor morale 30", "undo")


def everything_for(seat):
    """Every answer that a link can get, by asking for what it knows and for what it should not."""
    answers = [seat.client.get(seat.page), seat.get("view"), seat.get("log", full=True)]
    answers += [seat.piece(name) for name in ("log", "commands", "actions")]
    answers += [
        seat.get("completions", typed=typed) for typed in ("attack ", "attack S", "attack I", "aim at ")
    ]
    for target in ("Robed Figure", "Snipe", "Inquisito", "nobody"):
        answers += [seat.get("choices", target=target), seat.piece("actions", target=target)]
    answers += [seat.get("choices", at="20,9"), seat.piece("actions", at="5,0")]
    answers += [seat.send(command) for command in ("attack Snipe", "attack nobody", "help all", "odds Robed")]
    return "\n".join([*(answer.text for answer in answers), json.dumps(next(seat.all_news()))])


@pytest.mark.parametrize(("encounter", "name"), [(AMBUSH, "Kira"), (ALLEY, "Vex")], ids=["sins", "sla"])
def test_no_page_json_stream_or_error_tells_a_player_a_secret(sit, table, encounter, name):
    gm = sit(encounter)
    gm.do(*HIDDEN_ACTS)
    for seat in (gm.players(), gm.players(name)):
        told = everything_for(seat)
        assert "Robed Figure" in told
        assert_no_secret(told.replace("'Snipe'", "").replace("'Inquisito'", ""))
        for private in (
            gm.page.rpartition("/")[2],
            table.fights.start_page,
            '"seed"',
            '"step"',
            '"outcomes"',
        ):
            assert private not in told


def test_the_players_map_shows_nobody_hidden_aboard_a_vehicle(sit):
    gm = sit(CHASE)
    for seat, crew in ((gm, ["Kira", "Sniper"]), (gm.players(), ["Kira"])):
        cards = next(seat.news())["cards"]
        names = {card["id"]: card["name"] for card in cards}
        aboard = {card["name"]: names[card["aboard"]] for card in cards if card["aboard"]}
        assert aboard == dict.fromkeys(crew, "Zephyr")


def test_what_the_players_cannot_see_sends_them_nothing_and_leaves_their_version_alone(sit):
    gm = sit(AMBUSH)
    gm.do(*(f"note Line {number}" for number in range(RECENT_ENTRIES + 2)))
    kira = gm.players("Kira")
    with kira.events() as events:
        drawn = kira.news()
        before, first = next(events), next(drawn)
        gm.do(*HIDDEN_ACTS)
        assert (kira.view(), next(kira.news())) == (before, first)
        done = kira.do("drop prone", version=before["version"])
        assert next(events)["version"] == next(drawn)["version"] == done["version"]


@pytest.mark.parametrize("route", ["forecast", "advice", "links", "odds?attacker=Kira&target=Robed"])
def test_the_gm_alone_gets_odds_forecasts_and_links(sit, route):
    kira = sit(AMBUSH).players("Kira")
    assert kira.client.get(f"{kira.api}/{route}").status_code == 403


def test_the_gm_alone_is_sent_a_forecast_that_tells_of_a_secret_goal_or_event(sit):
    goals = {"squad": {"survive": 2, "before": "Betrayal", "secret": True}}
    gm = sit(AMBUSH | {"goals": goals, "events": [{"name": "Betrayal", "when": {"round": 1}, "delay": 1}]})
    assert "Betrayal comes" in gm.get("forecast").json()["mission"]["failures"][0]["words"]
    assert "Betrayal comes" in next(gm.news("forecast"))["html"]
    sent = next(gm.players("Kira").all_news())
    assert "view" in sent and "forecast" not in sent and "Betrayal" not in json.dumps(sent)


def test_the_gm_alone_gets_the_dialogs_and_makes_posts_and_links(sit):
    kira = sit(AMBUSH).players("Kira")
    answers = [kira.piece(name) for name in ("players", "advice")] + [kira.piece("sheet", name="Kira")]
    answers += [kira.client.post(f"{kira.api}/{route}", json={}) for route in ("links", "posts")]
    assert [answer.status_code for answer in answers] == [403] * 5


def test_a_personal_link_acts_only_for_its_character_in_its_turn(sit):
    gm = sit(AMBUSH)
    before, kira = gm.view(), gm.players("Kira")
    assert gm.players().send("next").status_code == 403
    assert gm.players("Doc").send("next").json()["error"] == "It is not your turn."
    for route in (f"{kira.api}/commands", f"{kira.page}/do"):
        assert kira.client.post(route, json={"command": "attack Robed", "dice": [20]}).status_code == 403
    for command in ("undo", "remove Robed", "force stand", "Doc: drop prone", "attack Robed +9 luck"):
        assert kira.send(command).status_code in (400, 409)
    assert gm.view() == before
    assert kira.do("drop prone")["saved"]


def test_a_personal_link_ends_when_its_character_stops_being_a_player(sit):
    gm = sit(AMBUSH)
    doc = gm.players("Doc")
    gm.do("set Doc player off")
    assert doc.get("view").status_code == 404


def test_a_damaged_file_is_named_to_the_gm_and_not_to_the_players(sit):
    gm = sit(AMBUSH)
    watcher = gm.players()
    gm.path.unlink()
    assert gm.path.name in gm.get("view").json()["error"]
    assert gm.path.name not in watcher.get("view").text
