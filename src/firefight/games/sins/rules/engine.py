"""Running a fight with nobody at the table."""

from firefight.core.engine import Engine
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.victory import DRAW, UNDECIDED, winner
from firefight.games.sins.choices import apply, choices
from firefight.games.sins.rules.actions import Do, doing
from firefight.games.sins.rules.perform import take
from firefight.games.sins.rules.stalemates import is_hopeless
from firefight.games.sins.rules.state import Fight
from firefight.games.sins.rules.tactics import choose, tend
from firefight.games.sins.rules.turns import begin, next_turn

STALEMATE_CHECK_ROUNDS = 10


def auto(fight: Fight, table: Table) -> None:
    """Plays the current turn by the tactic, and goes on to the next."""
    if fight.turn != NOBODY:
        actor, action = fight.combatants[fight.turn], doing(Do.END_TURN)
        while True:
            action = choose(fight, actor, action)
            if action.kind == Do.END_TURN:
                break
            take(fight, actor, action, table)
    before = fight.round
    next_turn(fight, table)
    # One that was found before is looked at again, since the GM may have changed the fight.
    if fight.stalemate or (fight.round != before and fight.round % STALEMATE_CHECK_ROUNDS == 0):
        fight.stalemate = winner(fight) == UNDECIDED and not _anyone_dying(fight) and is_hopeless(fight)


def aftermath(fight: Fight, victor: int, table: Table) -> None:
    """The winners tend their own Dying, or every side does after a draw, until no save is left to roll."""
    while _anyone_dying(fight):
        if fight.turn != NOBODY and (victor == DRAW or fight.combatants[fight.turn].side == victor):
            actor = fight.combatants[fight.turn]
            action = tend(fight, actor)
            while action.kind != Do.END_TURN:
                take(fight, actor, action, table)
                action = tend(fight, actor)
        next_turn(fight, table)


def _anyone_dying(fight: Fight) -> bool:
    for who in fight.combatants:
        if who.health == Health.DYING and not who.removed:
            return True
    return False


ENGINE = Engine(begin, auto, aftermath, choices, apply)
