"""Changes tried on an encounter's combatants as they are read, as if its file had been edited."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, TypeVar

from firefight.core.errors import BadInput
from firefight.core.names import pick_name, squeeze
from firefight.loading.nodes import from_plain
from firefight.loading.problems import Place, Problems

if TYPE_CHECKING:
    from firefight.loading.sheets import CombatantSheet

C = TypeVar("C", bound="CombatantSheet")


class How(Enum):
    SET = auto()
    ADD = auto()  # one entry of a list
    DROP = auto()


@dataclass(frozen=True, slots=True)
class Edit:
    first: str  # the name of the entry's first combatant, which no other entry has
    field: str
    how: How
    text: str


def edited(sheet: C, edits: tuple[Edit, ...], problems: Problems) -> C:
    """The sheet lies over its template and its character file already, so their entries can be dropped."""
    first = f"{sheet.name} 1" if sheet.count > 1 else sheet.name
    for edit in (one for one in edits if one.first == first):
        place = Place("the change").about(sheet.name)
        with problems.at(place):
            sheet = sheet.changed(**{edit.field: _value(sheet, edit, place, problems)})
    return sheet


def _value(sheet: C, edit: Edit, place: Place, problems: Problems) -> Any:
    had = getattr(sheet, edit.field)
    if edit.how == How.DROP:
        gone = pick_name(edit.text, _names(had), f"entry of its {edit.field}")
        if isinstance(had, dict):
            return {name: value for name, value in had.items() if name != gone}
        return [entry for number, entry in enumerate(had) if number != _names(had).index(gone)]
    given = getattr(type(sheet).read(from_plain({edit.field: edit.text}, place), problems), edit.field)
    if edit.how == How.SET:
        return given
    if isinstance(had, dict):
        return had | given
    if set(map(squeeze, _names(had))) & set(map(squeeze, _names(given))):
        raise BadInput(f"It has {edit.text} already.")
    return [*had, *given]


def _names(entries: Iterable[object]) -> list[str]:
    return [getattr(entry, "name", str(entry)) for entry in entries]
