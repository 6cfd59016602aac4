"""The files in a campaign's folder: copying them in, and reading one with its content and party."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.party import Party
from firefight.app.fights import Done, read_snapshot
from firefight.app.snapshots import Snapshot, game_of, is_saved_fight, locate, snapshot_from
from firefight.core.errors import BadInput, Refused
from firefight.core.limits import LARGEST_MAP_FILE
from firefight.core.names import listed
from firefight.loading.documents import Document, read_document
from firefight.loading.edits import Edit
from firefight.loading.text_files import read_bytes
from firefight.storage.archives import contents_of
from firefight.storage.campaign_file import is_a_campaign
from firefight.storage.database import looks_like_a_database
from firefight.storage.writing import write_file

_TAKEN_IN = (".yaml", ".yml", ".fight")


def add_files(campaign: Campaign, paths: Sequence[Path], overwrite: bool) -> Done:
    """All are copied before any is read, since one may name another. An error takes the copies back."""
    replaced: dict[Path, bytes | None] = {}
    suffixes = (*_TAKEN_IN, *campaign.game.sheets.FORMAT.importers)
    read = [path.name for path in paths if path.suffix.lower() in suffixes or looks_like_a_database(path)]
    try:
        for path in paths:
            content = contents_of(path) if looks_like_a_database(path) else read_bytes(path, LARGEST_MAP_FILE)
            copy = campaign.folder / path.name
            if (old := contents_of(copy) if copy.exists() else None) != content:
                write_file(copy, content, overwrite)
                replaced.setdefault(copy, old)
        done = campaign.take_in(read)
    except (BadInput, Refused):
        for copy, old in replaced.items():
            copy.unlink()
            if old is not None:
                write_file(copy, old, overwrite=False)
        raise
    copied = [f"{copy.name} is copied to {campaign.folder}." for copy in replaced]
    return Done([*copied, *done.lines], notes=done.notes)


def take_dropped(campaign: Campaign, names: Sequence[str]) -> list[str]:
    """Says what was done. A saved fight waits for the GM's word, as does what cannot be taken in now."""
    kept = f"Kept with the campaign: {listed(names, 'and')}."
    try:
        return [
            kept,
            *campaign.take_in([name for name in names if not is_saved_fight(campaign.folder / name)]).lines,
        ]
    except (BadInput, Refused) as error:
        return [kept, str(error)]


def encounter_of(campaign: Campaign, path: Path) -> Document:
    """By its name in the campaign's folder, or else wherever it is."""
    inside = (campaign.folder / f"{path}{suffix}" for suffix in ("", ".yaml"))
    found = next((one for one in inside if one.is_file()), None) or locate(path)
    if is_saved_fight(found):
        raise BadInput(f"{path} is a saved fight, and not an encounter.")
    return read_document(found)


def party_around(path: Path) -> Party | None:
    """Of the campaign whose folder the file is in, as it stands. A file of the other game has none."""
    if not is_a_campaign(locate(path).parent) or is_saved_fight(path):
        return None
    with Campaign(path.parent) as campaign, suppress(BadInput):  # reading it again will say what is wrong
        return campaign.party() if game_of(read_document(path)) is campaign.game else None
    return None


def read_with_any_content(path: Path, rules: Mapping[str, str] | None = None) -> Snapshot:
    """For an encounter whose party comes from elsewhere."""
    party = party_around(path)
    return party.read(read_document(path), rules) if party else read_snapshot(path, rules)


def read_with_any_party(
    path: Path, rules: Mapping[str, str] | None = None, edits: tuple[Edit, ...] = ()
) -> Snapshot:
    if is_saved_fight(path):
        if edits:
            raise BadInput(
                f"{path} is a saved fight. To change its {edits[0].field}, give the encounter it came from."
            )
        return read_snapshot(path, rules)
    party, document = party_around(path), replace(read_document(locate(path)), edits=edits)
    return party.into(document, rules) if party else snapshot_from(document, rules)
