"""Who is told what, and who is pinged."""

import pytest

from tests.abilities.test_sins_catalogue import GUN
from tests.discord.stand_in import ANN, BEN
from tests.web.kit import ALLEY, AMBUSH, assert_no_secret

LUCKY = {"abilities": [{"name": "Lucky", "ask": True}]}
DEADLY = GUN | {"attack": 30, "damage": 30}


def duel(ann=None, other=None):
    kira = {"name": "Kira", "side": "a", "player": True, "initiative": 20, "at": [0, 0], "weapons": [DEADLY]}
    rex = {"name": "Rex", "side": "b", "initiative": 10, "at": [8, 0], "weapons": [DEADLY]}
    doc = {"name": "Doc", "side": "a", "player": True, "initiative": 0, "at": [0, 3]}
    return {"system": "sins", "combatants": [kira | (ann or {}), rex | (other or {}), doc]}


@pytest.mark.parametrize("encounter", [AMBUSH, ALLEY], ids=["sins", "sla"])
def test_nothing_that_reaches_a_player_holds_a_secret(server, encounter):
    gm, ann = server.gm, server.ann
    server.seat(encounter, **{encounter["combatants"][0]["name"]: ann})
    for member in (ann, server.stranger):
        for typed in ("attack", "attack s", "attack i", "odds"):
            member.complete("do", command=typed)
        for command, option in {"show": "name", "act": "target", "claim": "character", "tie": "to"}.items():
            member.complete(command, **{option: ""})
            member.slash(command, **{option: "snipr"})
        for command in ("attack snipr", "attack inquisitr", "odds robed", "help all"):
            assert "%" not in member.do(command).text.replace("d%", "")
        assert "%" not in member.slash("act", target="robed").text
        assert member.slash("show", name="robed").text.startswith("Robed Figure")
        assert member.slash("forecast").text == member.slash("advise").text == "Only the GM can do that."
    assert "% to hit" in gm.slash("act", target="inquisitor").text
    assert "attack Sniper" in gm.complete("do", command="attack sn")
    assert "Sniper" in gm.do("sniper: roll d20").text
    gm.do("secret owes Kira money")
    gm.press(server.prompt, "End turn")
    assert "Sniper" in gm.slash("log").text
    assert gm.slash("show").message.picture == b"Role(gm=True, player=None)"
    assert ann.slash("show").message.picture == b"Role(gm=False, player=0)"
    assert server.board.picture == b"Role(gm=False, player=None)"
    ann.slash("log")
    assert_no_secret(ann.all_ever_seen() + server.stranger.all_ever_seen())


def test_a_hidden_act_sends_nothing_and_leaves_the_players_buttons_good(server):
    server.seat(AMBUSH, kira=server.ann)
    panel, sent = server.ann.slash("act").message, len(server.discord.requests)
    server.elsewhere("place sniper at 31,12", "secret a plan")
    server.catch_up()
    assert server.discord.requests[sent:] == []
    server.ann.press(panel, "End turn")
    assert (server.prompt.content, list(server.prompt.buttons)) == ("**Over to the GM.**", ["Act"])


def test_the_forecast_and_advice_go_to_the_gm_alone(server):
    server.seat(duel())
    forecast, advice = server.gm.slash("forecast"), server.gm.slash("advise")
    assert "%" in forecast.text and "attack Rex" in advice.text
    assert "%" not in server.ann.all_ever_seen()


def test_only_the_gm_is_told_which_file_cannot_be_read(server):
    server.seat(AMBUSH, kira=server.ann)
    (server.folder / "tonight.fight").write_bytes(b"")
    assert server.ann.do("next").text == "The bot cannot use the fight's file just now. Tell the GM."
    assert server.gm.do("next").text.count("tonight.fight") == 1


@pytest.mark.parametrize("name", ["@everyone", f"<@{BEN}> <@!{BEN}> <@&7> @here", f"``` <@{ANN}>"])
def test_no_name_pings_anyone(server, name):
    server.seat(duel({"name": f"Kira {name}"}, {"name": f"Rex {name}"}) | {"title": name})
    server.gm.press(server.ann.slash("claim", character="kira").message, "Allow")
    server.ann.do(f"roll d20 # {name}")
    assert server.gm.do("odds rex").text.count("```") == 2
    server.gm.do(f"note {name} https://example.com/@everyone")
    server.ann.do("next")
    assert server.pinged == [ANN]
    assert f"<@{BEN}>" not in server.story + server.board.content


def test_a_players_reaction_pings_its_player_who_alone_may_answer(server):
    server.seat(duel(LUCKY), kira=server.ann, doc=server.ben)
    server.elsewhere("next", "attack kira dice 15,2")
    server.catch_up()
    asked = server.prompt
    assert (asked.content.endswith(f"Use Lucky?** <@{ANN}>"), asked.pinged) == (True, [ANN])
    assert "No question is waiting for you." in server.ben.press(asked, "Yes").text
    server.ann.press(asked, "Yes")
    assert ("Kira uses Lucky" in server.story, asked.buttons) == (True, {})


def test_an_enemys_reaction_is_asked_of_the_gm_in_private(server):
    server.seat(duel(None, LUCKY), kira=server.ann)
    assert server.ann.do("attack rex").text == "**Waiting for the GM.**"
    server.stop_bot()
    server.start_bot()
    (asked,) = server.gm.direct_messages
    assert "Use Lucky?" in asked.content and "Lucky" not in server.ann.all_ever_seen()
    server.gm.press(asked, "No")
    assert "Kira shoots Rex" in server.story


def test_a_former_gm_is_asked_nothing(server):
    server.bot.gms.add(BEN)
    server.seat(duel(None, LUCKY), kira=server.ann)
    server.ben.slash("tie", to="tonight")
    server.stop_bot()
    server.start_bot()
    server.ann.do("attack rex")
    assert (len(server.gm.direct_messages), server.ben.direct_messages) == (1, [])


def test_a_hidden_player_is_called_in_private_and_closed_messages_stop_nothing(server, caplog):
    server.seat(duel({"hidden": True}), kira=server.ann)
    (called,) = server.ann.direct_messages
    assert called.content.startswith("**Kira is up") and server.pinged == []
    server.ann.press(called, "End turn")
    server.discord.closed_to_messages.add(ANN)
    server.elsewhere("next", "next", "note Later.")
    server.catch_up()
    assert "takes no direct messages" in caplog.text and "Later." in server.story
    assert "Kira" not in server.ben.all_ever_seen()
