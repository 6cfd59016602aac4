"""What lies on the field after a fight, and picking it up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from firefight.app.games import AnyGame, GameCall
from firefight.core.errors import BadInput
from firefight.core.gear import add_item
from firefight.core.limits import MOST_CREDITS, MOST_WEAPONS
from firefight.core.quantities import counted

Kind = Literal["weapon", "armor", "gear", "credits"]


@dataclass(frozen=True, slots=True, eq=False)
class Spoil:
    key: str  # the same whoever else is left on the field
    owner: Any
    kind: Kind
    name: str
    thing: Any  # the weapon, or the item of gear

    def hand_to(self, call: GameCall, taker: Any) -> None:
        owner, campaign = self.owner, call.game.campaign
        match self.kind:
            case "weapon":
                if len(taker.weapons) >= MOST_WEAPONS:
                    raise BadInput(f"{taker.name} has {MOST_WEAPONS} weapons to hand, which is the limit.")
                owner.weapons.remove(self.thing)
                campaign.take_up(taker, self.thing)
            case "armor":
                if old := campaign.armor_worn(taker):
                    add_item(taker.gear, old, 1)
                campaign.pass_armor(call, owner, taker)
            case "gear":
                owner.gear.remove(self.thing)
                add_item(taker.gear, self.thing.name, self.thing.count)
            case "credits":
                owner.credits, taker.credits = 0, min(MOST_CREDITS, taker.credits + owner.credits)


def spoils_of(game: AnyGame, fallen: Iterable[Any]) -> Iterator[Spoil]:
    for who in fallen:
        for place, found in enumerate(_found_on(game, who)):
            yield Spoil(f"{who.index}.{place}", who, *found)


def _found_on(game: AnyGame, who: Any) -> Iterator[tuple[Kind, str, Any]]:
    for weapon in game.campaign.loose_weapons(who):
        yield "weapon", weapon.name, weapon
    if armor := game.campaign.armor_worn(who):
        yield "armor", armor, None
    for item in who.gear:
        yield "gear", str(item), item
    if who.credits:
        yield "credits", counted(who.credits, "credit"), None
