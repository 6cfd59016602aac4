"""The commands that take a fight elsewhere: to a forum, or into another kind of file."""

from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn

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
    """Write what has happened since the last post, for the players."""
    from firefight.posts.post import write_post

    with OpenFight.open(fight) as opened:
        written = write_post(opened, format, rounds=rounds, again=again, peek=peek, limit=limit)
    if as_json:
        put_json({"messages": written.messages})
        return
    for number, message in enumerate(written.messages, 1):
        if len(written.messages) > 1:
            say([f"----- message {number} of {len(written.messages)} -----"])
        say([message])
    if not written.news and rounds is None:
        warn(["Nothing has happened since the last post. To write that one again, add --again."])
