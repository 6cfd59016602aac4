"""The contest that decides whom an ambush surprises, in any game. House."""

from collections.abc import Callable, Sequence
from typing import Any

from firefight.core.commands import Call
from firefight.core.lines import phrase
from firefight.core.seldom import seldom
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.preparing import prepare

Roll = Callable[[Any, Any, Table], int]  # given the fight and who rolls: the dice and all that is added

AMBUSH_USAGE = "ambush [by] GROUP"


def lie_in_wait(call: Call[Any, Any], group: Sequence[Combatant], is_unplayed: bool) -> None:
    """For the GM's command. An encounter's `ambush` does the same as it is loaded."""
    able = [who for who in group if who.fighting]
    if not able:
        call.refuse("{} is out of action, and can ambush nobody.", group[0])
    if not any(_is_prey(who, one.side) and who not in able for one in able for who in call.fight.combatants):
        call.refuse("That leaves no enemy to surprise. Name those who lie in wait, as in: ambush {}", able[0])
    if not is_unplayed:
        call.object(phrase("An ambush comes before anyone has acted."), "set GROUP surprised")
    for who in able:
        who.in_ambush = True
    prepare(call.fight)


def spring_ambush(fight: Fight, sneak: Roll, notice: Roll, table: Table) -> None:
    """The least stealthy of a side rolls for all who lie in wait. Each enemy who rolls less is surprised."""
    for who in fight.combatants:
        if who.in_ambush and _least_stealthy(fight, who.side, sneak) == who.index:
            _contest(fight, who, sneak, notice, table)
    for who in fight.combatants:
        who.in_ambush = False


def _least_stealthy(fight: Fight, side: int, sneak: Roll) -> int:
    found, least = NOBODY, 0
    for who in fight.combatants:
        if who.in_ambush and who.side == side and who.fighting:
            usual = sneak(fight, who, GLANCE)
            if found == NOBODY or usual < least:
                found, least = who.index, usual
    return found


@seldom
def _contest(fight: Fight, ambusher: Combatant, sneak: Roll, notice: Roll, table: Table) -> None:
    table.line("{} rolls for the ambush:", ambusher)
    stealth = table.total(sneak(fight, ambusher, table), ambusher)
    table.say(".")
    for who in fight.combatants:
        if _is_prey(who, ambusher.side):
            table.line("{} tries to notice it:", who, ambusher)
            noticed = table.total(notice(fight, who, table), who)
            who.surprised = noticed < table.against("ambush", stealth, ambusher)
            table.say("surprised." if who.surprised else "alert.")


def _is_prey(who: Combatant, side: int) -> bool:
    return who.side != side and who.acts and not (who.in_ambush or who.surprised)
