"""The command that finds a plan. What it needs is imported late, so that `do` starts quickly."""

from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.app.snapshots import is_saved_fight
from firefight.cli import options as take
from firefight.cli.forecast_files import load_fight
from firefight.cli.forecast_options import EngineName, Fights, Tactics, Threads
from firefight.cli.output import narrate, put_json, room, say
from firefight.core.errors import BadInput

commands = typer.Typer()


@commands.command(rich_help_panel="Odds and forecasts", epilog="Example: firefight plan checkpoint")
def plan(
    file: take.AnyPath,
    side: Annotated[
        str | None, typer.Option("--side", metavar="SIDE", help="The party's unless given.")
    ] = None,
    goal: Annotated[
        str,
        typer.Option(metavar="win|down|dead", help="Plan to win, or for the fewest friends down or dead."),
    ] = "win",
    with_secrets: Annotated[
        bool, typer.Option("--secrets", help="Plan for the party as if it knew all that you do.")
    ] = False,
    adopt: Annotated[
        bool, typer.Option("--adopt", help="Brief the side of a saved fight, so that auto follows the plan.")
    ] = False,
    fights: Fights = None,
    seed: take.Seed = None,
    tactic: Tactics = None,
    rule: take.Rules = None,
    engine: EngineName = None,
    threads: Threads = None,
    as_json: take.Json = False,
) -> None:
    """Search for one side's best plan for the whole fight, and say what it gains."""
    from firefight.app.forecasting import plans
    from firefight.app.forecasting.plan_summaries import of_plan
    from firefight.app.forecasting.summary_text import summary_lines
    from firefight.cli.forecast_output import watched

    snapshot, is_saved = load_fight(file, rule), is_saved_fight(file)
    if adopt and not is_saved:
        raise BadInput("Only a saved fight can adopt a plan. Start one with: firefight new ENCOUNTER FIGHT")
    with watched(engine, threads) as effort:
        result = plans.plan(
            snapshot,
            side,
            fights,
            seed,
            goal=goal,
            with_secrets=with_secrets,
            tactics=tactic or (),
            effort=effort,
        )
    put_json(result) if as_json else narrate(summary_lines(of_plan(result), room()))
    if adopt:
        _adopt(file, result["commands"])
    if as_json:
        return
    if not (result["steps"] or result["knows_secrets"]):
        say(["Add --secrets to plan as if it knew all that you do."])
    elif result["steps"] and adopt:
        say(["Adopted: auto and the forecasts now follow it."])
    elif result["steps"] and is_saved:
        say(["Add --adopt to have auto follow it."])


def _adopt(file: Path, briefings: list[str]) -> None:
    with OpenFight.open(file) as fight:
        for command in briefings:
            fight.do(command)
