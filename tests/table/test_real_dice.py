import pytest

from firefight import BadInput
from firefight.core.errors import DieNeeded
from tests.sins.kit import standoff


def test_faces_can_be_given_in_the_command_and_are_marked():
    said = standoff().do("attack Target dice 17, 4")
    assert "d20 [17 entered]" in said
    assert "d20 [4 entered]" in said


@pytest.mark.parametrize("faces", [[17], [17, None]])
def test_dice_that_are_not_given_are_rolled_and_not_marked(faces):
    (line,) = standoff().fight.do("attack Target", faces).lines
    assert (line.count("d20 ["), line.count("entered")) == (2, 1)


def test_asking_for_one_die_at_a_time_changes_nothing_until_the_last():
    fight = standoff()
    before = fight.show()
    with pytest.raises(DieNeeded, match="a d20 for Target's Toughness save"):
        fight.do("attack Target", dice=[17])
    assert fight.show() == before


def test_a_face_that_was_not_needed_is_pointed_out():
    assert standoff().fight.do("attack Target", [1, 9]).notes == ["Faces not needed: 9."]


@pytest.mark.parametrize("face", [0, 21])
def test_a_face_that_the_die_does_not_have_is_refused(face):
    with pytest.raises(BadInput, match=f"d20, which has no face {face}"):
        standoff().do("attack Target", dice=[face])
