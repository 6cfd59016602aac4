"""When two words in a file are the same word."""

import re
from functools import lru_cache

from firefight.core.names import squeeze

_AMERICAN = {
    "armour": "armor",
    "defence": "defense",
    "calibre": "caliber",
    "sabre": "saber",
    "manoeuvre": "maneuver",
    "metre": "meter",
    "stabilise": "stabilize",
}
_BRITISH = re.compile("|".join(_AMERICAN))


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """One form for texts that differ in case, spacing, slashes, apostrophes or side of the Atlantic."""
    bare = re.sub("[/'\u200b\ufeff]", "", squeeze(text))
    return _BRITISH.sub(lambda match: _AMERICAN[match[0]], bare)
