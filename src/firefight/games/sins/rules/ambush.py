"""An ambush: Stealth against the better of Perception and AWE."""

from firefight.core.ambush import spring_ambush
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sins.rules.checks import Skill, rank_roll, skill_roll
from firefight.games.sins.state import Combatant, Fight


def roll_for_surprise(fight: Fight, table: Table) -> None:
    """A vehicle is surprised with its pilot."""
    spring_ambush(fight, _sneak, _notice, table)
    for who in fight.combatants:
        if who.pilot != NOBODY:
            who.surprised |= fight.combatants[who.pilot].surprised


def _sneak(fight: Fight, who: Combatant, table: Table) -> int:
    return skill_roll(who, Skill.STEALTH, "Stealth check", table)


def _notice(fight: Fight, who: Combatant, table: Table) -> int:
    ranks = who.ambush_ranks[0]
    name = "AWE" if who.awareness > ranks else "Perception"
    return rank_roll(who, name, max(ranks, who.awareness), "check to notice the ambush", table)
