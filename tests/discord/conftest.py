import logging

import discord
import pytest
import yarl

from firefight.discord import board
from tests.discord.kit import Server


@pytest.fixture
def empty_server(tmp_path, monkeypatch):
    """With no bot yet. discord.py is pointed at the stand-in before anything can connect."""
    server = Server(tmp_path)
    monkeypatch.setattr(discord.http.Route, "BASE", server.discord.api)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.discord.gateway))
    yield server
    server.close()
    assert server.discord.broken_limits == []


@pytest.fixture
def server(empty_server, monkeypatch, caplog):
    """In place of a map, which is slow to draw, a picture says whom it was drawn for."""
    monkeypatch.setattr(board, "map_png", lambda snapshot, role: repr(role).encode())
    empty_server.start_bot()
    yield empty_server
    assert [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR] == []
