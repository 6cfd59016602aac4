import pytest

from firefight import Refused
from tests.kit import Scripted
from tests.sins.kit import fight_of, gun, standoff


def line_up(dice=(), **initiatives):
    people = [
        {"name": name, "side": "ab"[place % 2], "initiative": total, "weapons": [gun(4)]}
        for place, (name, total) in enumerate(initiatives.items())
    ]
    return fight_of(*people, dice=dice)


def turns(fight, count):
    found = []
    for _ in range(count):
        fight.do("next")
        found.append(fight.turn)
    return found


def test_initiative_is_d20_plus_agi_plus_four_a_rank_of_improved_initiative():
    people = [
        {"name": "A", "side": "a", "agi": 2},
        {"name": "B", "side": "b", "traits": ["improved initiative 2"]},
    ]
    fight = Scripted({"system": "sins", "combatants": people}, dice=[10, 5])
    assert (fight["A"].order, fight["B"].order) == ("12", "13")
    assert fight.turn == "B"


def test_ties_go_to_the_higher_agi_and_then_to_file_order():
    fight = fight_of(
        *(
            {"name": n, "side": n, "initiative": 12, "agi": agi}
            for n, agi in zip("ABC", (0, 0, 1), strict=True)
        )
    )
    assert fight.order == ["C", "A", "B"]


def test_a_total_of_zero_or_less_is_kept_and_sorted_last():
    fight = line_up(A=-1, B=0, C=3)
    assert fight.order == ["C", "B", "A"]
    assert [fight[name].order for name in "AB"] == ["-1", "0"]


def test_removing_someone_who_has_acted_skips_nobody():
    fight = line_up(A=12, B=12, C=12, D=12)
    fight.do_all("next", "remove A")
    assert fight.turn == "B"
    assert turns(fight, 3) == ["C", "D", "B"]


def test_removing_whoever_is_up_lets_the_next_act_exactly_once():
    fight = line_up(A=12, B=12, C=12, D=12)
    fight.do_all("next", "remove B")
    assert fight.turn == "C"
    assert turns(fight, 3) == ["D", "A", "C"]


def test_a_newcomer_acts_this_round_only_if_its_place_is_still_to_come():
    fight = line_up(A=18, B=12, C=5)
    fight.do_all("next", "add A named D initiative 15", "add A named E initiative 8")
    assert fight.turn == "B"
    assert turns(fight, 6) == ["E", "C", "A", "D", "B", "E"]


def test_the_fastest_rolls_its_death_save_and_loses_its_turn():
    fight = standoff(attacker={"conditions": ["dying"]}, dice=[15])
    assert "Attacker is Dying. Fort d20 [15 entered] vs DC 15, holds on." in fight.log()
    assert fight.turn == "Target"


def test_with_everyone_down_each_next_is_one_round():
    fight = line_up(A=2, B=1)
    fight.do_all("set everyone incapacitated", "next")
    assert (fight.turn, fight.show()["round"]) == (None, 2)
    fight.do_all("clear B incapacitated", "next")
    assert fight.turn == "B"


def test_copies_can_share_one_initiative():
    fight = fight_of(
        {"name": "Kira", "side": "a", "initiative": 10},
        {"name": "Trooper", "count": 3, "side": "b", "initiative": 1},
    )
    fight.do("initiative troopers", dice=[17])
    assert fight.order == ["Trooper 1", "Trooper 2", "Trooper 3", "Kira"]
    assert fight.turn == "Trooper 1"


@pytest.mark.parametrize("command", ["initiative C 25", "set C initiative 25"])
def test_initiative_entered_before_anyone_acts_decides_who_goes_first(command):
    fight = line_up(A=18, B=12, C=5)
    fight.do(command)
    assert fight["A"].badges == []
    assert [fight.turn, *turns(fight, 3)] == ["C", "A", "B", "C"]


def test_a_new_initiative_in_mid_round_gives_nobody_a_second_turn_and_costs_nobody_one():
    fight = line_up(A=18, B=12, C=5, D=3)
    fight.do_all("next", "initiative A 1", "initiative D 30")
    assert fight.turn == "B"
    assert turns(fight, 6) == ["D", "C", "D", "B", "C", "A"]


def test_the_gm_can_change_the_order():
    fight = line_up(A=18, B=12, C=5)
    fight.do_all("next", "order A after C")
    assert fight.order == ["B", "C", "A"]
    assert turns(fight, 4) == ["C", "B", "C", "A"]


def test_delaying_moves_the_turn_and_keeps_the_new_place():
    fight = line_up(A=18, B=12, C=5)
    fight.do("delay until after B")
    assert [fight.turn, *turns(fight, 5)] == ["B", "A", "C", "B", "A", "C"]


def test_someone_who_delayed_can_step_in():
    fight = line_up(A=18, B=12, C=5, D=1)
    fight.do_all("delay", "next", "resume A")
    assert [fight.turn, *turns(fight, 2)] == ["A", "C", "D"]


def test_a_delayed_turn_does_not_begin_twice():
    fight = line_up(A=18, B=12)
    fight.do_all("effect B Marked for 2 rounds", "next", "next", "delay", "next")
    assert fight.turn == "A"
    assert [badge["name"] for badge in fight["B"].badges] == ["Marked"]


def test_it_is_too_late_to_delay_after_acting():
    fight = line_up(A=18, B=12)
    fight.do("move away from B")
    with pytest.raises(Refused, match="already acted"):
        fight.do("delay")


def test_whoever_is_stepped_in_on_is_not_delaying_and_keeps_the_turn_that_had_begun():
    fight = line_up(A=18, B=12, C=5)
    fight.do_all("delay", "effect B Marked for 1 round", "resume A")
    assert [badge["name"] for badge in fight["B"].badges] == ["Marked"]
    with pytest.raises(Refused, match="B is not delaying"):
        fight.do("resume B")
    fight.do("next")
    assert (fight.turn, [badge["name"] for badge in fight["B"].badges]) == ("B", ["Marked"])


def test_someone_who_fell_while_delaying_cannot_step_in():
    fight = line_up(A=18, B=12, C=5)
    fight.do_all("delay", "set A incapacitated")
    assert [badge["name"] for badge in fight["A"].badges] == ["incapacitated"]
    with pytest.raises(Refused, match="A is out of action"):
        fight.do("resume A")


@pytest.mark.parametrize("command", ["initiative C 1", "set C initiative 25", "order C before B"])
def test_settling_the_order_before_anyone_acts_runs_no_timer_down(command):
    fight = line_up(A=18, B=12, C=5)
    fight.do_all("effect B Marked for 1 round", command, "next", "next")
    assert [badge["name"] for badge in fight["B"].badges] == ["Marked"]
    assert "Marked ends for B" in fight.do_all("next", "next")
