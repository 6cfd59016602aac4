import pytest

from benchmarks import duel as oracle
from benchmarks.duel import Fighter
from firefight.analysis.runs import Effort
from firefight.app.forecasting.duels import duel
from firefight.app.forecasting.simulation import forecast
from firefight.core.errors import BadInput, Refused
from tests.forecasts.kit import SURE, demo, fighter, snapshot_of, under_way

HALF = {"attack": -1, "damage": 40}  # hits on 11 or more, and a hit always fells
HARMLESS = {"attack": -40}


def ship(name, *traits, **sheet):
    return fighter(name, scale="S", toughness=4, defense=12, weapon={"traits": list(traits)}, **sheet)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Fighter(6, 9, 12, 1), Fighter(7, 8, 13, 2)),
        (Fighter(9, 9, 11, 0, shields=3, multiattack=True), Fighter(8, 10, 10, 1, shields=2)),
        (Fighter(-3, 12, 10, 0), Fighter(9, 9, 22, 0)),
    ],
    ids=["plain", "shields and Multiattack", "only a natural 20 hits"],
)
def test_a_duel_agrees_with_one_icepool_chain(first, second):
    wins = duel(oracle.snapshot_of(first, second), "A", "B", first="A")["wins"]
    assert wins["A"] == pytest.approx(oracle.icepool_duel(first, second, rounds=22), abs=1e-9)
    assert wins["A"] + wins["B"] == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(
    ("pair", "rules"),
    [
        ((fighter("A", armor=3, agi=2), fighter("B", armor=5, cover="light")), {}),
        (
            (fighter("A", armor=3), fighter("B", armor=5, injuries=2, conditions=["staggered"])),
            {"damage_model": "mm3e"},
        ),
        ((ship("A", shields=4), ship("B", "multiattack", shields=2)), {"shields": "first_hit"}),
        ((ship("A", "ion", "linked 6"), ship("B", shields=5)), {}),
        ((ship("A", conditions=["evasive"], skills={"pilot": 14}), ship("B", damage=14)), {}),
        ((fighter("A", weapon={"uses": 2}), fighter("B", weapon={"uses": 3})), {}),
        ((fighter("A", weapon={"traits": ["burst 2"]}), fighter("B", weapon={"traits": ["weaken 3"]})), {}),
    ],
    ids=["on foot", "mm3e", "shields", "ion", "evasive", "limited uses", "Burst and Weaken"],
)
def test_simulated_duels_agree_with_exact_ones_within_their_intervals(pair, rules):
    start = snapshot_of(*pair, **rules)
    exact, simulated = (
        duel(start, "A", "B"),
        forecast(start, 40_000, 1, tactics=["trade"], effort=Effort("compiled")),
    )
    for name, chance in exact["wins"].items():
        estimate = simulated["chances"]["wins"][name.lower()]
        # Twice the margin, or one case in 20 would fail each time that the rules drew their dice differently.
        assert abs(estimate["value"] - chance) <= estimate["high"] - estimate["low"]


def test_going_first_is_worth_two_to_one_when_half_of_all_shots_fell():
    result = duel(snapshot_of(fighter("A", **HALF), fighter("B", **HALF)), "A", "B", first="B")
    assert result["wins"] == pytest.approx({"A": 1 / 3, "B": 2 / 3}, abs=1e-12)
    assert result["ends_by"][:2] == pytest.approx([3 / 4, 15 / 16])


@pytest.mark.parametrize(
    ("one", "other", "leads"),
    [
        ({}, {}, 210 / 400),  # a tie goes to the first in the file
        ({}, {"agi": 1}, 171 / 400),  # and before that, to the higher AGI
        ({"initiative": 15}, {}, 15 / 20),
        ({"initiative": 5}, {"initiative": 5, "agi": 1}, 0),
    ],
)
def test_initiative_decides_who_goes_first(one, other, leads):
    start = snapshot_of(fighter("A", **SURE, **one), fighter("B", **SURE, **other))
    assert duel(start, "B", "A")["wins"]["A"] == pytest.approx(leads, abs=1e-12)


def test_a_saved_fight_keeps_its_order_and_its_timers():
    start = snapshot_of(fighter("A", initiative=9, attack=-11, damage=40), fighter("B", initiative=1, **SURE))
    assert duel(under_way(start, "effect A Inspired +10 attack for 2 rounds"), "A", "B")["wins"]["A"] == 0.5


def test_a_duel_may_end_with_both_weapons_used_up():
    result = duel(snapshot_of(*(fighter(name, weapon={"uses": 1}, **HALF) for name in "AB")), "A", "B", "A")
    assert (result["wins"], result["endless"]) == ({"A": 0.5, "B": 0.25}, 0.25)


def test_a_duel_that_cannot_end_says_so():
    result = duel(snapshot_of(fighter("A", **HARMLESS), fighter("B", weapon={"range": "close"})), "A", "B")
    assert (result["wins"], result["endless"]) == ({"A": 0, "B": 0}, 1)
    assert result["notes"][0].startswith("B cannot attack.")


def test_a_win_that_is_only_a_matter_of_time_is_certain():
    assert duel(snapshot_of(fighter("A"), fighter("B", **HARMLESS)), "A", "B", "B")["wins"] == {
        "A": 1,
        "B": 0,
    }


def test_it_says_what_it_leaves_out():
    later = under_way(
        snapshot_of(fighter("A", initiative=9), fighter("B", initiative=1)), "aim at B", "mod +2"
    )
    assert duel(later, "A", "B")["notes"] == ["A's aim is left out.", "A's one-off modifier is left out."]


def test_it_refuses_what_it_cannot_work_out():
    bomber = fighter("A", weapon={"traits": ["burst 30"]})
    with pytest.raises(Refused, match="its own Burst"):
        duel(snapshot_of(bomber, fighter("B")), "A", "B")
    with pytest.raises(Refused, match="already out"):
        duel(under_way(snapshot_of(fighter("A"), fighter("B")), "set B dying"), "A", "B")
    with pytest.raises(BadInput, match="itself"):
        duel(demo("checkpoint"), "Kira", "kira")
    with pytest.raises(BadInput, match="must be Kira or Doc"):
        duel(demo("checkpoint"), "Kira", "Doc", first="Nix")
    with pytest.raises(BadInput, match="no exact duel"):
        duel(demo("downtown"), "Vex", "Brick")
