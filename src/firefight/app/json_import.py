"""A fight from an export, a step at a time. Anyone may have edited the file, so all of it is checked."""

from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS, AnyGame, game_for
from firefight.app.json_export import FORMAT
from firefight.app.saved_states import fault
from firefight.core.copying import freeze, thaw
from firefight.core.dice import Rolled
from firefight.core.errors import BadInput, FirefightError
from firefight.core.limits import LARGEST_SAVED_NUMBER, LARGEST_SEED, MOST_COMBATANTS
from firefight.core.lines import Line
from firefight.core.validation import is_readable
from firefight.storage.database import looks_like_a_database
from firefight.storage.fight_file import FightFile
from firefight.storage.json_stream import members
from firefight.storage.migrations import check_version, upgraded_lines, upgraded_state
from firefight.storage.records import Bookmark, Step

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


class _Top(msgspec.Struct):
    """All but the steps."""

    version: int
    system: str
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    drawn: Count
    cursor: Count
    library: dict[str, Any]
    posted: Annotated[list[Bookmark], Meta(max_length=100)] = []
    attachments: dict[str, bytes] = {}


def import_json(path: Path) -> OpenFight:
    """Unsaved, until `save_as`. The file is read twice, as its steps may come before its other keys."""
    try:
        if not path.is_file():
            raise BadInput(f"There is no file at {path}.")
        if looks_like_a_database(path):
            raise BadInput(f"{path} is not an export. If it is a saved fight, use it as it is.")
        wanted = {*_Label.__struct_fields__, *_Top.__struct_fields__}
        top = msgspec.json.encode(
            {key: msgspec.Raw(one) for key, one in members(path, "steps") if key in wanted}
        )
        label = msgspec.json.decode(top, type=_Label)
        if label.format != FORMAT:
            raise ValueError(f'it has no "format": "{FORMAT}"')
        check_version(path, label.version)
        steps = (one for key, one in members(path, "steps") if key == "steps")
        return OpenFight(_rebuild(msgspec.json.decode(top, type=_Top), steps))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise BadInput(
            f"{path} is not a whole exported fight: {str(error)[:300]}. Make one with: firefight export FIGHT"
        ) from None


def _rebuild(top: _Top, steps: Iterable[bytes]) -> FightFile:
    if top.system not in SYSTEMS:
        raise ValueError(f"this version has no game called '{top.system}'")
    game = game_for(top.system)
    _check_library(game, top.library)
    file = FightFile.unsaved(game.key, top.seed, top.library)
    with file.writing():
        if any(file.attach(content) != digest for digest, content in top.attachments.items()):
            raise ValueError("an attachment does not match its digest")
        for step, state in _checked_steps(game, top, steps):
            file.restore(step, state)
        file.move_to(top.cursor, top.drawn)
        for mark in top.posted:
            file.keep_bookmark(mark)
    return file


def _checked_steps(game: AnyGame, top: _Top, steps: Iterable[bytes]) -> Iterator[tuple[Step, bytes]]:
    counts = array("H", [0])  # of each step's combatants; the log is read with the latest of them
    standing, unbroken = 0, True  # the last step that is not undone, and whether it followed the one before
    pictures = set[str]()
    for number, written in enumerate(steps, 1):
        try:
            saved = msgspec.json.decode(written, type=_Step)
            if saved.step != number or not min(1, number - 1) <= saved.parent < number:
                raise ValueError("it is missing or out of place")
            lines = msgspec.json.decode(upgraded_lines(bytes(saved.lines), top.version), type=list[Line])
            state = upgraded_state(bytes(saved.state), top.version, top.system, top.seed)
            fight = _checked_state(game, top, state, lines, fewest=counts[saved.parent])
        except (ValueError, msgspec.MsgspecError) as error:
            raise ValueError(f"in step {number}, {error}") from None
        counts.append(len(fight.combatants))
        layout = fight.map.layout
        pictures |= {*layout.portraits, *([layout.picture.digest] if layout.picture else [])}
        if not saved.undone:
            standing, unbroken = number, unbroken and saved.parent == standing
        yield (
            Step(saved.command, saved.round, saved.dice, lines, number, saved.parent, saved.undone),
            freeze(fight),
        )
    for digest in pictures:
        from firefight.loading.map_files.pictures import check_kept

        check_kept(top.attachments[digest])
    if not 1 <= top.cursor < len(counts):
        raise ValueError(f"the cursor is at step {top.cursor}, which is not among its steps")
    if standing != top.cursor or not unbroken:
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


def _checked_state(game: AnyGame, top: _Top, state: bytes, lines: list[Line], fewest: int) -> Any:
    fight = thaw(state, game.fight_type)
    count = len(fight.combatants)
    if found := fault(game, fight, top.attachments.__getitem__):
        raise ValueError(found)
    if not fight.map.layout.files.keys() <= top.attachments.keys():  # it may be in use in another fight
        raise ValueError("its map is missing")
    if not fewest <= count <= MOST_COMBATANTS:
        raise ValueError("the number of combatants is out of range")
    if any(abs(number) > LARGEST_SAVED_NUMBER for number in _numbers(msgspec.to_builtins(fight))):
        raise ValueError("a number is too large")
    if not all(is_readable(line, count) for line in lines):
        raise ValueError("a line of the log does not fit the fight")
    return fight


def _numbers(value: Any) -> Iterator[float]:
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _numbers(item)
        elif isinstance(item, int | float):
            yield item
