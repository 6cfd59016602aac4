"""A combat engine and game master's table for Sins of the Empire and SLA Industries.

The names here are the whole Python API: see docs/api.md.
"""

from firefight.api import Fight, load
from firefight.core.errors import Ambiguous, BadInput, FirefightError, Refused, StorageError

__all__ = ["Ambiguous", "BadInput", "Fight", "FirefightError", "Refused", "StorageError", "load"]
