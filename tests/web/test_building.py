"""The start page and the builders, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from firefight.app.games import all_games, examples
from firefight.app.preparing.characters import character_report
from firefight.app.snapshots import read_encounter
from firefight.loading.documents import read_document
from tests.sla.test_character_import import WREN


def add(page, label, keys):
    """Types in an Add box, and presses Enter."""
    page.get_by_label(f"Add to {label}").focus()
    page.keyboard.type(f"{keys}\n")


def retype(box, keys):
    box.select_text()
    box.page.keyboard.type(keys)


def tab_to(page, control):
    for _ in range(80):
        if control.evaluate("(one) => one === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("Tab never reaches it.")


def save(page):
    """Gives the name of the file."""
    with page.expect_response(lambda answer: answer.url.endswith("/save") and answer.ok) as saved:
        page.keyboard.press("Control+s")
    file = saved.value.json()["file"]
    expect(page.locator("#toast")).to_contain_text(f"Saved as {file}")
    return file


def pick(page, keys):
    retype(page.get_by_label("Search the catalogue"), f"{keys}\n")


def test_a_demo_starts_with_one_click_and_is_then_there_to_resume(visit, home):
    page = visit(home)
    page.locator('[data-example="dogfight"]').click()
    expect(page.locator("#order")).to_contain_text("TIE 6")
    fight = page.url
    page.get_by_role("link", name="The start page").click()
    page.wait_for_url(home)  # and for its script
    page.locator('[data-file="dogfight.fight"]').click()
    expect(page).to_have_url(fight)


def test_an_encounter_opens_together_with_the_files_that_it_names_and_shows_its_roster(visit, home, table):
    page = visit(home)
    cantina = examples()["cantina"].parent
    page.locator("#files").set_input_files(cantina / "cantina.yaml")
    expect(page.locator("#toast.error")).to_contain_text("house.yaml")
    page.locator("#files").set_input_files(sorted(cantina.iterdir()))
    expect(page.locator("#order")).to_contain_text("Kira")

    page.goto(f"{home}/encounter/sins?file=cantina.yaml")
    expect(page.locator("#roster")).to_contain_text("Tarrok")
    page.get_by_role("button", name="Edit them here").press("Enter")
    page.keyboard.press("End")
    page.keyboard.type(" Holl")
    page.on("dialog", lambda asked: asked.accept())  # its comments will be lost
    fight = read_encounter(table.folder / save(page)).fight
    assert [who.name for who in fight.combatants][:3] == ["Kira", "Doc Holl", "Tarrok"]
    assert len(fight.combatants) == len(read_encounter(cantina / "cantina.yaml").fight.combatants)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_an_encounter_is_built_from_the_catalogue_forecast_saved_and_started(visit, home, table, game):
    entry = next(entry.name for entry in game.sheets.catalogue() if entry.kind == "opponents")
    page = visit(f"{home}/encounter/{game.key}")
    page.get_by_label("Title").fill(f"Brawl {game.key}")
    page.get_by_label("Search the catalogue").fill(entry)
    offer = page.locator("#catalogue button:visible").first
    offer.click()
    page.get_by_label("Side", exact=True).fill("left")
    page.get_by_label("Name", exact=True).fill("Hero")
    page.get_by_label("Player").check()
    offer.click()
    offer.click()
    expect(page.locator("#forecast .wins")).to_contain_text("Enemies")

    page.locator(".entrant > details > summary").first.click()
    add(page, "Weapons", "No Such Gun")
    expect(page.locator(".problems")).to_contain_text("No weapon is called 'No Such Gun'")
    expect(page.locator("#start")).to_be_disabled()
    page.get_by_label("Remove No Such Gun").click()

    page.locator("#save").click()
    expect(page.locator("#toast")).to_contain_text(f"Saved as brawl-{game.key}.yaml")
    saved = read_encounter(table.folder / f"brawl-{game.key}.yaml").fight
    assert [who.name for who in saved.combatants] == ["Hero", f"{entry} 1", f"{entry} 2"]
    assert len({len(who.weapons) for who in saved.combatants}) == 1  # Hero has the template's again
    offer.click()
    page.locator("#start").click()
    expect(page.locator("#order .combatant")).to_have_count(4)
    assert len(read_encounter(table.folder / f"brawl-{game.key}.yaml").fight.combatants) == 4


def test_an_opponent_does_not_take_the_side_of_the_partys_ally(visit, home):
    page = visit(f"{home}/encounter/sins")
    pick(page, "bounty")
    page.get_by_label("Player").check()
    pick(page, "field medic")
    for side in page.get_by_label("Side", exact=True).all():
        side.fill("crew")
    pick(page, "thug")
    expect(page.get_by_label("Side", exact=True).last).to_have_value("enemies")


def test_a_rough_forecast_goes_once_the_draft_has_changed(visit, home):
    page = visit(f"{home}/encounter/sins")
    page.route("**/encounter/forecast", lambda route: None)  # as while the rules compile
    page.route("**/encounter-notice", lambda route: route.fulfill(json={"notice": "Roughly 100%."}))
    expect(page.get_by_label("Search the catalogue")).to_be_focused()
    page.keyboard.type("thug\n")
    expect(page.locator("#forecast")).to_have_text("Roughly 100%.")
    page.keyboard.press("Enter")
    expect(page.locator("#forecast")).to_have_text("Catching up with your changes…")


def test_an_sla_character_shows_its_points_and_limits_live_and_prints_alone(visit, home, table):
    page = visit(f"{home}/character/sla")
    page.get_by_label("Name").fill("Sliver")
    page.get_by_label("DEX").click()
    page.keyboard.type("13")  # over the 5 that was there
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
    expect(page.locator(".paper")).not_to_contain_text("Not a legal sheet")
    page.emulate_media(media="screen")
    page.get_by_label("Race").select_option("Human")
    page.emulate_media(media="print")
    expect(page.locator(".paper .illegal")).to_contain_text("DEX", use_inner_text=True)


def test_saving_loses_no_other_character_and_no_comment_unless_told_to(visit, home, table):
    original = "system: sins\nname: Bo  # the elder\n"
    (table.folder / "bo.yaml").write_text(original, encoding="utf-8")
    page = visit(f"{home}/character/sins?file=bo.yaml")
    replies = [False, False, True]
    page.on("dialog", lambda asked: asked.accept() if replies.pop(0) else asked.dismiss())

    def save_as(name, file):
        page.get_by_label("Name").fill(name)
        page.locator("#save").click()
        expect(page.locator("#toast")).to_contain_text(f"Saved as {file}")
        page.locator("#toast").dispatch_event("click")

    save_as("Bo", "bo-2.yaml")
    save_as("Cy", "cy.yaml")
    save_as("Cyd", "cy.yaml")
    page.reload()
    save_as("Cyd", "cy.yaml")  # with nothing to ask
    texts = [(table.folder / f"{stem}.yaml").read_text(encoding="utf-8") for stem in ("bo", "bo-2", "cy")]
    assert texts == [original, "system: sins\nname: Bo\n", "system: sins\nname: Cyd\n"]

    # Another tab saves it meanwhile.
    (table.folder / "cy.yaml").write_text("system: sins\nname: Cyd\nagi: 3\n", encoding="utf-8")
    replies.append(False)
    assert (save(page), replies) == ("cyd.yaml", [])
    assert "agi: 3" in (table.folder / "cy.yaml").read_text(encoding="utf-8")


def test_a_sins_character_is_made_by_keyboard_alone_and_joins_an_encounter_as_saved(visit, home, table):
    page = visit(f"{home}/character/sins")
    keys = page.keyboard
    assert f"file={save(page)}" in table.http.get(home).text  # listed, with no name yet
    keys.type("Mara")
    tab_to(page, page.get_by_label("DEX"))
    keys.type("2")
    tab_to(page, page.get_by_label("Add to Skills"))
    keys.type("comb")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_text(
        ["close combat", "ranged combat", "“comb”, as typed"]
    )
    keys.press("ArrowDown")
    keys.type("\n4\nste")
    keys.press("Tab")  # takes it, and goes on
    expect(page.get_by_label("Add to Talents")).to_be_focused()
    keys.type("quick\nfear\n")
    tab_to(page, page.get_by_label("Add to Weapons"))
    keys.type("blaster rif\ngren\n")
    tab_to(page, page.get_by_label("Add to Gear"))
    keys.type("3 flares\n")
    expect(page.locator(".paper")).to_contain_text("+6, Damage 6, 20 m, Burst 2, 1 left")
    save(page)
    (table.folder / "vil.yaml").write_text("system: sins\nname: Vilmarh\n", encoding="utf-8")

    page.goto(f"{home}/encounter/sins")
    assert f"file={save(page)}" in table.http.get(home).text  # listed, with nobody in it
    for name in ("mara", "mara", "vilmarh", "squad lead"):
        pick(page, name)
    retype(page.get_by_label("Name", exact=True).last, "Razor")
    pick(page, "squad lead")
    page.locator(".entrant > details > summary").first.press("Enter")
    expect(page.get_by_label("Weapon", exact=True).first).to_have_value("Blaster Rifle")
    add(page, "Weapons", "vibro")
    add(page, "Skills", "pilot")
    page.get_by_label("Remove quick draw").press("Enter")
    keys.type("rage\n")
    expect(page.locator("#forecast .deaths")).to_contain_text("Mara")
    mara, *others = read_encounter(table.folder / save(page)).fight.combatants
    assert [(who.name, who.player) for who in others] == [
        ("Vilmarh", False),
        ("Razor", False),
        ("Squad Leader", False),
    ]
    assert [weapon.name for weapon in mara.weapons] == ["Blaster Rifle", "Grenade", "Vibroblade"]
    assert (mara.player, mara.skills.ranged_combat, mara.skills.stealth, mara.skills.pilot) == (True, 4, 1, 1)
    assert list(map(str, mara.gear)) == ["3 flares"]
    assert not mara.traits.quick_draw
    assert {"Fearless", "Rage"} <= {one.name for one in mara.abilities}


def test_an_operative_from_the_generator_is_opened_and_gains_one_thing_at_a_time(visit, home, table):
    page = visit(home)
    export = {"name": "wren.sla", "mimeType": "text/plain", "buffer": json.dumps(WREN).encode()}
    page.locator("#files").set_input_files(export)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wren")
    file = save(page)
    theirs, ours = (character_report(read_document(table.folder / name)) for name in ("wren.sla", file))
    assert theirs["skills"].items() <= ours["skills"].items()  # and the race's ranks, which this export lacks
    assert [ours[key] for key in ("weapons", "armor", "points")] == [
        theirs[key] for key in ("weapons", "armor", "points")
    ]

    page.goto(f"{home}/encounter/sla")
    pick(page, "sniper")
    page.locator(".entrant > details > summary").press("Enter")
    retype(page.get_by_label("Weapon", exact=True).first, "mac kn\n")  # in place of a rifle with sights
    add(page, "Weapons", "fen ar")
    add(page, "Weapons", "fragm")
    add(page, "Skills", "throw\n3")
    add(page, "Orders for a side", "enem")
    retype(page.get_by_label("Morale"), "50")
    (sniper,) = read_encounter(table.folder / save(page)).fight.combatants
    knife, _, rifle, grenade = sniper.weapons
    assert (knife.name, knife.scope, rifle.ammo[0].clips, grenade.rounds) == ("MAC Knife", False, 2, 1)
    assert (sniper.skills["Rifle"], sniper.skills["Throw"], sniper.morale) == (7, 3, 50)
