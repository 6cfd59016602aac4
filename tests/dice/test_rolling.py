import pytest
from typer.testing import CliRunner

from firefight.cli.main import app
from firefight.core.errors import BadInput, DieNeeded
from tests.kit import firefight
from tests.sins.kit import standoff


def test_a_roll_at_the_table_is_logged_for_everyone():
    fight = standoff()
    said = fight.do("roll 2d10+3 # to hear {} the door", dice=[4, 7])
    assert said == "The GM rolls: 2d10 [4 entered, 7 entered] + 3 = 14 (to hear {} the door)."
    assert said in fight.log(players=True)


def test_a_roll_takes_faces_typed_after_it_and_can_be_someones():
    assert standoff().do("target: roll d20 dice 9") == "Target rolls: d20 [9 entered] = 9."


def test_a_player_rolls_as_their_character_and_never_in_secret():
    fight = standoff(attacker={"player": True}).fight
    assert fight.do("roll d1", player=0).lines == ["Attacker rolls: d1 [1] = 1."]
    with pytest.raises(BadInput):
        fight.do("roll secret d1", player=0)


@pytest.mark.parametrize("command", ["roll secret d20", "target: roll d20"])
def test_a_secret_roll_or_a_hidden_combatants_is_for_the_gm_alone(command):
    fight = standoff(target={"hidden": True})
    before = fight.log(players=True)
    assert "17" in fight.do(command, dice=[17])
    assert fight.log(players=True) == before


def test_with_real_dice_each_die_is_asked_for_explosions_too():
    with pytest.raises(DieNeeded, match="a d6 for the GM's roll"):
        standoff().do("roll d6!", dice=[6])


def test_undo_does_not_wind_the_dice_back():
    fight = standoff().fight
    fight.do("roll 3d6")
    fight.undo()
    assert fight.head().drawn == 3


def test_a_mistake_at_the_table_gets_the_notations_advice():
    with pytest.raises(BadInput, match="kh3"):
        standoff().do("roll secret 4d6k3")


def test_the_command_takes_faces_and_prints_json():
    rolled = firefight("roll", "2d10", "-3", "--dice", "4,7,9", "--json")
    assert rolled.json["total"] == 8
    assert [die["face"] for die in rolled.json["dice"]] == [4, 7]
    assert "not needed: 9" in rolled.stderr


def test_the_command_repeats_for_a_seed_and_refuses_a_mistake():
    assert len({firefight("roll", "9d20", "--seed", 5).stdout for _ in range(2)}) == 1
    assert firefight("roll", "1d1!").returncode == 2


def test_a_roll_may_start_with_a_minus_sign_whatever_letters_follow():
    def run(*arguments):
        return CliRunner().invoke(app, ["roll", *arguments])

    assert run("-2d20kh1", "--dice", "2,5").stdout == "-2d20kh1 [2 entered dropped, 5 entered] = -5\n"
    assert "Usage:" in run("-h").stdout


def test_a_face_that_a_die_does_not_have_is_refused_with_the_dice_named():
    refused = firefight("roll", "d8 + 2d6", "--dice", "7,7")
    assert (refused.returncode, refused.stderr) == (2, "2d6 is rolled on a d6, which has no face 7.\n")
