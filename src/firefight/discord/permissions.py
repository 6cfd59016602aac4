"""What the bot must be allowed to do in a channel, and what to say when it is not."""

import discord

from firefight.core.names import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "pin_messages": "Pin Messages",
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))
ALL_OF_THEM = listed(list(_NAMES.values()), "and")
WHERE_TO_GIVE = "Allow that for the bot's role under Edit Channel, Permissions."


def what_is_missing(interaction: discord.Interaction) -> str:
    """Empty if nothing is. A direct message needs none."""
    in_a_thread = isinstance(interaction.channel, discord.Thread)
    needless = "send_messages" if in_a_thread else "send_messages_in_threads"
    allowed = interaction.app_permissions
    missing = [name for key, name in _NAMES.items() if key != needless and not getattr(allowed, key)]
    if interaction.guild_id is None or not missing:
        return ""
    parent = " A thread has the permissions of its channel." if in_a_thread else ""
    return f"The bot lacks {listed(missing, 'and')} here. {WHERE_TO_GIVE}{parent}"
