"""Ways to work the table's page in a browser."""

from playwright.sync_api import expect


def row(page, name):
    return page.locator("#order .combatant").filter(has=page.get_by_text(name, exact=True))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def spot(page, name):
    # In one step, since the map is drawn afresh as the pointer moves.
    box = page.evaluate(
        "(shape) => document.querySelector(shape).getBoundingClientRect().toJSON()",
        f".piece[data-name='{name}'] .shape",
    )
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, name, *pixels):
    """Holds a token at each of these distances to its right in turn, and lets go at the last."""
    x, y = spot(page, name)
    page.mouse.move(x, y)
    page.mouse.down()
    for across in pixels:
        page.mouse.move(x + across, y, steps=3)
    page.mouse.up()


def typed(page, command):
    page.locator("#command").fill(command)
    page.keyboard.press("Enter")


def settled(page):
    expect(page.locator("#actions")).to_have_attribute("aria-busy", "false")
    return page
