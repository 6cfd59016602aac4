"""Ways to work the table's page in a browser."""

from playwright.sync_api import expect


def row(page, name):
    return page.locator("#order .combatant").filter(has=page.get_by_text(name, exact=True))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def typed(page, command):
    page.locator("#command").fill(command)
    page.keyboard.press("Enter")


def settled(page):
    expect(page.locator("#actions")).to_have_attribute("aria-busy", "false")
    return page
