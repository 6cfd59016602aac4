"""Times a command from being sent until every viewer has it, with the forecast running.

    python benchmarks/web_table.py [--commands N]

It starts the real `firefight table` with 40 combatants, on open ground and then in a building under fog.
One GM and nine players wait for news as the page does, and fetch any changed map that it lacks. Each also
asks for its actions after every view, which is the most that a page does.
"""

import argparse
import asyncio
import gc
import json
import statistics
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from time import perf_counter
from typing import Any

import httpx

from firefight.app.games import all_games

TARGET_MILLISECONDS = 100
COMBATANTS, VIEWERS = 40, 10
ROOM, COLUMNS, ROWS = 10, 5, 4  # metres, and rooms
LONGEST_WAIT_SECONDS = 30
PAUSE_SECONDS = 0.05  # far quicker than any GM, so that a forecast is always under way


def building() -> dict[str, Any]:
    """Each room has a doorway to the east, a door to the north, a pillar and a low wall."""
    width, height = ROOM * COLUMNS, ROOM * ROWS
    walls: list[Any] = [[[0, 0], [width, 0], [width, height], [0, height], [0, 0]]]
    doors = []
    for x, y in product(range(0, width, ROOM), range(0, height, ROOM)):
        east, north = x + ROOM, y + ROOM
        walls.append([[x + 7, y + 7], [x + 8, y + 7], [x + 8, y + 8], [x + 7, y + 8], [x + 7, y + 7]])
        walls.append({"kind": "low", "points": [[x + 6, y + 1], [x + 6, y + 3]]})
        if east < width:
            walls += [[[east, y], [east, y + 3]], [[east, y + 6], [east, north]]]
        if north < height:
            walls.append([[x, north], [east, north]])
            doors.append({"name": f"Door {len(doors) + 1}", "points": [[x + 3, north], [x + 5, north]]})
    return {"walls": walls, "doors": doors, "fog": True}


def encounter(game: Any, has_a_map: bool) -> dict[str, Any]:
    template = next(entry.name for entry in game.sheets.catalogue() if entry.kind == "opponents")
    half, players = COMBATANTS // 2, VIEWERS - 1
    roles = (
        [("Hero", "party")] * players + [("Ally", "party")] * (half - players) + [("Enemy", "enemies")] * half
    )
    combatants = [
        {"name": f"{name} {number + 1}", "side": side, "player": name == "Hero", "template": template}
        for number, (name, side) in enumerate(roles)
    ]
    if not has_a_map:
        return {"system": game.key, "combatants": combatants}
    for number, one in enumerate(combatants):  # five to a room, with the sides at the two ends
        column, row, place = number // half * (COLUMNS - 1), number % ROWS, number % half // ROWS
        one["at"] = [ROOM * column + 2 + place % 2 * 2, ROOM * row + 1.5 + place * 1.5]
    return {"system": game.key, "combatants": combatants, "map": building()}


class Viewer:
    def __init__(self, http: httpx.AsyncClient, page: str) -> None:
        self._http, self._page, self._api = http, page, page.replace("/table/", "/api/")
        self._version, self._arrived, self._changed = "", 0.0, asyncio.Event()
        self.forecasts: set[str] = set()

    async def arrival_of(self, version: str) -> float:
        """When it got that view. Under fog, a command can leave it with the one that it had."""
        while self._version != version:
            self._changed.clear()
            await asyncio.wait_for(self._changed.wait(), LONGEST_WAIT_SECONDS)
        return self._arrived

    async def watch(self) -> None:
        seen: list[str] = []
        drawn = None
        async with asyncio.TaskGroup() as asking:
            while True:
                answer = (await self._http.post(f"{self._page}/live", json={"seen": seen})).json()
                seen, news = answer["seen"], answer["news"]
                drawn = news["map"]["version"] if "map" in news else drawn
                if "view" in news:
                    asking.create_task(self._http.get(f"{self._page}/actions"))
                    if news["view"]["map"] != drawn:
                        drawn = news["view"]["map"]
                        (await self._http.get(f"{self._api}/map")).raise_for_status()
                    self._version, self._arrived = news["view"]["version"], perf_counter()
                    self._changed.set()
                if "forecast" in news:
                    self.forecasts.add(news["forecast"]["version"])


async def measure(gm_page: str, commands: int) -> tuple[list[float], int]:
    api = gm_page.replace("/table/", "/api/")
    async with AsyncExitStack() as open_clients:
        # One each, as on separate devices. A shared one spends more time on its pool than the table takes.
        clients = [httpx.AsyncClient(timeout=None, trust_env=False) for _ in range(VIEWERS + 1)]
        http, *devices = [await open_clients.enter_async_context(one) for one in clients]
        (await http.get(f"{api}/forecast")).raise_for_status()  # compiles the rules, if need be
        personal = (await http.get(f"{api}/links")).json()["personal"]
        viewers = list(map(Viewer, devices, (gm_page, *personal.values())))
        watching = [asyncio.create_task(viewer.watch()) for viewer in viewers]

        async def version_at(page: str) -> str:
            answer = await http.post(f"{page}/live", json={})
            return str(answer.json()["news"]["view"]["version"])

        async def last_arrival(gms_version: str) -> float:
            gm, *players = viewers
            first = await gm.arrival_of(gms_version)
            theirs = await version_at(next(iter(personal.values())))
            return max([first, *[await player.arrival_of(theirs) for player in players]])

        await last_arrival(await version_at(gm_page))
        waits = []
        for number in range(commands):
            await asyncio.sleep(PAUSE_SECONDS)
            # Two steps on and one back, so that the fight outlasts the run.
            command = "undo" if number % 3 == 2 else "auto"
            sent = perf_counter()
            done = (await http.post(f"{api}/commands", json={"command": command})).raise_for_status()
            waits.append((await last_arrival(done.json()["version"]) - sent) * 1000)
        for task in watching:
            task.cancel()
        await asyncio.gather(*watching, return_exceptions=True)
        return waits, len(viewers[0].forecasts) - 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=120)
    commands = parser.parse_args().commands
    gc.disable()  # or the viewers' own pauses would be timed as the table's
    for game, has_a_map in product(all_games(), (False, True)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "crowd.json")
            path.write_text(json.dumps(encounter(game, has_a_map)), encoding="utf-8")
            flags = ["--port", "0", "--folder", folder, "--no-browser", "--json"]
            start = [sys.executable, "-m", "firefight", "table", str(path), *flags]
            with subprocess.Popen(start, stdout=subprocess.PIPE) as table:
                try:
                    waits, forecasts = asyncio.run(
                        measure(json.loads(table.stdout.readline())["gm"], commands)
                    )
                finally:
                    table.terminate()
        p95 = statistics.quantiles(waits, n=20)[-1]
        print(
            f"{game.title}, {'in a building' if has_a_map else 'on open ground'}: "
            f"median {statistics.median(waits):.0f} ms, 95th percentile {p95:.0f} ms "
            f"(target {TARGET_MILLISECONDS}), over {commands} commands and {forecasts} forecasts"
        )


if __name__ == "__main__":
    main()
