"""Abilities on cards and buttons, and what the GM can do with them."""

import pytest

from firefight.app.commands.offers import offers, offers_at
from firefight.app.preparing.catalogues import catalog, game_called
from firefight.core.errors import BadInput, Refused
from firefight.core.viewer import GM
from tests.abilities.test_sins_catalogue import fight_of, having
from tests.kit import Scripted


def sins(**ann):
    """Bob is up, so that nothing of Ann's is rolled as the fight begins."""
    return fight_of(ann, {"initiative": 30})


def sla(**ann):
    sides = [{"name": "Ann", "side": "a", "dex": 9, **ann}, {"name": "Bob", "side": "b", "at": [5, 0]}]
    return Scripted({"system": "sla", "combatants": [{"at": [0, 0], **sides[0]}, sides[1]]})


each_game = pytest.mark.parametrize("start", [sins, sla], ids=["sins", "sla"])


def left(fight, name="Ann"):
    return {one["name"]: one["uses_left"] for one in fight[name].abilities}


def test_a_card_lists_its_own_abilities_for_its_own_side_alone():
    reminder = {"name": "Darkvision", "notes": "Sees in the dark"}
    fight = fight_of(having("Flamethrower", reminder, player=True), having("Lucky"))
    assert (left(fight), left(fight, "Bob")) == ({"Flamethrower": 5, "Darkvision": None}, {"Lucky": 1})
    assert fight["Ann"].abilities[1]["text"] == "Sees in the dark. A reminder: it changes no number."
    assert ["abilities" in card for card in fight.show(players=True)["combatants"]] == [True, False]


@each_game
def test_the_gm_gives_and_takes_an_ability_and_sets_its_uses(start):
    fight = start()
    assert fight.do("give ann ability luck") == "Ann is given Lucky."
    fight.do("set ann ability lucky uses 0")
    assert left(fight) == {"Lucky": 0}
    fight.do("give ann ability lucky")
    assert left(fight) == {"Lucky": 1}
    with pytest.raises(Refused, match="Bob does not have Lucky"):
        fight.do("take ability lucky from bob")
    fight.do("take ability lucky from ann")
    assert left(fight) == {}


def test_a_talent_that_is_given_brings_the_whole_of_its_condition():
    fight = fight_of()
    fight.do_all("give ann ability rage", "set ann raging")
    assert "Ann is Fatigued." in fight.do("clear ann raging")


def test_taking_an_ability_ends_an_order_to_use_one():
    fight = sla(abilities=["Lucky", {"name": "Chant", "when": "action", "phases": 9, "add": {"attack": 1}}])
    fight.do("ann: use chant")
    assert "Ann is interrupted." in fight.do("take ability lucky from ann")
    assert left(fight) == {"Chant": None}


@each_game
def test_a_condition_of_the_catalogue_is_set_cleared_and_written_in_a_file(start):
    fight = start(conditions=["prone", "Burning"])
    assert {"prone", "burning"} <= set(fight["Ann"].conditions) and "Put Out" in left(fight)
    assert fight.do("clear ann burning") == "Ann is no longer Burning."
    assert left(fight) == {}
    fight.do("add ann named Cy" + " initiative 1" * (fight.show()["system"] == "sins"))
    assert "burning" in fight["Cy"].conditions
    assert fight.do("set bob blind for 2 rounds").startswith("Bob is now Blinded for")
    assert "Blinded ends for Bob." in fight.fight.do("force rest 1 hour").lines
    assert fight["Bob"].conditions == []
    with pytest.raises(BadInput, match="Did you mean Burning"):
        start(conditions=["Burnin"])


def test_what_a_condition_counts_as_comes_and_goes_with_it():
    fight = fight_of()
    fight.do("set bob snared")
    assert set(fight["Bob"].conditions) == {"snared", "immobile", "vulnerable"}
    fight.do("clear bob snared")
    assert fight["Bob"].conditions == []


@each_game
def test_the_gm_knocks_pulls_and_lets_off_smoke(start):
    fight = start()
    x = fight["Bob"].at[0]
    fight.do_all("knock bob 4m from ann", "pull bob 1m toward ann", "smoke 3m at 2,0 for 2 rounds")
    assert fight["Bob"].at == [x + 3, 0]
    assert [(one["name"], one["at"], one["radius"]) for one in fight.show()["hazards"]] == [
        ("Smoke", [2, 0], 3)
    ]
    with pytest.raises(Refused, match="nothing to mend"):
        fight.do("mend bob")


def test_mending_needs_no_check():
    assert "Bob heals 2 Injuries." in fight_of({}, {"injuries": 3}).do("mend bob for 2")


def test_armor_brings_its_abilities_and_takes_them_away():
    armor = [{"name": "Charmed Vest", "protection": 1, "abilities": ["Lucky"]}]
    fight = fight_of(having("Opportunist"), content={"armor": armor})
    fight.do("give ann armor charmed vest")
    assert list(left(fight)) == ["Opportunist", "Lucky"]
    fight.do("give ann armor none")
    assert list(left(fight)) == ["Opportunist"]


def test_a_button_has_uses_left_and_says_whom_an_area_would_catch():
    cy = {"name": "Cy", "side": "a", "at": [0, 5]}
    now = fight_of(having("Flamethrower", "Battle Shout", "Smoke Grenade"), {}, cy).fight.snapshot()
    ann, bob = now.find("Ann"), now.find("Bob")

    def caught(found):
        return {
            one.label: (one.uses_left, [who["name"] for who in one.area["caught"]])
            for one in found
            if one.area
        }

    assert caught(offers(now, GM, ann, None)) == {"Battle Shout": (None, ["Bob"])}
    shout = next(one for one in offers(now, GM, ann, None) if one.area)
    assert shout.area["caught"][0]["chance"] == "7/10"
    assert caught(offers(now, GM, ann, bob))["Flamethrower"] == (5, ["Bob"])
    assert caught(offers_at(now, GM, ann, 1, 6)) == {"Flamethrower": (5, ["Cy"]), "Smoke Grenade": (1, [])}


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_the_catalogue_reads_every_ability_and_condition_back(system):
    entries = [one for kind in ("ability", "condition") for one in catalog([game_called(system)], [], kind)]
    assert entries and all(one.text.endswith(".") and "`" not in one.text for one in entries)
