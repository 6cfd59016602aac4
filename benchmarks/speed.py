"""Measures every game on an encounter on open ground, and prints each figure beside its target.

    python benchmarks/speed.py [GAME ...] [--release FOLDER]

docs/programming/performance.md gives the method. Run it on a quiet machine: it takes about a minute a game.
With --release it measures only compiling and attacks, as ratios to another checkout's.
"""

import argparse
import json
import math
import os
import platform
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from firefight.analysis import batches
from firefight.analysis.runs import Effort
from firefight.app.fights import OpenFight
from firefight.app.forecasting.simulation import forecast
from firefight.app.games import SYSTEMS, AnyGame, examples, game_for
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.loading.documents import document_from, read_document

ENCOUNTERS = {"sins": "checkpoint", "sla": "downtown"}
RANK_AND_FILE = {"sins": "Stormtrooper", "sla": "Civilian"}
LATE_STEP = 10_000
PAIRS = 41
SHELL_FIGHTS = 100_000
MILLION_ATTACKS = {"checkpoint": 1.5}  # absolute targets are set for this encounter alone
CHECKOUT = Path(__file__).resolve().parent.parent
# By the public API, which every release has. Prints the seconds to be ready, and attacks a second.
PROBE = """
import sys, time, firefight
fight, started = firefight.load(sys.argv[1]), time.perf_counter()
fight.simulate(1, seed=1, engine="compiled")
print(time.perf_counter() - started, flush=True)
fights = 10
for _ in sys.stdin:
    while True:
        started = time.process_time()
        attacks = fight.simulate(fights, seed=1, engine="compiled", threads=1)["attacks"]
        if (spent := time.process_time() - started) > 0.15:
            break
        fights *= 2
    print(attacks / spent, flush=True)
"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    least: float | None = None
    most: float | None = None

    def __str__(self) -> str:
        target = ""
        if self.least is not None:
            target = f"at least {self.least:g}" + ("" if self.value >= self.least else ": MISSED")
        if self.most is not None:
            target = f"at most {self.most:g}" + ("" if self.value <= self.most else ": MISSED")
        return f"  {self.name:<52}{self.value:>10,.2f} {self.unit:<8}{target}".rstrip()


def seconds(work: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    started = clock()
    work()
    return clock() - started


def shell(*arguments: object) -> float:
    command = [sys.executable, "-m", "firefight", *map(str, arguments)]
    usual = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an installed copy has its bytecode
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True, env=usual))


def demo(game: AnyGame, times: int = 1) -> Snapshot:
    """With each combatant there so many times over."""
    encounter = read_document(examples()[ENCOUNTERS[game.key]]).plain()
    for entry in encounter["combatants"]:
        entry["count"] = int(entry.get("count", 1)) * times
    return snapshot_from(document_from(encounter))


def two_lines(game: AnyGame, each: int) -> dict[str, object]:
    lines = [
        {"name": side, "side": side, "template": RANK_AND_FILE[game.key], "count": each} for side in "ab"
    ]
    return {"system": game.key, "combatants": lines}


def seconds_a_round(game: AnyGame, each: int) -> float:
    fight, seeds = snapshot_from(document_from(two_lines(game, each))).fight, range(50_000 // each)
    started = process_time()
    rounds = batches.compiled(game.engine, fight, seeds).rounds
    return (process_time() - started) / rounds


def attacks_a_second(batch: Callable, snapshot: Snapshot) -> float:
    """By processor time, at the best of five batches of about half a second."""

    def run(fights: int) -> tuple[float, int]:
        started = process_time()
        attacks = batch(snapshot.game.engine, snapshot.fight, range(fights)).attacks
        return process_time() - started, attacks

    fights = 1
    while run(fights)[0] < 0.35:
        fights *= 2
    return max(attacks / spent for spent, attacks in (run(fights) for _ in range(5)))


def peak_memory(snapshot: Snapshot, fights: int) -> int:
    """Python's own, since the machine code has no way to allocate any."""
    tracemalloc.start()
    forecast(snapshot, fights, seed=1, effort=Effort("compiled", threads=1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def forecasts(game: AnyGame) -> Iterator[Figure]:
    snapshot = demo(game)
    before = os.times().children_user
    first = shell("simulate", ENCOUNTERS[game.key], "--fights", 1, "--engine", "compiled")
    if worked := os.times().children_user - before:  # which Windows does not report
        yield Figure("first compile, processor time", worked, "s")
    yield Figure("first compile", first, "s", most=20)

    batches.compiled(game.engine, snapshot.fight, range(0))
    compiled = attacks_a_second(batches.compiled, snapshot)
    yield Figure(
        "compiled attacks a second, one core",
        compiled / 1e6,
        "million",
        least=MILLION_ATTACKS.get(ENCOUNTERS[game.key]),
    )
    yield Figure("compiled / CPython", compiled / attacks_a_second(batches.interpreted, snapshot), least=50)

    def spent(threads: int) -> float:
        return forecast(snapshot, SHELL_FIGHTS, seed=1, effort=Effort("compiled", threads))["seconds"]

    yield Figure("two threads / one", median(spent(1) / spent(2) for _ in range(11)), least=1.7)

    few = peak_memory(snapshot, SHELL_FIGHTS // 10)
    yield Figure("peak memory, 100,000 fights / 10,000", peak_memory(snapshot, SHELL_FIGHTS) / few, most=1.1)

    n_log_n = 10 * math.log(200) / math.log(20)
    crowded = seconds_a_round(game, 100) / seconds_a_round(game, 10)
    yield Figure("cost of a round, 100 v 100 / 10 v 10", crowded, most=round(n_log_n, 1))

    warm = min(
        shell("simulate", ENCOUNTERS[game.key], "--fights", SHELL_FIGHTS, "--seed", 1) for _ in range(3)
    )
    yield Figure(
        "100,000 fights from the shell",
        warm,
        "s",
        most=4 if ENCOUNTERS[game.key] in MILLION_ATTACKS else None,
    )


def started(snapshot: Snapshot, path: Path) -> OpenFight:
    fight = OpenFight.start(snapshot, seed=1)
    fight.save_as(path)
    return fight


def one_turn(fight: OpenFight) -> float:
    """Undone afterward, so that every timing is of a turn from the same place."""
    spent = seconds(lambda: fight.do("auto"))
    fight.undo()
    return spent


def at_step(snapshot: Snapshot, steps: int, path: Path) -> OpenFight:
    fight = OpenFight.start(snapshot, seed=1)
    for step in range(steps):
        fight.do(f"set {snapshot.fight.combatants[0].name} morale {step % 2}")
    fight.save_as(path)
    return fight


def commands(game: AnyGame, folder: Path) -> Iterator[Figure]:
    snapshot, path = demo(game), folder / f"{game.key}-late.fight"
    with (
        at_step(snapshot, 10, folder / f"{game.key}.fight") as early,
        at_step(snapshot, LATE_STEP, path) as late,
    ):
        # In turns, so that a busy moment on the machine falls on both alike.
        young, old = zip(*[(one_turn(early), one_turn(late)) for _ in range(100)], strict=True)
    yield Figure("a command at step 10", median(young) * 1000, "ms")
    yield Figure("a command at step 10,000 / at step 10", median(old) / median(young), most=1.3)

    crowd = demo(game, times=200 // len(snapshot.fight.combatants))
    with started(crowd, folder / f"{game.key}-crowd.fight") as fight:
        spent = median(one_turn(fight) for _ in range(10))
    yield Figure(f"a command among {len(crowd.fight.combatants)} combatants", spent * 1000, "ms", most=500)
    yield Figure("`do` as a whole process", min(shell("do", path, "auto") for _ in range(5)), "s", most=0.5)


@contextmanager
def probe(checkout: Path, cache: Path, encounter: Path) -> Iterator[tuple[float, Callable[[], float]]]:
    """A process of that checkout's: its seconds to get ready, and a way to time a batch of attacks."""
    own = os.environ | {"PYTHONPATH": str(checkout / "src"), "FIREFIGHT_CACHE": str(cache)}
    command = [sys.executable, "-c", PROBE, encounter]
    with subprocess.Popen(
        command, env=own, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:

        def rate() -> float:
            print(file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield float(child.stdout.readline()), rate


def beside_release(game: AnyGame, release: Path, folder: Path) -> Iterator[Figure]:
    """In short turns, so that a busy moment on the machine falls on both alike. Each cache starts empty."""
    example, crowd = examples()[ENCOUNTERS[game.key]], folder / "40 v 40.yaml"
    crowd.write_text(json.dumps(two_lines(game, 40)), encoding="utf-8")
    for encounter, least in ((example, 3), (crowd, 5)):
        with (
            probe(CHECKOUT, folder / "ours", encounter) as (ready, ours),
            probe(release, folder / "theirs", encounter) as (ready_before, theirs),
        ):
            pairs = [(ours(), theirs()) for _ in range(PAIRS)]
        if encounter == example:
            yield Figure("first compile / the release's", ready / ready_before, most=0.5)
        rate, ratio = median(now for now, _ in pairs), median(now / before for now, before in pairs)
        yield Figure(f"{encounter.stem}: attacks a second, one core", rate / 1e6, "million")
        yield Figure(f"{encounter.stem}: that / the release's", ratio, least=least)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=SYSTEMS, metavar="GAME")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout to compare with")
    asked = parser.parse_args()
    if asked.release and not (asked.release / "src/firefight").is_dir():
        parser.error(f"{asked.release} holds no src/firefight.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with TemporaryDirectory() as folder:
        os.environ["FIREFIGHT_CACHE"] = str(Path(folder, "cache"))  # empty, so that the compile is timed
        for game in map(game_for, asked.games):
            print(f"\n{game.title}: {ENCOUNTERS[game.key]}")
            if asked.release:
                figures = beside_release(game, asked.release, Path(folder))
            else:
                figures = chain(forecasts(game), commands(game, Path(folder)))
            for figure in figures:
                print(figure, flush=True)


if __name__ == "__main__":
    main()
