"""One survivor as it comes into the next fight. docs/reference/campaigns.md says what carries over.

Each field goes by its lifetime. The turn comes from the new encounter, and wear from the last fight.
The sheet stays as it was, except that with `continue` the encounter may rewrite it.
"""

from collections.abc import Iterable, Set
from functools import cache
from typing import Any

from firefight.app.campaigning.sheet_merging import are_named, differ, with_changes
from firefight.app.games import AnyGame
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.core.copying import copy
from firefight.core.lifetimes import Lifetime, fields_lasting, file_fields
from firefight.core.names import listed, squeeze
from firefight.core.state import Combatant, Fight, Health
from firefight.core.triggers.held_abilities import carry_over, is_own
from firefight.loading.documents import Document, document_from
from firefight.loading.sheet_reader import Reader

ORDERS = ("tactic", "morale")  # of the sheet, but an encounter gives them to a whole side


def blank_encounter(game: AnyGame) -> Document:
    return document_from({"system": game.key, "combatants": [{"name": "?"}]})


@cache
def blank_fight(game: AnyGame) -> Fight:
    """Its one combatant is what an entry holds where it says nothing. It is only to be read."""
    fight: Fight = snapshot_from(blank_encounter(game)).fight
    return fight


class Survivors:
    """Their sheets last, whatever the encounter says."""

    source = "the campaign's sheet"
    _kept: tuple[Lifetime, ...] = (Lifetime.SHEET, Lifetime.WEAR)

    def __init__(self, last: Snapshot) -> None:
        self.last, self._blank = last, blank_fight(last.game).combatants[0]

    def returning(
        self, was: Combatant, fight: Fight, entry: Combatant | None = None, notes: list[str] | None = None
    ) -> Combatant:
        """As it is to be in `fight`. `entry` is that fight's combatant of the same name, if it has one."""
        who, fresh, notes = copy(was), copy(entry or self._blank), [] if notes is None else notes
        for name in fields_lasting(type(who), Lifetime.TURN):
            setattr(who, name, getattr(fresh, name))
        who.ever_down = who.health != Health.UP
        if entry is None:
            self.last.game.campaign.carry_wear(self.last.fight, was, self._blank, set(), fight, who)
            carry_over(self.last.fight, was, who)
            return who
        given, entry = self._take_from(entry, was, who, notes)
        self.last.game.campaign.carry_wear(self.last.fight, was, entry, given, fight, who)
        carry_over(self.last.fight, was, who)
        overruled = [
            keys[0]
            for lifetime in self._kept
            for name, keys in file_fields(type(who), lifetime).items()
            if keys and name != "name" and (name in given or _altered(self._blank, entry, name))
            if _altered(entry, who, name)
        ]
        notes += _note(who, f"{self.source} overrules the encounter's", overruled)
        return who

    def _take_from(
        self, entry: Combatant, was: Combatant, who: Combatant, notes: list[str]
    ) -> tuple[Set[str], Combatant]:
        """Gives the fields of a file that were taken, and the entry as it then stands."""
        ordered = {field for field in ORDERS if _altered(self._blank, entry, field)}
        for field in ordered:
            setattr(who, field, getattr(entry, field))
        return ordered, entry


class RewrittenSurvivors(Survivors):
    """What the encounter gives replaces what they had, and what the GM did after the fight goes on top."""

    source = "the last fight"
    _kept = (Lifetime.WEAR,)

    def __init__(self, last: Snapshot, before_the_gm: Fight, encounter: Snapshot) -> None:
        super().__init__(last)
        self._before = dict(enumerate(before_the_gm.combatants))
        # The library's entries are kept with the side that they ended up on, which they may not have given.
        self._entries = {
            name: {layer: fields for layer, fields in saved.items() if layer != "side"}
            for name, saved in encounter.library["combatants"].items()
        }
        self._reader = Reader(last.game.sheets.FORMAT, encounter.library | {"combatants": self._entries})
        self._catalogues = self._reader.catalogue, Reader(last.game.sheets.FORMAT, last.library).catalogue

    def _take_from(
        self, entry: Combatant, was: Combatant, who: Combatant, notes: list[str]
    ) -> tuple[Set[str], Combatant]:
        sheet, before = self._sheet_of(entry), self._before.get(was.index, was)
        given = {*sheet.model_fields_set, *super()._take_from(entry, was, who, notes)[0]}
        rewritten = {
            name: by for name, by in file_fields(type(who), Lifetime.SHEET).items() if given & set(by)
        }
        for name in rewritten:
            setattr(who, name, getattr(entry, name))
        self.last.game.campaign.keep_nature(sheet, self._catalogues, who)
        for name in rewritten:
            setattr(who, name, with_changes(*(getattr(one, name) for one in (who, before, was))))
        changed = [key for name, by in rewritten.items() if _altered(was, who, name) for key in by]
        shown = [key for key in changed if key in given and key != "name"]
        notes += _note(who, "the encounter changes the last fight's", shown)
        return given, with_changes(entry, before, was)

    def _sheet_of(self, entry: Combatant) -> Any:
        """What its lines, its character file and its template give."""
        name = entry.name if entry.name in self._entries else entry.name.rpartition(" ")[0]
        return self._reader.recruit(name)


def _note(who: Combatant, what: str, fields: Iterable[str]) -> list[str]:
    words = list(dict.fromkeys(field.replace("_", " ") for field in fields))
    return [f"For {who.name}, {what} {listed(words, 'and')}."] if words else []


def _altered(was: Combatant, who: Combatant, field: str) -> bool:
    """Gear goes by its names, since its wear is no change to the sheet."""
    old, new = getattr(was, field), getattr(who, field)
    if field == "abilities":
        old, new = list(filter(is_own, old)), list(filter(is_own, new))
    if are_named(old, new):
        return sorted(squeeze(thing.name) for thing in old) != sorted(squeeze(thing.name) for thing in new)
    return differ(old, new)
