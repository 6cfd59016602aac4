"""Who a combatant is, whatever it is called and wherever it stands in a fight's list."""

from hashlib import blake2s
from itertools import count

from firefight.core.state import Fight


def identity_for(seed: int, source: str) -> str:
    """Made from the seed, so that a fight can be repeated, and so that it tells the players nothing."""
    return blake2s(f"{seed} {source}".encode(errors="replace"), digest_size=6).hexdigest()


def identify_newcomers(fight: Fight, seed: int) -> None:
    taken = {who.identity for who in fight.combatants}
    for who in fight.combatants:
        if not who.identity:
            tries = (identity_for(seed, f"{who.name} {number}") for number in count())
            who.identity = next(identity for identity in tries if identity not in taken)
            taken.add(who.identity)
