"""The GM's last word on numbers, conditions and rulings, the same in every game."""

from dataclasses import asdict, replace
from typing import Any

from firefight.app.commands.slots import Modifier
from firefight.app.games import GameCall
from firefight.app.views import effect_size
from firefight.core import settings
from firefight.core.commands import LAST_WORD, Forms, Setting, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_EFFECTS
from firefight.core.names import fold, listed, pick
from firefight.core.state import Combatant, Effect, Tactic

FORMS = Forms(LAST_WORD, gm_only=True)
NOTES = Forms("The log", gm_only=True)

_SETTINGS: dict[str, Setting[Any, Any]] = {
    "player": settings.flag("player"),
    "tactic": settings.one_of("tactic", Tactic),
    "morale": settings.whole("morale", 0, 100),
}


def settings_of(call: GameCall) -> dict[str, Setting[Any, Any]]:
    return {**_SETTINGS, **call.game.settings}


def _field(call: GameCall, text: str) -> str:
    named = (
        (spelling, name) for name, setting in settings_of(call).items() for spelling in (name, *setting.aka)
    )
    return pick(text, named, "number")


def _marks(call: GameCall) -> dict[str, int | str]:
    effects = (effect for who in call.found.get("GROUP", ()) for effect in who.effects)
    return {
        **{effect.label: effect.label for effect in effects if not effect.condition},
        **call.game.conditions,
    }


SLOTS: dict[str, Slot[GameCall]] = {
    "FIELD": Slot(_field, settings_of),
    "VALUE": Slot(
        lambda call, text: text,
        lambda call: settings_of(call)[call.found["FIELD"]].choices if "FIELD" in call.found else (),
    ),
    "MARK": Slot(lambda call, text: pick(text, _marks(call).items(), "condition or effect"), _marks),
}


def attach(call: GameCall, who: Combatant, effect: Effect) -> None:
    if len(who.effects) >= MOST_EFFECTS:
        raise BadInput(f"{call.viewer.name(who)} has {MOST_EFFECTS} effects, which is the limit. Clear some.")
    who.effects.append(effect)


@FORMS("mod|modifier MODIFIER", "A one-off modifier on the next roll: mod +2 high ground")
@FORMS(
    "mod|modifier NAME MODIFIER", "A one-off modifier for anyone, on any number: mod kira -2 smoke on dodge"
)
def modify(call: GameCall, modifier: list[Modifier], name: Combatant | None = None) -> None:
    who = name or call.actor
    for one in modifier:
        attach(call, who, one.effect())
        call.table.line("{} has a one-off modifier", who)
        call.table.aside(who, "({}: {})", one.label, effect_size(call.game.stats, one.effect()))
        call.table.say(".")


@FORMS(
    "effect GROUP TITLE AMOUNT [to|on] STAT [DURATION]",
    "A named change to a number: effect kira Inspired +2 attack for 2 rounds",
)
@FORMS("effect GROUP TITLE [DURATION]", "A reminder that changes no number")
def give_effect(
    call: GameCall,
    group: list[Combatant],
    title: str,
    amount: int = 0,
    stat: int = 0,
    duration: Effect | None = None,
) -> None:
    for who in group:
        effect = replace(duration or Effect(label=title), label=title, amount=amount, stat=stat)
        attach(call, who, effect)
        call.table.line("{} is under {}", who, title)
        if amount:
            call.table.aside(who, "({})", effect_size(call.game.stats, effect))
        _say_how_long(call, effect)


@FORMS("set GROUP FIELD [to] VALUE", "Change anything on a sheet: set kira armor 5")
def set_field(call: GameCall, group: list[Combatant], field: str, value: str) -> None:
    setting = settings_of(call)[field]
    for who in group:
        before = setting.get(who)
        setting.put(call.fight, who, value)
        call.table.whisper(
            "The GM sets {}'s {} from {} to {}.",
            who,
            field,
            settings.shown(before),
            settings.shown(setting.get(who)),
        )


@FORMS("set GROUP CONDITION [DURATION]", "Put a condition on: set trooper 2 prone")
def set_condition(
    call: GameCall, group: list[Combatant], condition: int, duration: Effect | None = None
) -> None:
    name = _condition_name(call, condition)
    for who in group:
        timed = any(effect.condition == condition for effect in who.effects)
        if duration and not timed and _has(call, who, name):
            call.refuse(
                "{} is {} already, and a timer would end that too. Try: clear {} {}", who, name, who, name
            )
        _forget_timer(who, condition)
        call.table.line("{} is now {}", who, name)
        if duration:
            attach(call, who, replace(duration, label=name.capitalize(), condition=condition))
        _say_how_long(call, duration)
        call.game.set_condition(call, who, condition, True)


@FORMS("clear|end GROUP MARK", "Take a condition or an effect off: clear trooper 2 prone")
def clear(call: GameCall, group: list[Combatant], mark: int | str) -> None:
    name, cleared = _condition_name(call, mark) if isinstance(mark, int) else mark, False
    for who in group:
        before = asdict(who)
        if isinstance(mark, int):
            _forget_timer(who, mark)
            call.game.set_condition(call, who, mark, False)
        else:
            who.effects = [effect for effect in who.effects if effect.label != mark]
        if asdict(who) != before:
            cleared = True
            call.table.line("{} is no longer {}." if isinstance(mark, int) else "{} is rid of {}.", who, name)
    if not cleared and _has(call, group[0], name):
        call.refuse("{} is {} because of another condition. Clear that one.", group[0], name)
    if not cleared:
        call.refuse(
            "{} is not {}." if len(group) == 1 else "Neither {} nor the others are {}.", group[0], name
        )


def _has(call: GameCall, who: Combatant, condition: str) -> bool:
    return any(badge.name == condition for badge in call.game.view(call.fight).card_of(who).badges)


@FORMS("rule|ruling TEXT", "Change a switch from here on: rule KEY VALUE")
def change_ruling(call: GameCall, text: str) -> None:
    key, _, value = text.replace("=", " ").replace(":", " ").strip().rpartition(" ")
    if not key:
        in_force = call.game.sheets.rulings_in_force(call.fight.rulings)
        raise BadInput(
            f"Give a switch and its value. Now: {listed([f'{k} {v}' for k, v in in_force.items()], 'and')}."
        )
    call.fight.rulings = call.game.sheets.with_rulings(call.fight.rulings, {key.strip(): value})
    call.table.line("New ruling: {} is {}.", fold(key), value)


@NOTES("note|narrate TEXT", "Put a line in the log, for everyone")
def note(call: GameCall, text: str) -> None:
    call.table.line("{}", text)


@NOTES("secret TEXT", "Put a line in the log, for the GM alone")
def secret(call: GameCall, text: str) -> None:
    call.table.whisper("Secret: {}", text)


def _condition_name(call: GameCall, condition: int) -> str:
    return next(name for name, code in call.game.conditions.items() if code == condition)


def _forget_timer(who: Combatant, condition: int) -> None:
    who.effects = [effect for effect in who.effects if effect.condition != condition]


def _say_how_long(call: GameCall, effect: Effect | None) -> None:
    words = call.game.timer_words(call.fight, effect) if effect else None
    if words:
        call.table.quote(words)
    call.table.say(".")
