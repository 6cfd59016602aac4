"""Keeps one channel up with its fight, whoever is playing it, and through restarts and outages."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord
from msgspec.structs import replace

from firefight.core.errors import FirefightError
from firefight.discord.board import Board
from firefight.discord.components import files_of, view_of
from firefight.discord.folder import Opened
from firefight.discord.news import News, news_for
from firefight.discord.permissions import ALL_OF_THEM, WHERE_TO_GIVE
from firefight.discord.ties import Outgoing, Posting, Tie, Ties

POLL_SECONDS = 1.0
RETRY_SECONDS = 15.0
OUTAGES = (discord.DiscordServerError, aiohttp.ClientError, OSError)

_UNKNOWN_CHANNEL = 10003
_NEVER_TO_BE_TAKEN = (50035, 200000, 200001, 240000)  # malformed, or stopped by AutoMod or a link filter
_log = logging.getLogger(__name__)


class Poster:
    """Only this changes a tie's `posting`."""

    def __init__(self, client: discord.Client, ties: Ties, channel: int) -> None:
        self._client, self._ties = client, ties
        self._channel = client.get_partial_messageable(channel)
        self._turn = asyncio.Lock()
        self._looked_at: object = None
        self._news: News | None = None
        self.trouble = ""  # why the last update failed

    async def follow(self) -> None:
        """The file is the truth, and the web table or a terminal may be writing it too."""
        while True:
            await self.update()
            await asyncio.sleep(RETRY_SECONDS if self.trouble else POLL_SECONDS)

    async def update(self) -> None:
        async with self._turn:
            if (tie := self._ties.by_channel.get(self._channel.id)) is None:
                return
            try:
                await (self._catch_up(tie) if tie.name else self._leave(tie))
                trouble = ""
            except Exception as error:  # whatever it is, the bot goes on and tries again
                trouble = self._explain(error)
            if trouble != self.trouble:
                _log.warning("Channel %s: %s", self._channel.id, trouble or "It is up to date again.")
            self.trouble = trouble

    def _explain(self, error: Exception) -> str:
        if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL:
            self._forget()
            return "It has been deleted, so it is untied."
        if isinstance(error, discord.Forbidden):
            return (
                f"Discord refuses a post ({error.text}). The bot needs {ALL_OF_THEM}. {WHERE_TO_GIVE}"
                " In a private thread, mention the bot to add it."
            )
        if isinstance(error, OUTAGES):
            return "Discord cannot be reached. What is missed will be posted when it can."
        if isinstance(error, discord.HTTPException):
            return f"Discord refuses a post: {error.text}"
        if isinstance(error, FirefightError):
            return str(error)
        if not self.trouble:
            _log.error("This is a fault in Firefight.", exc_info=error)
        return "Posting has failed. The bot's terminal has the details."

    async def _catch_up(self, tie: Tie) -> None:
        if news := await asyncio.to_thread(self._look, tie):
            self._queue(tie, news)
        if self._news:
            while tie.posting.outbox:
                await self._deliver(tie, self._news)
            await self._move_buttons(tie, self._news)
            await self._draw(tie, self._news.board)

    def _look(self, tie: Tie) -> News | None:
        """None if nothing has changed."""
        tie = replace(tie, claims=dict(tie.claims))  # which a command may change meanwhile
        with Opened(self._ties.folder / tie.name) as opened:
            now = tie.name, tie.claims, opened.revisions()
            news = None if now == self._looked_at else news_for(self._channel.id, tie, opened)
        self._looked_at = now
        return news

    def _queue(self, tie: Tie, news: News) -> None:
        """What is still waiting from before an outage calls on nobody whose turn has passed since."""
        before, now, outbox = tie.posting.bookmarks, news.bookmarks, tie.posting.outbox
        if now.waiting_for != before.waiting_for:
            outbox = [replace(one, pings=None) for one in outbox]
        if now.waiting_in_secret != before.waiting_in_secret:
            outbox = [one for one in outbox if one.to is None]
        if tie.posting.board is None and not any(one.is_board for one in outbox):
            outbox = [*outbox, Outgoing(news.board.text, is_board=True)]
        # In one assignment, so that no save has the bookmarks without the messages.
        tie.posting = replace(tie.posting, bookmarks=now, outbox=[*outbox, *news.messages])
        self._news = news
        self._ties.save()

    async def _deliver(self, tie: Tie, news: News) -> None:
        posting = tie.posting
        first, *later = posting.outbox
        is_post = first.to is None and not first.is_board
        if is_post and not first.tried and all(one.to for one in later):
            first.buttons = news.buttons
        try:
            sent = await self._send_once(first, posting.after)
        except discord.HTTPException as error:
            if first.to and isinstance(error, discord.Forbidden):
                _log.warning("User %s takes no direct messages. Tell them to use /act.", first.to)
            elif error.code in _NEVER_TO_BE_TAKEN:
                _log.warning(
                    "Discord will not take a post (%s), so it is left out:\n%s", error.text, first.text
                )
            else:
                raise
            tie.posting = replace(posting, outbox=later)
        else:
            posting = replace(posting, outbox=later, after=sent)
            if first.is_board:
                posting.board, posting.drawn, posting.pinned = sent, "", False
            elif is_post:
                posting.latest, posting.buttons = sent, posting.buttons | {sent: first.buttons}
            tie.posting = posting
        self._ties.save()

    async def _send_once(self, one: Outgoing, after: int) -> int:
        """The nonce stops a repeat for a few minutes only, so one that may have arrived is looked for."""
        channel = await self._client.create_dm(discord.Object(one.to)) if one.to else self._channel
        if one.tried:
            async for message in channel.history(limit=None, after=discord.Object(after)):
                if message.author == self._client.user and message.content == one.text.strip():
                    return message.id
        one.tried = True
        self._ties.save()
        pings = discord.AllowedMentions.none()
        pings.users = [discord.Object(one.pings)] if one.pings else False
        sent = await channel.send(
            one.text, view=view_of(one.buttons), allowed_mentions=pings, nonce=one.nonce
        )
        return sent.id

    async def _move_buttons(self, tie: Tie, news: News | None) -> None:
        """Only the latest post has any."""
        posting = tie.posting
        for post, buttons in list(posting.buttons.items()):
            wanted = news.buttons if news and post == posting.latest else []
            if buttons != wanted:
                with suppress(discord.NotFound):
                    await self._channel.get_partial_message(post).edit(view=view_of(wanted))
                posting.buttons[post] = wanted
            if post != posting.latest:
                del posting.buttons[post]
            if buttons != wanted:
                self._ties.save()

    async def _draw(self, tie: Tie, board: Board) -> None:
        posting = tie.posting
        if posting.board is None or (posting.drawn == board.version and posting.pinned):
            return
        message = self._channel.get_partial_message(posting.board)
        try:
            if posting.drawn != board.version:
                picture = await asyncio.to_thread(board.picture)
                await message.edit(content=board.text, attachments=files_of(picture))
                posting.drawn = board.version
            if not posting.pinned:
                await message.pin()
                posting.pinned = True
        except discord.NotFound:  # someone has deleted it, and the next look makes another
            posting.board = self._looked_at = None
        self._ties.save()

    async def _leave(self, tie: Tie) -> None:
        with suppress(discord.Forbidden, discord.NotFound):
            await self._move_buttons(tie, None)
            if tie.posting.board:
                await self._channel.get_partial_message(tie.posting.board).unpin()
        tie.posting, self._looked_at = Posting(tie.posting.after), None
        if not tie.name:  # it may have been tied again meanwhile
            self._forget()

    def _forget(self) -> None:
        del self._ties.by_channel[self._channel.id]
        self._ties.save()
