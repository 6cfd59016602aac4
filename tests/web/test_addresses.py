"""`--address` and `--lan`. tests/integration tries the first through real proxies."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

import firefight.web
from firefight.core.errors import BadInput
from firefight.web.addresses import Addresses, PublicAddress
from firefight.web.networks import likeliest_first
from tests.web.browsing import button, settled
from tests.web.kit import Seat, client, enter, running_table, table_command

ORIGIN = "https://games.example"


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Its sub-path is the one that is hardest to tell from its own paths."""
    with running_table(tmp_path_factory.mktemp("fights"), address=f"{ORIGIN}/table") as running:
        yield running


@pytest.mark.parametrize(
    ("text", "origin", "root"),
    [
        ("https://Games.Example/", ORIGIN, ""),
        ("https://games.example:443/a/B.c/", ORIGIN, "/a/B.c"),
        ("http://[::1]:8080", "http://[::1]:8080", ""),
    ],
)
def test_an_address_is_read_as_a_browser_would(text, origin, root):
    address = PublicAddress.read(text)
    assert (address.origin, address.root) == (origin, root)


@pytest.mark.parametrize(
    "text",
    ["", "games.example", "ftp://a", "https://", "https://me:pw@a", "https://a:0", "https://a:70000"]
    + [f"https://a/{path}" for path in ("?x", "#x", "../b", "/b", 'b"c', "b c", "é")],
)
def test_a_bad_address_is_refused_with_an_example(text):
    with pytest.raises(BadInput, match=r"Give it as https://example\.org"):
        PublicAddress.read(text)


def test_the_printed_links_begin_with_the_address_and_none_is_ever_logged(tmp_path):
    flags = ("--port", 0, "--folder", tmp_path, "--address", f"{ORIGIN}/night/")
    with client() as http, table_command("checkpoint", *flags) as (process, links):
        assert all(links[whose].startswith(f"{ORIGIN}/night/table/") for whose in ("gm", "players"))
        gm = Seat(http, links["local"])
        assert gm.get("links").json()["players"] == links["players"]
        refused = [gm.send("dance"), gm.get("nothing"), http.get(gm.page, headers={"Host": "a.example"})]
        assert [answer.status_code for answer in refused] == [400, 404, 400]
        process.terminate()
        assert process.communicate(timeout=30) == ("", "")


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("games.example", ORIGIN, 200),
        ("Games.Example:443", ORIGIN, 200),
        ("127.0.0.1:1", ORIGIN, 200),  # as nginx passes it on, unless it is told otherwise
        ("127.0.0.1:1", "http://127.0.0.1:1", 200),
        ("games.example:444", ORIGIN, 400),
        ("other.games.example", ORIGIN, 400),
        ("192.168.1.7", ORIGIN, 400),
        ("games.example", "http://games.example", 403),
        ("games.example", f"{ORIGIN}:444", 403),
        ("games.example", f"{ORIGIN}.elsewhere.example", 403),
        ("games.example", "http://127.0.0.1:1", 403),
    ],
)
def test_it_admits_that_host_and_origin_and_no_others(table, home, host, origin, status):
    headers = {"Host": host, "Origin": origin, "X-Forwarded-Host": "games.example"}
    assert table.http.get(f"{home}/encounter-notice", headers=headers).status_code == status


def test_it_answers_with_or_without_the_sub_path_and_leads_only_under_it(table):
    gm = enter(table, example="checkpoint")
    for path in (f"/table/{gm.link}", f"/table/{gm.link}/", f"/api/{gm.link}/view", "/static/base.css", "/"):
        assert [table.http.get(table.address + root + path).status_code for root in ("", "/table")] == [
            200
        ] * 2
    table.http.get(gm.page)
    leads_to = table.http.get(table.address + table.fights.waiting_page).headers["Location"]
    assert ORIGIN + leads_to == gm.players().page
    assert table.http.get(f"{table.address}/table/openapi.json").json()["servers"] == [{"url": "/table"}]


def test_no_template_script_or_style_has_a_path_that_leaves_out_the_sub_path():
    files = (
        path
        for path in Path(firefight.web.__file__).parent.rglob("*")
        if path.suffix in (".html", ".js", ".css")
    )
    bare = re.compile(r"""["'`(]/(api|home|join|manual|static|table)\b""")
    assert [path.name for path in files if bare.search(path.read_text(encoding="utf-8"))] == []


LINUX = "Iface\tDestination\n" + "".join(
    f"{adapter}\t{to}\t0100000A\t0003\t0\t0\t600\t{mask}\t0\t0\t0\n"
    for adapter, to, mask in [
        ("eth1", "00000000", "00000080"),
        ("wlan0", "00000000", "00000000"),
        ("eth1", "0038A8C0", "00FFFFFF"),
    ]
)
MACOS = (
    "Destination  Gateway  Flags  Netif\ndefault  link#17  UCSg  utun3\ndefault  172.20.0.1  UGScIg  en0\n"
)
WINDOWS = "  0.0.0.0  0.0.0.0  172.20.0.1  172.20.0.7  35\r\n  0.0.0.0  128.0.0.0  10.8.0.1  10.8.0.2  1\r\n"


@pytest.mark.parametrize(
    ("routes", "adapters"),
    [
        (LINUX, ["eth1", "tun0", "wlan0"]),
        (MACOS, ["bridge100", "utun3", "en0"]),
        (WINDOWS, ["Ethernet 2", "Ethernet 3", "Intel(R) Wi-Fi 6"]),
        ("", ["VirtualBox Host-Only Ethernet Adapter", "wg0", "Wi-Fi"]),
    ],
    ids=["Linux", "macOS", "Windows", "no routes"],
)
def test_the_wifi_comes_before_a_virtual_machines_network_and_a_vpn(routes, adapters):
    found = dict(zip(["192.168.56.1", "10.8.0.2", "172.20.0.7"], adapters, strict=True))
    ranked = likeliest_first({"127.0.0.1": "lo", "169.254.3.3": "eth9", **found}, routes)
    assert list(ranked) == ["172.20.0.7", "192.168.56.1", "10.8.0.2"]


def test_the_gm_chooses_the_address_of_the_links_and_it_is_remembered(table, visit, monkeypatch):
    was = table.fights.addresses
    monkeypatch.setattr(table.fights, "addresses", Addresses(was.port, was.public, {"192.168.1.7": "wlan0"}))
    page, nearby = visit(enter(table, example="checkpoint").page), f"http://192.168.1.7:{was.port}"
    button(page, "Players").click()
    page.locator(".seats button").last.click()
    link, code = page.locator(".seat:visible a"), page.locator(".seat:visible .code")
    address, drawn = link.inner_text(), code.inner_html()
    assert address.startswith(f"{ORIGIN}/table/table/")
    page.get_by_label("Address").select_option(label=f"{nearby} (wlan0)")
    expect(link).to_have_text(address.replace(ORIGIN, nearby))
    assert code.inner_html() != drawn
    page.reload()
    button(page, "Players").click()
    expect(link).to_contain_text(nearby)


# Seen from inside the page, which does not depend on when the test began to intercept requests.
MARKS_A_404 = """
const plainFetch = fetch;
fetch = async (...request) => {
  const answer = await plainFetch(...request);
  if (answer.status === 404) document.body.dataset.notFound = "";
  return answer;
};
"""


def test_the_gm_who_makes_new_links_is_taken_to_their_own(table, visit):
    gm = enter(table, example="checkpoint")
    page = settled(visit(gm.page, script=MARKS_A_404))
    page.on("dialog", lambda question: question.accept())

    # The answer is held back, as over a slow connection, until the page has heard that its link has ended.
    held = []
    page.route("**/links", lambda route: held.append(route))
    button(page, "Players").click()
    button(page, "Make new links").click()
    deadline = time.monotonic() + 30
    while not held and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    renewed = held[0].fetch()
    expect(page.locator("body")).to_have_attribute("data-not-found", "")
    held[0].fulfill(response=renewed)
    expect(page).not_to_have_url(gm.page)
    expect(page.locator("#order")).to_contain_text("Kira")
