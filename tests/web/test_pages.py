import html
import re

import pytest

from firefight.app.commands.offers import offers, variants
from firefight.app.games import examples
from tests.web.kit import ALLEY, Seat


@pytest.mark.parametrize("name", examples())
def test_every_example_draws_in_the_middle_of_a_fight(table, home, name):
    gm = Seat(
        table.http, table.address + table.http.post(f"{home}/fights", json={"example": name}).json()["page"]
    )
    gm.do("auto round")
    last = gm.view()["state"]["combatants"][-1]["name"]
    answers = [gm.piece("actions", target=last), gm.piece("sheet", name=last)]
    assert all(last in html.unescape(answer.text) for answer in answers)
    assert gm.piece("actions", at="3,4").status_code == 200
    for seat in (gm, gm.players()):
        assert all(seat.piece(piece).status_code == 200 for piece in ("commands", "log", "actions"))


def test_each_row_of_an_attacks_alternatives_has_a_command_that_the_table_takes(sit, table):
    gm = sit(ALLEY)
    scene = table.house.open(gm.path).now.scene
    target = scene.find("Inquisitor")
    commands = variants(scene, offers(scene, True, scene.find("Vex"), target)[0], target)
    assert commands[:3] == [
        f"attack Inquisitor with FEN 603 {way}" for way in ("after 0", "after 1 in torso", "after 1 in head")
    ]
    assert all(gm.do(command, "undo")["saved"] for command in commands)


def test_no_page_has_inline_style_or_script_for_the_policy_to_block(sit, table, home):
    gm = sit(ALLEY)
    pages = [gm.page, f"{gm.page}/players", home, f"{home}/encounter/sla", f"{home}/character/sins"]
    for text in (table.http.get(page).raise_for_status().text for page in pages):
        assert not re.search(r'<style| style=| on[a-z]+="|<script>', text)
