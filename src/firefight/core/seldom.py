"""Marking a rule that most fights never reach, so that it costs them nothing and compiles quickly."""

from collections.abc import Callable
from typing import Any, TypeVar

Rule = TypeVar("Rule", bound=Callable[..., Any])


def seldom(rule: Rule) -> Rule:
    """The compiler keeps it out of its callers, and copies little into it or into what only it calls."""
    vars(rule)["is_seldom"] = True
    return rule
