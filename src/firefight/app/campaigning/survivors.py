"""One survivor as it comes into the next fight. docs/campaigns.md says what carries over.

Each field goes by its lifetime. The turn comes from the new encounter, and wear from the last fight.
The sheet stays as it was, except for what the encounter gives.
"""

from copy import deepcopy
from typing import Any

import msgspec

from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.core.lifetimes import Lifetime, WrittenAs, fields_lasting, marked
from firefight.core.names import listed, squeeze
from firefight.core.state import Combatant, Health
from firefight.loading.documents import document_from
from firefight.loading.sheet_reader import Reader


class Survivors:
    def __init__(self, last: Snapshot, encounter: Snapshot, notes: list[str]) -> None:
        self._last, self._game, self._notes = last.fight, encounter.game, notes
        # The library's entries are kept with the side that they ended up on, which they may not have given.
        self._entries = {
            name: {layer: fields for layer, fields in saved.items() if layer != "side"}
            for name, saved in encounter.library["combatants"].items()
        }
        self._reader = Reader(self._game.sheets.FORMAT, encounter.library | {"combatants": self._entries})
        self._catalogues = self._reader.catalogue, Reader(self._game.sheets.FORMAT, last.library).catalogue
        nobody = snapshot_from(document_from({"system": self._game.key, "combatants": [{"name": "?"}]})).fight
        self._blank = nobody.combatants[0]  # what an entry holds where it says nothing
        self.unstated_side = nobody.sides[0]

    def returning(self, was: Combatant, entry: Combatant | None = None) -> Combatant:
        """`entry` is the encounter's combatant of the same name, if it has one."""
        campaign, who = self._game.campaign, deepcopy(was)
        sheet = self._sheet_of(entry) if entry else self._reader.format.combatant()
        entry = entry or self._blank
        ordered = {field for field in ("tactic", "morale") if _differ(entry, self._blank, field)}
        given = {*sheet.model_fields_set, *ordered}
        rewritten = {name: by for name, by in _keys(who, Lifetime.SHEET).items() if given.intersection(by)}
        for name in (*fields_lasting(type(who), Lifetime.TURN), *rewritten):
            setattr(who, name, deepcopy(getattr(entry, name)))
        campaign.keep_nature(sheet, self._catalogues, who)
        changed = [field for name, by in rewritten.items() if _altered(was, who, name) for field in by]
        self._note(who, "the encounter changes the last fight's", [one for one in changed if one in given])
        who.ever_down = who.health != Health.UP
        campaign.carry_wear(self._last, was, entry, given, who)
        overruled = [
            name
            for name, keys in _keys(who, Lifetime.WEAR).items()
            if keys and (name in given or _differ(entry, self._blank, name)) and _differ(entry, who, name)
        ]
        self._note(who, "the last fight overrules the encounter's", overruled)
        return who

    def _sheet_of(self, entry: Combatant) -> Any:
        """What its lines, its character file and its template give."""
        name = entry.name if entry.name in self._entries else entry.name.rpartition(" ")[0]
        return self._reader.recruit(name)

    def _note(self, who: Combatant, what: str, fields: list[str]) -> None:
        if words := list(dict.fromkeys(field.replace("_", " ") for field in fields)):
            self._notes.append(f"For {who.name}, {what} {listed(words, 'and')}.")


def _keys(who: Combatant, lifetime: Lifetime) -> dict[str, tuple[str, ...]]:
    """Each field of that lifetime, with the fields of a file that state it."""
    kind: type = type(who)
    written = marked(kind, WrittenAs)
    return {
        name: written[name].keys if name in written else (name,) for name in fields_lasting(kind, lifetime)
    }


def _altered(was: Combatant, who: Combatant, field: str) -> bool:
    """Gear goes by its names, since its wear is no change to the sheet."""
    old, new = getattr(was, field), getattr(who, field)
    if isinstance(old, list) and all(hasattr(thing, "name") for thing in (*old, *new)):
        return sorted(squeeze(thing.name) for thing in old) != sorted(squeeze(thing.name) for thing in new)
    return field != "name" and _differ(was, who, field)


def _differ(one: Combatant, other: Combatant, field: str) -> bool:
    return bool(msgspec.to_builtins(getattr(one, field)) != msgspec.to_builtins(getattr(other, field)))
