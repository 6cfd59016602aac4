"""Shooting up and down the six scales."""

from firefight.games.sins.state import Mode, Rulings, Scale

PER_STEP = 5


def damage_shift(attacker: Scale, target: Scale, mode: Mode) -> int:
    steps = attacker - target
    return PER_STEP * (steps + 1 if steps < 0 and mode.heavy else steps)


def to_hit_shift(attacker: Scale, target: Scale, mode: Mode, rulings: Rulings) -> int:
    steps = attacker - target
    if rulings.printed_scale_table and attacker == Scale.WALKER and target == Scale.STARFIGHTER:
        return -PER_STEP
    return -PER_STEP * max(0, steps - 1 if mode.point_defense else steps)


def table_forbids(attacker: Scale, target: Scale, mode: Mode, rulings: Rulings) -> bool:
    """The printed quick table's gates, which go beyond the formula."""
    if not rulings.printed_scale_table:
        return False
    if attacker >= Scale.CAPITAL:
        return target == Scale.PERSONAL
    if attacker == Scale.STARFIGHTER:
        return target == Scale.TITAN and not mode.heavy
    if attacker == Scale.WALKER:
        return target >= Scale.CAPITAL
    if target >= Scale.STARFIGHTER:
        return True
    return attacker == Scale.PERSONAL and target > Scale.PERSONAL and not mode.heavy
