"""A better number never makes a side do clearly worse, with the rules and the tactics together."""

from copy import deepcopy
from itertools import combinations

import pytest

from firefight.analysis import batches
from tests.kit import snapshot

FIGHTS = 600
CLEARLY = 0.1  # of the fights; over three standard errors of a difference


def sla(weapon, skill, **more):
    own = {"str": 8, "dex": 7, "armor": "Body Armour", "run": 2, "sprint": 3}
    return own | {"skills": {skill: 4, "Blade 1-H": 4}, "weapons": [weapon]} | more


def sins(weapon, **more):
    own = {"str": 2, "sta": 2, "agi": 2, "fgt": 2, "armor": 2, "fort": 3, "dodge_bonus": 2, "parry_bonus": 2}
    return own | {"weapons": [weapon]} | more


KNIFE = {"name": "Blade", "skill": "Blade 1-H", "damage": 5, "pen": 3, "ad": 2, "range": "close"}
PISTOL = {
    "name": "Gun",
    "skill": "Pistol",
    "damage": 7,
    "pen": 3,
    "ad": 2,
    "range": 12,
    "rof": [3, 1],
    "clip": 12,
}
SABER = {"name": "Blade", "attack": 6, "damage": 6, "range": "close"}
BLASTER = {"name": "Gun", "attack": 5, "damage": 5, "range": [20, 40, 80]}
HEAVY = {"traits": ["heavy"]}
GRENADE = {"name": "Grenade"}
FIGHTERS = {
    "sla": {
        "blade": sla(KNIFE, "Blade 1-H"),
        "gun": sla(PISTOL, "Pistol"),
        "all three": sla(PISTOL, "Pistol", flux=10, weapons=[PISTOL, KNIFE, GRENADE]),
    },
    "sins": {
        "blade": sins(SABER),
        "gun": sins(BLASTER),
        "all three": sins(BLASTER, weapons=[BLASTER, SABER, GRENADE | {"uses": 1}]),
        "bike": {"template": "Speeder Bike"},
        "walker": {"template": "AT-ST"},
        "fighter": {"template": "X-wing"},
        "rocket": sins({"name": "Rocket", "attack": 5, "damage": 10, "range": [50, 100, 200]} | HEAVY),
    },
}
# Each from worst to best.
NUMBERS = {
    "sla": {
        "str": [5, 8, 12],
        "dex": [3, 6, 7, 8, 10, 13],
        "run": [1, 2, 3, 4],
        "sprint": [2, 3, 4, 6],
        "cover": [0, 1, 3],
        "wounds": [2, 0],
        "armor": ["none", "Body Armour", "Exo Heavy"],
        "skills.Blade 1-H": [1, 4, 7, 10],
        "skills.Pistol": [1, 4, 7, 10],
        "skills.Gymnastics": [0, 3],
        "skills.Marksman": [0, 3],
        "skills.Auto/Support": [0, 4],
        "skills.Paramedic": [0, 1, 5],
        "skills.Unarmed Combat": [0, 8],
        "weapons.0.damage": [3, 6, 10],
        "weapons.0.pen": [0, 3, 6],
        "weapons.0.ad": [0, 2, 8],
        "skills.Blast": [0, 1, 3, 5],
        "skills.Throw": [0, 3, 8],
        "drugs": [[], ["Kick Start"]],
    },
    "sins": {
        **{name: [0, 2, 5] for name in ("str", "sta", "agi", "fgt", "armor", "dodge_bonus", "parry_bonus")},
        "fort": [0, 3, 8],
        "speed": [6, 9, 12, 18],
        "cover": ["none", "light", "heavy"],
        "injuries": [3, 0],
        "skills.treatment": [0, 8],
        "skills.athletics": [0, 8],
        "weapons.0.attack": [2, 5, 9],
        "weapons.0.damage": [3, 5, 9],
        "weapons.0.crit_from": [20, 17],
    },
}
MATCHES = [
    ("blade", "gun", 12),
    ("gun", "blade", 12),
    ("gun", "gun", 25),
    ("all three", "gun", 15),
    ("all three", "blade", 15),
    ("blade", "blade", 8),
]
VEHICLE_NUMBERS = {
    "toughness": [6, 9, 12],
    "defense": [5, 9, 14],
    "handling": [-3, 0, 3],
    "shields": [0, 3, 8],
    "speed": [20, 60, 250],
    "skills.pilot": [0, 5, 10],
    "skills.technology": [0, 10],
    "injuries": [3, 0],
}
VEHICLE_MATCHES = [
    ("bike", "bike", 80),
    ("bike", "gun", 40),
    ("bike", "walker", 80),
    ("walker", "rocket", 60),
    ("fighter", "fighter", 400),
]


def changed(sheet, path, value):
    holder = sheet = deepcopy(sheet)
    *keys, last = path.split(".")
    for key in keys:
        holder = holder[int(key)] if key.isdigit() else holder.setdefault(key, {})
    holder[last] = value
    return sheet


def share_won(system, ours, theirs, metres, each):
    """A draw is half a win."""
    sides = [{"name": "Us", "side": "a"} | ours, {"name": "Them", "side": "b"} | theirs]
    now = snapshot(
        {"system": system, "distance": metres, "combatants": [one | {"count": each} for one in sides]}
    )
    tally = batches.compiled(now.game.engine, now.fight, range(FIGHTS))
    return (tally.wins[0] + tally.draws / 2) / FIGHTS


def assert_never_clearly_worse(system, matches, number, values):
    fighters, worse = FIGHTERS[system], []
    for ours, theirs, metres in matches:
        for each in (1, 2):
            sheets = [changed(fighters[ours], number, value) for value in values]
            won = [share_won(system, sheet, fighters[theirs], metres, each) for sheet in sheets]
            if any(better < before - CLEARLY for before, better in combinations(won, 2)):
                worse.append(f"{each} {ours} against {theirs}: {dict(zip(values, won, strict=True))}")
    assert not worse, "\n".join(worse)


@pytest.mark.parametrize(
    ("system", "number"), [(system, number) for system in NUMBERS for number in NUMBERS[system]]
)
def test_a_better_number_is_never_clearly_worse(system, number):
    assert_never_clearly_worse(system, MATCHES, number, NUMBERS[system][number])


def test_nor_is_dex_for_a_blade_that_starts_beside_a_gunman_who_can_run():
    blade = {"race": "Frother", "skills": {"Blade 2-H": 7}, "weapons": ["Power Claymore"]}
    gunman = {"dex": 7, "run": 3, "skills": {"Pistol": 1}, "weapons": ["FEN 603"]}
    won = [share_won("sla", blade | {"dex": dex}, gunman, 3, 1) for dex in (6, 8, 10)]
    assert all(better > before - CLEARLY for before, better in combinations(won, 2)), won


@pytest.mark.parametrize("number", VEHICLE_NUMBERS)
def test_nor_is_it_for_a_vehicle(number):
    assert_never_clearly_worse("sins", VEHICLE_MATCHES, number, VEHICLE_NUMBERS[number])
