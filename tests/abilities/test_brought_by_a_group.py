"""Abilities that do not ship, written as a group would write them."""

from fractions import Fraction

import pytest

from firefight.core.errors import Refused
from tests.abilities.kit import abilities_in
from tests.abilities.test_sins_catalogue import GUN, SABER, fight_of, having
from tests.sla.kit import HIT, MISS, bystander, gun, modifier, odds_of, standoff

CY = {"name": "Cy", "side": "a", "at": [0, 2]}
DROID = {"name": "B1", "side": "b", "species": "Battle Droid", "at": [8, 2]}
SHATTERPOINT = [
    {"name": "Study", "when": "move action", "range": 20, "do": "effect target Flaw", "uses": 1},
    {
        "name": "Shatterpoint",
        "when": "hitting",
        "if": {"target": "under my Flaw"},
        "add": {"damage": 5},
        "do": "clear target Flaw",
    },
]
POPPER = {"area": 4, "if": {"target": "a droid"}, "save": "fort 18", "do": "set target incapacitated"}
HEADHUNTER = {"name": "Headhunter", "when": "attacking", "if": {"called shot": "head"}, "add": {"damage": 3}}
INJECTOR = {"name": "Injector", "when": "injured", "if": {"self": "badly hurt"}, "do": "inject Kick Start"}


def test_a_mark_counts_once_and_only_for_whoever_gave_it():
    fight = fight_of(having(*SHATTERPOINT), {}, having(*SHATTERPOINT, **CY))
    before = fight.odds("Cy", "Bob")
    fight.do("use study on bob")
    assert fight.odds("Cy", "Bob") == before != fight.odds("Ann", "Bob")
    said = fight.do("attack bob", [15, 20])
    assert "+5 Shatterpoint" in said and "Bob is rid of Flaw" in said


def test_the_tactics_see_the_worth_of_a_mark():
    assert "uses Study on Bob" in fight_of(having(*SHATTERPOINT)).do("auto", [1])


def test_a_mark_that_nothing_asks_for_is_used_only_with_a_hint():
    study = SHATTERPOINT[0]
    assert "Study" not in fight_of(having(study)).do("auto", [1])
    hinted = study | {"hold back unless": {"beyond": 5}}
    assert "uses Study on Bob" in fight_of(having(hinted)).do("auto", [1])


def test_the_tactics_see_the_worth_of_a_condition_that_helps_attackers():
    exposed = {"name": "Exposed", "abilities": [{"when": "hit", "impose": {"damage": 5}}]}
    expose = {"name": "Expose", "when": "move action", "range": 20, "do": "set target Exposed"}
    assert "uses Expose" in fight_of(having(expose), content={"conditions": [exposed]}).do("auto", [1])


@pytest.mark.parametrize(("weapon", "is_dropped"), [(SABER, True), ({"name": "Vibroblade"}, False)])
def test_a_cortosis_gauntlet_answers_only_a_lightsaber(weapon, is_dropped):
    gauntlet = {"name": "Cortosis", "when": "hit", "if": {"weapon": "lightsaber"}, "do": "disarm attacker"}
    fight = fight_of({"weapons": [weapon]}, having(gauntlet, at=[1, 0]))
    assert (f"Ann drops {weapon['name']}" in fight.do("attack bob", [15, 20])) == is_dropped
    assert fight.state("Ann").weapons[0].dropped == is_dropped


def test_an_adrenal_tires_its_user_when_it_wears_off():
    wired = {"name": "Wired", "add": {"attack": 1}, "lasts": "1 round"}
    wired["abilities"] = [{"when": "it ends", "do": "tire self"}]
    adrenal = {"name": "Adrenal", "when": "swift action", "do": "set self Wired", "uses": 1}
    fight = fight_of(having(adrenal), content={"conditions": [wired]})
    fight.do("use adrenal")
    assert fight.odds("Ann", "Bob")["miss"] == Fraction(8, 20)
    assert "Ann is Fatigued" in fight.do_all("next", "next", "next")


def test_battle_meditation_is_told_of_once_and_ends_with_its_giver():
    meditation = {"name": "Meditation", "when": "action", "area": 30, "affects": "friends"}
    meditation |= {"add": {"attack": 2, "will": 2}, "lasts": "while kept up"}
    assert (
        "has +2 attack and +2 will while it is kept up." in abilities_in("sins", f"- {meditation}")[0]["text"]
    )
    fight = fight_of(having(meditation), {}, CY)
    fight.do("use meditation")
    assert fight.odds("Cy", "Bob")["miss"] == Fraction(7, 20)
    assert fight.do("set ann incapacitated").count("Meditation ends for Cy") == 1


def test_a_droid_popper_passes_over_the_living():
    fight = fight_of(having({"name": "Popper", "when": "action", "range": 15, **POPPER}), {}, DROID)
    said = fight.do("use popper at 8,1", [3])
    assert "B1 is now incapacitated" in said and "Bob" not in said


def test_a_grenades_if_is_asked_of_each_one_in_the_blast():
    grenade = {"name": "EMP Grenade", "template": "Grenade", "damage": 0}
    pulse = {"name": "Pulse", "when": "bursting", **POPPER, "if": {"target": "a droid", "weapon": "emp"}}
    fight = fight_of(having(pulse, weapons=[GUN, grenade]), {}, DROID)
    said = fight.do("throw emp grenade at bob", [15, 3])
    assert "B1 is now incapacitated" in said and "Bob saves against" not in said


def test_an_area_is_refused_while_what_it_asks_of_its_owner_is_not_so():
    roar = {"name": "Roar", "when": "action", "area": 9, "if": {"self": "injured"}, "do": "heal self"}
    with pytest.raises(Refused, match="works only if it is injured"):
        fight_of(having(roar)).do("use roar")


def test_vengeance_is_against_whoever_dropped_the_friend():
    vengeance = [
        {"name": "Oath", "when": "friend dropped", "range": 50, "do": "effect attacker Sworn for 3 rounds"},
        {"name": "Vengeance", "when": "attacking", "if": {"target": "under my Sworn"}, "add": {"attack": 2}},
    ]
    pal = bystander("Pal", 0, 3, "a", str=1, dex=1)
    fight = standoff(
        pal, bystander("Other", 10, 3), attacker={"abilities": vengeance}, target={"weapons": [gun()]}
    )
    before = modifier(fight), fight.odds("Attacker", "Other")
    assert "Target is under Sworn" in fight.do("target: attack pal now", HIT)
    assert (modifier(fight) - 2, fight.odds("Attacker", "Other")) == before


def test_headhunter_counts_only_for_a_shot_called_on_the_head():
    fight = standoff(attacker={"abilities": [HEADHUNTER]}, weapon=gun(damage=1, pen=0))
    assert "DMG 1," in fight.do("attack target in the torso now", HIT)
    assert "DMG 4," in fight.do("attack target in the head now", HIT)


def test_the_odds_and_the_tactics_know_what_a_called_shot_gains():
    knees = HEADHUNTER | {"if": {"called shot": "leg"}, "add": {"damage": 30}}
    fight = standoff(attacker={"abilities": [knees]}, weapon=gun(damage=1))
    assert odds_of(fight, location="left leg").outcomes["dead"] > 0 == odds_of(fight).outcomes.get("dead", 0)
    fight.fight.do("auto")
    assert " leg" in fight.log()


def test_an_injector_gives_a_carried_dose_at_half_hits():
    fight = standoff(target={"abilities": [INJECTOR], "drugs": ["Kick Start"]})
    assert "injects" not in fight.do("damage target for 14")
    assert "Target injects Kick Start" in fight.do("damage target for 1")
    assert "has no dose of Kick Start" in fight.do("damage target for 1")
    assert "Kick Start takes hold of Target" in fight.do("next round")


def test_a_disarmed_operative_must_pick_the_gun_up():
    twist = {"name": "Twist", "when": "missed", "do": "disarm attacker"}
    fight = standoff(target={"abilities": [twist]})
    assert "Attacker drops FEN 603" in fight.do("attack target now", MISS)
    assert "picks up FEN 603" in fight.do_all("set attacker hurries off", "attack target", "next phase")
