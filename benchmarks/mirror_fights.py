"""Generated encounters in which a team meets a copy of itself."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from ruamel.yaml import YAML

from firefight.app.games import AnyGame, examples
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.loading.documents import document_from

SIDES = ("red", "blue")
_EXAMPLES = {"sins": "checkpoint", "sla": "downtown"}
_COVER = {"sins": ["none", "none", "light", "heavy"], "sla": [0, 0, 1, 2]}
_FLEETS = {
    "sins": [
        ["TIE Fighter", "TIE Bomber", "X-wing", "Y-wing"],
        ["Speeder Bike", "Airspeeder", "AT-ST", "AAT", "2-M Tank"],
    ]
}
_IN_VEHICLES, _ON_A_MAP = 0.15, 0.25


def mirror_fights(game: AnyGame, series: str) -> Iterator[Snapshot]:
    """Without end. Each series has its own fights, and always the same ones."""
    people = _people(game)
    for number in count(1):
        encounter = _encounter(game.key, people, Random(f"{series} {number}"))
        yield snapshot_from(document_from(encounter))


def plain_mirror_fights(game: AnyGame) -> Iterator[Snapshot]:
    """Four against four in the open, for each entry of the catalogue."""
    for template in _people(game):
        teams = [{"name": side, "side": side, "template": template, "count": 4} for side in SIDES]
        yield snapshot_from(document_from({"system": game.key, "title": template, "combatants": teams}))


def example_mirror_fights(game: AnyGame) -> Iterator[Snapshot]:
    """Each side of the game's first example, with a copy of itself in its enemy's place."""
    encounter = YAML(typ="safe").load(examples()[_EXAMPLES[game.key]])
    everyone = encounter["combatants"]
    across = min(who["at"][0] for who in everyone) + max(who["at"][0] for who in everyone)
    for side in dict.fromkeys(who["side"] for who in everyone):
        team = [who for who in everyone if who["side"] == side]
        twins = [who | {"at": [across - who["at"][0], who["at"][1]]} for who in team]
        combatants = [
            who | {"name": f"{colour} {who['name']}", "side": colour, "player": False}
            for colour, members in zip(SIDES, (team, twins), strict=True)
            for who in members
        ]
        yield snapshot_from(document_from(encounter | {"title": side, "combatants": combatants}))


def _people(game: AnyGame) -> list[str]:
    return [entry.name for entry in game.sheets.catalogue() if entry.kind == "opponents"]


def _encounter(system: str, people: list[str], random: Random) -> dict[str, Any]:
    in_vehicles = system in _FLEETS and random.random() < _IN_VEHICLES
    kinds = random.sample(random.choice(_FLEETS[system]) if in_vehicles else people, 4)
    templates = random.choices(kinds, k=random.randint(3, 6))
    half, spacing = (random.randint(50, 200), 20) if in_vehicles else (random.randint(6, 25), 4)
    on_a_map = not in_vehicles and random.random() < _ON_A_MAP
    places = [(half + random.randint(0, spacing), spacing * row) for row in range(len(templates))]
    covers = [random.choice(_COVER[system][: 1 if in_vehicles or on_a_map else None]) for _ in templates]
    combatants = [
        {"name": f"{side} {row}", "side": side, "template": template, "at": [sign * x, y], "cover": cover}
        for side, sign in zip(SIDES, (-1, 1), strict=True)
        for row, (template, (x, y), cover) in enumerate(zip(templates, places, covers, strict=True), 1)
    ]
    title = f"{', '.join(sorted(set(templates)))}; {2 * half} m{' on a map' if on_a_map else ''}"
    terrain = {"map": {"walls": _walls(half, spacing * len(templates), random)}} if on_a_map else {}
    return {"system": system, "title": title, "combatants": combatants, **terrain}


def _walls(half: int, width: int, random: Random) -> list[dict[str, Any]]:
    """Between the sides, and the same for each."""
    pieces = [(random.randint(1, half - 1) + 0.5, random.randint(-2, width)) for _ in range(4)]
    return [
        {"kind": kind, "points": [[sign * x, y], [sign * x, y + 3]]}
        for kind, (x, y) in zip(("wall", "low", "low", "low"), pieces, strict=True)
        for sign in (-1, 1)
    ]
