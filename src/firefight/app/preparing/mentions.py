"""Where a draft's goals, events and arrivals name something, so that they can follow it to a new name.

It needs only the draft's names, since the rest may be unfinished.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from firefight.app.games import AnyGame
from firefight.app.preparing.characters import game_reader
from firefight.core.commands import ADD_USAGE, Forms, Slot
from firefight.core.commands.matching import understand
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import squeeze
from firefight.core.when_if_do import Among
from firefight.loading.missions import groups_of, round_of
from firefight.loading.triggers.command_forms import FORMS
from firefight.loading.triggers.command_slots import SLOTS
from firefight.loading.triggers.commands import words_in
from firefight.loading.triggers.scope import Scope

Around = tuple[str, str]  # the text before a name, and after it

_ADDING = Forms("Reinforcements")
_ADDING(ADD_USAGE, "They arrive with the event")(lambda: None)
_SLOTS: dict[str, Slot[Any]] = SLOTS | {
    "COUNT": Slot(lambda scope, text: text, shape=r"\d+"),
    "ENTRY": Slot(lambda scope, text: text, shape=r"(?!\d+ ).*"),
    "LABEL": Slot(lambda scope, text: text),
}
_NAMING_SLOTS = {"GROUP": "group", "ENTRY": "entry", "DOOR": "door", "TASK": "task", "EVENT": "event"}


@dataclass(frozen=True)
class DraftNames:
    combatants: list[tuple[str, int]]  # each with its count
    sides: list[str]
    doors: list[str]
    zones: list[str]
    tasks: list[str]
    events: list[str]


class Mentions:
    """Of one combatant, door, zone, task or event."""

    def __init__(self, game: AnyGame, names: DraftNames, kind: str, name: str) -> None:
        self._kind, self._name = kind, name
        self._entries = [entry for entry, _ in names.combatants]
        # Each copy, as the name of its entry and what follows that.
        self._copies = [
            (entry, f" {number + 1}" * (count > 1))
            for entry, count in names.combatants[:MOST_COMBATANTS]
            for number in range(min(count, MOST_COMBATANTS))
        ]
        self._scope = Scope(
            vocabulary=game.sheets.FORMAT.vocabulary,
            catalogue=game_reader(game).catalogue,
            groups=groups_of(["".join(copy) for copy in self._copies], names.sides),
            sides=names.sides,
            doors=names.doors,
            zones=names.zones,
            tasks=names.tasks,
            events=names.events,
        )

    def around(self, choices_from: str, text: str) -> Around | None:
        """None unless this answer names it. `choices_from` is its question's."""
        with suppress(BadInput):
            if choices_from == "commands":
                return self._in_command(words_in(text))
            if choices_from == "arrivals":
                return None if round_of(text, self._scope) else self._in_name("event", text)
            if choices_from in ("groups", "doors", "zones", "tasks", "events"):
                return self._in_name(choices_from.removesuffix("s"), text)
        return None

    def _in_name(self, kind: str, text: str) -> Around | None:
        """Raises `BadInput` if it names nothing of that kind."""
        if kind not in ("group", "entry"):
            return ("", "") if (kind, self._scope.named(kind, text)[1]) == (self._kind, self._name) else None
        if kind == "entry":  # only by its whole name, since the catalogue may have one that fits better
            is_own = squeeze(text) in (squeeze(self._name), squeeze(f"{self._name}s"))
            return ("", "") if is_own and self._is_one_entry else None
        group = self._scope.group(text)
        copies = self._copies[group.first : group.last + 1] if group.among == Among.NAMED else []
        if not self._is_one_entry or {entry for entry, _ in copies} != {self._name}:
            return None
        return "", copies[0][1] if len(copies) == 1 else ""

    @property
    def _is_one_entry(self) -> bool:
        return self._kind == "combatant" and self._entries.count(self._name) == 1

    def _in_command(self, words: list[str]) -> Around | None:
        def read(kind: str | None, scope: Scope, text: str) -> tuple[str, Around | None]:
            return text, self._in_name(kind, text) if kind else None

        slots = {key: replace(one, read=partial(read, _NAMING_SLOTS.get(key))) for key, one in _SLOTS.items()}
        forms = [*FORMS, *_ADDING, *self._scope.vocabulary.forms]
        if not (words and understand(self._scope, forms, slots, words)):
            return None
        command = " ".join(words)
        for text, around in self._scope.found.values():
            if around:
                places = list(re.finditer(rf"(?<= ){re.escape(text)}(?= |$)", command))
                # A combatant follows the verb. A task may be called Task, and follow `reveal task`.
                place = places[0 if self._kind == "combatant" else -1]
                return command[: place.start()], around[1] + command[place.end() :]
        return None
