"""Room for a rule to work in, since compiled rules cannot make a list."""

from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")


class scratch(cached_property[T]):
    """The compiler sets the room aside once. Python makes it at each asking, so threads never share it."""

    if not TYPE_CHECKING:  # its types are those that it inherits

        def __get__(self, instance, owner=None):
            return self if instance is None else self.func(instance)
