"""Starting a fight with the survivors of the last."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from firefight.app.campaigning import downtime
from firefight.app.campaigning.carried_entries import carried_library
from firefight.app.campaigning.downtime_log import retold
from firefight.app.campaigning.placement import Placement
from firefight.app.campaigning.survivors import RewrittenSurvivors, Survivors
from firefight.app.commands.dry_run import call_on
from firefight.app.commands.fog import remember_what_was_seen
from firefight.app.fights import Faces, OpenFight
from firefight.app.games import AnyGame, GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.commands.grammar import Field
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream, checked_seed
from firefight.core.errors import BadInput
from firefight.core.recorder import Recorder
from firefight.core.space.layouts import add_portraits
from firefight.core.state import Combatant, Health
from firefight.core.triggers.victory import is_over
from firefight.loading.problems import NOWHERE, Problem
from firefight.storage.records import Step


@dataclass(frozen=True, slots=True)
class Downtime:
    """What the GM asks of `continue`. A name may be of one combatant, of all its copies or of a side."""

    rest: str | None = None
    care: Sequence[str] = ()
    commands: Sequence[str] = ()  # table commands, run before the care and the rest
    bring: Sequence[str] = ()
    leave: Sequence[str] = ()


def check_encounter(game: AnyGame, encounter: Snapshot) -> None:
    if encounter.game is not game:
        raise BadInput(f"The party is from {game.title}, and the encounter is {encounter.game.title}.")
    if encounter.fight.round:
        raise BadInput("The next fight must come from an encounter, and that is a saved fight.")


def joined(
    survivors: Survivors, party: Sequence[Combatant], encounter: Snapshot, away: Collection[Combatant] = ()
) -> tuple[Snapshot, dict[int, Combatant]]:
    """The encounter with the party in it, and each of them by its index in the last fight."""
    placement, last = Placement(survivors, encounter), survivors.last
    fight, now = placement.fight, placement.place(party, away)
    had = last.fight.map.layout
    add_portraits(fight.map, {digest: had.files[digest] for digest in had.portraits})
    library = carried_library(last, encounter, fight, now.values())
    notes = [Problem(NOWHERE, note) for note in placement.notes]
    return replace(encounter, fight=fight, library=library, warned_of=notes), now


def continue_from(
    last: Snapshot, encounter: Snapshot, asked: Downtime, seed: int | None = None, dice: Faces = ()
) -> tuple[OpenFight, list[str]]:
    """The next fight, in memory until `save_as`, and notes for the GM."""
    check_encounter(last.game, encounter)
    seed, after = checked_seed(seed), replace(last, fight=copy(last.fight))
    call = call_on(after, Dice(Stream(seed), dice))
    party = _party(call, asked)
    downtime.wind_up(call, party)
    before_the_gm = copy(after.fight)
    party = _pass_the_time(call, party, asked)

    following, now = joined(RewrittenSurvivors(after, before_the_gm, encounter), party, encounter)
    table = Recorder(following.fight, call.table.dice)
    table.lines = retold(call.table.lines, after.fight, now)
    last.game.engine.begin(following.fight, table)
    remember_what_was_seen(following.fight, table)
    first = Step("continue", 0, table.dice.rolled, table.lines)
    notes = following.warnings
    if not is_over(last.fight):
        notes.append("The last fight was not over, so it is taken to have been broken off.")
    if asked.care and asked.rest is None:
        notes.append("Care heals nothing without --rest.")
    return OpenFight.with_first_step(following, first, seed, table.dice.stream.drawn), notes


def _party(call: GameCall, asked: Downtime) -> list[Combatant]:
    """Those who go on to the next fight, and those who would if they were not dead."""
    going = {*downtime.with_the_players(call.fight), *downtime.named(call, asked.bring)}
    going.difference_update(downtime.named(call, asked.leave))
    if not going:
        raise BadInput("Nobody would go on from the last fight. Name a side or a combatant with --bring.")
    return [who for who in call.fight.combatants if who in going]


def _pass_the_time(call: GameCall, party: list[Combatant], asked: Downtime) -> list[Combatant]:
    """Gives the party as the GM's commands leave it."""
    there = len(call.fight.combatants)
    for command in asked.commands:
        downtime.run(call, command)
    party = [who for who in (*party, *call.fight.combatants[there:]) if not who.removed]
    for patient in downtime.named(call, asked.care):
        if patient.health != Health.DEAD:
            downtime.run(call, ["care", Field.of("GROUP", patient.name)])
    if asked.rest is not None:
        call.forced = not is_over(call.fight)  # an enemy who has been brought rests too
        downtime.run(call, f"rest {asked.rest}")
    downtime.end_timed_effects(call, party)
    return party
