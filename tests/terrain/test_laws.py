"""What holds on any map, in both games. The laws in `tests/laws` play on maps too."""

from random import Random

import pytest
from shapely import LineString

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.core.errors import Refused
from firefight.core.space.geometry import spot_of
from firefight.core.space.moves import waypoints
from firefight.core.space.walls import stops_movement
from firefight.core.triggers.victory import is_over
from tests.kit import snapshot
from tests.terrain.kit import any_map, any_point, legs
from tests.terrain.test_tactics import GUNS

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
BLADES = {
    "sins": {"weapons": ["Lightsaber"]},
    "sla": {"weapons": ["Power Claymore"], "skills": {"Blade 2-H": 6}},
}


def generated(system, seed, kits):
    random = Random(seed)
    people = [
        {"name": name, "side": "ab"[place % 2], "at": list(any_point(random, 16)), **kits[place][system]}
        for place, name in enumerate(["Ash", "Birch", "Cedar", "Damson"][: len(kits)])
    ]
    return snapshot({"system": system, "map": any_map(random), "combatants": people})


def test_whoever_can_shoot_can_be_shot(system):
    def can_shoot(now, attacker, target):
        try:
            return bool(now.game.odds(now.fight, attacker, target, {}))
        except Refused:
            return False

    answers = []
    for seed in range(25):
        now = generated(system, seed, [GUNS, GUNS])
        answers.append(can_shoot(now, *now.fight.combatants))
        assert can_shoot(now, *now.fight.combatants[::-1]) == answers[-1], seed
    assert set(answers) == {True, False}


def test_no_move_crosses_a_wall(system):
    """Each step that a tactic takes could be walked without touching what Shapely says is solid."""
    moves = 0
    for seed in range(16):
        fight = OpenFight.start(generated(system, seed, [GUNS, BLADES, BLADES, GUNS]), seed=seed)
        for _ in range(25):
            before = fight.snapshot().fight
            if is_over(before):
                break
            fight.do("auto")
            after = fight.snapshot().fight
            layout = after.map.layout
            solid = [
                LineString([spot_of(one.start), spot_of(one.end)])
                for one in layout.segments
                if stops_movement(layout.features[one.feature])
                and after.map.stands(layout.features[one.feature])
            ]
            for was, now in zip(before.combatants, after.combatants, strict=True):
                if spot_of(was) != spot_of(now):
                    way = legs(waypoints(after, was, spot_of(now)))
                    assert way, (seed, now.name)
                    assert not any(leg.crosses(line) for leg in way for line in solid), (seed, now.name)
                    assert sum(leg.length for leg in way) <= 20.001, (seed, now.name)  # two Moves
                    moves += 1
    assert moves > 50
