import os

import pytest

from firefight.app.fights import OpenFight
from tests.kit import snapshot
from tests.web.kit import enter, program, running_table

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 800}


@pytest.fixture(scope="session")
def table(tmp_path_factory):
    with running_table(tmp_path_factory.mktemp("fights")) as running:
        yield running


@pytest.fixture
def home(table):
    return table.address + table.fights.start_page


@pytest.fixture
def sit(table):
    """Starts an encounter, and gives the GM's seat. `.path` is the fight's file."""

    def start(encounter):
        path = table.fights.folder.keep(OpenFight.start(snapshot(encounter), seed=1))
        seat = enter(table, file=path.name)
        seat.path = path
        return seat

    return start


# Not for the session: while Playwright runs, no other test in this thread can start an event loop.
@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("FIREFIGHT_BROWSER") or program(
        *BROWSERS, advice=", or name a Chrome in FIREFIGHT_BROWSER"
    )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield launched
        launched.close()


def is_a_fault(said):
    """Chromium also logs each request that is refused, which some tests mean to happen."""
    return said.type == "error" and not said.text.startswith("Failed to load resource")


@pytest.fixture
def visit(browser, table):
    """Opens an address. A script error, a broken of the CSP or a request to elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(address, phone=False, script="", touch=False):
        contexts.append(browser.new_context(viewport=PHONE if phone else LAPTOP, has_touch=touch))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: is_a_fault(said) and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(table.address) or faults.append(sent.url))
        page.on("response", lambda got: got.status < 500 or faults.append(got.url))
        page.add_init_script(script)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
