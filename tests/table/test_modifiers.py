import pytest

from firefight import BadInput
from tests.kit import Scripted
from tests.sins.kit import standoff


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
    people = [{"name": name, "side": name} for name in ("Ana", "Bo")]
    fight = Scripted({"system": system, "combatants": people}, dice=[9, 5] if system == "sins" else [])
    fight.do("mod ana -2 smoke for 3 rounds")
    assert fight["Ana"].badges == [{"name": "smoke -2 roll", "note": "for 3 rounds"}]


def test_the_same_modifier_twice_says_that_they_add_up():
    fight = standoff()
    fight.do("mod +2 flank")
    assert fight.do("mod +2 flank").endswith("and they add up.")
