"""The kinds of value that only SLA sheets have."""

import re
from collections.abc import Iterator
from typing import Annotated

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_CREDITS
from firefight.core.names import read_name
from firefight.core.quantities import read_seconds
from firefight.core.state import UNLIMITED
from firefight.games.sla.rules.clearance import read_scl
from firefight.games.sla.state import PHASE_SECONDS, PHASES
from firefight.loading import field_types
from firefight.loading.field_types import Reads, text_of, whole_of
from firefight.loading.nodes import Node, Text, is_blank
from firefight.loading.spelling import spelling

CLOSE = -1.0  # as a range
MOST_ROF = 100
UNIS = 10  # Fan: in a credit


def _range(node: Node) -> float:
    return CLOSE if spelling(text_of(node)) in ("close", "melee") else field_types.metres_of(node)


def _set_of(what: str, most: int) -> Reads:
    def read(node: Node) -> list[int]:
        numbers = [whole_of(part, 1, most) for part in field_types.numbers_of(node)]
        if not numbers:
            raise BadInput(f"List at least one {what}, or leave this out.")
        if len(set(numbers)) < len(numbers):
            raise BadInput(f"A {what} is given twice. Keep one.")
        return sorted(numbers)

    return Reads(read, {"type": ["array", "integer", "string"], "items": field_types.whole(1, most).schema})


def _duration(node: Node) -> int:
    if phases := re.fullmatch(r"([0-9]+) ?(phase|round)s?", text_of(node).lower()):
        return whole_of(Text(phases[1])) * (PHASES if phases[2] == "round" else 1)
    return round(read_seconds(text_of(node)) / PHASE_SECONDS)


def _stock(node: Node) -> Iterator[tuple[Text, int | None]]:
    for key, value in field_types.pairs_of(node):
        name = read_name(key.text)
        if is_blank(value) and (times := re.fullmatch(r"(.+) [x\u00d7]([0-9]+)", name)):
            name, value = times[1], Text(times[2])
        yield Text(name, key.place), None if is_blank(value) else field_types.supply_of(value)


def _ranks(node: Node) -> list[tuple[Text, int]]:
    ranks = [(name, 1 if rank is None else rank) for name, rank in _stock(node)]
    if any(rank == UNLIMITED for _, rank in ranks):
        raise BadInput("A rank is a whole number.")
    return ranks


def _price(node: Node) -> int:
    number, unit = re.findall(r"(?is)^(.*?) ?(c|credits?|u|unis?)?$", text_of(node))[0]
    return whole_of(Text(number), 0, MOST_CREDITS) * (1 if unit.lower().startswith("u") else UNIS)


def price_words(unis: int) -> str:
    credits, odd = divmod(unis, UNIS)
    return f"{credits:,}c" + f" {odd}u" * (odd > 0) if credits or not odd else f"{odd}u"


Price = Annotated[int, Reads(_price, {"type": ["integer", "string"]})]  # in unis
Scl = Annotated[str, Reads(lambda node: read_scl(text_of(node)), {"type": ["string", "number"]})]
# Names with a rank, which is 1 where it is left out: `[Ambidextrous, Good Luck 2]`.
Ranked = Annotated[list[tuple[Text, int]], Reads(_ranks, {"type": ["array", "object", "string"]})]
Range = Annotated[
    float, Reads(_range, {"anyOf": [field_types.DISTANCE_SCHEMA, {"enum": ["close", "melee"]}]})
]
PHASE_LIST = _set_of("phase", PHASES)
Phases = Annotated[list[int], PHASE_LIST]
FireModes = Annotated[list[int], _set_of("ROF", MOST_ROF)]
Duration = Annotated[int, Reads(_duration, {"type": "string"})]  # in phases
# Names that may each have a number, such as `[Kick Start 2, Rush]`.
Stock = Annotated[
    list[tuple[Text, int | None]],
    Reads(lambda node: list(_stock(node)), {"type": ["array", "object", "string"]}),
]
