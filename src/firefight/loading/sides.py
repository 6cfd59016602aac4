"""Who is on which side."""

import difflib

from firefight.core.names import squeeze, suggestion
from firefight.loading.problems import Problems
from firefight.loading.sheet_format import C
from firefight.loading.sheets import EncounterSheet

# The kinds of warning that the survivors of an earlier fight can make untrue.
NO_SIDE, ONE_SIDE = "no side", "one side"


def with_sides(combatants: list[C], encounter: EncounterSheet, problems: Problems) -> list[C]:
    """Each with its side as that was first spelled, and with its side's tactic and morale."""
    names: dict[str, str] = {}
    orders = {_key(name): side for name, side in encounter.sides.items()}
    some_have_sides = any(combatant.side for combatant in combatants)
    sided = []
    for combatant in combatants:
        name = combatant.side or ("players" if combatant.player else "opponents")
        if some_have_sides and not combatant.given("side"):
            problems.warn(combatant.place(), f"It has no `side`, so it is on the side '{name}'.", NO_SIDE)
        if combatant.morale == 1:  # which is how a spreadsheet stores 100%
            problems.warn(combatant.place("morale"), "A morale of 1 is 1%. For the whole side, write 100.")
        key = _key(name)
        if key not in names and (other := _mistyped(key, names)):
            message = f"'{name}' and '{other}' are different sides, and so enemies. Is one a slip?"
            problems.warn(combatant.place("side"), message)
        ordered = combatant.over(orders[key]) if key in orders else combatant
        sided.append(ordered.changed(side=names.setdefault(key, name)))
    all_read = not (encounter.roster and problems.errors)
    for name, side in encounter.sides.items():
        if names and all_read and _key(name) not in names:
            problems.add(side.place(), f"Nobody is on the side '{name}'. {suggestion(name, names.values())}")
    if len(names) == 1:
        message = "Everybody is on one side, so there is nobody to fight."
        problems.warn(encounter.place("combatants"), message, ONE_SIDE)
    return sided


def _key(side: str) -> str:
    return squeeze(side).rstrip(".")


def _mistyped(key: str, names: dict[str, str]) -> str:
    """Names that differ only at the very end, as Team A and Team B do, are meant to differ."""
    near = difflib.get_close_matches(key, [other for other in names if other[:-1] != key[:-1]], 1, 0.8)
    return names[near[0]] if near else ""
