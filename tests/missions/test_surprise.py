"""Surprise, and the contest of an ambush, in both games."""

import pytest

from firefight.app.campaigning.next_fight import Downtime, continue_from
from firefight.core.errors import BadInput, Refused
from tests.kit import snapshot
from tests.missions.both_games import both, encounter, skirmish, the_engines_agree

JEDI = {"fgt": 8, "traits": ["deflect"], "weapons": ["Lightsaber"]}


def faces(system, *totals):
    """For d20 rolls, or for the same totals on 2d10."""
    return [
        face
        for total in totals
        for face in ([total] if system == "sins" else [total // 2, total - total // 2])
    ]


@both
def test_the_surprised_have_no_turn_until_round_2(system):
    fight, turns = skirmish(system, surprised=["b"]), []
    assert "surprised" in fight["Cedar"].conditions
    while fight.show()["round"] == 1:
        turns.append(fight.turn)
        fight.do("next")
    assert set(turns) == {"Ash", "Birch"} and fight["Cedar"].conditions == []


def test_in_sins_they_are_vulnerable_and_neither_act_out_of_turn_nor_react():
    fight = skirmish("sins", cedar=JEDI | {"agi": 4}, surprised=["b"])
    assert "vs Dodge 12" in fight.do("attack Cedar", dice=[2])
    with pytest.raises(Refused, match="Cedar is surprised"):
        fight.do("Cedar: move to 9,0")
    fight.do("clear Cedar surprised")
    assert "vs Deflect 18" in fight.do("Birch: attack Cedar", dice=[2])


def test_in_sla_their_orders_wait_and_they_do_not_parry():
    fight = skirmish("sla", cedar={"skills": {"Unarmed": 4, "Pistol": 4}}, ash={"at": [9, 0]})
    plain = fight.odds("Ash", "Cedar", weapon="bare hands")
    fight.do_all("Cedar: parry 3", "Cedar: overwatch 9,0", "Damson: run to 20,0", "set b surprised")
    assert fight.odds("Ash", "Cedar", weapon="bare hands") == plain
    with pytest.raises(Refused, match="Cedar is surprised"):
        fight.do("Cedar: drop")
    assert "watched ground" not in fight.do("next round") and fight["Damson"].at == [12, 0]
    fight.do_all("Cedar: cancel", "next phase")
    assert fight["Damson"].at != [12, 0]


@both
@pytest.mark.parametrize(("duration", "still"), [("", False), ("for 3 rounds", True)])
def test_the_gms_surprise_ends_with_the_round_unless_it_is_timed(system, duration, still):
    fight = skirmish(system)
    fight.do(f"set Cedar surprised {duration}")
    while fight.show()["round"] == 1:
        fight.do("next")
    assert ("surprised" in fight["Cedar"].conditions) == still


def test_clearing_it_before_anyone_acts_gives_the_lost_turn_back():
    fight = skirmish("sins", surprised=["Ash"])
    assert fight.turn == "Birch"
    fight.do("clear Ash surprised")
    assert fight.turn == "Ash"


def test_in_a_duel_the_surprised_lose_only_the_first_round():
    def ends_by(**top):
        now = snapshot(encounter("sins", **top))
        return now.game.duel(now.fight, now.find("Ash"), now.find("Cedar"), None).ends_by

    assert ends_by(surprised=["everyone"])[:4] == pytest.approx([0, *ends_by()[:3]])


@both
def test_the_least_stealthy_rolls_and_each_enemy_who_rolls_less_is_surprised(system):
    sneak, notice = ("stealth", "perception") if system == "sins" else ("Hide", "Detect")
    fight = skirmish(
        system, cedar={"skills": {sneak: 6}}, ash={"skills": {notice: 3}}, birch={"skills": {notice: 3}}
    )
    fight.do(f"set Damson skill {sneak} 2")
    said = fight.do("ambush b", dice=faces(system, 12, 10, 11))
    assert "Damson rolls for the ambush" in said
    assert "surprised" in fight["Ash"].conditions and "surprised" not in fight["Birch"].conditions
    assert fight.turn == "Birch"


@both
def test_an_ambush_comes_before_anyone_has_acted(system):
    fight = skirmish(system)
    with pytest.raises(Refused, match="no enemy to surprise"):
        fight.do("ambush everyone")
    fight.do("next" if system == "sins" else "next phase")
    with pytest.raises(Refused, match=r"before anyone has acted\. Try: set GROUP surprised"):
        fight.do("ambush b")


def test_in_sla_the_fight_then_opens_at_the_first_phase_of_someone_who_is_not_surprised():
    fight = skirmish("sla", cedar={"phases": [3]})
    fight.do("remove Damson")
    fight.do("ambush b", dice=faces("sla", 20, 2, 2))
    assert (fight.show()["phase"], fight.turn) == (3, "Cedar")


@both
def test_the_players_are_not_told_of_a_hidden_ambusher(system):
    fight = skirmish(system, cedar={"hidden": True}, ambush=["Cedar"], dice=faces(system, 20, 2, 2))
    assert "surprised" in fight["Ash"].conditions and "ambush" not in fight.log(players=True)


@both
def test_an_encounters_ambush_is_rolled_afresh_in_each_forecast_fight(system):
    rolled = the_engines_agree(snapshot(encounter(system, ambush=["a"])), 12)
    fixed = [the_engines_agree(snapshot(encounter(system, surprised=who)), 12) for who in ([], ["b"])]
    assert rolled not in fixed
    with pytest.raises(BadInput, match="leaves nobody to surprise"):
        snapshot(encounter(system, ambush=["a", "b"]))


def test_no_ability_lets_the_surprised_strike_back():
    content = {"abilities": [{"name": "Riposte", "when": "attacked", "do": "attack attacker"}]}
    changes = {"cedar": {"abilities": ["Riposte"]}, "content": content}
    assert "Cedar shoots" in skirmish("sins", **changes).do("attack Cedar", dice=[2, 2])
    assert "Cedar shoots" not in skirmish("sins", surprised=["b"], **changes).do("attack Cedar", dice=[2])


@both
def test_a_survivor_whom_the_next_encounter_does_not_list_is_ambushed_with_its_side(system):
    last = skirmish(system, {"name": "Elm", "side": "a", "player": True})
    last.do("remove b")
    for field, sides in (("surprised", ["a"]), ("ambush", ["b"])):
        dice = [10] * (system == "sins") + (faces(system, 20, 2, 2, 2) if field == "ambush" else [])
        following = snapshot(encounter(system, **{field: sides}))
        fight, _ = continue_from(last.fight.snapshot(), following, Downtime(), 1, dice)
        assert fight.snapshot().find("Elm").surprised
