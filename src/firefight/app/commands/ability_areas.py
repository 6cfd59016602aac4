"""The abilities that someone could aim at a spot, or set off around themselves, and whom each would catch."""

from collections.abc import Iterator

from firefight.app.games import AnyGame
from firefight.core.ability import When
from firefight.core.lines import phrase
from firefight.core.space import Point
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.triggers.abilities import aimed, is_caught
from firefight.core.triggers.held_abilities import listed_abilities
from firefight.core.view import AreaAttack
from firefight.core.when_if_do import Verb


def ability_areas(game: AnyGame, fight: Fight, actor: Combatant, spot: Point) -> Iterator[AreaAttack]:
    """One that goes off around its owner has no command, since it cannot be aimed."""
    actor = fight.combatants[actor.index]
    for ability in listed_abilities(fight, actor):
        if ability.listens(When.USED) and (ability.area or ability.aims_at_a_spot):
            aim, rules = aimed(fight, actor, ability, NOBODY, spot), game.trigger_rules
            caught = [
                who for who in fight.combatants if ability.area and is_caught(fight, rules, ability, aim, who)
            ]
            command = phrase("use {} at {},{}", ability.name, *spot) if ability.aims_at_a_spot else None
            smoke = (one.metres for one in (*ability.first, *ability.instructions) if one.verb == Verb.SMOKE)
            radius = ability.area or next(smoke, 0.0)
            yield AreaAttack(
                ability.name, ability.name, command, radius, caught, plain=True, cone=ability.cone
            )
