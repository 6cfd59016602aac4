"""What each job costs at ten times the usual size, as a ratio of processor time to the usual.

    python benchmarks/growth.py [campaign|party|events|abilities|walls|steps ...]

A job that need not look at what has grown should stay near 1, and one that must go through it near 10,
or somewhat more if it sorts or searches. One that compares each part with every other would be near 100.
"""

import json
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from maps import warren
from PIL import Image
from speed import Figure

from firefight.app.campaigning import views
from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.write_back import Choices
from firefight.app.draft_maps import DraftMap
from firefight.app.fights import OpenFight
from firefight.app.games import game_for
from firefight.app.maps.view import map_view
from firefight.app.snapshots import snapshot_from
from firefight.core.space import layouts
from firefight.core.terrain import LAYOUTS
from firefight.core.viewer import PARTY, Viewer
from firefight.loading.documents import Document, document_from
from firefight.storage import archives

THE_SAME, IN_PROPORTION = 2, 20  # the most that each ratio may be
TRIES = 3

Job = tuple[str, float, Callable[[], object]]


def encounter(hero: dict | None = None, **more: object) -> dict:
    people = [
        {"name": "Kira", "side": "party", "player": True, "at": [1, 1], "weapons": ["Blaster Rifle"]},
        {"name": "Guard", "side": "guards", "count": 4, "at": [7, 1], "weapons": ["Blaster Rifle"]},
    ]
    return {"system": "sins", "combatants": [one | (hero or {}) for one in people], **more}


def started(written: dict) -> OpenFight:
    return OpenFight.start(snapshot_from(document_from(written)), seed=1)


def and_undo(opened: OpenFight | Campaign, command: str) -> Callable[[], object]:
    return lambda: (opened.do(command), opened.do("undo"))


def founded(folder: Path, members: int) -> Campaign:
    campaign, names = Campaign.create(folder, game_for("sins"), "Rim", seed=1), []
    for number in range(members):
        names.append(f"{number}.yaml")
        sheet = f"{{system: sins, name: Hero {number + 1}, injuries: 2, weapons: [Blaster Rifle]}}"
        (folder / names[-1]).write_text(sheet, encoding="utf-8")
    campaign.take_in(names)
    return campaign


def fight_and_write_back(campaign: Campaign) -> None:
    path, _ = campaign.start(document_from({"system": "sins", "combatants": [{"name": "Foe", "side": "b"}]}))
    with OpenFight.open(path) as fight:
        fight.do("set foe dead")
    campaign.finish(Choices(), campaign.finish(Choices()).version)


def campaign(folder: Path, fights: int) -> Iterator[Job]:
    with founded(folder, 4) as kept:
        for _ in range(fights):
            fight_and_write_back(kept)
        yield "a command", THE_SAME, and_undo(kept, "give party 5 credits")
        yield "a fight and its write-back", THE_SAME, lambda: fight_and_write_back(kept)
        yield "the journal", IN_PROPORTION, kept.journal
        yield "packing", IN_PROPORTION, lambda: archives.pack(folder)


def party(folder: Path, members: int) -> Iterator[Job]:
    with founded(folder, members) as kept:
        yield "showing it", IN_PROPORTION, lambda: views.show(kept.party())
        yield "a rest", IN_PROPORTION, and_undo(kept, "rest 8 hours")
        yield "a fight and its write-back", IN_PROPORTION, lambda: fight_and_write_back(kept)


def of_any_fight(written: dict) -> Iterator[Job]:
    yield "reading and starting", IN_PROPORTION, lambda: started(written)
    with started(written) as fight:
        yield "a turn", IN_PROPORTION, and_undo(fight, "auto")
        yield "showing it", IN_PROPORTION, fight.show


def events(folder: Path, count: int) -> Iterator[Job]:
    """Each waits for the one before, and gives an effect of its own."""
    chain = [
        {"name": f"Wave {n}", "when": {"after": f"Wave {n - 1}"} if n else {"round": 2}, "delay": 1}
        | {"do": [f"effect guards Mark{n} +1 attack for 2 rounds", "note It goes on."]}
        for n in range(count)
    ]
    yield from of_any_fight(encounter(events=chain))


def abilities(folder: Path, count: int) -> Iterator[Job]:
    def kinds(n: int) -> list[dict]:
        return [
            {"if": {"target": "a guard"}, "when": "attacking", "add": {"attack": 1}},
            {"when": "hitting", "do": f"effect target Mark{n} -1 attack for 2 rounds"},
            {"area": 5, "add": {"will": 1}},
            {"when": "standard action", "range": 9, "save": "will 12", "do": "set target dazed"},
        ]

    held = [{"name": f"Knack{n}", **kinds(n)[n % 4]} for n in range(count)]
    yield from of_any_fight(encounter({"abilities": held}))


def afresh(work: Callable[[], object]) -> Callable[[], object]:
    """As in a new process, which has worked nothing out yet."""

    def run() -> None:
        layouts._RECENT.clear()
        for digest in [digest for digest in LAYOUTS if digest]:
            del LAYOUTS[digest]
        work()

    return run


def map_file(segments: int) -> str:
    """In Universal VTT's form, with a picture of one pixel."""
    drawn = warren(segments, left=0)
    walls = [one for one in drawn["walls"] if isinstance(one, list)]
    width, picture = max(x for line in walls for x, _ in line), BytesIO()
    Image.new("RGB", (1, 1)).save(picture, "PNG")

    def spots(line: list) -> list[dict]:
        return [{"x": x, "y": y} for x, y in line]

    return json.dumps(
        {
            "resolution": {"map_size": {"x": width, "y": 54}},
            "line_of_sight": [spots(line) for line in walls],
            "portals": [{"bounds": spots(line)} for line in drawn["doors"]],
            "image": b64encode(picture.getvalue()).decode(),
        }
    )


def walls(folder: Path, segments: int) -> Iterator[Job]:
    folder.mkdir()
    (folder / "warren.dd2vtt").write_text(map_file(segments), encoding="utf-8")
    edits = count(1)

    def document(square: float = 1) -> Document:
        return document_from(encounter(map={"file": "warren.dd2vtt", "square": square}), folder=folder)

    def start(square: float = 1) -> OpenFight:
        return OpenFight.start(snapshot_from(document(square)), seed=1)

    yield "reading and starting", IN_PROPORTION, lambda: start(1 + next(edits) / 100)
    with start() as fight:
        yield (
            "an edit in the builder",
            IN_PROPORTION,
            lambda: DraftMap(document()).edit(f"map wall 2,2 2,2.{next(edits)}"),
        )
        yield "a note from the shell", IN_PROPORTION, afresh(and_undo(fight, "note Quiet."))
        yield "a turn from the shell", IN_PROPORTION, afresh(and_undo(fight, "auto"))
        yield "an edit at the table", IN_PROPORTION, lambda: fight.do(f"map wall 2,2 2,2.{next(edits)}")


def steps(folder: Path, count: int) -> Iterator[Job]:
    """The party walks about one map, under fog."""
    spots = (f"{1 + n * 7 % 44},{1 + n * 5 % 44}" for n in range(2 * count))
    with started(encounter(map=warren(270, left=-0.25))) as fight:
        for _ in range(count):
            fight.do(f"place kira at {next(spots)}")
        yield "a move", THE_SAME, lambda: fight.do(f"place kira at {next(spots)}")
        yield "the players' map", THE_SAME, lambda: map_view(Viewer(fight.snapshot().fight, PARTY))
        yield "the log", IN_PROPORTION, fight.log


USUAL = {campaign: 10, party: 5, events: 10, abilities: 8, walls: 1_000, steps: 30}


def least_seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = process_time()
        work()
        return process_time() - started

    return min(once() for _ in range(TRIES))


def figures(jobs: Callable[[Path, int], Iterator[Job]], usual: int) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        small, large = (jobs(Path(folder, str(size)), size) for size in (usual, 10 * usual))
        for (name, most, one), (_, _, other) in zip(small, large, strict=True):
            before, after = least_seconds(one), least_seconds(other)
            yield Figure(
                f"{name} ({1000 * before:,.0f} to {1000 * after:,.0f} ms)", after / before, most=most
            )


if __name__ == "__main__":
    for jobs, usual in USUAL.items():
        if jobs.__name__ in (sys.argv[1:] or [jobs.__name__]):
            print(f"\n{jobs.__name__}: {10 * usual:,} / {usual:,}")
            for figure in figures(jobs, usual):
                print(figure, flush=True)
