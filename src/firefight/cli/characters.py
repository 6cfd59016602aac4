"""`firefight character`: checks a sheet and prints it, or builds one by asking."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from shutil import get_terminal_size
from typing import Annotated, Any

import typer

from firefight.cli import options as take
from firefight.cli.output import put_json, say
from firefight.cli.reference import PANEL, Content, end_if_faulty
from firefight.core.errors import BadInput

commands = typer.Typer()

_GAP = 4


@commands.command(
    rich_help_panel=PANEL, epilog="Examples: firefight character vex.yaml; firefight character --new sla"
)
def character(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A character file; with --new, where to save it.")
    ] = None,
    new: Annotated[
        str | None, typer.Option(metavar="SYSTEM", help="Build a character for this game, by asking.")
    ] = None,
    content: Content = None,
    rule: take.Rules = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Check a character and print the finished sheet. With no file, build one."""
    from firefight.app.preparing.characters import character_report
    from firefight.app.preparing.reference import library_from
    from firefight.app.scenes import game_of
    from firefight.loading.documents import read_document
    from firefight.storage.database import looks_like_a_database

    rules = take.read_rules(rule)
    if file is None or new is not None:
        if as_json:
            raise BadInput("Building a character asks questions, so it has no --json. Name a file to check.")
        from firefight.cli.builder import build_by_asking

        build_by_asking(new, file, content or [], rules, force)
        return
    if looks_like_a_database(file):
        raise BadInput(f"{file} is a saved fight. For someone's sheet in it, try: firefight show {file} NAME")
    document = read_document(file)
    report = character_report(document, library_from(game_of(document), content or []), rules)
    if as_json:
        put_json(report)
    end_if_faulty(report)
    if not as_json:
        say(sheet_lines(report))


def sheet_lines(report: dict[str, Any]) -> Iterator[str]:
    width = max(40, min(get_terminal_size().columns, 100)) - 2
    yield report["name"]
    for section in report["sections"]:
        yield from ("", section["title"])
        values = section["values"]
        labels = max(len(value["label"]) for value in values)
        cells = [f"{value['label']:<{labels}}  {value['value']}" for value in values]
        cell = max(map(len, cells)) + _GAP
        # Only bare numbers go side by side: anything longer is easier to read down the page.
        across = max(1, (width + _GAP) // cell) if all(len(value["value"]) < 4 for value in values) else 1
        rows = -(-len(cells) // across)
        for row in range(rows):
            line = f"  {''.join(text.ljust(cell) for text in cells[row::rows])}".rstrip()
            yield from textwrap.wrap(line, width + 2, subsequent_indent=" " * min(labels + 4, width // 2))
    if report["footnote"]:
        yield from ("", *textwrap.wrap(report["footnote"], width))
