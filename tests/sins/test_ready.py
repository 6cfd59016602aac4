"""Readying an action."""

import pytest

from firefight.app.saved_states import fault
from firefight.core.errors import BadInput, Refused
from firefight.games.sins.actions.performing import READIABLE
from tests.missions.both_games import skirmish, the_engines_agree
from tests.terrain.kit import wall

MISS, FELLING = [2], [19, 1]
DEADLY = {"weapons": [{"name": "Gun", "attack": 0, "damage": 15, "range": [40, 80, 160]}]}
ROOM = {
    "walls": [[[5, -5], [15, -5], [15, 5], [5, 5], [5, -5]]],
    "doors": [{"name": "Hatch", "points": [[5, -1], [5, 1]]}],
    "zones": [{"name": "Lift", "at": [8, 3], "radius": 1}],
}


def ready(command, *others, **changes):
    """Ash has readied, and Cedar is up."""
    fight = skirmish("sins", *others, **changes)
    fight.do_all(f"ready {command}", "next", "next")
    return fight


def is_ready(fight):
    return "ready" in fight["Ash"].conditions


def test_it_is_a_standard_action_and_lapses_at_the_readiers_next_turn():
    fight = skirmish("sins")
    said = fight.do("ready attack cedar when damson moves")
    assert said == "Ash is ready to attack Cedar with Blaster Pistol when Damson moves."
    with pytest.raises(Refused, match="only a Move left"):
        fight.do("attack Cedar")
    fight.do_all("next", "next", "move to 9,0", "next")
    assert is_ready(fight)
    assert "Ash's readied action lapses." in fight.do("next") and not is_ready(fight)


def test_it_follows_a_move_once_and_undo_brings_it_back():
    fight = ready("attack when anyone moves")
    said = fight.do("move to 9,0", dice=MISS)
    assert said.index("Cedar moves") < said.index("Ash shoots Cedar") and not is_ready(fight)
    fight.do("move to 8,0")
    fight.fight.undo(), fight.fight.undo()
    assert is_ready(fight)


def test_a_friend_is_not_anyone():
    fight = skirmish("sins")
    fight.do_all("ready attack when anyone moves", "next", "move to 2,2")
    assert is_ready(fight)


@pytest.mark.parametrize("escape", ["flee", "move to 10,6"])
def test_it_comes_before_a_move_that_it_could_not_follow(escape):
    fight = ready("attack cedar when cedar moves", ash=DEADLY, map=wall((7, 2), (7, 9)))
    assert "Cedar's action comes to nothing." in fight.do(escape, dice=FELLING)
    assert fight["Cedar"].at == [10, 0] and "fled" not in fight["Cedar"].conditions


def test_it_comes_before_an_attack_which_goes_on_if_it_still_can():
    fight = ready("attack when cedar attacks", ash=DEADLY)
    said = fight.do("attack Birch", dice=MISS + MISS)
    assert said.index("Ash shoots Cedar") < said.index("Cedar shoots Birch")
    fight.fight.undo()
    assert "Cedar shoots" not in fight.do("attack Birch", dice=FELLING)


def test_one_reaction_can_set_off_another():
    fight = ready("attack when damson moves")
    fight.do_all("ready attack when ash attacks", "next")
    said = fight.do("move to 13,0", dice=MISS + MISS)
    assert said.index("Cedar shoots Ash") < said.index("Ash shoots Damson")


def test_one_that_is_not_possible_when_it_is_set_off_goes_on_waiting():
    fight = ready("attack damson when hatch opens", map=ROOM, cedar={"at": [6, 0]})
    fight.do("place Damson at 6,4")
    assert "not possible yet, and goes on waiting" in fight.do("open hatch")
    assert "Ash shoots Damson" in fight.do("Damson: move to 9,0", dice=MISS)


def test_only_someone_newly_seen_sets_it_off():
    fight = ready("attack when anyone is seen", {"name": "Elm", "side": "b", "at": [30, 0], "hidden": True})
    fight.do("move to 9,0")
    assert "Ash shoots Elm" in fight.do("reveal Elm", dice=MISS)


def test_a_door_can_be_shut_on_someone_entering_a_zone_though_the_map_is_redrawn():
    fight = skirmish("sins", map=ROOM, ash={"at": [4, 0]}, birch={"at": [7, 0]})
    fight.do_all(
        "open hatch", "ready close hatch when anyone enters lift", "next", "next", "map erase wall 1"
    )
    assert "Ash closes Hatch." in fight.do("move to 8,3")
    fight.fight.undo()
    assert "something that it names is gone" in fight.do("map erase hatch") and not is_ready(fight)


def test_first_aid_can_wait_for_a_friend_to_fall():
    fight = ready("medpac birch when birch falls", ash={"medpacs": 1}, cedar=DEADLY)
    assert "Birch is stable" in fight.do("attack Birch", dice=FELLING)


def test_a_trigger_in_the_tables_own_words_is_set_off_by_a_command():
    fight = ready("move to 0,5 when the lights go out")
    assert "Ash moves 5 m" in fight.do("trigger ash")
    with pytest.raises(Refused, match="no readied action"):
        fight.do("trigger ash")
    fight = ready('attack when "the hostage moves"')
    with pytest.raises(Refused, match="Try: trigger Ash at TARGET"):
        fight.do("trigger ash")
    assert "Ash shoots Damson" in fight.do("trigger ash at damson", dice=MISS)


@pytest.mark.parametrize("command", ["set Ash incapacitated", "set Ash surprised", "set Cedar surrendered"])
def test_nothing_comes_of_it_if_the_readier_or_its_target_is_out(command):
    fight = ready("attack cedar when damson moves")
    assert "reacts" not in fight.do_all(command, "Damson: move to 13,0")


def test_it_is_kept_from_enemies():
    fight = ready("flee when the siren sounds")
    fight.do("ready attack when anyone moves")
    seen = {card["name"]: card["conditions"] for card in fight.show(players=True)["combatants"]}
    assert (seen["Ash"], seen["Cedar"]) == (["ready"], [])
    assert "siren" in fight.log(players=True) and "Cedar" not in fight.log(players=True)


def test_an_ability_can_be_readied():
    shove = {"name": "Shove", "when": "standard action", "range": 20, "do": "knock target back 3m"}
    fight = ready(
        "use shove on cedar when cedar moves", ash={"abilities": ["Shove"]}, content={"abilities": [shove]}
    )
    assert "Cedar is thrown 3 m" in fight.do("move to 9,0")


def test_a_player_sets_off_only_its_own_and_may_do_so_out_of_turn():
    fight = ready("move to 0,5 when the lights go out")
    fight.do("ready flee when the lights go out")
    with pytest.raises(Refused, match="Only the GM"):
        fight.fight.do("trigger cedar", player=0)
    fight.fight.do("trigger", player=0)
    assert fight["Ash"].at == [0, 5]


@pytest.mark.parametrize(
    ("command", "error", "words"),
    [
        ("attack cedar when elm moves", BadInput, "put it in double quotes"),
        ("attack cedar when hatch closes", Refused, "has happened already"),
        ("attack cedar when ash moves", Refused, "cannot wait for itself"),
        ("attack with knife when anyone moves", Refused, "Try: draw Knife"),
        ("attack cedar +2 luck when anyone moves", BadInput, "mod \\+2"),
        ("next when anyone moves", Refused, "These can: attack, throw"),
        ("dance when anyone moves", BadInput, "not an action"),
    ],
)
def test_refusals(command, error, words):
    knife = {"name": "Knife", "damage": 1, "range": "close"}
    fight = skirmish("sins", map=ROOM, ash={"weapons": ["Blaster Pistol", knife]})
    with pytest.raises(error, match=words):
        fight.do(f"ready {command}")


def test_the_codes_in_saved_fights_keep_their_meaning():
    assert ", ".join(kind.name for kind in READIABLE.values()).startswith(
        "attack, throw, grapple, release, outmaneuver, move, flee, drop prone, stand, evade, surrender, "
        "open, close, work on, carry, put down, board, disembark, stabilize, medpac, force heal"
    )


@pytest.mark.parametrize("trigger", ["anyone attacks", "anyone is seen", "hatch opens", "anyone moves"])
def test_it_runs_in_forecasts_on_both_engines(trigger):
    changes = {"ash": DEADLY, "cedar": {"at": [6, 2]}, "map": ROOM if "attacks" not in trigger else {}}
    idle = skirmish("sins", **changes)
    idle.do_all("next", "next")
    assert the_engines_agree(ready(f"attack when {trigger}", **changes)) != the_engines_agree(idle)


@pytest.mark.parametrize("wild", [99, -99])
@pytest.mark.parametrize("name", ["kind", "weapon", "option", "feature", "watched", "so_already", "number"])
def test_a_saved_one_that_points_at_nothing_is_refused(name, wild):
    tasks = [{"name": "Terminal", "skill": "technology"}]
    now = ready("work on terminal when anyone enters lift", map=ROOM, tasks=tasks).fight.snapshot()
    assert fault(now.game, now.fight) is None
    held = now.fight.combatants[0].readied
    holder = next(one for one in (held, held.cue, held.cue.criterion) if hasattr(one, name))
    setattr(holder, name, [wild] if holder is held.cue else wild)
    assert "readied" in fault(now.game, now.fight)
