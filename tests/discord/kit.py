"""A server with a GM and two players, and the real bot connected to it."""

import asyncio
import json
import threading
import time
from types import SimpleNamespace

from firefight.app.fights import OpenFight
from firefight.app.forecast_process import Forecaster
from firefight.discord.bot import Bot
from firefight.discord.slash_commands import with_commands
from firefight.discord.ties import Ties
from tests.discord import stand_in
from tests.discord.stand_in import ANN, BEN, CHANNEL, COMMAND, COMPLETION, COMPONENT, GM, STRANGER
from tests.kit import snapshot


def until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Server:
    def __init__(self, folder):
        self.folder, self.bot, self.channel = folder, None, CHANNEL
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.discord = stand_in.StandIn()
        self.run(self.discord.start())
        self.gm, self.ann, self.ben, self.stranger = (Member(self, id) for id in (GM, ANN, BEN, STRANGER))

    def begin(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def run(self, work):
        return self.begin(work).result(120)

    def start_bot(self):
        async def start():
            self.bot = with_commands(Bot(Ties(self.folder), Forecaster("python", fights=10)))
            await self.bot.login(stand_in.TOKEN)
            self._connected = asyncio.create_task(self.bot.connect())
            await self.bot.wait_until_ready()

        self.run(start())
        self.catch_up()

    def stop_bot(self):
        if self.bot:
            self.run(self.bot.close())
        self.bot = None

    def close(self):
        self.stop_bot()
        self.run(self.discord.stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def catch_up(self):
        """What the bot does every second."""

        async def update():
            for channel in list(self.bot.ties.by_channel):
                await self.bot.poster(channel).update()

        self.run(update())

    async def deliver(self, interaction):
        """Ends once the bot has done all that it will about it."""
        arrived = self.bot.wait_for("interaction")
        await self.discord.dispatch("INTERACTION_CREATE", interaction.payload)
        await arrived
        handlers = ("CommandTree-invoker", "discord.py: on_interaction")
        await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name() in handlers))

    def send(self, interaction):
        """Gives all that its sender was told, and the last message of that."""
        self.run(self.deliver(interaction))
        told = interaction.messages
        last = told[-1] if told else None
        text = "\n".join(one.content for one in told)
        return SimpleNamespace(text=text, message=last, buttons=last.buttons if last else {})

    def seat(self, encounter, seed=1, **players):
        """Ties the channel to a new fight, and gives each character to its player."""
        with OpenFight.start(snapshot(encounter), seed) as fight:
            fight.save_as(self.folder / "tonight.fight")
        self.gm.slash("tie", to="tonight")
        for character, member in players.items():
            self.gm.slash("assign", character=character, player=member)

    def elsewhere(self, *commands):
        """As a terminal would."""
        with OpenFight.open(self.folder / "tonight.fight") as fight:
            for command in commands:
                fight.do(command)
            return fight.head()

    @property
    def posts(self):
        return [one for one in self.discord.seen_in(self.channel) if not one.pinned]

    @property
    def prompt(self):
        """The one post that has the buttons for play."""
        (found,) = (one for one in self.posts if one.buttons.keys() & {"Act", "Yes"})
        return found

    @property
    def story(self):
        return "\n".join(one.content for one in self.posts)

    @property
    def board(self):
        (pinned,) = (one for one in self.discord.seen_in(self.channel) if one.pinned)
        return pinned

    @property
    def pinged(self):
        return [who for one in self.discord.messages.values() for who in one.pinged]


class Member:
    def __init__(self, server, id):
        self.server, self.id = server, id

    def typing(self, name, kind=COMMAND, /, **given):
        name, _, inner = name.partition(" ")
        assert name in [command["name"] for command in self.server.discord.commands]
        options, users = [], {}
        for key, value in given.items():
            if isinstance(value, Member):
                users[str(value.id)] = stand_in.user(value.id)
                options.append({"name": key, "type": 6, "value": str(value.id)})
            else:
                options.append({"name": key, "type": 3, "value": value, "focused": kind == COMPLETION})
        options = [{"name": inner, "type": 1, "options": options}] if inner else options
        data = {"id": "1", "name": name, "type": 1, "options": options, "resolved": {"users": users}}
        return self.server.discord.interaction(kind, self.id, self.server.channel, data)

    def slash(self, command, /, **given):
        return self.server.send(self.typing(command, **given))

    def do(self, command):
        return self.slash("do", command=command)

    def complete(self, command, /, **given):
        self.server.send(typed := self.typing(command, COMPLETION, **given))
        return [choice["value"] for choice in typed.answer["data"]["choices"]]

    def pressing(self, message, label):
        """A button, or an option of a menu, by the start of its label."""
        assert message.only_for in (None, self.id)
        action = next(action for name, action in message.buttons.items() if name.startswith(label))
        data = {"component_type": 2, "custom_id": action}
        if f'"value": "{action}"' in json.dumps(message.components):
            data = {"component_type": 3, "custom_id": "menu 0", "values": [action]}
        return self.server.discord.interaction(COMPONENT, self.id, message.channel, data, message)

    def press(self, message, label):
        return self.server.send(self.pressing(message, label))

    @property
    def direct_messages(self):
        return self.server.discord.seen_in(self.id)

    def all_ever_seen(self):
        """Every message and completion that has been sent where this member could read it."""
        discord = self.server.discord
        own = [token for token, asked in discord.interactions.items() if asked.user == self.id]
        places = [f"channels/{self.server.channel}/", f"channels/{self.id}/", *own]
        sent = [body for _, path, body in discord.requests if any(place in path for place in places)]
        return json.dumps([sent, [one.content for one in discord.seen_in(self.server.channel)]])
