"""Finding a plan, on each page that forecasts."""

import json

from playwright.sync_api import expect

from tests.campaigns.kit import Played
from tests.forecasts.kit import SURE, encounter, fighter
from tests.web.browsing import button, follow, settled


def test_the_gm_finds_a_plan_asks_for_the_other_sides_and_adopts_the_first(sit, visit):
    # She has been told to stand still, a few steps from someone who will not miss.
    kira = fighter(
        "Kira", "squad", **SURE, weapon={"range": "close"}, player=True, tactic="trade", initiative=9
    )
    seat = sit(encounter(kira, fighter("Guard", "patrol", **SURE, initiative=1), distance=6))
    gm = settled(visit(seat.page))
    found = gm.locator("#planned")
    gm.keyboard.press("Shift+V")
    expect(found).to_contain_text("This raises the chance to win")
    expect(found).to_contain_text("From careless to expert play")
    gm.get_by_label("Side", exact=True).select_option("patrol")
    expect(found).to_contain_text("This plan knows the GM's secrets.")
    gm.get_by_label("Side", exact=True).select_option("squad")
    gm.get_by_label("Knowing my secrets").check()
    expect(found).to_contain_text("This plan knows the GM's secrets.")
    button(gm, "Adopt this plan").click()
    expect(gm.locator("#log")).to_contain_text("Plan for squad: Kira should use the")
    assert seat.get("plan", goal="flee").json()["error"].startswith("No goal is called 'flee'.")


def test_a_campaign_and_its_builder_plan_for_the_party(table, visit):
    with Played.of(table.folder / "plans", "sins") as played:
        fights = table.fights.campaign_in(played.folder)
    guard = {"name": "Guard", "side": "patrol", "minion": True}
    yard = {"system": "sins", "title": "Yard", "combatants": [guard]}
    (played.folder / "yard.yaml").write_text(json.dumps(yard))
    gm = visit(table.address + fights.start_page)
    button(gm, "Find a plan for Yard").click()
    expect(gm.locator("#planned")).to_contain_text("only what the party knows")
    gm.keyboard.press("Escape")
    follow(gm, "Edit Yard")
    button(gm, "Find a plan").click()
    expect(gm.locator("#planned")).to_contain_text("As it is")
    button(gm.locator("#planning"), "Close").click()
    expect(gm.locator("#planning")).to_be_hidden()
