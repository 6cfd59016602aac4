"""How long until each of the party is fit, found by letting a copy of it rest by the game's own command."""

from bisect import bisect_left
from functools import cache

from firefight.app.campaigning.party import Party
from firefight.app.campaigning.sheet_changes import Harm
from firefight.app.commands.dry_run import after
from firefight.core.state import Health

_LONGEST_MINUTES = 2**20  # about two years


def rest_needed(party: Party) -> dict[int, int]:
    """For each of the living by index: the seconds, in whole minutes, after which more rest mends nothing."""

    @cache
    def harm_after(minutes: int) -> dict[int, Harm]:
        fight = after(party.snapshot, f"force rest {minutes} minutes").fight if minutes else party.fight
        return {card.who.index: Harm.on(card) for card in party.game.view(fight).cards}

    def minutes_for(index: int) -> int:
        best = harm_after(_LONGEST_MINUTES)[index]
        if harm_after(0)[index] == best:
            return 0
        return bisect_left(range(_LONGEST_MINUTES), True, key=lambda time: harm_after(time)[index] == best)

    return {who.index: minutes_for(who.index) * 60 for who in party.members if who.health != Health.DEAD}
