"""One survivor as it comes into the next fight. docs/campaigns.md says what carries over.

A game's `campaign` module puts each field of a combatant in one of four lists. `LASTING` ones come from the
last fight. `PASSING` ones, every index among them, come from the new encounter. `SHEET` ones stay as they
were, unless the encounter gives one of the fields named beside them. `carry_wear` sees to the `WORN` ones.
"""

from copy import deepcopy
from typing import Any

import msgspec

from firefight.app.scenes import Scene, scene_from
from firefight.core.names import listed
from firefight.core.state import Combatant, Health
from firefight.storage.documents import document_from
from firefight.storage.reader import Reader

# The fields that every game has.
SHEET = {name: (name,) for name in ("name", "alias", "player", "tactic", "morale", "notes")}
WORN = ("ever_down",)
LASTING = ("health", "effects")
PASSING = ("index", "side", "x", "y", "hidden", "seen", "removed", "fled", "harm_done", "takedowns")


class Survivors:
    def __init__(self, last: Any, encounter: Scene, notes: list[str]) -> None:
        self._last, self._game, self._notes = last, encounter.game, notes
        # The library's entries are kept with the side that they ended up on, which they may not have given.
        self._entries = {
            name: {layer: fields for layer, fields in saved.items() if layer != "side"}
            for name, saved in encounter.library["combatants"].items()
        }
        self._reader = Reader(self._game.sheets.FORMAT, encounter.library | {"combatants": self._entries})
        nobody = scene_from(document_from({"system": self._game.key, "combatants": [{"name": "?"}]})).fight
        self._blank = nobody.combatants[0]  # what an entry holds where it says nothing
        self.unstated_side = nobody.sides[0]

    def returning(self, was: Combatant, entry: Combatant | None = None) -> Combatant:
        """`entry` is the encounter's combatant of the same name, if it has one."""
        campaign, who = self._game.campaign, deepcopy(was)
        entry, given = (entry, self._given(entry)) if entry else (self._blank, set())
        rewritten = [name for name, by in (SHEET | campaign.SHEET).items() if given.intersection(by)]
        for name in (*PASSING, *campaign.PASSING, *rewritten):
            setattr(who, name, deepcopy(getattr(entry, name)))
        overruled = [
            name.replace("_", " ")
            for name in (*LASTING, *campaign.LASTING)
            if (name in given or _differ(entry, self._blank, name)) and _differ(entry, was, name)
        ]
        if overruled:
            self._notes.append(
                f"For {who.name}, the last fight overrules the encounter's {listed(overruled, 'and')}."
            )
        who.ever_down = who.health != Health.UP
        campaign.carry_wear(self._last, was, entry, given, who)
        return who

    def _given(self, entry: Combatant) -> set[str]:
        """The fields that its lines, its character file, its template or its side's orders give."""
        name = entry.name if entry.name in self._entries else entry.name.rpartition(" ")[0]
        ordered = {field for field in ("tactic", "morale") if _differ(entry, self._blank, field)}
        sheet = self._reader.recruit(name)
        unarmed = set() if sheet.weapons else {"weapons"}  # the reader fills this in for everyone
        return {*sheet.model_fields_set, *ordered} - unarmed


def _differ(one: Combatant, other: Combatant, field: str) -> bool:
    return bool(msgspec.to_builtins(getattr(one, field)) != msgspec.to_builtins(getattr(other, field)))
