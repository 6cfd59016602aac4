"""The slash commands, as Discord lists them. A docstring is the line that its command shows there."""

from collections.abc import Callable, Coroutine
from typing import Any, cast

import discord
from discord import app_commands

from firefight.app.forecast_process import Question
from firefight.app.forecasting.advice.text import of_advice
from firefight.app.forecasting.result_types import Advice, Forecast
from firefight.app.forecasting.summaries import of_forecast
from firefight.app.forecasting.summary_text import summary_lines
from firefight.app.snapshots import Snapshot
from firefight.core.errors import Refused
from firefight.core.limits import LONGEST_COMMAND
from firefight.core.names import fold
from firefight.discord import campaigns, channels, playing
from firefight.discord.bot import Bot, Work
from firefight.discord.callers import Caller
from firefight.discord.messages import Reply, in_columns
from firefight.discord.permissions import what_is_missing

Interaction = discord.Interaction[Bot]
Choices = list[app_commands.Choice[str]]
Text = app_commands.Range[str, 1, LONGEST_COMMAND]

_COLUMNS = 72


def _among(names: Work[list[str]]) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    async def complete(interaction: Interaction, typed: str) -> Choices:
        return await interaction.client.complete(
            interaction, lambda caller: [name for name in names(caller) if fold(typed) in fold(name)]
        )

    return complete


async def _commands(interaction: Interaction, typed: str) -> Choices:
    return await interaction.client.complete(interaction, lambda caller: playing.commands_from(caller, typed))


@app_commands.command()
@app_commands.describe(command="Such as: attack trooper 1. Try: help")
@app_commands.autocomplete(command=_commands)
async def do(interaction: Interaction, command: Text) -> None:
    """Give any table command"""
    await interaction.client.answer(interaction, lambda caller: playing.do(caller, command))


@app_commands.command()
@app_commands.describe(target="Someone, or a spot such as 10,4")
@app_commands.autocomplete(target=_among(playing.combatant_names))
async def act(interaction: Interaction, target: Text = "") -> None:
    """Get the buttons for your turn"""
    await interaction.client.answer(interaction, lambda caller: playing.act(caller, target))


@app_commands.command()
@app_commands.describe(name="Show this one's sheet")
@app_commands.autocomplete(name=_among(playing.combatant_names))
async def show(interaction: Interaction, name: Text = "") -> None:
    """See how everyone stands, as far as you know"""
    await interaction.client.answer(interaction, lambda caller: playing.show(caller, name))


@app_commands.command()
async def log(interaction: Interaction) -> None:
    """See what has just happened, as far as you know"""
    await interaction.client.answer(interaction, playing.log)


@app_commands.command()
@app_commands.describe(character="Whom you want to play")
@app_commands.autocomplete(character=_among(channels.character_names))
async def claim(interaction: Interaction, character: Text) -> None:
    """Ask the GM for a character"""
    await interaction.client.answer(interaction, lambda caller: channels.claim(caller, character))


@app_commands.command()
@app_commands.describe(character="One of yours; for the GM, anyone's")
@app_commands.autocomplete(character=_among(channels.character_names))
async def release(interaction: Interaction, character: Text) -> None:
    """Give a character back to the GM"""
    await interaction.client.answer(interaction, lambda caller: channels.release(caller, character))


@app_commands.command()
@app_commands.describe(character="A player character, even a hidden one", player="Who is to play it")
@app_commands.autocomplete(character=_among(channels.character_names))
async def assign(interaction: Interaction, character: Text, player: discord.User) -> None:
    """GM: give a character to a player"""
    await interaction.client.answer(interaction, lambda caller: channels.assign(caller, character, player.id))


@app_commands.command()
@app_commands.describe(to="A saved fight, a campaign, or an encounter to start")
@app_commands.autocomplete(to=_among(channels.names_to_tie))
async def tie(interaction: Interaction, to: Text) -> None:
    """GM: play a fight or a campaign in this channel"""

    def if_allowed(caller: Caller) -> Reply:
        if missing := what_is_missing(interaction):
            raise Refused(missing)
        return channels.tie(caller, to)

    await interaction.client.answer(interaction, if_allowed)


@app_commands.command()
async def untie(interaction: Interaction) -> None:
    """GM: stop playing in this channel"""
    await interaction.client.answer(interaction, channels.untie)


@app_commands.command()
async def forecast(interaction: Interaction) -> None:
    """GM: who is likely to win from here, and who to die"""
    await _look_ahead(interaction, "forecast")


@app_commands.command()
async def advise(interaction: Interaction) -> None:
    """GM: rank what whoever is up might do"""
    await _look_ahead(interaction, "advice")


async def _look_ahead(interaction: Interaction, question: Question) -> None:
    """Play goes on meanwhile."""
    bot = interaction.client

    def as_it_stands(caller: Caller) -> Snapshot:
        caller.check_is_gm()
        return caller.fight.snapshot()

    async def work(caller: Caller) -> Reply:
        report = await bot.forecaster.ask(question, await bot.in_turn(caller, as_it_stands))
        summary = (
            of_advice(cast("Advice", report))
            if question == "advice"
            else of_forecast(cast("Forecast", report))
        )
        return in_columns(summary_lines(summary, _COLUMNS))

    await bot.answer_later(interaction, work)


campaign = app_commands.Group(name="campaign", description="GM: from one fight to the next")


@campaign.command()
@app_commands.describe(encounter="One in the campaign's folder")
@app_commands.autocomplete(encounter=_among(campaigns.encounter_names))
async def start(interaction: Interaction, encounter: Text) -> None:
    """GM: start the next fight, with the party as it stands"""
    await interaction.client.answer(interaction, lambda caller: campaigns.start(caller, encounter))


@campaign.command()
@app_commands.describe(
    bring="Who goes with the party, with commas between",
    leave="Who is left behind",
    dead="Who does not survive",
    loot="Such as: kira=blaster rifle, doc=medpac",
)
async def finish(
    interaction: Interaction, bring: Text = "", leave: Text = "", dead: Text = "", loot: Text = ""
) -> None:
    """GM: write the fight back to the party's sheets, once you have confirmed a summary"""
    await interaction.client.answer(
        interaction, lambda caller: campaigns.finish(caller, bring, leave, dead, loot)
    )


@campaign.command(name="call-off")
async def call_off(interaction: Interaction) -> None:
    """GM: leave the fight, and write nothing back"""
    await interaction.client.answer(interaction, campaigns.call_off)


_ALL: list[Any] = [do, act, show, log, claim, release, assign, tie, untie, forecast, advise, campaign]


def with_commands(bot: Bot) -> Bot:
    for command in _ALL:
        bot.tree.add_command(command)
    return bot
