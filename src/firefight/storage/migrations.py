"""How each format differs from the one before. See docs/programming/fight-format.md.

A saved step is never rewritten. It keeps the number of the format that it was saved in, and is brought up
to date each time that it is read, from a file or from an export.

Until a format is released, add to its `Migration`. After that, a release that saves anything new needs a new
one, even with no code, or the release before would drop what it does not know. `tests/promises/fixtures.py`
saves the files that hold later releases to it.

- A new field whose default keeps old fights as they were needs no code. Nor does a new enum value or `kept`
  key.
- A renamed field or a changed meaning needs a few lines in `state` or `line`. A new table or column goes in
  `tables`.
- For something large that every step shares, keep `file.attach(content)` in the state.
- Never reuse a field's name or an enum's number. Type a combatant's index as `Link`, and check any other
  index in the game's `validation.py`. A test fails until you do.
"""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from firefight.core.errors import StorageError
from firefight.core.identity import identity_for
from firefight.storage.database import damaged


class Migration(NamedTuple):
    """The functions change plain JSON in place, and must give the same result at every reading."""

    tables: tuple[str, ...]
    state: Callable[[Any, str, int], None]  # also given the fight's system and seed
    line: Callable[[Any], None]


FIRST_TABLES = (
    """CREATE TABLE fight (
        system TEXT NOT NULL, seed INTEGER NOT NULL, library BLOB NOT NULL,
        drawn INTEGER NOT NULL, cursor INTEGER NOT NULL, revision INTEGER NOT NULL, checksum INTEGER
    )""",
    """CREATE TABLE steps (
        id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, undone INTEGER NOT NULL, round INTEGER NOT NULL,
        command TEXT NOT NULL, dice BLOB NOT NULL, lines BLOB NOT NULL, checksum INTEGER, state BLOB NOT NULL
    )""",
    "CREATE INDEX steps_by_parent ON steps (parent)",
    "CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
)

_TABLES_OF_2 = (
    "ALTER TABLE steps ADD COLUMN format INTEGER NOT NULL DEFAULT 1",
    "CREATE TABLE attachments (digest TEXT PRIMARY KEY, content BLOB NOT NULL)",
)
_MARKS_OF_2 = {  # format 1 knew these lines only by their words
    "Round {}.": "time",
    "Round {}, phase {}.": "time",
    "Round {} ends.": "round end",
    "{} takes no wound in the {}": "harm",
    "{} takes {} {} in the {}": "harm",
}


def _state_to_2(state: Any, system: str, seed: int) -> None:
    for index, who in enumerate(state["combatants"]):
        who["identity"] = identity_for(seed, str(index))  # the index is all that lasts through a rename
        if system == "sins":
            _talents_to_2(who, index)
            for reaction in ("deflects", "pushes_saves"):
                who[reaction] = int(not who[reaction])  # a `Switch`, now that it can also ask


def _talents_to_2(who: Any, index: int) -> None:
    """Rage, Fearless and Force Boost were rules of their own, and are now abilities."""
    talents, who["abilities"], rages = _talents_of_format_1(), [], who.pop("rages")
    ranks = {name: int(who["traits"].pop(name)) for name in talents}
    turns = {"rage": who.pop("rage_turns"), "force_boost": who.pop("boost_turns"), "fearless": 0}
    for name, (talent, *of_its_condition) in talents.items():
        if ranks[name]:
            who["abilities"].append(
                talent | {"level": ranks[name], "switch": int(name == "rage" and not rages)}
            )
        if ranks[name] or turns[name]:
            who["abilities"] += [one | {"was_in_force": turns[name] > 0} for one in of_its_condition]
        for part in talent["instructions"] if turns[name] else ():
            timer = {"ends_on": 3, "whose": index if who["pilot"] < 0 else who["pilot"], "left": turns[name]}
            effect = {
                "label": part["text"],
                "stat": part.get("number", 0),
                "key": part["key"],
                "shown": part["shown"],
            }
            amount = part.get("amount", 0) * (ranks[name] if name == "force_boost" else 1)
            who["effects"].append(effect | timer | {"amount": amount, "giver": index, "kept_up": True})


@cache
def _talents_of_format_1() -> Any:
    """A copy of their own, since the catalogue's may change."""
    return msgspec.json.decode(Path(__file__).with_name("talents_of_format_1.json").read_bytes())


def _line_to_2(line: Any) -> None:
    if line.get("secret"):
        line["witnesses"] = []
    templates = [part.get("template") for part in line["parts"]]
    if templates == ["{} {} to {},{}", "."]:
        line["mark"] = "move"
    elif templates and templates[0] in _MARKS_OF_2:
        line["mark"] = _MARKS_OF_2[templates[0]]


_MIGRATIONS = [Migration(_TABLES_OF_2, _state_to_2, _line_to_2)]  # the first is from format 1
FORMAT_VERSION = len(_MIGRATIONS) + 1


class NewerFormat(StorageError):
    def __init__(self, file: Path | str | None, version: int) -> None:
        super().__init__(f"{file} was saved by a newer Firefight, in format {version}. Upgrade to open it.")
        self.version = version


def check_version(path: Path | None, version: int) -> None:
    if version > FORMAT_VERSION:
        raise NewerFormat(path, version)
    if version < 1:
        raise damaged(path, "it has no format version")


def table_changes(version: int) -> Iterator[str]:
    for migration in _since(version):
        yield from migration.tables
    yield f"PRAGMA user_version = {FORMAT_VERSION}"


def upgraded_state(saved: bytes, version: int, system: str, seed: int) -> bytes:
    return _upgraded(saved, version, lambda migration, state: migration.state(state, system, seed))


def upgraded_lines(saved: bytes, version: int) -> bytes:
    def upgrade(migration: Migration, lines: Any) -> None:
        for line in lines:
            migration.line(line)

    return _upgraded(saved, version, upgrade)


def _since(version: int) -> list[Migration]:
    return _MIGRATIONS[version - 1 :]


def _upgraded(saved: bytes, version: int, upgrade: Callable[[Migration, Any], None]) -> bytes:
    if version == FORMAT_VERSION:
        return saved
    data = msgspec.json.decode(saved)
    try:
        for migration in _since(version):
            upgrade(migration, data)
    except (AttributeError, LookupError, TypeError):
        raise msgspec.ValidationError(f"a part of it is not as format {version} has it") from None
    return msgspec.json.encode(data)
