"""From typed words to a command that has been run."""

import re
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any

from firefight.app.commands import effects, questions, terrain
from firefight.app.commands.consequences import telling_consequences
from firefight.app.commands.numbering import close_gaps_in_numbers
from firefight.app.commands.players_map import keep_to_what_is_known
from firefight.app.commands.registry import forms_of, help_lines, slots_of, verbs_of
from firefight.app.commands.several_steps import BETWEEN, END, steps_of, why_stop
from firefight.app.games import GameCall
from firefight.core.commands import LAST_WORD, ROSTER, Form
from firefight.core.commands.grammar import Field, plain_usage, typed_words
from firefight.core.commands.matching import readings_of, understand
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream, read_faces
from firefight.core.errors import BadInput, DieNeeded, Refused
from firefight.core.limits import LONGEST_COMMAND, MOST_COMMAND_WORDS
from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.names import printable, suggestion
from firefight.core.recorder import Recorder
from firefight.core.space import distance
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Fight
from firefight.core.triggers.preparing import prepare
from firefight.core.triggers.victory import winner
from firefight.core.viewer import PARTY, Viewer

Command = str | Sequence[str]  # as it was typed, or the words and `Field`s of a form


def words_of(command: Command) -> list[str]:
    parts = [command] if isinstance(command, str) else command
    words = [word for part in parts for word in ([part] if isinstance(part, Field) else part.split())]
    if not words:
        raise BadInput("There is no command. Try: help")
    if len(" ".join(parts)) > LONGEST_COMMAND or len(words) > MOST_COMMAND_WORDS:
        raise BadInput(f"A command has at most {LONGEST_COMMAND} characters and {MOST_COMMAND_WORDS} words.")
    if printable("".join(words)) != "".join(words):
        raise BadInput("The command has a control character in it. Retype it.")
    return words


def run(call: GameCall, command: Command) -> None:
    words = words_of(command)
    if words[0].lower() in ("help", "?"):
        call.answer = help_lines(call.game, " ".join(words[1:]), call.viewer.gm)
        return
    if call.viewer.gm:
        words = _take_dice(call, take_prefixes(call, words))
    first, *later = steps_of(call.game, words) if call.viewer.gm else [words]
    if later:
        _run_steps(call, first, later)
    else:
        _run_one(call, words)


def _run_steps(call: GameCall, first: list[str], later: list[list[str]]) -> None:
    """Once a die has been rolled, a step that cannot be done stops the rest, and what came before stands."""
    before, dice = copy(call.fight), call.table.dice
    _run_one(call, first)
    for place, words in enumerate(later):
        if call.answer is not None:
            break
        if not (reason := _why_not_go_on(call, before, words)):
            _run_one(call, words)
        elif dice.rolled or dice.repeated:
            left = BETWEEN.join(" ".join(step) for step in later[place:])
            call.table.whisper("{} So this was not done: {}", reason, left)
            return
        else:
            raise Refused(f"Nothing was done, since `{' '.join(words)}` could not follow. {reason}")
    if call.answer is not None:
        raise BadInput("One of those steps only asks, so nothing was done. Type it by itself.")


def _why_not_go_on(call: GameCall, before: Fight, words: list[str]) -> str:
    """Tries the step on a copy, as far as its first die, since a refusal can leave a fight half changed."""
    fight = copy(call.fight)
    if reason := why_stop(before, fight, NOBODY if words[0].lower() == END else before.turn):
        return reason
    table, actor = Recorder(fight, Dice(Stream(0), all_by_hand=True)), call.acting_as
    acting_as = None if actor is None else fight.combatants[actor.index]
    trial = replace(call, fight=fight, table=table, viewer=Viewer(fight), acting_as=acting_as)
    target = _understand(trial, words)[1].get("target")
    if reason := why_stop(before, fight, NOBODY if target is None else target.index):
        return reason
    try:
        with suppress(DieNeeded):
            _run_one(trial, words)
    except Refused as refusal:
        return str(refusal).partition(" Try: ")[0]
    return ""


def _run_one(call: GameCall, words: list[str]) -> None:
    questions.check_nothing_waits(call, words[0].lower())
    if (
        not call.viewer.gm
        and call.out_of_turn
        and not any(form.any_time and words[0].lower() in form.verbs for form in forms_of(call.game))
    ):
        raise Refused("It is not your turn.")
    form, arguments = _understand(call, words)
    if "modifier" in arguments and "[MODIFIER]" in form.usage:
        if not call.viewer.gm:
            raise Refused("Only the GM gives modifiers.")
        for modifier in arguments.pop("modifier"):
            defender = arguments.get("target") if modifier.stat in call.game.defenses else None
            bearer = defender or call.actor
            effects.attach(call, bearer, modifier.effect(call, bearer))
    arguments |= keep_to_what_is_known(call, form, arguments, lambda other: _understand(other, words)[1])
    if call.fight.pending:  # so it is one that changes nothing
        form.run(call, **arguments)
    else:
        carry_out(call, form, arguments)


def carry_out(call: GameCall, form: Form, arguments: dict[str, Any]) -> None:
    """A command that has been understood, and all that follows from any."""
    call.table.watch.on_foot = form.topic not in (LAST_WORD, ROSTER) and form not in terrain.FORMS
    if form.topic == ROSTER:  # a question is saved with the fight as it was, which lacks any newcomer
        call.table.answers = None
    victor, unseen = winner(call.fight), [who for who in call.fight.combatants if not who.seen]
    call.fight.stalemate = False
    look_around(call.fight)
    edits = form.topic in (LAST_WORD, ROSTER) and form not in effects.FORMS  # an effect says all that it does
    with telling_consequences(call) if edits else nullcontext():
        form.run(call, **arguments)
        call.game.settle(call)
    for line in call.table.lines if form.topic == LAST_WORD else ():
        line.overridden = True
    if call.answer is None:
        prepare(call.fight)
        call.game.engine.settle(call.fight, call.table)
        if call.fight.turn != NOBODY and (up := call.fight.combatants[call.fight.turn]).removed:
            call.game.dismiss(call, up)  # an event has removed it
    prepare(call.fight)
    _after_any_move(call.fight)
    close_gaps_in_numbers(call, unseen)
    if winner(call.fight) != victor:
        _announce_any_winner(call)
    call.table.catch_up()


def _after_any_move(fight: Fight) -> None:
    look_around(fight)
    fight.map.rulings = [
        one for one in fight.map.rulings if distance(one.at, fight.combatants[one.target]) == 0
    ]


def take_prefixes(call: GameCall, words: list[str]) -> list[str]:
    """Notes `force` and who is acting on the call, and gives back the command itself."""
    if words[0].lower() == "force" and len(words) > 1 and not _is_a_command(call, words):
        call.forced = True
        return take_prefixes(call, words[1:])
    verbs = verbs_of(call.game)
    named = words[1:] if words[0].lower() == "as" else words
    failure: BadInput | None = None
    for cut in range(typed_words(named[1:]), 0, -1):
        verb = named[cut].lower()
        verb = next(
            (form for form in (verb, verb.removesuffix("s"), verb.removesuffix("es")) if form in verbs), verb
        )
        spoken_to = named[cut - 1].endswith(":")
        if spoken_to or (verb in (*verbs, "force") and words[0].lower() not in verbs):
            try:
                call.acting_as = call.find(" ".join(named[:cut]).removesuffix(":"))
            except BadInput as error:
                failure = error if spoken_to or named is not words else failure
            else:
                return take_prefixes(call, [verb, *named[cut + 1 :]])
    if failure and words[0].lower() not in verbs:
        raise failure
    return words


def _is_a_command(call: GameCall, words: list[str]) -> bool:
    """A game may have commands of its own that start with `force`."""
    return any(True for _ in readings_of(_open_forms(call), slots_of(call.game), words))


def _take_dice(call: GameCall, words: list[str]) -> list[str]:
    found = re.fullmatch(r"(.+?) (?:--)?(?:dice|rolled) ([\d?][\d?, ]*)", " ".join(words), re.IGNORECASE)
    forms = (form for form in forms_of(call.game) if words[0].lower() in form.verbs)
    free_text = typed_words(words) < len(words) or any(form.items[-1] == "TEXT" for form in forms)
    if not found or free_text:
        return words
    if not call.repeated:
        call.table.dice.entered = [*read_faces(found[2]), *call.table.dice.entered]
    return found[1].split()


def _open_forms(call: GameCall) -> list[Form]:
    return [form for form in forms_of(call.game) if call.viewer.gm or not form.gm_only]


def _understand(call: GameCall, words: list[str]) -> tuple[Form, dict[str, Any]]:
    if understood := understand(call, _open_forms(call), slots_of(call.game), words):
        return understood
    raise _not_understood(call, words[0].lower())


def _not_understood(call: GameCall, verb: str) -> Exception:
    forms = [form for form in forms_of(call.game) if verb in form.verbs]
    usages = [plain_usage(form.usage) for form in forms if call.viewer.gm or not form.gm_only]
    if usages:
        unit = " A LENGTH has its unit, as in 3m." if any("LENGTH" in usage for usage in usages) else ""
        return BadInput(f"That is not how `{verb}` goes.{unit} Try: {'; or '.join(usages)}")
    if forms:
        return Refused(f"Only the GM can use `{verb}`.")
    if verb in ("show", "log") and call.viewer.gm:
        return BadInput(
            f"`{verb}` changes nothing, so it is not a table command. Try: firefight {verb} FIGHT"
        )
    hint = suggestion(verb, verbs_of(call.game, call.viewer.gm), "Try: help")
    return BadInput(f"There is no command '{verb}'. {hint}")


def _announce_any_winner(call: GameCall) -> None:
    fight, victor = call.fight, winner(call.fight)
    if victor == DRAW:
        anyone_left = any(who.acts for who in fight.combatants)
        call.table.line(
            "The fight is over, and nobody has won." if anyone_left else "Nobody is left fighting."
        )
    elif victor != UNDECIDED:
        tell = call.table.line if Viewer(fight, PARTY).knows_of_side(victor) else call.table.whisper
        tell("The fight is over: {} won.", fight.sides[victor])
    if victor != UNDECIDED:
        call.table.mark("outcome")
