"""The manual, as the table shows it."""

import re
from pathlib import Path
from urllib.parse import urldefrag, urljoin

import pytest
from playwright.sync_api import expect

import firefight.web
from firefight.app.manual import FOLDER
from firefight.web.manual_pages import CONTENTS, Manual
from firefight.web.manual_search import Definitions, Index
from tests.web.browsing import button, follow, settled
from tests.web.kit import running_table


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with running_table(tmp_path_factory.mktemp("fights"), address="https://games.example/night") as running:
        yield running


@pytest.fixture(scope="module")
def manual():
    return Manual(FOLDER)


def written(folder, markdown):
    (folder / "page.md").write_text(markdown, encoding="utf-8")
    return Manual(folder).pages["page.md"]


def leads_somewhere(manual, address):
    name, anchor = urldefrag(address)
    page = manual.pages.get(name)
    return name in manual.attachments or (page and (not anchor or f'id="{anchor}"' in page.html))


def test_every_page_is_in_the_contents_once(manual):
    listed = [page.name for pages in manual.parts().values() for page in pages]
    assert sorted([CONTENTS, *listed]) == sorted(manual.pages)


def test_every_link_in_the_manual_and_to_it_leads_somewhere(manual):
    inside = {
        urljoin(page.name, address)
        for page in manual.pages.values()
        for address in re.findall(r'(?:href|src)="(?!http)([^"]+)"', page.html)
    }
    from_screens = {
        address
        for template in Path(firefight.web.__file__).with_name("templates").rglob("*.html")
        for address in re.findall(r'(?:"|/manual/)(\w[\w/-]*\.md[\w#-]*)"', template.read_text("utf-8"))
    }
    assert {"images/table.png", "guides/table.md#players"} <= inside and "guides/maps.md" in from_screens
    assert [address for address in inside | from_screens if not leads_somewhere(manual, address)] == []


def test_the_pictures_are_small_and_all_in_use(manual):
    shown = "".join(page.html for page in manual.pages.values())
    pictures = {name: path.stat().st_size for name, path in manual.attachments.items() if "images/" in name}
    assert [name for name, size in pictures.items() if size > 150_000 or name not in shown] == []


def test_markup_stays_text_and_a_link_out_of_the_manual_is_only_words(tmp_path):
    page = written(
        tmp_path, "<!-- a\nnote -->\n# A `b`\n\n<b>Bold</b> [code](../run.py)\n\n## A b\n\nx|y\n-:|-"
    )
    assert '<h1 id="a-b">' in page.html and '<h2 id="a-b-1">' in page.html
    assert "&lt;b&gt;Bold&lt;/b&gt; <a>code</a>" in page.html
    assert "note" not in page.html and "style" not in page.html


def test_a_search_takes_any_form_of_a_word_and_puts_headings_first(tmp_path):
    page = written(
        tmp_path, "# Page\n\nA <b> grenade, and a door.\n\n## Grenades\n\nThrow it.\n\n## Doors\n\nOpen."
    )
    index = Index([page])
    assert [one.address for one in index.search("grenade")] == ["page.md#grenades", "page.md#page"]
    assert [one.excerpt.strip() for one in index.search("DOORS gren")] == [
        "A &lt;b&gt; <mark>grenade</mark>, and a <mark>door</mark>."
    ]
    assert [one.heading for one in index.search("how do I throw?")] == ["Grenades"]
    assert [index.search(odd) for odd in ("", '"', "NEAR( * -", "_", "\0", "é" * 5000)] == [[]] * 6


def test_a_search_gives_the_meaning_of_a_command_or_a_field():
    search = Definitions().search
    assert [one.meaning for one in search("Hero_Points")] == ["How many it has"]
    assert [(one.place, one.words) for one in search("ebb rank suits")] == [
        ("SLA Industries. Fields: Your own armor", ["by_protect"])
    ]
    assert [search(odd) for odd in ("", '"', "_", "\0", "é" * 5000)] == [[]] * 5


@pytest.mark.parametrize(
    "name", ["guides", "%2e%2e/README.md", "%2e%2e%2fpyproject.toml", "%00", "nothing.md"]
)
def test_only_the_manuals_own_files_are_served(table, name):
    answer = table.http.get(f"{table.address}/night/manual/{name}")
    assert (answer.status_code, "The manual has no such page" in answer.text) == (404, True)


def test_it_is_opened_from_the_table_read_and_searched_under_a_sub_path(visit, table):
    opened = table.http.post(
        f"{table.address}{table.fights.start_page}/fights", json={"example": "checkpoint"}
    )
    gm = settled(visit(table.address + opened.json()["page"]))
    button(gm, "Players").click()
    with gm.expect_popup() as popup:
        gm.get_by_role("link", name="Help with this").click()
    expect(popup.value.get_by_role("heading", name="Players")).to_be_in_viewport()
    assert popup.value.url == f"{table.address}/night/manual/guides/table.md#players"

    page = visit(popup.value.url)
    follow(page, "Write a mission")
    expect(page.locator("main img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Search the manual").click()
    page.keyboard.type("revivify\n")
    expect(page.get_by_role("definition")).to_contain_text("2 medpacs")
    page.get_by_label("Search the manual").select_text()
    page.keyboard.type("<tunnels>\n")
    expect(page.locator("h1")).to_have_text("Results for “<tunnels>”")
    page.get_by_role("link", name="Share a link").click()
    expect(page.get_by_role("heading", name="Share a link")).to_be_in_viewport()

    phone = visit(f"{table.address}/night/manual", phone=True)
    phone.get_by_role("link", name="Contents").click()
    phone.get_by_role("navigation").get_by_role("link", name="Write a mission").click()
    expect(phone.locator("h1")).to_have_text("Write a mission")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
