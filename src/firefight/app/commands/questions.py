"""Answering a question, and choosing which reactions ask one."""

from firefight.app.commands import odds, overrides, rolling
from firefight.app.games import GameCall
from firefight.app.pending_question import may_answer, pending_in
from firefight.app.views.question import question_for
from firefight.core.ability import Switch, When
from firefight.core.commands import Forms, Slot, choice_of
from firefight.core.errors import BadInput, Refused
from firefight.core.triggers.held_abilities import abilities_by_name

FORMS = Forms("Reactions")
_ANSWERS = Forms("Reactions")

Reaction = tuple[str, object, str]  # its name, and the holder and field of its switch


@_ANSWERS("yes|y", "Answer the question that is waiting", any_time=True)
def yes(call: GameCall) -> None:
    _reply(call, True)


@_ANSWERS("no|n", "Answer it the other way", any_time=True)
def no(call: GameCall) -> None:
    _reply(call, False)


def _reply(call: GameCall, answer: bool) -> None:
    pending = pending_in(call.fight)
    if pending is None or not may_answer(call.viewer, pending):
        raise Refused("No question is waiting." if call.viewer.gm else "No question is waiting for you.")
    call.reply = answer


FORMS += _ANSWERS
_MEANWHILE = {
    verb
    for forms in (_ANSWERS, rolling.FORMS, overrides.NOTES, odds.FORMS)
    for form in forms
    for verb in form.verbs
}


def check_nothing_waits(call: GameCall, verb: str = "") -> None:
    """Anything else could change what the waiting command will do when it is run again."""
    if (pending := pending_in(call.fight)) is None or verb in _MEANWHILE:
        return
    if (question := question_for(call.viewer)) and may_answer(call.viewer, pending):
        raise Refused(f"A question is waiting: {question['text']} Say yes or no first.")
    whom = question["who"] if question and question["who"] else "the GM"
    raise Refused(f"The table is waiting for {whom}. Try again in a moment.")


def _reactions(call: GameCall) -> dict[str, Reaction]:
    who = call.actor
    found: dict[str, Reaction] = {name: (name, who, field) for name, field in call.game.reactions.items()}
    for name, number in abilities_by_name(who).items():
        if who.abilities[number].moments:
            found[name] = name, who.abilities[number], "switch"
    return found


def _reaction(call: GameCall, text: str) -> Reaction:
    if not _reactions(call):
        raise BadInput(
            f"{call.viewer.name(call.actor)} has no abilities. For someone else's: NAME: react ..."
        )
    return choice_of("reaction or ability", _reactions).read(call, text)  # type: ignore[no-any-return]


SLOTS: dict[str, Slot[GameCall]] = {"REACTION": Slot(_reaction, _reactions)}


@FORMS("react REACTION SWITCH", "Whether an ability or a reaction is used: react lucky off", any_time=True)
def react(call: GameCall, reaction: Reaction, switch: bool) -> None:
    _switch(call, reaction, Switch.ON if switch else Switch.OFF)


@FORMS("react REACTION ask", "Be asked each time: react lucky ask", any_time=True)
def react_by_asking(call: GameCall, reaction: Reaction) -> None:
    _switch(call, reaction, Switch.ASK)


def _switch(call: GameCall, reaction: Reaction, switch: Switch) -> None:
    (name, holder, field), who = reaction, call.actor
    if holder is not who:
        _check_it_is_a_choice(call, name, switch)
    setattr(holder, field, switch)
    will = {Switch.ON: "will", Switch.OFF: "will not", Switch.ASK: "will be asked whether to"}[switch]
    call.table.line("")
    call.table.aside(who, f"{{}} {will} {{}}." if holder is who else f"{{}} {will} use {{}}.", who, name)
    if switch == Switch.ASK and not call.fight.asks:
        call.table.aside(who, "But the ruling `questions` is off, so nobody is asked.")


def _check_it_is_a_choice(call: GameCall, name: str, switch: Switch) -> None:
    ability = call.actor.abilities[abilities_by_name(call.actor)[name]]
    if switch == Switch.ASK and (ability.listens(When.ALWAYS) or ability.listens(When.USED)):
        call.refuse("Nothing sets {} off, so there is no moment at which to ask.", name)
    if ability.condition and not call.viewer.gm:
        call.refuse("{} comes with a condition, so only the GM can change it.", name)
