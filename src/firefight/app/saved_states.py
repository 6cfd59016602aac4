"""Saving a state and reading it back, refusing one that the rules could not safely be run on."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from firefight.app.games import AnyGame
from firefight.app.pending_question import is_sound
from firefight.core.copying import freeze, thaw
from firefight.core.identity import identify_newcomers
from firefight.core.space.layouts import attach
from firefight.core.state import Fight
from firefight.core.triggers.preparing import prepare
from firefight.core.validation import base_checks
from firefight.storage.database import damaged
from firefight.storage.fight_file import FightFile
from firefight.storage.records import Step

_NO_FILES: dict[str, bytes] = {}


def read_state(game: AnyGame, file: FightFile, step: int) -> Any:
    fight = thaw(file.state(step), game.fight_type)
    if found := fault(game, fight, file.attachment, file.may_have_nobody):
        raise damaged(file.path, f"in step {step}, {found}")
    prepare(fight)
    return fight


def save_step(file: FightFile, step: Step, fight: Fight, seed: int, drawn: int) -> None:
    """With any of its map that the file does not have yet."""
    identify_newcomers(fight, seed)
    files = fight.map.layout.files
    for digest in files.keys() - (file.attachments() if files else ()):
        file.attach(files[digest])
    file.append(step, freeze(fight), drawn)


def fault(
    game: AnyGame,
    fight: Fight,
    attachment: Callable[[str], bytes] = _NO_FILES.__getitem__,
    may_have_nobody: bool = False,
) -> str | None:
    """It also gives the fight's map its layout."""
    try:
        attach(fight.map, attachment)
        if fight.map.explored:
            from firefight.app.maps.memory import read_memory

            read_memory(fight.map.explored)
    except KeyError:
        return "its map is missing"
    except ValueError as error:
        return str(error)
    anyone = [(may_have_nobody or len(fight.combatants) > 0, "the list of combatants")]
    weights = (
        (getattr(who.briefing, one.field) >= min(0, one.least), "a briefing")
        for who in fight.combatants
        for one in game.weights
    )
    checks = chain(
        anyone, [(is_sound(fight), "its question")], weights, base_checks(fight), game.checks(fight)
    )
    return next((f"{what} is out of range" for holds, what in checks if not holds), None)
