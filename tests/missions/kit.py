"""One mission for both games, in which nobody does anything unless a test says so."""

import pytest

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from tests.kit import Scripted, snapshot

in_both_games = pytest.mark.parametrize("system", SYSTEMS)

FALLEN = {"sins": "incapacitated", "sla": "unconscious"}
MAP = {
    "fog": False,
    "walls": [[[20, -5], [30, -5], [30, 5], [20, 5], [20, -5]]],
    "doors": [{"name": "Hatch", "points": [[20, -1], [20, 1]]}],
    "zones": [{"name": "Lift", "at": [0, 20], "radius": 3}],
}


def encounter(system, *others, **top):
    """Ash and Birch are players of `cell`. Guard 1 and 2 are in the open, and Warden is behind the Hatch."""
    people = [
        {"name": "Ash", "side": "cell", "player": True, "at": [0, 0]},
        {"name": "Birch", "side": "cell", "player": True, "at": [0, 3]},
        {"name": "Guard", "count": 2, "side": "watch", "at": [10, 0]},
        {"name": "Warden", "side": "watch", "at": [25, 3]},
        *others,
    ]
    ranked = [
        {"initiative": 30 - place} if system == "sins" else {"phases": [1], "dex": max(1, 10 - place)}
        for place in range(len(people))
    ]
    combatants = [rank | one for rank, one in zip(ranked, people, strict=True)]
    return {"system": system, "map": MAP, "tasks": [TASK], "combatants": combatants, **top}


TASK = {"name": "Slice", "at": [1, 0], "successes": 2}


def latecomer(arrives, name="Reserve", **fields):
    return {"name": name, "side": "watch", "at": [12, 8], "arrives": arrives, **fields}


def event(when, *do, name="Alarm", **fields):
    return {"name": name, "when": when, "do": list(do or ["note A siren."]), **fields}


class Mission(Scripted):
    """Firefight rolls any dice."""

    def __init__(self, system, *others, **top):
        self.system = system
        self.fight = OpenFight.start(snapshot(encounter(system, *others, **top)), seed=1)

    def do(self, command, player=None):
        command = command.replace("FALLEN", FALLEN[self.system])
        return "\n".join(self.fight.do(command, player=player).lines)

    def go_to_round(self, number):
        said = []
        while self.fight.snapshot().fight.round < number:
            said.append(self.do("next"))
        return "\n".join(said)

    @property
    def winner(self):
        """A side, "draw", or None while it is still on."""
        shown = self.show()
        return shown["winner"] or ("draw" if shown["over"] else None)

    def event(self, name="Alarm"):
        return next(one for one in self.show()["events"] if one["name"] == name)

    def door(self):
        return self.fight.snapshot().fight.map.states[0]
