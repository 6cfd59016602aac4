"""Builds a character by asking the questions of its game's form, and checks each answer as it comes."""

import os
import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from shutil import get_terminal_size
from typing import Any

from firefight.app.games import SYSTEMS, AnyGame
from firefight.app.preparing.catalogues import game_called, library_from
from firefight.app.preparing.characters import CharacterReport, character_form, character_report
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.cli.character_answers import choices_in_words, choose, in_words, read_answer, with_ranks
from firefight.cli.character_sheet import sheet_lines
from firefight.cli.output import say, warn
from firefight.cli.piped_questions import for_a_pipe
from firefight.core.character_forms import Answers, Question
from firefight.core.errors import BadInput, FirefightError
from firefight.core.names import listed, pick
from firefight.loading.documents import document_from
from firefight.loading.nodes import plain
from firefight.loading.sheet_reader import rules_as_fields
from firefight.storage.writing import write_file

_BACK = "<"
_BUDGET = "budget"  # the key of the question, in a game that has prices
_MOST_SHOWN = 20
_HOW_TO = {
    "ranks": "Type names with numbers, like `{} 2`, with commas between. 0 removes one. Enter moves on.",
    "rows": "Add one at a time, or remove one like `-{}`. Enter moves on.",
    "list": "Put commas between them, or type `none`.",
}


class Back(Exception):
    pass


def build_by_asking(
    system: str | None,
    file: Path | None,
    content: Sequence[Path],
    rules: Mapping[str, str],
    force: bool,
    ask_all: bool,
) -> None:
    if file and file.exists() and not force:
        raise BadInput(f"{file} already exists. Name another file, or add --force.")
    try:
        builder = Builder(game_called(system) if system else _ask_for_game(), content, rules)
        builder.ask_in_turn(is_piped=not (ask_all or sys.stdin.isatty()))
        builder.review(file, force)
    except (EOFError, KeyboardInterrupt):
        raise BadInput("\nThe character was not finished, so nothing was saved.") from None


class Builder:
    def __init__(self, game: AnyGame, content: Sequence[Path], rules: Mapping[str, str]) -> None:
        self.content = content
        self.library = library_from(game, content)
        self.rulings = plain(rules_as_fields(rules))
        self.answers: Answers = {"system": game.key}
        self.report = self._report_on(self.answers)
        if faults := [problem["text"] for problem in self.report["problems"] if problem["field"]]:
            raise BadInput("\n".join(faults))
        library = self.library | {"rulings": [*self.library["rulings"], self.rulings]}
        self.questions = character_form(game, library)

    def ask_in_turn(self, is_piped: bool) -> None:
        questions = self.questions
        if is_piped:
            self.questions, keys = for_a_pipe(self.answers["system"], questions)
            questions = [question for key in keys for question in self.questions if question.key == key]
        say(["Enter keeps what is in brackets, and Tab completes."])
        say([f"? lists the choices, and {_BACK} goes back."])
        asked: list[int] = []
        at, group = 0, ""
        while at < len(questions):
            if questions[at].group != group:
                group = questions[at].group
                say(["", group])
            try:
                asked += [at] if self._ask(questions[at]) else []
                at += 1
            except Back:
                at = asked.pop() if asked else 0

    def review(self, file: Path | None, force: bool) -> None:
        by_label = {question.label: question for question in self.questions}
        changed = True
        while True:
            if changed:
                say(["", *sheet_lines(self.report), ""])
                warn(problem["message"] for problem in self.report["problems"])
            changed = False
            try:
                if typed := _read("Enter saves it. To change something, type its name", list(by_label)):
                    changed = self._ask(pick(typed, by_label.items(), "field"))
                    say([] if changed else ["That does not apply to this character."])
                    self._settle()
                elif not self.report["valid"]:
                    warn(problem["message"] for problem in self.report["problems"])
                else:
                    named, file = file, None  # if it cannot be written, ask for another
                    self._save(named or self._ask_where(), force)
                    return
            except Back:
                continue
            except FirefightError as error:
                warn([str(error)])

    def _settle(self) -> None:
        """A change may have made another question apply, or cease to."""
        for question in self.questions:
            now = self._now(question)
            if not self._applies(question):
                self._ask(question)
            elif now.kind == "choice" and not now.open:
                answer = self.answers.get(now.key)
                if answer not in now.choices if answer else now.required:
                    self.answers.pop(now.key, None)
                    self.report = self._report_on(self.answers)
                    self._ask(question)

    def _now(self, question: Question) -> Question:
        return replace(question, **self.report["limits"].get(question.key, {}))

    def _applies(self, question: Question) -> bool:
        now = self._now(question)
        return now.most != 0 and bool(now.choices or not (question.choices or question.kind == "choice"))

    def _ask(self, question: Question) -> bool:
        """False if the question does not apply."""
        if not self._applies(question):
            self.answers.pop(question.key, None)
            self.report = self._report_on(self.answers)
            return False
        question = self._now(question)
        self._introduce(question)
        several = question.kind in ("ranks", "rows")
        while True:
            try:
                answer = (
                    self._add_to(question) if several else self._one(question, self.answers.get(question.key))
                )
                if several and answer is None:
                    return True
                self._accept(question.key, answer)
                if not several:
                    return True
                _tell(f"{question.label}: {in_words(answer) or 'none'}")
            except FirefightError as error:
                warn([f"  {error}"])

    def _introduce(self, question: Question) -> None:
        earlier = self.questions[[other.key for other in self.questions].index(question.key) - 1]
        first = question.columns[0] if question.columns else question
        choices = first.choices
        how_to = _HOW_TO.get(question.kind, "").format(*choices[:1])
        _tell(f"{question.help if question.help != earlier.help else ''} {how_to}".strip())
        _tell(choices_in_words(first) if len(choices) <= _MOST_SHOWN else "Type ? for the list.")
        if question.free:
            _tell(f"Free: {in_words(question.free)}")
        if question.kind in ("ranks", "rows") and self.answers.get(question.key):
            _tell(f"{question.label}: {in_words(self.answers[question.key])}")

    def _one(self, question: Question, current: Any = None) -> Any:
        current = question.default if current is None else current
        typed = self._typed(question, in_words(current))
        if not typed and question.required and not current:
            raise BadInput(f"{question.label} is needed.")
        answer = read_answer(question, typed) if typed else current
        if question.kind == "choice" and typed and answer and str(answer).lower() != typed.lower():
            _tell(f"{question.label}: {answer}")
        return answer

    def _add_to(self, question: Question) -> Any:
        """The whole answer after one more line, or None when there is no more."""
        first = question.columns[0] if question.columns else question
        if not (typed := self._typed(first)):
            return None
        if question.kind == "ranks":
            return with_ranks(question, self.answers.get(question.key, {}), typed)
        rows, key = list(self.answers.get(question.key, [])), first.key
        if typed.startswith("-"):
            rows.remove(pick(typed[1:].strip(), {row[key]: row for row in rows}.items(), first.label.lower()))
            return rows
        row = {key: choose(first, typed)}
        for column in question.columns[1:]:
            if not column.only_for or row[key] in column.only_for:
                row[column.key] = self._cell(replace(column, label=f"  {column.label} of {row[key]}"))
        return [*rows, row]

    def _cell(self, column: Question) -> Any:
        if column.choices:
            _tell(choices_in_words(column))
        while True:
            try:
                return self._one(column, column.start)
            except BadInput as error:
                warn([f"  {error}"])

    def _typed(self, question: Question, current: str = "") -> str:
        points = self.report["points"]
        notes = [f"up to {question.most}"] if question.most is not None else []
        bought = [one.group for one in self.questions if one.key == _BUDGET]
        if bought and question.group in (*bought, ""):  # a column has no group
            notes += [f"{self.report.get('credits'):,} credits left"] if question.hints else []
        elif points and question.kind in ("number", "ranks"):
            notes.append(f"{points['left']} points left")
        label = (
            question.label
            + (f" ({', '.join(notes)})" if notes else "")
            + (f" [{current}]" if current else "")
        )
        while (typed := _read(label, question.choices)) == "?":
            _tell(choices_in_words(question) or question.help or "There is no list of choices for this.")
        return typed

    def _accept(self, key: str, answer: Any) -> None:
        """Refuses an answer that is itself at fault. One that spoils another answer waits for the review."""
        report = self._report_on(self.answers | {key: answer})
        known = {problem["message"] for problem in self.report["problems"]}
        points, before = report["points"], self.report["points"]
        spends = points and before and points["left"] < before["left"]
        buys = _cost(report) > _cost(self.report)
        faults = [
            problem["message"]
            for problem in report["problems"]
            if (problem["kind"] == "malformed" and problem["message"] not in known)
            or (problem["field"] == key and problem["message"] not in known)
            or (not problem["field"] and spends)
            or (problem["field"] == _BUDGET and buys)
        ]
        if faults:
            raise BadInput(" ".join(faults))
        self.answers[key], self.report = answer, report

    def _report_on(self, answers: Answers) -> CharacterReport:
        document = document_from(answers | {"rulings": self.rulings}, "--rule")
        return character_report(document, self.library)

    def _ask_where(self) -> Path:
        words = re.findall(r"\w+", self.report["name"].lower())
        offered = f"{'-'.join(words) or 'character'}.yaml"
        path = Path(_read(f"Save as [{offered}]", ()) or offered)
        return path if path.suffix else Path(f"{path}.yaml")

    def _save(self, path: Path, overwrite: bool) -> None:
        content = [Path(os.path.relpath(file, path.parent)).as_posix() for file in self.content]
        in_order = {
            key: self.answers.get(key) for key in ("system", *(question.key for question in self.questions))
        }
        text = answers_as_yaml(in_order | {"content": content, "rulings": self.rulings})
        write_file(path, text.encode("utf-8"), overwrite)
        say([f"Saved {path}. Among an encounter's combatants, write: - {{file: {path.name}, side: SIDE}}"])


def _cost(report: Mapping[str, Any]) -> float:
    """Nothing, in a game that has no prices."""
    return float(report.get("equipment_cost", 0))


def _ask_for_game() -> AnyGame:
    while True:
        try:
            return game_called(_read(f"Which game, {listed(SYSTEMS)}?", SYSTEMS))
        except Back:
            continue
        except BadInput as error:
            warn([str(error)])


def _read(label: str, choices: Sequence[str]) -> str:
    question = f"{label} " if label.endswith("?") else f"{label}: "
    if sys.stdin.isatty() and sys.stdout.isatty():
        from prompt_toolkit import prompt
        from prompt_toolkit.completion import WordCompleter

        after_a_comma = re.compile(r"[^,\s][^,]*$")
        completer = WordCompleter(list(choices), ignore_case=True, match_middle=True, pattern=after_a_comma)
        typed = prompt(question, completer=completer, complete_while_typing=False, reserve_space_for_menu=0)
    else:
        typed = input(question)
    if typed.strip() == _BACK:
        raise Back
    return typed.strip()


def _tell(text: str) -> None:
    width = max(40, min(get_terminal_size().columns, 100))
    say(textwrap.wrap(text, width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
