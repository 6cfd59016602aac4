"""Fights played by clicking in a real browser, with the GM on a laptop and a player on a phone."""

import re

from playwright.sync_api import expect

from firefight.app.fights import OpenFight
from tests.web.browsing import button, drag, row, settled, spot, typed
from tests.web.kit import ALLEY, AMBUSH, CHASE, assert_no_secret


def attack(page, target, weapon):
    row(page, target).click()
    page.locator("#actions .attack > button", has_text=weapon).first.click()


def roll(page, *faces):
    """The dialog closes with each face, and opens again if the rules want another."""
    for face in faces:
        button(page.locator("#die[open]"), str(face)).click()


def overheard(page):
    """Everything that the server says to this page from now on."""
    heard = []
    page.on("requestfinished", lambda sent: sent.resource_type == "fetch" and heard.append(sent.response()))
    return lambda: "\n".join([page.content(), *(response.text() for response in heard)])


def fits(page):
    return page.evaluate(
        "() => [...document.querySelectorAll('html, main, #order, #actions')]"
        ".every((box) => box.scrollWidth <= box.clientWidth) && document.body.scrollHeight <= innerHeight"
    )


def test_a_sins_fight_is_played_to_its_end_and_the_player_learns_no_secret(sit, visit):
    gm = visit(sit(AMBUSH).page)
    button(gm, "Players").click()
    button(gm.locator("dialog[open]"), "Kira").click()
    expect(gm.locator(".seat:visible .code svg")).to_be_visible()
    kira = visit(gm.locator(".seat:visible a").inner_text(), phone=True)
    told = overheard(kira)
    gm.keyboard.press("Escape")

    row(gm, "Inquisitor").click()
    expect(gm.locator(".attack").first).to_contain_text(re.compile(r"85.0% to hit.*d20 \+6 attack", re.S))
    attack(settled(kira), "Robed Figure", "Blaster Rifle")
    expect(gm.locator("#log")).to_contain_text("Kira shoots Inquisitor")
    expect(kira.locator("#log")).to_contain_text("Kira shoots Robed Figure")
    expect(kira.locator("#log p").last).to_be_in_viewport()
    assert fits(gm) and fits(kira)

    button(gm, "Undo (U)").click()
    expect(kira.locator("#log")).not_to_contain_text("Kira shoots")
    gm.get_by_label("Real dice").check()
    logged = []
    gm.on("console", lambda said: logged.append(said.text))
    settled(gm).locator(".attack > button").first.click()
    roll(gm, 15, 1)
    expect(row(kira, "Robed Figure")).to_contain_text("dying")
    assert logged == []
    gm.get_by_label("Real dice").uncheck()

    button(kira, "End turn").click()
    expect(gm.locator("#status")).to_contain_text("Sniper is up")
    expect(kira.locator("#status")).to_contain_text("Over to the GM")
    expect(kira.locator("#turn")).to_be_hidden()
    expect(gm.locator("#forecast .wins")).to_contain_text("Squad")
    button(settled(gm), "Flee").click()
    expect(gm.locator("#status")).to_contain_text("Squad won")
    expect(gm.locator("#forecast-panel")).to_be_hidden()
    expect(kira.locator("#status")).to_contain_text("Squad won")
    for page in (gm, kira):
        expect(page.locator("#order .up, #ground .up")).to_have_count(0)
    assert_no_secret(told())
    assert "%" not in kira.locator("body").inner_text()


def test_an_sla_fight_is_played_to_its_end_and_the_player_learns_no_secret(sit, visit):
    seat = sit(ALLEY)
    gm, vex = visit(seat.page), visit(seat.players("Vex").page, phone=True)
    told = overheard(vex)

    attack(settled(vex), "Robed Figure", "FEN 603")
    expect(row(gm, "Vex")).to_contain_text("shoot Inquisitor")
    expect(row(vex, "Vex").locator(".phases")).to_contain_text("fire")
    expect(row(gm, "Inquisitor").locator(".body")).to_be_visible()
    expect(row(vex, "Robed Figure").locator(".body")).to_have_count(0)
    assert fits(gm) and fits(vex)

    button(gm, "Undo (U)").click()
    expect(row(gm, "Vex")).not_to_contain_text("shoot Inquisitor")
    gm.get_by_label("Real dice").check()
    row(gm, "Inquisitor").click()
    gm.get_by_text("Other ways to make it").click()
    gm.locator(".alternatives tr", has_text=re.compile(r"^\s*1\s*head")).get_by_role("button").click()
    expect(row(gm, "Vex")).to_contain_text("head")
    button(gm, "Next").click()
    roll(gm, 10, 10)
    expect(row(vex, "Robed Figure")).to_contain_text("dead")
    expect(row(gm, "Inquisitor").locator(".body .lost")).to_have_count(1)
    assert_no_secret(told())

    row(gm, "Sniper").click()
    expect(gm.locator("#actions h2")).to_have_text("Sniper")
    button(gm, "Edit").click()
    button(gm, "Reveal").click()
    expect(row(vex, "Sniper")).to_be_visible()
    button(gm, "Remove").click()
    expect(gm.locator("#status")).to_contain_text("Operatives won")


def test_names_are_shown_as_typed(sit, visit):
    names = ["<img src=x onerror=alert(1)>", "Rex\\", "*Ace*", "[/b]", '"><b>', "{{ 7 * 7 }}", "</script>"]
    combatants = [{"name": name, "side": name, "player": True} for name in names]
    gm = settled(visit(sit({"system": "sins", "title": names[0], "combatants": combatants}).page))
    assert sorted(gm.locator("#order .name").all_inner_texts()) == sorted(names)
    for name in names:
        row(gm, name).click()
        expect(gm.locator("#actions h2")).to_have_text(name)
    expect(gm.locator("img[src=x]")).to_have_count(0)


def test_on_the_map_a_drag_moves_by_the_rules_or_places_and_a_click_shows_a_burst(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    metre = (spot(gm, "Inquisitor")[0] - spot(gm, "Kira")[0]) / 12
    drag(gm, "Kira", 4 * metre)
    expect(gm.locator("#log")).to_contain_text("Kira moves 4 m to 4,0")
    drag(gm, "Inquisitor", 3 * metre)
    expect(gm.locator("#log")).to_contain_text("Inquisitor is now at 15,0")
    x, y = spot(gm, "Kira")
    gm.mouse.click(x + 8 * metre, y - 3 * metre)
    expect(gm.locator("#ground .burst")).to_be_visible()
    expect(gm.locator("#actions h2")).to_have_text("The ground at 12, 3")
    button(gm, "Do it").click()
    expect(gm.locator("#log .command").last).to_have_text("throw Grenade at 12,3")


def test_a_vehicle_keeps_its_spot_and_its_pilot_drags_it_by_the_rules(sit, visit):
    seat = sit(CHASE)
    kira = settled(visit(seat.players("Kira").page))
    ship, pilot, enemy = (spot(kira, name) for name in ("Zephyr", "Kira", "Hunter"))
    assert round(ship[1] - enemy[1]) == round(ship[0] - pilot[0]) == 0
    metre = (enemy[0] - ship[0]) / 120
    drag(kira, "Zephyr", 30 * metre, 0)  # put back, so it costs no Move
    drag(kira, "Zephyr", 60 * metre)
    expect(kira.locator("#log")).to_contain_text("Zephyr moves 60 m to 60,0")
    assert [entry["command"] for entry in seat.view()["log"]][1:] == ["move to 60,0"]


def test_the_keyboard_alone_can_attack_complete_roll_overrule_and_undo(sit, visit):
    gm = settled(visit(sit(AMBUSH).page))
    gm.keyboard.type("jj")
    expect(gm.locator("#actions h2")).to_have_text("Inquisitor")
    settled(gm).keyboard.press("1")
    expect(gm.locator("#log")).to_contain_text("Kira shoots Inquisitor")
    gm.keyboard.type("/attack sni")
    expect(gm.get_by_role("option", name="Sniper")).to_be_visible()
    gm.keyboard.press("Tab")
    gm.keyboard.press("Enter")
    button(gm.locator("#toast"), "Overrule").press("Enter")
    expect(gm.locator("#log")).to_contain_text("The GM overrules")
    typed(gm, "roll 2d10+3 dice 4,7")
    expect(gm.locator("#log .entry").last).to_contain_text("14")
    gm.keyboard.press("Escape")
    gm.keyboard.press("u")
    expect(gm.locator("#log .entry").last).to_contain_text("undone")


def test_the_target_key_goes_through_enemies_then_friends_then_the_fallen(sit, visit):
    seat = sit(AMBUSH)
    seat.do("set Doc initiative 18", "set Sniper dead")
    gm = settled(visit(seat.page))
    for name in ("Inquisitor", "Doc", "Sniper", "Inquisitor"):
        gm.keyboard.press("j")
        expect(gm.locator("#actions h2")).to_have_text(name)


def test_the_gm_overrides_rests_takes_advice_and_copies_a_post_by_clicking(sit, visit):
    seat = sit(AMBUSH)
    gm = settled(visit(seat.page))
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(gm, "Edit").click()
    button(gm, "prone").click()
    expect(button(gm, "✓ prone")).to_have_attribute("aria-pressed", "true")
    gm.get_by_label("injuries").fill("2")
    gm.keyboard.press("Enter")
    expect(row(gm, "Kira")).to_contain_text("2 injuries")
    gm.keyboard.press("Escape")

    button(gm, "Advise me").click()
    expect(gm.locator(".advice")).to_contain_text("to hit")
    seat.do("next")
    expect(gm.locator("#toast")).to_contain_text("that advice no longer holds")
    expect(gm.locator(".advice")).to_be_hidden()
    seat.do("undo")
    button(gm, "Advise again").click()
    before = seat.view()["state"]
    gm.locator(".advice li", has_not_text="tactic").get_by_role("button").first.click()
    expect(gm.locator("#actions h2")).not_to_contain_text(before["turn"])
    gm.keyboard.press("u")
    expect(gm.locator("#actions h2")).to_contain_text(before["turn"])
    assert seat.view()["state"] == before

    seat.do("remove Sniper", "remove Inquisitor")
    button(gm, "Recovery").click()
    resting = gm.locator(".sentence", has_text="Everyone rests")
    expect(resting.get_by_label("time")).to_be_focused()
    resting.get_by_label("time").fill("30 days")
    button(resting, "Do it").click()
    expect(row(gm, "Kira")).not_to_contain_text("injuries")

    button(gm, "Copy post").click()
    gm.get_by_label("Format").select_option("bbcode")
    expect(gm.locator("#post textarea")).to_have_value(re.compile(r"^\[b\]\[u\]Ambush"))
    button(gm, "Copy").click()
    expect(gm.locator("#toast")).to_have_text("Copied.")
    assert "Kira is now prone" in gm.evaluate("() => navigator.clipboard.readText()")


def test_a_phone_that_was_away_catches_up_with_the_terminal(sit, visit):
    seat = sit(AMBUSH)
    phone = settled(visit(seat.players().page, phone=True))
    phone.route("**/live", lambda route: route.abort())
    phone.evaluate("() => dispatchEvent(new Event('online'))")  # makes it drop its stream and try again
    expect(phone.locator("#offline")).to_be_visible()
    with OpenFight.open(seat.path) as terminal:
        terminal.do("set Doc prone")
    phone.unroute("**/live")
    expect(row(phone, "Doc")).to_contain_text("prone")
    expect(phone.locator("#offline")).to_be_hidden()


def test_an_sla_player_changes_and_cancels_an_order_while_someone_else_is_up(sit, visit):
    seat = sit(ALLEY)
    seat.do("set Inquisitor phases 1", "aim at Inquisitor for 3 aims", "next")
    vex = settled(visit(seat.players("Vex").page, phone=True))
    expect(vex.locator("#status")).to_contain_text("Robed Figure is up")
    expect(vex.locator("#turn")).to_be_hidden()
    attack(vex, "Robed Figure", "FEN 603")
    expect(row(vex, "Vex")).to_contain_text("shoot Robed Figure")
    vex.keyboard.press("Escape")
    vex.get_by_role("button", name="Cancel").click()
    expect(vex.locator("#log")).to_contain_text("orders are cancelled")
    assert fits(vex)
