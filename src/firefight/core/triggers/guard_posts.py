"""Guards, who hold their posts until something alerts them. House."""

from firefight.core.mission import Goal
from firefight.core.space.geometry import is_near
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import is_spotted
from firefight.core.state import Combatant, Fight
from firefight.core.table import Table
from firefight.core.when_if_do import Fact

EARSHOT = 20.0  # metres, of an attack, through any wall

_MET_BY_STAYING = (Fact.ROUND, Fact.SURVIVED, Fact.UNOPPOSED)


def holds_its_post(fight: Fight, who: Combatant) -> bool:
    """An enemy's goal brings the enemy to it, and its own side has nowhere to go."""
    expects_them = False
    if not who.alerted:
        for goal in fight.mission.goals:
            if goal.side == who.side and (goal.lost or _sends_it_out(goal)):
                return False
            expects_them |= goal.is_open and _sends_it_out(goal)
    return expects_them


def _sends_it_out(goal: Goal) -> bool:
    """A zone that has been taken needs no more going to, so the guards must come."""
    return any(
        not (one.negated or one.fact in _MET_BY_STAYING or one.rounds_held > 0) for one in goal.criteria
    )


def alert_guards(fight: Fight, table: Table) -> None:
    for who in fight.combatants:
        if who.acts and holds_its_post(fight, who):
            for other in fight.combatants:
                if not who.alerted and other.present and other is not who:
                    _take_notice(fight, who, other, table)
    for who in fight.combatants:
        who.just_attacked = False


def _take_notice(fight: Fight, who: Combatant, other: Combatant, table: Table) -> None:
    is_a_friend = other.side == who.side
    is_news = (
        other.alerted or other.has_fallen
        if is_a_friend
        else other.fighting and is_spotted(fight, other, who.side)
    )
    sees = is_news and has_line_of_sight(fight, who, other)
    who.alerted = sees or (other.just_attacked and is_near(who, other, EARSHOT))
    if who.alerted and not fight.map.is_open_ground:
        table.whisper("{} is alerted", who)
        if sees:
            table.say("by {}." if is_a_friend else "by the sight of {}.", other)
        else:
            table.say("by the sound of fighting.")
