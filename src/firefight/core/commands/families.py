"""A family of actions declares its commands and its buttons together, in its own module."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from firefight.core.commands import Forms
from firefight.core.lines import Phrase
from firefight.core.mission import Task
from firefight.core.state import Combatant, Fight


class Offer(NamedTuple):
    """A button."""

    label: str
    command: Phrase
    action: Any  # the game's own
    odds_options: dict[str, str] | None = None
    task: Task | None = None


Offers = Callable[[Any, Any, Any], Iterable[Offer]]  # given the fight, the actor and any target


class ActionFamily(Forms):
    """As a decorator it declares a command, like any `Forms`."""

    def __init__(self, topic: str) -> None:
        super().__init__(topic)
        self.offers_alone: list[Offers] = []
        self.offers_at: list[Offers] = []

    def alone(self, offers: Offers) -> None:
        """Declares buttons for what the actor can do by itself."""
        self.offers_alone.append(offers)

    def at_someone(self, offers: Offers) -> None:
        self.offers_at.append(offers)


def offers_of(
    families: Iterable[ActionFamily], fight: Fight, actor: Combatant, target: Combatant | None
) -> Iterator[Offer]:
    for family in families:
        for offers in family.offers_alone if target is None else family.offers_at:
            yield from offers(fight, actor, target)
