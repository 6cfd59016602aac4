"""Taking a file of the campaign's folder in: a character joins the party, and content applies to every fight.

The campaign keeps what the file said. If it says something else later, taking it in again brings the changes.
"""

from dataclasses import replace

from firefight.app.campaigning.party import SIDE, Party
from firefight.app.campaigning.sheet_changes import SheetFacts, changes
from firefight.app.campaigning.sheet_merging import with_changes
from firefight.app.games import GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.errors import BadInput
from firefight.core.names import squeeze
from firefight.core.space.layouts import digest_of
from firefight.core.state import Combatant, Health
from firefight.loading.documents import Document, document_from


def digest_of_document(document: Document) -> str:
    """The same for a file that has only been laid out afresh."""
    return digest_of(repr(document.plain()).encode(errors="replace"))


def take_content(party: Party, call: GameCall, name: str, document: Document) -> None:
    if document.root.text("system"):
        document.system_among([party.game.key])
    again = name in party.record.content
    party.record.content[name], party.record.digests[name] = document.plain(), digest_of_document(document)
    party.read_content()
    call.table.whisper("{} has been read again." if again else "{} applies to every fight from now on.", name)


def take_from_a_fight(party: Party, name: str, snapshot: Snapshot) -> None:
    """The content and rulings that it was started with."""
    rulings = {key: value for layer in snapshot.library.get("rulings", ()) for key, value in layer.items()}
    if sections := snapshot.library.get("content", {}) | ({"rulings": rulings} if rulings else {}):
        party.record.content[name] = sections
        party.read_content()


def drop_content(party: Party, call: GameCall, name: str) -> None:
    if party.record.content.pop(name, None) is None:
        raise BadInput(f"{name} is not among the campaign's content. A member leaves with: remove NAME")
    party.record.digests.pop(name, None)
    party.read_content()
    call.table.whisper("{} no longer applies.", name)


def take_character(party: Party, call: GameCall, name: str, document: Document) -> None:
    alone = document_from(
        {"system": party.game.key, "combatants": [{"file": name, "side": SIDE}]}, "", document.folder
    )
    read = party.read(alone)
    written, *others = read.fight.combatants
    if others:
        raise BadInput(f"{name} has a `count`. A character file for the party is one character.")
    written.player = written.player or document.root.get("player") is None
    ((known_as, entry),) = read.library["combatants"].items()
    if member := _member_from(party, name, written):
        who = _update(party, call, member, read)
    else:
        who = party.take_in(read, [written])[written.index]
        call.table.line("{} joins the party.", who)
    about = party.about(who)
    about.file, about.entry = name, entry
    party.record.digests[name] = digest_of_document(document)
    party.record.library.setdefault("combatants", {})[known_as] = entry


def _member_from(party: Party, file: str, written: Combatant) -> Combatant | None:
    by_file = (who for who in party.members if party.about(who).file == file)
    by_name = (
        who
        for who in party.members
        if squeeze(who.name) == squeeze(written.name) and who.health != Health.DEAD
    )
    return next(by_file, None) or next(by_name, None)


def _update(party: Party, call: GameCall, member: Combatant, read: Snapshot) -> Combatant:
    """Only what has changed in the file changes, so harm, loot and other advances stay."""
    entry, game = party.about(member).entry, party.game
    if not entry:
        raise BadInput(f"The party has a {member.name} already. Rename one of them.")
    old, new = (
        game.sheets.recruit("it", read.library | {"combatants": {"it": saved}}).combatant
        for saved in (entry, *read.library["combatants"].values())
    )
    before = SheetFacts.of(game, game.view(party.fight), member)
    changed = with_changes(member, old, new)
    game.campaign.keep_losses(member, changed)
    source = replace(party.fight, map=read.fight.map)  # for a new portrait
    who = party.take_in(replace(read, fight=source), [changed])[changed.index]
    call.table.line("", who)
    found = changes(before, SheetFacts.of(game, game.view(party.fight), who))
    call.table.aside(who, "{} is brought up to date{}.", who, f": {', '.join(found)}" if found else "")
    return who
