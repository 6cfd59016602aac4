"""`firefight rules` and `firefight screen`."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from firefight.app import rule_lookup
from firefight.app.games import SYSTEMS, AnyGame, all_games, examples, game_for
from firefight.cli import options as take
from firefight.cli.output import console, draw, put_json, say
from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.core.view import Chart
from firefight.storage.writing import write_file

commands = typer.Typer()
PANEL = "Looking things up"


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight rules sins grapple")
def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[SYSTEM] [WORD]...", show_default=False)
    ] = None,
    rule: take.Rules = None,
    as_json: take.Json = False,
) -> None:
    """Look up a rule, a command or a field by word. With no word, list the topics."""
    words, switches = " ".join(words or ()).split(), take.read_rules(rule)
    games = [game_for(words.pop(0).lower())] if words and words[0].lower() in SYSTEMS else all_games()
    if not words:
        if switches:
            raise BadInput(
                "--rule changes the tables that a word finds. Give a word, or try: firefight screen"
            )
        topics = {game.key: list({one.heading: 0 for one in rule_lookup.sections(game)}) for game in games}
        put_json({"topics": topics}) if as_json else say(
            f"{key}: {'; '.join(names)}" for key, names in topics.items()
        )
        return
    passages = [passage for game in games for passage in rule_lookup.look_up(game, words)]
    if switches:
        games = _that_have(games, switches)
    charts = [
        chart
        for game in games
        for chart in rule_lookup.charts_about(rule_lookup.blank_snapshot(game, switches), words)
    ]
    if not passages and not charts:
        known = (
            word
            for game in games
            for one in rule_lookup.sections(game)
            for word in re.findall(r"\w{4,}", one.text)
        )
        hint = suggestion(words[0], known, "Try: firefight rules")
        raise BadInput(f"No rule mentions '{' '.join(words)}'. {hint}")
    if as_json:
        put_json({"passages": passages, "charts": charts})
        return
    from rich.markdown import Markdown

    titles = defaultdict(list)  # what the games share is printed once
    for passage in passages:
        titles[passage.heading, passage.text].append(game_for(passage.system).title)
    for (heading, text), some in titles.items():
        draw(Markdown(f"**{heading}** ({', '.join(some)})\n\n{text}"))
    _draw(charts)


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight screen sins --out screen.html")
def screen(
    source: Annotated[
        str, typer.Argument(metavar="SYSTEM|FILE", help="A game, or a file whose rulings to use.")
    ],
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write one page to print.")] = None,
    rule: take.Rules = None,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """The GM's screen: a game's tables, under the rulings in force."""
    from firefight.app.campaigning.folders import read_with_any_content

    switches = take.read_rules(rule)
    path, known = Path(source), [*SYSTEMS, *examples()]
    if source.lower() in SYSTEMS:
        snapshot = rule_lookup.blank_snapshot(game_for(source.lower()), switches)
    elif source in known or source != path.stem or path.exists():
        snapshot = read_with_any_content(path, switches)
    else:
        raise BadInput(f"There is no game, file or example called '{source}'. {suggestion(source, known)}")
    charts, rulings = (
        snapshot.game.charts(snapshot.fight),
        snapshot.game.sheets.rulings_in_force(snapshot.fight.rulings),
    )
    shown = {"title": snapshot.game.title, "rulings": rulings, "charts": charts}
    if out:
        from jinja2 import Environment, PackageLoader

        page = Environment(loader=PackageLoader("firefight.cli"), autoescape=True).get_template("screen.html")
        write_file(out, page.render(shown).encode(), overwrite=force)
    if as_json:
        put_json(shown)
    elif out:
        say([f"Wrote {out}. Open it in a browser and print it."])
    else:
        _draw(charts)
        say([f"Rulings: {', '.join(f'{key} {value}' for key, value in rulings.items())}"])


def _that_have(games: list[AnyGame], switches: dict[str, str]) -> list[AnyGame]:
    """The games that these switches are for. It is an error if none is."""
    fitting, failure = [], None
    for game in games:
        try:
            rule_lookup.blank_snapshot(game, switches)
            fitting.append(game)
        except BadInput as error:
            failure = failure or error
    if failure and not fitting:
        raise failure
    return fitting


def _draw(charts: list[Chart]) -> None:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    for chart in charts:
        table = Table(*chart.head, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in chart.rows:
            table.add_row(*row)
        console().print(chart.title, style="bold")
        draw(table)
        if chart.note:
            draw(Text(chart.note, style="dim"))
