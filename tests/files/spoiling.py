"""Files that were sound until a few of their values were changed, by a seed, and what any fight must do."""

import json
import re
from copy import deepcopy
from io import BytesIO

from PIL import Image

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.app.maps.view import map_view
from firefight.core.copying import freeze
from firefight.core.viewer import GM, PARTY, Viewer
from firefight.loading.maps import DoorSheet, MapSheet, WallSheet, ZoneSheet
from firefight.loading.missions import EventSheet, TaskSheet
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet
from tests.abilities.generating import GUNS, any_encounter
from tests.laws.missions import with_a_mission
from tests.map_files.kit import png, portal, scene, uvtt
from tests.terrain.kit import any_map, any_point

NUMBERS = [0, 1, 2, -1, 0.5, 1e-7, 0.011, 37, 1000, 10_000, -10_000, 999_999_999, -999_999_999, 1e300]
ODD = [None, True, False, "", "x", "{}", "\x00", "nan", "1e999", [], {}, [[]], [0, 0], [[0, 0], [0, 0]]]
SHEETS = {
    "map": MapSheet,
    "walls": WallSheet,
    "doors": DoorSheet,
    "zones": ZoneSheet,
    "tasks": TaskSheet,
    "events": EventSheet,
    "abilities": AbilitySheet,
    "conditions": ConditionSheet,
    **dict.fromkeys(("if", "when", "a", "b"), IfSheet),
}
_LONGEST_IN_PYTHON = 8  # rounds


def places(value, under=""):
    """Each as its holder, its key there, and the last field above it."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key, under
        yield from places(value[key], key if isinstance(key, str) else under)


def spoilt(whole, random, parts=None):
    """Most changes are small, so that many files still load."""
    whole = deepcopy(whole)
    for _ in range(random.randint(1, 3)):
        found = list(places(whole[random.choice(parts)] if parts else whole)) or list(places(whole))
        (holder, key, under), (other, its_key, _) = random.choice(found), random.choice(found)
        value, borrowed, way = holder[key], deepcopy(other[its_key]), random.random()
        if way < 0.1:
            holder[key] = deepcopy(random.choice([*ODD, borrowed]))
        elif way < 0.2:
            del holder[key]
        elif way < 0.4 and isinstance(holder, dict) and under in SHEETS:
            holder[random.choice(list(SHEETS[under].model_fields))] = random.choice(
                [*NUMBERS, True, borrowed]
            )
        elif isinstance(value, list):
            value += deepcopy(value[: random.randint(1, 2)])
        elif isinstance(value, str):
            word = random.choice(re.findall(r"[A-Za-z]+", json.dumps(whole)[:5000]))
            piece, new = (r"\d+", random.choice(NUMBERS)) if way < 0.8 else (r"[A-Za-z]+", word)
            spans = [one.span() for one in re.finditer(piece, value)] or [(0, 0)]
            start, end = random.choice(spans)
            holder[key] = value[:start] + str(new) * (end > 0) + value[end:]
        elif not isinstance(value, dict):
            holder[key] = random.choice(NUMBERS)
    return whole


def skirmish(system, random, **more):
    people = [
        {"name": name, "side": "ab"[place % 2], "player": place == 0, "at": list(any_point(random, 8))}
        | {"weapons": [random.choice(GUNS[system])]}
        for place, name in enumerate(["Ash", "Birch", "Cedar", "Damson"])
    ]
    return {"system": system, "combatants": people, **more}


def drawn_map(system, random, folder):
    return spoilt(skirmish(system, random, map=any_map(random)), random, ["map"])


def mission(system, random, folder):
    whole = with_a_mission(skirmish(system, random, map=any_map(random)), random)
    return spoilt(whole, random, ["goals", "events", "events", "tasks"])


def abilities(system, random, folder):
    whole = any_encounter(system, random)
    who = whole["combatants"][0]
    who |= spoilt(who, random, ["abilities"]) | {"player": True}
    return spoilt(whole, random, ["content"]) if random.random() < 0.3 else whole


def _lines(random):
    return [[any_point(random, 10) for _ in range(random.randint(2, 4))] for _ in range(4)]


def _on_file(system, random, folder, name, content, **more):
    (folder / name).write_bytes(content)
    (folder / "inn.png").write_bytes(png())
    scale = random.choice([{}, {}, {random.choice(["square", "width"]): random.choice(NUMBERS)}])
    return skirmish(system, random, map={"file": name, **scale})


def universal_vtt(system, random, folder):
    *walls, door = _lines(random)
    whole = json.loads(uvtt(*walls, portals=[portal(door[:2]), portal(walls[0][:2], closed=False)]))
    return _on_file(system, random, folder, "a.dd2vtt", json.dumps(spoilt(whole, random)).encode())


def foundry(system, random, folder):
    walls = [
        {"c": [10 * n for end in line[:2] for n in end], "door": random.randint(0, 2), "ds": 0}
        | {sense: random.choice([0, 10, 20]) for sense in ("move", "sight")}
        for line in _lines(random)
    ]
    texture = {"src": "inn.png", "scaleX": 1, "scaleY": 1, "tint": "#ff0000"}
    tile = {"x": 5, "y": 5, "width": 9, "height": 9, "rotation": 30, "texture": texture}
    whole = json.loads(scene(*walls, tiles=[tile]))
    return _on_file(system, random, folder, "a.json", json.dumps(spoilt(whole, random)).encode())


def picture(system, random, folder):
    kinds = {"PNG": "1 L LA P RGBA I;16", "JPEG": "L RGB CMYK", "WEBP": "RGBA", "GIF": "P", "BMP": "1 P RGB"}
    format, saved, exif = random.choice(list(kinds)), BytesIO(), Image.Exif()
    exif[0x0112] = random.randint(0, 9)  # which way up it is
    image = Image.new(random.choice(kinds[format].split()), (random.choice([1, 90, 90]), 80))
    image.save(saved, format, exif=exif)
    content = bytearray(saved.getvalue())
    for _ in range(random.randint(0, 3)):
        content[random.randrange(min(len(content), 120))] = random.choice([0, 1, 255, random.randrange(256)])
    encounter = _on_file(system, random, folder, "a.png", content)
    encounter["combatants"][0]["portrait"] = "a.png"
    return encounter


KINDS = [drawn_map, universal_vtt, foundry, picture, mission, abilities]


def play(start):
    fight = OpenFight.start(start, seed=1)
    for _ in range(5):
        shown = fight.show()
        if not shown["over"]:
            fight.do("yes" if shown["question"] else "auto")
    for role in (GM, PARTY):
        json.dumps(fight.show(players=not role.gm), allow_nan=False)
        map_view(Viewer(fight.snapshot().fight, role))
    return fight


def compare_engines(start):
    engine = start.game.engine
    ended = batches.at_the_last_shot(engine, start.fight, 0, in_python=False)
    if ended.round <= _LONGEST_IN_PYTHON:
        assert freeze(batches.at_the_last_shot(engine, start.fight, 0, in_python=True)) == freeze(ended)
