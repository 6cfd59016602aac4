"""A whole SLA operative, built in a real browser."""

from playwright.sync_api import expect

from tests.web.test_building import add


def test_the_form_follows_the_race_and_counts_points_and_credits(visit, home):
    page = visit(f"{home}/character/sla")
    sheet, ebb = page.locator("#verdict"), page.get_by_label("Add to Ebb ranks")
    page.get_by_label("Name", exact=True).press_sequentially("Zoe")
    page.get_by_label("Race").select_option("Chagrin")
    expect(page.get_by_label("CHA", exact=True)).to_have_value("1")
    expect(ebb).to_be_hidden()
    page.get_by_label("Race").select_option("Ebon")
    expect(page.get_by_label("CHA", exact=True)).to_have_value("5")
    for label, name in (("Disadvantages", "debt"), ("Phobias", "claus"), ("Ebb ranks", "prot")):
        add(page, label, name)
    page.keyboard.type("5")
    page.get_by_label("Armor", exact=True).select_option("Deathsuit")
    add(page, "Weapons", "kk 20")
    for said in ("290 left of 305", "Medium Deathsuit", "314c"):
        expect(sheet).to_contain_text(said)
    add(page, "Weapons", "fen ar")
    expect(sheet).to_contain_text("438c over the budget")
