"""The shortcuts that make the tactic quick."""

from random import Random
from unittest.mock import patch

import pytest

from firefight.app.games import examples
from firefight.app.snapshots import read_encounter
from firefight.core.copying import copy, freeze
from firefight.core.dice import Stream
from firefight.core.state import Health
from firefight.core.table import SilentTable
from firefight.core.triggers.victory import is_over
from firefight.games.sins import engine
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.tactics.matters import MATTERS
from firefight.games.sins.tactics.planning import CROWD
from firefight.games.sins.tactics.routine import play_routine
from tests.sins.cast import GRENADE, PISTOL, RIFLE, SABER, begun, them, turn, us

ARMS = [[RIFLE], [RIFLE], [PISTOL], [PISTOL, GRENADE], [RIFLE, SABER], [SABER], ["Heavy Repeating Blaster"]]


def anyone(random, side, name):
    return side(
        name,
        *random.choice(ARMS),
        at=(random.choice([0, 4, 25, 60]), random.randint(0, 9)),
        tactic=random.choice(["sensible", "sensible", "aggressive", "cautious"]),
        cover=random.choice(["none", "light", "heavy"]),
        armor=random.randint(0, 6),
        minion=random.random() < 0.3,
        morale=random.choice([0, 0, 50]),
        medpacs=random.randint(0, 1),
        skills={"treatment": random.choice([0, 8])},
    )


def briefed_skirmish(seed):
    random = Random(seed)
    fight = begun(*(anyone(random, (us, them)[number % 2], f"Fighter {number}") for number in range(6)))
    for who in fight.combatants:
        for matter in random.sample(MATTERS, random.choice([0, 1, 3])):
            setattr(who.briefing, matter.field, random.choice(list(matter.words)))
    return fight


def routine_turns(fight, seed):
    """Plays it with and without the routine, turn by turn, and counts the turns that were routine."""
    twin, table, twins_table = copy(fight), SilentTable(Stream(seed)), SilentTable(Stream(seed))
    lasts = []

    def counted(*arguments):
        lasts.append(play_routine(*arguments))
        return lasts[-1]

    while not is_over(fight) and len(lasts) < 60:
        with patch.object(engine, "play_routine", counted):
            engine.auto(fight, table)
        with patch.object(engine, "play_routine", lambda *_: PASS):
            engine.auto(twin, twins_table)
        assert freeze(fight) == freeze(twin), (seed, len(lasts))
    return sum(last is not PASS for last in lasts)


def test_the_routine_does_what_the_whole_tactic_would():
    assert sum(routine_turns(briefed_skirmish(seed), seed) for seed in range(20)) > 100


@pytest.mark.parametrize("name", ["checkpoint", "docking-bay"])
def test_it_does_so_in_the_examples(name):
    fight = read_encounter(examples()[name]).fight
    engine.begin(fight, SilentTable(Stream(0)))
    assert sum(routine_turns(copy(fight), seed) for seed in range(2)) > 0


def target_of(fight, index):
    fight.turn, actor = index, fight.combatants[index]
    actor.standards = actor.moves = 1
    return fight.combatants[
        next(action for action in turn(fight) if action.kind in (ATTACK, BOMBARD)).target
    ].name


def test_a_side_fires_on_whom_its_first_shooter_chose_until_they_fall():
    tough = {"armor": 7}
    foes = [them("North", at=(15, 0), **tough), them("South", at=(15, 12), **tough)]
    fight = begun(us("First"), us("Second", at=(0, 12)), *foes)
    assert [target_of(fight, 0), target_of(fight, 1)] == ["North", "North"]
    fight.combatants[2].health = Health.DOWN
    assert target_of(fight, 1) == "South"


def test_it_fires_on_the_first_of_its_listed_targets_who_stands():
    fight = begun(us(), them("Hurt", injuries=2), them("Fallen", at=(16, 0)), them("Listed", at=(20, 0)))
    fight.combatants[2].health = Health.DOWN
    fight.combatants[0].briefing.targets = [2, 3]
    assert target_of(fight, 0) == "Listed"


@pytest.mark.parametrize("troopers", [2, CROWD])
def test_a_heavy_weapon_goes_for_the_walker_while_its_friends_fire_on_the_infantry(troopers):
    rockets = us("Rockets", {"name": "Rocket Launcher", "attack": 6, "uses": "unlimited"}, at=(0, 3))
    fight = begun(us(), rockets, them(count=troopers, armor=7), them("Walker", template="AT-ST", at=(30, 0)))
    assert [target_of(fight, 0), target_of(fight, 1)] == ["Foe 1", "Walker"]


def test_a_long_line_splits_into_fire_teams_that_each_have_their_own_target():
    fight = begun(us(count=2 * CROWD), them(count=2 * CROWD, armor=7))
    first, neighbour, last = (target_of(fight, index) for index in (0, 1, 2 * CROWD - 1))
    assert (first, neighbour, last) == ("Foe 1", "Foe 1", f"Foe {2 * CROWD}")


@pytest.mark.parametrize(("others", "chosen"), [(2, "Hurt"), (CROWD, "Near")])
def test_in_a_crowd_it_takes_a_good_shot_at_the_nearest(others, chosen):
    crowd = them("Other", at=(22, 0), count=others)
    assert target_of(begun(us(), them("Near"), them("Hurt", at=(18, 0), injuries=2), crowd), 0) == chosen
