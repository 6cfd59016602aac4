from concurrent.futures import ThreadPoolExecutor

import pytest

from firefight.app.fights import OpenFight
from firefight.core.viewer import Role
from firefight.web.links import Links
from firefight.web.routes import streams
from tests.kit import snapshot
from tests.web.kit import ALLEY, AMBUSH, Seat


def test_the_view_is_what_show_gives_each_viewer(sit):
    gm = sit(AMBUSH)
    with OpenFight.open(gm.path) as fight:
        assert gm.view()["state"] == fight.show()
        assert gm.players().view()["state"] == fight.show(players=True)


def test_a_command_is_saved_in_the_file(sit):
    gm = sit(AMBUSH)
    done = gm.do("attack Inquisitor", dice=[2])
    assert "d20 [2 entered] +6 attack = 8 vs Dodge 10, miss" in done["lines"][0]
    with OpenFight.open(gm.path) as fight:
        assert fight.log()[-1].lines == done["lines"]


@pytest.mark.parametrize("speaker", [None, "Kira"])
def test_the_same_command_sent_twice_from_one_view_acts_once(sit, speaker):
    gm = sit(AMBUSH)
    seat = gm.players(speaker) if speaker else gm
    version = seat.view()["version"]
    first, second = (seat.send("next", version=version) for _ in range(2))
    assert (first.status_code, second.status_code, second.json()["kind"]) == (200, 409, "stale")
    assert gm.view()["state"]["turn"] == "Sniper"


def test_with_real_dice_each_die_is_asked_for_and_nothing_changes_until_the_last(sit):
    gm = sit(AMBUSH)
    before = gm.view()
    needed = gm.send("attack Inquisitor", dice=[15], real_dice=True).json()
    assert (needed["kind"], needed["sides"], needed["purpose"]) == (
        "die_needed",
        20,
        "Inquisitor's Toughness save",
    )
    assert gm.view() == before


@pytest.mark.parametrize(
    ("body", "status", "kind"),
    [
        ({"command": "dance"}, 400, "bad_input"),
        ({"command": "stand"}, 409, "refused"),
        ({"command": "next", "dice": ["x"]}, 400, "bad_input"),
        ({"comand": "next"}, 400, "bad_input"),
        ({"command": "attack Inquisitor", "dice": [10**30]}, 400, "bad_input"),
    ],
)
def test_an_error_has_a_kind_and_a_message(sit, body, status, kind):
    gm = sit(AMBUSH)
    answer = gm.client.post(f"{gm.api}/commands", json=body)
    assert (answer.status_code, answer.json()["kind"]) == (status, kind)
    assert answer.json()["error"]


def test_an_attack_comes_with_its_odds_and_what_cannot_be_done_says_why(sit):
    gm = sit(AMBUSH)
    choices = {one["label"]: one for one in gm.get("choices", target="Inquisitor").json()["choices"]}
    assert choices["Blaster Rifle"]["odds"]["outcomes"]["miss"] == "3/20"
    assert choices["Blaster Rifle"]["odds"] == gm.get("odds", attacker="Kira", target="Inquisitor").json()
    assert "12 m away" in choices["Grapple"]["why_not"]


def test_a_spot_offers_each_game_its_own_ways_to_go_there(sit):
    def offered(encounter, at):
        return {
            one["command"]: one["why_not"] for one in sit(encounter).get("choices", at=at).json()["choices"]
        }

    far = offered(AMBUSH, "10,0")
    assert (far["move toward 10,0"], far["throw Grenade at 10,0"]) == (None, None)
    assert far["move to 10,0"]
    assert {"walk to 3,0.5", "run to 3,0.5", "sprint to 3,0.5"} <= offered(ALLEY, "3,0.5").keys()


def test_a_command_from_a_terminal_reaches_the_stream(sit):
    gm = sit(AMBUSH)
    with gm.events() as events:
        next(events)
        with OpenFight.open(gm.path) as terminal:
            terminal.do("note The door opens.")
        assert next(events)["log"][-1]["lines"] == ["The door opens."]


def test_a_fight_started_again_over_its_file_keeps_its_links(sit):
    gm = sit(AMBUSH)
    with OpenFight.start(snapshot(ALLEY)) as other:
        other.save_as(gm.path, overwrite=True)
    assert gm.view()["state"]["title"] == "Alley"


def test_new_links_end_the_old_ones_and_their_streams(sit, table, home):
    gm = sit(AMBUSH)
    watcher, waiting = gm.players(), table.address + table.fights.waiting_page
    with watcher.events() as events:
        next(events)
        renewed = Seat(gm.client, gm.client.post(f"{gm.api}/links").json()["gm"])
        assert list(events) == []
    assert [gm.client.get(old).status_code for old in (gm.page, watcher.page, home, waiting)] == [404] * 4
    assert renewed.players().view()["state"]["turn"] == "Kira"


def test_a_view_can_be_waited_for_and_a_quiet_wait_ends_with_the_same_one(sit, monkeypatch):
    gm = sit(AMBUSH)
    before = gm.view()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(gm.get, "view", after=before["version"])
        done = gm.do("next")
        assert waiting.result().json()["version"] == done["version"]
    monkeypatch.setattr(streams, "_QUIET_SECONDS", 0.05)
    assert gm.get("view", after=done["version"]).json() == gm.view()


def test_one_players_link_is_ended_alone_with_its_streams_and_stays_ended(sit):
    gm = sit(AMBUSH)
    kira, others = gm.players("Kira"), [gm, gm.players("Doc"), gm.players()]
    with kira.events() as events, ThreadPoolExecutor() as pool:
        waiting = pool.submit(kira.get, "view", after=next(events)["version"])
        links = gm.end(kira).json()
        assert (list(events), waiting.result().status_code) == ([], 404)
    again = Seat(gm.client, links["personal"]["Kira"])
    assert again.do("drop prone")["saved"] and all(seat.view()["version"] for seat in others)
    assert [gm.end(seat).status_code for seat in (kira, gm, again)] == [400, 400, 200]
    with OpenFight.open(gm.path) as fight:
        kept = Links.kept_in(fight.file)
    assert [kept.role(seat.link, [0]) for seat in (kira, again, gm.players("Kira"))] == [
        None,
        None,
        Role(player=0),
    ]


def test_ending_the_watching_link_ends_the_one_that_leads_to_it(sit, table):
    gm = sit(AMBUSH)
    watcher, kira, waiting = gm.players(), gm.players("Kira"), table.address + table.fights.waiting_page
    gm.end(watcher)
    pages = (watcher.page, waiting, kira.page, gm.players().page)
    assert [gm.client.get(page).status_code for page in pages] == [404, 404, 200, 200]


def test_a_command_that_a_page_sends_again_is_done_once_and_answered_alike(sit):
    gm = sit(AMBUSH)
    first, second, third = (
        gm.client.post(f"{gm.page}/do", json={"command": "next", "id": id}).json() for id in "aab"
    )
    assert first == second != third
    assert gm.view()["state"]["turn"] == "Inquisitor"


def test_the_forecast_follows_the_fight(sit):
    gm = sit(ALLEY)
    gm.do("remove Sniper", "remove Inquisitor")
    report = gm.get("forecast").json()
    assert report["wins"] == {"operatives": report["fights"]}
    assert "fight is over" in gm.get("advice").json()["error"]


def test_a_post_counts_as_posted_unless_it_is_a_peek(sit):
    gm = sit(AMBUSH)
    gm.do("note Rain falls.")
    posts = [gm.client.post(f"{gm.api}/posts", json={"peek": peek}).json() for peek in (True, False, False)]
    assert ["Rain falls." in post["messages"][0] for post in posts] == [True, True, False]


def test_the_public_routes_are_these(table):
    paths = table.http.get(f"{table.address}/openapi.json").json()["paths"]
    routes = {
        f"{verb} {path.removeprefix('/api/{link}/')}" for path, verbs in paths.items() for verb in verbs
    }
    reading = ("view", "events", "log", "choices", "completions", "odds", "forecast", "advice", "links")
    reading += ("map", "map/picture", "plan")
    assert routes == {f"get {name}" for name in reading} | {
        "post commands",
        "post posts",
        "post posts/delivered",
        "post links",
        "post links/end",
    }
