import pytest

from firefight.app.preparing.catalogues import game_called, library_from
from firefight.app.preparing.characters import character_report
from firefight.core.errors import BadInput
from firefight.loading.documents import document_from
from tests.sla.kit import gauge, standoff

BODY = {
    "body.phys_divisor": 3,
    "body.know_divisor": 1,
    "body.hits_per_str": 2,
    "body.hits_per_phys": 0,
    "body.head_divisor": 5,
    "body.arm_divisor": 7,
    "body.leg_divisor": 7,
}


def test_the_formulas_for_hits_phys_and_know_can_be_replaced():
    fight = standoff(**BODY)
    assert fight["Target"].hits == 36
    assert [gauge(fight, "Target", part) for part in ("head", "left arm", "left leg")] == [8, 5, 6]
    assert "+8 PHYS" in fight.do("target: check phys", [1, 1])
    assert "+10 KNOW" in fight.do("target: check know", [1, 1])
    assert "+8 PHYS" in fight.do("damage target for 30", [9, 9])


def test_they_hold_for_a_newcomer_and_after_a_change_to_the_sheet():
    fight = standoff(**BODY)
    fight.do_all("add ganger to b", "set target str 10", "give attacker knife", "set attacker skill pistol 2")
    assert [fight[name].hits for name in ("Ganger", "Target", "Attacker")] == [12, 20, 10]


def test_they_hold_on_a_character_sheet():
    sheet = {"system": "sla", "name": "Vex", "str": 7, "rulings": {"body": {"hits_per_str": 3}}}
    assert character_report(document_from(sheet), library_from(game_called("sla"), []))["hits"] == 27


def test_a_divisor_cannot_be_0():
    with pytest.raises(BadInput, match="out of range"):
        standoff(**{"body.head_divisor": 0})


@pytest.mark.parametrize(
    ("totals", "dice", "part"), [(0, [3, 4], "torso"), (2, [4, 4, 1], "left arm"), (2, [4, 5], "torso")]
)
def test_the_totals_that_find_a_limb_can_be_replaced(totals, dice, part):
    assert f"wound in the {part}" in standoff(**{"fan.limb_totals": totals}).do("attack target now", dice)


def test_the_flux_for_healing_can_be_replaced():
    fight = standoff(attacker={"flux": 7, "wounds": 4}, **{"fan.healing_flux": 3})
    with pytest.raises(BadInput, match="takes 3 flux"):
        fight.do("heal for 2 flux")
    fight.do_all("heal", "next phase", "next phase")
    assert (fight["Attacker"].wounds, fight.state("Attacker").flux) == (2, 1)


def test_the_time_to_flee_can_be_replaced():
    assert "by phase 3" in standoff(**{"costs.flee": 3}).do("flee")
