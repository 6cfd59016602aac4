"""The GM's modifiers and named effects."""

from dataclasses import replace

from firefight.app.commands.modifiers import Modifier
from firefight.app.games import GameCall
from firefight.app.views import effect_size
from firefight.core.commands import LAST_WORD, Forms
from firefight.core.effects import Timer
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_EFFECTS
from firefight.core.names import fold
from firefight.core.state import Combatant, Effect, Tick

FORMS = Forms(LAST_WORD, gm_only=True)


def check_room(call: GameCall, who: Combatant) -> None:
    if len(who.live_effects) >= MOST_EFFECTS:
        raise BadInput(f"{call.viewer.name(who)} has {MOST_EFFECTS} effects, which is the limit. Clear some.")


def attach(call: GameCall, who: Combatant, effect: Effect) -> None:
    check_room(call, who)
    who.effects.append(effect)


@FORMS("mod|modifier MODIFIER [DURATION]", "A one-off modifier on the next roll: mod +2 high ground")
@FORMS(
    "mod|modifier NAME MODIFIER [DURATION]",
    "A modifier for anyone, on any number. With a duration, it is on every roll: mod kira -2 smoke on dodge",
)
def modify(
    call: GameCall, modifier: list[Modifier], name: Combatant | None = None, duration: Timer | None = None
) -> None:
    who = name or call.actor
    for effect in (one.effect(call, who) for one in modifier):
        if duration:
            give_effect(call, [who], effect.label, effect.amount, effect.stat, duration)
            continue
        others = [other for other in _namesakes(who, effect) if other.ends_on == Tick.USE]
        attach(call, who, effect)
        call.table.line("{} has another one-off modifier" if others else "{} has a one-off modifier", who)
        call.table.aside(who, "({}: {})", effect.label, effect_size(call.game.stats, effect))
        call.table.say(", and they add up." if others else ".")


@FORMS(
    "effect GROUP TITLE AMOUNT [to|on] STAT [DURATION] [stacking]",
    "A named change to a number. Given again, it replaces itself unless it is stacking: "
    "effect kira Inspired +2 attack for 2 rounds",
)
@FORMS("effect GROUP TITLE [DURATION]", "A reminder that changes no number")
def give_effect(
    call: GameCall,
    group: list[Combatant],
    title: str,
    amount: int = 0,
    stat: int = 0,
    duration: Timer | None = None,
    stacking: bool = False,
) -> None:
    """The same effect given again takes the place of the first, unless it is said to stack."""
    for who in group:
        effect = replace(
            duration(who) if duration else Effect(label=""), label=title, amount=amount, stat=stat
        )
        earlier = [other for other in _namesakes(who, effect) if other.ends_on != Tick.USE]
        who.effects = [other for other in who.effects if stacking or other not in earlier]
        attach(call, who, effect)
        call.table.line("{} is under {}", who, title)
        if amount:
            call.table.aside(who, "({})", effect_size(call.game.stats, effect))
        say_how_long(call, effect)
        if earlier:
            call.table.say("It adds to the earlier {}." if stacking else "It replaces the earlier {}.", title)


def _namesakes(who: Combatant, effect: Effect) -> list[Effect]:
    same = fold(effect.label), effect.stat, effect.condition
    return [other for other in who.live_effects if (fold(other.label), other.stat, other.condition) == same]


def say_how_long(call: GameCall, effect: Effect | None) -> None:
    words = call.game.timer_words(call.fight, effect) if effect else None
    if words:
        call.table.quote(words)
    call.table.say(".")
