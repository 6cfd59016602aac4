"""A campaign: a folder of encounters, maps and fights, and a file there with its party and journal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import msgspec

from firefight.app.campaigning import characters_and_content, party_commands
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.records import Fought, Record
from firefight.app.campaigning.write_back import Choices
from firefight.app.campaigning.write_back_summary import Summary, summed_up
from firefight.app.commands import dispatch
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.rolling import is_a_plain_roll
from firefight.app.fights import Done, Faces, OpenFight, undo_or_redo
from firefight.app.games import AnyGame, GameCall, game_for
from firefight.app.preparing.file_checks import kind_of
from firefight.app.saved_states import read_state, save_step
from firefight.app.snapshots import Snapshot
from firefight.core.dice import Dice, Stream, checked_seed, not_needed
from firefight.core.errors import BadInput, Refused, Stale, StorageError
from firefight.core.names import read_name
from firefight.core.quantities import read_whole
from firefight.core.viewer import GM, Role, Viewer
from firefight.loading.documents import Document, read_document
from firefight.storage.campaign_file import FILE_NAME, CampaignFile, is_a_campaign
from firefight.storage.database import looks_like_a_database
from firefight.storage.records import Head, Step
from firefight.storage.writing import unused_path

_DURING_A_FIGHT = ("note", "narrate", "secret", "title", "roll", "help")  # they touch no sheet
_NOTHING_TOLD = "Done, with nothing for the journal. Between fights, time passes as in: rest 8 hours"


@dataclass(frozen=True, slots=True)
class JournalEntry:
    clock: int
    lines: list[str]


class Campaign:
    """Holds no state of its own: each call reads the file, which others may be writing too."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, CampaignFile.in_folder(folder)
        with self.file.reading():
            self.game = game_for(self.file.head().system)

    @classmethod
    def create(cls, folder: Path, game: AnyGame, title: str, seed: int | None = None) -> Self:
        """The folder may be new, or may have the GM's files in it already."""
        if is_a_campaign(folder):
            raise BadInput(f"{folder} is a campaign already. Name another folder.")
        party = Party.empty(game, read_name(title), checked_seed(seed))
        call = call_on(party.snapshot)
        call.table.line("The campaign begins.")
        with closing(CampaignFile.unsaved(game.key, party.seed, {})) as unsaved:
            with unsaved.writing():
                _save(unsaved, "new", party, call)
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise StorageError(f"Cannot make the folder {folder}: {error.strerror}.") from None
            unsaved.save_as(folder / FILE_NAME).close()
        return cls(folder)

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def revision(self) -> int:
        with self.file.reading():
            return self.file.head().revision

    def party(self) -> Party:
        """A copy, as it stands."""
        with self.file.reading():
            head = self.file.head()
            record = msgspec.json.decode(self.file.record(head.cursor), type=Record)
            return Party(self.game, read_state(self.game, self.file, head.cursor), record, head.seed)

    def journal(self, role: Role = GM, last: int | None = None) -> list[JournalEntry]:
        """The latest first, without what has been undone."""
        with self.file.reading():
            viewer = Viewer(self.party().fight, role)
            standing = (step for step in self.file.steps_backwards() if not step.undone)
            entries = (JournalEntry(step.round, viewer.read(step.lines)) for step in standing)
            return list(islice((entry for entry in entries if entry.lines), last))

    def do(self, command: dispatch.Command, dice: Faces = (), revision: int | None = None) -> Done:
        """With `revision`, it is refused if the campaign has changed since."""
        words = dispatch.words_of(command)
        if (verb := words[0].lower()) in ("undo", "redo"):
            return self._undo_or_redo(verb, read_whole(" ".join(words[1:]) or "1", least=1), revision)

        def run(party: Party, call: GameCall) -> None:
            if verb not in _DURING_A_FIGHT:
                _check_between_fights(party)
            party_commands.run(party, call, words)

        return self._step(" ".join(words), run, revision, dice)

    def roll_for(self, player: int, command: dispatch.Command) -> Done:
        """Plain dice are all that a player has between fights."""
        words = dispatch.words_of(command)
        if not is_a_plain_roll(words):
            raise Refused("The party is not in a fight. Until it is, you can only roll, as in: roll d20+3")

        def run(party: Party, call: GameCall) -> None:
            call.viewer = Viewer(party.fight, Role(player=player))
            call.acting_as = party.fight.combatants[player]
            dispatch.run(call, words)

        return self._step(" ".join(words), run)

    def take_in(self, names: Sequence[str]) -> Done:
        """Characters, content or a saved fight, by their names in the folder. It takes all, or none."""
        fights = [name for name in names if looks_like_a_database(self.folder / name)]
        read = {name: read_document(self.folder / name, self.folder) for name in names if name not in fights}
        kinds = {name: kind_of(document) for name, document in read.items()}

        def run(party: Party, call: GameCall) -> None:
            for name in (name for name in read if kinds[name] == "content"):
                characters_and_content.take_content(party, call, name, read[name])
            for name in (name for name in read if kinds[name] == "character"):
                _check_between_fights(party)
                characters_and_content.take_character(party, call, name, read[name])
            for name in fights:
                self._adopt(party, call, name)
            call.answer = None if call.table.lines else []

        return self._step(f"add {', '.join(names)}", run)

    def drop(self, name: str) -> Done:
        return self._step(
            f"drop {name}", lambda party, call: characters_and_content.drop_content(party, call, name)
        )

    def start(
        self, encounter: Document, rules: Mapping[str, str] | None = None, dice: Faces = ()
    ) -> tuple[Path, list[str]]:
        """Gives the new fight's file, and notes for the GM."""
        with _removed_on_failure() as made, self.file.writing():
            party, call = self._begin()
            _check_between_fights(party)
            met = party.into(encounter, rules)
            title = met.fight.title or f"Fight {len(party.record.fights) + 1}"
            path = unused_path(self.folder, f"{len(party.record.fights) + 1:02} {title}", ".fight")
            seed = sum(call.table.dice.stream.face(2**24) << shift for shift in (0, 24))
            # The fight is saved first, so a kill between the two leaves only a fight that nothing names.
            with OpenFight.start(met, seed, dice) as started:
                started.save_as(path)
                made.append(path)
            party.record.fights.append(Fought(path.name, title, party.record.clock))
            call.table.line("{} begins.", title)
            _save(self.file, f"start {title}", party, call)
        return path, met.warnings

    def call_off(self) -> Done:
        """Nothing of the fight is written back. Its file is left as it is."""

        def run(party: Party, call: GameCall) -> None:
            call.table.line("{} is called off.", _current(party).title)
            party.record.fights.pop()

        return self._step("call off", run)

    def finish(self, choices: Choices, confirmed: str | None = None, dice: Faces = ()) -> Summary:
        """Only says what would be written back, until it is `confirmed` with that summary's version."""
        with self.file.writing() if confirmed else self.file.reading():
            party, call = self._begin(dice=dice)
            with OpenFight.open(self.fight_path(_current(party))) as fight, fight.file.reading():
                ended, version = fight.snapshot(), f"{self.revision()}.{fight.head().revision}"
                began = fight.snapshot(1)
            if confirmed not in (None, version):
                raise Stale("The fight or the campaign has changed since that summary. Look at it again.")
            self._check_game(ended)
            summary = summed_up(party, call, began, ended, choices, version)
            if confirmed:
                _save(self.file, f"write back {summary.title}", party, call)
        return summary

    def fight_path(self, fought: Fought) -> Path:
        return self.folder / Path(fought.file).name

    def _adopt(self, party: Party, call: GameCall, name: str) -> None:
        """A fight that was started elsewhere. A party with no past takes on its content and rulings too."""
        _check_between_fights(party)
        if any(fought.file == name for fought in party.record.fights):
            raise Refused(f"{name} has been written back already.")
        with OpenFight.open(self.folder / name) as fight:
            snapshot = fight.snapshot()
        self._check_game(snapshot)
        if not party.members:
            characters_and_content.take_from_a_fight(party, name, snapshot)
        party.record.fights.append(Fought(name, snapshot.fight.title or name, party.record.clock))
        call.table.line("{} is the campaign's fight now.", party.record.fights[-1].title)

    def _check_game(self, snapshot: Snapshot) -> None:
        if snapshot.game is not self.game:
            raise BadInput(f"The campaign is {self.game.title}, and that fight is {snapshot.game.title}.")

    def _begin(self, revision: int | None = None, dice: Faces = ()) -> tuple[Party, GameCall]:
        head, party = self._head_at(revision), self.party()
        return party, call_on(party.snapshot, Dice(Stream(head.seed, head.drawn), dice))

    def _head_at(self, revision: int | None) -> Head:
        head = self.file.head()
        if revision not in (None, head.revision):
            raise Stale("The campaign has changed since that was sent. Look again, then try it again.")
        return head

    def _step(
        self, said: str, run: Callable[[Party, GameCall], None], revision: int | None = None, dice: Faces = ()
    ) -> Done:
        with self.file.writing():
            party, call = self._begin(revision, dice)
            run(party, call)
            notes = not_needed(call.table.dice.left_over)
            if call.answer is not None:
                return Done(call.answer, saved=False, notes=notes)
            _save(self.file, said, party, call)
        return Done(call.viewer.read(call.table.lines) or [_NOTHING_TOLD], notes=notes)

    def _undo_or_redo(self, verb: str, steps: int, revision: int | None) -> Done:
        with self.file.writing():
            self._head_at(revision)
            return Done(undo_or_redo(self.file, verb, steps))


@contextmanager
def _removed_on_failure() -> Iterator[list[Path]]:
    made: list[Path] = []
    try:
        yield made
    except StorageError:
        for path in made:
            path.unlink(missing_ok=True)
        raise


def _save(file: CampaignFile, said: str, party: Party, call: GameCall) -> None:
    party.update_records()
    step = Step(said, party.record.clock, call.table.dice.rolled, call.table.lines)
    save_step(file, step, party.fight, party.seed, call.table.dice.stream.drawn)
    file.add_record(step.id, msgspec.json.encode(party.record))


def _current(party: Party) -> Fought:
    if party.record.current is None:
        raise Refused("The party is not in a fight.")
    return party.record.current


def _check_between_fights(party: Party) -> None:
    if fought := party.record.current:
        raise Refused(f"The party is in {fought.title}, and so are its sheets. Finish that, or call it off.")
