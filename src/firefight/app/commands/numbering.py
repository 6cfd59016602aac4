"""The numbers that tell copies apart, as in Trooper 2. The players never see a gap in them."""

from firefight.app.games import GameCall
from firefight.core.names import split_number, squeeze
from firefight.core.state import Combatant


def unused_name(call: GameCall, stem: str, several: bool) -> str:
    """A number is never used twice, even after a removal, and a name that is unique needs none."""
    names = [name for who in call.fight.combatants for name in (who.name, who.alias)]
    in_use = {
        squeeze(name) for who in call.fight.combatants if who.takes_part for name in (who.name, who.alias)
    }
    numbers = [number for name, number in map(split_number, names) if squeeze(name) == squeeze(stem)]
    if not several and not any(numbers) and squeeze(stem) not in in_use:
        return stem
    number = max([*numbers, 1 if squeeze(stem) in in_use else 0]) + 1
    while squeeze(f"{stem} {number}") in in_use:
        number += 1
    return f"{stem} {number}"


def close_gaps_in_numbers(call: GameCall, were_unseen: list[Combatant]) -> None:
    """After any command, since no rule can change a name."""
    newcomers = [who for who in were_unseen if who.seen]
    for who in newcomers:
        who.seen = False
    for who in newcomers:
        come_into_view(call, who)


def come_into_view(call: GameCall, who: Combatant) -> None:
    """Swaps numbers with any copy that the players have yet to see, so that no gap gives it away."""
    shown = "alias" if who.alias else "name"
    stem, number = split_number(getattr(who, shown))
    unseen = [
        (split_number(getattr(other, shown))[1], other)
        for other in call.fight.combatants
        if not other.seen and other is not who and split_number(getattr(other, shown))[0] == stem
    ]
    lowest, other = min(unseen, key=lambda found: found[0], default=(number, who))
    if lowest < number and not who.seen:
        mine, theirs = getattr(who, shown), getattr(other, shown)
        setattr(who, shown, theirs)
        setattr(other, shown, mine)
        call.table.whisper("{} and {} swap numbers, so that the players see no gap.", mine, theirs)
    who.seen = True
