"""`firefight roll`: plain dice, with no fight."""

from dataclasses import asdict
from typing import Annotated

import typer

from firefight.cli import options as take
from firefight.cli.fights import PANEL
from firefight.cli.output import put_json, say, warn
from firefight.core.dice import Dice, Stream, fresh_seed, read_faces
from firefight.core.names import listed

commands = typer.Typer()


@commands.command(
    rich_help_panel=PANEL,
    epilog='Example: firefight roll "2d10+3" --dice 4,7',
    # So that `-2` is part of a roll, and the h of `-2d20kh1` is not taken for `-h`.
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
)
def roll(
    context: typer.Context,
    notation: Annotated[list[str], typer.Argument(metavar="DICE", help="Such as 2d10+3, d% or 4d6kh3.")],
    dice: take.Faces = None,
    seed: take.Seed = None,
    as_json: take.Json = False,
) -> None:
    """Roll any dice, and show every die."""
    from firefight.core.notation import Expression

    if "-h" in notation:
        typer.echo(context.get_help())
        return
    cup = Dice(Stream(fresh_seed() if seed is None else seed), read_faces(dice) if dice else ())
    made = Expression(" ".join(notation)).roll(cup)
    if cup.left_over:
        warn([f"Faces not needed: {listed([str(face) for face in cup.left_over], 'and')}."])
    text = f"{made.working} ({made.comment})" if made.comment else made.working
    if as_json:
        put_json({"total": made.total, "text": text, "dice": [asdict(die) for die in made.dice]})
    else:
        say([text])
