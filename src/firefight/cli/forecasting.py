"""The commands that say how a fight will go. What they need is imported late, so that `do` starts quickly."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firefight.app.forecasting.result_types import DuelResult, Measure, Run
from firefight.app.snapshots import Snapshot, locate
from firefight.cli import options as take
from firefight.cli.forecast_options import (
    Added,
    Csv,
    Dropped,
    EngineName,
    Fights,
    Numbers,
    Report,
    TableCommands,
    Tactics,
    Threads,
    Without,
    read_chance,
    read_change,
)
from firefight.cli.output import narrate, put_json, quoted, room, say, warn
from firefight.core.errors import BadInput
from firefight.core.terrain import OPEN_GROUND, Layout

if TYPE_CHECKING:
    from firefight.app.forecasting.variants import Variants

commands = typer.Typer()


def _command(example: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return commands.command(rich_help_panel="Odds and forecasts", epilog=f"Example: firefight {example}")


@_command("simulate checkpoint --tactic patrol=aggressive")
def simulate(
    file: take.AnyPath,
    fights: Fights = None,
    precision: Annotated[
        str | None, typer.Option(metavar="0.5%", help="Play until every chance is known to within this.")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="S", help="Play for this long. With other limits, the first ends it."),
    ] = None,
    with_range: Annotated[
        bool, typer.Option("--range", help="Also play it with the party careless, and expert.")
    ] = False,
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
    from firefight.app.forecasting.simulation import USUAL_FIGHTS, USUAL_SECONDS, forecast
    from firefight.cli.forecast_output import watched

    snapshot = _snapshot(file, rule, report, csv)
    wanted = None if precision is None else read_chance(precision)
    if {fights, precision, seconds, seed} == {None}:  # a seed must always give the same result
        fights, seconds = USUAL_FIGHTS, USUAL_SECONDS
    with watched(engine, threads) as effort:
        result = forecast(
            snapshot,
            fights,
            seed,
            tactics=tactic or (),
            precision=wanted,
            seconds=seconds,
            with_range=with_range,
            effort=effort,
        )
    _deliver("simulate", result, report, csv, as_json, snapshot.fight.map.layout)
    if not as_json:
        _offer_a_replay(file, result["seeds"]["worst"], "worst.fight", tactic=tactic, rule=rule)


@_command("replay checkpoint 81723 worst.fight")
def replay(
    file: take.AnyPath,
    seed: take.FightSeed,
    fight: take.NewFightPath,
    tactic: Tactics = None,
    rule: take.Rules = None,
    numbers: Numbers = None,
    table_commands: TableCommands = None,
    add: Added = None,
    drop: Dropped = None,
    without: Without = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Save one simulated fight, to read roll by roll. Give the tactics and changes that the forecast had."""
    from firefight.app.forecasting import experts, replays
    from firefight.cli.forecast_output import watched

    start = _variants(file, tactic).changed(read_change(rule, numbers, table_commands, add, drop, without))
    with watched(None, None) as effort:
        start = experts.with_plans(start, effort)
    with replays.replay(start, seed) as played:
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
    """Rank the whole turns that whoever is up might take, by playing each out."""
    from firefight.app.forecasting import advice
    from firefight.cli.forecast_output import watched

    snapshot = _snapshot(fight, None, report, csv)
    with watched(engine, threads) as effort:
        result = advice.advise(snapshot, fights, seed, goal=goal, tactics=tactic or (), effort=effort)
    _deliver("advise", result, report, csv, as_json)
    if result["has_goal"] and not as_json:
        _offer_a_replay(fight, "SEED", "failed.fight", tactic=tactic)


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
    number: Annotated[
        str | None,
        typer.Argument(
            metavar="[NUMBER]",
            help='An enemy to count, or a number such as "wing arrives", "alarm round", "slice dc" or '
            '"time limit". The most numerous enemy unless given.',
        ),
    ] = None,
    death: Annotated[
        str | None,
        typer.Option(metavar="10%", help="At most this chance of a player death. The default with no goal."),
    ] = None,
    wipe: Annotated[str | None, typer.Option(metavar="5%", help="At most this chance of a wipe.")] = None,
    win: Annotated[
        str | None, typer.Option(metavar="75%", help="At least this chance to win. The default with a goal.")
    ] = None,
    least: Annotated[int | None, typer.Option(metavar="N", help="The lowest value to try.")] = None,
    most: Annotated[
        int | None, typer.Option(metavar="N", help="The highest value to try: 40 for a count.")
    ] = None,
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
    """Find how many of an enemy the party can face, or how hard a round or a DC can be."""
    from firefight.app.forecasting import balancing
    from firefight.app.forecasting.summaries import point_shown
    from firefight.cli.forecast_output import watched

    given: dict[Measure, str | None] = {"death": death, "wipe": wipe, "win": win}
    targets = [balancing.Target(name, read_chance(text)) for name, text in given.items() if text is not None]
    if len(targets) > 1:
        raise BadInput("Give one target: --death, --wipe or --win.")
    _check_outputs(report, csv)
    variants, target = _variants(encounter, tactic, rule), targets[0] if targets else None
    with watched(engine, threads) as effort:
        result = balancing.balance(
            variants, number, target, fights, seed, least=least, most=most, effort=effort
        )
    _deliver("balance", result, report, csv, as_json)
    if result["has_goal"] and not as_json:
        value = f"{result['number']} {point_shown(result)['count']}"
        _offer_a_replay(encounter, "SEED", "failed.fight", tactic=tactic, rule=rule, set=[value])


@_command('compare checkpoint --set "squad armor 5"')
def compare(
    file: take.AnyPath,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A switch to change. Repeatable.")
    ] = None,
    numbers: Numbers = None,
    table_commands: TableCommands = None,
    add: Added = None,
    drop: Dropped = None,
    without: Without = None,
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
    """Show what a switch, a number, an ability or an event does to a fight."""
    from firefight.app.forecasting import comparing
    from firefight.cli.forecast_output import watched

    _check_outputs(report, csv)
    variants, change = _variants(file, tactic), read_change(rule, numbers, table_commands, add, drop, without)
    with watched(engine, threads) as effort:
        result = comparing.compare(variants, change, sweep, fights, seed, effort=effort)
    _deliver("compare", result, report, csv, as_json)
    if result["has_goal"] and not as_json:
        say(["To read one roll by roll, give firefight replay its seed, with that version's options."])


def _variants(file: Path, tactics: list[str] | None, rules: list[str] | None = None) -> "Variants":
    from firefight.app.campaigning.folders import read_with_any_party
    from firefight.app.forecasting.variants import Variants

    variants = Variants(partial(read_with_any_party, file), tactics or (), take.read_rules(rules))
    warn(variants.written.warnings)
    return variants


def _offer_a_replay(file: Path, seed: int | str, name: str, **options: list[str] | None) -> None:
    flags = [f"--{option} {quoted(one)}" for option, given in options.items() for one in given or ()]
    say([" ".join(["To read one roll by roll: firefight replay", quoted(file), str(seed), name, *flags])])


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
    from firefight.app.forecasting.summary_text import summary_lines

    put_json(result) if as_json else narrate(summary_lines(SUMMARIES[kind](result), room()))
    if csv:
        from firefight.app.forecasting.spreadsheet import write_csv

        write_csv(kind, result, csv)
    if report:
        from firefight.app.forecasting.html_report import write_report

        write_report(kind, result, report, layout)
    if not as_json:
        say(f"Wrote {path}." for path in (csv, report) if path)
