"""The start page and the builders, in a real browser."""

import pytest
from playwright.sync_api import expect

from firefight.app.games import all_games, examples
from firefight.app.preparing.characters import character_report
from firefight.app.snapshots import read_encounter
from firefight.loading.documents import read_document


def add(page, label, name):
    page.get_by_label(f"Add to {label}").press_sequentially(name)
    page.keyboard.press("Enter")


def test_a_demo_starts_with_one_click_and_is_then_there_to_resume(visit, home):
    page = visit(home)
    page.locator('[data-example="dogfight"]').click()
    expect(page.locator("#order")).to_contain_text("TIE 6")
    fight = page.url
    page.get_by_role("link", name="The start page").click()
    page.wait_for_url(home)  # and for its script
    page.locator('[data-file="dogfight.fight"]').click()
    expect(page).to_have_url(fight)


def test_an_encounter_opens_together_with_the_files_that_it_names(visit, home):
    page = visit(home)
    cantina = examples()["cantina"].parent
    page.locator("#files").set_input_files(cantina / "cantina.yaml")
    expect(page.locator("#toast.error")).to_contain_text("house.yaml")
    page.locator("#files").set_input_files(sorted(cantina.iterdir()))
    expect(page.locator("#order")).to_contain_text("Kira")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_an_encounter_is_built_from_the_catalogue_forecast_saved_and_started(visit, home, table, game):
    entry = next(entry.name for entry in game.sheets.catalogue() if entry.kind == "opponents")
    page = visit(f"{home}/encounter/{game.key}")
    page.get_by_label("Title").fill(f"Brawl {game.key}")
    page.get_by_label("Search the catalogue").fill(entry)
    pick = page.locator("#catalogue button:visible").first
    pick.click()
    page.get_by_label("Side", exact=True).fill("left")
    page.get_by_label("Name", exact=True).fill("Hero")
    page.get_by_label("Player").check()
    pick.click()
    pick.click()
    expect(page.locator("#forecast .wins")).to_contain_text("Enemies")

    page.locator(".entrant summary").first.click()
    add(page, "Weapons", "No Such Gun")
    expect(page.locator(".problems")).to_contain_text("No weapon is called 'No Such Gun'")
    expect(page.locator("#start")).to_be_disabled()
    page.get_by_label("Remove No Such Gun").click()

    page.locator("#save").click()
    expect(page.locator("#toast")).to_contain_text(f"Saved as brawl-{game.key}.yaml")
    saved = read_encounter(table.folder / f"brawl-{game.key}.yaml").fight
    assert [who.name for who in saved.combatants] == ["Hero", f"{entry} 1", f"{entry} 2"]
    assert len({len(who.weapons) for who in saved.combatants}) == 1  # Hero has the template's again
    pick.click()
    page.locator("#start").click()
    expect(page.locator("#order .combatant")).to_have_count(4)
    assert len(read_encounter(table.folder / f"brawl-{game.key}.yaml").fight.combatants) == 4


def test_an_sla_character_shows_its_points_and_limits_live_and_prints_alone(visit, home, table):
    page = visit(f"{home}/character/sla")
    page.get_by_label("Name").fill("Sliver")
    page.get_by_label("DEX").fill("13")
    expect(page.locator(".points")).to_contain_text("260 points left")
    expect(page.locator('.faulty[data-field="dex"]')).to_contain_text("up to 10")
    page.get_by_label("Race").select_option("Wraith Raider")
    expect(page.locator(".faulty")).to_have_count(0)
    add(page, "Skills", "rifle")
    page.get_by_label("Rifle", exact=True).fill("4")
    page.locator("#save").click()
    expect(page.locator("#toast")).to_contain_text("Saved as sliver.yaml")
    report = character_report(read_document(table.folder / "sliver.yaml"))
    assert (report["valid"], report["skills"]["Rifle"]) == (True, 4)

    page.reload()
    expect(page.get_by_label("DEX")).to_have_value("13")
    page.emulate_media(media="print")
    expect(page.locator(".paper")).to_contain_text("Wraith Raider")
    expect(page.locator("#form")).to_be_hidden()


def test_saving_loses_no_other_character_and_no_comment_unless_told_to(visit, home, table):
    original = "system: sins\nname: Bo  # the elder\n"
    (table.folder / "bo.yaml").write_text(original, encoding="utf-8")
    page = visit(f"{home}/character/sins?file=bo.yaml")
    replies = [False, False, True]
    page.on("dialog", lambda asked: asked.accept() if replies.pop(0) else asked.dismiss())

    def save(name, file):
        page.get_by_label("Name").fill(name)
        page.locator("#save").click()
        expect(page.locator("#toast")).to_contain_text(f"Saved as {file}")
        page.locator("#toast").dispatch_event("click")

    save("Bo", "bo-2.yaml")
    save("Cy", "cy.yaml")
    save("Cyd", "cy.yaml")
    page.reload()
    save("Cyd", "cy.yaml")  # with nothing to ask
    texts = [(table.folder / f"{stem}.yaml").read_text(encoding="utf-8") for stem in ("bo", "bo-2", "cy")]
    assert texts == [original, "system: sins\nname: Bo\n", "system: sins\nname: Cyd\n"]


def test_a_saved_sins_character_can_join_an_encounter(visit, home):
    page = visit(f"{home}/character/sins")
    page.get_by_label("Name").fill("Mara")
    page.get_by_label("AGI").fill("4")
    add(page, "Weapons", "Blaster Rifle")
    expect(page.locator(".paper")).to_contain_text("Damage 6")
    page.locator("#save").click()
    expect(page.locator("#toast")).to_contain_text("Saved")
    page.goto(f"{home}/encounter/sins")
    page.locator("#catalogue button", has_text="Mara").click()
    page.locator("#catalogue button", has_text="Thug").click()
    expect(page.locator("#forecast .deaths")).to_contain_text("Mara")
