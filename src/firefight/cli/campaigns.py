"""`firefight campaign`: a party that lasts. What it needs is imported late, so that `do` starts quickly."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firefight.app.fights import Done, OpenFight
from firefight.app.games import game_for
from firefight.app.views.text import next_lines
from firefight.cli import options as take
from firefight.cli.forecast_options import EngineName, Fights
from firefight.cli.output import narrate, put_json, quoted, say, warn
from firefight.core.dice import read_faces
from firefight.core.errors import BadInput
from firefight.core.viewer import GM, PARTY

if TYPE_CHECKING:
    from firefight.app.campaigning.campaign import Campaign

commands = typer.Typer(
    no_args_is_help=True,
    help="Keep a party, its fights, a clock and a journal.",
    epilog="Example: firefight campaign new rim --system sins",
)
Folder = Annotated[Path, typer.Argument(metavar="FOLDER", help="The campaign's folder.", show_default=False)]
Several = list[str] | None


def _command(example: str, **settings: bool) -> Callable[[Callable[..., None]], Callable[..., None]]:
    name = example.split()[0]
    return commands.command(name, epilog=f"Example: firefight campaign {example}", context_settings=settings)


@_command('new rim --system sins --title "The Outer Rim"')
def new(
    folder: Folder,
    system: Annotated[str, typer.Option(metavar="sins|sla", help="Which game.", show_default=False)],
    title: Annotated[str, typer.Option(metavar="TEXT", help="The folder's name unless given.")] = "",
    seed: take.Seed = None,
    as_json: take.Json = False,
) -> None:
    """Start a campaign in a folder, which may have your files in it already."""
    from firefight.app.campaigning.campaign import Campaign

    with Campaign.create(folder, game_for(system), title or folder.resolve().name, seed) as campaign:
        way = f"firefight campaign add {quoted(folder)} CHARACTER"
        _report(campaign, Done([f"The campaign is in {folder}. Add its party with: {way}"]), as_json)


@_command("add rim kira.yaml house.yaml ambush.yaml")
def add(
    folder: Folder,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Copy files in. A character joins, content applies, and a saved fight becomes the one to finish."""
    from firefight.app.campaigning.folders import add_files

    with _opened(folder) as campaign:
        _report(campaign, add_files(campaign, files, force), as_json)


@_command("drop rim house.yaml")
def drop(
    folder: Folder, name: Annotated[str, typer.Argument(metavar="FILE")], as_json: take.Json = False
) -> None:
    """Stop applying a file of content. The file itself stays."""
    with _opened(folder) as campaign:
        _report(campaign, campaign.drop(Path(name).name), as_json)


@_command("show rim kira")
def show(
    folder: Folder,
    name: Annotated[Several, typer.Argument(metavar="[NAME]", help="Show this member's sheet.")] = None,
    players: take.Players = False,
    as_json: take.Json = False,
) -> None:
    """Show the clock, the party, when it will be fit, and the fights so far."""
    from firefight.app.campaigning import views
    from firefight.app.campaigning.campaign_text import campaign_lines, member_lines

    with _opened(folder) as campaign:
        shown = views.show(campaign.party(), PARTY if players else GM, only=" ".join(name or ()))
    if as_json:
        put_json(shown)
    else:
        narrate(member_lines(shown["party"][0]) if name else campaign_lines(shown))


@_command('do rim "rest 8 hours"', ignore_unknown_options=True)
def do(
    folder: Folder,
    command: Annotated[list[str], typer.Argument(metavar="COMMAND", help="A table command. Try: help")],
    dice: take.Faces = None,
    as_json: take.Json = False,
) -> None:
    """Between fights: rest, care, bacta, repair, resupply, give, set, note, or any other table command."""
    take.check_no_flags(command, "--dice and --json")
    with _opened(folder) as campaign:
        _report(campaign, campaign.do(" ".join(command), read_faces(dice)), as_json)


@_command("start rim ambush.yaml")
def start(
    folder: Folder,
    encounter: take.EncounterPath,
    rule: take.Rules = None,
    dice: take.Faces = None,
    as_json: take.Json = False,
) -> None:
    """Start the next fight, with the party as it stands."""
    from firefight.app.campaigning.folders import encounter_of

    with _opened(folder) as campaign:
        path, notes = campaign.start(
            encounter_of(campaign, encounter), take.read_rules(rule), read_faces(dice)
        )
    with OpenFight.open(path) as started:
        lines, shown = started.log()[0].lines, started.show()
    warn(notes)
    if as_json:
        put_json({"file": str(path), "lines": lines, "notes": notes, **shown})
    else:
        narrate([*lines, *next_lines(shown)])
        say(
            [
                f"Run it with: firefight play {quoted(path)}",
                f"Afterwards: firefight campaign finish {quoted(folder)}",
            ]
        )


@_command('finish rim --loot "kira=blaster rifle" --yes')
def finish(
    folder: Folder,
    bring: Annotated[Several, typer.Option(metavar="NAME", help="Goes with the party. Repeatable.")] = None,
    leave: Annotated[Several, typer.Option(metavar="NAME", help="Is left behind. Repeatable.")] = None,
    dead: Annotated[Several, typer.Option(metavar="NAME", help="Does not survive. Repeatable.")] = None,
    loot: Annotated[Several, typer.Option(metavar="NAME=THING", help="Takes it. Repeatable.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Write it back without asking.")] = False,
    dice: take.Faces = None,
    as_json: take.Json = False,
) -> None:
    """Write the fight back to the party's sheets, once you have confirmed a summary."""
    from firefight.app.campaigning.campaign_text import summary_lines
    from firefight.app.campaigning.write_back import Choices, taker_and_thing
    from firefight.cli.campaign_text import agreed, ask_about_the_fallen

    choices = Choices(bring or (), leave or (), dead or (), list(map(taker_and_thing, loot or ())))
    faces, asks = read_faces(dice), sys.stdin.isatty() and not (yes or as_json)
    with _opened(folder) as campaign:
        if asks:
            choices = ask_about_the_fallen(campaign.finish(choices, dice=faces), choices)
        summary = campaign.finish(choices, dice=faces)
        narrate([] if as_json else summary_lines(summary))
        if written := yes or (asks and agreed("Write this back?")):
            campaign.finish(choices, summary.version, faces)
    if as_json:
        put_json({"written": written, "summary": summary})
    elif written:
        say([f"Written back. To take that back: firefight campaign undo {quoted(folder)}"])
    else:
        say(["Nothing has been written back." + ("" if asks else " To confirm it, add --yes.")])


@_command("call-off rim")
def call_off(folder: Folder, as_json: take.Json = False) -> None:
    """Leave the fight that the party is in, and write nothing back."""
    with _opened(folder) as campaign:
        _report(campaign, campaign.call_off(), as_json)


@_command("undo rim")
def undo(folder: Folder, as_json: take.Json = False) -> None:
    """Take back the campaign's last change, a write-back included."""
    do(folder, ["undo"], as_json=as_json)


@_command("redo rim")
def redo(folder: Folder, as_json: take.Json = False) -> None:
    """Put back the last change undone."""
    do(folder, ["redo"], as_json=as_json)


@_command("journal rim --players")
def journal(folder: Folder, players: take.Players = False, as_json: take.Json = False) -> None:
    """Show what has happened, by the campaign's clock."""
    from firefight.app.campaigning.views import journal_by_time

    with _opened(folder) as campaign:
        entries = journal_by_time(campaign.journal(PARTY if players else GM))[::-1]
    if as_json:
        put_json({"journal": entries})
    else:
        narrate(text for one in entries for text in (one["clock"], *(f"  {line}" for line in one["lines"])))


@_command("forecast rim gate.yaml yard.yaml vault.yaml")
def forecast(
    folder: Folder,
    encounters: Annotated[list[Path], typer.Argument(metavar="ENCOUNTER...", show_default=False)],
    rest: Annotated[str, typer.Option(metavar="TIME", help="Between the fights. None unless given.")] = "",
    fights: Fights = None,
    seed: take.Seed = None,
    engine: EngineName = None,
    as_json: take.Json = False,
) -> None:
    """The chance that the party, as it stands, gets through these encounters one after another."""
    from firefight.app.campaigning.folders import encounter_of
    from firefight.app.campaigning.run_forecast import forecast_run
    from firefight.cli.campaign_text import run_lines
    from firefight.cli.forecast_output import watched

    with _opened(folder) as campaign:
        party = campaign.party()
        read = [party.read(encounter_of(campaign, path)) for path in encounters]
    with watched(engine, None) as effort:
        found = forecast_run(party, read, fights, seed, rest, effort)
    put_json(found) if as_json else narrate(run_lines(found))


@_command("pack rim rim.campaign")
def pack(
    folder: Folder,
    file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Put the whole campaign in one file, for another computer."""
    from firefight.storage import archives
    from firefight.storage.writing import write_file

    if file.suffix.lower() != archives.SUFFIX:
        raise BadInput(
            f"A packed campaign's name ends in {archives.SUFFIX}. Try: {file.stem}{archives.SUFFIX}"
        )
    write_file(file, archives.pack(folder), force)
    put_json({"file": str(file)}) if as_json else say([f"The campaign is packed in {file}."])


@_command("unpack rim.campaign rim")
def unpack(
    file: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder.", show_default=False)],
    as_json: take.Json = False,
) -> None:
    """Make a campaign's folder from a packed one."""
    from firefight.storage import archives

    with file.open("rb") as packed:
        archives.unpack(packed, str(file), folder)
    with _opened(folder) as campaign:
        _report(campaign, Done([f"The campaign is in {folder}."]), as_json)


def _opened(folder: Path) -> "Campaign":
    from firefight.app.campaigning.campaign import Campaign

    return Campaign(folder)


def _report(campaign: "Campaign", done: Done, as_json: bool) -> None:
    from firefight.app.campaigning import views

    warn(done.notes)
    if as_json:
        put_json({"lines": done.lines, "notes": done.notes, **views.show(campaign.party())})
    else:
        narrate(done.lines)
