"""Why those who are left cannot hurt each other, from the exact odds of their attacks."""

from collections.abc import Iterator
from functools import partial

from firefight.analysis.stalemates import reasons_by_side
from firefight.core.errors import Refused
from firefight.core.lines import Phrase, phrase
from firefight.core.obstacles import why_cut_off
from firefight.core.space import distance
from firefight.core.state import NOBODY
from firefight.games.sins.actions import naming
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, shot_of
from firefight.games.sins.rules.shot import gate_is_open, strongest_rank
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.views.odds import odds


def why_stalemate(fight: Fight) -> list[Phrase]:
    return reasons_by_side([who for who in fight.combatants if who.acts], partial(_troubles, fight))


def _troubles(fight: Fight, who: Combatant) -> Iterator[Phrase]:
    enemies = [other for other in fight.combatants if other.fighting and other.side != who.side]
    target = min(enemies, key=lambda enemy: (enemy.aboard != NOBODY, distance(who, enemy)))
    weapons = naming.weapons_of(fight, who)
    if not weapons:
        yield phrase("{} has no weapon.", who)
    yield from filter(None, (_trouble(fight, who, target, name, weapons[name]) for name in weapons))


def _trouble(fight: Fight, who: Combatant, target: Combatant, weapon: str, number: int) -> Phrase | None:
    shot = shot_of(fight, who, Action(ATTACK, target.index, number))
    if not gate_is_open(fight, shot, strongest_rank(shot)):
        return phrase("{}'s {} can do nothing to {} at that scale.", who, weapon, target)
    try:
        outcomes = odds(fight, who, target, {"weapon": weapon}).outcomes.keys()
    except Refused as refused:
        return why_cut_off(fight, who, target) or phrase("{} cannot attack. {}", who, refused)
    if outcomes == {"miss"}:
        return phrase("{}'s {} cannot hit {}.", who, weapon, target)
    if outcomes <= {"miss", "no_effect"}:
        return phrase("{}'s {} cannot get past {}'s Toughness.", who, weapon, target)
    if outcomes <= {"miss", "no_effect", "ionized", "grabbed", "weakened"}:
        return None
    return phrase("{}'s tactic holds the {} back.", who, weapon)
