"""`firefight character`: checks a sheet and prints it, or builds one by asking."""

from pathlib import Path
from typing import Annotated

import typer

from firefight.cli import options as take
from firefight.cli.character_sheet import sheet_lines
from firefight.cli.output import put_json, say
from firefight.cli.preparing import PANEL, Content, end_if_faulty
from firefight.core.errors import BadInput

commands = typer.Typer()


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
    ask_all: Annotated[
        bool, typer.Option("--ask-all", help="Put piped answers to every question, as in a terminal.")
    ] = False,
    content: Content = None,
    rule: take.Rules = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Check a character and print the finished sheet. With no file, build one."""
    from firefight.app.campaigning.folders import party_around
    from firefight.app.preparing.catalogues import library_from
    from firefight.app.preparing.characters import character_report
    from firefight.app.snapshots import game_of
    from firefight.loading.documents import read_document
    from firefight.storage.database import looks_like_a_database

    rules = take.read_rules(rule)
    if file is None or new is not None:
        if as_json:
            raise BadInput("Building a character asks questions, so it has no --json. Name a file to check.")
        from firefight.cli.character_builder import build_by_asking

        build_by_asking(new, file, content or [], rules, force, ask_all)
        return
    if looks_like_a_database(file):
        raise BadInput(f"{file} is a saved fight. For someone's sheet in it, try: firefight show {file} NAME")
    document, party = read_document(file), party_around(file)
    library = library_from(game_of(document), content or [], party.record.library if party else None)
    report = character_report(document, library, rules)
    if as_json:
        put_json(report)
    end_if_faulty(report)
    if not as_json:
        say(sheet_lines(report))
