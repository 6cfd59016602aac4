"""The pages of fields, of abilities' words, and of each game's traits and switches."""

import inspect
import re
from dataclasses import fields as dataclass_fields
from dataclasses import is_dataclass, replace

from firefight.app.games import all_games
from firefight.app.glossary import fields, words
from firefight.app.glossary.topics import Term
from firefight.games.sla.sheets import rulings as sla
from firefight.games.sla.state.tables import Tables
from firefight.loading.traits import Takes
from tests.manual.commands_page import verbs
from tests.manual.markdown import listed, table

# These are written by hand more than any others, and their names say the least.
IN_FULL = ("A goal, or an event's when", "An ability")
SLA_TABLES = {one.name: getattr(Tables(), one.name) for one in dataclass_fields(Tables)} | {
    "creation": sla.CreationNumbers()
}


def fields_page():
    yield "Fields"
    yield (
        "For a field's meaning, choices and default, run `firefight rules FIELD`, search the manual at the "
        "table, or point at its label in a builder."
    )
    yield "## Both games"
    yield from listed(topic for topic in fields.shared() if topic.name not in IN_FULL)
    for game in all_games():
        yield f"## {game.title}"
        yield from listed(fields.of_game(game))


def words_page():
    moments, *commands = words.shared()
    yield "The words of missions and abilities"
    for topic in [*(topic for topic in fields.shared() if topic.name in IN_FULL), moments]:
        yield f"## {topic.name}"
        yield table(["Word", "Meaning"], topic.terms)
    yield "## Commands"
    yield (
        "A `do` takes only these, because a forecast can run them. `firefight rules words` says how to write "
        "each. An ability names only `self`, `target` (or `attacker`), `friend` or `nearest enemy`. "
        "An event can also `add` combatants `at` a point. Put quotes round a command that has a comma."
    )
    yield from listed(commands, verbs)
    for game in all_games():
        values, its_commands = words.of_game(game)
        yield f"## {game.title}"
        yield table(["Field", "Takes"], values.terms)
        yield from listed([its_commands], verbs)


def switches_page(game):
    format = game.sheets.FORMAT
    yield f"{game.title}: switches"
    yield "## Rulings"
    yield "Set one under `rulings:`, with `--rule KEY=VALUE`, or with `rule KEY VALUE` at the table."
    yield table(["Switch", "Meaning"], map(_with_rows, fields.terms_for(format.rulings, but=set())))
    for heading, sheet in {"A combatant's": format.combatant, "A weapon's": format.weapon}.items():
        if (traits := fields.traits_of(sheet)) and traits.described:
            yield f"## {heading} traits"
            yield table(["Trait", "Does"], _trait_terms(traits))


def _with_rows(switch):
    """One of SLA's tables, with each row's value and comment. One that extends another lists what it adds."""
    if not is_dataclass(rows := SLA_TABLES.get(switch.words[0])):
        return switch
    found = []
    for name, comment in re.findall(r"^    (\w+): [^#\n]*(?:# (.*))?", inspect.getsource(type(rows)), re.M):
        if isinstance(value := getattr(rows, name), list):
            found.append(f"`{name}: { {tier.rounds: tier.bonus for tier in value} }`")
        else:
            found.append(f"`{name}` {value:g}" + f" ({comment})" * bool(comment))
    return replace(switch, meaning=f"{switch.meaning}: {', '.join(found)}")


def _trait_terms(traits):
    def written(name):
        return name if traits.known[name] is Takes.NOTHING else f"{name} N"

    return [Term([*map(written, names.split(", "))], text) for names, text in traits.described.items()]
