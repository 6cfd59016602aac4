"""Logging in, and staying until Ctrl-C. The token goes to Discord and nowhere else."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from firefight.core.errors import BadInput, FirefightError
from firefight.core.names import printable
from firefight.discord.bot import Bot
from firefight.discord.bot_token import WRONG_TOKEN
from firefight.discord.permissions import NEEDED
from firefight.discord.poster import OUTAGES

_AUTHENTICATION_FAILED = 4004  # how the gateway closes once the token has been reset


class _WithoutToken(logging.Formatter):
    """In case a library puts it in an error."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(message)s", "%H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.client" and record.exc_info and "reconnect" in str(record.msg):
            record.exc_info, record.msg = None, "Discord cannot be reached. Trying again in %.1f s."
        return printable(super().format(record).replace(self._token, "[the token]"))


def run(bot: Bot, token: str, announce: Callable[[str, str], None]) -> None:
    """`announce` is given the bot's name, and the link that invites it to a server."""
    terminal = logging.StreamHandler()
    terminal.setFormatter(_WithoutToken(token))
    logging.basicConfig(level=logging.WARNING, handlers=[terminal])
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_connect(bot, token, announce))
    except discord.LoginFailure:
        raise BadInput(WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        reason = f"Discord closed the connection, with code {error.code}. Start the bot again."
        raise BadInput(WRONG_TOKEN if error.code == _AUTHENTICATION_FAILED else reason) from None
    except OUTAGES:
        raise FirefightError(
            "Discord cannot be reached. Check this computer's connection, and try again."
        ) from None
    except discord.HTTPException as error:
        raise FirefightError(f"Discord refuses the bot: {error.text}".replace(token, "[the token]")) from None


async def _connect(bot: Bot, token: str, announce: Callable[[str, str], None]) -> None:
    async with bot:
        await bot.login(token)
        connected = asyncio.create_task(bot.connect())
        ready = asyncio.create_task(bot.wait_until_ready())
        await asyncio.wait([connected, ready], return_when=asyncio.FIRST_COMPLETED)
        if ready.done():
            announce(str(bot.user), discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED))
        try:
            await connected
        except AttributeError:
            if bot.ws:
                raise
            raise ConnectionError from None  # discord.py fails so if its first try at the gateway does
