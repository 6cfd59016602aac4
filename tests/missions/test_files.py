"""What is refused in a mission's file, and what `check` warns of."""

import pytest

from firefight import BadInput
from firefight.app.games import examples
from firefight.app.preparing.file_checks import check_file
from tests.kit import snapshot
from tests.missions.kit import MAP, TASK, encounter, event, in_both_games, latecomer

SKILL = {"sins": "technology", "sla": "Computer Use"}
SEALED = MAP | {"doors": [], "zones": [{"name": "Vault", "at": [25, 0], "radius": 2}]}


def goal(**fields):
    return {"goals": {"cell": fields}}


def events(*some):
    return {"events": list(some)}


@in_both_games
@pytest.mark.parametrize(
    ("top", "message"),
    [
        (goal(reach="Lifft"), "goals.cell.reach: No zone is called 'Lifft'. Did you mean Lift?"),
        (goal(name="Win"), "does not say what must hold"),
        (goal(survive=0), "survive"),
        (goal(bring_to="Lift"), "Say `who` as well"),
        (goal(survive=3, rounds=2), "For a time limit, use `by`"),
        ({"goals": {"rebels": {"survive": 3}}}, "No side is called 'rebels'"),
        ({"goals": {"cell": {"survive": 3}, "ce": {"survive": 4}}}, "has a goal already"),
        ({"tasks": [TASK, TASK]}, "Another task has this name"),
        ({"surprised": ["nobody"]}, "No combatant or side is called 'nobody'"),
        (events({"when": {"round": 2}}), "Each event needs a `name`"),
        (events(event({"round": 2}, "attack Ash")), "A forecast could not run `attack`"),
        (events(event({"round": 2}, "open Gate")), "No door is called 'Gate'"),
        (events(event({"round": 2}, {"note A": "b"})), "put quotes around it"),
        (events(event({"round": 2}, "add 2 zzz at 1,1")), "No combatant or catalogue entry is called 'zzz'"),
        (events(event({"round": 2}, "add guard")), "Say where they arrive"),
        (events(event({"round": 2}, "add")), "That is not how `add` goes"),
        (events(event({"round": 2}, "add guard at 1,1", every=2)), "one event for each wave"),
        (events(event({"round": 2}, *["add 400 guard at 1,1"] * 3)), "at most|from 1 to"),
    ],
)
def test_a_fault_is_named_once(system, top, message):
    with pytest.raises(BadInput, match=message) as error:
        snapshot(encounter(system, **top))
    assert len(error.value.problems) == 1


@in_both_games
@pytest.mark.parametrize(
    ("others", "top", "warning"),
    [
        ([], goal(reach="Vault") | {"map": SEALED}, "This goal cannot be met: walls leave no way to Vault."),
        ([], goal(done="Slice") | {"map": SEALED, "tasks": [TASK | {"at": [25, 0]}]}, "no way to Slice"),
        ([], goal(survive=6, by=4), "cannot be so before round 6, and must be by round 4"),
        ([], goal(hold="Lift", rounds=5, by=4), "before round 5"),
        ([], goal(unless={"down": "Warden"}, down="Warden"), "both that Warden is down, and the opposite"),
        ([], goal(done="Slice", unseen="cell"), "someone of cell is seen at the start"),
        ([], goal(survive=6, before="Alarm") | events(event({"round": 3})), "Alarm happens in round 3"),
        ([], goal(any=[{"survive": 6, "by": 4}, {"reach": "Lift"}]), "One of the ways to this goal"),
        ([], goal(seen="guards"), "met before anyone acts"),
        ([], events(event({"seen": "cell"})), "set off before anyone acts"),
        ([], events(event({"after": "Alarm"})), "it waits for Alarm, which nothing sets off"),
        ([], events(event({"round": 5, "by": 3})), "This event can never happen"),
        ([], events(event({"round": 7})) | goal(survive=6), "the fight is over by the end of round 6"),
        ([], events({"name": "Alarm", "when": {"round": 2}}), "This event does nothing"),
        ([latecomer("Alarm")], events(event([])), "a forecast never does. So Reserve would not arrive."),
        ([latecomer(7)], goal(survive=6), "arrives: This is too late"),
        (
            [latecomer(3, name="Cop 1"), latecomer("", name="Cop 2")],
            {},
            "Give the latecomers the last numbers",
        ),
    ],
)
def test_what_can_never_be_is_a_warning(system, others, top, warning):
    (found,) = snapshot(encounter(system, *others, **top)).warnings
    assert warning in found


@pytest.mark.parametrize(("system", "best"), [("sins", 20), ("sla", 20)])
def test_a_task_is_beyond_everyone_just_past_the_best_roll(system, best):
    def warnings(dc):
        return snapshot(encounter(system, tasks=[TASK | {"skill": SKILL[system], "dc": dc}])).warnings

    assert warnings(best - 5) == []
    assert "This task cannot be done: nobody who could try Slice can roll 21" in warnings(best + 1)[0]


@in_both_games
def test_a_door_or_a_flier_is_a_way_and_a_chain_of_events_may_come_in_any_order(system):
    chain = events(event({"after": "First"}), event({"round": 2}, name="First"))
    vault = goal(entered="Vault", by=9)
    flier = {"name": "Drone", "side": "cell", "flying": True, "at": [0, 9]}
    assert snapshot(encounter(system, map=SEALED | {"doors": MAP["doors"]}, **vault, **chain)).warnings == []
    assert snapshot(encounter(system, flier, map=SEALED, **vault)).warnings == []


def test_check_gives_the_line_and_the_examples_have_no_warning(tmp_path):
    (path := tmp_path / "loop.yaml").write_text(
        "system: sins\ncombatants: [{name: A, side: a}, {name: B, side: b}]\nevents:\n"
        "  - {name: Hen, when: {after: Egg}}\n  - {name: Egg, when: {after: Hen}}\n"
    )
    assert [warning.partition(".yaml, ")[2] for warning in check_file(path)["warnings"]] == [
        "line 4, Hen: This event can never happen: it waits for Egg, which nothing sets off.",
        "line 5, Egg: This event can never happen: it waits for Hen, which nothing sets off.",
    ]
    assert [warning for path in examples().values() for warning in check_file(path)["warnings"]] == []


@in_both_games
def test_one_secret_way_to_win_is_warned_of_as_it_hides_the_others(system):
    ways = [{"survive": 5}, {"down": "Warden", "secret": True}]
    (found,) = snapshot(encounter(system, goals={"cell": ways})).warnings
    assert "keeps the side's whole goal from the players" in found
