import json

import pytest

from firefight.core.errors import Refused
from firefight.core.limits import MOST_PINGS, PING_SECONDS
from firefight.core.viewer import GM, PARTY
from firefight.web.pings import Pings
from tests.web.kit import AMBUSH


def ping(seat, at):
    return seat.client.post(f"{seat.page}/ping", json={"at": at})


def test_one_link_that_pings_too_fast_waits_and_holds_up_no_other():
    now = [0.0]
    pings = Pings(lambda: now[0])
    for _ in range(MOST_PINGS):
        pings.add(PARTY, "A player", (1, 2))
    with pytest.raises(Refused, match="Wait a moment"):
        pings.add(PARTY, "A player", (1, 2))
    pings.add(GM, "GM", (3, 4))
    now[0] = PING_SECONDS
    assert pings.for_page() is None
    pings.add(PARTY, "A player", (5, 6))
    assert [one["at"] for one in json.loads(pings.for_page())] == [[5, 6]]


def test_a_ping_that_fades_is_no_news():
    now = [0.0]
    pings = Pings(lambda: now[0])
    pings.add(GM, "GM", (1, 2))
    now[0] = PING_SECONDS - 1
    pings.add(GM, "GM", (3, 4))
    sent = pings.for_page()
    now[0] = PING_SECONDS + 1
    assert pings.for_page() == sent


def test_a_hidden_characters_ping_does_not_name_it(sit):
    gm = sit(AMBUSH)
    doc, watcher = gm.players("Doc"), gm.players()
    gm.do("hide Doc")
    assert ping(doc, [1, 2]).status_code == 204
    assert [(one["by"], one["at"]) for one in next(watcher.news("pings"))] == [("A player", [1, 2])]


@pytest.mark.parametrize("at", [[1], [1, "x"], [1e30, 0], "1,2"])
def test_a_ping_needs_a_spot(sit, at):
    assert ping(sit(AMBUSH), at).json()["kind"] == "bad_input"


def test_a_watcher_has_neither_a_move_nor_the_gms_switch(sit):
    watcher = sit(AMBUSH).players()
    assert watcher.get("map/way", to="1,1").json()["commands"] == []
    assert watcher.piece("players-view").status_code == 403
