"""A channel that follows a campaign from fight to fight."""

import pytest

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.folders import encounter_of
from firefight.app.campaigning.write_back import Choices
from firefight.app.fights import OpenFight
from firefight.app.games import game_for
from tests.discord.stand_in import ANN


@pytest.fixture
def campaign(server):
    with Campaign.create(server.folder / "rim", game_for("sins"), "The Outer Rim", seed=1) as made:
        (made.folder / "kira.yaml").write_text("system: sins\nname: Kira\nagi: 10\nweapons: [Blaster Pistol]")
        (made.folder / "gate.yaml").write_text(
            "system: sins\ntitle: The gate\n"
            "combatants: [{template: Stormtrooper, side: empire, initiative: 0}]"
        )
        made.take_in(["kira.yaml"])
        server.gm.slash("tie", to="rim")
        server.gm.press(server.ann.slash("claim", character="kira").message, "Allow")
        yield made


def test_a_campaign_is_played_from_the_channel_and_a_claim_lasts(server, campaign):
    gm, ann = server.gm, server.ann
    assert "Kira: unhurt" in server.board.content
    assert "you can only roll" in ann.do("give kira 100 credits").text
    ann.do("roll d20 # to haggle")
    assert "Kira rolls: d20" in server.story
    assert "resupply" in gm.complete("do", command="res")
    assert ann.complete("campaign start", encounter="") == []
    assert ann.slash("campaign start", encounter="gate").text == "Only the GM can do that."

    gm.slash("campaign start", encounter="gate")
    assert server.board.content.startswith("## The gate") and server.board.picture
    gm.do("set kira injuries 2")
    gm.do("set stormtrooper dead")
    old = gm.slash("campaign finish")
    assert "to take with loot:NAME=THING" in old.text
    summary = gm.slash("campaign finish", loot="kira=blaster rifle")
    assert "out of date" in gm.press(old.message, "Write it back").text
    assert gm.press(summary.message, "Write it back").text.startswith("Written back.")
    assert "gains Blaster Rifle" in server.story
    assert "Kira: injuries 2" in server.board.content and not server.board.picture

    gm.do("rest 8 hours")
    gm.do("secret The admiral knows.")
    assert "Blaster Rifle" in ann.slash("show", name="kira").text
    assert "Rest: 8 hours." in ann.slash("log").text and "admiral" not in ann.all_ever_seen()
    gm.slash("campaign start", encounter="gate")
    assert (server.pinged, ann.do("next").text) == ([ANN, ANN], "Done: next")
    gm.slash("campaign call-off")
    assert server.posts[-1].content == "The gate is called off."
    assert not any(post.buttons for post in server.posts)


def test_a_whole_fight_that_was_played_while_the_bot_was_off_is_posted_once(server, campaign):
    server.stop_bot()
    path, _ = campaign.start(encounter_of(campaign, campaign.folder / "gate.yaml"))
    with OpenFight.open(path) as fight:
        fight.do("set stormtrooper dead")
    campaign.finish(Choices(), campaign.finish(Choices()).version)
    server.start_bot()
    server.gm.do("note Home.")
    assert [server.story.count(words) for words in ("Stormtrooper is now dead", "The gate: won")] == [1, 1]
