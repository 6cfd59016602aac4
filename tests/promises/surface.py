"""Everything that a program may rely on, one fact to a line.

`python -m tests.promises.surface` adds what is new to `surface.txt`. Nothing is ever taken out of that file.
"""

import inspect
import json
import re
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from typer.testing import CliRunner

import firefight
from firefight.app.commands.registry import forms_of
from firefight.app.forecast_process import Forecaster
from firefight.app.games import all_games
from firefight.cli.main import app
from firefight.core.commands.grammar import plain_usage
from firefight.loading.schema import encounter_schema
from firefight.storage import archives
from firefight.web.folder import Folder
from firefight.web.live_fights import LiveFights
from firefight.web.site import create_site
from tests.kit import ON_OPEN_GROUND, shell_commands
from tests.promises.fixtures import FOLDER

RECORD = Path(__file__).with_name("surface.txt")

_FEW = "--fights 2 --seed 1 --engine python"
_FOR_EACH_GAME = [
    "new {demo} {game}.fight --seed 1",
    "do {game}.fight auto",
    "undo {game}.fight",
    "redo {game}.fight",
    "show {game}.fight",
    "show {game}.fight --players",
    "log {game}.fight",
    "log {game}.fight --players",
    "odds {demo} {first} {enemy}1",
    f"simulate {{demo}} {_FEW}",
    f"advise {{game}}.fight {_FEW}",
    f"plan {{demo}} {_FEW}",
    f"balance {{demo}} {{enemy}} --most 2 {_FEW}",
    f"compare {{demo}} --rule {{switch}} {_FEW}",
    "replay {demo} 1 {game}-replay.fight",
    "post {game}.fight --format text",
    "continue {game}.fight {demo} {game}-next.fight --seed 1",
    "character {game}.yaml",
    "check {demo}",
    "rules {game} cover",
    "screen {game}",
]
_NAMES = {
    "sins": {"first": "Kira", "enemy": "Trooper", "switch": "crit_injury=false"},
    "sla": {"first": "Vex", "enemy": "Ganger", "switch": "bleed_every=3"},
}
_OTHERS = [
    "duel checkpoint Kira Sergeant",
    "roll 2d10+3",
    "examples",
    "catalog sins lightsaber",
    "export sins.fight",
    "show mission.fight",
    f"simulate mission.fight {_FEW}",
    "map mission.fight",
    "campaign show rim",
    "campaign journal rim",
    "campaign finish rim",
]
# Their keys are names and numbers from the fight, and not part of the format.
_BY_NAME = {
    "wins",
    "escapes",
    "goes_first",
    "tactics",
    "counts",
    "skills",
    "numbers",
    "bands",
    "outcomes",
    "fields",
    "limits",
    "words",
    "points_gained",
    "points_spent",
    "plans",
}
# They serve one page's drawing or tell how a search went, and may change. The manual lists them.
_NOT_PROMISED = {
    "json simulate: cell",
    "json simulate: falls",
    "json rules: charts.wide",
    "json campaign show: party.sections",
    "json plan: tried",
    "json advise: turns_tried",
}
# What these hold depends on how a few fights went.
_BY_CHANCE = {"failures", "cost_of_success", "win_if_so", "win_if_not"}
# The fixtures in `fights/` pin these.
_STORED = {"state", "library", "parts"}


def python_names():
    for name in firefight.__all__:
        thing = getattr(firefight, name)
        yield f"python {name}"
        members = vars(thing).items() if inspect.isclass(thing) else [("", thing)]
        if inspect.isclass(thing) and issubclass(thing, Exception):
            yield from (f"python {name} is a {base.__name__}" for base in thing.__mro__[1:-2])
        for member, value in members:
            if not member.startswith("_") and (callable(value) or isinstance(value, property)):
                full = f"{name}.{member}".rstrip(".")
                yield f"python {full}"
                for place, parameter in enumerate(
                    inspect.signature(value).parameters.values() if callable(value) else ()
                ):
                    position = f" at {place}" if parameter.kind == parameter.POSITIONAL_OR_KEYWORD else ""
                    optional = "" if parameter.default is parameter.empty else " optional"
                    if parameter.name != "self":
                        yield f"python {full}({parameter.name}){position}{optional}"


def commands_and_flags():
    for name, command in shell_commands().items():
        yield f"command {name}"
        arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
        yield from (f"command {name} argument {place}" for place in range(1, len(arguments) + 1))
        yield from (
            f"command {name} {flag}" for one in command.params if one not in arguments for flag in one.opts
        )


def table_commands():
    for game in all_games():
        for form in forms_of(game):
            required = re.sub(r" \[[^]]*]", "", plain_usage(form.usage)).partition(" ")[2]
            yield from (f"table {game.key} {verb} {required}".rstrip() for verb in form.verbs)
            for clause in re.findall(r"\[[^]]*]", plain_usage(form.usage)):
                yield f"table {game.key} {form.verbs[0]} {required} {clause}".replace("  ", " ")
        for kind in ("settings", "stats", "conditions"):
            yield from (f"table {game.key} {kind}: {name}" for name in getattr(game, kind))


def file_fields():
    def named(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
        for part in (
            schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
        ):
            yield from named(part)

    for game in all_games():
        yield from (f"field {game.key} {name}" for name in named(encounter_schema(game.sheets.FORMAT)))


def json_keys():
    def keys(document, path):
        if isinstance(document, list):
            for item in document:
                yield from keys(item, path)
        elif isinstance(document, dict):
            for key, value in document.items():
                if (whole := f"{path}{key}") not in _NOT_PROMISED:
                    yield whole
                    if key not in _BY_NAME | _BY_CHANCE | _STORED and not whole.endswith("mission.goals"):
                        yield from keys(value, f"{whole}.")

    for game in all_games():
        Path(f"{game.key}.yaml").write_text(f"system: {game.key}\nname: Someone\n", encoding="utf-8")
    shutil.copy(FOLDER / "sins-2.fight", "mission.fight")
    with (FOLDER / "sins-2.campaign").open("rb") as packed:
        archives.unpack(packed, "it", Path("rim"))
    each = (
        line.format(game=game.key, demo=ON_OPEN_GROUND[game.key], **_NAMES[game.key])
        for game in all_games()
        for line in _FOR_EACH_GAME
    )
    for line in [*each, *_OTHERS]:
        result = CliRunner().invoke(app, [*line.split(), "--json"], catch_exceptions=False)
        name = " ".join(line.split()[: 1 + line.startswith("campaign")]) + (
            " --players" if "--players" in line else ""
        )
        yield from keys(json.loads(result.stdout), f"json {name}: ")


def routes():
    described = create_site(LiveFights(Folder(Path("fights")), Forecaster("python", fights=1))).openapi()
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            yield f"route {method.upper()} {path}"
            for parameter in operation.get("parameters", ()):
                yield f"route {method.upper()} {path} {parameter['name']}"
    for name, schema in described["components"]["schemas"].items():
        yield from (f"route body {name}.{key}" for key in schema.get("properties", ()))


def surface():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        parts = (python_names, commands_and_flags, table_commands, file_fields, json_keys, routes)
        return {fact for part in parts for fact in part()}


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(recorded() | surface())) + "\n", encoding="utf-8")
