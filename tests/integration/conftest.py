from contextlib import ExitStack

import pytest

from tests.integration.proxies import NAME, Route, free_port, make_certificate
from tests.web.conftest import LAPTOP, PHONE, browser  # noqa: F401 - a fixture
from tests.web.kit import running_table


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls") / "games.pem")


@pytest.fixture
def behind(tmp_path, certificate):
    """Starts a table and a proxy for it. `told` makes its `--address` from the proxy's origin."""
    with ExitStack() as proxies, ExitStack() as tables:

        def start(proxy, root="", told=None):
            port = free_port()
            origin = f"https://{NAME}:{port}"
            address = told(origin) if told else origin + root
            table = tables.enter_context(running_table(tmp_path / "fights", address=address))
            route = Route(port, table.fights.addresses.port, root, tmp_path, certificate)
            table.origin, table.proxy, table.stop = origin, proxies.enter_context(proxy(route)), tables.close
            return table

        yield start


@pytest.fixture
def visit(browser):  # noqa: F811
    """A script error fails the test. A page's `.refused` lists the requests that got an error."""
    contexts, faults = [], []

    def open_page(address, phone=False):
        contexts.append(
            browser.new_context(
                viewport=PHONE if phone else LAPTOP, has_touch=phone, ignore_https_errors=True
            )
        )
        page = contexts[-1].new_page()
        page.refused = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda got: got.status < 400 or page.refused.append(got.url))
        page.on("dialog", lambda question: question.accept())
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
