"""The commands that say how a fight will go. What they need is imported late, so that `do` starts quickly."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from firefight.app.forecasting.result_types import Measure
from firefight.app.snapshots import locate
from firefight.cli import options as take
from firefight.cli.forecast_files import check_outputs, deliver, load_fight, load_variants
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
from firefight.cli.output import put_json, quoted, say
from firefight.core.errors import BadInput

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

    snapshot = load_fight(file, rule, report, csv)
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
    deliver("simulate", result, report, csv, as_json, snapshot.fight.map.layout)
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

    start = load_variants(file, tactic).changed(
        read_change(rule, numbers, table_commands, add, drop, without)
    )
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

    snapshot = load_fight(fight, None, report, csv)
    with watched(engine, threads) as effort:
        result = advice.advise(snapshot, fights, seed, goal=goal, tactics=tactic or (), effort=effort)
    deliver("advise", result, report, csv, as_json)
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

    deliver("duel", duels.duel(load_fight(file, rule, report, csv), one, other, first), report, csv, as_json)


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
    check_outputs(report, csv)
    variants, target = load_variants(encounter, tactic, rule), targets[0] if targets else None
    with watched(engine, threads) as effort:
        result = balancing.balance(
            variants, number, target, fights, seed, least=least, most=most, effort=effort
        )
    deliver("balance", result, report, csv, as_json)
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

    check_outputs(report, csv)
    variants, change = (
        load_variants(file, tactic),
        read_change(rule, numbers, table_commands, add, drop, without),
    )
    with watched(engine, threads) as effort:
        result = comparing.compare(variants, change, sweep, fights, seed, effort=effort)
    deliver("compare", result, report, csv, as_json)
    if result["has_goal"] and not as_json:
        say(["To read one roll by roll, give firefight replay its seed, with that version's options."])


def _offer_a_replay(file: Path, seed: int | str, name: str, **options: list[str] | None) -> None:
    flags = [f"--{option} {quoted(one)}" for option, given in options.items() for one in given or ()]
    say([" ".join(["To read one roll by roll: firefight replay", quoted(file), str(seed), name, *flags])])
