"""Helpers for tests of any game."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

from firefight.app.fights import OpenFight
from firefight.app.snapshots import snapshot_from
from firefight.loading.documents import document_from
from tests.forking import CAN_FORK, run_forked

ON_OPEN_GROUND = {"sins": "checkpoint", "sla": "downtown"}


def snapshot(encounter, **rules):
    return snapshot_from(document_from(encounter), {key: str(value) for key, value in rules.items()})


class Scripted:
    """A fight in which every die must be given, and every face given must be used."""

    def __init__(self, encounter, dice=(), **rules):
        self.fight = OpenFight.start(snapshot(encounter, **rules), seed=0, dice=dice, all_by_hand=True)

    def do(self, command, dice=()):
        """Returns what the command said, as one text."""
        done = self.fight.do(command, dice, all_by_hand=True)
        assert not done.notes, done.notes
        return "\n".join(done.lines)

    def do_all(self, *commands):
        return "\n".join(self.do(command) for command in commands)

    def __getitem__(self, name):
        """The combatant as `show --json` gives it."""
        return SimpleNamespace(**next(card for card in self.show()["combatants"] if card["name"] == name))

    def state(self, name):
        """The combatant as the rules hold it."""
        return self.fight.snapshot().find(name)

    def show(self, players=False):
        return self.fight.show(players)

    @property
    def turn(self):
        return self.show()["turn"]

    @property
    def order(self):
        return [card["name"] for card in self.show()["combatants"]]

    def log(self, players=False):
        return "\n".join(line for entry in self.fight.log(players) for line in entry.lines)

    def odds(self, attacker, target, **options):
        now = self.fight.snapshot()
        asked = {name: str(value) for name, value in options.items()}
        return now.game.odds(now.fight, now.find(attacker), now.find(target), asked).outcomes


def shell_commands(group=None):
    """By the words that follow `firefight`, such as `campaign new`."""
    import typer.main

    from firefight.cli.main import app

    found = {}
    for name, command in (group or typer.main.get_command(app)).commands.items():
        inner = shell_commands(command) if hasattr(command, "commands") else {"": command}
        found |= {f"{name} {word}".strip(): one for word, one in inner.items()}
    return found


def firefight(*arguments, cwd=None, env=None, stdin="", cold=False):
    """Runs the real command in its own process. `.json` is its standard output, parsed.

    With `cold`, or with an environment of its own, it starts a new Python and imports everything itself.
    """
    words = list(map(str, arguments))
    if CAN_FORK and not (cold or env):
        result = run_forked(words, cwd, stdin)
    else:
        result = subprocess.run(
            [sys.executable, "-m", "firefight", *words],
            cwd=cwd,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    assert "Traceback" not in result.stderr, result.stderr
    result.json = json.loads(result.stdout) if "--json" in arguments and result.returncode == 0 else None
    return result
