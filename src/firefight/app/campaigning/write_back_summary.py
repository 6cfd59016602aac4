"""What writing a fight back would do, for the GM to confirm. The same words go in the journal."""

from dataclasses import dataclass

from firefight.app.campaigning.downtime import with_the_players
from firefight.app.campaigning.downtime_log import retold
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.sheet_changes import SheetFacts, changes
from firefight.app.campaigning.write_back import (
    Choices,
    WrittenBack,
    lies_on_the_field,
    outcome_of,
    write_back,
)
from firefight.app.games import GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.lines import paragraphs
from firefight.core.quantities import counted
from firefight.core.state import Combatant, Health


@dataclass(frozen=True, slots=True)
class Question:
    """Whether someone leaves the field with the party."""

    name: str
    state: str
    member: bool
    friend: bool
    answer: str  # bring, leave or dead
    answered: bool  # by the GM, and not by default


@dataclass(frozen=True, slots=True)
class OnTheField:
    key: str
    name: str
    owner: str
    taker: str  # empty for nobody
    is_gear: bool  # and not a weapon, armor or credits


@dataclass(frozen=True, slots=True)
class NewSheet:
    name: str
    changes: list[str]


@dataclass(frozen=True, slots=True)
class Summary:
    version: str  # to confirm it with
    title: str
    outcome: str
    questions: list[Question]
    spoils: list[OnTheField]
    going: list[str]  # those who can be given loot
    aftermath: list[str]
    sheets: list[NewSheet]


def summed_up(
    party: Party, call: GameCall, began: Snapshot, ended: Snapshot, choices: Choices, version: str
) -> Summary:
    """Writes the fight back to the party, and tells of it on the call."""
    game, fought = party.game, party.record.fights[-1]
    view = game.view(party.fight)
    before = {who.index: SheetFacts.of(game, view, who) for who in party.members}
    asked = [(who, party.member_for(who) is not None) for who in ended.fight.combatants if not who.removed]
    done = write_back(party, ended, choices, call.table.dice)
    fought.title, fought.outcome = ended.fight.title or fought.title, outcome_of(ended.fight)
    party.record.clock += done.seconds
    for first in began.fight.combatants:  # so that a newcomer can be resupplied with what it used up
        if first.index in done.now:
            party.count_stock(party.about(done.now[first.index]), first)

    call.table.line(
        "{}: {} after {}.", fought.title, fought.outcome, counted(ended.fight.round_reached, "round")
    )
    ours = [
        one
        for one in paragraphs(done.call.table.lines)
        if any(line.involved & done.now.keys() for line in one)
    ]
    aftermath = retold(
        [line for one in ours for line in one if line.mark != "move"], done.call.fight, done.now
    )
    sheets = []
    view = game.view(party.fight)
    for index, who in done.now.items():
        was, is_away = before.get(who.index), party.about(who).away
        if was:
            found = changes(was, SheetFacts.of(game, view, who)) + ["left behind"] * is_away
        elif is_away:
            found = ["taken prisoner", "goes to no fight"]
        else:
            loot = (f"gains {one.name}" for one, taker in done.takers.items() if taker.index == index)
            found = ["dead" if who.health == Health.DEAD else "joins the party", *loot]
        sheets.append(NewSheet(who.name, found))
        call.table.line("", who)
        call.table.aside(who, "{}: {}.", who, ", ".join(found) or "no change")
    call.table.lines += aftermath
    return Summary(
        version,
        fought.title,
        fought.outcome,
        [_question(ended, who, member, done) for who, member in asked if _in_doubt(who, member)],
        [
            OnTheField(
                one.key,
                one.name,
                one.owner.name,
                getattr(done.takers.get(one), "name", ""),
                one.kind == "gear",
            )
            for one in done.spoils
        ],
        [who.name for who in done.bearers],
        call.viewer.read(aftermath),
        sheets,
    )


def _in_doubt(who: Combatant, member: bool) -> bool:
    return lies_on_the_field(who) if member else who.health != Health.DEAD


def _question(ended: Snapshot, who: Combatant, member: bool, done: WrittenBack) -> Question:
    going = any(one.index == who.index for one in done.going)
    answer = done.answers.get(who.index, "bring" if going else "leave")
    state = "fled" if who.fled else "surrendered" if who.surrendered else who.health.name.lower()
    friend = member or who in with_the_players(ended.fight)
    return Question(who.name, state, member, friend, answer, who.index in done.answers)
