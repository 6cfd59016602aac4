"""PHYS, KNOW and hits, from fan formulas. Armor counts toward none of them."""

from firefight.games.sla.state import Combatant
from firefight.games.sla.state.tables import BodyNumbers

ROLLED_STATS = ("STR", "DEX", "DIA", "CONC", "CHA", "COOL", "PHYS", "KNOW")
DEX = ROLLED_STATS.index("DEX")


def phys(body: BodyNumbers, who: Combatant) -> int:
    return _rounded_up(who.strength + who.dexterity, body.phys_divisor)


def know(body: BodyNumbers, who: Combatant) -> int:
    return _rounded_up(who.diagnose + who.concentration, body.know_divisor)


def stat_values(body: BodyNumbers, who: Combatant) -> tuple[int, ...]:
    """In the order of `ROLLED_STATS`. STR and DEX are with its armor on."""
    return (
        who.str_in_armor,
        who.dex_in_armor,
        who.diagnose,
        who.concentration,
        who.charisma,
        who.cool,
        phys(body, who),
        know(body, who),
    )


def stat_value(body: BodyNumbers, who: Combatant, wanted: int) -> int:
    """Compiled rules can index only a constant tuple. Most rolls are on DEX, to hurry."""
    if wanted == DEX:
        return who.dex_in_armor
    return sum(value for place, value in enumerate(stat_values(body, who)) if place == wanted)


def total_hits(body: BodyNumbers, who: Combatant) -> int:
    return max(1, who.strength * body.hits_per_str + phys(body, who) * body.hits_per_phys)


def hits_by_location(body: BodyNumbers, total: int) -> list[int]:
    """In the order of `Part`."""
    arm, leg = max(1, total // body.arm_divisor), _rounded_up(total, body.leg_divisor)
    return [total, _rounded_up(total, body.head_divisor), arm, arm, leg, leg]


def _rounded_up(number: int, divisor: int) -> int:
    return (number + divisor - 1) // divisor
