"""The list of games. A new one is a folder under `games/` and an entry here."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firefight.core.commands import Call
from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.game_interface import Game

AnyGame = Game[Any, Any]


@dataclass(slots=True, kw_only=True)
class GameCall(Call[Any, Any]):
    """A call to one of the commands that all games share, which must ask the game."""

    game: AnyGame
    folder: Path | None = None  # the saved fight's. A command may read no file outside it
    reply: bool | None = None  # set by `yes` and `no`
    repeated: bool = False  # with an answer, so any faces typed in it have been taken already


def _sins() -> AnyGame:
    from firefight.games.sins.game import GAME

    return GAME


def _sla() -> AnyGame:
    from firefight.games.sla.game import GAME

    return GAME


_GAMES = {"sins": _sins, "sla": _sla}  # a command imports only the game that it plays
SYSTEMS = list(_GAMES)


def game_for(system: str) -> AnyGame:
    if system not in SYSTEMS:
        raise BadInput(f"There is no game called '{system}'. {suggestion(system, SYSTEMS)}")
    return _GAMES[system]()


def all_games() -> list[AnyGame]:
    return [game_for(system) for system in SYSTEMS]


def examples() -> dict[str, Path]:
    """The built-in encounters, by name. One in several files is a folder, and is named after it."""
    found = (path for game in all_games() for path in sorted((game.folder / "examples").iterdir()))
    encounters = (path / f"{path.name}.yaml" if path.is_dir() else path for path in found)
    return {path.stem: path for path in encounters if path.suffix == ".yaml" and path.is_file()}
