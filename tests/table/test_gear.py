"""Credits and gear: read from a file, given and taken at the table, and kept from enemies."""

import pytest

from firefight.app.games import SYSTEMS
from firefight.core.errors import BadInput
from tests.kit import Scripted

GEAR = ["Comlink", "3 Glow rods", "50 m of rope", {"name": "Key card", "count": 2}]


@pytest.fixture(params=SYSTEMS)
def fight(request):
    turn = {"initiative": 10} if request.param == "sins" else {}
    kira = {"name": "Kira", "side": "Us", "player": True, "credits": "20 000", "gear": GEAR}
    guard = {"name": "Guard", "side": "Them", "credits": 5}
    return Scripted({"system": request.param, "combatants": [kira | turn, guard | turn]})


def test_a_count_comes_before_the_name_and_a_length_is_no_count(fight):
    held = [(item.count, item.name) for item in fight.state("Kira").gear]
    assert held == [(1, "Comlink"), (3, "Glow rods"), (1, "50 m of rope"), (2, "Key card")]


def test_more_of_a_thing_joins_its_line_and_the_last_takes_the_line_away(fight):
    fight.do_all("give kira gear glow rod", "take gear comlink from kira", "take gear 2 key from kira")
    assert fight["Kira"].gear == ["4 Glow rods", "50 m of rope"]


def test_credits_are_paid_and_nobody_pays_more_than_they_have(fight):
    fight.do_all("give kira 1,500 credits", "take 20000 credits from kira")
    assert fight["Kira"].credits == 1500
    with pytest.raises(BadInput, match="Guard has only 5 credits"):
        fight.do("take 6 credits from guard")


def test_the_players_do_not_see_what_an_enemy_carries(fight):
    credits = {card["name"]: card.get("credits") for card in fight.show(players=True)["combatants"]}
    assert credits == {"Kira": 20000, "Guard": None}


def test_a_gun_that_is_given_can_run_out():
    fight = Scripted({"system": "sla", "combatants": [{"name": "Vex"}, {"name": "Rat", "player": True}]})
    fight.do("give vex fen ar")
    assert "2 spare clips" in fight["Vex"].weapons[0]["summary"]
