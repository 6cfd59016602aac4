"""The GM's commands for a weapon's figures and a skill's rank, which every game has in its own terms."""

from collections.abc import Callable, Mapping
from typing import Any

from firefight.core.commands import Call, Forms, Setting, Slot, choice_of
from firefight.core.commands.settings import shown
from firefight.core.state import Combatant


def declare_editing(
    forms: Forms,
    figures: Mapping[str, Setting[Any, Any]],
    weapon_of: Callable[[Any, Any, int], object],
    put_skill: Callable[[Any, str, int], str],
) -> dict[str, Slot]:
    """Gives the slots that they need. `put_skill` gives back the name that the skill goes by."""

    @forms("set NAME weapon WEAPON FIGURE VALUE", "Change a weapon: set kira weapon pistol damage 5")
    def set_weapon(call: Call[Any, Any], name: Combatant, weapon: int, figure: str, value: str) -> None:
        held, setting = weapon_of(call.fight, name, weapon), figures[figure]
        setting.put(call.fight, held, value)
        call.table.whisper(
            "The GM sets the {} of {}'s {} to {}.", figure, name, held, shown(setting.get(held))
        )

    @forms("set NAME skill LABEL NUMBER", "Change any skill: set kira skill stealth 4")
    def set_skill(call: Call[Any, Any], name: Combatant, label: str, number: int) -> None:
        call.table.whisper("The GM sets {}'s {} to {}.", name, put_skill(name, label, number), number)

    return {"FIGURE": choice_of("weapon figure", list(figures))}
