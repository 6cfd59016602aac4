"""A campaign at one moment. The party is kept as a fight with one side, so table commands work on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import count
from typing import Any, Self

from firefight.app.campaigning.downtime import end_timed_effects
from firefight.app.campaigning.next_fight import check_encounter, joined
from firefight.app.campaigning.records import Member, Record
from firefight.app.campaigning.supplies import supplies_of
from firefight.app.campaigning.survivors import Survivors, blank_encounter, blank_fight
from firefight.app.commands.dry_run import call_on
from firefight.app.games import AnyGame
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.identity import identify_newcomers
from firefight.core.lifetimes import Lifetime, fields_lasting
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import split_number, squeeze
from firefight.core.space.layouts import add_portraits
from firefight.core.state import NOBODY, Combatant, Health
from firefight.core.triggers.preparing import prepare
from firefight.loading.documents import Document
from firefight.loading.nodes import Fields, Items, Text, each, from_plain
from firefight.loading.problems import NOWHERE, Place, Problem

SIDE = "party"


@dataclass(slots=True)
class Party:
    game: AnyGame
    fight: Any
    record: Record
    seed: int

    @classmethod
    def empty(cls, game: AnyGame, title: str, seed: int) -> Self:
        fight = replace(copy(blank_fight(game)), title=title, sides=[SIDE], combatants=[], order=[], round=1)
        return cls(game, fight, Record(), seed)

    def copy(self) -> Self:
        return replace(self, fight=copy(self.fight), record=copy(self.record))

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.game, self.fight, self.record.library)

    @property
    def members(self) -> list[Combatant]:
        """The dead and the absent among them."""
        return [who for who in self.fight.combatants if not who.removed]

    @property
    def going(self) -> list[Combatant]:
        """Those who would be in the next fight."""
        return [who for who in self.members if who.health != Health.DEAD and not self.about(who).away]

    def about(self, who: Combatant) -> Member:
        return self.record.members[who.identity]

    def member_for(self, who: Combatant) -> Combatant | None:
        """Of someone in a fight. In one that the campaign did not start, a player is known by name."""
        same = (one for one in self.members if who.identity and one.identity == who.identity)
        namesakes = (one for one in self.members if who.player and squeeze(one.name) == squeeze(who.name))
        return next(same, None) or next(namesakes, None)

    def take_in(self, source: Snapshot, arrivals: Sequence[Combatant]) -> dict[int, Combatant]:
        """Each joins, or replaces its own old sheet. Gives them by their indexes in the source."""
        everyone, survivors, now = self.fight.combatants, Survivors(source), {}
        origins = {who.index: (who, dict(enumerate(everyone))) for who in everyone}
        for was in arrivals:
            who = now[was.index] = survivors.returning(was, self.fight)
            who.hidden, who.seen = was.hidden and not was.player, True
            if member := self.member_for(was):
                who.index, who.identity = member.index, member.identity
                everyone[member.index] = who
            else:
                who.index, who.identity = len(everyone), ""
                everyone.append(who)
            who.name = _unused_name(who.name, (one for one in self.members if one is not who))
            origins[who.index] = was, now
        if len(everyone) > MOST_COMBATANTS:
            raise BadInput(f"A campaign has at most {MOST_COMBATANTS} members, counting those removed.")
        for who in everyone:  # a new sheet carries nobody, and is not carried
            who.carrying, who.carried_by, who.laden = NOBODY, NOBODY, False
        # A seat is kept in a vehicle whose sheet has just been replaced.
        seats = [(was, {old: everyone[one.index] for old, one in by.items()}) for was, by in origins.values()]
        self.game.campaign.line_up(self.fight, seats)
        files = source.fight.map.layout.files
        add_portraits(
            self.fight.map, {who.portrait: files[who.portrait] for who in arrivals if who.portrait in files}
        )
        prepare(self.fight)
        self.update_records()
        return now

    def update_records(self) -> None:
        """After any change to the party."""
        identify_newcomers(self.fight, self.seed)
        for who in self.fight.combatants:
            member = self.record.members.setdefault(who.identity, Member())
            member.names = list(dict.fromkeys([*member.names, who.name]))
            self.count_stock(member, who)

    def count_stock(self, member: Member, who: Combatant) -> None:
        for one in supplies_of(self.game, who):
            member.stock[one.name] = max(one.left, one.full, member.stock.get(one.name, 0))

    def read_content(self) -> None:
        """After a change to the record's content or rulings."""
        read = self.read(blank_encounter(self.game))
        self.record.library = read.library | {"combatants": self.record.library.get("combatants", {})}
        for field in fields(read.fight):
            part = getattr(read.fight, field.name)
            if is_dataclass(part) and fields_lasting(type(part), Lifetime.SHEET):  # rulings, and their tables
                setattr(self.fight, field.name, part)

    def with_content(self, document: Document) -> Document:
        """The campaign's content and rulings go under the document's own."""
        sources = self.record.content | {"the campaign": {"rulings": self.record.rulings}}
        shared = [from_plain(sections, Place(name)) for name, sections in sources.items()]
        content = Text("content"), Items((*shared, *each(document.root.get("content"))))
        root = Fields((*document.root.without("content").pairs, content), document.root.place)
        skills = (name for who in self.members for name in self.game.campaign.beyond_the_card(who)["Skills"])
        return replace(document, root=root, party_skills=tuple(skills))

    def read(self, document: Document, rules: Mapping[str, str] | None = None) -> Snapshot:
        """An encounter of this campaign, with nobody of the party in it yet."""
        document.system_among([self.game.key])
        return snapshot_from(self.with_content(document), rules)

    def into(self, document: Document, rules: Mapping[str, str] | None = None) -> Snapshot:
        return self.meet(self.read(document, rules))

    def meet(self, encounter: Snapshot) -> Snapshot:
        """The encounter, with the party in it as it stands. Its warnings say what was done."""
        check_encounter(self.game, encounter)
        if not self.members:
            return encounter
        if not self.going:
            raise Refused("Everyone in the party is dead or away. Bring someone back, or add someone new.")
        party, encounter = self.copy(), replace(encounter, fight=copy(encounter.fight))
        end_timed_effects(call_on(party.snapshot), party.members)
        placed, notes = party._match_names(encounter.fight)
        absent = [who for who in placed if who not in party.going]
        met, _ = joined(Survivors(party.snapshot), [*party.going, *absent], encounter, absent)
        met.warned_of += [Problem(NOWHERE, note) for note in notes]
        return met

    def _match_names(self, fight: Any) -> tuple[list[Combatant], list[str]]:
        """An entry stands for a member by any name that it has had. Gives those placed, and notes.

        A prisoner or one who has left the party may have a namesake among the enemy, who is someone else.
        """
        everyone = sorted(self.fight.combatants, key=lambda who: not who.removed)
        by_name = {squeeze(name): who for who in everyone for name in self.about(who).names}
        by_name |= {squeeze(who.name): who for who in self.members}
        found = {entry: by_name[key] for entry in fight.combatants if (key := squeeze(entry.name)) in by_name}
        heroes = [entry for entry, who in found.items() if who.player and not who.removed]
        friendly = {
            one.side
            for one in fight.combatants
            if one.player or one in heroes or fight.sides[one.side] == SIDE
        }
        placed, notes = [], []
        for entry, who in found.items():
            others = [one for one in fight.combatants if one is not entry]
            if entry.side in friendly and all(squeeze(one.name) != squeeze(who.name) for one in others):
                entry.name = who.name
                placed.append(who)
            elif squeeze(entry.name) == squeeze(who.name) and not who.removed:
                entry.name = _unused_name(entry.name, (*others, *self.members))
                notes.append(f"The party has a {who.name}, so the encounter's is {entry.name}.")
        return placed, notes


def _unused_name(name: str, others: Iterable[Combatant]) -> str:
    taken = {squeeze(who.name) for who in others}
    numbered = (f"{split_number(name)[0]} {number}" for number in count(2))
    return name if squeeze(name) not in taken else next(one for one in numbered if squeeze(one) not in taken)
