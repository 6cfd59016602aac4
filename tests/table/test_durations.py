import pytest

from firefight import BadInput, Refused
from tests.sins.kit import fight_of


def trio(tied=False):
    return fight_of(*({"name": name, "side": name, **({"initiative": 12} if tied else {})} for name in "ABC"))


def turns_under(fight, name, label):
    """Whose turns go by until the effect ends."""
    passed = []
    while any(badge["name"].startswith(label) for badge in fight[name].badges):
        passed.append(fight.turn)
        fight.do("next")
    return "".join(passed)


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("until my next turn", "CAB"),
        ("until C's next turn", "CAB"),
        ("for 1 round", "CAB"),
        ("for 2 rounds", "CABCAB"),
        ("for 12 seconds", "CABCAB"),
        ("until B\N{RIGHT SINGLE QUOTATION MARK}s turn", "CA"),
        ("until the end of B's next turn", "CAB"),
        ("until the end of my next turn", "CABC"),
        ("until the end of this turn", "C"),
        ("until the end of their next turn", "CAB"),
        ("until the end of the round", "C"),
        ("for 2 turns", "CABCAB"),
    ],
)
def test_an_effect_that_c_gives_b(duration, turns):
    fight = trio()
    fight.do_all("next", "next", f"effect B Blessed +1 attack {duration}")
    assert turns_under(fight, "B", "Blessed") == turns


def test_two_who_tie_each_lose_an_effect_on_their_own_turn():
    fight = trio(tied=True)
    fight.do_all("effect A Mine until my next turn", "next", "effect B Mine until my next turn", "next")
    assert fight.do("next").endswith("Mine ends for A.")
    assert fight.do("next") == "Mine ends for B."


@pytest.mark.parametrize("fate", ["remove C", "set C dead"])
def test_an_effect_still_ends_when_whoever_it_waited_for_is_gone(fate):
    fight = trio()
    fight.do_all("effect B Blessed until C's turn", fate)
    assert turns_under(fight, "B", "Blessed") == "AB"


@pytest.mark.parametrize("condition", ["prone", "dazed", "vulnerable", "evasive", "exhausted"])
def test_a_condition_can_be_given_a_timer(condition):
    fight = trio()
    fight.do(f"set B {condition} for 2 rounds")
    assert turns_under(fight, "B", condition) == "ABCABC"


def test_a_timer_takes_off_only_what_it_put_on():
    fight = trio()
    fight.do_all(
        "set B staggered", "set A fatigued for 1 round", "push attack", "set C exhausted for 1 round"
    )
    with pytest.raises(Refused, match="staggered already"):
        fight.do("set B staggered for 1 round")
    fight.do_all("next", "next", "next")
    assert (fight["A"].conditions, fight["C"].conditions) == (["hindered", "fatigued"], [])


@pytest.mark.parametrize(("then", "turns"), [("clear B Dazed", ""), ("set B dazed", "AB")])
def test_a_timed_condition_never_outlives_its_timer(then, turns):
    fight = trio()
    fight.do_all("set B dazed for 5 rounds", then)
    assert turns_under(fight, "B", "dazed") == turns


@pytest.mark.parametrize(
    "typo", ["effect B Blessed +1 atak", "effect B Blessed for 2 runds", "effect B Blessed until later"]
)
def test_a_mistake_never_becomes_part_of_an_effects_name(typo):
    with pytest.raises(BadInput):
        trio().do(typo)


def test_a_timed_condition_is_one_badge_with_its_timer():
    fight = trio()
    fight.do("set B prone for 2 rounds")
    assert fight["B"].badges == [{"name": "prone", "note": "for 2 rounds"}]
    assert fight["B"].conditions == ["prone"]


@pytest.mark.parametrize("change", ["order C before B", "add stormtrooper to A initiative 1", "delay"])
def test_the_end_of_the_round_is_the_end_of_the_round_whoever_is_last(change):
    fight = trio()
    fight.do_all("effect B Blessed until the end of the round", change)
    while fight.show()["round"] == 1:
        assert [badge for badge in fight["B"].badges if badge["name"] == "Blessed"]
        fight.do("next")
    assert fight["B"].badges == []


@pytest.mark.parametrize(
    ("before", "bearer", "after", "turns"),
    [
        ([], "A", [], "ABC"),
        (["move to 0,1"], "A", [], "ABCA"),
        (["next"], "A", ["order A after B"], "BCBA"),
        (["next", "add stormtrooper named D to A initiative 99"], "D", ["order D after C"], "BCABCD"),
    ],
    ids=["before it acts", "after it has acted", "its place moves", "a newcomer"],
)
def test_for_a_round_always_gives_the_bearer_a_turn(before, bearer, after, turns):
    fight = trio()
    fight.do_all(*before, f"effect {bearer} Blessed +1 attack for 1 round", *after)
    assert turns_under(fight, bearer, "Blessed") == turns


def test_their_next_turn_is_each_bearers_own():
    fight = trio()
    fight.do("effect everyone Blessed until their next turn")
    assert [fight.do("next") for _ in range(2)] == ["Blessed ends for B.", "Blessed ends for C."]


def test_the_same_effect_again_takes_the_place_of_the_first_unless_it_stacks():
    fight = trio()
    fight.do("effect B Blessed +1 dodge for 1 round")
    assert fight.do("effect B blessed +1 dodge for 3 rounds").endswith("It replaces the earlier blessed.")
    assert (fight["B"].numbers["Dodge"], fight["B"].badges[0]["note"]) == ("11", "for 3 rounds")
    assert fight.do("effect B Blessed +1 dodge stacking").endswith("It adds to the earlier Blessed.")
    assert "earlier" not in fight.do("effect B Blessed +1 parry")
    assert (fight["B"].numbers["Dodge"], fight["B"].numbers["Parry"]) == ("12", "11")
