"""What an ability could say, and SLA's rules would never read."""

from collections.abc import Iterator

from firefight.core.ability import NO_LIMIT, Ability, When
from firefight.games.sla.state import Harm, Stat

_ON_A_HIT = (Stat.DAMAGE, Stat.PEN, Stat.AD)
_WHEN_HIT = (Stat.PV, Stat.DAMAGE_CUT, Stat.NO_PHYS_ROLLS, Stat.PHYS, Stat.ROLL)
READ_AFTER: dict[When, tuple[Stat, ...]] = {
    When.ATTACKING: (Stat.ATTACK, Stat.ROLL, Stat.COVER_IGNORED, *_ON_A_HIT),
    When.ATTACKED: (Stat.DEFENSE, *_WHEN_HIT),
    When.HITTING: _ON_A_HIT,
    When.HIT: _WHEN_HIT,
}


def ability_faults(made: Ability) -> Iterator[tuple[object, str, str]]:
    """Each is whether it is wrong, the field and the message."""
    is_free = made.listens(When.USED) and made.takes == 0
    yield is_free and made.price, "cost", "What costs flux must be calculated. Make it `when: action`."
    yield is_free and made.uses == NO_LIMIT, "when", "A free action needs `uses`, like 1 `per: round`."
    yield made.limit == Harm.DEAD, "at_most", "Nothing is worse than that. Try `unconscious`."
