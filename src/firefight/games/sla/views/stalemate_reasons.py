"""Why those who are left cannot hurt each other, from the exact odds of their attacks."""

from collections.abc import Iterator
from functools import partial

from firefight.analysis.stalemates import reasons_by_side
from firefight.core.errors import Refused
from firefight.core.lines import Phrase, phrase
from firefight.core.obstacles import why_cut_off
from firefight.core.space import distance
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.naming import attack_on, weapons_of
from firefight.games.sla.actions.refusals import OUT_OF_RANGE, OUT_OF_REACH
from firefight.games.sla.rules.movement import can_run
from firefight.games.sla.state import Combatant, Fight
from firefight.games.sla.views.odds import odds


def why_stalemate(fight: Fight) -> list[Phrase]:
    return reasons_by_side([who for who in fight.combatants if who.fighting], partial(_troubles, fight))


def _troubles(fight: Fight, who: Combatant) -> Iterator[Phrase]:
    enemies = [other for other in fight.combatants if other.fighting and other.side != who.side]
    target = min(enemies, key=partial(distance, who))
    weapons = weapons_of(who)
    if not can_run(fight, who):
        yield phrase("{} cannot move closer.", who)
    if not weapons:
        yield phrase("{} has no weapon.", who)
    yield from filter(None, (_trouble(fight, who, target, weapon) for weapon in weapons))


def _trouble(fight: Fight, who: Combatant, target: Combatant, weapon: str) -> Phrase | None:
    order = attack_on(who, target, weapons_of(who)[weapon])
    if not can_run(fight, who) and why_not(fight, who, order) in (OUT_OF_RANGE, OUT_OF_REACH):
        return phrase("{}'s {} does not reach {}.", who, weapon, target)
    try:
        outcomes = odds(fight, who, target, {"weapon": weapon}).outcomes.keys()
    except Refused as refused:
        return why_cut_off(fight, who, target) or phrase("{} cannot use the {}. {}", who, weapon, refused)
    if outcomes == {"miss"}:
        return phrase("{}'s {} cannot hit {}.", who, weapon, target)
    if outcomes <= {"miss", "no_effect"}:
        return phrase("{}'s {} cannot get through {}'s armor.", who, weapon, target)
    return None
