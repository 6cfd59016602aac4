"""What the pages do where a browser lacks something. tests/integration runs them in other browsers."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import firefight.web
from tests.web.browsing import button, settled, typed
from tests.web.kit import AMBUSH

PAGES = Path(firefight.web.__file__).parent


@pytest.mark.parametrize(
    ("pattern", "allowed_in"),
    [
        pytest.param(r"light-dark\([^)]", [], id="light-dark() needs Safari 17.5"),
        pytest.param(r"blocking=", [], id="Firefox does not block rendering"),
        pytest.param(r"[ {]user-select: (\w+);(?! -webkit-user-select: \1;)", [], id="Safari needs a prefix"),
        pytest.param(r'navigator\.clipboard|execCommand\("copy', ["clipboard.js"], id="one way to copy"),
    ],
)
def test_no_page_uses_what_some_browser_lacks(pattern, allowed_in):
    files = [file for kind in ("css", "js", "html") for file in PAGES.rglob(f"*.{kind}")]
    assert [file.name for file in files if re.search(pattern, file.read_text(encoding="utf-8"))] == allowed_in


def test_a_browser_that_is_too_old_is_told_what_is_needed_and_may_try_anyway(sit, visit):
    phone = visit(sit(AMBUSH).players().page, phone=True, script="CSS.supports = () => false")
    expect(phone.get_by_text("needs Safari or iOS 16.4")).to_be_in_viewport()
    button(phone, "Try anyway").click()
    expect(phone.locator("#too-old")).to_be_hidden()


def test_the_table_works_with_no_group_by_and_with_cookies_blocked(sit, visit):
    lacking = """
      delete Map.groupBy;
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { configurable: true, get() { throw new Error("Blocked"); } });
    """
    gm = settled(visit(sit(AMBUSH).page, script=lacking))
    expect(gm.locator(".piece")).to_have_count(4)
    button(gm, "Light or dark").click()
    typed(gm, "set Doc prone")
    expect(gm.locator("#log")).to_contain_text("Doc is now prone")
    expect(gm.locator("#too-old")).to_be_hidden()


def test_no_button_is_seen_or_pressed_before_its_script_has_run(sit, visit):
    gm = visit(sit(AMBUSH).page)
    gm.route("**/keys.js", lambda route: None)
    with gm.expect_request("**/keys.js"):
        gm.reload(wait_until="commit")
    expect(gm.locator("body")).to_have_css("opacity", "0")
    expect(gm.locator("#turn .primary")).to_have_css("pointer-events", "none")
    gm.unroute("**/keys.js")  # which lets it through
    expect(gm.locator("body")).to_have_css("opacity", "1")


def test_the_words_on_a_picture_and_a_printed_sheet_keep_their_own_theme(sit, visit, home):
    dark_words, pale_words = "rgb(34, 37, 42)", "rgb(232, 230, 225)"
    gm = settled(visit(sit(AMBUSH).page, script="localStorage.theme = 'light'"))
    expect(gm.locator(".scale-words")).to_have_css("fill", dark_words)
    gm.locator(".terrain").evaluate("(terrain) => terrain.classList.add('pictured')")
    expect(gm.locator(".scale-words")).to_have_css("fill", pale_words)
    sheet = visit(f"{home}/character/sins")
    expect(sheet.locator("body")).to_have_css("color", pale_words)
    sheet.emulate_media(media="print")
    expect(sheet.locator("body")).to_have_css("color", dark_words)
