import pytest

from firefight.core.errors import BadInput
from tests.sla.kit import blade, gun, standoff


@pytest.mark.parametrize(
    ("command", "understood"),
    [
        ("shoot target after three aims", "after 3 aims"),
        ("shoot target with gun at ROF 3", "at ROF 3"),
        ("shoot target in the chest", "in the torso"),
        ("aim at target for 2 phases", "2 aims in all"),
        ("bring gun to bear on target", "bring Gun to bear on Target"),
        ("take a firing stance", "take a firing stance"),
        ("crouch", "kneel"),
        ("dive behind cover 2", "dive into cover 2"),
        ("go to 3,3", "run to 3,3"),
        ("shoot at target wild", "without aiming"),
        ("shoot wild at target", "shoot Target with Gun without aiming"),
        ("run 3,3", "run to 3,3"),
        ("shoot target with 3 aims", "after 3 aims"),
        ("run away from target", "run to -10,0"),
        ("suppress at 9,1", "suppress 9,1"),
        ("overwatch on 9,1", "watch 9,1"),
        ("first aid on self", "give Attacker first aid"),
        ("inject rush", "inject Rush,"),
        ("inject rush into target", "inject Rush into Target"),
        ("reload with ap", "with AP rounds"),
        ("order attacker to charge target", "charge Target with Blade"),
        ("order attacker to shoot target", "shoot Target with Gun"),
    ],
)
def test_an_order_is_understood_and_read_back(command, understood):
    weapons = [gun(rof=[3, 1], clip=9, ammo=["standard", "AP"]), blade()]
    assert understood in standoff(weapon=weapons, attacker={"wounds": 1, "drugs": ["Rush"]}).do(command)


def test_with_no_target_named_it_is_the_one_in_the_sights_and_every_aim_held_is_read_back():
    fight = standoff()
    with pytest.raises(BadInput, match="Name a target"):
        fight.do("fire")
    fight.do_all("aim at target", "next", "aim", "next")
    assert "shoot Target in the head with FEN 603 after 2 aims" in fight.do("fire in the head")


def test_a_misspelt_target_is_reported_as_one():
    with pytest.raises(BadInput, match="Did you mean Target"):
        standoff().do("shoot at targte")


def test_a_blasts_level_can_come_first():
    assert "at level 2" in standoff(attacker={"race": "Ebon", "skills": {"Blast": 2}}).do("blast 2 at target")


def test_a_skill_goes_by_its_printed_name_at_the_table_too():
    fight = standoff()
    assert "-3 unskilled" in fight.do("check detect", [5, 5])
    assert "Marksman to 2" in fight.do("set attacker skill marksmanship 2")
    assert fight.state("Attacker").ranks.marksman == 2
    assert "+2 Marksman" in fight.do("check marksmanship", [5, 5])


def test_an_action_of_the_gms_own_can_take_rounds():
    fight = standoff(attacker={"phases": [1, 3, 5]})
    assert "by round 2, phase 5" in fight.do("act pick the lock for 2 rounds")


@pytest.mark.parametrize(("thing", "word"), [("kick start", "drug"), ("padquil flak", "armor")])
def test_giving_what_is_not_a_weapon_says_how(thing, word):
    with pytest.raises(BadInput, match=f"Try: give NAME {word} {thing}"):
        standoff().do(f"give attacker {thing}")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("target hits -3", "from 30 to 27"),
        ("target flux +2", "from 0 to 2"),
        ("target torso hits -1", "from 30 to 29"),
        ("attacker weapon gun rounds -1", "to 9"),
        ("attacker weapon gun clips +1", "to 3"),
        ("attacker weapon gun clips unlimited", "to unlimited"),
    ],
)
def test_a_sign_changes_a_count_by_that_much(change, said):
    assert standoff(weapon=gun(clip=10, spare_clips=2)).do(f"set {change}").endswith(f"{said}.")
