"""Reading a saved state, and refusing one that the rules could not safely be run on."""

from itertools import chain
from typing import Any

from firefight.app.games import AnyGame
from firefight.core.copying import thaw
from firefight.core.state import Fight
from firefight.core.validation import base_checks
from firefight.storage.database import damaged
from firefight.storage.fight_file import FightFile


def read_state(game: AnyGame, file: FightFile, step: int) -> Any:
    fight = thaw(file.state(step), game.fight_type)
    if found := fault(game, fight):
        raise damaged(file.path, f"in step {step}, {found}")
    return fight


def fault(game: AnyGame, fight: Fight) -> str | None:
    checks = chain(base_checks(fight), game.checks(fight))
    return next((f"{what} is out of range" for holds, what in checks if not holds), None)
