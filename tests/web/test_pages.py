import html
import re

import pytest

from firefight.app.commands.offers import offers, variants
from firefight.app.forecast_process import Notice
from firefight.app.games import examples
from firefight.core.viewer import GM
from firefight.web.rendering import render
from tests.web.kit import ALLEY, AMBUSH, enter


@pytest.mark.parametrize("name", examples())
def test_every_example_draws_in_the_middle_of_a_fight(table, name):
    gm = enter(table, example=name)
    gm.do("auto round")
    last = gm.view()["state"]["combatants"][-1]["name"]
    answers = [gm.piece("actions", target=last), gm.piece("sheet", name=last)]
    assert all(last in html.unescape(answer.text) for answer in answers)
    assert gm.piece("actions", at="3,4").status_code == 200
    for seat in (gm, gm.players()):
        assert all(seat.piece(piece).status_code == 200 for piece in ("commands", "log", "actions"))


def test_each_row_of_an_attacks_alternatives_has_a_command_that_the_table_takes(sit, table):
    gm = sit(ALLEY)
    snapshot = table.fights.open(gm.path).now.snapshot
    target = snapshot.find("Inquisitor")
    attack = next(offers(snapshot, GM, snapshot.find("Vex"), target))
    commands = variants(snapshot, attack.command, attack.odds, target)
    assert commands[:3] == [
        f"attack Inquisitor with FEN 603 {way}" for way in ("after 0", "after 1 in torso", "after 1 in head")
    ]
    assert all(gm.do(command, "undo")["saved"] for command in commands)


@pytest.mark.parametrize(
    ("encounter", "commands", "harmless", "harmful"),
    [
        (AMBUSH, ["set Kira evasive", "set Kira staggered"], "evasive", "staggered"),
        (ALLEY, ["set Vex kneeling", "set Vex wounds 1"], "kneeling", "bleeding"),
    ],
    ids=["sins", "sla"],
)
def test_a_condition_that_is_chosen_does_not_look_like_harm(sit, encounter, commands, harmless, harmful):
    gm = sit(encounter)
    gm.do(*commands)
    badges = re.findall(r'class="badge (condition[^"]*)">(\w+)', gm.client.get(gm.page).text)
    assert set(badges) == {("condition", harmless), ("condition harmful", harmful)}


def test_attacks_that_one_thing_stops_say_so_once(table):
    gm = enter(table, example="blockade-run")
    while gm.view()["state"]["turn"] != "Captain Oro":
        gm.do("next")
    gm.do("place Adamant at 100,0", "set Adamant cover total")
    panel = gm.piece("actions", target="Adamant").text
    assert panel.count("has total cover") == 1
    assert "<b>Laser Cannon" in panel and "<b>Defensive Turret" in panel


def test_an_attack_with_a_reason_of_its_own_shows_it_unfolded(sit):
    panel = sit(AMBUSH).piece("actions", target="Sniper").text
    assert re.search(r'<p class="why">[^<]*Grenade can reach', panel)


def test_the_forecast_gives_the_chance_to_escape_only_to_a_side_that_has_one():
    report = {"fights": 100, "wins": {"runners": 0, "law": 100}, "escapes": {"runners": 86, "law": 0}}
    ending = {"ended_by": "time", "precision": 0.09}
    drawn = render(
        "parts/forecast.html",
        report=report | {"draws": 0, "mission": None, "combatants": [], "engine": "compiled"} | ending,
        history=[],
        sides={},
        notice="",
        progress=Notice("Played 5 fights", 0.25),
    )
    assert '<progress value="0.25"' in drawn and "until the time was up, ±9% at most" in drawn
    words = " ".join(re.sub("<[^>]+>", " ", drawn).split())
    assert html.unescape(words).startswith("Runners <1% or escape 86% Law >99% From")


def test_no_page_has_inline_style_or_script_for_the_policy_to_block(sit, table, home):
    gm = sit(ALLEY)
    pages = [gm.page, f"{gm.page}/players", home, f"{home}/encounter/sla", f"{home}/character/sins"]
    for text in (table.http.get(page).raise_for_status().text for page in pages):
        assert not re.search(r'<style| style=| on[a-z]+="|<script>', text)
