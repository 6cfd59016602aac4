"""Orders, and the reasons against them, in words."""

from firefight.core.lines import Phrase
from firefight.core.names import listed
from firefight.core.obstacles import obstacle_gaps
from firefight.core.refusals import filled
from firefight.core.space import distance
from firefight.core.state import NOBODY
from firefight.core.terrain import NOTHING
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.modifiers import aim_limit
from firefight.games.sla.rules.orders import mark_of, target_of
from firefight.games.sla.state import Combatant, Fight, Kind, Order, Part


def order_words(fight: Fight, who: Combatant, order: Order) -> Phrase:
    """What follows "will"."""
    words = KINDS[order.kind].words
    text = words if isinstance(words, str) else words(fight, who, order)
    text = text.replace("{in_part}", "" if order.part == Part.UNCALLED else " in the {part}")
    return filled(text + ", again and again" * order.repeats, gaps(fight, who, order))


def gaps(fight: Fight, who: Combatant, order: Order) -> dict[str, object]:
    """What the words of any order or refusal can name."""
    weapon, ranges, own = weapon_of(who, order.item), fight.tables.ranges, KINDS[order.kind].gaps
    return {
        "who": who,
        "target": who if order.target == NOBODY else target_of(fight, order),
        "weapon": weapon,
        "weapon_x": weapon.x,
        "weapon_y": weapon.y,
        "modes": listed([str(rof) for rof in weapon.rofs]),
        "metres": distance(who, mark_of(fight, order)),
        "farthest": weapon.range * (ranges.extreme if weapon.kind == Kind.GUN else 1),
        "reach": ranges.reach,
        "limit": aim_limit(fight, who),
        **obstacle_gaps(fight, who, mark_of(fight, order), NOTHING),
        **{name: getattr(order, name) for name in ("part", "option", "label")},
        **(own(fight, who, order) if own else {}),
    }
