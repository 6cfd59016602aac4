"""Starting a fight with the survivors of the last. docs/campaigns.md says what carries over.

A game's `campaign` module sorts a combatant's fields. `LASTING` ones come from the last fight. `PASSING`
ones, every index among them, come from the new encounter. The rest are its sheet, which stays as it was
except where the encounter gives something else. `carry_wear` then sees to what is worn or partly used.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import fields
from typing import Any

import msgspec

from firefight.app import interludes
from firefight.app.fights import Faces, OpenFight
from firefight.app.games import AnyGame
from firefight.app.interludes import Interlude
from firefight.app.scenes import Scene, scene_from
from firefight.core.audience import Audience
from firefight.core.commands import Call
from firefight.core.copying import copy, freeze
from firefight.core.dice import Dice, Stream, fresh_seed
from firefight.core.errors import BadInput, Refused
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import listed, squeeze
from firefight.core.recorder import Recorder
from firefight.core.state import Combatant, Health
from firefight.core.victory import UNDECIDED
from firefight.storage.documents import document_from
from firefight.storage.fight_file import FightFile, Step
from firefight.storage.lineup import SPACING

_LASTING = ("health", "effects")
_PASSING = (
    "index",
    "side",
    "x",
    "y",
    "hidden",
    "seen",
    "removed",
    "fled",
    "ever_down",
    "harm_done",
    "takedowns",
)
_STAND_OFF = 20.0


def continue_from(
    last: Scene, encounter: Scene, interlude: Interlude, seed: int | None = None, dice: Faces = ()
) -> tuple[OpenFight, list[str]]:
    """The next fight, in memory until `save_as`, and notes for the GM."""
    game = last.game
    if encounter.game is not game:
        raise BadInput(f"The last fight was {game.title}, and the encounter is {encounter.game.title}.")
    if encounter.fight.round:
        raise BadInput("The next fight must come from an encounter, and that is a saved fight.")
    seed = fresh_seed() if seed is None else seed
    before, table = copy(last.fight), Recorder(Dice(Stream(seed), dice))
    call = Call(game, before, table, Audience(before), last.library)
    party = interludes.play_out(call, interlude)
    muster = Muster(game, before, copy(encounter.fight))
    now = muster.call_up(party)
    table.lines = interludes.retold(call, now)
    game.engine.begin(muster.fight, table)

    file = FightFile.in_memory(game.key, seed, encounter.library)
    with file.writing():
        file.append(
            Step("continue", 0, table.dice.rolled, table.lines), freeze(muster.fight), table.dice.stream.drawn
        )
    opposed = len({who.side for who in muster.fight.combatants}) > 1
    notes = [note for note in encounter.warnings if not (opposed and "on one side" in note)]
    if game.engine.winner(last.fight) == UNDECIDED:
        notes.append("The last fight was not over, so it is taken to have been broken off.")
    return OpenFight(file), [*notes, *muster.notes]


class Muster:
    """Fits the party into a fight that has not begun."""

    def __init__(self, game: AnyGame, last: Any, fight: Any) -> None:
        self.game, self.last, self.fight = game, last, fight
        self.notes: list[str] = []
        nobody = scene_from(document_from({"system": game.key, "combatants": [{"name": "?"}]})).fight
        self._blank = nobody.combatants[0]  # what an entry holds where it says nothing
        self._blank_side = nobody.sides[0]

    def call_up(self, party: Sequence[Combatant]) -> dict[int, Combatant]:
        """Gives each survivor, by its index in the last fight."""
        entries = {squeeze(entry.name): entry for entry in self.fight.combatants}
        named = {was: entries[squeeze(was.name)] for was in party if squeeze(was.name) in entries}
        living = [was for was in party if was.health != Health.DEAD]
        if not living:
            raise Refused("Nobody survived the last fight. Start the next with: firefight new")
        self._note([was for was in party if was not in living], "Dead or wrecked, and left out: {}.")
        sides = self._sides(living, named)

        by_entry = {entry.index: entry for entry in self.fight.combatants}
        now: dict[int, Combatant] = {}
        for was, entry in named.items():
            if was in living:
                by_entry[entry.index] = now[was.index] = self._returning(was, entry)
                if self._has_no_side(was, entry):
                    now[was.index].side = sides[was.side]
                    self.notes.append(f"{entry.name} stays with {self.fight.sides[sides[was.side]]}.")
            else:
                del by_entry[entry.index]
        origins = [(self.fight.combatants[index], by_entry) for index in by_entry]
        self.fight.combatants = list(by_entry.values())

        unnamed = [was for was in living if was not in named]
        for was in unnamed:
            who = now[was.index] = self._returning(was, self._blank)
            who.side, who.hidden, who.seen = sides[was.side], was.hidden, not was.hidden
            who.x, who.y = self._spot(who.side)
            self.fight.combatants.append(who)
            origins.append((was, now))
        self._note(unnamed, "Not in the encounter, so lined up with their side: {}.")
        if len(self.fight.combatants) > MOST_COMBATANTS:
            raise BadInput(f"A fight holds at most {MOST_COMBATANTS} combatants. Leave some with --leave.")
        for index, who in enumerate(self.fight.combatants):
            who.index = index
        self.game.campaign.line_up(self.fight, origins)
        return now

    def _returning(self, was: Combatant, entry: Combatant) -> Combatant:
        campaign, who = self.game.campaign, deepcopy(was)
        overruled = []
        for name in (field.name for field in fields(who)):
            given = entry is not self._blank and _differ(entry, self._blank, name)
            if name in (*_LASTING, *campaign.LASTING):
                overruled += [name.replace("_", " ")] if given and _differ(entry, was, name) else []
            elif given or name in (*_PASSING, *campaign.PASSING):
                setattr(who, name, deepcopy(getattr(entry, name)))
        if overruled:
            self.notes.append(
                f"For {who.name}, the last fight overrules the encounter's {listed(overruled, 'and')}."
            )
        who.ever_down = who.health != Health.UP
        campaign.carry_wear(self.last, was, entry, who)
        return who

    def _has_no_side(self, was: Combatant, entry: Combatant) -> bool:
        """One of the party whose entry gives no side must not turn up among its enemies."""
        return self.fight.sides[entry.side] == self._blank_side and not self._is_enemy(was.side)

    def _is_enemy(self, side: int) -> bool:
        with_players = {was.side for was in self.last.combatants if was.player}
        return bool(with_players) and side not in with_players

    def _sides(self, living: Sequence[Combatant], named: Mapping[Combatant, Combatant]) -> dict[int, int]:
        """Each old side's place in the new fight, for those whom the encounter does not put on one."""
        sides, found = self.fight.sides, {}
        placed = [(was, entry) for was, entry in named.items() if not self._has_no_side(was, entry)]
        players = [entry.side for entry in self.fight.combatants if entry.player]
        friendly = {*players, *(entry.side for was, entry in placed if not self._is_enemy(was.side))}
        hostile = [side for side in range(len(sides)) if side not in friendly]
        for old in dict.fromkeys(was.side for was in living):
            name = self.last.sides[old]
            by_company = [entry.side for was, entry in placed if was.side == old]
            by_name = [index for index, side in enumerate(sides) if squeeze(side) == squeeze(name)]
            likely = [*by_company, *([*by_name, *hostile] if self._is_enemy(old) else [*players, *by_name])]
            found[old] = likely[0] if likely else len(sides)
            sides += [] if likely else [name]
        return found

    def _spot(self, side: int) -> tuple[float, float]:
        everyone: list[Combatant] = self.fight.combatants
        friends = [who for who in everyone if who.side == side]
        if friends:
            end = max(friends, key=lambda who: who.y)
            return end.x, end.y + SPACING
        return min([0.0, *(who.x - _STAND_OFF for who in everyone)]), 0.0

    def _note(self, some: Sequence[Combatant], template: str) -> None:
        if some:
            self.notes.append(template.format(listed([who.name for who in some], "and")))


def _differ(one: Combatant, other: Combatant, field: str) -> bool:
    return bool(msgspec.to_builtins(getattr(one, field)) != msgspec.to_builtins(getattr(other, field)))
