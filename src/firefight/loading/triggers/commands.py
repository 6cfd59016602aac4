"""Reading the commands of a `do`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from firefight.core.commands import Form
from firefight.core.commands.grammar import plain_usage
from firefight.core.commands.matching import understand
from firefight.core.errors import BadInput
from firefight.core.limits import LONGEST_COMMAND, LONGEST_NOTE, MOST_COMMAND_WORDS, MOST_ITEMS
from firefight.core.names import listed, printable, suggestion
from firefight.core.when_if_do import Instruction, Verb
from firefight.loading.field_types import text_of
from firefight.loading.nodes import Node, Text, each
from firefight.loading.problems import Problems
from firefight.loading.triggers.command_forms import ABILITY_FORMS, FORMS
from firefight.loading.triggers.command_slots import SLOTS
from firefight.loading.triggers.scope import OF_ABILITIES, Scope

NOTES = {"note": Verb.NOTE, "narrate": Verb.NOTE, "secret": Verb.SECRET}
# So that `heal self 3` is told how `heal` goes, and not that nobody is called 'self 3'.
_ABILITY_SLOTS = SLOTS | {
    "GROUP": replace(SLOTS["GROUP"], shape=r"(?!(self|target|attacker|friend) [-+]?\d).*")
}


def read_instructions(node: Node | None, scope: Scope, problems: Problems) -> list[Instruction]:
    found: list[Instruction] = []
    for command in commands_in(node, problems):
        with problems.at(command.place):
            found += read_command(command.text, scope)
    return found


def commands_in(node: Node | None, problems: Problems) -> Iterator[Text]:
    """In brackets YAML splits `at 10,4` at its comma, so what starts with a number is joined up again."""
    texts: list[Text] = []
    for item in each(node):
        with problems.at(item.place):
            if len(texts) == MOST_ITEMS:
                raise BadInput(f"A list has at most {MOST_ITEMS} items.")
            text = text_of(item)
            if texts and re.match(r"[-+]?\.?\d", text):
                texts[-1] = Text(f"{texts[-1].text},{text}", texts[-1].place)
            elif text:
                texts.append(Text(text, item.place))
    return iter(texts)


def read_command(text: str, scope: Scope) -> list[Instruction]:
    words = printable(" ".join(text.split())).split()
    command, verb = " ".join(words), words[0].lower()
    if verb in NOTES and len(words) > 1 and len(command) <= LONGEST_NOTE:
        return [Instruction(verb=NOTES[verb], command=command, text=command.partition(" ")[2])]
    forms = [*FORMS, *ABILITY_FORMS, *scope.vocabulary.forms]
    forms = [form for form in forms if "self" in scope.groups or form.topic != OF_ABILITIES]
    slots = _ABILITY_SLOTS if "self" in scope.groups else SLOTS
    if understood := understand(scope, forms, slots, words_in(command)):
        form, arguments = understood
        made = form.run(**arguments, **({"scope": scope} if "scope" in form.takes else {}))
        instructions = made if isinstance(made, list) else [made]
        instructions[0].command = command
        return instructions
    if "self" in scope.groups:
        raise BadInput(_advice_for_an_ability(verb, forms))
    if usages := [plain_usage(form.usage) for form in forms if verb in form.verbs]:
        raise BadInput(f"A forecast could not run '{command}'. Here it goes: {'; or '.join(usages)}")
    verbs = list(dict.fromkeys(form.verbs[0] for form in forms))
    hint = suggestion(verb, verbs, f"It can run {', '.join(verbs[:-1])} and {listed(verbs[-1:])}.")
    raise BadInput(
        f"A forecast could not run `{verb}`. {hint} Put quotes round a command with a comma in it."
    )


def words_in(command: str) -> list[str]:
    if len(command) > LONGEST_COMMAND or len(words := command.split()) > MOST_COMMAND_WORDS:
        raise BadInput(f"A command has at most {LONGEST_COMMAND} characters and {MOST_COMMAND_WORDS} words.")
    return words


def _advice_for_an_ability(verb: str, forms: list[Form]) -> str:
    if usages := [plain_usage(form.usage) for form in forms if verb in form.verbs]:
        ways = "; or ".join(usages).replace("GROUP", "WHO").replace("LENGTH", "5m")
        return f"That is not how `{verb}` goes. Write {ways}. WHO is self or target."
    if verb in ("reroll", "add", "ignore"):
        return f"`{verb}` is a field of its own, and not a command of `do`."
    verbs = sorted(
        {form.verbs[0] for form in forms if "GROUP" in form.usage or form not in list(FORMS)} - {"side"}
    )
    hint = suggestion(verb, verbs, f"It can {listed(verbs)}, as in: set target prone")
    return f"An ability cannot `{verb}`. {hint}"
