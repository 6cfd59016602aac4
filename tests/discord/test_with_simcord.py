"""One turn against simcord, whose idea of Discord was not written with this bot in mind."""

import asyncio

import simcord

from firefight.app.fights import OpenFight
from firefight.app.forecast_process import Forecaster
from firefight.discord import board
from firefight.discord.bot import Bot
from firefight.discord.poster import Poster
from firefight.discord.slash_commands import with_commands
from firefight.discord.ties import Ties
from tests.discord.test_playing import RAID
from tests.kit import snapshot


def test_a_claim_and_a_turn(tmp_path, monkeypatch):
    monkeypatch.setattr(board, "map_png", lambda snapshot, role: b"a map")
    monkeypatch.setattr(Poster, "follow", Poster.update)  # simcord waits for every task to end
    with OpenFight.start(snapshot(RAID), seed=1) as fight:
        fight.save_as(tmp_path / "raid.fight")

    async def play():
        bot = with_commands(Bot(Ties(tmp_path), Forecaster()))
        async with simcord.run(bot, settle_timeout=60) as env:
            guild = env.create_guild()
            channel = guild.create_text_channel("table")
            gm, ann = (guild.add_member(env.create_user(name)) for name in ("gm", "ann"))
            bot.gms.add(gm.id)
            assert (await gm.slash(channel, "tie", to="raid")).ephemeral
            await ann.slash(channel, "claim", character="kira")
            await gm.click(channel.last_message, label="Allow")
            assert channel.last_message.content == f"**Kira is up (Standard, Move).** {ann.mention}"
            offered = await ann.autocomplete(channel, "do", "command", "attack gua")
            assert [one["value"] for one in offered[:3]] == ["attack gua", "attack Guard 1", "attack Guard 2"]
            (panel,) = (await ann.click(channel.last_message, label="Act")).followups
            await ann.select(panel, [panel.components[0]["components"][0]["options"][0]["value"]])
            await ann.click(panel, label="Gun")
            assert panel.ephemeral and "Kira shoots Guard 1" in channel.last_message.content
            (pinned,) = channel.pinned_messages()
            assert [one.filename for one in pinned.attachments] == ["map.png"]

    asyncio.run(play())
