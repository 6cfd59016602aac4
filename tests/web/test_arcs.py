"""A three-fight arc in each game, prepared and run in a real browser with no YAML."""

from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.browsing import button, follow, row
from tests.web.kit import running_table

# A player's page looks for news every two seconds, which would be most of this test's time.
IMPATIENT = "const wait = setTimeout; setTimeout = (job, time) => wait(job, time === 2000 ? 200 : time);"
GAMES = {
    "sins": SimpleNamespace(
        title="Sins of the Empire",
        gun="Blaster Pistol",
        foe="Stormtrooper",
        loot="Blaster Rifle",
        hurt="set kira injuries 3",
        harm=("3 injuries", "1 injury"),
        rest="8 hours",
        down="incapacitated",
    ),
    "sla": SimpleNamespace(
        title="SLA Industries",
        gun="FEN 603",
        foe="Ganger",
        loot="MAC Knife",
        hurt="set kira hits 4",
        harm=("4 hits", "6 hits"),
        rest="2 days",
        down="unconscious",
    ),
}


@pytest.fixture
def table(tmp_path):
    """One of its own, which can be stopped and started again at the same address."""
    with ExitStack() as running:
        first = running.enter_context(running_table(tmp_path))

        def restart():
            running.close()
            running.enter_context(running_table(tmp_path, urlsplit(first.address).port))

        first.restart = restart
        yield first


def type_in(box, keys):
    box.select_text()
    box.page.keyboard.type(keys)


def command(page, words):
    page.wait_for_load_state()  # its words are there before its script is, and before a person is shown them
    with page.expect_response(lambda answer: answer.url.endswith("/do")) as done:
        type_in(page.locator("#command"), f"{words}\n")
    assert done.value.ok, done.value.text()


def member(page, name):
    return page.get_by_role("article", name=name, exact=True)


def build(page, title, foe):
    follow(page, "Build an encounter")
    type_in(page.get_by_label("Title"), title)
    type_in(page.get_by_label("Search the catalogue"), f"{foe}\n")
    expect(page.locator("#start")).to_be_enabled()


def write_back(page):
    button(page, "Write it back").click()
    expect(page.locator("#toast")).to_contain_text("written back")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_three_fights_with_loot_a_death_a_rest_and_a_restart(visit, table, home, game):
    gm = visit(home)
    # A new table.
    type_in(gm.get_by_label("A new campaign's title"), "The Long Night")
    gm.get_by_label("Its game").select_option(label=game.title)
    button(gm, "Start a campaign").click()
    expect(gm.locator("#clock")).to_have_text("Day 1, 08:00")
    # An empty campaign.
    for name in ("Kira", "Doc"):
        follow(gm, "Make a character")
        type_in(gm.get_by_label("Name", exact=True).first, name)
        type_in(gm.get_by_label("Add to Weapons"), f"{game.gun}\n")
        button(gm, "Save to the party").click()
        expect(member(gm, name)).to_contain_text(game.gun)
    button(gm, "Players").click()
    button(gm, "Kira").click()
    # Kira's link.
    own_link = gm.locator(".seat:visible a").inner_text()
    gm.keyboard.press("Escape")
    phone = visit(own_link, phone=True, script=IMPATIENT)
    expect(member(phone, "Kira")).to_contain_text(game.gun)

    for title in ("Gate", "Vault"):
        build(gm, title, game.foe)
        button(gm, "Save").click()
        expect(gm.locator("#toast")).to_contain_text("Saved")
        follow(gm, "The Long Night")
    for title in ("Gate", "Vault"):
        gm.get_by_label(f"Forecast {title}").check()
    button(gm, "Forecast those ticked").click()
    expect(gm.locator("#run")).to_contain_text("Through both, with no rest")
    # The arc is prepared.
    button(gm, "Start Gate").click()
    expect(row(gm, "Kira")).to_be_visible()  # the campaign's page has a command box too
    expect(phone.locator(".own")).to_have_text("Kira")
    for words in (game.hurt, "rename kira to Kira Vane", "set enemies dead"):
        command(gm, words)
    expect(phone.locator("#status")).to_contain_text("Party won")
    # The first fight is won.
    follow(gm, "Write back…")
    gm.get_by_label(game.loot).first.select_option("Kira Vane")
    expect(gm.get_by_label("The sheets")).to_contain_text(f"gains {game.loot}")
    # Its summary.
    write_back(gm)
    expect(member(phone, "Kira Vane")).to_contain_text(game.harm[0])
    expect(gm.get_by_label("Between fights")).to_contain_text("Everyone will be fit after")
    # The wounded party.
    build(gm, "Yard", game.foe)
    expect(gm.locator("#forecast .deaths")).to_contain_text("Kira Vane")
    # The second fight, against that party.
    button(gm, "Start the fight").click()
    expect(row(gm, "Kira Vane")).to_contain_text(game.harm[0])
    for words in (f"set doc {game.down}", "set enemies dead"):
        command(gm, words)
    follow(gm, "Write back…")
    gm.get_by_role("combobox", name="Doc").first.select_option(label="Dead")
    expect(gm.locator(".changes")).to_contain_text("Dead")
    # A death.
    write_back(gm)
    expect(member(phone, "Doc")).to_contain_text("dead")

    gm.get_by_text("Rulings", exact=True).click()
    gm.locator(".rulings select").first.select_option(index=1)
    expect(gm.locator("#story")).to_contain_text("New ruling")

    table.restart()
    if game.rest != "8 hours":  # which is what the box shows
        type_in(gm.get_by_label("How long to rest"), game.rest)
    button(gm, "Rest").click()
    expect(member(phone, "Kira Vane")).to_contain_text(game.harm[1])
    member(gm, "Kira Vane").get_by_role("button", name="Edit").click()
    type_in(gm.get_by_label("Credits to give"), "250\n")
    expect(member(gm, "Kira Vane")).to_contain_text("50 credits")  # an operative starts with 1,500
    # Kira is paid.
    gm.keyboard.press("Escape")
    button(gm, "Start Vault").click()
    expect(gm.locator("#order .combatant")).to_have_count(2)
    expect(row(phone, "Kira Vane")).to_contain_text(game.harm[1])
    assert phone.url == own_link
    # The last fight.
    command(gm, "set enemies dead")
    follow(gm, "Write back…")
    write_back(gm)
    expect(gm.get_by_label("Fights", exact=True).get_by_text("won")).to_have_count(3)
    expect(member(phone, "Kira Vane")).to_contain_text(game.loot)
    # The arc is over.
    button(gm, "Undo (U)").click()
    expect(gm.get_by_role("link", name="Go to the fight")).to_be_visible()
    # Chromium may never close a page that is just then going to another.
    expect(phone.locator("#order .combatant").first).to_be_attached()
    for page in (phone, gm):
        page.goto("about:blank")
