"""The tactic obeys each matter of a briefing."""

from dataclasses import fields

import pytest

from firefight.core.state import NOBODY
from firefight.games.sla.state import Do, Part, Posture
from firefight.games.sla.state.briefing import Aiming, Briefing, Footing, Ground, Liking
from firefight.games.sla.tactics.matters import MATTERS, WEIGHTS
from tests.sla.kit import blade, bystander, decided, gun, standoff

ARMED = {"weapons": [gun()]}


def test_every_field_is_declared_and_every_weight_starts_in_its_range():
    assert {one.field for one in (*MATTERS, *WEIGHTS)} | {"targets"} == {one.name for one in fields(Briefing)}
    assert all(weight.least <= getattr(Briefing(), weight.field) <= weight.most for weight in WEIGHTS)


def test_it_takes_its_targets_in_order_and_passes_over_the_fallen():
    fight = standoff(bystander("Far", 30), bystander("Farther", 40))
    assert decided(fight).order.target == 1
    assert decided(fight, targets=[3, 2]).order.target == 3
    fight.do("set farther dead")
    assert decided(fight, targets=[3, 2]).order.target == 2


def test_it_does_not_waste_itself_on_a_target_that_it_cannot_hurt():
    fight = standoff(bystander("Tank", 12, armor="Crackshot"), weapon=gun(ad=0))
    assert decided(fight, targets=[2]).order.target == 1


def test_told_to_hold_it_takes_a_poor_shot_and_gives_no_ground():
    far = standoff(weapon=gun(), metres=100, darkness=4)
    assert decided(far).course.pace == Posture.RUNNING
    assert decided(far, ground=Ground.HOLD).course.pace == Posture.STANDING
    assert decided(standoff(target={"weapons": [blade()]}), ground=Ground.HOLD).course.shuns == NOBODY


@pytest.mark.parametrize(
    ("ground", "pace", "stride"), [(Ground.ADVANCE, Posture.WALKING, 1), (Ground.RUSH, Posture.RUNNING, 2)]
)
def test_it_advances_for_just_as_long_as_its_shot_takes(ground, pace, stride):
    who = decided(standoff(metres=30, target=ARMED), ground=ground)
    assert (who.order.kind, who.course.pace) == (Do.ATTACK, pace)
    assert who.course.x == pytest.approx(stride * (2 + who.order.aims))


def test_a_briefing_overrides_the_tactic():
    fight = standoff(metres=20, attacker={"tactic": "cautious"}, target=ARMED)
    assert decided(fight).order.option == Posture.KNEELING
    assert decided(fight, footing=Footing.PRONE).order.option == Posture.PRONE
    assert decided(fight, footing=Footing.UPRIGHT).order.kind == Do.ATTACK


def test_it_aims_as_it_is_told():
    assert decided(standoff(metres=4), aiming=Aiming.CAREFUL).order.aims == 1
    hard = standoff(weapon=gun(), darkness=5, attacker={"wounds": 7})
    assert (decided(hard).order.aims, decided(hard, aiming=Aiming.HASTY).order.aims) == (3, 1)
    assert decided(standoff(weapon=gun(), darkness=5), aiming=Aiming.WILD).order.aims == 0
    assert decided(standoff(metres=4), aiming=Aiming.PATIENT).order.aims == 3


def test_it_goes_for_the_head_or_the_body_as_it_is_told():
    fight = standoff(weapon=gun())
    assert decided(fight, head_shots=Liking.MOST).order.part == Part.HEAD
    assert decided(fight, head_shots=Liking.LEAST).order.part == Part.UNCALLED


def test_it_chooses_its_burst_as_it_is_told():
    fight = standoff(weapon=gun(rof=[1, 3, 10], clip=20))
    assert [decided(fight, bursts=liking).order.option for liking in Liking] == [3, 1, 10]


def test_it_rakes_only_with_a_burst_and_never_a_friend():
    order = decided(standoff(weapon="FEN AR"), suppresses=True).order
    assert (order.kind, order.x, order.y) == (Do.SUPPRESS, 10, 0)
    assert decided(standoff(weapon=gun(rof=[1])), suppresses=True).order.kind == Do.ATTACK
    crowded = standoff(bystander("Friend", 10, 1, "a"), weapon="FEN AR")
    assert decided(crowded, suppresses=True).order.kind == Do.ATTACK


@pytest.mark.parametrize(
    ("matter", "kit", "is_chosen"),
    [
        ("melee", {"weapon": [gun(), blade(damage=14)], "metres": 5}, lambda order: order.closes),
        ("grenades", {"weapon": [gun(), "Grenade"], "metres": 12}, lambda order: order.kind == Do.THROW),
        (
            "blast",
            {"weapon": gun(), "attacker": {"flux": 9, "skills": {"Blast": 3, "Pistol": 4}}},
            lambda order: order.kind == Do.BLAST,
        ),
    ],
    ids=["melee", "grenades", "blast"],
)
def test_a_liking_decides_between_two_ways_to_attack(matter, kit, is_chosen):
    fight = standoff(**kit)
    assert is_chosen(decided(fight, **{matter: Liking.MOST}).order)
    assert not is_chosen(decided(fight, **{matter: Liking.LEAST}).order)


def test_the_least_liked_is_still_a_last_resort():
    assert (
        decided(standoff(weapon="Grenade", metres=12, attacker={"str": 2}), grenades=Liking.LEAST).order.kind
        == Do.THROW
    )


def test_it_gives_first_aid_early_or_leaves_it():
    fight = standoff(bystander("Friend", 0, 5, "a", wounds=3), attacker={"skills": {"Paramedic": 3}})
    fight.do("set friend hits 3")
    assert decided(fight, first_aid=Liking.MOST).order.kind == Do.FIRST_AID
    fight.do("rule bleed_every 3")
    assert decided(fight, first_aid=Liking.LEAST).order.kind == Do.ATTACK


def test_told_to_wait_it_lets_a_blade_come_but_not_a_gun():
    fight = standoff(weapon=blade(), metres=12, target={"weapons": [blade()]})
    assert decided(fight).order.closes
    assert decided(fight, waits=True).order.kind == Do.NOTHING
    assert decided(standoff(weapon=blade(), metres=12, target=ARMED), waits=True).order.closes
