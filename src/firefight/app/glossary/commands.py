"""The table's commands, from the same strings as `help`."""

import re
from collections import defaultdict
from collections.abc import Iterable

from firefight.app.commands.registry import forms_of
from firefight.app.games import AnyGame
from firefight.app.glossary.topics import Term, Topic, quoted
from firefight.core.commands import Form
from firefight.core.commands.grammar import Clauses, parse_usage, plain_usage


def shared(any_game: AnyGame) -> list[Topic]:
    return _by_topic(form for form in forms_of(any_game) if form not in any_game.forms)


def of_game(game: AnyGame) -> list[Topic]:
    return _by_topic(game.forms)


def settable(game: AnyGame) -> Topic:
    fields = quoted([*game.settings, "tactic", "morale", "player"])
    return Topic("Commands", "What set can change", [Term(["set GROUP FIELD VALUE"], fields)])


def terms_for(forms: Iterable[Form], gm_mark: str = "") -> list[Term]:
    """Forms that have the same help share a term. Other wordings of one are left out."""
    usages = defaultdict(list)
    for form in forms:
        if not form.same_as:
            usages[_without_example(form) + gm_mark * form.gm_only].append(_usage(form))
    return [Term(some, meaning) for meaning, some in usages.items()]


def _by_topic(forms: Iterable[Form]) -> list[Topic]:
    topics = defaultdict(list)
    for form in forms:
        topics[form.topic].append(form)
    return [Topic("Commands", topic, terms_for(some, gm_mark=" (GM)")) for topic, some in topics.items()]


def _usage(form: Form) -> str:
    """Without modifiers, and without the words that are only there to read well."""

    def kept(clause: re.Match[str]) -> str:
        heeded = form.heeds(tuple(item for item in parse_usage(clause[1]) if not isinstance(item, Clauses)))
        return clause[0] if heeded and clause[1] != "MODIFIER" else ""

    return plain_usage(re.sub(r" \[([^]]*)]", kept, form.usage))


def _without_example(form: Form) -> str:
    return re.sub(rf": (\w+: )?({'|'.join(form.verbs)}) .*", "", form.help)
