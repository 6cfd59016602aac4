"""Security clearance levels, which run from 11, the lowest, up to 1."""

import re

from firefight.core.errors import BadInput

STARTING_SCL = "10"  # Fan


def read_scl(text: str) -> str:
    scl = text.upper().removeprefix("SCL").strip()
    if not re.fullmatch(r"(1[01]|[1-9])([A-Z]?(\.[0-9]{1,2})?)", scl):
        raise BadInput(f"'{text}' is not an SCL. Give one from 11 to 1, like 10, 9A or 9.4.")
    return scl
