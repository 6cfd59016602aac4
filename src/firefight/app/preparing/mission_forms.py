"""The form for an encounter's goals, tasks, events and surprise, and a file's as answers to it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from firefight.app.games import AnyGame
from firefight.app.preparing.answers import answers_in, sheet_in
from firefight.app.preparing.characters import AnyReader
from firefight.app.preparing.forms import form_for
from firefight.core.character_forms import Answers, Question
from firefight.loading.base_sheets import Sheet
from firefight.loading.missions import MissionSheet
from firefight.loading.nodes import Fields, Items, Node, each, entries
from firefight.loading.problems import Problems
from firefight.loading.triggers.commands import commands_in
from firefight.loading.triggers.criteria import NAMING, CriteriaSheet

_LABELS = {
    "round": "From round",
    "survive": "Survive round",
    "by": "By round",
    "reach": "All reach",
    "bring_to": "Bring them to",
    "entered": "Anyone enters",
    "rounds": "Rounds to hold it",
    "done": "Task done",
    "opened": "Door opened",
    "after": "After event",
    "before": "Before event",
    "down": "All down",
    "falls": "Anyone falls",
    "seen": "Anyone is seen",
    "unseen": "Never seen",
    "who": "Only of",
    "has": "They have",
    "any": "And any one of",
    "at": "At x, y",
    "dc": "DC",
    "delay": "Delay, in rounds",
    "every": "Again every",
}
_USUAL_IN_A_GOAL = ("survive", "by", "reach", "done", "down", "protect", "secret")
_USUAL_IN_A_WHEN = ("round", "opened", "entered", "seen", "falls", "done")
_ANY_BOX = "All that one box gives must hold. With several boxes, any one will do."


def mission_form(game: AnyGame, reader: AnyReader) -> list[Question]:
    format = game.sheets.FORMAT
    asked = {question.key: question for question in form_for(MissionSheet, reader)}
    ways = replace(asked["goals"].columns[0], start=[{}])
    tasks = _changed(asked["tasks"], skill={"choices": format.combatant.skill_names}, at={"default": None})
    return [
        replace(
            asked["goals"],
            help=_ANY_BOX,
            choices_from="sides",
            columns=[_criteria(ways, _USUAL_IN_A_GOAL)],
        ),
        replace(
            tasks,
            help="Things to be done by checks, such as slicing a terminal.",
            columns=[one for one in tasks.columns if one.key != "phases" or format.vocabulary.has_phases],
        ),
        _events(asked["events"]),
        replace(asked["surprised"], help="They lose round 1.", choices_from="groups"),
        replace(
            asked["ambush"],
            label="In ambush",
            help="Stealth decides whom they surprise.",
            choices_from="groups",
        ),
    ]


def _events(events: Question) -> Question:
    name, when, *rest = _changed(events).columns
    when = replace(_criteria(when, _USUAL_IN_A_WHEN), help=_ANY_BOX, start=[{}])
    hint = "Typed as at the table, such as: note A siren starts."
    command = Question("command", "Command", "text", choices_from="commands")
    do = Question("do", "Commands", "list", help=hint, choices_from="commands", columns=[command])
    return replace(events, columns=[name, *rest, when, do])


def _criteria(rows: Question, usual: Collection[str]) -> Question:
    def asked(one: Question) -> Question:
        names = NAMING[one.key][1] + "s" if one.key in NAMING else "groups" * (one.key == "who")
        one = _criteria(one, usual) if one.kind == "rows" else one
        return replace(one, choices_from=names, folded=one.key not in usual)

    return replace(
        rows, columns=sorted(map(asked, _changed(rows).columns), key=lambda one: one.kind in ("list", "rows"))
    )


def _changed(rows: Question, **changes: dict[str, Any]) -> Question:
    """In a GM's words, and with no 0 to stand for what is left out."""
    columns = [
        replace(
            one, label=_LABELS.get(one.key, one.label), default=None if one.default == "0" else one.default
        )
        for one in rows.columns
    ]
    return replace(rows, columns=[replace(one, **changes.get(one.key, {})) for one in columns])


def mission_answers(root: Fields, questions: Sequence[Question]) -> Answers:
    own = Fields(tuple(pair for pair in root.pairs if MissionSheet.field_called(pair[0].text)))
    return answers_in(_in_lists(own, MissionSheet), MissionSheet, questions)


def _in_lists(written: Node, sheet: type[Sheet]) -> Node:
    """Where one item stands for a list, with the list written out. A form would split it at its commas."""
    if not isinstance(written, Fields):
        return written
    return Fields(
        tuple((key, _listed(sheet, sheet.field_called(key.text), node)) for key, node in written.pairs)
    )


def _listed(sheet: type[Sheet], field: str | None, node: Node) -> Node:
    if field and (inner := sheet_in(sheet, field)):

        def rows(some: Iterable[Node]) -> Items:
            return Items(tuple(_in_lists(row, inner) for row in some))

        if field != "goals":
            return rows(each(node) if issubclass(inner, CriteriaSheet) else entries(node))
        if isinstance(node, Fields):
            return Fields(tuple((side, rows(each(ways))) for side, ways in node.pairs))
    if field == "do":
        commands = tuple(commands_in(node, problems := Problems()))
        return node if problems.errors else Items(commands)
    return Items(each(node)) if field in (*NAMING, "has") else node
