"""A table on a port of this machine, and ways to sit at it."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

from firefight.app.forecast_process import Forecaster
from firefight.web.addresses import PublicAddress
from firefight.web.folder import Folder
from firefight.web.live_fights import LiveFights
from firefight.web.server import Server

SECRETS = ("Sniper", "Inquisitor", "Vibro-Pike", "ambushers", "owes Kira money")

AMBUSH = {
    "system": "sins",
    "title": "Ambush",
    "combatants": [
        {"name": "Kira", "side": "squad", "player": True, "initiative": 20, "at": [0, 0], "agi": 3}
        | {"weapons": [{"name": "Blaster Rifle", "attack": 6}, {"name": "Grenade", "attack": 4}]},
        {"name": "Sniper", "side": "ambushers", "hidden": True, "initiative": 15, "at": [30, 12]}
        | {"weapons": ["Blaster Rifle"]},
        {"name": "Inquisitor", "alias": "Robed Figure", "side": "patrol", "initiative": 10, "at": [12, 0]}
        | {"armor": 2, "notes": "owes Kira money", "weapons": [{"name": "Vibro-Pike", "damage": 7}]},
        {"name": "Doc", "side": "squad", "player": True, "initiative": 5, "at": [0, 6]},
    ],
}

CHASE = {
    "system": "sins",
    "title": "Chase",
    "combatants": [
        {"name": "Zephyr", "template": "X-wing", "side": "squad", "at": [0, 0], "initiative": 1},
        {"name": "Kira", "side": "squad", "player": True, "initiative": 20}
        | {"aboard": "Zephyr", "station": "pilot"},
        {"name": "Sniper", "side": "squad", "hidden": True, "initiative": 2}
        | {"aboard": "Zephyr", "station": "passenger"},
        {"name": "Hunter", "template": "X-wing", "side": "patrol", "at": [120, 0], "initiative": 3},
    ],
}

ALLEY = {
    "system": "sla",
    "title": "Alley",
    "combatants": [
        {"name": "Vex", "side": "operatives", "player": True, "dex": 10, "phases": [1, 2, 3, 4, 5]}
        | {"at": [0, 0], "skills": {"Pistol": 5}, "weapons": ["FEN 603"]},
        {"name": "Inquisitor", "alias": "Robed Figure", "side": "gang", "dex": 4, "at": [8, 0]}
        | {"notes": "owes Kira money", "phases": [5]},
        {"name": "Sniper", "side": "gang", "hidden": True, "dex": 3, "phases": [5], "at": [20, 9]},
    ],
}


class Seat:
    """One link."""

    def __init__(self, client, page):
        self.client, self.page, self.api = client, page, "/api/".join(page.rsplit("/table/", 1))
        self.link = page.rpartition("/")[2]

    def get(self, route, **query):
        return self.client.get(f"{self.api}/{route}", params=query)

    def view(self):
        return self.get("view").json()

    def send(self, command, **more):
        return self.client.post(f"{self.api}/commands", json={"command": command, **more})

    def do(self, *commands, **more):
        for command in commands:
            answer = self.send(command, **more)
            assert answer.status_code == 200, answer.text
        return answer.json()

    def piece(self, name, /, **query):
        return self.client.get(f"{self.page}/{name}", params=query)

    def players(self, name=None):
        links = self.get("links").json()
        return Seat(self.client, links["personal"][name] if name else links["players"])

    def end(self, other):
        return self.client.post(f"{self.api}/links/end", json={"link": other.page})

    @contextmanager
    def events(self):
        """The data of each of the API's events, as it comes."""
        with self.client.stream("GET", f"{self.api}/events") as stream:
            assert stream.status_code == 200
            yield (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))

    def all_news(self):
        """Each answer that the page gets, until its link is ended."""
        seen = []
        while (answer := self.client.post(f"{self.page}/live", json={"seen": seen})).status_code != 404:
            seen = answer.json()["seen"]
            yield answer.json()["news"]

    def news(self, name="view"):
        return (news[name] for news in self.all_news() if name in news)


@contextmanager
def running_table(folder, port=0, address=None):
    """Its forecasts are a few fights in Python, so that nothing is compiled."""
    fights = LiveFights(Folder(folder), Forecaster("python", fights=20))
    server, ready = Server(fights, port, public=address and PublicAddress.read(address)), threading.Event()
    thread = threading.Thread(target=server.serve_until_stopped, args=(ready.set,), daemon=True)
    thread.start()
    assert ready.wait(30)
    with client() as http:
        yield SimpleNamespace(
            fights=fights, http=http, address=fights.addresses.local, folder=fights.folder.path
        )
    server.should_exit = True
    thread.join(30)


def enter(table, **opening):
    """Opens a fight as the start page does, and gives the GM's seat."""
    opened = table.http.post(f"{table.address}{table.fights.start_page}/fights", json=opening)
    return Seat(table.http, table.address + opened.json()["page"])


@contextmanager
def table_command(*arguments):
    """Runs `firefight table` in its own process, and gives that and the links that it prints."""
    command = [sys.executable, "-m", "firefight", "table", *map(str, arguments), "--no-browser", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def program(*names, advice=""):
    """The first that is installed. With none, the test is skipped, but in CI it fails."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    is_ci = os.environ.get("CI", "").lower() in ("true", "1")
    return (pytest.fail if is_ci else pytest.skip)(f"{names[0]} was not found. Install it{advice}.")


def client():
    return httpx.Client(timeout=30, trust_env=False, limits=httpx.Limits(max_connections=None))


def assert_no_secret(text):
    assert [secret for secret in SECRETS if secret.lower() in text.lower()] == []
