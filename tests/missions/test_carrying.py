"""Carrying someone who is down or willing, in both games."""

import pytest

from firefight.core.errors import Refused
from tests.missions.both_games import both, done, fates, skirmish, the_engines_agree

SHOVE = {"name": "Shove", "when": "standard action", "range": 20, "do": "knock target back 3m"}


def lifted(system, *others, **changes):
    fight = skirmish(system, *others, **changes)
    fight.do("set Birch incapacitated" if system == "sins" else "set Birch unconscious")
    assert "Ash lifts Birch" in done(fight, "carry Birch")
    return fight


def reach(fight):
    now = fight.fight.snapshot()
    return now.game.view(now.fight).card_of(now.find("Ash")).reach


@both
def test_lifting_takes_no_roll_and_halves_speed_until_it_is_put_down(system):
    fight, unladen = lifted(system), reach(skirmish(system))
    assert "carrying" in fight["Ash"].conditions and "carried" in fight["Birch"].conditions
    assert reach(fight) == unladen / 2
    assert "Ash puts Birch down." in done(fight, "put birch down")
    assert reach(fight) == unladen and "carried" not in fight["Birch"].conditions


def test_lifting_is_a_move_in_sins_and_a_phase_in_sla():
    ash = lifted("sins").state("Ash")
    assert (ash.standards, ash.moves) == (1, 0)
    assert lifted("sla").show()["phase"] == 2


@pytest.mark.parametrize(
    ("system", "carrier", "load", "slowed"),
    [
        ("sins", {"size": "large"}, {}, False),
        ("sins", {"traits": ["powerful build"]}, {}, False),
        ("sins", {"size": "large"}, {"size": "large"}, True),
        ("sins", {}, {"size": "small"}, True),
        ("sla", {"size": "large"}, {}, False),
        ("sla", {"size": "large"}, {"size": "large"}, True),
    ],
)
def test_the_large_are_not_slowed_by_anyone_smaller(system, carrier, load, slowed):
    fight = lifted(system, ash=carrier, birch=load)
    assert reach(fight) == reach(skirmish(system, ash=carrier)) / (2 if slowed else 1)


@both
def test_the_carried_go_wherever_the_carrier_goes(system):
    events = [{"name": "Blast", "when": {"has": "prone", "who": "Cedar"}, "do": ["place Ash at -9,4"]}]
    fight = lifted(system, events=events)
    done(fight, "move to -1,0")
    assert fight["Birch"].at == fight["Ash"].at == [-1, 0]
    fight.do("place Ash at 5,5")
    assert fight["Birch"].at == [5, 5]
    fight.do("set Cedar prone")
    assert fight["Birch"].at == [-9, 4] and "carried" in fight["Birch"].conditions


@both
@pytest.mark.parametrize(
    "command", ["set Ash dead", "set Ash surrendered", "remove Ash", "place Birch at 9,9"]
)
def test_a_carrier_who_goes_out_or_is_parted_from_its_load_leaves_it_there(system, command):
    fight = lifted(system)
    fight.do(command)
    assert "carried" not in fight["Birch"].conditions and not fight.fight.snapshot().fight.combatants[0].laden


@both
def test_a_willing_friend_gets_down_by_moving_and_a_prisoner_by_fighting_on(system):
    fight = skirmish(system, cedar={"at": [0, 1]})
    done(fight, "carry Birch")
    assert "Ash is no longer carrying Birch." in done(fight, "Birch: move to 0,-1")
    fight.do("set Cedar surrendered")
    done(fight, "carry Cedar")
    assert "Ash is no longer carrying Cedar." in fight.do("clear Cedar surrendered")


@both
def test_refusals_say_what_would_work(system):
    fight = skirmish(system, cedar={"at": [0, 1]})
    with pytest.raises(Refused, match="Only a friend, the fallen or the surrendered"):
        fight.do("force carry Cedar")
    with pytest.raises(Refused, match="not carrying anyone"):
        fight.do("put down")
    done(fight, "carry Birch")
    with pytest.raises(Refused, match=r"carrying someone already\. Try: put down"):
        fight.do("carry Cedar")
    with pytest.raises(Refused, match=r"being carried\. Try: get down"):
        fight.do("Birch: carry Ash")


@both
def test_someone_carried_into_a_zone_has_been_brought_there(system):
    zone = {"zones": [{"name": "Lift", "at": [-2, 0], "radius": 1.5}]}
    fight = lifted(system, map=zone, goals={"a": {"bring_to": "Lift", "who": "Birch"}})
    assert "a won" in done(fight, "move to -1,0")


@both
def test_someone_carried_off_has_escaped_and_comes_back_with_the_carrier(system):
    fight = lifted(system)
    assert "Ash carries Birch off the field." in done(fight, "flee")
    assert fates(fight, "Birch").escaped == 1
    fight.do("clear Ash fled")
    assert {"carried", "fled"} & set(fight["Birch"].conditions) == {"carried"}


def test_the_dying_who_are_carried_off_are_tended():
    fight = skirmish("sins", ash={"medpacs": 1}, birch={"conditions": ["dying"]}, dice=[20])
    fight.do_all("carry Birch", "flee")
    assert "Ash uses a medpac: Birch is stable." in fight.do("aftermath", dice=[20])


def test_the_carried_board_and_get_off_with_the_carrier():
    speeder = {"name": "Speeder", "side": "a", "at": [3, 0], "scale": "V", "toughness": 8, "defense": 10}
    fight = lifted("sins", speeder)
    fight.do("board Speeder as pilot")
    fight.do("force move to 6,0")
    assert fight["Birch"].at == [6, 0] and fight.state("Birch").aboard == fight.state("Speeder").index
    fight.do("force disembark")
    assert fight.state("Birch").aboard == -1 and "carried" in fight["Birch"].conditions


@both
def test_the_engines_agree(system):
    the_engines_agree(lifted(system, ash={"morale": 50}))
    the_engines_agree(lifted(system))


def test_the_carried_are_thrown_back_with_the_carrier():
    fight = lifted("sins", cedar={"abilities": ["Shove"]}, content={"abilities": [SHOVE]})
    fight.do("Cedar: use shove on Ash")
    assert fight["Birch"].at == fight["Ash"].at == [-3, 0]
