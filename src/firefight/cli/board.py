"""Draws the order of play, and a sheet, from the JSON of `app.views`."""

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from firefight.app.fights import OpenFight
from firefight.app.views.json_types import Shown, ShownCard
from firefight.app.views.mission_text import coming_line, mission_lines
from firefight.app.views.text import (
    clock_words,
    full_name,
    position,
    question_lines,
    sheet_lines,
    state_words,
    turn_line,
)
from firefight.cli.output import console, narrate
from firefight.core.viewer import GM, PARTY

_UP = "\N{BLACK RIGHT-POINTING POINTER}"
_HEADLINE_NUMBERS = 3
_WIDTH_WITHOUT_NUMBERS = 70
_NARROWEST_WRAP = 24


def draw_fight(fight: OpenFight, players: bool = False) -> None:
    snapshot = fight.snapshot()
    if snapshot.fight.map.layout.features or snapshot.fight.map.layout.picture:
        from firefight.app.maps.scenes import Scene  # which brings Shapely, and so is slow to import
        from firefight.cli.text_map import draw_text_map

        draw_text_map(Scene.of(snapshot, PARTY if players else GM))
    draw_board(fight.show(players))


def draw_board(shown: Shown) -> None:
    up = None if shown.get("over") else shown["turn"]
    cards = shown["combatants"]
    harms = list({name: 0 for card in cards for name in card["harm"]})
    phases = max((len(card.get("phases", ())) for card in cards), default=0)
    numbers = [] if phases else _headline_numbers(cards)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    table.add_column("", justify="right", no_wrap=True)
    table.add_column("Name", overflow="fold")
    table.add_column("Side", overflow="fold")
    table.add_column("At", no_wrap=True)
    for harm in harms:
        table.add_column(harm.capitalize(), justify="right")
    for phase in range(1, phases + 1):
        table.add_column(f"[{phase}]" if phase == shown.get("phase") else str(phase), overflow="fold")
    for number in numbers:
        table.add_column(number, justify="right")
    rows = [
        [
            f"{_UP if card['name'] == up else ''} {card.get('order', '')}".strip(),
            full_name(card),
            card["side"],
            position(card),
            *(str(card["harm"].get(harm, "")) for harm in harms),
            *("" if doing is None else doing or "x" for doing in card.get("phases", [None] * phases)),
            *(card.get("numbers", {}).get(number, "") for number in numbers),
        ]
        for card in cards
    ]
    columns = zip((str(column.header) for column in table.columns), *rows, strict=True)
    room = console().width - sum(max(map(cell_len, column)) + 2 for column in columns)
    with_state = room >= len("State")
    if with_state:
        table.add_column("State", overflow="fold", max_width=room)
    below = []
    for card, cells in zip(cards, rows, strict=True):
        state = ", ".join(state_words(card))
        if state and (not with_state or room < min(cell_len(state), _NARROWEST_WRAP)):
            below.append(f"{card['name']}: {state}")
            state = "below"
        style = "bold" if card["name"] == up else "" if card["fighting"] else "dim"
        table.add_row(*map(Text, [*cells, state] if with_state else cells), style=style)
    console().print(Text(" - ".join(filter(None, [shown["title"], clock_words(shown)])), "bold"))
    console().print(table)
    narrate([*below, *mission_lines(shown), *filter(None, [coming_line(shown)])])
    console().print(Text(turn_line(shown), "bold"))
    narrate(question_lines(shown["question"]))


def draw_sheet(shown: Shown) -> None:
    narrate(sheet_lines(shown["combatants"][0]))


def _headline_numbers(cards: list[ShownCard]) -> list[str]:
    """The first few of each sheet, if the terminal has room for them."""
    names = list({name: 0 for card in cards for name in list(card.get("numbers", ()))[:_HEADLINE_NUMBERS]})
    return names if console().width >= _WIDTH_WITHOUT_NUMBERS + sum(len(name) + 2 for name in names) else []
