from fractions import Fraction

import pytest

from firefight.app.commands.offers import offers
from firefight.core.errors import BadInput, FirefightError, Refused
from firefight.core.viewer import GM, Role
from tests.kit import Scripted, snapshot

WALL = {"walls": [[[1, -5], [1, 5]]]}
OWN = {
    "sins": {"initiative": 20, "str": 3, "skills": {"technology": 5, "demolitions": 7}},
    "sla": {"dex": 9, "dia": 8, "phases": [1, 2, 3, 4, 5], "skills": {"Computer Use": 3}},
}


def job(system, **task):
    other = {"initiative": 1} if system == "sins" else {"phases": [5]}
    return {
        "system": system,
        "tasks": [{"name": "Terminal", **task}],
        "combatants": [
            {"name": "Tik", "side": "a", "player": True, "at": [0, 0], **OWN[system]},
            {"name": "Other", "side": "b", "at": [0, 50], **other},
        ],
    }


def buttons(fight, role=GM):
    now = fight.fight.snapshot()
    return [one for one in offers(now, role, now.find("Tik"), None) if "Terminal" in one.label]


def test_successes_add_up_until_the_task_is_done():
    fight = Scripted(job("sins", at=[2, 0], skill="technology", dc=18, successes=2))
    assert "no progress" in fight.do("work on terminal", [12])
    assert "1 of 2 successes" in fight.do("force slice terminal", [13])
    assert "done." in fight.do("force work on terminal +2", [11])
    with pytest.raises(Refused, match="That task is done"):
        fight.do("force work on terminal")


def test_slicing_against_a_plain_dc_still_works():
    assert "succeeds" in Scripted(job("sins", skill="technology")).do("slice 15", [10])


def test_a_check_takes_five_acting_phases_in_sla_against_the_tasks_own_target():
    fight = Scripted(job("sla", skill="computer use", dc=14))
    assert "by phase 5" in fight.do("work on terminal")
    assert "phase 4 of 5" in fight.do("next")
    assert "done." in fight.do("next", [5, 6])


@pytest.mark.parametrize(
    ("system", "task", "chance"),
    [
        ("sins", {"skill": "tech", "dc": 18}, Fraction(8, 20)),
        ("sins", {"skill": "technology"}, Fraction(11, 20)),
        ("sins", {"skill": "demolitions", "dc": 18}, Fraction(10, 20)),
        ("sins", {"skill": "STR", "dc": 18}, Fraction(6, 20)),
        ("sins", {"skill": "untrained cooking", "dc": 18}, Fraction(3, 20)),
        ("sins", {}, 1),
        ("sla", {"skill": "Computer Use"}, Fraction(79, 100)),
        ("sla", {"skill": "Computer Use", "dc": 14}, Fraction(55, 100)),
        ("sla", {"skill": "DIA", "dc": 19}, Fraction(55, 100)),
        ("sla", {}, 1),
    ],
)
def test_the_button_has_the_exact_odds(system, task, chance):
    (button,) = buttons(Scripted(job(system, successes=2, **task)))
    assert button.command == "work on Terminal"
    assert button.odds.success == chance
    assert button.odds.expected["checks"] == 2 / Fraction(chance)
    assert button.odds.alternatives[0] == {"checks": 2, "by_round": 2, "done": chance * chance}


def test_a_one_off_modifier_counts_only_on_the_next_check():
    fight = Scripted(job("sins", skill="technology", dc=16, successes=2))
    fight.do("mod Tik +5")
    assert buttons(fight)[0].odds.alternatives[0]["done"] == Fraction(3, 4) * Fraction(1, 2)
    assert "75.0%" in fight.do("odds terminal")


@pytest.mark.parametrize("system", OWN)
def test_a_task_cannot_be_reached_from_afar_or_through_a_wall(system):
    with pytest.raises(Refused, match=r"The task is 3 m away.*move toward 3,0"):
        Scripted(job(system, at=[3, 0])).do("work on terminal")
    with pytest.raises(Refused, match="The task is behind"):
        Scripted(job(system, at=[1.5, 0]) | {"map": WALL}).do("work on terminal")


@pytest.mark.parametrize("system", OWN)
def test_a_secret_task_is_never_named_to_the_players(system):
    fight = Scripted(job(system, secret=True))
    player = Role(gm=False, player=0)
    assert buttons(fight) and not buttons(fight, player)
    with pytest.raises(BadInput, match=r"No task is called 'term'. There are none"):
        fight.fight.do("work on term", player=0)
    if system == "sla":
        fight.do("work on terminal")
    assert "done." in fight.do("work on terminal" + " now" * (system == "sla"))
    assert "Terminal" not in fight.log(players=True)


@pytest.mark.parametrize(
    ("system", "task", "error"),
    [
        ("sins", {"skill": "tecnology"}, "No skill is called 'tecnology'. Did you mean technology"),
        ("sla", {"skill": "slicing"}, "No skill is called 'slicing'"),
        ("sla", {"dc": 12}, "Say which `skill`"),
        ("sins", {"phases": 3}, "This game has no phases"),
    ],
)
def test_a_faulty_task_is_refused_when_the_file_is_read(system, task, error):
    with pytest.raises(FirefightError, match=error):
        snapshot(job(system, **task))
