"""The commands that say how a fight will go. What they need is imported late, so that `do` starts quickly."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from firefight.app.forecasting.result_types import DuelResult, Measure, Run
from firefight.app.snapshots import Snapshot, is_saved_fight, locate, snapshot_from
from firefight.cli import options as take
from firefight.cli.output import narrate, put_json, quoted, room, say, warn
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs
from firefight.core.terrain import OPEN_GROUND, Layout

commands = typer.Typer()


def _read_fights(text: str) -> int:
    """With commas too, since that is how a forecast prints it."""
    if not re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}([,_][0-9]{3}){1,3}", text):
        raise BadInput(f"'{text}' is no number of fights. Write it like 10000.")
    return int(text.replace(",", ""))


Tactics = Annotated[
    list[str] | None,
    typer.Option(
        "--tactic",
        metavar="[WHO=]T",
        help="sensible, trade, aggressive or cautious, for everyone or for a side or name. Repeatable.",
    ),
]
Fights = Annotated[
    int | None,
    typer.Option(parser=_read_fights, metavar="N", help="How many fights to play for each figure."),
]
EngineName = Annotated[
    str | None, typer.Option("--engine", metavar="compiled|python", help="Both give the same results.")
]
Threads = Annotated[int | None, typer.Option(metavar="N", help="One for each core unless given.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write the figures.")]


def _command(example: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return commands.command(rich_help_panel="Odds and forecasts", epilog=f"Example: firefight {example}")


@_command("simulate checkpoint --tactic patrol=aggressive")
def simulate(
    file: take.AnyPath,
    fights: Fights = None,
    precision: Annotated[
        str | None, typer.Option(metavar="0.5%", help="Play until every chance is known to within this.")
    ] = None,
    seed: take.Seed = None,
    tactic: Tactics = None,
    rule: take.Rules = None,
    engine: EngineName = None,
    threads: Threads = None,
    report: Report = None,
    csv: Csv = None,
    as_json: take.Json = False,
) -> None:
    """Play a fight out many times: who wins, who falls and who dies."""
    from firefight.app.forecasting.simulation import forecast
    from firefight.cli.forecast_output import watched

    snapshot = _snapshot(file, rule, report, csv)
    wanted = None if precision is None else _read_chance(precision)
    with watched(engine, threads) as effort:
        result = forecast(snapshot, fights, seed, tactics=tactic or (), precision=wanted, effort=effort)
    _deliver("simulate", result, report, csv, as_json, snapshot.fight.map.layout)
    if not as_json:
        flags = [f"--tactic {quoted(one)}" for one in tactic or ()]
        flags += [f"--rule {quoted(one)}" for one in rule or ()]
        words = ["firefight replay", quoted(file), str(result["seeds"]["worst"]), "worst.fight", *flags]
        say([f"To read one roll by roll: {' '.join(words)}"])


@_command("replay checkpoint 81723 worst.fight")
def replay(
    file: take.AnyPath,
    seed: take.FightSeed,
    fight: take.NewFightPath,
    tactic: Tactics = None,
    rule: take.Rules = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Save one simulated fight, to read roll by roll. Give the tactics and rules that simulate had."""
    from firefight.app.forecasting import replays

    with replays.replay(_snapshot(file, rule), seed, tactic or ()) as played:
        take.check_apart(fight, locate(file))
        played.save_as(fight, overwrite=force)
        shown = played.show()
    ending = f"{shown['winner']} won" if shown["winner"] else "it was a draw"
    put_json(shown) if as_json else say([f"Saved: {ending}. Read it with: firefight log {quoted(fight)}"])


@_command("advise tonight.fight")
def advise(
    fight: take.FightPath,
    goal: Annotated[
        str,
        typer.Option(metavar="win|down|dead", help="Rank by wins, or by the fewest friends down or dead."),
    ] = "win",
    fights: Fights = None,
    seed: take.Seed = None,
    tactic: Tactics = None,
    engine: EngineName = None,
    threads: Threads = None,
    report: Report = None,
    csv: Csv = None,
    as_json: take.Json = False,
) -> None:
    """Rank what whoever is up might do, by playing each action out."""
    from firefight.app.forecasting import advice
    from firefight.cli.forecast_output import watched

    snapshot = _snapshot(fight, None, report, csv)
    with watched(engine, threads) as effort:
        result = advice.advise(snapshot, fights, seed, goal=goal, tactics=tactic or (), effort=effort)
    _deliver("advise", result, report, csv, as_json)


@_command("duel checkpoint Kira Sergeant")
def duel(
    file: take.AnyPath,
    one: Annotated[str, typer.Argument(metavar="A")],
    other: Annotated[str, typer.Argument(metavar="B")],
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Initiative decides unless given.")
    ] = None,
    rule: take.Rules = None,
    report: Report = None,
    csv: Csv = None,
    as_json: take.Json = False,
) -> None:
    """The exact odds when two combatants stand and trade attacks."""
    from firefight.app.forecasting import duels

    _deliver("duel", duels.duel(_snapshot(file, rule, report, csv), one, other, first), report, csv, as_json)


@_command("balance checkpoint Trooper --win 60%")
def balance(
    encounter: take.EncounterPath,
    enemy: Annotated[
        str | None, typer.Argument(metavar="[ENEMY]", help="The most numerous unless given.")
    ] = None,
    death: Annotated[
        str | None, typer.Option(metavar="10%", help="At most this chance of a player death. The default.")
    ] = None,
    wipe: Annotated[str | None, typer.Option(metavar="5%", help="At most this chance of a wipe.")] = None,
    win: Annotated[str | None, typer.Option(metavar="80%", help="At least this chance to win.")] = None,
    most: Annotated[int, typer.Option(metavar="N", help="The highest count to try.")] = 40,
    fights: Fights = None,
    seed: take.Seed = None,
    tactic: Tactics = None,
    rule: take.Rules = None,
    engine: EngineName = None,
    threads: Threads = None,
    report: Report = None,
    csv: Csv = None,
    as_json: take.Json = False,
) -> None:
    """Find how many of an enemy the party can face."""
    from firefight.app.campaigning.folders import party_around
    from firefight.app.forecasting import balancing
    from firefight.app.forecasting.enemy_count import EnemyCount
    from firefight.cli.forecast_output import watched
    from firefight.loading.documents import read_document

    given: dict[Measure, str | None] = {"death": death, "wipe": wipe, "win": win}
    targets = [balancing.Target(name, _read_chance(text)) for name, text in given.items() if text is not None]
    if len(targets) > 1:
        raise BadInput("Give one target: --death, --wipe or --win.")
    if is_saved_fight(encounter):
        raise BadInput(f"{encounter} is a saved fight. Give balance the encounter that it came from.")
    _check_outputs(report, csv)
    party = party_around(encounter)
    enemies = EnemyCount(
        read_document(locate(encounter)), take.read_rules(rule), enemy, party.into if party else snapshot_from
    )
    warn(enemies.snapshot.warnings)
    target = targets[0] if targets else balancing.Target()
    with watched(engine, threads) as effort:
        result = balancing.balance(enemies, target, most, fights, seed, tactics=tactic or (), effort=effort)
    _deliver("balance", result, report, csv, as_json)


@_command('compare checkpoint --set "squad armor 5"')
def compare(
    file: take.AnyPath,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A switch to change. Repeatable.")
    ] = None,
    numbers: Annotated[
        list[str] | None,
        typer.Option("--set", metavar='"WHO FIELD VALUE"', help="A number to change. Repeatable."),
    ] = None,
    table_commands: Annotated[
        list[str] | None,
        typer.Option("--do", metavar="COMMAND", help="Any other table command. Repeatable."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="WHAT=0..5", help='A range or list: darkness=0..5, "kira armor=3,6".'),
    ] = None,
    fights: Fights = None,
    seed: take.Seed = None,
    tactic: Tactics = None,
    engine: EngineName = None,
    threads: Threads = None,
    report: Report = None,
    csv: Csv = None,
    as_json: take.Json = False,
) -> None:
    """Show what a switch or a changed number does to a fight."""
    from firefight.app.campaigning.folders import read_with_any_party
    from firefight.app.forecasting import comparing
    from firefight.cli.forecast_output import watched

    _snapshot(file, None, report, csv)
    sets = [f"set {number.replace('=', ' ').removeprefix('set ')}" for number in numbers or ()]
    change = comparing.Change(take.read_rules(rule), [*sets, *(table_commands or ())])
    with watched(engine, threads) as effort:
        result = comparing.compare(
            partial(read_with_any_party, file),
            change,
            sweep,
            fights,
            seed,
            tactics=tactic or (),
            effort=effort,
        )
    _deliver("compare", result, report, csv, as_json)


def _snapshot(
    file: Path, rules: list[str] | None, report: Path | None = None, csv: Path | None = None
) -> Snapshot:
    from firefight.app.campaigning.folders import read_with_any_party

    _check_outputs(report, csv)
    snapshot = read_with_any_party(file, take.read_rules(rules))
    warn(snapshot.warnings)
    return snapshot


def _check_outputs(report: Path | None, csv: Path | None) -> None:
    """Before the run, so that a long one is not lost to a slip."""
    for path, suffixes in ((report, (".html", ".htm")), (csv, (".csv",))):
        if path and path.suffix.lower() not in suffixes:
            raise BadInput(f"'{path}' should be a file whose name ends in {suffixes[0]}.")
        if path and not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")


def _deliver(
    kind: str,
    result: Run | DuelResult,
    report: Path | None,
    csv: Path | None,
    as_json: bool,
    layout: Layout = OPEN_GROUND,
) -> None:
    from firefight.app.forecasting.summaries import SUMMARIES
    from firefight.cli.forecast_output import summary_lines

    put_json(result) if as_json else narrate(summary_lines(SUMMARIES[kind](result), room()))
    if csv:
        from firefight.app.forecasting.spreadsheet import write_csv

        write_csv(kind, result, csv)
    if report:
        from firefight.app.forecasting.html_report import write_report

        write_report(kind, result, report, layout)
    if not as_json:
        say(f"Wrote {path}." for path in (csv, report) if path)


def _read_chance(text: str) -> float:
    """`10%` or `0.1`. A bare number from 1 up is a percentage."""
    found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}) ?(%?)", plain_signs(text))
    if not found or float(found[1]) > 100:
        raise BadInput(f"'{text}' is not a chance. Write it like 10% or 0.1.")
    return float(found[1]) / 100 if found[2] or float(found[1]) >= 1 else float(found[1])
