from firefight.core.viewer import Viewer
from tests.sla.kit import blade, standoff


def offered(fight):
    now = fight.fight.snapshot()
    found, words = (
        now.game.engine.choices(now.fight, now.find("Attacker"), now.find("Target")),
        Viewer(now.fight).words,
    )
    return {
        one.label: {
            "command": words(one.command),
            "why_not": one.why_not and words(one.why_not),
            "odds_options": one.odds_options,
        }
        for one in found
    }


def test_each_attack_asks_for_the_odds_of_the_shot_that_it_orders():
    fight = standoff()
    asked = {
        label: choice["odds_options"] for label, choice in offered(fight).items() if choice["odds_options"]
    }
    plain = {"weapon": "FEN 603", "aims": "1", "rof": "1"}
    assert asked == {
        "FEN 603": plain,
        "FEN 603 at the head": plain | {"location": "head"},
        "FEN 603, wild": plain | {"aims": "0"},
        "FEN 603 at ROF 3": plain | {"rof": "3"},
    }
    fight.do_all("aim at target for 3 aims", "next")
    assert offered(fight)["FEN 603"]["odds_options"]["aims"] == "3"


def test_a_blade_out_of_reach_offers_a_charge_with_its_odds():
    fight = standoff(weapon=blade())
    choices = offered(fight)
    assert "reach is 2 m" in choices["Blade"]["why_not"]
    assert (
        str(fight.odds("Attacker", "Target", **choices["Charge with Blade"]["odds_options"])["miss"])
        == "7/25"
    )
