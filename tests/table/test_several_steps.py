import pytest

from firefight.core.errors import BadInput, Refused
from tests.forecasts.kit import SURE, encounter, fighter
from tests.kit import Scripted


@pytest.fixture
def fight():
    gang = fighter("Thug", "gang", count=2, initiative=1, at=[20, 0], abilities=["Lucky"])
    return Scripted(encounter(fighter("Hero", initiative=9, at=[0, 0], **SURE), gang))


def test_a_whole_turn_is_one_step_that_one_undo_takes_back(fight):
    before = fight.show()
    fight.do("move to 3,0;attack Thug 2 -40 ; next dice 2")
    assert (fight.state("Hero").x, fight.turn) == (3, "Thug 1")
    fight.do("undo")
    assert fight.show() == before


def test_it_stops_and_says_so_when_the_dice_have_made_a_step_senseless(fight):
    said = fight.do("attack Thug 1; aim at Thug 1; next", [10, 2, 2])
    assert "Thug 1 is out of the fight. So this was not done: aim at Thug 1; next" in said
    assert fight.turn == "Hero" and fight.state("Hero").moves == 1
    assert "not done" not in fight.log(players=True)


def test_it_goes_on_after_a_question(fight):
    fight.do("thug 1: react lucky ask")
    fight.do("attack Thug 1; evade; next", [10, 2])
    fight.do("no")
    assert "evasive" in fight["Hero"].conditions and fight.turn == "Thug 2"


@pytest.mark.parametrize(
    ("command", "error", "words"),
    [
        (
            "evade; move to 900,0",
            Refused,
            "Nothing was done, since `move to 900,0` could not follow. That is",
        ),
        ("next; attack Hero", Refused, "The turn is over"),
        ("evade; aim at Nobody", BadInput, "Nobody"),
        ("evade; odds Thug 1", BadInput, "only asks"),
    ],
)
def test_a_step_that_could_never_follow_changes_nothing(fight, command, error, words):
    before = fight.show()
    with pytest.raises(error, match=words):
        fight.do(command)
    assert fight.show() == before


def test_a_semicolon_in_free_text_is_only_text(fight):
    assert "run; next time, fight" in fight.do("note run; next time, fight")
    assert fight.turn == "Hero"


@pytest.mark.parametrize("way_out", ["flee", "surrender"])
def test_someone_who_has_left_the_fight_can_still_end_the_turn(way_out):
    pair = fighter("Hero", "party", initiative=9), fighter("Friend", "party", initiative=5)
    fight = Scripted(encounter(*pair, fighter("Thug", initiative=1)))
    with pytest.raises(Refused, match="Hero is out of the fight"):
        fight.do(f"{way_out}; evade")
    fight.do(f"{way_out}; next")
    assert fight.turn == "Friend" and not fight.state("Hero").fighting
