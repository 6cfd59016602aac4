import pytest

from firefight.games.sins.rules.size import size_rank
from tests.sins.kit import standoff


def sized(**sheet):
    return standoff(target=sheet).state("Target")


@pytest.mark.parametrize(
    ("size", "stealth", "handling"),
    [
        ("small", 4, 2),
        ("medium", 0, 0),
        ("large", -2, -1),
        ("huge", -4, -2),
        ("gargantuan", -12, -4),
        ("colossal", -20, -8),
        ("awesome", -32, -12),
    ],
)
def test_the_size_chart(size, stealth, handling):
    vehicle = sized(size=size, scale="V")
    assert (vehicle.size_stealth, vehicle.handling) == (stealth, handling)


def test_a_stat_blocks_handling_wins_over_the_chart():
    assert sized(size="huge", scale="V", handling=0).handling == 0
    assert sized(template="Speeder Bike").handling == 0
    assert sized(template="Imperial Star Destroyer").handling == -16


def test_growth_eight():
    giant = sized(growth=8)
    assert (giant.strength, giant.stamina, giant.size_intimidation, giant.size_stealth) == (8, 8, 4, -8)
    assert (giant.size_defense, size_rank(8), giant.speed) == (-4, 0, 14)


def test_shrinking_four():
    tiny = sized(shrinking=4)
    assert (tiny.strength, tiny.stamina, tiny.size_stealth, tiny.size_intimidation) == (-4, 0, 4, -2)
    assert (tiny.size_defense, size_rank(-4), tiny.speed) == (2, -3, 5)


@pytest.mark.parametrize(
    ("growth", "defenses", "rank"), [(1, -1, -2), (12, -6, 1), (20, -10, 3), (32, -16, 6)]
)
def test_other_ranks_of_growth(growth, defenses, rank):
    assert (sized(growth=growth).size_defense, size_rank(growth)) == (defenses, rank)


def test_a_vehicle_that_grows_gains_toughness_and_not_sta():
    tank = sized(scale="V", growth=8)
    assert (tank.toughness, tank.stamina, tank.handling) == (8, 0, -4)


def test_a_wookiee_is_large_with_one_more_str_and_sta():
    wookiee = sized(species="Wookiee")
    assert (wookiee.strength, wookiee.stamina, wookiee.size_defense, wookiee.size_intimidation) == (
        1,
        1,
        -1,
        1,
    )


def test_powerful_build_drops_the_penalties_and_keeps_the_rest():
    wookiee = sized(species="Wookiee", traits=["powerful build"])
    assert (wookiee.size_defense, wookiee.size_stealth, wookiee.size_intimidation) == (0, 0, 1)


def test_the_gm_can_resize_someone_and_put_them_back():
    fight = standoff()
    before = fight["Target"].numbers
    fight.do("set Target growth 8")
    assert (fight["Target"].numbers["Dodge"], fight["Target"].numbers["Toughness"]) == ("6", "+8")
    assert fight["Target"].numbers["Size rank"] == "+0"
    fight.do("set Target size medium")
    assert fight["Target"].numbers == before
