"""Running a fight with nobody at the table."""

from firefight.core.engine import Engine
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import Table
from firefight.core.victory import UNDECIDED, winner
from firefight.games.sla.choices import apply, choices
from firefight.games.sla.rules.aftermath import aftermath
from firefight.games.sla.rules.footing import run_from_grenade
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.rules.phases import begin, run_on
from firefight.games.sla.rules.prospects import best_attack, plain_attack
from firefight.games.sla.rules.tactics import decide
from firefight.games.sla.state import Do, Fight

STALEMATE_CHECK_ROUNDS = 10


def auto(fight: Fight, table: Table) -> None:
    """Declares for whoever is up by its tactic, and runs on to the next decision."""
    if fight.turn != NOBODY:
        up = fight.combatants[fight.turn]
        if up.order.kind == Do.NOTHING:
            decide(fight, up)
        if fight.grenade_down:
            run_from_grenade(fight, up)
    before = fight.round // STALEMATE_CHECK_ROUNDS
    run_on(fight, table)
    if fight.turn == NOBODY:
        for who in fight.combatants:
            if who.order.kind == Do.OVERWATCH or who.order.repeats:
                finish(who)  # the GM's, and they could go on for ever
    if fight.round // STALEMATE_CHECK_ROUNDS != before:
        fight.stalemate = winner(fight) == UNDECIDED and not _anyone_can_be_hurt(fight)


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


ENGINE = Engine(begin, auto, aftermath, choices, apply)
