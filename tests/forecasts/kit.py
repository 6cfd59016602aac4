"""Small fights whose outcomes can be reasoned out."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from firefight.analysis.runs import Effort
from firefight.app.campaigning.folders import read_with_any_party
from firefight.app.fights import OpenFight, read_snapshot
from firefight.app.forecasting.variants import Variants
from firefight.app.snapshots import snapshot_from
from firefight.loading.documents import document_from
from tests.kit import ON_OPEN_GROUND, snapshot

DEMOS = list(ON_OPEN_GROUND.values())
SURE = {"attack": 30, "damage": 40}  # always hits, and the target is always Dying


def python(**more):
    return Effort("python", **more)


def fighter(name, side=None, attack=5, damage=8, weapon=None, **sheet):
    gun = {"name": "Gun", "attack": attack, "damage": damage, "range": [40, 80, 160], **(weapon or {})}
    return {"name": name, "side": side or name.lower(), "weapons": [gun], **sheet}


def encounter(*combatants, **top):
    return {"system": "sins", "combatants": list(combatants), **top}


def snapshot_of(*combatants, **rules):
    return snapshot(encounter(*combatants), **rules)


def variants_of(source, tactics=()):
    """Of an encounter as data, or of a file."""

    def read(rules, edits):
        return snapshot_from(replace(document_from(source), edits=edits), rules)

    return Variants(read if isinstance(source, dict) else partial(read_with_any_party, Path(source)), tactics)


def demo(name):
    return read_snapshot(Path(name))


def under_way(start, *commands):
    with OpenFight.start(start, seed=1) as fight:
        for command in commands:
            fight.do(command)
        return fight.snapshot()


def repeatable(result):
    return {key: value for key, value in result.items() if key not in ("seconds", "engine", "threads")}
