"""The main journeys in every browser: the GM's on a laptop, and a player's on a phone over plain HTTP."""

import math
import threading
from contextlib import contextmanager
from uuid import uuid4

import pytest
from selenium.webdriver import Keys

from firefight.app.fights import OpenFight
from firefight.app.preparing.characters import character_report
from firefight.app.snapshots import read_encounter
from firefight.loading.documents import read_document
from tests.integration.browsers import chromium, firefox, through, webkit
from tests.integration.page import Page
from tests.integration.proxies import PoorProxy, Route, free_port
from tests.kit import snapshot
from tests.web.browsing import at
from tests.web.kit import ALLEY, AMBUSH, enter, running_table

PLAIN_HTTP = "http://table.test"  # browsers trust the loopback address as they do HTTPS, so it needs a name


@pytest.fixture(scope="class", params=[chromium, firefox, webkit])
def launch(request):
    return request.param


@pytest.fixture(scope="class")
def table(launch, tmp_path_factory):
    """One for each browser, so that none finds another's files."""
    with running_table(tmp_path_factory.mktemp("fights"), address=PLAIN_HTTP) as running:
        route = Route(free_port(), running.fights.addresses.port, "", running.folder, certificate=None)
        with PoorProxy(route) as running.proxy:
            yield running


@pytest.fixture(scope="class")
def window(request, launch, table):
    with launch(through(table.proxy.route.port), request.cls.phone) as driver:
        yield Page(driver, request.cls.phone)


@pytest.fixture
def page(window):
    """A script error fails the test."""
    yield window
    window.run("addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)")
    assert (
        window.run(
            "const fault = sessionStorage.fault; sessionStorage.clear(); localStorage.clear(); return fault"
        )
        is None
    )


def start(table, encounter):
    return enter(table, file=table.fights.folder.keep(OpenFight.start(snapshot(encounter), seed=1)).name)


def join(page, table, seat):
    page.open(seat.page.replace(table.address, PLAIN_HTTP))
    page.sees("#actions[aria-busy=false] *")


def open_the_map(page):
    page.click(".tabs button", "Map")
    page.sees(".piece")  # until there is someone to fit it to, it is at no particular scale


def next_post(seat):
    return seat.client.post(f"{seat.api}/posts", json={"format": "text", "peek": True}).json()


def copy_a_post(page, seat):
    """It counts as posted when it is on the clipboard, and not when the browser refuses."""
    seat.do(f"note Rain at {uuid4()}.")  # so that no earlier copy can pass for it
    [post] = next_post(seat)["messages"]
    page.click("[data-show=post]")
    page.sees("#post textarea", post)
    # Safari wants the copy made within the click. This refuses any other, and the first try too.
    page.run("""
      window.refusing = true;
      const isAllowed = () => !window.refusing && window.event?.type === "click";
      const [{ clipboard }, { execCommand }] = [navigator, document];
      const writeText = clipboard?.writeText.bind(clipboard);
      if (clipboard) clipboard.writeText = (text) => (isAllowed() ? writeText(text) : Promise.reject());
      document.execCommand = (name) => isAllowed() && execCommand.call(document, name);
    """)
    page.click("#post button.primary", "Copy")
    page.sees("#toast.error", "would not copy")
    assert next_post(seat)["news"]
    page.run("window.refusing = false")
    page.click("#toast")
    page.click("#post button.primary", "Copy")
    page.sees("#post button", "✓ Copy again")
    assert page.pasted() == post
    page.until(lambda: not next_post(seat)["news"], "The post was not counted.")


class TestOnALaptop:
    phone = False

    def test_the_gm_plays_a_fight_with_keys_clicks_and_drags(self, table, page):
        seat = start(table, AMBUSH)
        page.open(seat.page)
        page.sees(".piece")
        page.sees(".piece")
        page.drag([0, 0], [4, 0])
        page.sees("#log", "Kira moves 4 m to 4,0")
        page.type("jj")
        page.sees("#actions[aria-busy=false] h2", "Inquisitor")
        page.type("1")
        page.sees("#log", "Kira shoots Inquisitor")
        page.type("u")
        page.sees("#log .undone", "Kira shoots")

        page.click(".switch", "Real dice")
        page.click("#actions .attack > button")
        page.click("#die button", "15")
        page.sees("#die", "Toughness")
        page.type("1" + Keys.ENTER)
        page.sees("#order .combatant.out", "dying")
        page.click(".switch", "Real dice")

        page.type("/remove sni")
        page.sees("#completions li", "Sniper")
        page.type(Keys.TAB + Keys.ENTER)
        page.sees("#status", "Squad won")
        assert page.fits()

    def test_the_gm_copies_a_post(self, table, page):
        page.open((seat := start(table, ALLEY)).page)
        assert page.run("return isSecureContext")
        copy_a_post(page, seat)

    def test_a_character_is_built_in_the_light_theme(self, table, page):
        page.open(f"{table.address}{table.fights.start_page}/character/sla")
        ground = "return getComputedStyle(document.body).backgroundColor"
        assert page.run(ground) == "rgb(17, 20, 23)"
        page.click("[data-theme-switch]")
        assert page.run(ground) == "rgb(241, 238, 231)"
        page.fill("[data-field=name] input", "Sliver")
        page.fill("[data-field=dex] input", "13")
        page.sees(".faulty[data-field=dex]", "up to 10")
        page.fill("[data-field=dex] input", "9")
        page.fill("[aria-label='Add to Skills']", "rifle" + Keys.ENTER)
        page.sees(".paper", "Rifle")
        page.control("s")
        page.sees("#toast", "Saved as sliver.yaml")
        report = character_report(read_document(table.folder / "sliver.yaml"))
        assert report["valid"] and "Rifle" in report["skills"] and page.fits()

    def test_an_encounter_is_built_with_a_wall_and_started(self, table, page):
        page.open(f"{table.address}{table.fights.start_page}/encounter/sins")
        page.fill("[data-field=title] input", "Brawl")
        page.fill("#search", "trooper" + Keys.ENTER)
        page.fill("#search", "someone" + Keys.ENTER)
        page.fill(".entrant:first-child [data-field=side] input", "left")
        page.sees("#forecast .wins", "Left")
        page.click(".parts button", "Map")
        page.click(".toolbox button", "Wall")
        page.drag([10, -3], [10, 3])
        page.sees(".terrain .wall")
        page.click("#start")
        page.arrives_at("/table/")
        page.sees("#order .combatant", "Stormtrooper")
        assert "[[10, -3], [10, 3]]" in (table.folder / "brawl.yaml").read_text(encoding="utf-8")
        assert len(read_encounter(table.folder / "brawl.yaml").fight.combatants) == 2


@contextmanager
def connections_dead(proxy):
    """No request that is under way, or made meanwhile, is ever answered. Gives the paths that have hung."""
    hung, over = [], threading.Event()

    def hang(path):
        hung.append(path.rpartition("/")[2])
        return over.wait()

    proxy.loses = hang
    try:
        yield hung
    finally:
        proxy.loses = lambda path: False
        over.set()


class TestOnAPhone:
    phone = True

    def test_a_player_joins_moves_attacks_and_answers_a_question(self, table, page):
        kira, _, inquisitor, doc = AMBUSH["combatants"]
        lucky = kira | {"abilities": [{"name": "Lucky", "ask": True}]}
        seat = start(
            table, AMBUSH | {"combatants": [lucky, inquisitor | {"weapons": ["Blaster Rifle"]}, doc]}
        )
        join(page, table, seat.players("Kira"))
        open_the_map(page)
        page.drag([0, 0], [4, 0])
        page.sees("#log", "Kira moves 4 m")
        page.stroke(page.on_the_map([12, 0]))
        page.sees("#actions h2", "Robed Figure")
        page.click("#actions .attack > button", "Blaster Rifle")
        page.sees("#log", "Kira shoots Robed Figure")
        assert page.fits()

        seat.do("undo", "next", "attack Kira dice 19,1")
        page.sees("#waiting", "Use Lucky?")
        page.click("#waiting button", "Yes")
        page.sees("#log", "Kira uses Lucky")

    def test_the_map_is_panned_and_pinched_and_the_page_stays_put(self, table, page):
        join(page, table, (seat := start(table, AMBUSH)).players("Kira"))
        open_the_map(page)
        before, bare, further = page.on_the_map([0, 0], [5, 3], [8, 3])
        page.stroke([bare, further])
        kira, beside = page.on_the_map([0, 0], [3, 0])
        assert kira == pytest.approx([before[0] + further[0] - bare[0], before[1]], abs=2)
        if page.has_fingers:
            # One finger is on her token, which it must not drag.
            page.stroke(
                page.on_the_map([0, 0], [-1, 0], [-1.5, 0]), page.on_the_map([3, 0], [4, 0], [4.5, 0])
            )
            zoomed = math.dist(*page.on_the_map([0, 0], [3, 0])) / math.dist(kira, beside)
            assert zoomed == pytest.approx(2, rel=0.1)
        assert page.run("return [visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
        assert at(seat, "Kira") == [0, 0]

    def test_the_gm_copies_a_post_over_plain_http(self, table, page):
        join(page, table, seat := start(table, ALLEY))
        assert page.run("return navigator.clipboard") is None
        copy_a_post(page, seat)

    @pytest.mark.parametrize("wake", [Page.come_back, Page.wake_unannounced])
    def test_a_phone_that_slept_through_its_own_command_catches_up(self, table, page, wake):
        join(page, table, (seat := start(table, AMBUSH)).players("Kira"))
        with connections_dead(table.proxy) as hung:
            page.click("#turn button")
            page.until(lambda: {"do", "live"} <= set(hung))
            seat.do("next", "next", "set Doc prone", "next")
            table.proxy.loses = lambda path: False
            wake(page)
            page.sees("#order .combatant", "prone")
            page.sees("body[aria-busy=false] #turn button")
        assert [entry["command"] for entry in seat.view()["log"]].count("next") == 4
        page.sees_no("#toast.error, #offline, #trouble")
