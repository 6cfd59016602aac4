import pytest

from firefight import Ambiguous, BadInput
from tests.sins.kit import fight_of, gun


def crowd(*names):
    return fight_of(
        {"name": "Kira", "side": "a", "weapons": [gun(4)]}, *({"name": n, "side": "b"} for n in names)
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dan", "Dan"),
        ("DANI", "Daniel"),
        ("trooper 1", "Trooper 1"),
        ("t10", "Trooper 10"),
        ("the trooper_10", "Trooper 10"),
        ("zoe", "Zoë"),
    ],
)
def test_an_exact_match_wins_and_part_of_a_name_will_do(typed, meant):
    fight = crowd("Dan", "Daniel", "Trooper 1", "Trooper 10", "Zoë")
    assert fight.do(f"attack {typed}", dice=[1]).startswith(f"Kira shoots {meant}:")


def test_a_penalty_after_a_name_is_never_read_as_part_of_it():
    assert "shoots Trooper 1: d20 [1 entered] -2 GM" in crowd("Trooper 1", "Trooper 12").do(
        "attack trooper 1 -2", [1]
    )
    assert "shoots Guard: d20 [1 entered] -2 GM" in crowd("Guard", "Guard 2").do("attack guard -2", [1])


def test_an_ambiguous_name_lists_both_and_changes_nothing():
    fight = crowd("Dan", "Daniel")
    before = fight.show()
    with pytest.raises(Ambiguous, match="could be Dan or Daniel"):
        fight.do("attack Da")
    assert fight.show() == before


def test_only_a_plural_means_all_the_copies():
    fight = crowd("Trooper 1", "Trooper 2", "Sergeant")
    with pytest.raises(Ambiguous, match="Or say: all Trooper"):
        fight.do("remove trooper")
    fight.do("remove troopers")
    assert fight.order == ["Kira", "Sergeant"]


def test_a_removed_trooper_1_is_never_taken_for_trooper_10():
    fight = crowd("Trooper 1", "Trooper 10")
    fight.do("remove trooper 1")
    with pytest.raises(BadInput, match="Did you mean Trooper 10"):
        fight.do("attack trooper 1")


@pytest.mark.parametrize(
    "name", ["Man with No Name", "AT-AT at dawn", "007", "No", "Rex\\", "*Ace*", "[/b]", "{0}", "Me", "R2 +1"]
)
def test_any_name_can_be_targeted_and_is_shown_as_typed(name):
    assert crowd(name, "Other").do(f"attack {name} with gun", dice=[1]).startswith(f"Kira shoots {name}:")


def test_the_end_of_a_name_is_not_taken_for_the_number_to_set():
    fight = crowd("Al with Gun")
    fight.do("set Al with Gun prone")
    assert fight["Al with Gun"].conditions == ["prone"]


def test_a_number_is_not_used_twice_and_a_unique_name_gets_none():
    fight = fight_of({"name": "Kira", "side": "a"}, {"name": "Trooper", "count": 2, "side": "b"})
    fight.do_all("remove Trooper 1", "add trooper initiative 1", "add trooper named Sarge initiative 0")
    assert fight.order == ["Kira", "Trooper 2", "Trooper 3", "Sarge"]


def test_a_second_of_a_unique_name_is_number_two():
    fight = crowd("Sergeant")
    fight.do("add sergeant initiative 1")
    assert fight.order == ["Kira", "Sergeant", "Sergeant 2"]


def test_a_reinforcement_is_fresh_and_needs_no_source_file():
    fight = fight_of({"name": "Kira", "side": "a"}, {"name": "Guard", "side": "b", "armor": 4})
    fight.do_all("set Guard injuries 3", "add guard initiative 1")
    assert (fight["Guard 2"].injuries, fight["Guard 2"].numbers["Toughness"], fight["Guard 2"].side) == (
        0,
        "+4",
        "b",
    )


def test_a_rename_cannot_take_a_name_in_use():
    with pytest.raises(BadInput, match="already means Dan"):
        crowd("Dan", "Eve").do("rename Eve to dan")


def test_a_distance_without_its_unit_is_explained():
    with pytest.raises(BadInput, match="as in 3m"):
        crowd("Leader").do("move 3 toward leader")


@pytest.mark.parametrize(("alias", "newcomer"), [("Guard", "Guard 2"), ("Guard 3", "Guard 4")])
def test_a_newcomer_never_takes_a_name_that_is_someones_alias(alias, newcomer):
    fight = crowd("Target")
    fight.do(f"alias Target as {alias}")
    assert fight.do("add Target named Guard initiative 1").startswith(f"{newcomer} joins")
