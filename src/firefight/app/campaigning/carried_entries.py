"""The entries that `add` copies in the next fight, where a survivor's may be only a name and a place."""

from collections.abc import Iterable, Mapping
from typing import Any

from firefight.app.snapshots import Snapshot
from firefight.core.library import Library
from firefight.core.names import fold, split_number, squeeze
from firefight.core.state import Combatant, Fight

Saved = dict[str, Any]  # an entry's layers, as `loading.sheet_reader` keeps them


def carried_library(last: Snapshot, encounter: Snapshot, fight: Fight, party: Iterable[Combatant]) -> Library:
    """The encounter's, with each survivor's old entry under any new one."""
    old, entries = last.library.get("combatants", {}), dict(encounter.library["combatants"])
    for who in party:
        if not (was := _entry_for(who.name, old)):
            continue
        side = {"side": fight.sides[who.side], "tactic": who.tactic.name, "morale": who.morale}
        if not (name := _entry_for(who.name, entries)):
            entries[was] = old[was] | {"side": side}
        elif name == who.name and not _has_its_own_sheet(entries[name]):
            fields = {**_folded(old[was]), "count": 1, **_folded(entries[name])}
            entries[name] = old[was] | {"side": side, "fields": fields}
    return encounter.library | {"combatants": entries}


def entries_of(library: Library, some: Iterable[Combatant]) -> dict[str, Saved]:
    entries = library.get("combatants", {})
    return {name: entries[name] for who in some if (name := _entry_for(who.name, entries))}


def _entry_for(name: str, entries: Mapping[str, Saved]) -> str | None:
    by_spelling = {squeeze(entry): entry for entry in entries}
    return by_spelling.get(squeeze(name)) or by_spelling.get(squeeze(split_number(name)[0]))


def _has_its_own_sheet(saved: Saved) -> bool:
    return bool(_folded(saved).keys() & {"file", "template"})


def _folded(saved: Saved) -> dict[str, Any]:
    return {fold(field): value for field, value in saved["fields"].items()}
