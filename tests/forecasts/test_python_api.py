import numpy
import pytest

import firefight


@pytest.fixture
def fight():
    with firefight.load("checkpoint", seed=5) as loaded:
        yield loaded


@pytest.mark.parametrize("dice", [[17.0], [17.5], ["17"], "17,4", 17])
def test_faces_that_are_not_ints_are_refused_and_change_nothing(fight, dice):
    before = fight.log()
    with pytest.raises(firefight.BadInput, match="17"):
        fight.do("attack trooper 2", dice)
    assert fight.log() == before


def test_numpys_ints_are_as_good_as_pythons(fight):
    with firefight.load("checkpoint", seed=numpy.int64(5)) as other:
        assert other.do("attack trooper 2", numpy.array([17, 4])) == fight.do("attack trooper 2", [17, 4])
        assert other.log() == fight.log()
        assert other.simulate(numpy.int64(2), seed=numpy.int64(1), engine="python")["fights"] == 2


def test_faces_left_over_are_reported(fight):
    assert fight.do("attack trooper 2", [3, 4])[-1] == "Faces not needed: 4."
    assert fight.do("undo", [5])[-1] == "Faces not needed: 5."
    assert fight.do("help", [6])[-1] == "Faces not needed: 6."


def test_a_name_that_is_no_file_suggests_the_file_that_it_begins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tonight.fight").touch()
    with pytest.raises(firefight.BadInput, match=r"Did you mean tonight\.fight\?"):
        firefight.load("tonight")
    with pytest.raises(firefight.BadInput, match="no file or example"):
        firefight.load("x" * 5000)


def test_an_option_that_is_none_is_left_out(fight):
    assert fight.odds("Kira", "Sergeant", weapon=None) == fight.odds("Kira", "Sergeant")


def test_tactics_are_given_by_name_or_as_a_dict(fight):
    tactics = fight.simulate(1, tactic={"Kira": "cautious", "everyone": "trade"}, engine="python")["tactics"]
    assert (tactics["cautious"], len(tactics["trade"])) == (["Kira"], 7)
    with pytest.raises(firefight.BadInput, match="a dict"):
        fight.simulate(1, tactic=["trade"])


def test_a_closed_fight_says_so(fight):
    fight.close()
    with pytest.raises(firefight.BadInput, match="closed"):
        fight.show()
