"""`firefight discord` in a process of its own, which can reach only the stand-in."""

import json
import os
import subprocess
import sys

import pytest

from firefight.app.forecast_process import Forecaster
from firefight.core.errors import BadInput, FirefightError, Refused, StorageError
from firefight.discord.bot import Bot
from firefight.discord.bot_token import VARIABLE, take_token
from firefight.discord.running import run
from firefight.discord.ties import FILE_NAME, Ties, only_bot_in
from tests.discord.kit import until
from tests.discord.stand_in import ANN, TOKEN

POINTED_AT_THE_STAND_IN = """
import discord, yarl
discord.http.Route.BASE = {0.api!r}
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL({0.gateway!r})
"""
WITHOUT_THE_EXTRA = "import sys; sys.modules['discord'] = None"


def start(server, token, *arguments, prelude=POINTED_AT_THE_STAND_IN):
    program = f"{prelude.format(server.discord)}\nfrom firefight.__main__ import main; main()"
    command = [sys.executable, "-c", program, "discord", str(server.folder), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, env=os.environ | {VARIABLE: token}, **pipes)


def test_it_runs_until_its_token_is_reset_and_never_stores_or_prints_the_token(empty_server):
    server = empty_server
    with start(server, TOKEN, "--json", "--gm", str(ANN)) as process:
        try:
            first_line = process.stdout.readline()
            assert "scope=bot+applications.commands" in json.loads(first_line)["invite"]
            with pytest.raises(Refused, match=r"running on .* already"), only_bot_in(server.folder):
                pass
            tied = server.ann.typing("tie", to="example checkpoint")
            server.run(server.discord.dispatch("INTERACTION_CREATE", tied.payload))
            until(lambda: any(one.pinned for one in list(server.discord.messages.values())))
            server.run(server.discord.socket.close(code=4004))
            printed, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, "press Reset Token" in errors, "Traceback" in errors) == (2, True, False)
    stored = b"".join(path.read_bytes() for path in server.folder.iterdir())
    assert TOKEN not in f"{first_line}{printed}{errors}{stored}{server.discord.requests}"
    assert [name for name, wanted in server.discord.intents if wanted] == ["guilds"]  # none is privileged


def test_a_wrong_token_and_an_outage_at_the_start_are_each_explained(empty_server, caplog):
    def refusal(token):
        with pytest.raises(FirefightError) as raised:
            run(Bot(Ties(empty_server.folder), Forecaster()), token, announce=print)
        assert token not in f"{raised.value}{caplog.text}"
        return str(raised.value)

    assert refusal("not.the.token").startswith("Discord does not take that token.")
    empty_server.discord.gateway_is_down = True
    assert refusal(TOKEN).startswith("Discord cannot be reached.")
    empty_server.discord.down = True
    assert refusal(TOKEN).startswith("Discord cannot be reached.")


def test_without_the_extra_it_says_how_to_install_it(empty_server):
    process = start(empty_server, TOKEN, prelude=WITHOUT_THE_EXTRA)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, '".[discord]"' in errors) == (2, True)


@pytest.mark.parametrize("given", ["", "two words", "line\nbreak"])
def test_a_token_that_is_missing_or_misshapen_is_explained(monkeypatch, given):
    monkeypatch.setenv(VARIABLE, given)
    with pytest.raises(BadInput, match="press Reset Token") as raised:
        take_token()
    assert not given or given not in str(raised.value)


def test_the_token_is_tidied_and_taken_out_of_the_environment(monkeypatch):
    monkeypatch.setenv(VARIABLE, f' "Bot {TOKEN}"\n')
    assert (take_token(), VARIABLE in os.environ) == (TOKEN, False)


def test_a_damaged_list_of_channels_says_what_to_do(tmp_path):
    (tmp_path / FILE_NAME).write_text("{")
    with pytest.raises(StorageError, match="Delete it, and tie your channels again"):
        Ties(tmp_path)
