"""What a player can do from their own screen."""

import pytest

from firefight.core.errors import Refused
from firefight.games.sla.engine import ENGINE
from tests.sla.kit import bystander, standoff

ANA = 2


def committed():
    """Attacker is up, and Ana has been told to wait for an hour."""
    ana = bystander(
        "Ana", 0, 5, side="a", player=True, phases=[1], wounds=1, flux=3, weapons=[{"name": "FEN 603"}]
    )
    return standoff(ana)


def test_a_player_can_change_an_order_out_of_turn():
    fight = committed()
    assert "Ana will shoot Target" in fight.fight.do("shoot target", player=ANA).lines[0]
    assert fight.turn == "Attacker"


def test_a_player_who_cancels_out_of_turn_is_asked_again():
    fight = committed()
    fight.fight.do("cancel", player=ANA)
    assert fight.turn == "Attacker"
    fight.do("next")
    assert fight.turn == "Ana"


@pytest.mark.parametrize("command", ["next", "shoot target now", "check detect"])
def test_but_moves_no_clock_and_hastens_nothing(command):
    with pytest.raises(Refused, match=r"not your turn|Only the GM"):
        committed().fight.do(command, player=ANA)


def test_there_are_buttons_to_cancel_and_to_tend_oneself():
    now = committed().fight.snapshot()
    labels = {
        choice.label for choice in ENGINE.choices(now.fight, now.find("Ana"), None) if not choice.why_not
    }
    assert labels >= {"Cancel orders", "First aid on oneself", "Heal oneself"}
    labels = {choice.label for choice in ENGINE.choices(now.fight, now.find("Attacker"), None)}
    assert not labels & {"Cancel orders", "First aid on oneself", "Heal oneself"}


def test_there_is_a_button_for_each_other_kind_of_round():
    now = standoff(weapon={"name": "FEN 603", "ammo": ["standard", "AP"]}).fight.snapshot()
    labels = [choice.label for choice in ENGINE.legal_actions(now.fight) if choice.label.startswith("Reload")]
    assert labels == ["Reload FEN 603 with AP"]
