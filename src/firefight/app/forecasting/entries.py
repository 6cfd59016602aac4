"""An encounter's entries, found again among its combatants."""

from typing import NamedTuple

from firefight.app.snapshots import Snapshot
from firefight.core.names import fold, split_number
from firefight.core.state import Combatant


class Entry(NamedTuple):
    name: str
    copies: list[Combatant]


def entries_of(snapshot: Snapshot) -> list[Entry]:
    written = snapshot.library.get("combatants", {})
    entries: list[Entry] = []
    for who in snapshot.fight.combatants:
        stem, number = split_number(who.name)
        name = stem if stem in written and who.name not in written else who.name
        if number > 1 and entries and entries[-1].name == name:
            entries[-1].copies.append(who)
        else:
            entries.append(Entry(name, [who]))
    return entries


def singular(text: str, snapshot: Snapshot) -> str:
    """Where Guard is an entry, `guards count` and `all guards count` give `Guard count`."""
    words = f"{fold(text).removeprefix('all ')} "
    names = [entry.name for entry in entries_of(snapshot)]
    for ending in (" ", "s "):
        for name in sorted(names, key=len, reverse=True):
            if words.startswith(start := fold(name) + ending):
                return f"{name} {words.removeprefix(start)}".strip()
    return text
