"""A campaign's folder as one zip file, to carry to another computer."""

import io
import os
import secrets
import shutil
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from firefight.core.errors import BadInput, StorageError
from firefight.core.limits import LARGEST_CAMPAIGN
from firefight.storage import database
from firefight.storage.campaign_file import FILE_NAME, CampaignFile
from firefight.storage.fight_file import FIGHT_ID, FightFile
from firefight.storage.migrations import NewerFormat

SUFFIX = ".campaign"


def pack(folder: Path) -> bytes:
    """Without hidden files, so the bin and the secret of the links stay behind."""
    packed = io.BytesIO()
    with (
        closing(CampaignFile.in_folder(folder)) as campaign,
        campaign.reading(),  # so that no fight starts or is written back half-way through
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        archive.writestr(FILE_NAME, campaign.contents())
        for path in _files_to_pack(folder):
            archive.writestr(path.relative_to(folder).as_posix(), contents_of(path))
    return packed.getvalue()


def unpack(packed: BinaryIO, name: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    if os.path.lexists(folder):
        raise BadInput(f"{folder} already exists. Name a new folder for the campaign.")
    draft = folder.with_name(f".{secrets.token_hex(6)}.campaign-draft")
    try:
        with zipfile.ZipFile(packed) as archive:
            if FILE_NAME not in archive.namelist():
                raise BadInput(f"{name} is not a packed campaign: it has no {FILE_NAME}.")
            if sum(member.file_size for member in archive.infolist()) > LARGEST_CAMPAIGN:
                raise BadInput(f"{name} holds more than {LARGEST_CAMPAIGN:,} bytes.")
            if any(member.header_offset < 0 for member in archive.infolist()):
                raise zipfile.BadZipFile  # or the seek would fail as if the disk had
            draft.mkdir()
            # `extractall` keeps every name inside the folder.
            archive.extractall(draft, [one for one in archive.namelist() if not one.startswith(".")])
        CampaignFile.in_folder(draft).close()
        draft.rename(folder)
    except NewerFormat as error:
        raise NewerFormat(name, error.version) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, StorageError):
        raise BadInput(f"{name} is damaged, or is not a packed campaign. Pack it again.") from None
    except OSError as error:
        raise StorageError(f"Cannot write {folder}: {error.strerror}. Nothing was changed.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def contents_of(path: Path) -> bytes:
    """A fight may be in play, and is read between two of its commands."""
    try:
        if database.application_id(database.header(path)) != FIGHT_ID:
            return path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    with closing(FightFile.open(path)) as fight:
        return fight.contents()


def _files_to_pack(folder: Path) -> list[Path]:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    sizes = {path: path.stat().st_size for path in found if _is_worth_packing(path.relative_to(folder))}
    if sum(sizes.values()) + (folder / FILE_NAME).stat().st_size > LARGEST_CAMPAIGN:
        raise BadInput(
            f"{folder} holds more than {LARGEST_CAMPAIGN:,} bytes, which is the most that can be packed. "
            f"Its largest file is {max(sizes, key=sizes.__getitem__, default=FILE_NAME)}."
        )
    return list(sizes)


def _is_worth_packing(name: Path) -> bool:
    hidden = any(part.startswith(".") for part in name.parts)
    return not (hidden or name == Path(FILE_NAME) or name.name.endswith(("-journal", SUFFIX)))
