"""The pieces that generated pages are made of."""

import re

from firefight.app.glossary.topics import quoted

_A_RULING = re.compile(r"\b(House|Fan|M&M)\b")


def listed(topics, names=lambda term: term.words):
    """A line of bare names for each topic. A meaning is given only if it holds a ruling."""
    given = set()
    for topic in topics:
        words = dict.fromkeys(word for term in topic.terms for word in names(term))
        yield f"**{topic.name}:** {quoted(words)}"
        lines = (term.markdown for term in topic.terms if _A_RULING.search(term.meaning))
        if rulings := [line for line in lines if line not in given]:
            given.update(rulings)
            yield "\n".join(rulings)


def table(head, terms):
    rows = [[quoted(term.words), term.meaning.replace("|", r"\|")] for term in terms]
    return "\n".join([" | ".join(head), "---|---", *map(" | ".join, rows)])
