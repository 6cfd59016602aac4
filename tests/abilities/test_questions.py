"""Reactions that ask: the command stops, the question is saved, and the answer runs it again."""

import pytest

from firefight.app.fights import OpenFight
from firefight.app.forecasting.replays import replay
from firefight.core.errors import DieNeeded, Refused
from firefight.posts.post import write_post
from tests.abilities.test_sins_catalogue import GUN, SABER, fight_of, having
from tests.kit import Scripted, firefight, snapshot

LUCKY = {"name": "Lucky", "ask": True}
ANN, BOB, CY = 0, 1, 2


def lucky(**top):
    cy = {"name": "Cy", "side": "b", "at": [8, 3], "player": True}
    return fight_of({}, having(LUCKY, player=True), cy, **top)


def asked(fight, players=False):
    return (fight.show(players)["question"] or {}).get("text")


def test_nothing_sticks_until_the_answer_and_the_log_tells_it_once():
    fight = lucky()
    fight.do("attack bob", [15, 9])
    assert (asked(fight), fight["Bob"].injuries) == ("Bob fails by 11. Use Lucky?", 0)
    assert "Toughness d20 [9 entered] vs DC 20" in fight.show()["question"]["lines"][-1]
    with pytest.raises(DieNeeded):
        fight.do("yes")
    assert "but Bob uses Lucky: d20 [20 entered] vs DC 20, no effect." in fight.do("yes", [20])
    assert asked(fight) is None and fight.log().count("Ann shoots") == 1
    fight.do("undo")
    assert asked(fight) == "Bob fails by 11. Use Lucky?"
    assert "[9 entered] vs DC 20, fails by 11" in fight.do("no")
    assert fight.state("Bob").abilities[0].used == 0


def test_other_commands_wait_but_a_roll_a_note_and_the_odds_do_not():
    fight = lucky()
    odds = fight.odds("Ann", "Bob")
    fight.do("attack bob dice 15,9,20")
    with pytest.raises(Refused, match=r"Use Lucky\? Say yes or no first"):
        fight.do("next")
    with pytest.raises(Refused, match="waiting for Bob"):
        fight.fight.do("react deflect off", player=CY)
    with pytest.raises(Refused, match="No question is waiting for you"):
        fight.fight.do("yes", player=CY)
    fight.do_all("roll d6 dice 3", "note Hurry up")
    assert fight.odds("Ann", "Bob") == odds
    post = write_post(fight.fight, "text")
    assert post.news and "Use Lucky?" in post.messages[-1]
    assert "no effect" in fight.fight.do("yes", player=BOB).lines[-1]
    with pytest.raises(Refused, match="No question"):
        fight.do("yes")


def test_an_enemys_question_tells_the_players_nothing():
    fight = fight_of({"player": True}, having(LUCKY))
    before = fight.show(players=True), fight.log(players=True)
    done = fight.fight.do("attack bob", [15, 9], player=ANN)
    assert done.question == {"who": None, "text": "Waiting for the GM.", "lines": []}
    assert (fight.show(players=True), fight.log(players=True)) == before
    with pytest.raises(Refused, match=r"^The table is waiting for the GM"):
        fight.fight.do("next", player=ANN)


def test_saying_yes_to_everything_inside_auto_is_the_fight_that_never_asked():
    def played(ask):
        abilities = [{"name": "Lucky", "uses": 3, "ask": ask}, {"name": "Opportunist", "ask": ask}]
        sides = [
            {"name": side, "side": side, "count": 2, "weapons": [GUN], "abilities": abilities}
            for side in "ab"
        ]
        fight, questions = OpenFight.start(snapshot({"system": "sins", "combatants": sides}), seed=1), 0
        done = fight.do("auto all")
        while done.question:
            done, questions = fight.do("yes"), questions + 1
        steps = fight.file.steps()
        dice = [die for step in steps for die in step.dice]
        return (
            questions,
            [line for entry in fight.log() for line in entry.lines],
            dice,
            [card["badges"] for card in fight.show()["combatants"]],
        )

    (questions, *with_them), (none, *without) = played(True), played(False)
    assert questions > 1 and none == 0 and with_them == without


def test_deflect_and_push_can_ask_in_one_attack():
    fight = fight_of({}, {"weapons": [SABER], "traits": ["deflect"], "fgt": 4})
    fight.do_all("bob: react deflect ask", "bob: react push saves ask", "attack bob dice 12,18")
    assert asked(fight) == "Bob is attacked by Ann. Use Deflect?"
    assert "vs Deflect 14, miss" in fight.fight.do("yes").lines[0]
    fight.do_all("undo", "no")
    assert asked(fight) == "Bob is about to roll. Use Push?"
    assert "vs Dodge 10, hit. Toughness d20 [18 entered] +2 Push = 20" in fight.do("yes")


def test_react_switches_any_ability_and_a_ruling_makes_all_automatic():
    fight = fight_of({}, having("Lucky", "Guardian Aura"))
    assert fight.do("bob: react lucky off") == "Bob will not use Lucky."
    assert "Lucky" not in fight.do("attack bob", [15, 19])
    fight.do_all("undo", "bob: react lucky ask", "rule questions off")
    assert "uses Lucky" in fight.do("attack bob", [15, 19, 20])
    with pytest.raises(Refused, match="no moment at which to ask"):
        fight.do("bob: react guardian aura ask")


def test_the_start_of_a_fight_can_ask_and_a_replay_never_does():
    rush = {"name": "Rush", "when": "fight starts", "add": {"attack": 2}, "ask": True}
    fight = fight_of(having(rush))
    assert (asked(fight), fight.show()["round"]) == ("Ann enters the fight. Use Rush?", 0)
    assert replay(fight.fight.snapshot(), 1).show()["over"]
    assert "Ann is under Rush" in fight.do("yes") and fight.turn == "Ann"


def test_a_players_answer_can_wait_for_the_gms_dice_and_be_turned_down():
    fight = lucky()
    fight.do("attack bob", [15, 9])
    assert fight.fight.do("yes", player=BOB, gm_rolls=True).question["text"] == "Waiting for the GM's dice."
    assert asked(fight) == "Bob needs your dice for `yes`. Roll?"
    assert "no effect" in fight.do("yes", [20])
    fight.do_all("undo", "no")
    assert asked(fight) == "Bob fails by 11. Use Lucky?"


def test_a_question_outlasts_the_process_and_an_export(tmp_path):
    fight = lucky().fight
    fight.do("attack bob", [15, 9])
    fight.save_as(tmp_path / "a.fight")
    fight.close()
    (tmp_path / "a.json").write_text(firefight("export", "a.fight", cwd=tmp_path).stdout)
    firefight("import", "a.json", "b.fight", cwd=tmp_path)
    assert firefight("do", "b.fight", "note Hm", cwd=tmp_path).stdout.endswith("Use Lucky? (yes or no)\n")
    answered = firefight("do", "b.fight", "no", "--json", cwd=tmp_path).json
    assert answered["question"] is None and "fails by 11" in answered["lines"][0]


def test_in_sla_a_roll_on_meeting_a_monster_can_ask_before_the_first_phase():
    vex = {"name": "Vex", "side": "a", "player": True, "abilities": [LUCKY]}
    beast = {"name": "Beast", "side": "b", "abilities": ["Terrifying", "Regeneration"]}
    fight = Scripted({"system": "sla", "combatants": [vex, beast]}, dice=[2, 3])
    assert asked(fight, players=True) == "Vex fails by 6. Use Lucky?"
    assert "resists" in fight.do("yes", [9, 9])
    assert fight.log().count("terrible sight") == 1 and fight.turn
    fight.do_all("undo", "no")
    assert fight["Vex"].conditions == ["shaken"]
    assert "regenerates" not in fight.do_all("set beast hits 1", "set beast dead", *["force next"] * 4)
