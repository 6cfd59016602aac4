"""Maps for tests: a few by hand, and any number by a seed."""

from functools import reduce
from itertools import pairwise
from random import Random

from shapely import LineString, MultiLineString, Polygon, symmetric_difference

from firefight.core.space import Point
from tests.kit import Scripted, snapshot


def on_map(
    terrain, attacker_at, target_at, *others, attacker=None, target=None, weapon="Blaster Pistol", **rules
):
    """In Sins. Attacker is up, with +0 to hit. Target has Dodge and Parry 10, and +0 to save."""
    weapon = {"name": weapon} if isinstance(weapon, str) else weapon
    people = [
        {"name": "Attacker", "side": "a", "at": attacker_at, "weapons": [weapon], **(attacker or {})},
        {"name": "Target", "side": "b", "at": target_at, **(target or {})},
        *others,
    ]
    ranked = [{"initiative": 30 - place, **one} for place, one in enumerate(people)]
    return Scripted({"system": "sins", "map": terrain, "combatants": ranked}, **rules)


def in_sla(terrain, attacker_at, target_at, *others, attacker=None, target=None, weapon="FEN 603", **rules):
    """Both act in every phase, and Attacker is up."""
    everyone = {"phases": [1, 2, 3, 4, 5], "skills": {"Pistol": 5, "Throw": 5}}
    people = [
        {
            "name": "Attacker",
            "side": "a",
            "at": attacker_at,
            "dex": 6,
            "weapons": [weapon],
            **(attacker or {}),
        },
        {"name": "Target", "side": "b", "at": target_at, **(target or {})},
        *others,
    ]
    return Scripted(
        {"system": "sla", "map": terrain, "combatants": [everyone | one for one in people]}, **rules
    )


def wall(*points, **fields):
    return {"walls": [{"points": [list(point) for point in points], **fields}]}


def with_door(**fields):
    """A closed room from 5,-5 to 15,5, with a door in the middle of its west wall."""
    room = [[5, -5], [15, -5], [15, 5], [5, 5], [5, -5]]
    return {"walls": [room], "doors": [{"name": "Hatch", "points": [[5, -1], [5, 1]], **fields}]}


def any_point(random, size=20):
    return Point(round(random.uniform(0, size), 2), round(random.uniform(0, size), 2))


def any_walls(random, count, size=20):
    """Lines of one to three segments, which may cross each other."""
    walls = []
    for _ in range(count):
        points = [any_point(random, size)]
        for _ in range(random.randint(1, 3)):
            points.append(Point(*(round(metres + random.uniform(-5, 5), 2) for metres in points[-1])))
        walls.append([list(point) for point in points])
    return walls


def any_map(random, size=16):
    """Walls of every kind, with doors and zones."""
    kinds = ["wall", "wall", "wall", "low", "window", "curtain"]
    lines = any_walls(random, random.randint(3, 7), size)
    doors = [
        {"name": f"Door {number}", "points": line[:2], "state": random.choice(["closed", "open", "locked"])}
        for number, line in enumerate(any_walls(random, 2, size), 1)
    ]
    zone = {"at": list(any_point(random, size)), "radius": 3, random.choice(["slow", "smoke"]): True}
    walls = [
        {"points": line, "kind": random.choice(kinds), "toughness": random.choice([0, 0, 4])}
        for line in lines
    ]
    return {"walls": walls, "doors": doors, "zones": [zone]}


def walled(seed, count):
    """A fight on random walls, the same walls for Shapely, and the source of more."""
    random = Random(seed)
    walls = any_walls(random, count)
    people = [{"name": name, "side": name} for name in "AB"]
    fight = snapshot({"system": "sins", "map": {"walls": walls}, "combatants": people}).fight
    return fight, MultiLineString(walls), random


def legs(points):
    return [LineString(pair) for pair in pairwise(points)]


def area_of(rings):
    """As a browser fills them."""
    return reduce(symmetric_difference, (Polygon(ring).buffer(0) for ring in rings), Polygon())
