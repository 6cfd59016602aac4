"""Moves in a phase are simultaneous, so who catches whom goes by speed and never by DEX."""

import pytest

from tests.kit import Scripted
from tests.sla.kit import EVERY_PHASE, blade, bystander, encounter

either_dex = pytest.mark.parametrize("dex", [3, 12], ids=["moving last", "moving first"])
WAYS_OUT = ["keep 6m from tusk", "run away from tusk 200m"]


def chase(dex, sprint, *others, metres=3):
    tusk = bystander(
        "Tusk", 0, side="a", dex=dex, phases=EVERY_PHASE, sprint=sprint, weapons=[blade(damage=0)]
    )
    rat = bystander("Rat", metres, dex=7, run=3, str=90)
    return Scripted(encounter(tusk, rat, *others)).fight


def gap(fight):
    now = fight.snapshot()
    return now.find("Rat").x - now.find("Tusk").x


def run(fight, *commands):
    return "\n".join(line for command in commands for line in fight.do(command).lines)


@either_dex
@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_the_faster_closes_by_the_difference_and_strikes(way_out, dex):
    fight = chase(dex, sprint=4, metres=5)
    assert "strikes" not in run(fight, "tusk: charge rat", f"rat: {way_out}", "next phase", "next phase")
    assert gap(fight) == 3
    assert "Tusk strikes at Rat" in run(fight, "next phase")


@either_dex
@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_one_who_is_no_faster_never_does(way_out, dex):
    fight = chase(dex, sprint=3)
    assert "strikes" not in run(fight, "tusk: charge rat", f"rat: {way_out}", "next round", "next round")
    assert gap(fight) == 3


@either_dex
def test_a_distance_is_kept_from_a_pursuer_at_the_end_of_every_phase(dex):
    fight = chase(dex, sprint=3, metres=10)
    run(fight, "tusk: charge rat", "rat: keep 6m from tusk")
    assert [run(fight, "next phase") and gap(fight) for _ in range(4)] == [7, 6, 6, 6]


@either_dex
def test_each_in_a_line_of_pursuers_makes_for_where_the_next_ends_up(dex):
    fight = chase(dex, 4, bystander("Hound", -2, dex=8, sprint=9), metres=20)
    run(fight, "hound: sprint to tusk", "tusk: charge rat", "rat: run to 99,0", "next phase")
    assert [fight.snapshot().find(name).x for name in ("Rat", "Tusk", "Hound")] == [23, 4, 2.5]


def test_two_who_make_for_each_other_meet():
    fight = chase(7, sprint=4, metres=9)
    run(fight, "tusk: run to rat", "rat: run to tusk", "next phase", "next phase")
    assert gap(fight) == 1.5


def test_a_charge_does_not_slow_down_to_a_sprint():
    fight = chase(7, sprint=1, metres=20)
    assert "Tusk runs to 2,0" in run(fight, "tusk: charge rat", "rat: run to 99,0", "next phase")
