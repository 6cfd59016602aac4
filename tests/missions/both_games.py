"""One small fight that is alike in both games."""

import pytest

from firefight.analysis import batches
from firefight.analysis.playout import play_out_for
from firefight.analysis.tally import Tally
from firefight.core.copying import copy
from firefight.core.dice import Stream
from firefight.core.table import SilentTable
from tests.kit import Scripted

both = pytest.mark.parametrize("system", ["sins", "sla"])


def encounter(system, *others, ash=None, birch=None, cedar=None, **top):
    """Ash and Birch face Cedar and Damson, and act in that order. In SLA they all act in every phase."""
    people = [
        {"name": "Ash", "side": "a", "at": [0, 0], "player": True, **(ash or {})},
        {"name": "Birch", "side": "a", "at": [1, 0], **(birch or {})},
        {"name": "Cedar", "side": "b", "at": [10, 0], **(cedar or {})},
        {"name": "Damson", "side": "b", "at": [12, 0]},
    ]
    for place, one in enumerate(people):
        sins = {"initiative": 30 - place, "weapons": [{"name": "Blaster Pistol", "attack": 0}]}
        sla = {"dex": 9 - place, "phases": [1, 2, 3, 4, 5], "skills": {"Pistol": 4}, "weapons": ["FEN 603"]}
        people[place] = (sins if system == "sins" else sla) | one
    extras = [({"initiative": 1} if system == "sins" else {}) | one for one in others]
    return {"system": system, "combatants": people + extras, **top}


def skirmish(system, *others, dice=(), **changes):
    return Scripted(encounter(system, *others, **changes), dice)


def done(fight, command):
    """In SLA, with the phase in which it is carried out. In Sins, whatever is left of the turn."""
    if "phase" in fight.show():
        return fight.do_all(command, "next phase")
    return fight.do(f"force {command}")


def played_out(game, start, fights):
    tally = Tally.empty(start)
    for seed in range(fights):
        play_out_for(game.engine)(copy(start), tally, SilentTable(Stream(seed)))
    return tally


def fates(fight, name):
    now = fight.fight.snapshot()
    return played_out(now.game, now.fight, 1).fates[now.find(name).index]


def the_engines_agree(fight, fights=6):
    """From a `Scripted` fight as it was saved, or from a snapshot. Gives the tally."""
    now = fight.fight.snapshot() if isinstance(fight, Scripted) else fight
    tally = played_out(now.game, now.fight, fights)
    assert batches.compiled(now.game.engine, now.fight, range(fights)) == tally
    return tally
