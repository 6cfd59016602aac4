from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.app.snapshots import read_encounter
from firefight.games.sla.game import GAME
from tests.kit import snapshot
from tests.sla.kit import bystander, encounter


def everything():
    """A fight under way, with an order of every sort standing."""
    kit = {
        "str": 9,
        "dex": 8,
        "race": "Brain Waster",
        "armor": "Body Armour",
        "skills": {"Rifle": 3, "Throw": 4, "Blast": 3, "Paramedic": 2, "Blade 1-H": 5, "Auto/Support": 2},
        "drugs": ["Kick Start", "Rush"],
        "morale": 70,
        "weapons": [
            {"name": "FEN AR", "ammo": ["standard 1", "HP 1"]},
            {"name": "Grenade", "rounds": 2},
            {"name": "MAC Knife"},
        ],
    }
    tactics = ("sensible", "trade", "aggressive", "cautious")
    everyone = [
        bystander(f"{side}{place}", x, place, side, tactic=tactic, **kit)
        for side, x in (("a", 0), ("b", 15))
        for place, tactic in enumerate(tactics)
    ]
    fight = OpenFight.start(snapshot(encounter(*everyone, darkness=3)), seed=1)
    for command in (
        "a0: suppress b1 repeatedly",
        "a1: overwatch 8,1",
        "a2: throw at b2",
        "a3: keep 12m from b1",
        "a3: act pick the lock for 3",
        "b0: dive into cover 2",
        "b1: charge a1 repeatedly",
        "b2: ebb Glow for 2 flux",
        "b3: blast a3 in the head",
        "set a1 kneeling for 2 phases",
        "effect b3 Shield +2 pv for 2 rounds",
    ):
        fight.do(command)
    return fight.snapshot().fight


@pytest.mark.parametrize("start", [lambda: read_encounter(Path("downtown")).fight, everything])
def test_compiled_fights_are_the_interpreted_ones(start):
    fight = start()
    for seed in range(25):
        seeds = range(seed, seed + 1)
        assert batches.compiled(GAME.engine, fight, seeds) == batches.interpreted(GAME.engine, fight, seeds)
