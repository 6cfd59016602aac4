"""A whole fight as JSON, and back. docs/fight-files.md gives the format."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS, AnyGame, game_for
from firefight.app.validation import fault
from firefight.core.copying import freeze, thaw
from firefight.core.dice import Rolled
from firefight.core.errors import BadInput, FirefightError
from firefight.core.limits import LARGEST_EXPORT, LARGEST_SAVED_NUMBER, LARGEST_SEED, MOST_COMBATANTS
from firefight.core.lines import Line, Phrase
from firefight.core.state import NOBODY, Fight
from firefight.storage.database import looks_like_a_database
from firefight.storage.fight_file import FightFile
from firefight.storage.migrations import FORMAT_VERSION, check_version, upgraded_lines, upgraded_state
from firefight.storage.records import Bookmark, Step

FORMAT = "firefight"

Count = Annotated[int, Meta(ge=0, le=LARGEST_SAVED_NUMBER)]


class _Label(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Step(msgspec.Struct):
    step: Count
    parent: Count
    round: Count
    command: str
    undone: bool
    dice: list[Rolled]
    lines: msgspec.Raw
    state: msgspec.Raw


class _Export(msgspec.Struct):
    version: int
    system: str
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    drawn: Count
    cursor: Count
    library: dict[str, Any]
    steps: Annotated[list[_Step], Meta(min_length=1)]
    posted: Annotated[list[Bookmark], Meta(max_length=100)] = []
    attachments: dict[str, bytes] = {}


def export_json(fight: OpenFight) -> list[str]:
    """The lines of one JSON document, a step to each. It is ASCII, which no console can alter."""
    file = fight.file
    with file.reading():
        head = file.head()
        top = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            **{name: getattr(head, name) for name in ("system", "seed", "drawn", "cursor")},
            "posted": msgspec.to_builtins(file.bookmarks()),  # all else that is kept is private
            "library": fight.library,
            "attachments": {name: msgspec.to_builtins(file.attachment(name)) for name in file.attachments()},
        }
        steps = [
            _exported(step, entry.lines, thaw(file.state(step.id), fight.game.fight_type))
            for step, entry in zip(file.steps(), fight.log(full=True), strict=True)
        ]
    return [f'{json.dumps(top)[:-1]}, "steps": [', *(f"{step}," for step in steps[:-1]), steps[-1], "]}"]


def _exported(step: Step, text: list[str], state: Fight) -> str:
    return json.dumps(
        {
            "step": step.id,
            **{name: getattr(step, name) for name in ("parent", "round", "command", "undone")},
            "overridden": step.overridden,
            "text": text,
            "dice": msgspec.to_builtins(step.dice),
            "lines": msgspec.to_builtins(step.lines),
            "state": msgspec.to_builtins(state),
        }
    )


def import_json(path: Path) -> OpenFight:
    """In memory, until `save_as`. Anyone may have edited the file, so all of it is checked."""
    written = _read(path)
    try:
        label = msgspec.json.decode(written, type=_Label)
        if label.format != FORMAT:
            raise ValueError(f'it has no "format": "{FORMAT}"')
        check_version(path, label.version)
        return OpenFight(_rebuild(msgspec.json.decode(written, type=_Export)))
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise BadInput(
            f"{path} is not a whole exported fight: {str(error)[:300]}. Make one with: firefight export FIGHT"
        ) from None


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise BadInput(f"There is no file at {path}.")
        if looks_like_a_database(path):
            raise BadInput(f"{path} is not an export. If it is a saved fight, use it as it is.")
        if path.stat().st_size > LARGEST_EXPORT:
            raise BadInput(f"{path} is too large. An export has at most {LARGEST_EXPORT:,} bytes.")
        written = path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    encoding = json.detect_encoding(written)  # PowerShell's `>` writes UTF-16
    return written if encoding == "utf-8" else written.decode(encoding, "replace").encode()


def _rebuild(export: _Export) -> FightFile:
    if export.system not in SYSTEMS:
        raise ValueError(f"this version has no game called '{export.system}'")
    game = game_for(export.system)
    _check_history(export)
    _check_library(game, export.library)
    file = FightFile.in_memory(game.key, export.seed, export.library)
    heads = [0]  # how many combatants each step has; the log is read with the latest of them
    with file.writing():
        for saved in export.steps:
            try:
                lines = msgspec.json.decode(
                    upgraded_lines(bytes(saved.lines), export.version), type=list[Line]
                )
                state = upgraded_state(bytes(saved.state), export.version, export.system, export.seed)
                fight = _checked_state(game, state, lines, fewest=heads[saved.parent])
            except (ValueError, msgspec.MsgspecError) as error:
                raise ValueError(f"in step {saved.step}, {error}") from None
            heads.append(len(fight.combatants))
            place = saved.step, saved.parent, saved.undone
            file.restore(Step(saved.command, saved.round, saved.dice, lines, *place), freeze(fight))
        file.move_to(export.cursor, export.drawn)
        for mark in export.posted:
            file.keep_bookmark(mark)
        if any(file.attach(content) != digest for digest, content in export.attachments.items()):
            raise ValueError("an attachment does not match its digest")
    return file


def _check_history(export: _Export) -> None:
    for number, step in enumerate(export.steps, 1):
        if step.step != number or not min(1, number - 1) <= step.parent < number:
            raise ValueError(f"step {number} is missing or out of place")
    if not 1 <= export.cursor <= len(export.steps):
        raise ValueError(f"the cursor is at step {export.cursor}, which it does not have")
    standing, at = set(), export.cursor
    while at:
        standing.add(at)
        at = export.steps[at - 1].parent
    if standing != {step.step for step in export.steps if not step.undone}:
        raise ValueError("the steps marked undone do not agree with the cursor")


def _check_library(game: AnyGame, library: dict[str, Any]) -> None:
    """By using it as `add` will."""
    try:
        game.sheets.catalogue(library)
        for name in library.get("combatants", {}):
            game.sheets.recruit(name, library)
    except FirefightError:
        pass  # the catalogue may have changed since; the fight is whole, and `add` will say what is wrong
    except (AttributeError, LookupError, TypeError, ValueError):
        raise ValueError("its library is not as Firefight writes one") from None


def _checked_state(game: AnyGame, state: bytes, lines: list[Line], fewest: int) -> Any:
    fight = thaw(state, game.fight_type)
    count = len(fight.combatants)
    if found := fault(game, fight):
        raise ValueError(found)
    if not fewest <= count <= MOST_COMBATANTS:
        raise ValueError("the number of combatants is out of range")
    if any(abs(number) > LARGEST_SAVED_NUMBER for number in _numbers(msgspec.to_builtins(fight))):
        raise ValueError("a number is too large")
    if not all(_is_readable(line, count) for line in lines):
        raise ValueError("a line of the log does not fit the fight")
    return fight


def _numbers(value: Any) -> Iterator[float]:
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _numbers(item)
        elif isinstance(item, int | float):
            yield item


def _is_readable(line: Line, combatants: int) -> bool:
    named, perhaps = list(line.witnesses or ()), [line.follows]
    for part in line.parts:
        if isinstance(part, Phrase):
            named += part.involved
            perhaps.append(part.numbers_of)
        elif all(len(term.faces) == len(term.entered) for term in part.terms):
            named.append(part.who)
        else:
            return False
    return all(0 <= index < combatants for index in [*named, *(one for one in perhaps if one != NOBODY)])
