"""The Bursts that someone could put on a spot, and who would be caught."""

from collections.abc import Iterator

from firefight.core.lines import phrase
from firefight.core.space import Point
from firefight.core.view import AreaAttack
from firefight.games.sins.actions.naming import weapons_of
from firefight.games.sins.rules.burst import is_caught
from firefight.games.sins.rules.crews import weapon_of
from firefight.games.sins.state import Combatant, Fight


def area_attacks(fight: Fight, actor: Combatant, spot: Point) -> Iterator[AreaAttack]:
    def caught(radius: float) -> list[Combatant]:
        return [who for who in fight.combatants if is_caught(fight, who, spot, radius)]

    for name, number in weapons_of(fight, actor).items():
        weapon = weapon_of(fight, actor, number)
        mode = weapon.firing
        if mode.burst:
            label, command = (
                f"{'Throw' if weapon.thrown else 'Fire'} {name}",
                phrase("throw {} at {},{}", name, *spot),
            )
            yield AreaAttack(label, name, command, mode.burst, caught(mode.burst), plain=True)
        elif radius := next((other.burst for other in weapon.modes if other.burst), 0):
            command = phrase("strafe {},{} with {}", *spot, name)
            yield AreaAttack(f"Strafe with {name}", name, command, radius, caught(radius))
        if mode.linked and mode.linked_burst:
            yield AreaAttack(name, name, None, mode.linked_burst, caught(mode.linked_burst), plain=True)
