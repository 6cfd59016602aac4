"""What every kind of attack shares: the roll to hit, and the moments that abilities can answer."""

from firefight.core.ability import When
from firefight.core.effects import use_up
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.moments import set_off, set_off_both, turned_round
from firefight.core.when_if_do import Situation
from firefight.games.sla.rules.harm import Impact
from firefight.games.sla.rules.modifiers import to_beat
from firefight.games.sla.rules.rolls import Roll, margin_of
from firefight.games.sla.state import Combatant, Fight, Stat


def situation_of(who: Combatant, target: int, impact: Impact) -> Situation:
    """As the attacker has it."""
    return Situation(
        who.index,
        target,
        impact.gear,
        impact.close,
        impact.damage,
        weapon=impact.weapon,
        called=impact.called,
    )


def begin_attack(fight: Fight, who: Combatant, target: int, impact: Impact, table: Table) -> None:
    """Puts on the modifiers of both sides' abilities, until `end_attack`. A tactic does it with `GLANCE`."""
    set_off_both(fight, When.ATTACKING, situation_of(who, target, impact), table)


def to_hit(fight: Fight, who: Combatant, target: Combatant, roll: Roll, impact: Impact, table: Table) -> int:
    """Gives the margin, which is 0 or more for a hit."""
    situation = situation_of(who, target.index, impact)
    needed = table.against("target", to_beat(fight, target, impact.close, table), target)
    margin = margin_of(fight, roll, needed, When.MISSING, situation, table)
    use_up(who, Stat.COVER_IGNORED)
    table.say("a hit." if margin >= 0 else "a miss.")
    if fight.triggers.listens(When.MISSED) and margin < 0:
        who.last_pen, who.last_ad = impact.pen, impact.ad
        set_off(fight, When.MISSED, turned_round(situation), table)
    return margin


def who_takes_it(fight: Fight, who: Combatant, target: Combatant, impact: Impact, table: Table) -> Combatant:
    """Once it is hit. Abilities can change the impact here, so work that out again afterwards."""
    if not fight.triggers.in_play:
        return target
    who.last_pen, who.last_ad = impact.pen, impact.ad
    stand_in = set_off_both(fight, When.HITTING, situation_of(who, target.index, impact), table).stand_in
    if stand_in == NOBODY:
        return target
    table.say("{} takes it instead.", fight.combatants[stand_in])
    return fight.combatants[stand_in]
