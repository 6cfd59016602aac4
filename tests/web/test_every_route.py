"""Every route of the site, with each kind of link and none. A new one is the GM's until it is listed here."""

import re
from unittest.mock import AsyncMock

import pytest
from fastapi.routing import iter_route_contexts

from firefight.app.forecast_process import Forecaster
from firefight.core import limits
from firefight.core.errors import Refused
from firefight.web.error_answers import NO_SUCH_LINK
from firefight.web.site import create_site
from tests.campaigns.kit import Played
from tests.web.kit import AMBUSH, assert_no_secret, running_table

ROOT = "/night"
SEEMS_LOCAL = {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1", "Forwarded": "for=127.0.0.1"}

THE_MANUAL = {"GET /manual", "GET /manual/search", "GET /manual/{name:path}"}
FOR_ALL = {"GET /", "GET /openapi.json", "GET /static", *THE_MANUAL}
FOR_WATCHERS = {
    *(f"GET /api/{{link}}/{name}" for name in ("view", "events", "log", "choices", "completions")),
    *(
        f"GET /api/{{link}}/map{name}"
        for name in ("", "/picture", "/portrait/{id}", "/way", "/line", "/exposure")
    ),
    *(f"GET /table/{{link}}{name}" for name in ("", "/party", "/actions", "/commands", "/log")),
    *(f"POST /table/{{link}}/{name}" for name in ("live", "ping")),
}
FOR_PLAYERS = {*FOR_WATCHERS, "POST /api/{link}/commands", "POST /table/{link}/do"}
BETWEEN_FIGHTS = {"GET /table/{link}", "GET /table/{link}/party"}
NOT_FOR_THIS_LINK = {
    "GET /table/{link}/party"
}  # it answers any right link, with nothing unless it has a sheet
RENEWING = ("POST /api/{link}/links", "POST /home/{key}/party/links")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "MOST_WRONG_LINKS", 10_000)
        patch.setattr(Forecaster, "ask", AsyncMock(side_effect=Refused("Only who may ask matters here.")))
        with running_table(
            tmp_path_factory.mktemp("fights"), address=f"https://games.example{ROOT}"
        ) as running:
            yield running


@pytest.fixture(scope="module")
def routes(table):
    found = iter_route_contexts(create_site(table.fights).routes)
    return {f"{method} {one.path}" for one in found for method in one.methods or ["GET"] if method != "HEAD"}


def last_part(page):
    return page.rpartition("/")[2]


def walk(table, routes, link):
    """Gives the routes that let it in, and all that it was told."""
    admitted, told = set(), []
    for route in sorted(routes, key=lambda route: (route in RENEWING, route)):
        method, path = (
            route.replace("/static", "/static/base.css").replace("{name:path}", "README.md").split()
        )
        path = re.sub(r"{\w+}", "sins", re.sub("{link}|{key}", link, path))
        body = {"command": "help"} if path.endswith(("/do", "/commands")) else {}
        with table.http.stream(method, table.address + ROOT + path, json=body, headers=SEEMS_LOCAL) as answer:
            text = (
                next(answer.iter_text(), "")
                if path.endswith("/events")
                else answer.read().decode(errors="replace")
            )
        assert answer.status_code < 500 and "set-cookie" not in answer.headers, route
        assert answer.headers["Referrer-Policy"] == "no-referrer", route
        paths = [*re.findall(r'(?:href|src|"page)[=":]+(/[^"]*)', text), answer.headers.get("Location", ROOT)]
        assert all(path.startswith(ROOT) for path in paths), route
        told.append(text)
        if answer.status_code != 403 and NO_SUCH_LINK not in text:
            admitted.add(route)
    return admitted - FOR_ALL, "\n".join(told)


def assert_lets_in(table, routes, links, private):
    for kind, (link, expected) in links.items():
        admitted, told = walk(table, routes, link)
        assert admitted == expected, kind
        assert_no_secret(told)
        assert [
            secret for secret in (*private, str(table.folder)) if secret != link and secret in told
        ] == [], kind


def test_a_fights_links_open_only_their_own_routes(table, routes, sit):
    gm, home = sit(AMBUSH), last_part(table.fights.start_page)
    ended = gm.players("Doc")
    gm.end(ended)
    links = {
        "none": ("", set()),
        "wrong": ("x" * len(gm.link), set()),
        "nearly right": (gm.link[:-1], set()),
        "ended": (ended.link, set()),
        "waiting": (last_part(table.fights.waiting_page), {"GET /join/{key}", *NOT_FOR_THIS_LINK}),
        "watching": (gm.players().link, FOR_WATCHERS),
        "a player's": (gm.players("Kira").link, FOR_PLAYERS),
    }
    assert_lets_in(table, routes, links, [gm.link, home, gm.players("Kira").link, gm.players("Doc").link])
    at_home = {route for route in routes if "/home/" in route and "/party" not in route}
    assert (
        walk(table, routes, home)[0]
        == at_home - {"GET /home/{key}/encounter/pictures/{digest}"} | NOT_FOR_THIS_LINK
    )
    assert walk(table, routes, gm.link)[0] == {route for route in routes if "{link}" in route}


def test_a_campaigns_links_open_only_their_own_routes(table, routes):
    with Played.of(table.folder / "rim", "sins") as rim:
        fights = table.fights.campaign_in(rim.folder)
        rim.write("yard", {"title": "Yard", "combatants": AMBUSH["combatants"][1:3]})
        kira, doc = (fights.folder.links.link_of(rim.state(name)) for name in ("Kira", "Doc"))
    home, watching = last_part(fights.start_page), last_part(fights.waiting_page)
    links = {"watching": (watching, BETWEEN_FIGHTS), "a member's": (kira, BETWEEN_FIGHTS)}
    assert_lets_in(table, routes, links, [home, kira, doc])
    opened = table.http.post(f"{table.address}{fights.start_page}/fights", json={"file": "yard.yaml"})
    links = {"watching": (watching, FOR_WATCHERS), "a member's": (kira, FOR_PLAYERS)}
    assert_lets_in(table, routes, links, [home, kira, doc, last_part(opened.json()["page"])])
    assert walk(table, routes, home)[0] >= {route for route in routes if "/home/{key}/party" in route}
