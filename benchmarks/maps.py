"""What a map costs, beside the same fight on open ground.

    python benchmarks/maps.py

docs/programming/performance.md gives the method. Run it on a quiet machine.
"""

from collections.abc import Iterator
from random import Random
from time import process_time

from speed import Figure, seconds

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.app.games import all_games, examples
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.loading.documents import document_from, read_document

SEGMENTS = 600
ROOM = 9  # metres
FIGHTS = 3_000


def warren(segments: int, left: float) -> dict[str, list]:
    """Square rooms with a gap or a door in most walls, and a pillar and a crate in each."""
    random, walls, doors = Random(1), [], []
    for number in range(segments):
        x, y = left + number // 6 * ROOM, number % 6 * ROOM
        for across, up in ((1, 0), (0, 1)):
            start = random.randint(1, 6)
            ends = [[x + across * metres, y + up * metres] for metres in (0, start, start + 2, ROOM)]
            walls += [ends[:2], ends[2:]]
            doors += [ends[1:3]] * (random.random() < 0.2)
        walls.append([[x + 3, y + 5], [x + 4, y + 5], [x + 4, y + 6], [x + 3, y + 6], [x + 3, y + 5]])
        walls.append({"kind": "low", "points": [[x + 6, y + 2], [x + 6, y + 4]]})
        if (number + 1) * 9 + len(doors) >= segments:
            break
    return {"walls": walls, "doors": doors}


def microseconds_an_attack(snapshots: list[Snapshot], fights: int) -> list[float]:
    """In turns, on fresh seeds, so that no answer is remembered from the very same fight."""
    spent, attacks = [0.0] * len(snapshots), [0] * len(snapshots)
    for turn in range(5):
        for place, snapshot in enumerate(snapshots):
            batches.compiled(snapshot.game.engine, snapshot.fight, range(0))
            started, seeds = process_time(), range(turn * fights, (turn + 1) * fights)
            attacks[place] += batches.compiled(snapshot.game.engine, snapshot.fight, seeds).attacks
            spent[place] += process_time() - started
    return [1e6 * time / count for time, count in zip(spent, attacks, strict=True)]


def figures(name: str) -> Iterator[Figure]:
    encounter = read_document(examples()[name]).plain()
    own, annex = encounter.pop("map"), warren(SEGMENTS - 40, left=50)
    larger = own | {key: own[key] + annex[key] for key in annex}

    def on(terrain: dict) -> Snapshot:
        return snapshot_from(document_from(encounter | {"map": terrain}))

    maze = warren(SEGMENTS, left=-0.25)
    yield Figure("opening 600 segments", seconds(lambda: OpenFight.start(on(maze), seed=1)), "s", most=2)
    bare, mapped, annexed = microseconds_an_attack([on({}), on(own), on(larger)], FIGHTS)
    yield Figure("an attack on open ground", bare, "\N{MICRO SIGN}s")
    yield Figure("on its own map / open ground", mapped / bare, most=4)
    yield Figure("in one part of 600 segments / open ground", annexed / bare, most=10)
    (hunted,) = microseconds_an_attack([on(maze)], FIGHTS // 10)
    yield Figure("all through 600 segments / open ground", hunted / bare, most=10)


if __name__ == "__main__":
    for game in all_games():
        print(f"\n{game.title}: {game.demo}")
        for figure in figures(game.demo):
            print(figure, flush=True)
