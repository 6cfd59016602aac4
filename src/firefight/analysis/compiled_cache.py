"""Where compiled rules are kept. Asking costs no import of numba."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from firefight.core.state import Fight

_PACKAGE = Path(__file__).parents[1]


@cache
def rules_digest(fight_type: type[Fight]) -> str:
    """Changes with any source that goes into a game's machine code."""
    rules = Path(sys.modules[fight_type.__module__].__file__ or "").parent
    sources = [*rules.rglob("*.py"), *(_PACKAGE / "analysis" / "compiled").glob("*.py")]
    sources += [_PACKAGE / "analysis" / f"{name}.py" for name in ("playout", "tally")]
    sources += (_PACKAGE / "core").glob("*.py")
    return hashlib.sha256(b"\0".join(source.read_bytes() for source in sorted(sources))).hexdigest()[:20]


def cache_folder(fight_type: type[Fight]) -> Path | None:
    """None where there is nowhere to write: the rules are then compiled for each run."""
    root = Path(os.environ.get("FIREFIGHT_CACHE") or user_cache_path("firefight", appauthor=False))
    folder = root / f"rules-{rules_digest(fight_type)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def is_cached(fight_type: type[Fight]) -> bool:
    folder = cache_folder(fight_type)
    return folder is not None and any(folder.rglob(f"*py{sys.version_info[0]}{sys.version_info[1]}*.nbc"))
