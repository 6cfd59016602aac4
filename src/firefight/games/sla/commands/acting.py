"""How every command that is an order gets checked, given and read back."""

from itertools import islice

from firefight.core.commands import Call
from firefight.core.errors import Refused
from firefight.core.lines import Phrase
from firefight.core.order import sort_order
from firefight.core.state import NOBODY, Tick
from firefight.games.sla.foresight import foresee
from firefight.games.sla.rules.legality import No, why_not
from firefight.games.sla.rules.movement import ends_the_move
from firefight.games.sla.rules.orders import finish, is_hostile
from firefight.games.sla.rules.perform import try_for_free, work
from firefight.games.sla.rules.phases import LONGEST_QUIET, find_turn
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.rules.steps import Step, next_step
from firefight.games.sla.state import Combatant, Do, Fight, Order, Posture, Stat
from firefight.games.sla.wording import order_words, refusal

SlaCall = Call[Fight, Combatant]

# Giving such an order again neither loses the work done nor earns another DEX roll.
_KEPT_STEPS = (Step.DRAW, Step.RELOAD, Step.FIRE_MODE)


def check(call: SlaCall, who: Combatant, order: Order) -> None:
    reason = why_not(call.fight, who, order)
    words = refusal(call.fight, who, order, reason)
    if words and reason < No.TARGET_DEAD:
        raise Refused(call.viewer.words(words))
    call.object(words)
    order.forced = words is not None


def give(call: SlaCall, order: Order, now: bool = False, who: Combatant | None = None) -> None:
    """An order replaces the last one. Anyone can be given one at any time, and it waits for their phases."""
    who = who or call.actor
    check(call, who, order)
    if who.step not in _KEPT_STEPS:
        finish(who)
    who.order = order
    if is_hostile(order.kind) or order.kind in (Do.THROW, Do.SUPPRESS):
        for effect in who.effects:
            if effect.ends_on == Tick.USE and effect.stat == Stat.ROLL:
                effect.stat = Stat.ATTACK  # or a DEX roll on the way would use it up
    if now:
        carry_out(call, who)
        return
    try_for_free(call.fight, who, call.table)
    if who.order.kind != Do.NOTHING:
        read_back(call, who, order_words(call.fight, who, order), moving=False)


def read_back(call: SlaCall, who: Combatant, words: Phrase, moving: bool) -> None:
    """Says what the combatant will do and when it should be done, but not to its enemies."""
    fight, table = call.fight, call.table
    table.line("")
    table.aside(who, "{}:" if who.order.kind == Do.OWN and not moving else "{} will", who)
    words.numbers_of = who.index
    table.quote(words)
    cut_short = who.course.pace != Posture.STANDING and ends_the_move(who)
    if not (cut_short if moving else who.order.repeats or who.order.kind == Do.OVERWATCH):
        for moment in islice(foresee(fight), LONGEST_QUIET):
            if who.index not in (moment.travelling if moving else moment.ordered):
                if moment.round != fight.round:
                    table.aside(who, ", by round {}, phase {}", moment.round, moment.phase)
                else:
                    table.aside(
                        who, ", this phase" if moment.phase == fight.phase else ", by phase {}", moment.phase
                    )
                break
    table.aside(who, ".")
    if cut_short:
        table.aside(who, "The change of stance will end the move, wherever it has got to.")


def carry_out(call: SlaCall, who: Combatant) -> None:
    """The GM's gift: the whole order at once, taking no time."""
    if not call.viewer.gm:
        raise Refused("Only the GM can have an order carried out at once.")
    if not _can_go_on(call.fight, who):
        call.refuse("{} has no order that can be done on the spot. Try: next", who)
    call.table.whisper("{} acts at once.", who)
    hurries, who.hurries, who.order.repeats = who.hurries, False, False
    while _can_go_on(call.fight, who):
        who.can_act = True
        work(call.fight, who, call.table)
    who.hurries = hurries
    take_roll_call(call.fight)


def _can_go_on(fight: Fight, who: Combatant) -> bool:
    return who.order.kind != Do.NOTHING and next_step(fight, who) < Step.WATCH


def take_roll_call(fight: Fight) -> None:
    """After the GM has changed something in mid-declaration: who acts in this phase, and who is up."""
    sort_order(fight)
    for who in fight.combatants:
        who.can_act = who.fighting and acts_in(fight.tables, who, fight.phase)
    if fight.turn == NOBODY or not fight.combatants[fight.turn].can_act:
        find_turn(fight)
