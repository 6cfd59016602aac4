"""From the bot's plain messages to discord.py's objects."""

from collections.abc import Sequence
from io import BytesIO

import discord

from firefight.app.views.text import shortened
from firefight.discord.messages import LONGEST_LABEL, MOST_CHOICES, Button, Menu


def view_of(buttons: Sequence[Button], menus: Sequence[Menu] = ()) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, menu in enumerate(menus):
        options = [
            discord.SelectOption(label=shortened(one.label, LONGEST_LABEL), value=one.action)
            for one in menu.options[:MOST_CHOICES]
        ]
        view.add_item(discord.ui.Select(custom_id=f"menu {number}", placeholder=menu.title, options=options))
    for one in buttons:
        style = discord.ButtonStyle.primary if one.primary else discord.ButtonStyle.secondary
        label = shortened(one.label, LONGEST_LABEL)
        view.add_item(discord.ui.Button(label=label, custom_id=one.action, style=style))
    view.stop()  # or discord.py would keep it for ever. A press is acted on by its action alone
    return view


def files_of(picture: bytes | None) -> list[discord.File]:
    return [discord.File(BytesIO(picture), "map.png", description="The map")] if picture else []
