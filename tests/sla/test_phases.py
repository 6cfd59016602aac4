import pytest

from firefight.core.errors import Refused
from tests.kit import Scripted
from tests.sla.kit import EVERY_PHASE, HIT, MISS, blade, bystander, clock, encounter, gun, standoff


def acting(card):
    return [phase for phase, doing in enumerate(card.phases, 1) if doing is not None]


@pytest.mark.parametrize(
    ("dexes", "phases"),
    [((1, 3), [3]), ((4, 6), [2, 4]), ((7, 9), [1, 3, 5]), ((10, 12), [1, 2, 4, 5]), ((13, 15), EVERY_PHASE)],
)
def test_dex_gives_the_acting_phases(dexes, phases):
    fight = Scripted(encounter(*(bystander(f"D{dex}", 0, side=f"s{dex}", dex=dex) for dex in dexes)))
    assert [acting(fight[f"D{dex}"]) for dex in dexes] == [phases, phases]


def test_armor_that_slows_can_cost_a_phase():
    assert acting(standoff(target={"dex": 7, "armor": "HARD"})["Target"]) == [2, 4]


def test_next_asks_only_those_who_act_highest_dex_first_and_ties_in_file_order():
    fight = Scripted(
        encounter(bystander("Slow", 0, side="a"), bystander("B", 9, dex=7), bystander("A", 9, dex=7))
    )
    asked = []
    for _ in range(9):
        asked.append((*clock(fight), fight.turn))
        fight.do("next")
    assert asked == [
        *[(1, 1, "B"), (1, 1, "A"), (1, 2, "Slow"), (1, 3, "B"), (1, 3, "A"), (1, 4, "Slow")],
        *[(1, 5, "B"), (1, 5, "A"), (2, 1, "B")],
    ]


def test_the_steps_of_a_phase_outrank_dex():
    def quick(name, dex, x, **fields):
        return bystander(name, x, dex=dex, phases=EVERY_PHASE, **fields)

    fight = standoff(
        quick("Other", 15, 50),
        quick("Fencer", 14, 1, weapons=[blade()]),
        quick("Gunner", 13, 20, weapons=[gun()]),
        quick("Ducker", 12, 50),
        quick("Runner", 11, 50),
        quick("Ebon", 1, 50, race="Ebon"),
    )
    fight.do_all(
        "ebon: ebb Glow for 1 flux", "next phase", "other: act shout for 1", "fencer: attack attacker"
    )
    fight.do_all("gunner: bear on attacker", "ducker: duck", "runner: run to 60,0")
    lines = fight.do("next phase", MISS).splitlines()
    assert [line.split()[0] for line in lines] == [
        "Ebon's",
        "Runner",
        "Ducker",
        "Gunner",
        "Fencer",
        "Other",
        "Round",
    ]


def test_someone_dropped_in_an_earlier_step_loses_the_action():
    fight = standoff(metres=1, weapon=gun(damage=40), target={"dex": 14, "weapons": [blade()]})
    fight.do_all(
        "attacker: bear on target", "next phase", "target: attack attacker", "attacker: attack target wild"
    )
    assert "strikes" not in fight.do("next phase", HIT)
    assert fight["Target"].conditions == ["dead"]


def test_removing_whoever_is_up_passes_the_say_to_the_next():
    fight = Scripted(encounter(*(bystander(name, 0, side=name, dex=7) for name in "ABC")))
    fight.do_all("next", "remove B")
    assert (fight.turn, clock(fight)) == ("C", (1, 1))


def test_a_newcomer_takes_its_place_by_dex_and_acts_in_this_phase():
    fight = Scripted(encounter(bystander("A", 0, side="a", dex=9), bystander("B", 9, dex=5)))
    fight.do_all("add A named C to b", "next")
    assert (fight.order, fight.turn, clock(fight)) == (["A", "C", "B"], "C", (1, 1))


def test_an_effect_lasts_its_phases():
    fight = standoff()
    fight.do_all("effect attacker Dazzled -2 attack for 2 phases", "next")
    assert "Dazzled ends" in fight.do("next")


def test_only_whoever_is_up_can_say_next():
    with pytest.raises(Refused, match="not up"):
        standoff().do("target: next")


def test_when_the_last_two_fall_together_the_clock_stops_with_the_round_and_it_is_no_stalemate():
    fight = standoff(attacker={"wounds": 30}, target={"wounds": 30}, bleed_every=9)
    fight.do_all("wait 1 hour", "auto")
    assert (clock(fight), fight.turn, fight.fight.snapshot().fight.stalemate) == ((10, 1), None, False)


@pytest.mark.parametrize(("dex", "opens", "metres"), [(7, 1, 2), (5, 2, 4), (2, 3, 6)])
def test_nobody_loses_the_movement_before_the_first_acting_phase(dex, opens, metres):
    fight = Scripted(encounter(bystander("A", 0, side="a", dex=dex), bystander("B", 50, dex=dex)))
    assert (clock(fight), fight.turn) == ((1, opens), "A")
    fight.do_all("run to 30,0", "next phase")
    assert fight.state("A").x == metres
    fight.do("next phase")
    assert fight.state("A").x == metres + 2


def test_removing_the_last_to_declare_goes_on_to_the_next_decision():
    fight = Scripted(encounter(*(bystander(name, 0, side=name, dex=7) for name in "ABC")))
    fight.do_all("next", "next", "remove C")
    assert (fight.turn, clock(fight)) == ("A", (1, 3))
