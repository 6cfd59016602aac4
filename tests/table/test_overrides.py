import pytest

from firefight import BadInput, Refused
from tests.sins.kit import standoff


@pytest.mark.parametrize("modifier", ["+2 high ground", "mod +2 high ground"])
def test_a_modifier_can_ride_on_the_command(modifier):
    assert "+2 high ground = 3" in standoff().do(f"attack Target with pistol {modifier}", dice=[1])


@pytest.mark.parametrize("modifiers", ["+2 flank, -5 smoke", "+2 flank -5 smoke", "+2 flank and -5 smoke"])
def test_each_of_several_modifiers_counts(modifiers):
    assert "+2 flank -5 smoke = 9 vs" in standoff().do(f"attack Target {modifiers}", dice=[12])


def test_a_modifier_on_an_attack_finds_the_number_that_it_names():
    said = standoff().do("attack Target -2 dodge +2 dc", dice=[8, 20])
    assert "d20 [8 entered] vs Dodge 8 (10 -2 GM), hit" in said
    assert "vs DC 21 (19 +2 GM)" in said


def test_setting_dodge_sets_the_total_and_a_count_can_be_changed_by_a_sign():
    fight = standoff(target={"agi": 3, "injuries": 2, "size": "small"})
    fight.do_all("set Target dodge 17", "set Target injuries +1")
    assert (fight["Target"].numbers["Dodge"], fight["Target"].injuries) == ("17", 3)


def test_clear_refuses_when_it_would_change_nothing():
    fight = standoff(metres=1)
    with pytest.raises(Refused, match="is not prone"):
        fight.do("clear Target prone")
    fight.do("grapple Target", dice=[15, 15, 1])
    with pytest.raises(Refused, match="because of another condition"):
        fight.do("clear Target vulnerable")
    fight.do("clear Target grabbed")
    assert fight["Target"].conditions == []


def test_clearing_incapacitated_is_no_cure_for_dying():
    fight = standoff()
    fight.do("set Target dying")
    with pytest.raises(Refused):
        fight.do("clear Target incapacitated")


def test_a_new_side_has_to_be_asked_for():
    fight = standoff()
    fight.do_all("add 2 targets to the a init 1", "side Target with new side rebels")
    assert (fight["Target 2"].side, fight["Target"].side) == ("a", "rebels")


@pytest.mark.parametrize(
    ("command", "dice", "said"),
    [
        ("fire pistol at target", [1], "Attacker shoots Target"),
        ("attacker punches target", [1], "Attacker strikes Target"),
        ("drop pistol", [], "drops Blaster Pistol"),
        ("go prone", [], "drops prone"),
        ("check stealth 15", [15], "vs DC 15, succeeds"),
        ("save dodge dc 15", [14], "vs DC 15, fails"),
        ("save toughness vs dc 20", [19], "fails by 1: Injury"),
        ("set attacker strength 3", [], "str from 0 to 3"),
        ("delay until target", [], "Attacker delays"),
        ("force wait 2 rounds", [], "12 seconds"),
        ("attack target's neck", [1], "Target's neck"),
    ],
)
def test_commands_read_the_way_a_gm_speaks(command, dice, said):
    assert said in standoff(metres=1, target={"traits": ["weak neck"]}).do(command, dice)


def test_a_one_off_modifier_is_used_once():
    fight = standoff()
    fight.do("mod \N{MINUS SIGN}2 smoke")
    assert "-2 smoke" in fight.do("attack Target", dice=[1])
    assert "smoke" not in fight.do("force attack Target", dice=[1])


def test_a_one_off_modifier_can_be_on_any_number():
    fight = standoff()
    fight.do_all("mod +3 hot load on damage", "mod Target +1 dodge")
    said = fight.do("attack Target", dice=[15, 20])
    assert "vs Dodge 11 (10 +1 GM)" in said
    assert "vs DC 22 (19 +3 hot load)" in said


def test_a_named_effect_changes_a_number_until_it_is_cleared():
    fight = standoff()
    fight.do("effect Target Force Shield +4 to toughness")
    assert "+4 Force Shield" in fight.do("attack Target", dice=[15, 20])
    fight.do("clear Target force shield")
    assert fight["Target"].numbers["Toughness"] == "+0"


@pytest.mark.parametrize(
    "command", ["Target: punch Attacker", "as target punch attacker", "Target punch Attacker"]
)
def test_acting_out_of_turn_costs_nobody_an_action(command):
    fight = standoff(metres=1)
    assert "Target acts out of turn." in fight.do(command, dice=[1])
    assert (fight.turn, fight.show()["actions_left"]) == ("Attacker", ["Standard", "Move"])


def test_naming_whoever_is_up_is_an_ordinary_action():
    fight = standoff()
    fight.do("Attacker attacks Target", dice=[1])
    assert fight.show()["actions_left"] == ["Move"]


def test_force_goes_past_a_refusal_and_the_log_says_so():
    said = standoff(metres=200).do("force attack Target", dice=[1])
    assert said.startswith("The GM overrules: Target is 200 m away")
    assert "Try:" not in said


def test_force_cannot_do_what_makes_no_sense():
    with pytest.raises(Refused, match="not Grabbed"):
        standoff().do("force escape")


@pytest.mark.parametrize(
    ("command", "number", "value"),
    [
        ("set Target armour to 5", "Toughness", "+5"),
        ("set target dodge bonus -2", "Dodge", "8"),
        ("set b speed 9m", "Speed", "9 m"),
    ],
)
def test_any_number_can_be_set(command, number, value):
    fight = standoff()
    fight.do(command)
    assert fight["Target"].numbers[number] == value


def test_weapons_and_skills_can_be_set_and_given():
    fight = standoff()
    fight.do_all(
        "give Attacker blaster rifle", "set Attacker weapon rifle attack 7", "set Attacker skill Perception 4"
    )
    assert "+7 attack" in fight.do("attack Target with rifle", dice=[1])
    assert "+4 Perception" in fight.do("check perception", dice=[1])


def test_a_ruling_can_change_in_mid_fight():
    fight = standoff(target={"agi": 15})
    fight.do("rule natural_twenty_as 20")
    assert fight.do("attack Target", dice=[20]).endswith("miss.")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("atack Target", "no command 'atack'. Did you mean attack"),
        ("attack", "Try: attack .at. TARGET"),
        ("attack Target with rifel", "No weapon to hand is called 'rifel'"),
        ("set Target armr 5", "Did you mean armor"),
        ("set Target injuries -1", "out of range"),
        ("set Target toughness 5", "STA and armor"),
        ("add target to c", "To start another, say: new side"),
        ("effect Target Dazed for 2 rounds", "is a condition"),
        ("effect Target Inspired 2 attack", "has a number in it"),
        ("set Target armor 99999999999999999999", "out of range"),
        ("move to 3", "not a position"),
        ("next please", "not how `next` goes"),
        ("rule crit_injry false", "crit_injury"),
        ("Target: atack Attacker", "no command 'atack'"),
        ("Nobody: next", "No combatant is called 'Nobody'"),
        ("note \x1b[2J", "control character"),
        ("  ", "no command"),
    ],
)
def test_bad_input_names_the_cause(command, message):
    with pytest.raises(BadInput, match=message):
        standoff().do(command)
