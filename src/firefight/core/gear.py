"""What someone carries that changes no number: a comlink, three glow rods."""

import re

from firefight.core.errors import BadInput
from firefight.core.lifetimes import Lifetime, part
from firefight.core.limits import LARGEST_NUMBER, MOST_ITEMS
from firefight.core.names import squeeze

# The number in `50 m of rope` is no count.
_COUNTED = re.compile(r"([0-9]+) ?[x\u00d7]? (?!(?:[ck]?m|mm|kg|metres?|meters?)\b)(.+)", re.IGNORECASE)


@part(Lifetime.WEAR)
class GearItem:
    name: str
    count: int = 1

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.count} {self.name}"


def split_count(text: str) -> tuple[str, str]:
    """`3 Glow rods` as its count and its name."""
    counted = _COUNTED.fullmatch(text.strip())
    return (counted[1], counted[2]) if counted else ("1", text)


def find_item(gear: list[GearItem], name: str) -> GearItem | None:
    """One glow rod is among the glow rods."""
    return next((item for item in gear if _singular(item.name) == _singular(name)), None)


def add_item(gear: list[GearItem], name: str, count: int) -> None:
    """A negative count takes some away, and the last one takes the line with it."""
    item = find_item(gear, name)
    if item is None:
        if len(gear) >= MOST_ITEMS:
            raise BadInput(f"A gear list has at most {MOST_ITEMS} lines.")
        gear.append(item := GearItem(name=name, count=0))
    if item.count + count > LARGEST_NUMBER:
        raise BadInput(f"Nobody carries more than {LARGEST_NUMBER:,} of one thing.")
    item.count += count
    if item.count <= 0:
        gear.remove(item)


def _singular(name: str) -> str:
    return squeeze(name).removesuffix("s")
