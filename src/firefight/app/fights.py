"""A fight in progress. The terminal, the web table and the Python API all go through this."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from firefight.app import views
from firefight.app.asking_and_resuming import Fresh, play
from firefight.app.commands import dispatch
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.fog import remember_what_was_seen
from firefight.app.commands.questions import check_nothing_waits
from firefight.app.commands.rolling import is_a_plain_roll
from firefight.app.commands.terrain import NEW_MAP
from firefight.app.games import GameCall, game_for
from firefight.app.saved_states import read_state, save_step
from firefight.app.snapshots import Snapshot, is_saved_fight, read_encounter
from firefight.app.views.json_types import Shown, ShownQuestion
from firefight.app.views.log import Entry
from firefight.app.views.question import question_for
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream, checked_seed, not_needed
from firefight.core.errors import Refused, Stale
from firefight.core.quantities import read_whole
from firefight.core.recorder import Recorder
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.storage.fight_file import FightFile
from firefight.storage.records import Head, Step

if TYPE_CHECKING:
    from firefight.loading.map_files import ImportedMap

Faces = Sequence[int | None]
GM_ROLLS_SECONDS = 30
_GM_ROLLS = "real dice"  # the name that it is kept under


@dataclass(frozen=True, slots=True)
class Done:
    lines: list[str]
    saved: bool = True
    notes: list[str] = field(default_factory=list)  # about the command, and not part of the log
    question: ShownQuestion | None = None  # that the fight now waits on


class OpenFight:
    """Holds no state of its own: each call reads the file, which others may be writing too."""

    def __init__(self, file: FightFile) -> None:
        self.file = file
        with file.reading():
            self.game = game_for(file.head().system)
            self.library = file.library()
        self._undone_lines = lru_cache(maxsize=64)(self._lines_as_they_were)

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(FightFile.open(path))

    @classmethod
    def start(
        cls, snapshot: Snapshot, seed: int | None = None, dice: Faces = (), all_by_hand: bool = False
    ) -> Self:
        """Unsaved, until `save_as`. A snapshot from the middle of a fight goes on from there."""
        seed, first_round = checked_seed(seed), snapshot.fight.round
        faces = Dice(Stream(seed), dice, all_by_hand)

        def fresh(player: int | None, dice: Dice) -> GameCall:
            return call_on(replace(snapshot, fight=copy(snapshot.fight)), dice)

        begins = first_round == 0 and not snapshot.fight.pending
        call = play(fresh, [], None, faces) if begins else fresh(None, faces)
        remember_what_was_seen(call.fight, call.table)
        first = Step("new", first_round, faces.rolled, call.table.lines)
        return cls.with_first_step(replace(snapshot, fight=call.fight), first, seed, faces.stream.drawn)

    @classmethod
    def with_first_step(cls, snapshot: Snapshot, step: Step, seed: int, drawn: int) -> Self:
        """`snapshot` is the fight as that step left it."""
        file = FightFile.unsaved(snapshot.game.key, seed, snapshot.library)
        with file.writing():
            save_step(file, step, snapshot.fight, seed, drawn)
        return cls(file)

    def save_as(self, path: Path, overwrite: bool = False) -> None:
        """From here on, every command is saved there."""
        before, self.file = self.file, self.file.save_as(path, overwrite)
        before.close()

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def head(self) -> Head:
        with self.file.reading():
            return self.file.head()

    def snapshot(self, step: int | None = None) -> Snapshot:
        """A copy of the fight as it stands, or as it stood after a step."""
        with self.file.reading():
            return Snapshot(self.game, self._state(step or self.file.head().cursor), self.library)

    def do(
        self,
        command: dispatch.Command,
        dice: Faces = (),
        all_by_hand: bool = False,
        player: int | None = None,
        revision: int | None = None,
        gm_rolls: bool = False,
    ) -> Done:
        """Runs a command and saves it, or raises and changes nothing.

        `player` is the index of the combatant whose player is speaking; without it the GM is.
        With `revision`, the command is refused if the fight has changed since.
        With `gm_rolls`, a player's command that needs a die waits for the GM's real ones.
        """
        words = dispatch.words_of(command)
        if player is None and words[0].lower() in ("undo", "redo"):
            steps = read_whole(" ".join(words[1:]) or "1", least=1)
            move = self.undo if words[0].lower() == "undo" else self.redo
            return replace(move(revision, steps), notes=not_needed(dice))
        gm_rolls = gm_rolls and player is not None and not is_a_plain_roll(words)
        return self._step(
            " ".join(words),
            lambda fresh, faces: play(fresh, words, player, faces, gm_rolls),
            dice,
            all_by_hand or gm_rolls,
            player,
            revision,
        )

    @property
    def gm_rolls(self) -> bool:
        """Whether a table's page has real dice on, for other programs that take players' commands.

        It lapses unless it is set again, since a table that has crashed cannot turn it off.
        """
        with self.file.reading():
            since = self.file.kept(_GM_ROLLS) or ""
        return since.isdecimal() and abs(time.time() - float(since)) < GM_ROLLS_SECONDS

    @gm_rolls.setter
    def gm_rolls(self, on: bool) -> None:
        if on or self.gm_rolls:
            with self.file.writing():
                self.file.keep(_GM_ROLLS, str(int(time.time())) if on else "")

    def bring_map(self, name: str, brought: "ImportedMap") -> Done:
        """In place of the map that it has, as one step."""

        def run(fresh: Fresh, dice: Dice) -> GameCall:
            call = fresh(None, dice)
            check_nothing_waits(call)
            dispatch.carry_out(call, NEW_MAP, {"name": name, "brought": brought})
            return call

        return self._step(f"new map: {name}", run)

    def _step(
        self,
        said: str,
        run: Callable[[Fresh, Dice], GameCall],
        dice: Faces = (),
        all_by_hand: bool = False,
        player: int | None = None,
        revision: int | None = None,
    ) -> Done:
        with self.file.writing():
            head = self._current(revision)
            call = run(partial(self._call, head), Dice(Stream(head.seed, head.drawn), dice, all_by_hand))
            table, notes = call.table, not_needed(call.table.dice.left_over)
            if call.answer is not None:
                return Done(call.answer, saved=False, notes=notes)
            remember_what_was_seen(call.fight, table)
            step = Step(said, table.first_round, table.dice.rolled, table.lines)
            save_step(self.file, step, call.fight, head.seed, table.dice.stream.drawn)
        viewer = Viewer(call.fight, Role(player is None, player))
        return Done(viewer.read(step.lines), notes=notes, question=question_for(viewer))

    def undo(self, revision: int | None = None, steps: int = 1) -> Done:
        return self._undo_or_redo("undo", revision, steps)

    def redo(self, revision: int | None = None, steps: int = 1) -> Done:
        return self._undo_or_redo("redo", revision, steps)

    def show(self, players: bool = False, only: str = "") -> Shown:
        """`only` names the one combatant to be listed."""
        viewer = Viewer(self.snapshot().fight, PARTY if players else GM)
        view = self.game.view(viewer.fight)
        view.cards = [view.card_of(viewer.find(only))] if only else view.cards
        return views.show(self.game, viewer, view)

    def log(
        self,
        players: bool = False,
        full: bool = False,
        after: int = 0,
        last: int | None = None,
        role: Role | None = None,
    ) -> list[Entry]:
        """The steps after number `after`, or only the `last` few. `role` is for one player's own view."""
        with self.file.reading():
            viewer = Viewer(self._state(self.file.head().cursor), role or (PARTY if players else GM))
            entries = [self._entry(step, viewer, full) for step in self.file.steps(after, last)]
        return [entry for entry in entries if entry.lines or viewer.gm]

    def full_log(self) -> Iterator[tuple[Step, Entry]]:
        """The GM's, reading no more than is taken. Use it inside `file.reading()`."""
        viewer = Viewer(self._state(self.file.head().cursor))
        for step in self.file.each_step(range(1, self.file.newest() + 1)):
            yield step, self._entry(step, viewer, True)

    def log_backwards(self, viewer: Viewer) -> Iterator[Entry]:
        """The latest first, reading no more than is taken. Use it inside `file.reading()`."""
        entries = (self._entry(step, viewer, False) for step in self.file.steps_backwards())
        return (entry for entry in entries if entry.lines or viewer.gm)

    def trial_call(self, player: int | None = None) -> GameCall:
        """A call on a copy of the fight, for completing a command."""
        with self.file.reading():
            return self._call(self.file.head(), player, Dice(Stream(0)))

    def _state(self, step: int) -> Any:
        return read_state(self.game, self.file, step)

    def _current(self, revision: int | None) -> Head:
        head = self.file.head()
        if revision is not None and revision != head.revision:
            raise Stale("The fight has moved on since that was sent. Look again, then try it again.")
        return head

    def _call(self, head: Head, player: int | None, dice: Dice) -> GameCall:
        fight = self._state(head.cursor)
        speaker = None if player is None else fight.combatants[player]
        if speaker and speaker.removed:
            raise Refused(
                "You have not arrived yet." if speaker.awaited else "You are no longer in this fight."
            )
        viewer = Viewer(fight, Role(player is None, player))
        table, folder = Recorder(fight, dice), self.file.path.parent if self.file.path else None
        return GameCall(fight, table, viewer, self.library, acting_as=speaker, game=self.game, folder=folder)

    def _undo_or_redo(self, verb: str, revision: int | None, steps: int) -> Done:
        with self.file.writing():
            self._current(revision)
            lines = undo_or_redo(self.file, verb, steps)
            question = question_for(Viewer(self._state(self.file.head().cursor)))
        return Done(lines, question=question)

    def _entry(self, step: Step, viewer: Viewer, full: bool) -> Entry:
        times = viewer.read(line for line in step.lines if line.mark == "time")
        standing = [] if step.undone else step.lines
        in_sight = (line for line in standing if line.burst and (viewer.gm or not line.out_of_sight))
        bursts = [line.burst for line in in_sight if line.burst and viewer.read([line])]
        if not viewer.gm:
            return Entry(step.round, viewer.read(standing, full), times=times, bursts=bursts)
        lines = list(self._undone_lines(step.id, full)) if step.undone else viewer.read(step.lines, full)
        return Entry(step.round, lines, step.id, step.command, step.undone, times, bursts)

    def _lines_as_they_were(self, number: int, full: bool) -> list[str]:
        """An undone step may name someone who was never added after all."""
        step = self.file.step(number)
        return Viewer(self._state(number)).read(step.lines if step else (), full)


def undo_or_redo(file: FightFile, verb: str, steps: int) -> list[str]:
    """Says which commands it passed. Use it inside `file.writing()`."""
    taken = list(islice(iter(file.undo if verb == "undo" else file.redo, None), steps))
    if not taken:
        raise Refused(f"There is nothing to {verb}.")
    return [f"{verb.capitalize()}ne: {step.command}" for step in taken]


def read_snapshot(path: Path, rules: Mapping[str, str] | None = None) -> Snapshot:
    """From a saved fight as it stands, or from an encounter."""
    if not is_saved_fight(path):
        return read_encounter(path, rules)
    with OpenFight.open(path) as saved:
        snapshot = saved.snapshot()
    if rules:
        snapshot.fight.rulings = snapshot.game.sheets.with_rulings(snapshot.fight.rulings, rules)
    return snapshot
