"""The list of games. A new one is a folder under `games/` and a line here."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from firefight.core.errors import BadInput
from firefight.core.game import Game
from firefight.core.names import suggestion

AnyGame = Game[Any, Any]

SYSTEMS = [
    "sins",
    "sla",
]


@cache
def game_for(system: str) -> AnyGame:
    if system not in SYSTEMS:
        raise BadInput(f"There is no game called '{system}'. {suggestion(system, SYSTEMS)}")
    game: AnyGame = import_module(f"firefight.games.{system}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [game_for(system) for system in SYSTEMS]


def examples() -> dict[str, Path]:
    """The built-in encounters, by name. One in several files is a folder, and is named after it."""
    found = (path for game in all_games() for path in sorted((game.folder / "examples").iterdir()))
    encounters = (path / f"{path.name}.yaml" if path.is_dir() else path for path in found)
    return {path.stem: path for path in encounters if path.suffix == ".yaml" and path.is_file()}
