"""The GM's last word on numbers, conditions and rulings, the same in every game."""

from dataclasses import asdict, replace
from typing import Any

from firefight.app.commands.abilities import from_the_catalogue
from firefight.app.commands.effects import attach, check_room, say_how_long
from firefight.app.games import GameCall
from firefight.core.commands import LAST_WORD, Forms, Setting, Slot, choice_of, settings
from firefight.core.effects import Timer
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_CREDITS
from firefight.core.names import fold, listed, pick, pick_name, read_name
from firefight.core.state import Combatant, Effect, Tactic
from firefight.core.triggers.held_abilities import OwnCondition, put_under
from firefight.core.when_if_do import Shown, key_of

FORMS = Forms(LAST_WORD, gm_only=True)
NOTES = Forms("The log", gm_only=True)

_SETTINGS: dict[str, Setting[Any, Any]] = {
    "player": settings.flag("player"),
    "flying": settings.flag("flying"),
    "tactic": settings.one_of("tactic", Tactic),
    "morale": settings.whole("morale", 0, 100),
    "credits": settings.whole("credits", 0, MOST_CREDITS),
}


def settings_of(call: GameCall) -> dict[str, Setting[Any, Any]]:
    return {**_SETTINGS, **call.game.settings}


def _field(call: GameCall, text: str) -> str:
    named = (
        (spelling, name) for name, setting in settings_of(call).items() for spelling in (name, *setting.aka)
    )
    return pick(text, named, "number")


def _marks(call: GameCall) -> dict[str, int | str]:
    effects = (effect for who in call.found.get("GROUP", ()) for effect in who.live_effects)
    return {
        **{effect.label: effect.label for effect in effects if is_named(effect)},
        **call.game.conditions,
    }


def is_named(effect: Effect) -> bool:
    """Not the timer of one of the game's conditions, nor a part of one of the group's own."""
    return not effect.condition and effect.shown != Shown.NOT_AT_ALL


def condition_names(call: GameCall) -> list[str]:
    return [*call.game.conditions, *from_the_catalogue(call, lambda reader: reader.scope.own_conditions)]


def _condition(call: GameCall, text: str) -> int | OwnCondition:
    """The catalogue is opened only for a name that is not one of the game's own."""
    name = (
        fold(text)
        if fold(text) in call.game.conditions
        else pick_name(text, condition_names(call), "condition")
    )
    if name in call.game.conditions:
        return call.game.conditions[name]
    return from_the_catalogue(call, lambda reader: reader.condition(name))


SLOTS: dict[str, Slot[GameCall]] = {
    "CONDITION": Slot(_condition, condition_names),
    "FIELD": Slot(_field, settings_of),
    "VALUE": Slot(
        lambda call, text: text,
        lambda call: settings_of(call)[call.found["FIELD"]].choices if "FIELD" in call.found else (),
    ),
    "MARK": choice_of("condition or effect", _marks),
}


@FORMS(
    "set GROUP FIELD [to] VALUE",
    "Change anything on a sheet. With a sign, it changes a count such as injuries: set kira armor 5",
)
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
    call: GameCall, group: list[Combatant], condition: int | OwnCondition, duration: Timer | None = None
) -> None:
    for who in group:
        if isinstance(condition, OwnCondition):
            _set_own_condition(call, who, condition, duration)
            continue
        name = _condition_name(call, who, condition)
        timed = any(effect.condition == condition for effect in who.live_effects)
        if duration and not timed and _has(call, who, name):
            call.refuse(
                "{} is {} already, and a timer would end that too. Try: clear {} {}", who, name, who, name
            )
        _forget_timer(who, condition)
        call.table.line("{} is now {}", who, name)
        timer = replace(duration(who), label=name.capitalize(), condition=condition) if duration else None
        if timer:
            attach(call, who, timer)
        say_how_long(call, timer)
        call.game.set_condition(call, who, condition, True)


def _set_own_condition(
    call: GameCall, who: Combatant, condition: OwnCondition, duration: Timer | None
) -> None:
    check_room(call, who)
    put_under(call.fight, call.game.trigger_rules, who, condition)
    parts = [effect for effect in who.live_effects if effect.key == condition.parts[0].key]
    if timer := duration and duration(who):
        for part in parts:
            part.ends_on, part.whose, part.left = timer.ends_on, timer.whose, timer.left
            part.turns_owed = timer.turns_owed
    call.table.line("{} is now {}", who, condition.name)
    say_how_long(call, parts[0])


@FORMS("clear|end GROUP MARK", "Take a condition or an effect off: clear trooper 2 prone")
def clear(call: GameCall, group: list[Combatant], mark: int | str) -> None:
    name, cleared = _condition_name(call, group[0], mark) if isinstance(mark, int) else mark, False
    is_a_condition = isinstance(mark, int)
    for who in group:
        who.effects = [effect for effect in who.effects if effect.left > 0]
        before = asdict(who)
        if isinstance(mark, int):
            _forget_timer(who, mark)
            call.game.set_condition(call, who, mark, False)
        else:
            ended = [effect for effect in who.effects if effect.label == mark or effect.key == key_of(mark)]
            who.effects = [effect for effect in who.effects if effect not in ended]
            is_a_condition |= any(effect.shown != Shown.EFFECT for effect in ended)
            for brought in (effect.condition for effect in ended if effect.condition):
                call.game.set_condition(call, who, brought, False)
        if asdict(who) != before:
            cleared = True
            call.table.line("{} is no longer {}." if is_a_condition else "{} is rid of {}.", who, name)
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


@NOTES("title TEXT", "Change the fight's title")
def change_title(call: GameCall, text: str) -> None:
    call.fight.title = read_name(text)
    call.table.whisper("The title is now {}.", call.fight.title)


@NOTES("secret TEXT", "Put a line in the log, for the GM alone")
def secret(call: GameCall, text: str) -> None:
    call.table.whisper("Secret: {}", text)


def _condition_name(call: GameCall, who: Combatant, condition: int) -> str:
    named = [*call.game.conditions_of(who).items(), *call.game.conditions.items()]
    return next(name for name, code in named if code == condition)


def _forget_timer(who: Combatant, condition: int) -> None:
    who.effects = [effect for effect in who.effects if effect.condition != condition]
