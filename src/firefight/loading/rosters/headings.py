"""Which field each column of a roster gives."""

import difflib
import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from firefight.core.names import fold, listed
from firefight.loading.problems import Place, Problems
from firefight.loading.rosters.cells import Row
from firefight.loading.sheets import CombatantSheet, WeaponSheet

_NAME_HEADINGS = ("character", "character name", "combatant")
_RANKS = {"primary": 1, "main": 1, "first": 1, "secondary": 2, "second": 2, "tertiary": 3, "third": 3}
_ROLES = ("sidearm", "backup", "off hand", "melee", "close", "ranged")
_WEAPON_HEADING = re.compile(
    rf"(?:({'|'.join((*_RANKS, *_ROLES))})\b)? ?(weapons?)? ?#?([1-9][0-9]?)? ?(\D*?) ?([1-9][0-9]?)?"
)


class Column(NamedTuple):
    field: str
    weapon: str = ""  # whose field it is: a number, a role such as `melee`, or "" for the combatant's own
    skill: bool = False


NAME = Column("name")
_UNSAID = "?"  # a weapon that only the column's place can tell


@dataclass(frozen=True)
class Headings:
    combatant: type[CombatantSheet]
    weapon: type[WeaponSheet]

    def column(self, heading: str) -> Column | None:
        """`Attack`, `Weapon 2` and `Melee Damage` are of weapons. A unit in brackets is passed over."""
        words = re.sub(r" ?[(\[](m|metres|meters|%)[)\]]$| ?%$", "", fold(heading[:100]).rstrip(":*?"))
        if words in ("x", "y"):
            return Column(words)
        own = "name" if words in _NAME_HEADINGS else self.combatant.field_called(words)
        if own and own != "weapons":
            return Column(own)
        if self.combatant.is_skill(words):
            return Column(words, skill=True)
        if skill := re.fullmatch(r"skills?[ :.]+(\D+)", words):
            return Column(skill[1], skill=True)
        if not (match := _WEAPON_HEADING.fullmatch(words)):
            return None
        role, weapon, before, rest, after = match.groups()
        names_a_weapon = weapon or role in ("primary", "secondary", "sidearm")
        field = self.weapon.field_called(rest) if rest else "name" if names_a_weapon else None
        return Column(field, before or after or str(_RANKS.get(role, role or _UNSAID))) if field else None

    def columns(self, header: Row, place: Place, problems: Problems) -> dict[Column, int]:
        """The position of each, with the weapons in their order."""
        columns: dict[Column, int] = {}
        found = _with_weapons_told_apart([self.column(cell.text) for cell in header])
        for position, (cell, column) in enumerate(zip(header, found, strict=True)):
            here = place.at(cell.line).inside(cell.text)
            if position and cell.is_merged_with(header[position - 1]) and column == found[position - 1]:
                continue
            if column in columns:
                problems.add(here, f"Two columns give '{column.field}'. Keep one.")
            elif column:
                columns[column] = position
            elif not self.column(cell.text) and (near := self._near(cell.text)):
                problems.add(here, f"There is no field '{cell.text}'. Did you mean {listed(near)}?")
            elif cell.text:
                problems.warn(
                    place.at(cell.line), f"The column '{cell.text}' is not a field, so it was not read."
                )
        if Column("notes") in columns:
            notes = header[columns[Column("notes")]]
            message = f"The column '{notes.text}' is kept as the GM's notes, and changes no numbers."
            problems.warn(place.at(notes.line), message)
        return dict(sorted(columns.items(), key=lambda item: _rank(item[0].weapon)))

    def _near(self, heading: str) -> list[str]:
        names = {*self.combatant.field_names(), *self.weapon.field_names(), *self.combatant.skill_names}
        return difflib.get_close_matches(fold(heading[:100]), sorted(map(fold, names)), cutoff=0.8)


def _with_weapons_told_apart(found: list[Column | None]) -> list[Column | None]:
    """A plain `Attack` is the first weapon's, unless each weapon has its own run of columns."""
    plain = Counter(column for column in found if column and column.weapon == _UNSAID)
    in_runs = max(plain.values(), default=0) > 1 or any(
        column and column.weapon in _ROLES for column in found
    )
    named = [column.weapon for column in found if column and column.weapon and column.field == "name"]
    numbers = (str(number) for number in range(1, len(found) + 2) if str(number) not in named)
    weapons = [next(numbers) if weapon == _UNSAID else weapon for weapon in named]
    first = min(weapons, key=_rank, default="1")
    upcoming, current, told = iter(weapons), first, []
    for column in found:
        if column and column.weapon and column.field == "name":
            current = next(upcoming)
            column = column._replace(weapon=current)
        elif column and column.weapon == _UNSAID:
            column = column._replace(weapon=current if in_runs else first)
        elif column and column.weapon in _ROLES and column.weapon not in weapons:
            column = None
        told.append(column)
    return told


def _rank(weapon: str) -> int:
    """Those known only by their roles come last, from left to right."""
    return int(weapon) if weapon.isdigit() else 1000 * bool(weapon)
