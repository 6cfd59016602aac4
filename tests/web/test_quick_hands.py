"""Clicks and commands that cross with the server's news. Each test fixes the order, so none is timed."""

from playwright.sync_api import expect

from tests.web.browsing import button, row, settled, typed
from tests.web.kit import AMBUSH

# Holds an answer with a view in `late` while that is a list, for the test to hand over.
LAGGING_STREAM = """
const plainFetch = fetch;
fetch = async (address, options) => {
  const answer = await plainFetch(address, options);
  const hasView = address.endsWith("/live") && (await answer.clone().json()).news.view;
  if (hasView && window.late) await new Promise((resolve) => late.push(resolve));
  return answer;
};
"""


def lagging(visit, seat):
    page = settled(visit(seat.page, script=LAGGING_STREAM))
    page.evaluate("() => { window.late = []; }")
    return page


def wait_for_a_view(page):
    """For 20 s at most, since `evaluate` has no time limit of its own."""
    page.evaluate(
        """async () => {
          const moment = () => new Promise((then) => setTimeout(then, 10));
          for (let tries = 0; !late.length && tries < 2000; tries++) await moment();
        }"""
    )


def hand_over_a_view(page):
    wait_for_a_view(page)
    page.evaluate("() => late.shift()()")


def hold_back(page, route, answers=False):
    """Stops the page's requests to a route, or only their answers, and gives a way to let them through."""
    page.evaluate(
        """([route, answers]) => {
          const [plain, gate] = [fetch, new Promise((resolve) => (window.letThrough = resolve))];
          fetch = async (address, options) => {
            const answer = answers ? await plain(address, options) : null;
            if (address.split("?")[0].endsWith(route)) await gate;
            return answer ?? plain(address, options);
          };
        }""",
        [route, answers],
    )
    return lambda: page.evaluate("() => letThrough()")


def answered(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def commands(seat):
    return [entry["command"] for entry in seat.view()["log"]][1:]


def test_a_double_click_ends_one_turn_however_quick_the_answer(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    button(gm, "End turn").click()
    expect(gm.locator("#status")).to_contain_text("Sniper is up")
    gm.mouse.down(click_count=2)
    gm.mouse.up(click_count=2)
    typed(gm, "note Done.")
    answered(gm)
    assert commands(seat) == ["next", "note Done."]


def test_commands_given_before_the_answer_are_done_in_order_and_a_repeat_once(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    let_through = hold_back(gm, "/do")
    typed(gm, "note One.")
    button(gm, "End turn").click()
    button(gm, "End turn").press("Enter")
    typed(gm, "note One.")
    let_through()
    answered(gm)
    assert commands(seat) == ["note One.", "next", "note One."]


def test_a_turn_is_not_ended_behind_a_command_that_fails(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    let_through = hold_back(gm, "/do")
    typed(gm, "attack nobody")
    button(gm, "End turn").click()
    let_through()
    answered(gm)
    expect(gm.locator("#toast.error")).to_contain_text("nobody")
    expect(gm.locator("#command")).to_have_value("attack nobody")
    assert commands(seat) == []


def test_a_lagging_stream_makes_a_command_stale_only_for_what_others_did(sit, visit):
    seat = sit(AMBUSH)
    gm = lagging(visit, seat)
    for note in ("note One.", "note Two."):
        typed(gm, note)
        answered(gm)
    hand_over_a_view(gm)
    typed(gm, "note Three.")
    answered(gm)
    seat.do("note Theirs.")
    typed(gm, "note Four.")
    expect(gm.locator("#toast.error")).to_contain_text("moved on")
    assert commands(seat) == ["note One.", "note Two.", "note Three.", "note Theirs."]


def test_a_player_can_act_again_after_the_gm_undoes_what_they_did(sit, visit):
    seat = sit(AMBUSH)
    kira = settled(visit(seat.players("Kira").page))
    let_through = hold_back(kira, "/do", answers=True)
    button(kira, "Drop prone").click()
    expect(row(kira, "Kira")).to_contain_text("prone")
    let_through()
    answered(kira)
    seat.do("undo")
    expect(row(kira, "Kira")).not_to_contain_text("prone")
    button(kira, "End turn").click()
    answered(kira)
    assert commands(seat)[-1] == "next"


def test_news_that_comes_while_a_button_is_held_down_does_not_lose_the_click(sit, visit):
    seat = sit(AMBUSH)
    gm = lagging(visit, seat)
    row(gm, "Inquisitor").hover()
    seat.do("set Doc prone")
    wait_for_a_view(gm)  # first, since the page asks for no more news while it holds a forecast back
    gm.mouse.down()
    hand_over_a_view(gm)
    gm.mouse.up()
    expect(gm.locator("#actions h2")).to_have_text("Inquisitor")
    expect(row(gm, "Doc")).to_contain_text("prone")


def test_the_turn_buttons_stay_where_they_are_whatever_the_forecast_holds(sit, visit):
    gm = settled(visit(sit(AMBUSH).page))
    expect(gm.locator("#forecast .wins")).to_be_visible()
    place = button(gm, "End turn").bounding_box()
    gm.locator("#forecast").evaluate("(forecast) => forecast.replaceChildren()")
    assert button(gm, "End turn").bounding_box() == place


def test_a_target_picked_before_the_first_view_stays_picked(sit, visit):
    gm = visit(sit(AMBUSH).page, script=LAGGING_STREAM + "window.late = [];")
    gm.keyboard.press("j")
    gm.keyboard.press("Escape")
    row(gm, "Inquisitor").click()
    hand_over_a_view(gm)
    expect(settled(gm).locator("#actions h2")).to_have_text("Inquisitor")


def test_tab_completes_what_is_in_the_box_when_the_offers_are_behind(sit, visit):
    gm = settled(visit(sit(AMBUSH).page))
    gm.keyboard.type("/attack ")
    expect(gm.get_by_role("option", name="Inquisitor")).to_be_visible()
    let_through = hold_back(gm, "/completions")
    gm.keyboard.type("sni")
    gm.keyboard.press("Tab")
    let_through()
    expect(gm.locator("#command")).to_have_value("attack Sniper ")


def test_what_is_being_filled_in_as_the_sheet_is_redrawn_is_saved_whole(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    button(gm, "Edit").click()
    gm.get_by_label("The effect's name").fill("Blessed")
    gm.get_by_label("Amount").fill("+1")
    gm.get_by_label("To which number").select_option("dodge")
    gm.get_by_label("injuries").fill("+2")
    seat.do("set Kira prone")
    expect(button(gm, "✓ prone")).to_be_visible()
    assert commands(seat) == ["set Kira prone"]
    gm.keyboard.press("Enter")
    expect(row(gm, "Kira")).to_contain_text("2 injuries")
    expect(gm.get_by_label("injuries")).to_have_value("2")
    gm.get_by_label("Amount").press("Enter")
    expect(button(gm, "✓ Blessed")).to_be_visible()
    expect(gm.get_by_label("The effect's name")).to_have_value("")
    assert commands(seat)[-1] == "effect Kira Blessed +1 dodge"


def test_copy_clicked_twice_copies_the_post_and_not_the_empty_one_after_it(sit, visit):
    seat = sit(AMBUSH)
    seat.do("set Kira prone")
    gm = settled(visit(seat.page))
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(gm, "Copy post").click()
    expect(button(gm, "Copy")).to_be_visible()
    let_through = hold_back(gm, "/posts/delivered")
    asked = []
    gm.on("request", lambda sent: sent.url.endswith("/posts/delivered") and asked.append(sent))
    button(gm, "Copy").dblclick()
    with gm.expect_response("**/posts/delivered"):
        let_through()
    expect(gm.locator("#toast")).to_have_text("Copied.")
    assert "Kira is now prone" in gm.evaluate("() => navigator.clipboard.readText()")
    assert len(asked) == 1


def test_a_post_counts_only_once_every_part_is_copied(sit, visit):
    seat = sit(AMBUSH)
    seat.do(*(f"note {number} " + "rain " * 50 for number in range(17)))
    gm = settled(visit(seat.page))
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def is_news():
        return seat.client.post(f"{seat.api}/posts", json={"format": "discord", "peek": True}).json()["news"]

    button(gm, "Copy post").click()
    gm.get_by_label("Format").select_option("discord")
    button(gm, "Copy 1 of 3").click()
    expect(button(gm, "✓ Copy 1 of 3 again")).to_be_visible()
    gm.get_by_label("Start where the last post did").check()
    gm.keyboard.press("Escape")
    assert is_news()

    button(gm, "Copy post").click()
    expect(gm.get_by_label("Start where the last post did")).not_to_be_checked()
    expect(button(gm, "✓ Copy 1 of 3 again")).to_be_visible()
    gm.get_by_label("Message 2").click()
    gm.keyboard.press("ControlOrMeta+a")
    gm.keyboard.press("ControlOrMeta+c")
    assert is_news()
    with gm.expect_response("**/posts/delivered"):
        button(gm, "Copy 3 of 3").click()
    assert not is_news()
