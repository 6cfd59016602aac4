"""An ambush: the better of Hide and Sneaking against Detect."""

from firefight.core.ambush import spring_ambush
from firefight.core.table import Table
from firefight.games.sla.rules.rolls import skill_sum
from firefight.games.sla.state import Combatant, Fight

_HIDE, _SNEAKING, _DETECT = range(3)  # in `Combatant.ambush_skills`


def roll_for_surprise(fight: Fight, table: Table) -> None:
    spring_ambush(fight, _sneak, _notice, table)


def _sneak(fight: Fight, who: Combatant, table: Table) -> int:
    hide, sneaking = who.ambush_ranks[_HIDE], who.ambush_ranks[_SNEAKING]
    return skill_sum(fight, who, "Hide" if hide > sneaking else "Sneaking", max(hide, sneaking), table)


def _notice(fight: Fight, who: Combatant, table: Table) -> int:
    return skill_sum(fight, who, "Detect", who.ambush_ranks[_DETECT], table)
