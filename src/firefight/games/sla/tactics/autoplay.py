"""Playing whoever is up by its tactic."""

from firefight.core.mission import UNDECIDED
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.victory import winner
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.performing import try_for_free
from firefight.games.sla.clock import find_turn, must_declare, run_phases, settle
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.movement import run_from_grenade
from firefight.games.sla.tactics.opening import note_opening, recall_opening
from firefight.games.sla.tactics.policy import decide
from firefight.games.sla.tactics.stalemates import STALEMATE_CHECK_ROUNDS, is_hopeless


def auto(fight: Fight, table: Table) -> None:
    """Declares by their tactics for all who have yet to in this phase, and runs on to the next decision."""
    if fight.turn != NOBODY and not _has_its_say(fight, fight.combatants[fight.turn], table):
        return
    for index in fight.order:
        who = fight.combatants[index]
        if must_declare(fight, who) and not _has_its_say(fight, who, table):
            return
    _play_phases(fight, table)


def _has_its_say(fight: Fight, who: Combatant, table: Table) -> bool:
    fight.turn = who.index
    declare(fight, who)
    return _ends_its_say(fight, who, table)


def declare(fight: Fight, who: Combatant) -> None:
    look_around(fight)
    if who.order.kind == Do.NOTHING and not recall_opening(fight, who):
        decide(fight, who)
        note_opening(fight, who)
    if fight.grenade_down:
        run_from_grenade(fight, who)


def play_on(fight: Fight, table: Table) -> None:
    """From one declaration to the next."""
    is_done = fight.turn == NOBODY or _ends_its_say(fight, fight.combatants[fight.turn], table)
    if is_done and not find_turn(fight):
        _play_phases(fight, table)


def _ends_its_say(fight: Fight, who: Combatant, table: Table) -> bool:
    """After a free action it is still up."""
    if len(who.abilities) > 0 and who.order.kind == Do.USE and who.abilities[who.order.option].takes == 0:
        try_for_free(fight, who, table)
        finish(who)
        settle(fight, table)
        return False
    who.declared = True
    return True


def _play_phases(fight: Fight, table: Table) -> None:
    before = fight.round
    run_phases(fight, table)
    if fight.turn == NOBODY:
        for who in fight.combatants:
            if KINDS[who.order.kind].endless or who.order.repeats:
                finish(who)  # the GM's, and they could go on for ever
    if fight.round != before and fight.round // STALEMATE_CHECK_ROUNDS != before // STALEMATE_CHECK_ROUNDS:
        fight.stalemate = winner(fight) == UNDECIDED and is_hopeless(fight)
