"""What a member can run out of, and buy again."""

from firefight.app.games import AnyGame
from firefight.core.ability import NO_LIMIT, Per
from firefight.core.state import Combatant
from firefight.game_interface import Supply


def supplies_of(game: AnyGame, who: Combatant) -> list[Supply]:
    """The game's own, and the uses of abilities that never come back by themselves."""
    spent = (
        one for one in who.abilities if one.uses != NO_LIMIT and one.per == Per.NEVER and not one.condition
    )
    return [
        *game.campaign.supplies(who),
        *(Supply(f"{one.name} uses", one, "uses_left", one.uses) for one in spent),
    ]


def daily_uses(who: Combatant) -> dict[str, int]:
    """What is left of those that only time brings back."""
    return {
        f"{one.name} uses": one.uses_left
        for one in who.abilities
        if one.uses != NO_LIMIT and one.per == Per.DAY
    }
