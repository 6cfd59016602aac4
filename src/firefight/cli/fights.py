"""The commands that start a fight, run it and read it."""

from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import Done, OpenFight
from firefight.app.snapshots import locate
from firefight.app.views.odds import odds_lines, odds_report
from firefight.app.views.text import log_lines, next_lines
from firefight.cli import options as take
from firefight.cli.output import narrate, put_json, say, warn
from firefight.core.dice import read_faces

commands = typer.Typer()
PANEL = "Running a fight"


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight play checkpoint")
def play(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="An encounter or a saved fight.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(callback=take.a_fight_name, metavar="FIGHT", help="Where to save a new fight."),
    ] = None,
    seed: take.Seed = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Ask for each die, one at a time.")] = False,
) -> None:
    """Run a fight at a prompt. With no file, it offers the built-in demos."""
    from firefight.cli.play import play_at_prompt

    shell = context.find_root().command
    play_at_prompt(file, save, seed, real_dice, lambda arguments: shell.main(arguments, "firefight"))


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight new checkpoint tonight.fight")
def new(
    encounter: take.EncounterPath,
    fight: take.NewFightPath,
    seed: take.Seed = None,
    force: take.Force = False,
    rule: take.Rules = None,
    dice: take.Faces = None,
    as_json: take.Json = False,
) -> None:
    """Start a fight from an encounter."""
    from firefight.app.campaigning.folders import read_with_any_party

    snapshot = read_with_any_party(encounter, take.read_rules(rule))
    take.check_apart(fight, locate(encounter))
    with OpenFight.start(snapshot, seed, read_faces(dice)) as started:
        started.save_as(fight, overwrite=force)
        _report(started, Done(started.log()[0].lines, notes=snapshot.warnings), as_json)


@commands.command(
    rich_help_panel=PANEL,
    epilog='Example: firefight do tonight.fight "attack trooper 2" --dice 17,4',
    context_settings={"ignore_unknown_options": True},  # so that `-2 smoke` is part of the command
)
def do(
    fight: take.FightPath,
    command: Annotated[list[str], typer.Argument(metavar="COMMAND", help="A table command. Try: help")],
    dice: take.Faces = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Roll nothing: stop if --dice has too few.")
    ] = False,
    as_json: take.Json = False,
) -> None:
    """Run one table command."""
    take.check_no_flags((str(fight), *command), "--dice, --real-dice and --json")
    with OpenFight.open(fight) as opened:
        _report(opened, opened.do(" ".join(command), read_faces(dice), real_dice), as_json)


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight undo tonight.fight")
def undo(fight: take.FightPath, as_json: take.Json = False) -> None:
    """Take back the last command."""
    with OpenFight.open(fight) as opened:
        _report(opened, opened.undo(), as_json)


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight redo tonight.fight")
def redo(fight: take.FightPath, as_json: take.Json = False) -> None:
    """Put back the last command undone."""
    with OpenFight.open(fight) as opened:
        _report(opened, opened.redo(), as_json)


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight show tonight.fight kira")
def show(
    fight: take.FightPath,
    name: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]", help="Show this combatant's sheet.")
    ] = None,
    players: take.Players = False,
    as_json: take.Json = False,
) -> None:
    """Show the order of play and everyone's state."""
    with OpenFight.open(fight) as opened:
        if as_json:
            put_json(opened.show(players, " ".join(name or ())))
            return
        from firefight.cli.board import draw_fight, draw_sheet

        draw_sheet(opened.show(players, " ".join(name))) if name else draw_fight(opened, players)


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight log tonight.fight --players")
def log(
    fight: take.FightPath,
    players: take.Players = False,
    full: Annotated[bool, typer.Option("--full", help="Break down every Defense and DC too.")] = False,
    last: Annotated[
        int | None, typer.Option(min=1, max=10**9, metavar="N", help="Only the last N commands.")
    ] = None,
    as_json: take.Json = False,
) -> None:
    """Show what has happened, roll by roll."""
    with OpenFight.open(fight) as opened:
        entries = opened.log(players, full, last=last)
    if as_json:
        put_json({"steps": [entry.as_json(gm=not players) for entry in entries]})
    else:
        narrate(log_lines(entries))


@commands.command(
    rich_help_panel="Odds and forecasts", epilog='Example: firefight odds checkpoint Kira "Trooper 2"'
)
def odds(
    file: take.AnyPath,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: Annotated[
        str | None, typer.Option(metavar="NAME", help="A weapon or an ability. The one in hand unless given.")
    ] = None,
    mode: Annotated[str | None, typer.Option(metavar="NAME", help="Sins: a fire mode.")] = None,
    part: Annotated[
        str | None, typer.Option(metavar="NAME", help="Sins: rider, neck, joint or a turret.")
    ] = None,
    aims: Annotated[str | None, typer.Option(metavar="N", help="SLA: aims taken; 1 unless given.")] = None,
    location: Annotated[
        str | None, typer.Option(metavar="PART", help="SLA: torso, head, arm or leg.")
    ] = None,
    rof: Annotated[str | None, typer.Option(metavar="N", help="SLA: rounds fired; 1 unless given.")] = None,
    rule: take.Rules = None,
    as_json: take.Json = False,
) -> None:
    """The exact odds of one attack, with every modifier."""
    from firefight.app.campaigning.folders import read_with_any_party

    snapshot = read_with_any_party(file, take.read_rules(rule))
    asked = {"weapon": weapon, "mode": mode, "part": part, "aims": aims, "location": location, "rof": rof}
    options = {name: value for name, value in asked.items() if value is not None}
    found = snapshot.game.odds(snapshot.fight, snapshot.find(attacker), snapshot.find(target), options)
    warn(snapshot.warnings)
    put_json(odds_report(found, snapshot.fight)) if as_json else say(odds_lines(found, snapshot.fight))


def _report(fight: OpenFight, done: Done, as_json: bool) -> None:
    shown = fight.show()
    warn(done.notes)
    if as_json:
        put_json({"lines": done.lines, "notes": done.notes, **shown})
    else:
        narrate([*done.lines, *next_lines(shown)] if done.saved else done.lines)
