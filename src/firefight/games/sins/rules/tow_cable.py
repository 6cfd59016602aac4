"""Tripping a walker."""

from firefight.core.seldom import seldom
from firefight.core.state import Health
from firefight.core.table import Table
from firefight.games.sins.rules.checks import Skill, at_the_controls, degrees, handling, skill_roll
from firefight.games.sins.rules.conditions import expose
from firefight.games.sins.rules.damage import accident
from firefight.games.sins.state import Combatant, Fight, Harm

FALL_DC = 27
CREW_FALL_DC = 26
TRIPPED_ROUNDS = 3
TRIPPING_DEGREES = 2


def footing(fight: Fight, walker: Combatant, table: Table) -> int:
    roll = skill_roll(at_the_controls(fight, walker), Skill.PILOT, "Pilot check", table)
    return table.against("footing", roll + table.add("Handling", handling(fight, walker)), walker)


def flying(fight: Fight, platform: Combatant, table: Table) -> int:
    return skill_roll(at_the_controls(fight, platform), Skill.PILOT, "Pilot check", table)


def trips(margin: int) -> bool:
    return degrees(margin) >= TRIPPING_DEGREES


@seldom
def loop_cable(fight: Fight, actor: Combatant, platform: Combatant, walker: Combatant, table: Table) -> Harm:
    table.line("{} loops a tow cable round {}:", actor, walker)
    margin = table.total(flying(fight, platform, table), actor) - footing(fight, walker, table)
    if margin <= 0:
        table.say("it keeps its feet.")
        return Harm.NO_EFFECT
    if not trips(margin):
        expose(fight, walker, actor, table)
        return Harm.VULNERABLE
    table.say("Tripped, and prone for {} rounds.", TRIPPED_ROUNDS)
    walker.prone, walker.evasive, walker.tripped_turns = True, False, TRIPPED_ROUNDS
    table.line("{} falls.", walker)
    harm = accident(fight, walker, FALL_DC, table)
    for member in fight.combatants:
        if member.aboard == walker.index and member.health != Health.DEAD:
            table.line("{} is thrown about.", member)
            accident(fight, member, CREW_FALL_DC, table)
    return max(harm, Harm.TRIPPED)
