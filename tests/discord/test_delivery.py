"""In time, and once: whatever Discord, the network and the other front ends do."""

import threading
from copy import deepcopy

from firefight.app.fights import OpenFight
from firefight.discord import bot, playing, poster
from tests.discord.kit import until
from tests.discord.stand_in import ANN, BEN, COMPLETION
from tests.discord.test_playing import RAID
from tests.web.kit import enter, running_table


def test_a_command_is_answered_before_its_work_can_start(server):
    server.seat(RAID, kira=server.ann)
    asked = server.ann.typing("do", command="next")
    with OpenFight.open(server.folder / "tonight.fight") as busy, busy.file.writing():
        handled = server.begin(server.deliver(asked))
        until(lambda: asked.answer)
        assert asked.messages == []
    handled.result(60)
    assert asked.messages[0].content == "Done: next"


def test_a_slow_completion_is_answered_with_nothing(server, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(bot, "COMPLETION_SECONDS", 0.01)
    monkeypatch.setattr(playing, "commands_from", lambda caller, typed: released.wait(60) and ["late"])
    server.send(asked := server.ann.typing("do", COMPLETION, command=""))
    released.set()
    assert asked.answer == {"type": 8, "data": {"choices": []}}


def test_an_interaction_is_taken_once_even_across_a_restart_and_never_if_it_is_too_late(server):
    server.seat(RAID, kira=server.ann)
    rolled, late = (server.ann.typing("do", command="roll d20") for _ in range(2))
    late.expired = True
    for asked in (rolled, rolled, late):
        server.send(asked)
    server.stop_bot()
    server.start_bot()
    server.send(rolled)
    assert (server.elsewhere().cursor, server.story.count("Kira rolls:")) == (2, 1)


def test_a_stale_button_is_refused_and_fresh_ones_are_given(server):
    gm, ann = server.gm, server.ann
    server.seat(RAID, kira=ann)
    panel, double = ann.slash("act", target="guard 1").message, deepcopy(server.prompt)
    server.elsewhere("place guard 1 at 20,0")
    for member, message, label in ((ann, panel, "Gun"), (gm, double, "End turn")):
        told = member.press(message, label)
        assert "The fight has moved on since you looked" in told.text and "End turn" in told.buttons
    assert server.elsewhere().cursor == 2
    first, second = (gm.pressing(server.prompt, "End turn") for _ in range(2))
    server.send(first)
    assert "has moved on" in server.send(second).text and server.elsewhere().cursor == 3


def test_a_restart_posts_what_was_missed_once_and_old_buttons_still_work(server):
    server.seat(RAID, kira=server.ann, doc=server.ben)
    server.stop_bot()
    server.elsewhere("attack guard 1", "next")
    for _ in range(2):
        server.start_bot()
        server.stop_bot()
    assert (server.story.count("Kira shoots"), server.pinged) == (1, [ANN, BEN])
    server.start_bot()
    server.ben.press(server.prompt, "End turn")
    assert "Guard 2 is up" in server.board.content


def test_an_outage_posts_what_was_missed_once_and_pings_only_whoever_is_up_by_then(server, caplog):
    server.seat(RAID, kira=server.ann, doc=server.ben)
    server.discord.down = True
    for commands in (["attack guard 1", "next"], ["drop prone"], ["next", "next"]):
        server.elsewhere(*commands)
        server.catch_up()
    assert caplog.text.count("Discord cannot be reached") == 1
    server.discord.down = False
    server.catch_up()
    assert [server.story.count(words) for words in ("Kira shoots", "prone")] == [1, 1]
    assert (server.pinged, server.prompt) == ([ANN, ANN], server.posts[-1])


def test_a_post_that_arrived_though_discord_never_said_so_is_not_sent_again(server):
    server.discord.loses_replies = 1
    server.seat(RAID)
    server.discord.loses_replies = 1
    server.gm.do("note The lights fail.")
    server.stop_bot()
    server.start_bot()
    assert (server.story.count("The lights fail."), server.story.count("## Raid")) == (1, 0)
    assert server.board.content.startswith("## Raid") and "The lights fail." in server.prompt.content


def test_play_goes_on_after_the_gateway_drops(server):
    server.seat(RAID)

    async def drop():
        resumed = server.bot.wait_for("resumed")
        await server.discord.socket.close(code=4000)
        await resumed

    server.run(drop())
    assert server.gm.do("next").text == "Done: next"


def test_a_deleted_board_is_made_again(server):
    server.seat(RAID)
    del server.discord.messages[server.board.id]
    server.gm.do("next")
    server.catch_up()
    assert "Doc is up" in server.board.content


def test_a_missing_permission_is_named_and_nothing_is_lost(server, caplog):
    allowed = server.discord.permissions
    allowed.update(pin_messages=False, attach_files=False)
    refusal = server.gm.slash("tie", to="example checkpoint").text
    assert refusal.startswith(
        "The bot lacks Attach Files and Pin Messages here. Allow that for the bot's role"
    )
    assert list(server.folder.iterdir()) == []
    allowed.update(pin_messages=True, attach_files=True)
    server.seat(RAID, kira=server.ann)
    allowed.send_messages = False
    assert "The bot lacks Send Messages here." in server.ann.do("attack guard 1").text
    assert "Missing Permissions" in caplog.text
    allowed.send_messages = True
    assert server.gm.do("next").text == "Done: next"
    assert server.story.count("Kira shoots") == 1


def test_the_web_table_and_the_bot_run_one_fight(server, monkeypatch):
    monkeypatch.setattr(poster, "POLL_SECONDS", 0.02)
    server.seat(RAID, kira=server.ann, doc=server.ben)
    with running_table(server.folder) as table:
        web = enter(table, file="tonight.fight")
        seen = web.view()["version"]
        server.ann.do("attack guard 1")
        assert web.send("next", version=seen).status_code == 409
        assert "Kira shoots Guard 1" in str(web.view()["log"])
        web.players("Kira").do("next")
        until(lambda: server.pinged == [ANN, BEN])
        server.ben.press(server.posts[-1], "End turn")
        assert web.view()["state"]["turn"] == "Guard 2"
