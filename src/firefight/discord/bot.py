"""The client: it answers each interaction in time and once, and only to whoever sent it."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import discord
from discord import app_commands

from firefight.app.forecast_process import Forecaster
from firefight.core.errors import FirefightError, StorageError
from firefight.discord import campaigns, channels, playing
from firefight.discord.callers import Caller
from firefight.discord.components import files_of, view_of
from firefight.discord.messages import LONGEST_CHOICE, MOST_CHOICES, Reply, plain
from firefight.discord.panels import panel
from firefight.discord.permissions import what_is_missing
from firefight.discord.poster import OUTAGES, Poster
from firefight.discord.ties import Ties

T = TypeVar("T")
Work = Callable[[Caller], T]

COMPLETION_SECONDS = 2.0  # of Discord's 3, as a completion cannot be put off
_MOST_MESSAGES = 5  # in one reply
_BUTTONS: dict[str, Callable[..., Reply]] = {
    "aim": lambda caller, aim: panel(caller, aim=aim),
    "take": playing.take_offer,
    "say": playing.press,
    "allow": channels.allow,
    "deny": channels.deny,
    "write-back": campaigns.write_back,
}
_log = logging.getLogger(__name__)


class Bot(discord.Client):
    def __init__(self, ties: Ties, forecaster: Forecaster, gms: Collection[int] = ()) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0,  # nothing is read from a guild's cache
        )
        self.ties, self.forecaster, self.gms = ties, forecaster, set(gms)
        self.tree = app_commands.CommandTree(
            self, allowed_contexts=app_commands.AppCommandContext(guild=True)
        )
        self._posters: dict[int, Poster] = {}
        self._following: list[asyncio.Task[None]] = []
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._taken: deque[int] = deque(maxlen=1_000)
        # Not the loop's own threads, which it needs free to look up Discord's address.
        self._workers = ThreadPoolExecutor(8)

    async def setup_hook(self) -> None:
        if application := self.application:
            owners = application.team.members if application.team else [application.owner]
            self.gms |= {owner.id for owner in owners}
        await self.tree.sync()
        for channel, tie in list(self.ties.by_channel.items()):
            tie.gm = tie.gm if tie.gm in self.gms else min(self.gms)  # no secret goes to a former GM
            self.poster(channel)

    async def close(self) -> None:
        for task in self._following:
            task.cancel()
        self._workers.shutdown(wait=False, cancel_futures=True)
        self.forecaster.close()
        await super().close()

    def poster(self, channel: int) -> Poster:
        if channel not in self._posters:
            self._posters[channel] = Poster(self, self.ties, channel)
            self._following.append(asyncio.create_task(self._posters[channel].follow()))
        return self._posters[channel]

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A button, or a choice from a menu. The tree takes the slash commands."""
        if interaction.type == discord.InteractionType.component and interaction.data:
            data: dict[str, object] = dict(interaction.data)
            chosen = data.get("values")
            action = chosen[0] if isinstance(chosen, list) else data["custom_id"]
            verb, channel, *details = str(action).split()
            await self.answer(interaction, lambda caller: _BUTTONS[verb](caller, *details), int(channel))

    async def answer(
        self, interaction: discord.Interaction, work: Work[Reply], channel: int | None = None
    ) -> None:
        await self.answer_later(interaction, lambda caller: self.in_turn(caller, work), channel)

    async def answer_later(
        self, interaction: discord.Interaction, work: Work[Awaitable[Reply]], channel: int | None = None
    ) -> None:
        if not await self._acknowledge(interaction):
            return
        caller = self._caller(interaction, channel)
        try:
            reply = await work(caller)
        except Exception as error:
            reply = plain(_explain(error, caller.gm))
        if caller.channel not in self.ties.by_channel:
            await _send(interaction, reply)
            return
        poster = self.poster(caller.channel)
        await asyncio.gather(_send(interaction, reply), poster.update())
        trouble = what_is_missing(interaction) or (poster.trouble if caller.gm else "")
        if trouble and (notice := plain(trouble)).texts != reply.texts:
            await _send(interaction, notice, is_first=False)

    async def in_turn(self, caller: Caller, work: Work[T]) -> T:
        """A channel's commands run one at a time, off the event loop."""
        async with self._in_order[caller.channel]:
            return await self.loop.run_in_executor(self._workers, caller.run, work)

    async def complete(
        self, interaction: discord.Interaction, work: Work[list[str]]
    ) -> list[app_commands.Choice[str]]:
        found: list[str] = []
        with suppress(FirefightError, TimeoutError):
            running = self.loop.run_in_executor(self._workers, self._caller(interaction).run, work)
            found = await asyncio.wait_for(running, COMPLETION_SECONDS)
        fitting = [text for text in dict.fromkeys(found) if 0 < len(text) <= LONGEST_CHOICE]
        return [app_commands.Choice(name=text, value=text) for text in fitting[:MOST_CHOICES]]

    def _caller(self, interaction: discord.Interaction, channel: int | None = None) -> Caller:
        user = interaction.user.id
        return Caller(
            self.ties, channel or interaction.channel_id or 0, user, user in self.gms, interaction.id
        )

    async def _acknowledge(self, interaction: discord.Interaction) -> bool:
        """Nothing is done unless Discord takes this, which it does once and only within 3 s.

        So a command that its sender saw fail was not run, and nor is one that comes again after a restart.
        """
        if interaction.id in self._taken:
            return False
        self._taken.append(interaction.id)
        try:
            await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
        except (discord.HTTPException, *OUTAGES) as error:
            _log.warning("A command was not run, as Discord did not take the first answer to it: %s", error)
            return False
        return True


def _explain(error: Exception, to_gm: bool) -> str:
    """The name of a file can be a secret, and so can anything in a traceback."""
    if not isinstance(error, FirefightError):
        _log.error("This is a fault in Firefight.", exc_info=error)
        return "Something went wrong in Firefight. The bot's terminal has the details."
    if isinstance(error, StorageError) and not to_gm:
        return "The bot cannot use the fight's file just now. Tell the GM."
    return str(error)


async def _send(interaction: discord.Interaction, reply: Reply, is_first: bool = True) -> None:
    """A private message whose button was pressed is replaced. A public one is never given a private word."""
    pressed, texts = interaction.message, reply.texts
    if len(texts) > _MOST_MESSAGES:
        texts = [*texts[: _MOST_MESSAGES - 2], "(The middle is left out, as it is long.)", texts[-1]]
    in_place = is_first and (pressed is None or pressed.flags.ephemeral or interaction.guild_id is None)
    try:
        if reply.settles:
            await interaction.edit_original_response(content=reply.settles, view=None)
        for number, text in enumerate(texts or ["Done."] * in_place, 1):
            last = reply if number >= len(texts) else Reply()
            view, files = view_of(last.buttons, last.menus), files_of(last.picture)
            if in_place and number == 1:
                await interaction.edit_original_response(content=text, view=view, attachments=files)
            else:
                await interaction.followup.send(text, view=view, files=files, ephemeral=True)
        if public := reply.to_everyone:
            await interaction.followup.send(public.texts[0], view=view_of(public.buttons))
    except (discord.HTTPException, *OUTAGES) as error:
        _log.warning("A reply could not be sent: %s", error)
