import pytest

from firefight import Refused
from firefight.core.errors import Stale
from tests.sins.kit import gun, standoff


def test_dazed_and_its_timer_come_back_and_then_end_once():
    fight = standoff(attacker={"conditions": ["dazed"]})
    before = fight["Attacker"].badges
    fight.do_all("next", "undo")
    assert fight["Attacker"].badges == before
    fight.do("redo")
    assert fight["Attacker"].conditions == []
    assert fight.log().count("no longer Dazed") == 1


def test_shields_ammunition_and_aim_come_back():
    fight = standoff(weapon=gun(8, uses=2), target={"shields": 4})
    fight.do_all("aim at Target", "next", "next")
    before = fight.show()
    fight.do("attack Target", dice=[15, 10])
    after = fight.show()
    fight.do("undo")
    assert fight.show() == before != after
    fight.do("redo")
    assert fight.show() == after


def test_there_is_nothing_to_undo_at_the_start_or_to_redo_after_a_new_command():
    fight = standoff()
    with pytest.raises(Refused, match="nothing to undo"):
        fight.do("undo")
    fight.do_all("next", "undo", "drop prone")
    with pytest.raises(Refused, match="nothing to redo"):
        fight.do("redo")


def test_redo_follows_the_latest_branch():
    fight = standoff()
    fight.do_all("next", "undo", "drop prone", "stand", "undo", "undo")
    assert fight.do("redo 5") == "Redone: drop prone\nRedone: stand"


def test_undone_rolls_stay_on_record_and_the_dice_do_not_rewind():
    fight = standoff().fight
    rolls = []
    for _ in range(6):
        rolls += fight.do("check stealth").lines
        fight.undo()
    assert len(set(rolls)) > 1
    assert [entry.lines[0] for entry in fight.log() if entry.undone] == rolls
    assert not any("checks" in line for entry in fight.log(players=True) for line in entry.lines)


def test_the_log_can_still_name_someone_whose_arrival_was_undone():
    fight = standoff()
    fight.do_all("add target named Ghost initiative 1", "undo")
    assert "Ghost joins" in fight.log()


def test_a_command_from_a_stale_view_is_refused():
    fight = standoff().fight
    seen = fight.head().revision
    fight.do("next", revision=seen)
    with pytest.raises(Stale):
        fight.do("next", revision=seen)
