"""The pages of commands, from the same strings as `--help` and `help`."""

import re
from collections import Counter, defaultdict

from firefight.app.commands.registry import forms_of
from firefight.app.games import all_games
from firefight.core.commands.grammar import parse_usage, plain_usage
from tests.kit import shell_commands
from tests.manual.markdown import bullets, quoted


def shell_page():
    yield "Shell commands"
    yield (
        "Each follows `firefight`, and `--help` gives an example of it. "
        "All but `play` take [`--json`](../programming/json.md)."
    )
    commands = shell_commands()
    uses = Counter(flag for command in commands.values() for flag in _flags(command))
    shared = [flag for flag, count in uses.items() if count > 1]
    items = []
    for name, command in commands.items():
        arguments = [one.metavar for one in command.params if one.param_type_name == "argument"]
        common = quoted(usage.split()[0] for usage, text in _flags(command) if (usage, text) in shared)
        items.append(
            f"- **`{' '.join([name, *arguments])}`** {command.help} {common and f'Takes {common}.'}".strip()
        )
        items += [f"  - `{usage}` {text}" for usage, text in _flags(command) if (usage, text) not in shared]
    yield "\n".join(items)
    yield "## Flags that several commands take"
    yield "\n".join(f"- `{usage}` {text}" for usage, text in shared)


def _flags(command):
    return [
        (f"{one.opts[0]} {one.metavar or ''}".strip(), one.help)
        for one in command.params
        if one.param_type_name == "option" and one.opts != ["--json"] and not one.hidden
    ]


def shared_page():
    game = all_games()[0]
    forms = [form for form in forms_of(game) if form not in game.forms]
    yield "Table commands"
    yield (
        "These work in both games, and [Sins](sins-commands.md) and [SLA](sla-commands.md) add their own. "
        "Put your own words in place of capitals: a POINT is `10,4`, a LENGTH is `5m`, and a SWITCH is `on` "
        "or `off`. What is in brackets can be left out. "
        "`help WORD` gives examples, and [another page](table.md) explains names and durations. "
        f"Players may use only {quoted(dict.fromkeys(form.verbs[0] for form in forms if not form.gm_only))}."
    )
    yield from _by_topic(forms, mark="")


def game_page(game):
    yield f"{game.title}: commands"
    yield (
        "These add to [the shared commands](table-commands.md). `help WORD` gives examples, and shows "
        "which take a modifier such as `+2 high ground`."
    )
    yield from _by_topic(game.forms, mark=" (GM)")
    yield "## What set can change"
    yield quoted([*game.settings, "tactic", "morale", "player"])


def _by_topic(forms, mark):
    topics = defaultdict(list)
    for form in forms:
        topics[form.topic].append(form)
    for topic, some in topics.items():
        yield f"## {topic}"
        yield bullets(rows_of(some, mark))


def rows_of(forms, mark=""):
    """Forms that have the same help share a row. Other wordings of one are left out."""
    usages = defaultdict(list)
    for form in forms:
        if not form.same_as:
            usages[_without_example(form) + mark * form.gm_only].append(_usage(form))
    return [(quoted(some), text) for text, some in usages.items()]


def _usage(form):
    """Without modifiers, and without the words that are only there to read well."""

    def kept(clause):
        heeded = form.heeds(parse_usage(clause[1]))
        return clause[0] if heeded and clause[1] != "MODIFIER" else ""

    return plain_usage(re.sub(r" \[([^]]*)]", kept, form.usage))


def _without_example(form):
    return re.sub(rf": (\w+: )?({'|'.join(form.verbs)}) .*", "", form.help)
