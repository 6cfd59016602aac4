"""SLA sheets from plain data."""

import pytest

from firefight.app.preparing.characters import character_report
from firefight.games.sla import sheets
from firefight.loading.documents import document_from
from firefight.loading.problems import BadFile


def load(*combatants, rules=None, **top):
    listed = [{"name": f"Op {n}", "side": f"side {n}", **one} for n, one in enumerate(combatants or [{}])]
    return sheets.load(document_from({"system": "sla", "combatants": listed, **top}), rules or {})


def one(content=None, **fields):
    return load(fields, content=content).fight.combatants[0]


def gun(name="FEN 603", content=None, **fields):
    return one(content, weapons=[{"name": name, **fields}]).weapons[0]


def fault(attempt, *arguments, **fields):
    with pytest.raises(BadFile) as raised:
        attempt(*arguments, **fields)
    return str(raised.value)


def report(**fields):
    return character_report(document_from({"system": "sla", "name": "Vex", **fields}))


def broken_rules(**fields):
    problems = report(**fields)["problems"]
    assert all(problem["kind"] == "rule" for problem in problems), problems
    return [problem["message"] for problem in problems]
