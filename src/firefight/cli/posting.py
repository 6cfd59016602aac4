"""The commands that take a fight elsewhere: to a forum, or into another kind of file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.app.views.text import next_lines
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.core.errors import StorageError
from firefight.core.names import pick

commands = typer.Typer()
PANEL = "Posts and campaigns"


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight post tonight.fight --format discord")
def post(
    fight: take.FightPath,
    format: Annotated[
        str, typer.Option("--format", metavar="FORMAT", help="text, markdown, discord, bbcode or rpol.")
    ] = "text",
    rounds: Annotated[
        str | None, typer.Option(metavar="2-4", help="These rounds, or `all`. It does not count as a post.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Start where the last post started.")] = False,
    peek: Annotated[bool, typer.Option("--peek", help="Only look: do not count this as a post.")] = False,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="The most characters in a message on your forum.")
    ] = None,
    as_json: take.Json = False,
) -> None:
    """Write what has happened since the last post in this format, for the players."""
    from firefight.posts.post import count_as_posted, write_post

    with OpenFight.open(fight) as opened:
        written = write_post(opened, format, rounds=rounds, again=again, limit=limit)
        with _in_full("The post is not complete, and does not count as posted"):
            if as_json:
                put_json({"messages": written.messages, "news": written.news})
            else:
                say(_numbered(written.messages))
        if written.bookmark and not peek:
            try:
                count_as_posted(opened, written.bookmark)
            except StorageError as error:
                raise StorageError(f"{error} So the next post will repeat this one.") from None
    if not written.news and rounds is None and not as_json:
        warn(["Nothing is new since the last post in this format. To write that one again, add --again."])


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight export tonight.fight > tonight.json")
def export(
    fight: take.FightPath,
    format: Annotated[
        str,
        typer.Option("--format", metavar="FORMAT", help="json for the whole fight, markdown for its log."),
    ] = "json",
    as_json: take.Json = False,
) -> None:
    """Print the whole fight or its full log, secrets and undone rolls included."""
    from firefight.app.json_export import export_json
    from firefight.posts.gm_record import gm_record

    whole = pick(format, {"json": True, "markdown": False}.items(), "export format")
    with OpenFight.open(fight) as opened, _in_full("The export is not complete"):
        if whole:
            say(export_json(opened))
        elif as_json:
            put_json({"markdown": "\n".join(gm_record(opened))})
        else:
            say(gm_record(opened))


@commands.command("import", rich_help_panel=PANEL, epilog="Example: firefight import tonight.json copy.fight")
def import_(
    exported: Annotated[Path, typer.Argument(metavar="JSON", help="What `firefight export` printed.")],
    fight: take.NewFightPath,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Make a saved fight from an exported one."""
    from firefight.app.json_import import import_json

    with import_json(exported) as imported:
        take.check_apart(fight, exported)
        imported.save_as(fight, overwrite=force)
        shown = imported.show()
    put_json(shown) if as_json else say(next_lines(shown))


def _numbered(messages: list[str]) -> Iterator[str]:
    for number, message in enumerate(messages, 1):
        if len(messages) > 1:
            yield f"----- message {number} of {len(messages)} -----"
        yield message


@contextmanager
def _in_full(otherwise: str) -> Iterator[None]:
    """Ends only once all that was printed has left this process."""
    if sys.stdout is None:
        raise StorageError(f"{otherwise}: standard output is closed.")
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # whatever was reading has seen enough
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it ends
        raise StorageError(f"{otherwise}: {error.strerror}.") from None
