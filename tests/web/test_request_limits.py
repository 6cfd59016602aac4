"""Each limit is met with small numbers, and the GM plays on."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import httpx
import pytest
from fastapi import HTTPException

from firefight.core import limits
from firefight.core.viewer import PARTY
from firefight.web.routes import maps, streams
from firefight.web.visitors import Rate
from tests.web.kit import AMBUSH, Seat, enter, running_table


def test_a_rate_counts_only_the_last_few_seconds_and_not_what_it_refused():
    now = 0
    rate = Rate(2, "things", lambda: now)
    rate.count()
    rate.count()
    now = limits.RATE_SECONDS - 1
    with pytest.raises(HTTPException, match="more than 2 things in 10 seconds"):
        rate.count()
    now += 1
    rate.count()
    rate.count()
    assert rate.is_reached


def test_wrong_links_are_limited_and_a_right_one_that_was_never_used_still_works(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WRONG_LINKS", 2)
    with running_table(tmp_path) as table:
        gm = enter(table, example="checkpoint")
        wrong = [Seat(table.http, gm.page + letter).get("view").status_code for letter in "abcd"]
        assert wrong == [404, 404, 429, 429]
        assert gm.do("next")["saved"] and gm.players().view()["version"]


@pytest.mark.parametrize("limit", ["MOST_COMMANDS", "MOST_REQUESTS"])
def test_one_players_haste_stops_neither_the_gm_nor_another_player(sit, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    gm = sit(AMBUSH)
    kira = gm.players("Kira")
    assert [kira.send("roll 1d6").status_code for _ in range(3)] == [200, 200, 429]
    assert gm.do(*["roll 1d6"] * 3)["saved"] and gm.players("Doc").do("roll 1d6")["saved"]


def test_a_player_has_few_requests_at_work_and_only_so_many_in_line(sit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNANSWERED", 5)
    started, finish = [], threading.Event()
    monkeypatch.setattr(maps, "map_view", lambda viewer: started.append(viewer) or finish.wait(30))
    gm = sit(AMBUSH)
    kira = gm.players("Kira")
    with ThreadPoolExecutor(6) as pool:
        asked = [pool.submit(kira.get, "map") for _ in range(6)]
        assert next(as_completed(asked)).result().status_code == 429
        assert gm.do("next")["saved"] and len(started) <= limits.MOST_AT_WORK
        finish.set()
    assert sorted(one.result().status_code for one in asked) == [200] * 5 + [429]


def test_uploads_are_limited(sit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UPLOADS", 1)
    gm = sit(AMBUSH)
    sent = [gm.client.put(f"{gm.page}/map?name=a.png&size=1", content=b"x") for _ in range(2)]
    assert [answer.status_code for answer in sent] == [400, 429]


@pytest.mark.parametrize("sent_as", [bytes, lambda body: iter([body])], ids=["whole", "in chunks"])
def test_a_body_is_limited_by_who_sends_it(sit, sent_as):
    gm = sit(AMBUSH)
    for seat, largest in ((gm, limits.LARGEST_REQUEST), (gm.players("Kira"), limits.LARGEST_PLAYERS_REQUEST)):
        for size, status in ((largest, 200), (largest + 1, 413)):
            body, headers = (
                sent_as(b'{"command": "roll 1d6"}'.ljust(size)),
                {"Content-Type": "application/json"},
            )
            assert (
                seat.client.post(f"{seat.api}/commands", content=body, headers=headers).status_code == status
            )


def test_a_link_has_only_so_many_streams_and_the_gm_keeps_theirs(sit, monkeypatch):
    monkeypatch.setattr(streams, "MOST_STREAMS", 3)
    gm = sit(AMBUSH)
    watcher = gm.players()
    with ExitStack() as held:
        opened = [held.enter_context(seat.events()) for seat in (watcher, watcher, watcher, gm)]
        assert all(next(events)["version"] for events in opened)
        assert watcher.get("events").status_code == 429
        assert watcher.client.post(f"{watcher.page}/live", json={}).status_code == 429


def test_a_viewer_who_leaves_while_waiting_gives_up_their_place(sit, table, monkeypatch):
    monkeypatch.setattr(streams, "_QUIET_SECONDS", 600)
    gm = sit(AMBUSH)
    watcher, live = gm.players(), table.fights.open(gm.path)
    with pytest.raises(httpx.ReadTimeout):
        watcher.client.get(f"{watcher.api}/view?after={watcher.view()['version']}", timeout=0.2)
    assert any(time.sleep(0.05) or not live.viewers[PARTY] for _ in range(400))
