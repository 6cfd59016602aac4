"""`firefight check`, `schema`, `catalog` and `examples`. They import the reader only when they run."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firefight.app.games import SYSTEMS, all_games, game_for
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.core.errors import BadInput, Refused
from firefight.core.quantities import counted

if TYPE_CHECKING:
    from firefight.app.preparing.characters import Verdict
    from firefight.app.preparing.examples import Example

commands = typer.Typer()
PANEL = "Preparing"

Content = Annotated[
    list[Path] | None, typer.Option("--content", metavar="FILE", help="Your group's own content. Repeatable.")
]


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight check ambush.yaml")
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An encounter, character or content file.")],
    system: Annotated[
        str | None, typer.Option(metavar="GAME", help="For a content file that does not name its game.")
    ] = None,
    as_json: take.Json = False,
) -> None:
    """List everything that is wrong with a file. Nothing is created."""
    from firefight.app.campaigning.folders import party_around
    from firefight.app.preparing.file_checks import check_file

    party = party_around(file)
    report = check_file(file, system, party.into, party.record.library) if party else check_file(file, system)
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
    from firefight.cli.catalog_text import catalog_lines

    words = " ".join(words or ()).split()
    if words and words[0].lower() in SYSTEMS:
        games = [game_for(words.pop(0).lower())]
    else:
        games = [game_of_content(content[0])] if content else all_games()
    entries = catalogues.catalog(games, words, kind, content or ())
    put_json({"entries": entries}) if as_json else say(catalog_lines(entries))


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
