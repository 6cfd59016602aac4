"""`firefight continue`: the next fight, with no campaign to keep."""

from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.app.snapshots import locate
from firefight.app.views.text import next_lines
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.cli.posting import PANEL
from firefight.core.dice import read_faces

commands = typer.Typer()
Several = list[str] | None


@commands.command(
    "continue",
    rich_help_panel=PANEL,
    epilog='Example: firefight continue tonight.fight ambush.yaml next.fight --rest "8 hours" --care kira',
)
def continue_(
    last: Annotated[Path, typer.Argument(metavar="LAST", help="The last fight. It is not changed.")],
    encounter: take.EncounterPath,
    fight: take.NewFightPath,
    rest: Annotated[str | None, typer.Option(metavar="TIME", help="How long they rest: 8 hours.")] = None,
    care: Annotated[Several, typer.Option(metavar="NAME", help="Who has medical care. Repeatable.")] = None,
    do: Annotated[
        Several, typer.Option(metavar="COMMAND", help="A table command to run before the rest. Repeatable.")
    ] = None,
    bring: Annotated[Several, typer.Option(metavar="NAME", help="Carry on an enemy too. Repeatable.")] = None,
    leave: Annotated[
        Several, typer.Option(metavar="NAME", help="Do not carry this one on. Repeatable.")
    ] = None,
    seed: take.Seed = None,
    force: take.Force = False,
    rule: take.Rules = None,
    dice: take.Faces = None,
    as_json: take.Json = False,
) -> None:
    """Start a fight with the survivors of the last, after any rest."""

    from firefight.app.campaigning.folders import read_with_any_content
    from firefight.app.campaigning.next_fight import Downtime, continue_from

    with OpenFight.open(last) as opened:
        before = opened.snapshot()
    snapshot = read_with_any_content(encounter, take.read_rules(rule))
    take.check_apart(fight, last, locate(encounter))
    downtime = Downtime(rest, care or (), do or (), bring or (), leave or ())
    started, notes = continue_from(before, snapshot, downtime, seed, read_faces(dice))
    with started:
        started.save_as(fight, overwrite=force)
        lines, shown = started.log()[0].lines, started.show()
    warn(notes)
    put_json({"lines": lines, "notes": notes, **shown}) if as_json else say([*lines, *next_lines(shown)])
