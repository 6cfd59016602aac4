"""After the last shot: first aid, a round at a time, until nobody is left bleeding."""

from firefight.core.ability import When
from firefight.core.mission import DRAW
from firefight.core.obstacles import open_or_close, why_not_open
from firefight.core.seldom import seldom
from firefight.core.space import Point, distance, step_toward
from firefight.core.space.doors import advance
from firefight.core.space.geometry import spot_of
from firefight.core.space.sight import can_touch
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.moments import is_taken_up, spend
from firefight.core.when_if_do import Among, Situation, Verb
from firefight.games.sla.clock import find_turn
from firefight.games.sla.rules.ebb import flux_to_heal, heal
from firefight.games.sla.rules.grenades import escape_from, explode
from firefight.games.sla.rules.harm import bleed, is_bleeding
from firefight.games.sla.rules.medicine import first_aid, hasten_drugs, restore
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.movement import speed, standoff_distance, step_to
from firefight.games.sla.rules.orders import finish, halt
from firefight.games.sla.state import PHASES, Combatant, Fight, Posture, Primed

_PRISONERS_WAIT = 1e6  # longer than any friend


def aftermath(fight: Fight, victor: int, table: Table) -> None:
    """The winners tend their own and then those who have surrendered, or every side does after a draw."""
    for who in fight.combatants:
        finish(who)
        halt(who)
        for grenade in who.primed:
            if grenade.fuse > 0:
                _see_to_grenade(fight, who, grenade, table)
        hasten_drugs(fight, who, table)
    every = fight.rulings.bleed_every
    while any(is_bleeding(fight, who) for who in fight.combatants):
        tended = False
        for who in fight.combatants:
            if who.fighting and (victor == DRAW or who.side == victor):
                tended = _tend(fight, who, table) or tended
            if fight.triggers.in_play and is_bleeding(fight, who):
                tended = _regenerate(fight, who, table) or tended
        if not tended:
            fight.round += -fight.round % every
        if fight.round % every == 0:
            table.line("Round {} ends.", fight.round)
            table.mark("round end")
            for who in fight.combatants:
                bleed(fight, who, table)
        fight.round += 1
    if fight.turn != NOBODY and not fight.combatants[fight.turn].fighting:
        find_turn(fight)


@seldom
def _regenerate(fight: Fight, who: Combatant, table: Table) -> bool:
    """House: of the abilities that come round by themselves, only those that heal their owner go on."""
    wounds, situation = who.wounds, Situation(who.index)
    for ability in who.abilities:
        recurs = ability.listens(When.ROUND_START) or ability.listens(When.TURN_START)
        for one in ability.instructions:
            heals = recurs and one.verb == Verb.HEAL and one.group.among == Among.SELF and ability.save == 0
            if heals and who.wounds > 0 and is_taken_up(fight, who, ability, situation, GLANCE):
                spend(who, ability)
                restore(fight, who, one.amount * ability.level, table)
    return who.wounds < wounds


def _see_to_grenade(fight: Fight, thrower: Combatant, grenade: Primed, table: Table) -> None:
    """One in the hand is thrown away. From any other, those who can run do so while the fuse lasts."""
    if grenade.held:
        grenade.held, grenade.fuse = False, 0
        table.line("{} throws a live grenade clear of everyone.", thrower)
        return
    for who in fight.combatants:
        escape = escape_from(fight, who, thrower, grenade)
        phases = grenade.fuse - (0 if who.upright else 1)
        metres = min(escape.metres, speed(fight, who, Posture.SPRINTING) * phases)
        if who.fighting and metres > 0:
            _sprint(fight, who, step_toward(fight, who, escape.to, metres), table)
    explode(fight, thrower, grenade, table)


def _sprint(fight: Fight, who: Combatant, to: Point, table: Table) -> None:
    step_to(fight, who, Posture.SPRINTING, to, table)
    if who.posture == Posture.SPRINTING:
        who.posture = Posture.STANDING


def _tend(fight: Fight, medic: Combatant, table: Table) -> bool:
    """Spends a round on a patient, or on getting to one."""
    stride = speed(fight, medic, Posture.SPRINTING) * PHASES
    found = _neediest(fight, medic, stride)
    if found == NOBODY:
        return False
    patient = fight.combatants[found]
    flux = flux_to_heal(fight, medic.flux, patient.wounds)
    if not in_reach(fight, medic, patient):
        return _go_to(fight, medic, patient, stride, table)
    if flux > 0:
        medic.flux -= flux
        heal(fight, medic, patient, flux, table)
    else:
        first_aid(fight, medic, patient, table)
    return True


def _go_to(fight: Fight, medic: Combatant, patient: Combatant, stride: float, table: Table) -> bool:
    """False if it gets no nearer, as at a locked door."""
    short = standoff_distance(fight) if can_touch(fight, medic, patient) else 0.5
    step = advance(fight, medic, patient, stride, short)
    if step.door != NOTHING and why_not_open(fight, medic, step.door) is None:
        open_or_close(fight, medic, step.door, True, table)
    elif step.door == NOTHING and distance(medic, step) > 0:
        _sprint(fight, medic, spot_of(step), table)
    else:
        return False
    return True


def _neediest(fight: Fight, medic: Combatant, stride: float) -> int:
    """The fewest hits for each wound. A round on the way counts as one more, so that it does not dither."""
    found, least = NOBODY, 0.0
    for other in fight.combatants:
        if (other.side == medic.side or other.surrendered) and is_bleeding(fight, other):
            near = in_reach(fight, medic, other)
            if near or (stride > 0 and can_get_to(fight, medic, other)):
                grace = other.hits / other.wounds + (0.0 if near else 1 + distance(medic, other) / stride)
                grace += 0.0 if other.side == medic.side else _PRISONERS_WAIT
                if found == NOBODY or grace < least:
                    found, least = other.index, grace
    return found
