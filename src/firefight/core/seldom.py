"""Marking the rules and fields that most fights never use, so that they cost those fights nothing."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

Rule = TypeVar("Rule", bound=Callable[..., Any])
T = TypeVar("T")


def seldom(rule: Rule) -> Rule:
    """The compiler keeps it out of its callers, and copies little into it or into what only it calls."""
    vars(rule)["is_seldom"] = True
    return rule


class IsRare:
    """Marks a field that keeps its default, or a list that stays empty, in a fight where all such start so.

    That is a plain fight. Its machine code has the defaults in place of these fields.
    """


Rare = Annotated[T, IsRare()]
