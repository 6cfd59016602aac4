"""What lies on the field after a fight, and picking it up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from firefight.app.games import AnyGame
from firefight.core.errors import BadInput
from firefight.core.gear import GearItem, add_item
from firefight.core.limits import MOST_CREDITS, MOST_WEAPONS
from firefight.core.quantities import counted


@dataclass(frozen=True, slots=True, eq=False)
class Spoil:
    key: str  # the same whoever else is left on the field
    owner: Any
    thing: Any  # a weapon, an item of gear, or a number of credits

    @property
    def name(self) -> str:
        if isinstance(self.thing, int):
            return counted(self.thing, "credit")
        return str(self.thing if isinstance(self.thing, GearItem) else self.thing.name)

    def hand_to(self, game: AnyGame, taker: Any) -> None:
        if isinstance(self.thing, int):
            self.owner.credits, taker.credits = 0, min(MOST_CREDITS, taker.credits + self.thing)
        elif isinstance(self.thing, GearItem):
            self.owner.gear.remove(self.thing)
            add_item(taker.gear, self.thing.name, self.thing.count)
        elif len(taker.weapons) >= MOST_WEAPONS:
            raise BadInput(f"{taker.name} has {MOST_WEAPONS} weapons to hand, which is the limit.")
        else:
            self.owner.weapons.remove(self.thing)
            game.campaign.take_up(taker, self.thing)


def spoils_of(game: AnyGame, fallen: Iterable[Any]) -> Iterator[Spoil]:
    for who in fallen:
        things = (*game.campaign.loose_weapons(who), *who.gear, *filter(None, [who.credits]))
        yield from (Spoil(f"{who.index}.{place}", who, thing) for place, thing in enumerate(things))
