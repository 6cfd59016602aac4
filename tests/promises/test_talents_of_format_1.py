"""A fight that the first release exported in the middle of a Rage and a Force Boost."""

from pathlib import Path

import pytest

from firefight.app.json_import import import_json
from firefight.core.ability import Switch


@pytest.fixture
def fight():
    with import_json(Path(__file__).with_name("fights") / "talents-in-format-1.json") as opened:
        yield opened


def card(fight, name):
    return next(card for card in fight.show()["combatants"] if card["name"] == name)


def test_the_rage_goes_on_for_the_turns_that_it_had_left_and_ends_in_fatigue(fight):
    assert (card(fight, "Grakk")["conditions"], card(fight, "Grakk")["numbers"]["Dodge"]) == (["raging"], "8")
    assert "+2 Rage" in fight.do("grakk: punch sera", [1]).lines[-1]
    for _ in range(13):
        fight.do("next")
    assert card(fight, "Grakk")["conditions"] == ["raging"]
    fight.do("next")
    assert card(fight, "Grakk")["conditions"] == ["hindered", "fatigued"]


def test_the_boost_keeps_its_rank_and_its_timer(fight):
    assert (card(fight, "Sera")["conditions"], card(fight, "Sera")["numbers"]["Toughness"]) == (
        ["boosted"],
        "+3",
    )
    for _ in range(4):
        fight.do("next")
    assert card(fight, "Sera")["numbers"]["Toughness"] == "+0"
    fight.do("sera: boost")
    assert card(fight, "Sera")["numbers"]["Toughness"] == "+3"


def test_fearless_and_a_rage_that_was_switched_off_stay_so(fight):
    assert "+5 Fearless" in fight.do("sera: save fear dc 10", [10]).lines[0]
    fight.do("damage calm rank 0", [14])
    assert (card(fight, "Calm")["injuries"], card(fight, "Calm")["conditions"]) == (1, [])


def test_deflect_stays_on_and_push_off(fight):
    switches = {(who.deflects, who.pushes_saves) for who in fight.snapshot().fight.combatants}
    assert switches == {(Switch.ON, Switch.OFF)}
