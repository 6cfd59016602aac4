from fractions import Fraction

import pytest

from firefight.analysis import batches
from firefight.analysis.fight_by_fight import FightByFight
from firefight.analysis.runs import Effort
from firefight.app.commands.dry_run import after
from firefight.app.forecasting.advice import advise
from firefight.app.forecasting.advice.candidates import candidates
from firefight.app.forecasting.advice.outcomes import Outcomes
from firefight.app.forecasting.advice.prospects import Prospects
from firefight.app.forecasting.advice.reasons import Reasons
from firefight.app.forecasting.advice.text import of_advice
from firefight.app.forecasting.summary_text import summary_lines
from firefight.core.copying import copy
from firefight.core.dice import Stream
from firefight.core.errors import Refused
from firefight.core.table import SilentTable
from firefight.core.viewer import Viewer
from tests.forecasts.kit import (
    DEMOS,
    SURE,
    demo,
    encounter,
    fighter,
    python,
    repeatable,
    snapshot_of,
    under_way,
)
from tests.kit import snapshot


def ambush(**hero):
    """The tactic `trade` shoots the nearest, and the one to shoot is the farthest."""
    return under_way(
        snapshot_of(
            fighter("Hero", initiative=9, at=[0, 0], **(hero or SURE)),
            fighter("Decoy", "gang", initiative=5, at=[5, 0], attack=-40),
            fighter("Killer", "gang", initiative=1, at=[20, 0], **SURE),
        )
    )


def by_trade(now, fights, **more):
    return advise(now, fights, 1, tactics=["trade"], effort=python(), **more)


def turns_of(now):
    return candidates(now.game, now.fight, Prospects(now.game.turn_steps), 30, may_give_up=False)


def commands_of(now, turn):
    return [Viewer(now.fight).words(one.step.command or one.step.words) for one in turn.steps]


def words_of(now, turn):
    return [Viewer(now.fight).words(one.step.words) for one in turn.steps]


def reasons_of(now):
    reasons = Reasons(now.game, now.fight, Prospects(now.game.turn_steps))
    return {", ".join(words_of(now, turn)): reasons.of(turn, None) for turn in turns_of(now)}


def test_the_turn_that_wins_comes_first_with_its_exact_odds_and_what_it_gains():
    result = by_trade(ambush(), 50)
    best = result["actions"][0]
    assert "attack Killer with Gun" in best["command"] and "hoot Killer with Gun" in best["words"]
    assert best["whole_turn"] == best["command"] + "; next"
    assert best["reason"].startswith("100% to hit and 100% to take down, at 20 m.")
    assert of_advice(result).verdict == ["The first is clearly the best, by about 100 points."]
    auto = next(action for action in result["actions"] if action["command"] == "auto")
    assert auto["clearly_worse"] and auto["words"] == "Shoot Decoy with Gun"


def test_a_turns_own_dice_are_weighed_exactly():
    now = ambush(attack=-1, damage=40)
    turn = next(one for one in turns_of(now)[1:] if commands_of(now, one)[0] == "attack Killer with Gun")
    outcomes = Outcomes(now.game, now.fight).exact(turn)
    assert sum(one.chance for one in outcomes) == 1
    assert sum(one.chance for one in outcomes if not one.fight.combatants[2].fighting) == Fraction(1, 2)


def test_a_turn_with_too_many_outcomes_is_rolled_instead(monkeypatch):
    monkeypatch.setattr("firefight.app.forecasting.advice.outcomes._MOST_PATHS", 2)
    now = under_way(snapshot_of(fighter("Hero", initiative=9), fighter("Thug", initiative=1)))
    turn = next(one for one in turns_of(now)[1:] if one.attack)
    outcomes = Outcomes(now.game, now.fight)
    assert outcomes.exact(turn) is None
    assert len({one.fight.combatants[0].harm_done for one in outcomes.rolled(turn, 1, range(8))}) > 1
    assert all(action["fights"] == 4 for action in by_trade(now, 4)["actions"])


def test_at_most_five_are_shown_and_their_figures_agree():
    actions = by_trade(ambush(attack=3), 20)["actions"]
    wins, worse = [one["win"]["value"] for one in actions], [one["clearly_worse"] for one in actions]
    assert len({one["command"] for one in actions}) == len(actions) == 5
    assert {one["fights"] for one in actions} == {20}
    assert wins == sorted(wins, reverse=True) and worse == sorted(worse)
    assert [one["against_best"]["value"] for one in actions] == pytest.approx([win - wins[0] for win in wins])


def test_very_few_fights_are_counted_and_get_no_margin():
    result = by_trade(ambush(attack=3), 2)
    text = " ".join(summary_lines(of_advice(result), 1000))
    assert "too few to tell" in text and " of 2, with" in text and "points" not in text
    assert all(
        -1 <= one["against_best"]["low"] <= one["against_best"]["high"] <= 1 for one in result["actions"]
    )


def test_attacks_on_twins_are_one_turn_and_it_says_when_the_choice_does_not_matter():
    twins = under_way(
        snapshot_of(fighter("Hero", initiative=9, **SURE), fighter("Twin", count=2, initiative=1, weapons=[]))
    )
    assert len({turn.attack.step.target for turn in turns_of(twins) if turn.attack}) == 1
    result = by_trade(twins, 50)
    assert "The odds on Twin 2 are the same." in result["actions"][0]["reason"]
    assert of_advice(result).verdict[0].startswith("The choice does not matter")
    assert sum("hoot Twin" in one["words"] for one in result["actions"]) == 1


def test_a_side_that_cannot_win_is_told_so():
    doomed = under_way(snapshot_of(fighter("Hero", initiative=9, weapons=[]), fighter("Killer", **SURE)))
    result = by_trade(doomed, 50)
    assert of_advice(result).verdict[0] == "No turn won a fight for hero."
    assert result["actions"][0]["command"] == "flee"


def test_no_turn_draws_or_fires_a_weapon_that_cannot_hurt():
    hero = fighter("Hero", initiative=9)
    hero["weapons"].append({"name": "Pistol", "damage": 2, "range": [40, 80, 160]})
    now = under_way(snapshot_of(hero, fighter("Wall", initiative=1, traits=["impervious 10"])))
    commands = [command for turn in turns_of(now) for command in commands_of(now, turn)]
    assert "attack Wall with Gun" in commands and not any("Pistol" in command for command in commands)


def test_it_moves_behind_cover_and_then_shoots():
    crates = {"name": "Crates", "kind": "low", "points": [[3, 2], [3, 5]]}
    pair = fighter("Hero", initiative=9, at=[0, 0]), fighter("Thug", initiative=1, at=[20, 3])
    now = under_way(snapshot({"system": "sins", "combatants": list(pair), "map": {"walls": [crates]}}))
    words = [words_of(now, turn)[:2] for turn in turns_of(now)]
    assert any(
        "to get behind Crates" in one[0] and one[1:] == ["shoot Thug with Gun"] for one in words if one
    )


@pytest.mark.parametrize("name", DEMOS)
def test_the_table_does_each_turn_as_it_was_played_out_and_none_attacks_a_friend(name):
    now = under_way(demo(name))
    actor, turns = now.fight.combatants[now.fight.turn], turns_of(now)[1:]
    assert any(len(turn.steps) > 1 for turn in turns)
    for turn in (turn for turn in turns if turn.steps):
        assert not turn.attack or now.fight.combatants[turn.attack.step.target].side != actor.side
        call, played = after(now, "; ".join(commands_of(now, turn))), copy(now.fight)
        if "was not done" not in " ".join(Viewer(call.fight).read(call.table.lines)):
            table = SilentTable(Stream(0))
            for planned in turn.steps:
                now.game.engine.apply(played, planned.step.action, table)
            assert now.game.view(played).card_of(played.combatants[actor.index]).badges == (
                now.game.view(call.fight).card_of(call.fight.combatants[actor.index]).badges
            )
            assert [(who.x, who.y, who.health) for who in played.combatants] == [
                (who.x, who.y, who.health) for who in call.fight.combatants
            ]


def test_a_crew_is_spoken_of_by_its_ship_and_stays_in_its_seats():
    pilot = {"name": "Oro", "side": "crew", "aboard": "Mule", "station": "pilot", "initiative": 5}
    ship = {"name": "Mule", "side": "crew", "template": "YT-1300", "at": [0, 0], "initiative": 1}
    enemy = {"name": "TIE", "side": "empire", "template": "TIE/ln", "at": [300, 0], "initiative": 9}
    start = snapshot_of(ship, pilot, enemy)
    of_the_enemy = list(reasons_of(under_way(start)))
    assert "toward Mule" in of_the_enemy[0] and "Oro" not in " ".join(of_the_enemy)
    of_the_pilot = reasons_of(under_way(start, "next"))
    assert not any("prone" in words or "disembark" in words for words in of_the_pilot)
    assert any("TIE's chance to hit Mule goes from" in reason for reason in of_the_pilot.values())


def test_the_tactics_step_is_named_for_the_dying_and_nobody_goes_to_the_dead():
    medic = fighter("Medic", "party", initiative=9, at=[0, 0], medpacs=1)
    friends = fighter("Hurt", "party", initiative=3, at=[0, 15]), fighter("Gun", "party", initiative=2)
    start = snapshot_of(medic, *friends, fighter("Thug", initiative=1, at=[30, 0]))
    assert next(iter(reasons_of(under_way(start, "set Hurt dying")))).endswith("move 7 m toward Hurt")
    assert "Hurt" not in " ".join(reasons_of(under_way(start, "set Hurt dead", "place Hurt at 0,5")))


def test_the_tactics_door_is_named():
    walls = [[[1, -30], [1, -1]], [[1, 1], [1, 30]]]
    doors = [{"name": "Hatch", "points": [[1, -1], [1, 1]]}]
    pair = fighter("Hero", initiative=9, at=[0, 0]), fighter("Thug", initiative=1, at=[9, 0])
    now = under_way(snapshot(encounter(*pair, map={"walls": walls, "doors": doors})))
    assert "open Hatch" in words_of(now, turns_of(now)[0])


def test_nobody_runs_off_and_charges_at_once():
    pair = [{"name": name, "side": name, "str": 9, "weapons": ["MAC Knife"]} for name in ("Jax", "Ganger")]
    now = under_way(snapshot({"system": "sla", "combatants": pair}))
    charges = [turn for turn in turns_of(now) if turn.attack]
    assert charges and all(len(turn.steps) == 1 for turn in charges)


def test_someone_with_no_action_left_is_offered_no_attack():
    now = under_way(ambush(attack=-40), "attack Decoy", "drop prone", "aim at Decoy")
    result = by_trade(now, 2)
    assert [(one["command"], one["words"]) for one in result["actions"]] == [("auto", "End the turn")]
    assert of_advice(result).verdict == ["Hero has no choice to make."]


def test_later_dice_keep_in_step_however_many_a_turn_rolls():
    """The Bystander's first shot, which seldom matters, is made in one version and not in the other."""
    duel = fighter("Hero", initiative=5), fighter("Thug", initiative=1)
    now, results = under_way(snapshot_of(*duel, fighter("Bystander", "hero", attack=-40, initiative=9))), []
    for is_played in (True, False):
        each = FightByFight.empty(now.fight, 0, 30, is_played)
        batches.interpreted(now.game.engine, now.fight, range(30), each)
        results.append(each.down)
    assert len(set(results[0])) > 1
    assert sum(one == other for one, other in zip(*results, strict=True)) >= 27


@pytest.mark.parametrize("name", DEMOS)
def test_a_seed_gives_the_same_advice_on_either_engine(name):
    now = under_way(demo(name), "auto round")
    one, other = (advise(now, 2, 5, effort=effort) for effort in (python(), Effort("compiled", 2)))
    assert repeatable(one) == repeatable(other)


def test_there_is_no_advice_before_a_fight_or_after_it_or_while_a_question_waits():
    with pytest.raises(Refused, match="has not begun"):
        advise(demo("checkpoint"))
    with pytest.raises(Refused, match="is over"):
        advise(under_way(ambush(), "remove gang"))
    asking = under_way(
        snapshot_of(fighter("Hero", initiative=9, **SURE), fighter("Tik", abilities=["Lucky"])),
        "tik: react lucky ask",
        "attack Tik dice 10,2",
    )
    with pytest.raises(Refused, match="question is waiting"):
        advise(asking)
