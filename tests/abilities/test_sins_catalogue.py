"""Each ability that Sins ships, played with scripted dice. No code knows any of their names."""

from fractions import Fraction

import pytest

from firefight.core.errors import Refused
from tests.kit import Scripted

GUN = {"name": "Gun", "damage": 5, "range": [50, 100, 200]}
SABER = {"name": "Lightsaber", "attack": 5}


def fight_of(ann=None, bob=None, *others, **top):
    """Ann is up, and then Bob. A hit from Gun is DC 20, and every Defense is 10."""
    return Scripted(
        {
            "system": "sins",
            "combatants": [
                {"name": "Ann", "side": "a", "at": [0, 0], "initiative": 20, "weapons": [GUN], **(ann or {})},
                {"name": "Bob", "side": "b", "at": [8, 0], "initiative": 10, "weapons": [GUN], **(bob or {})},
                *({"initiative": 0, "weapons": [GUN], **other} for other in others),
            ],
            **top,
        }
    )


def having(*names, **fields):
    return {"abilities": list(names), **fields}


def test_opportunist_adds_two_against_the_dazed_alone():
    assert "Opportunist" not in fight_of(having("Opportunist")).do("attack bob", [1])
    fight = fight_of(having("Opportunist"), {"conditions": ["dazed"]})
    assert fight.odds("Ann", "Bob")["miss"] == Fraction(7, 20)
    assert "+2 Opportunist = 10 vs Dodge 10, hit." in fight.do("attack bob", [8, 20])
    assert fight["Ann"].badges == []


@pytest.mark.parametrize(("metres", "dc"), [(10, "DC 22 (20 +2 Point Blank Shot)"), (11, "DC 20")])
def test_point_blank_shot_adds_damage_within_ten_metres(metres, dc):
    assert dc in fight_of(having("Point Blank Shot"), {"at": [metres, 0]}).do("attack bob", [15, 20])


def test_an_aura_covers_friends_who_are_near_while_its_owner_stands():
    fight = fight_of({}, {}, having("Guardian Aura", name="Cy", side="b", at=[8, 5]))
    assert (fight["Bob"].numbers["Dodge"], fight["Cy"].numbers["Dodge"]) == ("11", "10")
    assert "vs Dodge 11 (10 +1 Guardian Aura), miss" in fight.do("attack bob", [10])
    fight.do("place cy at 8,6")
    assert fight["Bob"].numbers["Dodge"] == "10"
    fight.do_all("place cy at 8,1", "set cy incapacitated")
    assert fight["Bob"].numbers["Dodge"] == "10"


def test_power_attack_trades_up_to_five_attack_for_damage():
    fight = fight_of(having("Power Attack"))
    with pytest.raises(Refused):
        fight.do("use power attack 6")
    fight.do("use power attack 3")
    assert "-3 Power Attack = 12 vs Dodge 10, hit. Toughness d20 [20 entered] vs DC 23" in fight.do(
        "attack bob", [15, 20]
    )


def test_a_smoke_grenade_is_heavy_cover_until_it_clears():
    fight = fight_of(having("Smoke Grenade"))
    fight.do("use smoke grenade at 4,0")
    assert [hazard["name"] for hazard in fight.show()["hazards"]] == ["Smoke"]
    fight.do_all(*["next"] * 7)
    assert "-5 cover (smoke)" in fight.do("attack ann", [10])
    fight.do("next")
    assert "cover" not in fight.do("attack bob", [1])


def test_sharpshooter_ignores_light_cover_and_not_heavy():
    assert "-2 cover +2 Sharpshooter = 5" in fight_of(having("Sharpshooter"), {"cover": "light"}).do(
        "attack bob", [5]
    )
    assert "-5 cover = 0" in fight_of(having("Sharpshooter"), {"cover": "heavy"}).do("attack bob", [5])


def test_lucky_rerolls_one_failed_save_and_the_second_result_stands():
    fight = fight_of({}, having("Lucky"))
    assert fight.odds("Ann", "Bob")["no_effect"] == Fraction(1, 2) * (1 - Fraction(19, 20) ** 2)
    said = fight.do("attack bob", [15, 19, 12])
    assert "but Bob uses Lucky: d20 [12 entered] vs DC 20, fails by 8: Injury, Dazed." in said
    fight.do_all("next", "next")
    assert "Lucky" not in fight.do("attack bob", [15, 19])


def test_a_hero_point_buys_a_reroll_of_an_attack():
    fight = fight_of(having({"name": "Heroic Effort", "ask": False}, hero_points=1))
    assert "hit." in fight.do("attack bob", [2, 15, 20])
    assert fight.state("Ann").hero_points == 0
    fight.do_all("next", "next")
    assert fight.do("attack bob", [2]).endswith("miss.")


def test_hard_to_kill_turns_dying_into_staggered_and_is_kept_for_that():
    fight = fight_of({}, having("Hard to Kill"))
    assert "dying" not in fight.odds("Ann", "Bob")
    assert "Hard to Kill" not in fight.do("attack bob", [15, 19])
    fight.do_all("next", "next")
    assert "but Bob uses Hard to Kill: Injury, Dazed, Staggered." in fight.do("attack bob", [15, 1])


def test_a_bodyguard_takes_a_hit_meant_for_a_friend_within_two_metres():
    fight = fight_of({}, {}, having("Bodyguard", name="Cy", side="b", at=[8, 2]))
    assert fight.odds("Ann", "Bob") == {"miss": Fraction(9, 20), "no_effect": Fraction(11, 20)}
    assert "Cy takes it instead." in fight.do("attack bob", [15, 19])
    assert (fight["Bob"].injuries, fight["Cy"].injuries, fight.state("Ann").harm_done) == (0, 1, 1)
    assert "Cy" not in fight_of({}, {}, having("Bodyguard", name="Cy", side="b", at=[8, 3])).do(
        "attack bob", [15, 19]
    )


def test_a_deflected_bolt_goes_back_with_its_own_damage():
    fight = fight_of({}, having("Return Bolt", traits=["deflect"], weapons=[SABER]))
    assert "Ann takes Damage 5." in fight.do("attack bob", [2, 3, 19])
    assert fight["Ann"].injuries == 1


def test_takedown_strikes_again_once_after_dropping_a_minion():
    minions = (
        {"name": name, "side": "b", "at": [9, y], "minion": True} for name, y in (("Cy", 0), ("Di", 5))
    )
    fight = fight_of(having("Takedown"), {"minion": True}, *minions)
    fight.do("attack bob", [15, 1, 15, 1])
    assert [fight[name].fighting for name in ("Bob", "Cy", "Di")] == [False, False, True]


def test_force_push_throws_back_and_down_as_far_as_a_wall():
    fight = fight_of(having("Force Push"))
    fight.do("use force push on bob", [3])
    assert (fight["Bob"].at, fight["Bob"].conditions, fight.show()["actions_left"]) == (
        [13, 0],
        ["prone"],
        ["Move"],
    )
    walled = fight_of(having("Force Push"), map={"walls": [[[10, -5], [10, 5]]]})
    assert "stops at a wall" in walled.do("use force push on bob", [3])
    assert 9 < walled["Bob"].at[0] < 10
    assert fight_of(having("Force Push")).do("use force push on bob", [15]).endswith("resists.")
    with pytest.raises(Refused, match="reaches 10 m"):
        fight_of(having("Force Push"), {"at": [11, 0]}).do("use force push on bob")


def test_a_choke_lasts_while_it_is_kept_up():
    fight = fight_of(having("Force Choke"))
    fight.do("use force choke on bob", [3])
    assert set(fight["Bob"].conditions) == {"choking", "immobile", "vulnerable"}
    assert "Bob chokes.\nBob takes Damage 4." in fight.do("next", [20])
    fight.do_all("next", "use force choke on bob")  # with no new save
    fight.do("next", [20])
    fight.do_all("next", "next")
    assert fight["Bob"].conditions == []


def test_a_choke_ends_when_its_user_falls():
    fight = fight_of(having("Force Choke"), {}, {"name": "Cy", "side": "a"})
    fight.do("use force choke on bob", [3])
    assert "Choking ends for Bob." in fight.do("set ann incapacitated")
    assert fight["Bob"].conditions == []


def test_a_shout_dazes_enemies_and_fearless_resists_it():
    fight = fight_of(
        having("Battle Shout"),
        {},
        {"name": "Cy", "side": "b", "at": [0, 5], "traits": ["fearless"]},
        {"name": "Di", "side": "a", "at": [1, 1]},
    )
    assert "+5 Fearless = 15" in fight.do("use battle shout", [10, 10])
    assert [fight[name].conditions for name in ("Bob", "Cy", "Di")] == [["dazed"], [], []]


def test_a_stun_setting_never_kills():
    fight = fight_of({"weapons": [GUN | {"modes": [{"name": "Low", "abilities": ["Stun"]}]}]})
    assert "dying" in fight.odds("Ann", "Bob")
    assert "dying" not in fight.odds("Ann", "Bob", mode="low")
    fight.do("switch to low")
    fight.do("attack bob", [15, 1])
    assert fight["Bob"].conditions == ["incapacitated"]


def test_a_flamethrower_leaves_those_in_its_cone_burning_until_they_put_it_out():
    fight = fight_of(having("Flamethrower"), {}, {"name": "Cy", "side": "b", "at": [4, 4]})
    fight.do("use flamethrower at bob", [3, 20])
    assert (fight["Bob"].conditions, fight["Cy"].conditions) == (["burning"], [])
    assert "Bob burns." in fight.do("next", [20])
    assert fight.do("use put out") == "Bob beats out the flames.\nBob is no longer Burning."
    fight.do_all("next", "next", "next")


def test_a_flash_grenade_blinds_for_a_round_and_is_used_up():
    fight = fight_of(having("Flash Grenade"))
    fight.do("use flash grenade at 9,0", [3])
    fight.do("next")
    assert "-5 Blinded" in fight.do("attack ann", [10])
    fight.do("next")
    assert fight["Bob"].conditions == []
    with pytest.raises(Refused, match="no uses left"):
        fight.do("use flash grenade at 9,0")


def test_a_snare_holds_until_its_victim_wriggles_free():
    fight = fight_of(having("Snare"))
    fight.do("use snare on bob", [3])
    fight.do("next")
    with pytest.raises(Refused, match="Immobile"):
        fight.do("move to 9,0")
    fight.do("use wriggle free", [3])
    fight.do("use wriggle free", [18])
    assert fight["Bob"].conditions == []
