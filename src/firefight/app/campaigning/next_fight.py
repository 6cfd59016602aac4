"""Starting a fight with the survivors of the last."""

from dataclasses import replace

from firefight.app.campaigning.carried_library import carried_library
from firefight.app.campaigning.downtime import Downtime, play_out
from firefight.app.campaigning.opening_log import retold
from firefight.app.campaigning.placement import Placement
from firefight.app.commands.fog import remember_what_was_seen
from firefight.app.fights import Faces, OpenFight
from firefight.app.games import GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream, checked_seed
from firefight.core.errors import BadInput
from firefight.core.recorder import Recorder
from firefight.core.space.layouts import add_portraits
from firefight.core.victory import is_over
from firefight.core.viewer import Viewer
from firefight.storage.records import Step


def continue_from(
    last: Snapshot, encounter: Snapshot, downtime: Downtime, seed: int | None = None, dice: Faces = ()
) -> tuple[OpenFight, list[str]]:
    """The next fight, in memory until `save_as`, and notes for the GM."""
    game = last.game
    if encounter.game is not game:
        raise BadInput(f"The last fight was {game.title}, and the encounter is {encounter.game.title}.")
    if encounter.fight.round:
        raise BadInput("The next fight must come from an encounter, and that is a saved fight.")
    seed = checked_seed(seed)
    before = copy(last.fight)
    table = Recorder(before, Dice(Stream(seed), dice))
    call = GameCall(before, table, Viewer(before), last.library, game=game)
    party = play_out(call, downtime)
    placement = Placement(replace(last, fight=before), encounter)
    fight, now = placement.fight, placement.place(party)
    had = last.fight.map.layout
    add_portraits(fight.map, {digest: had.files[digest] for digest in had.portraits})
    table = Recorder(fight, table.dice)
    table.lines = retold(call.table.lines, before, now)
    game.engine.begin(fight, table)
    remember_what_was_seen(fight, table)

    library = carried_library(last, encounter, fight, now.values())
    first = Step("continue", 0, table.dice.rolled, table.lines)
    started = OpenFight.with_first_step(Snapshot(game, fight, library), first, seed, table.dice.stream.drawn)
    notes = placement.notes
    if not is_over(last.fight):
        notes.append("The last fight was not over, so it is taken to have been broken off.")
    if downtime.care and downtime.rest is None:
        notes.append("Care heals nothing without --rest.")
    return started, notes
