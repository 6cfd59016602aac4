import pytest

from firefight import BadInput, Refused
from firefight.core.state import NOBODY
from tests.sins.kit import fight_of, gun

SHIP = {
    "name": "Ship",
    "side": "a",
    "scale": "S",
    "toughness": 10,
    "handling": -4,
    "speed": 100,
    "at": [0, 0],
    "weapons": [gun(8, attack=1)],
}
FOE = {"name": "Foe", "side": "b", "scale": "S", "toughness": 9, "at": [30, 0], "weapons": [gun(30)]}


def crewed(**ship):
    pilot = {
        "name": "Pilot",
        "side": "a",
        "aboard": "Ship",
        "station": "pilot",
        "skills": {"pilot": 9, "gunnery": 2},
    }
    gunner = {"name": "Gunner", "side": "a", "aboard": "Ship", "station": "gunner", "skills": {"gunnery": 7}}
    return fight_of(pilot, gunner, SHIP | ship, FOE)


def test_a_vehicle_with_no_named_crew_acts_as_one_combatant():
    fight = fight_of(SHIP, FOE)
    assert "+1 attack" in fight.do("attack Foe", dice=[1])
    fight.do("move away from Foe")
    assert fight["Ship"].at == [-100, 0]


def test_a_crewed_vehicle_has_no_turn_of_its_own():
    fight = crewed()
    fight.do_all("next", "next")
    assert fight.turn == "Foe"


def test_a_gunner_fires_at_the_vehicles_scale_with_its_own_skill_and_action():
    fight = crewed()
    fight.do("next")
    said = fight.do("attack Foe", dice=[10, 20])
    assert "Gunner shoots Foe with Gun: d20 [10 entered] +7 Gunnery = 17" in said
    assert "vs DC 23," in said


def test_someone_at_a_gun_is_shown_with_it_and_not_with_a_sidearm():
    gunner = {
        "name": "Gunner",
        "side": "a",
        "aboard": "Ship",
        "station": "gunner",
        "weapons": ["Blaster Pistol"],
    }
    fight = fight_of(gunner, SHIP, FOE)
    assert [weapon["name"] for weapon in fight["Gunner"].weapons if weapon["in_hand"]] == ["Gun"]
    fight.do("disembark")
    assert [weapon["name"] for weapon in fight["Gunner"].weapons if weapon["in_hand"]] == ["Blaster Pistol"]


def test_each_gun_fires_once_a_round():
    fight = crewed()
    fight.do("attack Foe", dice=[1])
    fight.do("next")
    with pytest.raises(Refused, match="already fired"):
        fight.do("attack Foe")


def test_the_pilot_moves_the_vehicle_and_all_aboard_and_nobody_else_can():
    fight = crewed()
    fight.do("fly to 0,60")
    assert fight["Ship"].at == fight["Gunner"].at == [0, 60]
    fight.do("next")
    with pytest.raises(Refused, match="not its pilot"):
        fight.do("move to 0,61")


def test_evading_uses_the_pilots_skill_and_lasts_until_the_pilots_next_turn():
    fight = crewed()
    fight.do_all("evade", "next", "next")
    assert "+9 Pilot -4 Handling" in fight.do("attack Ship", dice=[10, 1])


def test_a_dazed_vehicle_leaves_its_pilot_one_action():
    fight = crewed(conditions=["dazed"])
    fight.do("evade")
    with pytest.raises(Refused, match="Ship is Dazed"):
        fight.do("attack Foe")


def test_those_inside_cannot_be_shot():
    with pytest.raises(Refused, match="shut inside"):
        crewed().do("Foe: attack Gunner")


def test_a_character_can_board_drive_and_leave():
    speeder = SHIP | {"scale": "V", "empty": True, "at": [3, 0], "side": "b"}
    fight = fight_of({"name": "Kira", "side": "a", "at": [0, 0]}, speeder, FOE)
    fight.do_all("board Ship", "drive to 3,50", "next", "next", "disembark", "move to 3,55")
    assert (fight["Ship"].at, fight["Kira"].at, fight["Ship"].side) == ([3, 50], [3, 55], "a")


def test_an_enemys_crewed_vehicle_cannot_be_boarded():
    with pytest.raises(Refused, match="held by the enemy"):
        fight_of({"name": "Kira", "side": "a", "at": [28, 0]}, FOE).do("board Foe")


def test_a_gunner_can_take_over_from_a_fallen_pilot():
    fight = crewed()
    with pytest.raises(Refused, match="has a pilot"):
        fight.do("Gunner: station pilot")
    fight.do_all("set Pilot incapacitated", "next", "station pilot", "fly to 0,10")
    assert fight["Ship"].at == [0, 10]


def test_an_empty_vehicle_does_not_keep_its_side_in_the_fight():
    assert fight_of(SHIP | {"empty": True}, FOE).show()["winner"] == "b"


def test_the_crew_of_a_wrecked_ship_save_against_the_wreck_and_are_out_of_the_fight():
    fight = crewed()
    said = fight.do("Foe: attack Ship", dice=[15, 1, 20, 1])
    assert "Pilot is caught in the wreck. Toughness d20 [20 entered] vs DC 26" in said
    assert "dying" in fight["Gunner"].conditions
    assert fight.show()["winner"] == "b"


def test_a_gun_is_shown_with_the_bonus_of_whoever_would_fire_it():
    fight = crewed()
    bonuses = [fight[name].weapons[0]["summary"].split(",")[0] for name in ("Pilot", "Gunner", "Ship")]
    assert bonuses == ["+2 Gunnery", "+7 Gunnery", "+1"]


def test_nobody_wastes_an_aim_on_someone_inside():
    with pytest.raises(Refused, match="shut inside a vehicle"):
        crewed().do("Foe: aim at Gunner")


@pytest.mark.parametrize(
    "commands",
    [
        ["flee", "clear Ship fled"],
        ["flee", "clear Pilot fled"],
        ["set Ship fled for 1 round", "next", "next"],
    ],
)
def test_a_vehicle_and_its_crew_come_back_together(commands):
    fight = crewed()
    fight.do_all(*commands)
    assert [fight[name].fighting for name in ("Ship", "Pilot", "Gunner")] == [True] * 3


def test_a_vehicle_cannot_have_both_a_pilot_and_its_own_crew():
    fight = crewed()
    with pytest.raises(BadInput, match="Try: Pilot: station passenger"):
        fight.do("set Ship own crew on")
    fight.do_all("Pilot: station passenger", "set Ship own crew on", "next", "next")
    assert fight.turn == "Ship"


@pytest.mark.parametrize(("who", "sides"), [("Pilot", "bba"), ("Gunner", "aab"), ("Ship", "bbb")])
def test_a_vehicle_is_always_on_its_pilots_side(who, sides):
    fight = crewed()
    fight.do(f"side {who} with b")
    assert "".join(fight[name].side for name in ("Ship", "Pilot", "Gunner")) == sides


def rider_held():
    thug = {"name": "Thug", "side": "b", "at": [1, 0]}
    rider = {"name": "Rider", "side": "a", "aboard": "Bike", "station": "pilot"}
    fight = fight_of(thug, rider, {"name": "Bike", "template": "Speeder Bike", "side": "a", "at": [0, 0]})
    fight.do("grapple Rider", dice=[19, 19, 1])
    return fight


def test_a_rider_who_is_held_can_struggle_free():
    assert rider_held().do("Rider: escape", dice=[1, 19]).endswith("free.")


def test_a_rider_who_is_dragged_comes_off():
    fight = rider_held()
    assert "Rider is pulled off Bike." in fight.do("drag toward 9,0", dice=[19, 1])
    assert (fight["Bike"].at, fight.state("Bike").pilot) == ([0, 0], NOBODY)


def test_driving_off_breaks_a_hold_from_outside():
    fight = rider_held()
    assert "Thug loses hold of Rider." in fight.do("Rider: move to 0,20")
    assert fight["Thug"].conditions == []


def test_a_hold_inside_a_vehicle_goes_along_with_it_and_drags_nobody_out():
    fight = crewed()
    fight.do("Gunner: grapple Pilot", dice=[19, 19, 1])
    fight.do("move to 0,20")
    with pytest.raises(Refused, match="Gunner is aboard a vehicle"):
        fight.do("force Gunner: drag toward 9,0")
    assert "grabbed" in fight["Pilot"].conditions


def test_shields_are_never_more_than_full():
    fight = crewed(shields=6)
    fight.do("set Ship full shields -2")
    assert fight["Ship"].gauges[0]["left"] == 4
