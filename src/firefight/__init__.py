"""A combat engine and game master's table for Sins of the Empire and SLA Industries.

The names here are the whole Python API: see docs/programming/api.md.
"""

from typing import TYPE_CHECKING

from firefight.core.errors import Ambiguous, BadInput, FirefightError, Refused, StorageError

if TYPE_CHECKING:
    from firefight.api import Fight, load

__all__ = ["Ambiguous", "BadInput", "Fight", "FirefightError", "Refused", "StorageError", "load"]


def __getattr__(name: str) -> object:
    """The API is imported when it is first used, so that the command can see to Ctrl-C before that."""
    if name not in __all__:
        raise AttributeError(f"module 'firefight' has no attribute '{name}'")
    from firefight import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
