"""What must hold whatever a group writes."""

import os
from functools import cache
from random import Random

import pytest

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.core.copying import freeze
from firefight.core.errors import Refused
from tests.abilities.generating import any_encounter
from tests.kit import snapshot

ENCOUNTERS = int(os.environ.get("FIREFIGHT_GENERATED", "12"))
each_encounter = pytest.mark.parametrize("seed", range(ENCOUNTERS))
each_game = pytest.mark.parametrize("system", ["sins", "sla"])


@cache
def generated(system, seed):
    return snapshot(any_encounter(system, Random(seed)))


@each_game
@each_encounter
def test_both_engines_play_the_same_fights(system, seed):
    now = generated(system, seed)
    engine, fight = now.game.engine, now.fight
    ends = [batches.at_the_last_shot(engine, fight, seed, in_python=python) for python in (True, False)]
    assert freeze(ends[0]) == freeze(ends[1])
    if ends[0].round < 40:  # long fights are slow in Python
        assert batches.compiled(engine, fight, range(3)) == batches.interpreted(engine, fight, range(3))


@each_game
@each_encounter
def test_each_step_of_play_can_be_saved_and_its_odds_sum_to_one(system, seed):
    with OpenFight.start(generated(system, seed), seed) as fight:
        for _ in range(6):
            fight.do("auto")
        now = fight.snapshot()
        try:
            odds = now.game.odds(now.fight, now.find("Ash"), now.find("Birch"), {})
        except Refused:
            return
        assert sum(odds.outcomes.values()) == 1
        assert freeze(now.fight) == freeze(fight.snapshot().fight)
