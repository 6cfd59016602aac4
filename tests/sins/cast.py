"""Two sides, for fights that the tactics play."""

from firefight.core.table import GLANCE
from firefight.games.sins.engine import ENGINE
from tests.kit import snapshot
from tests.sins.kit import encounter

RIFLE = {"name": "Blaster Rifle", "attack": 5}
PISTOL = {"name": "Blaster Pistol", "attack": 5}
GRENADE = {"name": "Grenade", "attack": 8, "uses": 1}
SABER = {"name": "Lightsaber", "attack": 8}


def us(name="Hero", *weapons, at=(0, 0), **fields):
    return {"name": name, "side": "us", "at": list(at), **_armed(weapons, fields), **fields}


def them(name="Foe", *weapons, at=(15, 0), **fields):
    return {**us(name, *weapons, at=at, **fields), "side": "them"}


def _armed(weapons, fields):
    return {} if "template" in fields else {"weapons": list(weapons or [RIFLE])}


def begun(*combatants, **rules):
    fight = snapshot(encounter(*combatants), **rules).fight
    ENGINE.begin(fight, GLANCE)
    return fight
