"""Two fights that differ only in what is unexplored give a player the same bytes, whatever is asked."""

from io import BytesIO
from random import Random

import pytest
import shapely
from PIL import Image

from firefight.app.fights import OpenFight
from firefight.app.maps.memory import read_memory
from firefight.core.space.layouts import digest_of, draw, placings
from firefight.core.terrain import Picture
from firefight.posts.post import write_post
from tests.kit import snapshot
from tests.terrain.kit import any_map, any_point, any_walls
from tests.web.kit import enter

SIZE = 24
KIRA = {
    "sins": {"initiative": 20, "weapons": ["Blaster Rifle", "Grenade"]},
    "sla": {"dex": 10, "phases": [1, 2, 3, 4, 5], "weapons": ["FEN 603", "Fragmentation Grenade"]},
}
ENEMY = {"sins": {"initiative": 1, "weapons": ["Blaster Rifle"]}, "sla": {"dex": 3, "phases": [5]}}


def encounter(system, terrain, *lurkers):
    people = [
        {"name": "Kira", "side": "squad", "player": True, "at": [5, 5], **KIRA[system]},
        {"name": "Sentry", "side": "guards", "at": [6, 5.5], **ENEMY[system]},
        *({"side": "guards", **ENEMY[system], **lurker} for lurker in lurkers),
    ]
    return {"system": system, "map": terrain, "combatants": people}


def explored(fight):
    return read_memory(fight.snapshot().fight.map.explored).ground


def known_part(random, with_secret_door):
    """A room with a door and a doorway, and a muddle of walls in it and beyond."""
    terrain = any_map(random, 14)
    east = [[[12, 0], [12, 3]], [[12, 5], [12, 9]]] if with_secret_door else [[[12, 0], [12, 9]]]
    terrain["walls"] += [*east, [[12, 11], [12, 12], [0, 12], [0, 0], [12, 0]]]
    terrain["doors"] += [{"points": [[3, 12], [5, 12]]}]
    terrain["doors"] += [
        {"name": "Bolt-hole", "points": [[12, 3], [12, 5]], "secret": True}
    ] * with_secret_door
    return terrain


def with_secrets(system, terrain, random):
    """The fight with more in the unexplored, and where that is."""
    seen = explored(OpenFight.start(snapshot(encounter(system, terrain)), seed=1))
    lines = [
        line for line in any_walls(random, 40, SIZE) if not seen.dwithin(shapely.LineString(line), 0.05)
    ][:8]
    spots = [spot for _ in range(200) if not seen.dwithin(shapely.Point(spot := any_point(random, SIZE)), 2)]
    more = {
        "doors": [{"points": line[:2], "state": random.choice(["open", "locked"])} for line in lines[:2]],
        "walls": [{"points": line, "kind": random.choice(["wall", "low", "window"])} for line in lines[2:]],
        "zones": [{"name": "Vault", "at": list(spots[0]), "radius": 1, "slow": True}],
    }
    lurker = {"name": f"Lurker {random.random()}", "at": list(spots[1])}
    whole = snapshot(encounter(system, {key: more[key] + terrain[key] for key in more}, lurker))
    picture, content = Image.new("RGB", (SIZE * 10, SIZE * 10), "tan"), BytesIO()
    for x, y in spots[:20]:
        picture.putpixel((int(x * 9.99), int((SIZE - y) * 9.99)), (255, 0, 0))
    picture.save(content, "PNG")
    digest, terrain = digest_of(content.getvalue()), whole.fight.map
    draw(
        terrain,
        placings(terrain),
        Picture(digest=digest, width=SIZE, height=SIZE),
        {digest: content.getvalue()},
    )
    hidden = [*map(shapely.LineString, lines), *(shapely.Point(spot).buffer(1) for spot in spots[:20])]
    return OpenFight.start(whole, seed=1), shapely.GeometryCollection(hidden)


class Twin:
    def __init__(self, table, system, seed, variant):
        terrain = known_part(Random(seed), with_secret_door=variant)
        fight, self.hidden = with_secrets(system, terrain, Random(seed * 2 + variant))
        self.path = table.fights.folder.keep(fight)
        self.gm = enter(table, file=self.path.name)
        self.kira = self.gm.players("Kira")

    def everything(self, spots):
        answers = [
            self.kira.get(route) for route in ("view", "log", "map", "map/picture", "map/exposure", "choices")
        ]
        answers += [self.kira.get(route, target="Sentry") for route in ("choices", "map/line")]
        answers += [
            self.kira.get("completions", typed=f"{verb} ") for verb in ("open", "smash", "move toward")
        ]
        answers += [self.kira.get("map/way", to=spot) for spot in spots]
        answers += [self.kira.get("choices", at=spot) for spot in spots[:2]]
        with OpenFight.open(self.path) as fight:
            return [*(answer.content for answer in answers), write_post(fight).messages]

    def outcome(self, command):
        """None if the command has explored any of what is different."""
        answer = self.kira.send(command)
        if answer.status_code != 200:
            return [answer.content]
        with OpenFight.open(self.path) as fight:
            found = explored(fight).dwithin(self.hidden, 0.01)
        after = [answer.content, *(self.kira.get(route).content for route in ("view", "map"))]
        self.gm.do("undo")
        return None if found else after


@pytest.mark.parametrize("system", ["sins", "sla"])
@pytest.mark.parametrize("seed", range(3))
def test_the_unexplored_changes_nothing_that_a_player_gets(table, system, seed):
    one, other = (Twin(table, system, seed, variant) for variant in (False, True))
    random = Random(seed)
    spots = ["{},{}".format(*any_point(random, size)) for size in (12, SIZE) * 3]
    assert one.gm.get("map").content != other.gm.get("map").content
    for mine, theirs in zip(one.everything(spots), other.everything(spots), strict=True):
        assert mine == theirs
    commands = [
        "take cover",
        "open bolt-hole",
        "open door",
        "smash door 2",
        "move away from sentry",
        "attack lurker",
    ]
    commands += [f"{verb} {spot}" for verb in ("move to", "move toward") for spot in spots]
    commands += [f"throw grenade at {spot}" for spot in spots[1::2]]
    outcomes = {command: (one.outcome(command), other.outcome(command)) for command in commands}
    compared = {command: pair for command, pair in outcomes.items() if all(pair)}
    for command, (mine, theirs) in compared.items():
        assert mine == theirs, command
    assert len(compared) > len(commands) / 2
