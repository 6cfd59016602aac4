"""Running a fight with nobody at the table."""

from firefight.core.engine import Engine
from firefight.core.limits import LARGEST_NUMBER
from firefight.core.mission import DRAW
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.victory import is_over
from firefight.games.sins.actions.kinds import Action
from firefight.games.sins.actions.listing import choices
from firefight.games.sins.actions.performing import react, take
from firefight.games.sins.actions.waiting import END_TURN
from firefight.games.sins.rules.instructions import settle
from firefight.games.sins.rules.turns import begin, next_turn, take_stock
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.tactics.first_aid import tend
from firefight.games.sins.tactics.planning import pick_a_focus
from firefight.games.sins.tactics.policy import choose
from firefight.games.sins.tactics.routine import play_routine
from firefight.games.sins.tactics.stalemates import is_hopeless

STALEMATE_CHECK_ROUNDS = 10
# In rounds. Any Fort has failed by then, unless an ability starts it afresh.
_LONGEST_AFTERMATH = 2 * LARGEST_NUMBER


def auto(fight: Fight, table: Table) -> None:
    """Plays the current turn by the tactic, and goes on to the next."""
    if fight.turn != NOBODY:
        _play_turn(fight, fight.combatants[fight.turn], table)
    before = fight.round
    next_turn(fight, table)
    react(fight, table)
    # One that was found before is looked at again, since the GM may have changed the fight.
    if fight.stalemate or (fight.round != before and fight.round % STALEMATE_CHECK_ROUNDS == 0):
        fight.stalemate = not is_over(fight) and not _anyone_dying(fight) and is_hopeless(fight)


def _play_turn(fight: Fight, actor: Combatant, table: Table) -> None:
    victor = fight.mission.victor
    pick_a_focus(fight, actor)
    last = play_routine(fight, actor, table)
    while fight.mission.victor == victor and (last := choose(fight, actor, last)).kind is not END_TURN:
        take(fight, actor, last, table)


def aftermath(fight: Fight, victor: int, table: Table) -> None:
    """The winners tend their own Dying, or every side does after a draw, until no save is left to roll."""
    last_round = fight.round + _LONGEST_AFTERMATH
    while _anyone_dying(fight) and fight.round < last_round:
        if fight.turn != NOBODY and (victor == DRAW or fight.combatants[fight.turn].side == victor):
            actor = fight.combatants[fight.turn]
            while (action := tend(fight, actor)).kind is not END_TURN:
                take(fight, actor, action, table)
        next_turn(fight, table)


def _anyone_dying(fight: Fight) -> bool:
    return any(who.health == Health.DYING and not who.removed for who in fight.combatants)


def _end_turn(fight: Fight, table: Table) -> None:
    next_turn(fight, table)
    react(fight, table)


def _settle(fight: Fight, table: Table) -> None:
    take_stock(fight)
    settle(fight, table)
    react(fight, table)


def _apply(fight: Fight, action: Action, table: Table) -> None:
    take(fight, fight.combatants[fight.turn], action, table)


ENGINE = Engine(begin, auto, _end_turn, aftermath, _settle, choices, _apply)
