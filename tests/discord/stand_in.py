"""Discord's API and gateway on the loopback address, as far as the bot uses them, and with their limits."""

import json
import re
from dataclasses import dataclass, field
from itertools import count

import discord
from aiohttp import web

TOKEN = "MTIz.stand-in.s3cr3t"
BOT, GM, ANN, BEN, STRANGER, GUILD, CHANNEL, THREAD = range(100, 108)
EPHEMERAL = 64
COMMAND, COMPONENT, COMPLETION = 2, 3, 4


class Rejected(Exception):
    """With a status, Discord's code and its words."""


@dataclass
class Message:
    id: int
    channel: int  # a user's own ID, for their direct messages
    only_for: int | None = None
    content: str = ""
    components: list = field(default_factory=list)
    picture: bytes | None = None
    pinged: list = field(default_factory=list)
    pinned: bool = False

    @property
    def buttons(self):
        """The action of each button and each option, by its label."""
        parts = [part for row in self.components for part in row["components"]]
        options = {one["label"]: one["value"] for part in parts for one in part.get("options", ())}
        return {part["label"]: part["custom_id"] for part in parts if "label" in part} | options


@dataclass
class Interaction:
    payload: dict
    user: int
    channel: int
    original: Message | None = None
    answer: dict | None = None
    expired: bool = False
    messages: list = field(default_factory=list)  # that it made or changed


def user(id):
    return {"id": str(id), "username": f"user{id}", "discriminator": "0", "avatar": None}


class StandIn:
    def __init__(self):
        self.ids = count(10_000)
        self.messages, self.interactions, self.commands = {}, {}, []
        self.requests = []  # each as its method, path and body
        self.broken_limits = []
        self.permissions = discord.Permissions.all()
        self.down = self.gateway_is_down = False
        self.loses_replies = 0  # so many posts arrive, and are answered with an error
        self.closed_to_messages = set()
        self.socket, self._sequence = None, count(1)

    async def start(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.api, self.gateway = f"http://127.0.0.1:{port}/api", f"ws://127.0.0.1:{port}/"

    async def stop(self):
        await self._runner.cleanup()

    def interaction(self, kind, who, channel, data, pressed=None):
        id = next(self.ids)
        payload = {"id": str(id), "type": kind, "token": f"token{id}", "version": 1, "data": data}
        payload |= {"application_id": str(BOT), "attachment_size_limit": 10 * 2**20}
        if channel == who:
            payload |= {"user": user(who), "channel": {"id": str(who), "type": 1}}
        else:
            member = {"user": user(who), "roles": [], "flags": 0, "permissions": "0"}
            payload |= {"guild_id": str(GUILD), "member": member, "channel": _channel(channel)}
            payload["app_permissions"] = str(self.permissions.value)
        if pressed:
            payload["message"] = _as_json(pressed)
        made = self.interactions[payload["token"]] = Interaction(payload, who, channel, pressed)
        return made

    async def dispatch(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        if self.gateway_is_down:
            raise web.HTTPServiceUnavailable
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 600_000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                self.intents = discord.Intents._from_value(sent["d"]["intents"])
                ready = {
                    "user": user(BOT),
                    "guilds": [],
                    "session_id": "1",
                    "resume_gateway_url": self.gateway,
                }
                await self.dispatch("READY", ready)
            elif sent["op"] == 6:
                await self.dispatch("RESUMED", {})
        return socket

    async def _api(self, request):
        path, body, picture = request.match_info["path"], {}, None
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body, picture = json.loads(form["payload_json"]), form["files[0]"].file.read()
        elif request.can_read_body:
            body = await request.json()
        self.requests.append((request.method, path, body))
        try:
            if self.down:
                raise Rejected(503, 0, "Service Unavailable")
            if (
                not path.startswith(("interactions", "webhooks"))
                and request.headers["Authorization"] != f"Bot {TOKEN}"
            ):
                raise Rejected(401, 0, "401: Unauthorized")
            status, answer = 200, self._route(request, path.split("/"), body, picture)
        except Rejected as rejected:
            status, code, words = rejected.args
            answer = {"code": code, "message": words}
        return web.Response(status=status, body=json.dumps(answer).encode(), content_type="application/json")

    def _route(self, request, path, body, picture):
        match request.method, path:
            case "GET", ["users", "@me"]:
                return user(BOT)
            case "GET", ["oauth2", "applications", "@me"]:
                blank = dict.fromkeys(["name", "description", "icon", "bot_public", "bot_require_code_grant"])
                return {"id": str(BOT), "owner": user(GM), "verify_key": "", **blank}
            case "PUT", ["applications", _, "commands"]:
                self.commands = body
                return []
            case "POST", ["users", "@me", "channels"]:
                return {
                    "id": str(body["recipient_id"]),
                    "type": 1,
                    "recipients": [user(body["recipient_id"])],
                }
            case "POST", ["interactions", id, token, "callback"]:
                self._answer(self.interactions[token], body)
                return {"interaction": {"id": id, "type": COMMAND}}
            case method, ["webhooks", _, token, *_]:
                asked = self.interactions[token]
                only_for = asked.user if body.get("flags", 0) & EPHEMERAL else None
                message = asked.original if method == "PATCH" else self._new(asked.channel, only_for)
                asked.messages.append(message)
                return self._write(message, body, picture)
            case _, ["channels", channel, "messages", *rest]:
                return self._in_channel(request, int(channel), rest, body, picture)
        raise AssertionError(f"The stand-in has no {request.method} {path}")

    def _answer(self, asked, body):
        if asked.expired:
            raise Rejected(404, 10062, "Unknown interaction")
        if asked.answer:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        asked.answer, data = body, body.get("data", {})
        choices = data.get("choices", ())
        self._within(len(choices) <= 25 and all(0 < len(one["name"]) <= 100 for one in choices), body)
        if body["type"] == 5:
            asked.original = self._new(
                asked.channel, asked.user if data.get("flags", 0) & EPHEMERAL else None
            )

    def _in_channel(self, request, channel, rest, body, picture):
        if request.method == "GET":
            self._needs("read_message_history", channel)
            after = [one for one in self.seen_in(channel) if one.id > int(request.query["after"])]
            return [_as_json(one) for one in reversed(after[:100])]
        if request.method == "POST":
            self._needs("send_messages_in_threads" if channel == THREAD else "send_messages", channel)
            sent = self._write(self._new(channel), body, picture)
            if self.loses_replies:
                self.loses_replies -= 1
                raise Rejected(503, 0, "Service Unavailable")
            return sent
        if (message := self.messages.get(int(rest[-1]))) is None:
            raise Rejected(404, 10008, "Unknown Message")
        if rest[0] == "pins":
            self._needs("pin_messages", channel)
            message.pinned = request.method == "PUT"
            return {}
        return self._write(message, body, picture)

    def _needs(self, permission, channel):
        if channel in self.closed_to_messages:
            raise Rejected(403, 50007, "Cannot send messages to this user")
        if channel in (CHANNEL, THREAD) and not getattr(self.permissions, permission):
            raise Rejected(403, 50013, "Missing Permissions")

    def _new(self, channel, only_for=None):
        id = next(self.ids)
        return self.messages.setdefault(id, Message(id, channel, only_for))

    def _write(self, message, body, picture):
        if not message.content:  # an edit pings nobody
            message.pinged = _pinged(body["content"], body.get("allowed_mentions"))
        message.content = body.get("content", message.content).strip()
        message.components = body.get("components", message.components)
        message.picture = picture if "attachments" in body else message.picture
        rows = [row["components"] for row in message.components]
        ids = [part["custom_id"] for row in rows for part in row]
        self._within(0 < len(message.content.encode("utf-16-le")) <= 2 * 2_000, body)
        self._within(
            len(rows) <= 5 and all(len(row) <= 5 for row in rows) and len(set(ids)) == len(ids), body
        )
        self._within(all(len(part.get("options", ())) <= 25 for row in rows for part in row), body)
        self._within(all(len(label) <= 80 and len(id) <= 100 for label, id in message.buttons.items()), body)
        return _as_json(message)

    def _within(self, limits, body):
        if not limits:
            self.broken_limits.append(body)
            raise Rejected(400, 50035, "Invalid Form Body")

    def seen_in(self, channel, by=None):
        return [
            one for one in self.messages.values() if one.channel == channel and one.only_for in (None, by)
        ]


def _pinged(content, allowed):
    """Without `allowed_mentions`, Discord pings all that it finds."""
    kinds = allowed["parse"] if allowed else ["users", "roles", "everyone"]
    listed = {int(id) for id in (allowed or {}).get("users", ())}
    users = [int(id) for id in re.findall(r"<@!?(\d+)>", content) if "users" in kinds or int(id) in listed]
    roles = re.findall(r"<@&\d+>", content) if "roles" in kinds else []
    return users + roles + (re.findall("@everyone|@here", content) if "everyone" in kinds else [])


def _channel(id):
    made = {"id": str(id), "name": "table", "type": 0, "position": 0}
    archiving = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2020-01-01T00:00:00"}
    thread = {"type": 11, "parent_id": str(CHANNEL), "owner_id": str(GM), "thread_metadata": archiving}
    return made | thread | {"message_count": 0, "member_count": 0} if id == THREAD else made


def _as_json(message):
    made = {"id": str(message.id), "channel_id": str(message.channel), "author": user(BOT), "type": 0}
    return made | {"content": message.content, "flags": EPHEMERAL if message.only_for else 0}
