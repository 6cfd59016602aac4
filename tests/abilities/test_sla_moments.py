"""Every moment, verb and holder of an ability in SLA: in play, in the odds and for the tactics."""

from fractions import Fraction

import pytest

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.core.errors import BadInput
from firefight.games.sla.game import GAME
from tests.kit import Scripted, snapshot
from tests.sla.kit import HIT, MISS, blade, bystander, clock, encounter, gun, modifier, odds_of, standoff

EBON = {"race": "Ebon", "skills": {"Blast": 3, "Throw": 4, "Pistol": 4}}
ARMS = [gun(rof=[3, 1]), "Grenade"]


def having(**ability):
    return {"abilities": [{"name": "Trick", **ability}]}


def test_the_two_fixed_entries_load_and_work():
    fight = standoff(
        attacker={
            "abilities": [
                {"name": "Opportunist", "when": "attacking", "if": {"target": "prone"}, "add": {"attack": 2}}
            ]
        },
        target={
            "abilities": [{"name": "Lucky", "when": "failed toughness", "uses": 1, "reroll": True}],
            "str": 10,
        },
    )
    plain = standoff(target={"posture": "prone"})
    assert "Opportunist" not in fight.do("attack target now", MISS)
    fight.do("set target prone")
    assert modifier(fight) == modifier(plain) + 2
    assert "still up" in fight.do("damage target for 15", [1, 1, 10, 10])
    assert "unconscious" in fight.do("damage target for 1", [1, 1])


@pytest.mark.parametrize(
    "commands",
    [
        ["attack target now"],
        ["suppress target now"],
        ["blast target", "now", "next phase"],
        ["throw at target now", "next round", "next phase"],
    ],
    ids=["shot", "suppression", "Blast", "grenade"],
)
def test_every_kind_of_attack_has_its_moments(commands):
    def noting(*moments):
        return [{"name": when, "when": when, "do": f"note [{when}]"} for when in moments]

    again = {"name": "Again", "when": "missing", "reroll": True}
    fight = standoff(
        weapon=ARMS,
        attacker=EBON | {"abilities": [again, *noting("attacking", "hitting", "injuring")]},
        target={"abilities": noting("attacked", "hit", "injured"), "str": 40},
    )
    rolls_in = "next phase" if "blast" in commands[0] else commands[0]
    said = "".join(fight.do(one, [*MISS, *HIT] if one == rolls_in else []) for one in commands)
    assert "uses Again" in said
    assert all(
        f"[{when}]" in said for when in ("attacking", "attacked", "hitting", "hit", "injuring", "injured")
    )


def test_modifiers_on_a_hit_count_once_for_a_shot_and_for_a_grenade():
    fight = standoff(
        weapon=ARMS,
        attacker=having(when="hitting", add={"damage": 2, "pen": 1}),
        target=having(when="hit", add={"pv": 6}) | {"str": 40},
    )
    assert "from DMG 10, PEN 5 against PV 6: 9 damage" in fight.do("attack target now", HIT)
    fight.do("throw at target now", HIT)
    assert "from DMG 12, PEN 7 against PV 6" in fight.do_all("next round", "next phase")
    assert "against PV 0" in fight.do("damage target for 1")


def test_a_reroll_is_exact_in_the_odds():
    miss = standoff(weapon=[gun()]).odds("Attacker", "Target")["miss"]
    fight = standoff(weapon=[gun()], attacker=having(when="missing", reroll=True, uses=1))
    assert fight.odds("Attacker", "Target")["miss"] == miss * miss


@pytest.mark.parametrize("check", ["check cool", "check pistol"])
def test_a_failed_check_can_be_saved_for_flux(check):
    fight = standoff(attacker=EBON | having(when="failed check", cost="2 flux", add={"roll": 5}))
    assert "a success" in fight.do(check, MISS)
    assert fight.state("Attacker").flux == 8


@pytest.mark.parametrize(
    ("limit", "hits", "conditions"),
    [("no effect", 30, []), ("wounded", 1, ["bleeding"]), ("unconscious", 1, ["unconscious", "bleeding"])],
)
def test_at_most_holds_a_killing_shot_back(limit, hits, conditions):
    stun = gun(damage=50, abilities=[{"when": "injuring", "at most": limit}])
    fight = standoff(weapon=[stun])
    assert "dead" not in fight.odds("Attacker", "Target")
    fight.do("attack target now", HIT)
    assert (fight["Target"].hits, fight["Target"].conditions) == (hits, conditions)


def test_at_most_wounded_is_spent_on_a_failed_phys_roll_and_not_on_a_passed_one():
    fight = standoff(target=having(when="injured", at_most="wounded", uses=1) | {"str": 10})
    assert "Trick" not in fight.do("damage target for 14", HIT)
    assert "uses Trick: still up" in fight.do("damage target for 1", MISS)
    assert "unconscious" in fight.do("damage target for 1", MISS)


def test_a_friend_takes_the_hit_in_play_and_in_the_odds():
    guard = bystander("Guard", 10, 1, **having(when="friend hit", range=2, take_the_hit=True, uses=1))
    fight = standoff(guard, weapon=[gun()])
    assert set(fight.odds("Attacker", "Target")) == {"miss", "no_effect"}
    fight.do("attack target now", HIT)
    assert (fight["Target"].hits, fight["Guard"].hits) == (30, 22)


def test_dropping_someone_gives_a_free_attack():
    fight = standoff(
        bystander("Other", 0, 1),
        weapon=[blade(damage=40)],
        metres=1,
        attacker=having(when="dropping someone", do="attack nearest enemy"),
    )
    fight.do("attack target now", [*HIT, *HIT])
    assert fight["Other"].conditions == ["dead"]


def test_a_reflected_round_keeps_its_pen():
    fight = standoff(
        weapon=[gun()], attacker={"str": 18}, target=having(when="missed", do="reflect at attacker")
    )
    assert "Attacker takes 1 wound in the torso from DMG 8, PEN 4" in fight.do("attack target now", MISS)


def test_a_turn_is_an_acting_phase():
    abilities = [
        {"name": when, "when": when, "do": f"note [{when}]"} for when in ("turn starts", "turn ends")
    ]
    said = standoff(target={"abilities": abilities}).do("next round")
    assert (said.count("[turn starts]"), said.count("[turn ends]")) == (2, 2)


def test_an_ability_takes_its_phases_and_has_exact_odds_and_a_button():
    fight = standoff(
        attacker=having(
            when="action", phases=2, range=10, save="conc 16", do="damage target for 40 in the head"
        )
    )
    assert odds_of(fight, weapon="Trick").outcomes == {"no_effect": Fraction(11, 20), "dead": Fraction(9, 20)}
    assert "by phase 2" in fight.do("use trick on target")
    fight.do("next", [5, 5])
    assert (fight["Target"].conditions, clock(fight)) == (["dead"], (1, 3))


def test_a_free_action_leaves_the_phase():
    fight = standoff(attacker=having(when="free action", uses=1, add={"attack": 3}))
    usual = modifier(fight)
    fight.do("use trick")
    assert (modifier(fight), clock(fight), fight.show()["turn"]) == (usual + 3, (1, 1), "Attacker")


def test_an_ebb_hold_that_is_kept_up_gives_no_new_save_and_ends_when_let_go():
    hold = having(when="action", cost="1 flux", range=10, save="str 99", do="set target Shaken while kept up")
    fight = standoff(attacker=EBON | hold | {"phases": [1, 3]})
    fight.do("use trick on target repeatedly")
    said = fight.do("next round", HIT) + fight.do("next round")
    assert (said.count("rolls against"), "ends" in said) == (1, False)
    assert "Shaken ends" in fight.do_all("attacker: cancel", "next round")


def test_flux_can_be_drained():
    fight = standoff(attacker=having(when="action", range=10, do="flux target -4"), target={"race": "Ebon"})
    fight.do("use trick on target now")
    assert fight.state("Target").flux == 6


def test_a_level_multiplies_and_cover_can_be_ignored():
    trade = {"name": "Trade", "when": "attacking", "up to": 3, "add": {"attack": -1, "damage": 1}}
    eye = {"name": "Eye", "when": "attacking", "ignore": "light cover"}
    fight = standoff(attacker={"abilities": [trade, eye]}, target={"cover": 2})
    fight.do("use trade 2")
    assert modifier(fight) == modifier(standoff(target={"cover": 1})) - 2


def test_armor_brings_its_abilities_and_takes_them_away():
    suit = {"name": "Blur", "pv": 1, "torso": 5, "abilities": [{"add": {"defense": 2}}]}
    fight, usual = standoff(target={"armor": suit}), modifier(standoff())
    assert modifier(fight) == usual - 2
    fight.do("give target armor none")
    assert (modifier(fight), fight.state("Target").abilities) == (usual, [])


def test_two_guns_with_one_kind_of_round_set_it_off_once():
    fight = standoff(weapon=[gun(ammo="Incendiary"), gun(name="Spare", ammo="Incendiary")])
    assert fight.do("attack target now", HIT).count("Burning") == 1


def test_any_effect_can_do_what_a_drug_does_and_the_best_counts():
    fight = standoff(target={"on_drugs": "Rush"})
    fight.do_all(
        "effect target Haste +2 extra phases", "effect target Numb +50 damage cut", "damage target for 8"
    )
    assert (fight["Target"].numbers["Phases"], fight["Target"].hits) == ("1,2,3,4", 26)


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ({"when": "free action", "do": "heal self"}, "needs `uses`"),
        ({"when": "free action", "uses": 1, "cost": "1 flux", "do": "heal self"}, "must be calculated"),
        ({"when": "injured", "at most": "dead"}, "Nothing is worse"),
    ],
)
def test_what_would_do_nothing_is_refused(ability, message):
    with pytest.raises(BadInput, match=message):
        standoff(attacker=having(**ability))


def first_order(attacker, *enemies):
    ann = {"name": "Ann", "side": "a", "at": [0, 0], "phases": [1], "skills": {"Pistol": 4}, **attacker}
    return Scripted(encounter(ann, *(enemies or [bystander("Bob", 10)]))).do("auto")


def test_a_tactic_weighs_a_modifier_when_it_picks_a_target():
    enemies = bystander("Near", 8), bystander("Bleeder", 10, wounds=1)
    hunter = {
        "abilities": [
            {"name": "Hunter", "when": "attacking", "if": {"target": "wounded"}, "add": {"damage": 5}}
        ]
    }
    assert "shoot Near" in first_order({"weapons": [gun()]}, *enemies)
    assert "shoot Bleeder" in first_order({"weapons": [gun()]} | hunter, *enemies)


def test_a_tactic_uses_an_ability_only_where_it_beats_the_gun():
    def zap(damage):
        return {"weapons": [gun()]} | having(when="action", range=20, do=f"damage target for {damage}")

    assert "use Trick on Bob" in first_order(zap(10))
    assert "shoot Bob" in first_order(zap(1))


def test_a_tactic_loads_the_round_whose_ability_tells():
    armed = {"weapons": [gun(damage=0, ad=0, clip=5, ammo=["standard", "Incendiary"])]}
    now = snapshot(
        encounter(bystander("Ann", 0, side="a", skills={"Pistol": 4}, **armed), bystander("Bob", 12))
    )
    assert "will reload Gun with Incendiary" in "".join(OpenFight.start(now, seed=0).do("auto").lines)


def test_both_engines_agree_on_a_fight_full_of_abilities():
    tricks = [
        {"name": "Guard", "when": "friend hit", "range": 4, "take the hit": True, "uses": 1, "per": "round"},
        {
            "name": "Again",
            "when": ["missing", "failed check", "failed save"],
            "cost": "1 flux",
            "reroll": True,
        },
        {"name": "Tough", "when": "injured", "at most": "wounded", "uses": 1},
        {"name": "Mirror", "when": "missed", "save": "dex", "do": "reflect at attacker"},
        {"name": "Trade", "when": "attacking", "up to": 3, "add": {"attack": -1, "damage": 1}},
        {"name": "Spur", "when": "free action", "uses": 1, "do": "attack nearest enemy"},
        {
            "name": "Grip",
            "when": "action",
            "range": 12,
            "save": "str 18",
            "do": "set target Blinded while kept up",
        },
    ]
    kit = EBON | {"drugs": ["Redline"], "armor": "Body Armour", "flux": 8}
    weapons = [gun(ammo="Incendiary", rof=[3, 1]), "Flash Grenade", "Smoke Grenade"]
    everyone = [
        bystander("Ebon", 0, side="a", count=3, abilities=[*tricks, "Ebb Shield"], weapons=weapons, **kit),
        bystander("Blade", 18, 8, abilities=["Fold", "Terrifying"], weapons=[blade()], flux=6),
        {"template": "Feral Stormer", "side": "b", "at": [18, 0], "count": 2},
    ]
    fight = snapshot(encounter(*everyone)).fight
    for seed in range(12):
        seeds = range(seed, seed + 1)
        assert batches.compiled(GAME.engine, fight, seeds) == batches.interpreted(GAME.engine, fight, seeds)
