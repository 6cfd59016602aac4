"""The bot's token, which comes only from the environment. No message here repeats it."""

import os
import re

from firefight.core.errors import BadInput

VARIABLE = "FIREFIGHT_DISCORD_TOKEN"
_WAY = (
    "At https://discord.com/developers/applications, open your application, then Bot, and press Reset Token."
    f" Put what it shows in the environment variable {VARIABLE}."
)
WRONG_TOKEN = f"Discord does not take that token. The client secret and the public key are not it. {_WAY}"


def take_token() -> str:
    """Out of the environment, so that no process that the bot starts has it."""
    token = os.environ.pop(VARIABLE, "").strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise BadInput(f"The bot needs its token. {_WAY}")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise BadInput(f"{VARIABLE} has a space in it, or something else that no token has. {_WAY}")
    return token
