"""Keeping the answers of a costly rule. The compiler gives such a rule a table of its own."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Rule = TypeVar("Rule", bound=Callable[..., Any])

_MOST_ANSWERS = 200_000


def memoized(rule: Rule) -> Rule:
    """For a rule whose answer depends only on its numbers, and on the `stamp` of its first argument."""
    answers: dict[tuple[Any, ...], Any] = {}

    @wraps(rule)
    def recall(holder: Any, *numbers: Any) -> Any:
        key = holder.stamp, *numbers
        if (answer := answers.get(key)) is None:
            if len(answers) > _MOST_ANSWERS:
                answers.clear()
            answer = answers[key] = rule(holder, *numbers)
        return answer

    vars(recall)["memoizes"] = rule
    return cast("Rule", recall)
