"""Playing whoever is up by its tactic."""

from firefight.core.mission import UNDECIDED
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.victory import winner
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.performing import try_for_free
from firefight.games.sla.clock import run_on, settle
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.movement import run_from_grenade
from firefight.games.sla.tactics.policy import decide
from firefight.games.sla.tactics.stalemates import STALEMATE_CHECK_ROUNDS, is_hopeless


def auto(fight: Fight, table: Table) -> None:
    """Declares for whoever is up by its tactic, and runs on to the next decision."""
    if fight.turn != NOBODY:
        declare(fight, fight.combatants[fight.turn])
    play_on(fight, table)


def declare(fight: Fight, who: Combatant) -> None:
    look_around(fight)
    if who.order.kind == Do.NOTHING:
        decide(fight, who)
    if fight.grenade_down:
        run_from_grenade(fight, who)


def _takes_no_time(who: Combatant) -> bool:
    """After a free action it is still up."""
    return who.order.kind == Do.USE and who.abilities[who.order.option].takes == 0


def play_on(fight: Fight, table: Table) -> None:
    if fight.turn != NOBODY and _takes_no_time(fight.combatants[fight.turn]):
        try_for_free(fight, fight.combatants[fight.turn], table)
        finish(fight.combatants[fight.turn])
        settle(fight, table)
        return
    before = fight.round // STALEMATE_CHECK_ROUNDS
    run_on(fight, table)
    if fight.turn == NOBODY:
        for who in fight.combatants:
            if KINDS[who.order.kind].endless or who.order.repeats:
                finish(who)  # the GM's, and they could go on for ever
    if fight.round // STALEMATE_CHECK_ROUNDS != before:
        fight.stalemate = winner(fight) == UNDECIDED and is_hopeless(fight)
