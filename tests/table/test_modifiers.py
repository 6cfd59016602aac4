import pytest

from firefight import BadInput
from tests.kit import Scripted
from tests.sins.kit import standoff


def ana_and_bo(system):
    people = [{"name": name, "side": name} for name in ("Ana", "Bo")]
    return Scripted({"system": system, "combatants": people}, dice=[9, 5] if system == "sins" else [])


@pytest.mark.parametrize(
    ("typed", "dice", "terms"),
    [
        ("+2 flank +1d4 bless", [3, 1], "+2 flank +3 bless = 6"),
        ("+2 flank -2smoke", [1], "+2 flank -2 smoke = 1"),
        ("-2d6 curse, +1", [1, 2, 1], "-3 curse +1 GM = -1"),
        ("+d4", [4, 1], "+4 GM = 5"),
        ("+2 cover for Doc", [1], "+2 cover for Doc = 3"),
        ("+2 fire on the move", [1], "+2 fire on the move = 3"),
    ],
)
def test_each_part_counts(typed, dice, terms):
    assert terms in standoff().do(f"attack Target {typed}", dice)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("+2 flank-2", "a space and a sign"),
        ("+2 flank 1d4", "a space and a sign"),
        ("+2 flank plus 1 bless", "a space and a sign"),
        ("+2 flank dc 15", "Only a check or a save"),
        ("-2 smoke 3 rounds", "for one roll"),
        ("-2 smoke for three rounds", "for one roll"),
        ("+2.5 flank", "not a modifier"),
        ("-2 smoke for 3 rounds", "for one roll"),
        ("+2 flank with blastr", "weapon"),
    ],
)
def test_or_is_refused(typed, complaint):
    with pytest.raises(BadInput, match=complaint):
        standoff().do(f"attack Target {typed}")


def test_a_misspelt_number_is_not_taken_for_a_label():
    with pytest.raises(BadInput, match="Did you mean damage"):
        standoff().do("mod +2 hot load on damag")


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_a_modifier_with_a_time_lasts(system):
    fight = ana_and_bo(system)
    fight.do("mod ana -2 smoke for 3 rounds")
    assert fight["Ana"].badges == [{"name": "smoke -2 roll", "note": "for 3 rounds"}]


def test_the_same_modifier_twice_says_that_they_add_up():
    fight = standoff()
    fight.do("mod +2 flank")
    assert fight.do("mod +2 flank").endswith("and they add up.")


@pytest.mark.parametrize("roll", ["check stealth", "save fort"])
@pytest.mark.parametrize(
    ("typed", "label"), [("-2 noise dc 10", "noise"), ("-2 noise vs dc 10", "noise"), ("-2 dc 10", "GM")]
)
def test_a_dc_after_a_modifier_counts(roll, typed, label):
    assert f"-2 {label} = 9 vs DC 10, fails" in standoff().do(f"{roll} {typed}", [11])


@pytest.mark.parametrize("system", ["sins", "sla"])
@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("mod ana -2 smoke 3 rounds", "for 3 rounds"),
        ("effect ana Blessed one round", "for 2 rounds"),
        ("effect ana Blessed this round", "for 2 rounds"),
        ("effect ana Blessed till the end of the round", "for 2 rounds"),
        ("effect ana Blessed+1 attack", "like .2 attack"),
        ("effect ana Blessed +1d4 attack", "try: mod NAME .1d4"),
    ],
)
def test_a_time_or_an_amount_never_becomes_part_of_a_name(system, command, complaint):
    with pytest.raises(BadInput, match=complaint):
        ana_and_bo(system).do(command)
