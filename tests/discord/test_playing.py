"""Fights played in a channel, by a GM and two players."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

from firefight.app.fights import GM_ROLLS_SECONDS
from firefight.discord import board
from firefight.posts.map_image.page import map_png
from firefight.web.live_fight import LiveFight
from tests.discord.stand_in import ANN, BEN, THREAD
from tests.web.kit import ALLEY, AMBUSH

GUN = {"name": "Gun", "attack": 30, "damage": 30, "range": [50, 100, 200]}
RAID = {
    "system": "sins",
    "title": "Raid",
    "combatants": [
        {"name": "Kira", "side": "squad", "player": True, "initiative": 20, "at": [0, 0], "weapons": [GUN]},
        {"name": "Guard", "side": "empire", "count": 2, "initiative": 10, "at": [9, 0]},
        {"name": "Doc", "side": "squad", "player": True, "initiative": 15, "at": [0, 3], "weapons": [GUN]},
    ],
}


def test_a_sins_fight_is_played_to_its_end_with_buttons_and_commands(server):
    gm, ann, ben = server.gm, server.ann, server.ben
    server.seat(RAID, kira=ann, doc=ben)
    assert server.prompt.content == f"**Kira is up (Standard, Move).** <@{ANN}>"
    assert "It is not your turn." in ben.press(server.prompt, "End turn").text

    panel = ann.press(server.prompt, "Act").message
    assert "Target, 9 m away: Guard 1" in ann.press(panel, "Guard 1").text
    assert "Not now: Gun. Kira has used the Standard action" in ann.press(panel, "Gun").text
    assert "Kira shoots Guard 1" in server.prompt.content
    assert ann.press(panel, "End turn").buttons == {}
    assert "**\N{BLACK RIGHT-POINTING POINTER} Doc (squad): at 0,3**" in server.board.content

    ben.press(ben.slash("act", target="2,3").message, "Move to here")
    assert ben.do("attack guard 2").text == "Done: attack guard 2"
    assert server.posts[-1].content.endswith("The fight is over: squad won.")
    assert (server.pinged, server.story.count("### Round 1")) == ([ANN, BEN], 1)
    assert [post.content for post in server.posts if post.buttons] == []

    gm.do("undo")
    assert "The GM took back part of what was posted." in server.prompt.content
    gm.slash("untie")
    assert [one for one in server.discord.messages.values() if one.pinned] == []
    assert "not tied" in ann.do("next").text


def test_a_players_command_waits_for_the_gms_real_dice_while_the_web_table_has_them_on(server):
    server.seat(RAID, kira=server.ann)
    with closing(LiveFight(server.folder / "tonight.fight")) as live:
        server.run(live.switch_dice(True))
        assert "Waiting for the GM's dice" in server.ann.do("attack guard 1").text
        server.gm.do("yes dice 15,3")
        assert "d20 [15 entered]" in server.story
    server.elsewhere("undo 2")
    assert server.ann.do("attack guard 1").text == "Done: attack guard 1"


def test_real_dice_lapse_once_the_web_table_stops_renewing_them(server, monkeypatch):
    server.seat(RAID, kira=server.ann)
    clock = SimpleNamespace(time=lambda: 1000)
    monkeypatch.setattr("firefight.app.fights.time", clock)
    monkeypatch.setattr("firefight.web.live_fight._RENEWAL_SECONDS", 0)

    async def renew(live):
        task = asyncio.create_task(live.keep_real_dice_on())
        while not await live.using(lambda fight: fight.gm_rolls):
            pass
        task.cancel()

    with closing(LiveFight(server.folder / "tonight.fight")) as live:
        server.run(live.switch_dice(True))
        clock.time = lambda: 2000
        server.run(renew(live))
        assert "Waiting for the GM's dice" in server.ann.do("attack guard 1").text
        clock.time = lambda: 2000 + GM_ROLLS_SECONDS
        server.gm.do("yes")
        assert "Kira shoots Guard 1" in server.story
        server.elsewhere("undo 2")
        assert server.ann.do("attack guard 1").text == "Done: attack guard 1"


def test_an_sla_fight_is_played_in_a_thread_which_has_the_map_pinned(server, monkeypatch):
    server.channel = THREAD
    server.discord.permissions.send_messages = False  # a thread does not need it
    server.seat(ALLEY, vex=server.ann)
    panel = server.ann.slash("act", target="robed").message
    server.ann.press(panel, "FEN 603")
    assert "Vex will" in server.prompt.content
    server.ann.press(server.prompt, "End turn")
    server.gm.do("auto")
    assert "Robed Figure takes 1 wound" in server.story
    monkeypatch.setattr(board, "map_png", map_png)
    server.gm.do("place vex at 1,1")
    assert server.board.picture.startswith(b"\x89PNG")


def test_the_gm_acts_for_whoever_is_up_and_a_target_does_not_pass_to_the_next(server):
    server.seat(RAID, kira=server.ann)
    panel = server.gm.slash("act", target="doc").message
    assert "Doc is up" in server.gm.press(panel, "End turn").text
    assert "Target" not in server.gm.press(panel, "End turn").text


def test_a_claim_needs_the_gms_consent(server):
    gm, ann, ben = server.gm, server.ann, server.ben
    assert ann.slash("tie", to="example checkpoint").text == "Only the GM can do that."
    server.seat(RAID)
    assert ann.complete("claim", character="") == ["Kira", "Doc"]
    assert "No player character is called 'guard 1'" in ann.slash("claim", character="guard 1").text
    anns, bens = (one.slash("claim", character="kira").message for one in (ann, ben))
    assert (anns.only_for, anns.content) == (None, f"<@{ANN}> asks the GM to play **Kira**.")
    assert ann.press(anns, "Allow").text == "Only the GM can do that."
    assert ann.do("next").text == "You play nobody here. Ask for a character with /claim."

    gm.press(anns, "Allow")
    assert (anns.content, anns.buttons) == (f"<@{ANN}> plays **Kira**.", {})
    assert "given to someone else" in gm.press(bens, "Allow").text
    assert "refused" in gm.press(bens, "Refuse").text
    assert "Someone else plays Kira" in ben.slash("claim", character="kira").text
    assert ben.slash("release", character="kira").text == "You do not play Kira."
    gm.do("rename kira to Vala")
    assert ann.do("drop prone").text == "Done: drop prone"
    ann.slash("release", character="vala")
    assert "You play nobody here" in ann.do("next").text


def test_one_player_can_run_two_characters(server):
    server.seat(RAID, kira=server.ann, doc=server.ann)
    server.ann.do("next")
    server.ann.do("drop prone")
    assert "Doc (squad): prone" in server.board.content
    server.elsewhere("remove kira", "remove doc")
    assert server.ann.slash("act").buttons == {}
    assert server.ann.do("roll d20").text == "You are no longer in this fight."


def test_an_encounter_or_an_example_is_started_and_no_other_file_can_be_reached(server):
    (server.folder / "alley.yaml").write_text(
        "system: sla\ncombatants: [{name: Vex, side: a}, {name: Rat, side: b}]"
    )
    (server.folder / "kira.yaml").write_text("system: sins\nname: Kira")
    offered = server.gm.complete("tie", to="")
    assert (offered[0], "example checkpoint" in offered, "kira.yaml" in offered) == (
        "alley.yaml",
        True,
        False,
    )
    assert "No fight, campaign or encounter is called" in server.gm.slash("tie", to="../other.fight").text
    assert "tied to alley.fight" in server.gm.slash("tie", to="alley.yaml").text
    assert "tied to checkpoint.fight" in server.gm.slash("tie", to="example checkpoint").text
    assert server.board.content.startswith("## Checkpoint")


def test_completion_gives_whole_commands_and_keeps_what_was_typed(server):
    server.seat(AMBUSH, kira=server.ann)
    assert server.ann.complete("do", command="attack ro")[:2] == ["attack ro", "attack Robed Figure"]
    assert "attack Robed Figure" in server.ann.complete("do", command="attack")
    assert len(server.gm.complete("do", command="")) == 25


def test_a_crowd_with_long_names_stays_within_discords_limits(server):
    name = "\N{GRINNING FACE}*_" * 30
    arsenal = [GUN | {"name": f"{'long ' * 17}gun {number}"} for number in range(20)]
    hero = {"name": "Kira", "side": "a", "player": True, "initiative": 30, "weapons": arsenal}
    server.seat({"system": "sins", "combatants": [hero, {"name": name, "side": "b", "count": 60}]})
    assert server.board.content.endswith("/show has the rest.")
    panel = server.gm.slash("act").message
    assert "name another with /act" in str(panel.components)
    assert [row["components"][0].get("placeholder") for row in panel.components][1:] == [
        "More",
        None,
        None,
        None,
    ]
    server.gm.press(panel, "Drop prone")
    assert "Kira (a): prone" in server.board.content
    assert "The middle is left out" in server.gm.slash("show").text
    server.gm.complete("do", command="attack")
