"""`firefight roll`: plain dice, with no fight."""

from dataclasses import asdict
from typing import Annotated

import typer

from firefight.cli import options as take
from firefight.cli.fights import PANEL
from firefight.cli.output import put_json, say, warn
from firefight.core.dice import Dice, Stream, checked_seed, not_needed, read_faces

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
    from firefight.core.dice.notation import Expression

    if "-h" in notation:
        typer.echo(context.get_help())
        return
    cup = Dice(Stream(checked_seed(seed)), read_faces(dice))
    made = Expression(" ".join(notation)).roll(cup)
    warn(not_needed(cup.left_over))
    text = f"{made.working} ({made.comment})" if made.comment else made.working
    if as_json:
        put_json({"total": made.total, "text": text, "dice": [asdict(die) for die in made.dice]})
    else:
        say([text])
