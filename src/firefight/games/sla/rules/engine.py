"""Running a fight with nobody at the table."""

from firefight.core.game import Engine
from firefight.core.state import NOBODY, Health, Tactic
from firefight.core.table import Table
from firefight.core.victory import DRAW, UNDECIDED, count_in
from firefight.games.sla.rules.ebb import heal
from firefight.games.sla.rules.grenades import explode
from firefight.games.sla.rules.harm import bleed
from firefight.games.sla.rules.medicine import first_aid, take_hold
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.rules.phases import begin, find_turn, run_on
from firefight.games.sla.rules.prospects import best_attack, plain_attack
from firefight.games.sla.rules.state import Combatant, Do, Fight
from firefight.games.sla.rules.tactics import decide, worst_bleeding

STALEMATE_CHECK_ROUNDS = 10


def auto(fight: Fight, table: Table) -> None:
    """Declares for whoever is up by its tactic, and runs on to the next decision."""
    if fight.turn != NOBODY and fight.combatants[fight.turn].order.kind == Do.NOTHING:
        decide(fight, fight.combatants[fight.turn])
    before = fight.round // STALEMATE_CHECK_ROUNDS
    run_on(fight, table)
    if fight.turn == NOBODY:
        for who in fight.combatants:
            if who.order.kind == Do.OVERWATCH or who.order.repeats:
                finish(who)  # the GM's, and they could go on for ever
    if fight.round // STALEMATE_CHECK_ROUNDS != before:
        fight.stalemate = winner(fight) == UNDECIDED and not _anyone_can_be_hurt(fight)


def winner(fight: Fight) -> int:
    leader = DRAW
    for who in fight.combatants:
        if who.fighting:
            leader = count_in(leader, who.side)
            if leader == UNDECIDED:
                break
    return leader


def _anyone_can_be_hurt(fight: Fight) -> bool:
    for who in fight.combatants:
        for grenade in who.primed:
            if grenade.fuse > 0:
                return True
        if who.fighting:
            bleeds = who.wounds * fight.tables.house.hits_per_bleed > 0
            prospect = plain_attack(fight, who) if who.tactic == Tactic.TRADE else best_attack(fight, who)
            if bleeds or prospect.score > 0 or who.calculated.kind == Do.BLAST:
                return True
    return False


def aftermath(fight: Fight, victor: int, table: Table) -> None:
    """The winners tend their own, or every side does after a draw, until nobody is left bleeding.

    It goes a round at a time, and takes the medics to be beside their patients.
    """
    for who in fight.combatants:
        for grenade in who.primed:
            if grenade.fuse > 0:
                explode(fight, who, grenade, table)
        for drug in who.drugs:
            if drug.due_in > 0:
                take_hold(fight, who, drug, table)
    every = fight.rulings.bleed_every
    while _anyone_bleeding(fight):
        tended = False
        for who in fight.combatants:
            if who.fighting and (victor == DRAW or who.side == victor):
                tended = _tend(fight, who, table) or tended
        if not tended:
            fight.round += -fight.round % every
        if fight.round % every == 0:
            table.line("Round {} ends.", fight.round)
            for who in fight.combatants:
                bleed(fight, who, table)
        fight.round += 1
    if fight.turn != NOBODY and not fight.combatants[fight.turn].fighting:
        find_turn(fight)


def _tend(fight: Fight, medic: Combatant, table: Table) -> bool:
    found = worst_bleeding(fight, medic.side)
    if found == NOBODY:
        return False
    patient = fight.combatants[found]
    flux = min(medic.flux, patient.wounds)
    if flux > 0:
        medic.flux -= flux
        heal(fight, medic, patient, flux, table)
    else:
        first_aid(fight, medic, patient, table)
    return True


def _anyone_bleeding(fight: Fight) -> bool:
    for who in fight.combatants:
        if who.wounds * fight.tables.house.hits_per_bleed > 0 and who.present and who.health != Health.DEAD:
            return True
    return False


ENGINE = Engine(begin, auto, winner, aftermath)
