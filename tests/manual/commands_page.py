"""The page of commands."""

import re
from collections import defaultdict

from firefight.app.commands.registry import forms_of
from firefight.app.games import all_games
from firefight.app.glossary import commands
from firefight.app.glossary.topics import quoted
from tests.kit import shell_commands
from tests.manual.markdown import listed


def page():
    first = all_games()[0]
    players = [form.verbs[0] for form in forms_of(first) if form not in first.forms and not form.gm_only]
    yield "Commands"
    yield "## In the shell"
    yield "Each follows `firefight`. `--help` gives its flags and an example."
    panels = defaultdict(list)
    for name, command in shell_commands().items():
        group, _, word = name.rpartition(" ")
        panels[f"After `{group}`" if group else command.rich_help_panel].append(word)
    yield from (f"**{panel}:** {quoted(words)}" for panel, words in panels.items())
    yield "## At the table"
    yield (
        "`help WORD` says how to type one, with examples, and `firefight rules WORD` finds one by what it "
        f"does. Of those that both games have, players may use only {quoted(dict.fromkeys(players))}."
    )
    yield from listed(commands.shared(first), verbs)
    for game in all_games():
        yield f"## {game.title}"
        yield from listed(commands.of_game(game), verbs)


def verbs(term):
    """With the next word, where the verb alone would not say what it does."""
    return [re.match(r"(put|go|bring|play|fire|spend) [a-z]+|\S+", usage)[0] for usage in term.words]
