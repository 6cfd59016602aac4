"""A campaign's own file. It is a fight file whose state is the party, with a record beside each step.

So it has a fight's checksums, locks, undo and migrations. A step's `round` is the campaign's clock.
"""

import zlib
from pathlib import Path
from typing import Any, Self

from firefight.core.errors import BadInput
from firefight.storage.fight_file import CAMPAIGN_ID, FightFile
from firefight.storage.records import unpacked

FILE_NAME = "campaign.db"
_RECORDS = "CREATE TABLE records (step INTEGER PRIMARY KEY, record BLOB NOT NULL, format INTEGER NOT NULL)"


def is_a_campaign(folder: Path) -> bool:
    return (folder / FILE_NAME).is_file()


class CampaignFile(FightFile):
    application_id = CAMPAIGN_ID
    may_have_nobody = True

    @classmethod
    def unsaved(cls, system: str, seed: int, library: dict[str, Any]) -> Self:
        made = super().unsaved(system, seed, library)
        made._db.execute(_RECORDS)
        return made

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        if not is_a_campaign(folder):
            way = "unpack FILE FOLDER" if folder.is_file() else "new FOLDER --system sins"
            raise BadInput(f"{folder} is not a campaign's folder. Try: firefight campaign {way}")
        return cls.open(folder / FILE_NAME)

    def record(self, step: int) -> bytes:
        row = self._row("SELECT record, format FROM records WHERE step = ?", step)
        return unpacked(row, f"the record of step {step}")[0]

    def add_record(self, step: int, record: bytes) -> None:
        self._write("INSERT INTO records VALUES (?, ?, ?)", step, zlib.compress(record), self._version)
