"""Abilities in a browser: a question on a phone, a cone on the map, and the builder's form."""

from playwright.sync_api import expect

from tests.web.browsing import button, on_screen, row, settled, typed

POWERS = ["Flamethrower", "Force Push", "Battle Shout", "Power Attack", {"name": "Lucky", "ask": True}]
HANGAR = {
    "system": "sins",
    "combatants": [
        {"name": "Tik", "side": "crew", "player": True, "at": [0, 0], "initiative": 20, "abilities": POWERS},
        {"name": "Doc", "side": "crew", "player": True, "at": [0, 6], "initiative": 15},
        {"name": "Thug", "side": "gang", "at": [7, 0], "initiative": 10, "weapons": ["Blaster Pistol"]},
    ],
}


def test_a_player_aims_a_cone_and_answers_a_question_and_the_gm_answers_by_key(sit, visit):
    seat = sit(HANGAR)
    gm, tik = settled(visit(seat.page)), settled(visit(seat.players("Tik").page, phone=True))
    three = button(tik.get_by_role("group", name="Level of Power Attack"), "3")
    three.click()
    expect(three).to_have_attribute("aria-pressed", "true")
    row(gm, "Thug").click()
    expect(gm.locator(".attack", has_text="Force Push")).to_contain_text("70.0% to work")
    gm.mouse.click(*on_screen(gm, (1, 3)))
    cone = gm.locator(".area", has_text="Flamethrower")
    expect(cone).to_contain_text("5 left")
    expect(cone).to_contain_text("Doc (friend)")
    expect(gm.locator("#map path.burst")).to_be_visible()

    typed(gm, "thug: attack tik dice 18,8")
    expect(tik.locator("#waiting")).to_contain_text("Tik fails by 11. Use Lucky?")
    button(tik, "Yes").click()
    expect(gm.locator("#log")).to_contain_text("but Tik uses Lucky")
    expect(tik.locator(".abilities")).to_contain_text("0 of 1 left")
    gm.locator("#command").blur()
    gm.keyboard.press("u")
    expect(gm.locator("#waiting")).to_contain_text("Use Lucky?")
    gm.keyboard.press("n")
    expect(row(tik, "Tik")).to_contain_text("staggered")
    expect(tik.locator("#waiting")).to_be_empty()


def test_an_operative_on_a_phone_sees_what_a_power_costs_and_uses_it(sit, visit):
    sable = {"name": "Sable", "side": "ops", "player": True, "race": "Ebon", "dex": 9, "at": [0, 0]}
    ganger = {"template": "Ganger", "side": "gang", "at": [15, 1]}
    seat = sit({"system": "sla", "combatants": [{**sable, "abilities": ["Ebb Shield", "Fold"]}, ganger]})
    page = settled(visit(seat.players("Sable").page, phone=True))
    button(page, "Ebb Shield 2 flux").click()
    expect(page.locator("#log")).to_contain_text("Sable will calculate Ebb Shield")
    row(page, "Ganger").click()
    expect(page.locator("#actions")).to_contain_text("That is just over 15 m away, and Fold reaches 15 m.")


def test_the_builder_reads_an_ability_back_as_it_is_written(visit, home):
    page = visit(f"{home}/character/sins")
    keys, sentence = page.keyboard, page.locator(".read-back").last
    keys.type("Mara")
    adder = page.get_by_label("Add to Special abilities")
    adder.press_sequentially("luck\n")
    expect(sentence).to_have_text("When it fails a save, it rerolls. Once a fight.")
    adder.press_sequentially("Trip Up\n")
    expect(sentence.locator("code")).to_have_text("when")
    mine = page.locator(".item:has(> .record > .read-back)").last
    mine.get_by_label("Add to When").press_sequentially("hitting\n")
    expect(sentence).to_contain_text("does nothing")
    mine.get_by_label("Add to Do").press_sequentially("set target prone\n")
    mine.get_by_label("Within, m").first.press_sequentially("5")
    read = "When it hits, if the target is within 5 m, the target is prone."
    expect(sentence).to_have_text(read)
    expect(page.locator(".paper")).to_contain_text(read)
