import pytest

from firefight import Refused
from tests.sins.kit import blade, standoff


@pytest.mark.parametrize(
    ("weapon", "bands"),
    [
        ("Blaster Pistol", [40, 80, 160]),
        ("Heavy Blaster Pistol", [50, 100, 200]),
        ("Blaster Carbine", [20, 40, 80]),
        ("Blaster Rifle", [40, 80, 160]),
        ("Proton Cannon", [90, 180, 360]),
    ],
)
def test_the_printed_ranges(weapon, bands):
    assert list(standoff(weapon=weapon)["Attacker"].weapons[0]["bands"].values()) == bands


@pytest.mark.parametrize(("metres", "total"), [(40, 9), (40.1, 7), (80, 7), (80.1, 4), (160, 4)])
def test_a_band_includes_its_upper_edge(metres, total):
    said = standoff(metres=metres).do("attack Target", dice=[9])
    assert ("d20 [9 entered] vs" if total == 9 else f"{total - 9} range = {total} vs") in said


def test_past_long_range_is_refused():
    with pytest.raises(Refused, match=r"160.1 m away, and Blaster Pistol can reach 160 m"):
        standoff(metres=160.1).do("attack Target")


def test_close_range_is_two_metres():
    assert "vs Parry" in standoff(weapon=blade(4), metres=2).do("attack Target", dice=[1])
    with pytest.raises(Refused, match="Try: move toward Target"):
        standoff(weapon=blade(4), metres=2.1).do("attack Target")
