import pytest

from tests.sla.kit import MISS, bystander, clock, gun, modifier, standoff


@pytest.mark.parametrize(
    ("race", "speeds"),
    {
        **dict.fromkeys(("Human", "Ebon", "Brain Waster"), (1, 2, 3)),
        "Frother": (1, 2, 4),
        "Stormer": (1, 2.5, 4),
        "Shaktar": (1, 3, 5),
        "Wraith Raider": (2, 4, 6),
    }.items(),
)
def test_everyone_moves_at_their_races_speed_even_when_they_cannot_act(race, speeds):
    fight = standoff(target={"race": race, "phases": [5]})
    places = []
    for pace in ("walk", "run", "sprint"):
        fight.do_all("place target at 10,0", f"target: {pace} to 10,50", "next")
        places.append(fight["Target"].at[1])
    assert tuple(places) == speeds


def test_a_run_goes_on_until_arrival_and_then_the_runner_stands():
    fight = standoff()
    fight.do_all("run to 0,7", "next")
    assert (fight["Attacker"].at, clock(fight), fight["Attacker"].conditions) == ([0, 7], (1, 5), ["running"])
    fight.do("next")
    assert fight["Attacker"].conditions == []


def test_moving_loses_cover_stance_and_rest():
    fight = standoff(attacker={"cover": 2, "firing_stance": True, "rest": True})
    fight.do_all("walk to 0,1", "next")
    assert [badge["name"] for badge in fight["Attacker"].badges] == ["walking"]


def test_someone_prone_spends_an_acting_phase_getting_up_first():
    fight = standoff(attacker={"posture": "prone"})
    fight.do_all("run to 0,2", "next")
    assert clock(fight) == (1, 3)


def test_a_shot_on_the_run_takes_its_penalty():
    fight = standoff()
    fight.do_all("run away from target 20m", "attack target wild", "next phase")
    assert "-2 running" in fight.do("next phase", MISS)
    assert fight["Attacker"].at == [-4, 0]


def test_a_dive_comes_before_the_shot_and_ends_prone():
    fight = standoff(bystander("Diver", 9, weapons=[gun()], dex=4))
    fight.do_all("attack diver wild", "next phase", "diver: dive into cover 2")
    said = fight.do("next phase", MISS)
    assert "-2 cover -4 target diving" in said
    assert fight["Diver"].conditions == ["prone"]


def test_ducking_takes_cover():
    fight = standoff()
    fight.do_all("target: take cover 3", "next phase", "next phase")
    assert modifier(fight) == -3


def test_fleeing_ends_the_fight():
    assert "over: b won" in standoff().do_all("flee", "next")


@pytest.mark.parametrize("commands", [("stand", "run to 0,6"), ("run to 0,6", "stand")])
def test_standing_up_does_not_end_the_move_that_it_is_for(commands):
    fight = standoff(attacker={"posture": "kneeling"})
    assert "by phase 4" in fight.do_all(*commands)
    fight.do("next")
    assert fight.state("Attacker").y == 6


@pytest.mark.parametrize("commands", [("take cover", "run to 0,6"), ("run to 0,6", "take cover")])
def test_any_other_change_of_stance_ends_it_and_says_so(commands):
    fight = standoff()
    said = fight.do_all(*commands)
    assert "will end the move" in said and "0,6, this phase" not in said
    fight.do("next")
    assert (fight.state("Attacker").y, fight.state("Attacker").cover) == (2, 1)
