"""`firefight map`."""

from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.cli.posting import PANEL
from firefight.core.errors import BadInput
from firefight.core.viewer import GM, PARTY
from firefight.storage.writing import write_file

commands = typer.Typer()


@commands.command("map", rich_help_panel=PANEL, epilog="Example: firefight map tonight.fight --players")
def map_(
    file: take.AnyPath,
    players: take.Players = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PNG",
            help="Named after the fight unless given. It replaces only a picture of its own.",
        ),
    ] = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Draw the field as a picture, for a forum post."""
    from firefight.app.campaigning.folders import read_with_any_party
    from firefight.posts.map_image.page import SIGNATURE, map_png

    output = output or Path(f"{file.stem}-{'players' if players else 'gm'}.png")
    if output.suffix.lower() != ".png":
        raise BadInput(f"The picture is a PNG, so its name must end in .png, and {output} does not.")
    snapshot = read_with_any_party(file)
    warn(snapshot.warnings)
    if not (has_begun := snapshot.fight.round > 0):
        with OpenFight.start(snapshot, seed=0) as begun:  # so that the party has looked around
            snapshot = begun.snapshot()
    replaces = force or _starts_with(output, SIGNATURE.encode())
    write_file(output, map_png(snapshot, PARTY if players else GM, has_begun), overwrite=replaces)
    whose = "what the players see" if players else "everything, secrets included. For a post, add --players"
    put_json({"file": str(output), "players": players}) if as_json else say(
        [f"Wrote {output}, with {whose}."]
    )


def _starts_with(path: Path, signature: bytes) -> bool:
    """An empty file holds nothing to lose."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(200)
    return not header or signature in header
