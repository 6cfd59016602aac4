"""`firefight check`, `schema`, `catalog` and `examples`. They import the reader only when they run."""

import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from shutil import get_terminal_size
from typing import TYPE_CHECKING, Annotated, Any

import typer

from firefight.app.games import SYSTEMS, all_games, game_for
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.core.errors import BadInput, Refused
from firefight.core.quantities import counted

if TYPE_CHECKING:
    from firefight.app.preparing.catalogues import EntryReport
    from firefight.app.preparing.characters import Verdict
    from firefight.app.preparing.examples import Example

commands = typer.Typer()
PANEL = "Preparing"

Content = Annotated[
    list[Path] | None, typer.Option("--content", metavar="FILE", help="Your group's own content. Repeatable.")
]

_GLUE = "\N{NO-BREAK SPACE}"
_LONGEST_UNBROKEN = 50
_SOURCES = {
    "rulebook": ("rulebook", "the game's rulebook"),
    "mm3e": ("M&M", "Mutants & Masterminds, 3rd edition"),
    "fan": ("fan", "a fan source, not checked against the published game"),
    "house": ("house", "a house value, not the published game's"),
}


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight check ambush.yaml")
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An encounter, character or content file.")],
    system: Annotated[
        str | None, typer.Option(metavar="GAME", help="For a content file that does not name its game.")
    ] = None,
    as_json: take.Json = False,
) -> None:
    """List everything that is wrong with a file. Nothing is created."""
    from firefight.app.preparing.file_checks import check_file

    report = check_file(file, system)
    if as_json:
        put_json(report)
    end_if_faulty(report)
    if not as_json:
        warnings = f", {counted(len(report['warnings']), 'warning')}" if report["warnings"] else ""
        what = f"{game_for(str(report['system'])).title} {report['kind']}: {report['summary']}"
        say([f"{file} has no errors{warnings}. {what}."])


def end_if_faulty(report: "Verdict") -> None:
    """Shows the warnings, then raises the problems: as bad input, unless they only break rules."""
    warn(f"Warning: {warning}" for warning in report["warnings"])
    if problems := report["problems"]:
        error = Refused if all(problem["kind"] == "rule" for problem in problems) else BadInput
        raise error("\n".join(problem["text"] for problem in problems))


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight schema sla > sla.schema.json")
def schema(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help=" or ".join(SYSTEMS))],
    as_json: take.Json = False,
) -> None:
    """Print the JSON Schema of a game's encounter and character files, for an editor."""
    from firefight.app.preparing.catalogues import game_called
    from firefight.loading.schema import encounter_schema

    put_json(encounter_schema(game_called(system).sheets.FORMAT))


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight catalog sla fen --kind weapons")
def catalog(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SYSTEM WORDS", help="A game, words to look for, or both.", show_default=False
        ),
    ] = None,
    kind: Annotated[
        str | None, typer.Option(metavar="K", help="Such as weapons, armor or opponents.")
    ] = None,
    content: Content = None,
    as_json: take.Json = False,
) -> None:
    """List the ready weapons, armor and opponents, and where their figures come from."""
    from firefight.app.preparing import catalogues
    from firefight.app.preparing.file_checks import game_of_content

    words = " ".join(words or ()).split()
    if words and words[0].lower() in SYSTEMS:
        games = [game_for(words.pop(0).lower())]
    else:
        games = [game_of_content(content[0])] if content else all_games()
    entries = catalogues.catalog(games, words, kind, content or ())
    put_json({"entries": entries}) if as_json else say(_catalog_lines(entries))


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight examples downtown > tonight.yaml")
def examples(
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="Print this one.")] = None,
    copy: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Copy its files there.")] = None,
    as_json: take.Json = False,
) -> None:
    """List the built-in encounters, or print one to start your own from."""
    from firefight.app.preparing.examples import copy_example, example, example_list

    if name is None:
        if copy:
            raise BadInput("Name the example to copy. `firefight examples` lists them.")
        found = example_list()
        put_json({"examples": found}) if as_json else say(_example_lines(found))
    elif copy:
        files = [str(path) for path in copy_example(name, copy)]
        lines = [f"Copied {', '.join(files)}.", f"Try: firefight play {files[0]}"]
        put_json({"files": files}) if as_json else say(lines)
    else:
        one = example(name)
        put_json(one) if as_json else say(one.text.splitlines())
        if others := ", ".join(one.files[1:]):
            warn([f"It also needs {others}. Try: firefight examples {one.name} --copy FOLDER"])


def _example_lines(found: list["Example"]) -> Iterator[str]:
    width = max(len(one.name) for one in found)
    for system in SYSTEMS:
        yield game_for(system).title
        for one in found:
            if one.system == system:
                files = f" (in {len(one.files)} files)" if one.files[1:] else ""
                yield f"  {one.name:<{width}}  {one.title}{files}"
    yield "Play one with `firefight play NAME`, or take it with `firefight examples NAME --copy FOLDER`."


def _catalog_lines(entries: list["EntryReport"]) -> Iterator[str]:
    for (system, kind), group in groupby(entries, lambda entry: (entry.system, entry.kind)):
        yield f"{game_for(system).title}: {kind}"
        for entry in group:
            yield from _entry_lines(entry, whole=len(entries) == 1)
        yield ""
    shown = (one for entry in entries for one in (entry, *(entry.parts or {}).values()))
    used = {source for one in shown for source in (one.source, *one.exceptions.values())}
    yield from (f"[{mark}] {meaning}" for source, (mark, meaning) in _SOURCES.items() if source in used)


def _entry_lines(entry: "EntryReport", whole: bool) -> list[str]:
    def mark(source: str | None) -> str:
        return f" [{_SOURCES[source][0]}]" if source else ""

    title = f"{entry.name}{mark(entry.source)}{' (yours)' if entry.own else ''}"
    parts = {
        field: f" ({_in_words(part.fields)}){mark(part.source)}"
        for field, part in (entry.parts or {}).items()
    }
    fields = [
        f"{field} {_in_words(value)}{mark(entry.exceptions.get(field))}{parts.get(field, '')}"
        for field, value in entry.fields.items()
    ]
    if whole:
        others = [f"also called {', '.join(entry.aka)}"] if entry.aka else []
        return [f"  {title}", *(line for text in fields + others for line in _wrapped(text, "    "))]
    whole_fields = (text.replace(" ", _GLUE) if len(text) < _LONGEST_UNBROKEN else text for text in fields)
    return [
        line.replace(_GLUE, " ") for line in _wrapped(f"{title}  {'; '.join(whole_fields)}".strip(), "  ")
    ]


def _wrapped(text: str, indent: str) -> list[str]:
    if not sys.stdout.isatty():  # one line an entry, for grep
        return [indent + text]
    width = max(40, get_terminal_size().columns)
    return textwrap.wrap(
        text, width, initial_indent=indent, subsequent_indent=f"{indent}    ", break_on_hyphens=False
    )


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    if not isinstance(value, dict):
        return str(value)
    rest = ", ".join(f"{key} {_in_words(item)}" for key, item in value.items() if key != "name")
    return f"{value['name']}{f' ({rest})' if rest else ''}" if "name" in value else rest
