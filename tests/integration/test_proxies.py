"""An evening through each proxy, in Chromium: the GM on a laptop and a player on a phone."""

from functools import partial
from itertools import count

import pytest
from playwright.sync_api import expect

from firefight.app.fights import OpenFight
from tests.campaigns.kit import Played
from tests.integration.proxies import PoorProxy, caddy, nginx
from tests.kit import snapshot
from tests.web.browsing import button, row, settled, typed
from tests.web.kit import AMBUSH, enter


def ambush(table):
    return enter(table, file=table.fights.folder.keep(OpenFight.start(snapshot(AMBUSH), seed=1)).name)


def link_of(gm, name):
    button(gm, "Players").click()
    button(gm.locator(".seats"), name).click()
    return gm.locator(".seat:visible a").inner_text()


def end_link(gm):
    button(gm, "End this link").click()
    expect(gm.locator("#toast")).to_contain_text("has been ended")
    return gm.locator(".seat:visible a").inner_text()


@pytest.mark.parametrize(
    ("proxy", "root"), [(caddy, ""), (nginx, "/firefight")], ids=["Caddy", "nginx under a sub-path"]
)
def test_a_fight_is_started_shared_and_played_and_no_link_is_logged(behind, visit, proxy, root):
    table = behind(proxy, root)
    table.fights.folder.keep(OpenFight.start(snapshot(AMBUSH), seed=1))
    gm = visit(table.origin + table.fights.start_page)
    gm.locator("[data-file='ambush.fight']").click()
    link = link_of(settled(gm), "Kira")
    assert link.startswith(f"{table.origin}{root}/table/")
    phone = settled(visit(link, phone=True))
    watcher = visit(table.origin + table.fights.waiting_page, phone=True)
    phone.locator("#turn .primary").tap()
    expect(gm.locator("#status")).to_contain_text("Sniper")
    assert gm.refused == phone.refused == watcher.refused == []

    assert end_link(gm) != link
    expect(phone.get_by_text("There is nothing at this link")).to_be_visible()
    phone.close()
    gm.keyboard.press("Escape")
    typed(gm, "set Doc prone")
    expect(row(watcher, "Doc")).to_contain_text("prone")

    table.stop()
    expect(watcher.locator("#offline")).to_be_visible()
    assert watcher.refused and "/table/" not in table.proxy.read_text()


@pytest.mark.parametrize(
    ("proxy", "root"), [(caddy, "/a/b"), (nginx, "")], ids=["Caddy under a sub-path", "nginx"]
)
def test_a_campaigns_link_follows_the_party_into_a_fight_and_is_ended_alone(behind, visit, proxy, root):
    table = behind(proxy, root)
    with Played.of(table.folder / "rim", "sins") as rim:
        rim.write("yard", {"title": "Yard", "combatants": AMBUSH["combatants"][2:3]})
    home = table.fights.campaign_in(rim.folder).start_page
    gm = visit(table.origin + home)
    old = visit(link_of(gm, "Kira"), phone=True)
    expect(old.get_by_text("The next fight will open here")).to_be_visible()
    phone = visit(end_link(gm), phone=True)
    expect(old.get_by_text("There is nothing at this link")).to_be_visible()
    old.close()
    gm.keyboard.press("Escape")
    gm.locator("[data-file='yard.yaml']").click()
    typed(settled(gm), "set Kira prone")
    expect(row(phone, "Kira")).to_contain_text("prone")
    assert gm.refused == phone.refused == []


def test_play_goes_on_through_a_proxy_that_holds_replies_back_and_drops_them(behind, visit):
    table = behind(PoorProxy, "/night")
    seat, replies = ambush(table), {name: count() for name in ("live", "do", "actions")}
    # Every other one of each, starting with the first. A lost command has been done, and must not be again.
    table.proxy.loses = lambda path: (
        next(replies.get(path.partition("?")[0].rpartition("/")[2], count(1))) % 2 == 0
    )
    phone = settled(visit(seat.players("Kira").page, phone=True))
    button(phone, "Log").tap()
    typed(phone, "roll 3d6")
    expect(phone.locator("#command")).to_have_value("")
    expect(phone.locator("#log")).to_contain_text("3d6 [")  # or a note could get in first, and make it stale
    for number in range(3):
        seat.do(f"note Line {number}.")
        expect(phone.locator("#log")).to_contain_text(f"Line {number}.")
    expect(phone.locator("body")).to_have_attribute("aria-busy", "false")
    assert (seat.get("log").text.count("3d6 ["), next(replies["do"])) == (1, 2)
    expect(phone.locator("#toast.error")).to_have_count(0)

    table.proxy.loses = lambda path: True
    seat.do("note While it was down.")
    expect(phone.locator("#trouble")).to_contain_text("The table is not answering")
    table.proxy.loses = lambda path: False
    expect(phone.locator("#log")).to_contain_text("While it was down.")
    expect(phone.locator("#trouble")).to_be_hidden()
    phone.get_by_text("The whole log").tap()
    expect(phone.get_by_text("Back to the table")).to_be_visible()
    assert table.proxy.referrers <= {None, f"{table.origin}/"}


@pytest.mark.parametrize(
    ("proxy", "root", "told", "words"),
    [
        (caddy, "", lambda origin: None, "does not answer to the name"),
        (partial(nginx, passes_host=False), "", lambda origin: None, "refuses requests from pages at"),
        (nginx, "/firefight", lambda origin: origin, "Part of this page did not arrive"),
    ],
    ids=["a name that it was not told", "a proxy that gives no sign", "no sub-path"],
)
def test_a_page_that_cannot_work_says_why(behind, visit, proxy, root, told, words):
    table = behind(proxy, root, told)
    reason = visit(f"{table.origin}{root}/table/{ambush(table).players().link}", phone=True).get_by_text(
        words
    )
    expect(reason).to_be_in_viewport()
    expect(reason).to_contain_text("--address")
