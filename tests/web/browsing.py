"""Ways to work the table's page in a browser."""

from playwright.sync_api import expect


def row(page, name):
    return page.locator("#order .combatant").filter(has=page.get_by_text(name, exact=True))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def follow(page, name):
    """Clicks a link, and waits for the script of the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).click()


def spot(page, name):
    expect(page.locator(f".piece[data-name='{name}']")).to_be_attached()
    # In one step, since the map is drawn afresh as the pointer moves.
    box = page.evaluate(
        "(shape) => document.querySelector(shape).getBoundingClientRect().toJSON()",
        f".piece[data-name='{name}'] .shape",
    )
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(page, metres):
    """Where a point of the ground is."""
    expect(page.locator(".piece").first).to_be_attached()
    return page.evaluate(
        """async (metres) => {
          const { surface } = await import("/static/map.js");
          const [[x, y], box] = [surface.camera.toScreen(metres), surface.svg.getBoundingClientRect()];
          return [box.x + x, box.y + y];
        }""",
        list(metres),
    )


def at(seat, name):
    return next(card["at"] for card in seat.view()["state"]["combatants"] if card["name"] == name)


class Finger:
    """Playwright itself can only tap."""

    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)

    def touch(self, kind, spots):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, starts, ends):
        self.touch("touchStart", starts)
        self.touch("touchMove", ends)
        self.touch("touchEnd", [])
        self.page.evaluate("new Promise(requestAnimationFrame)")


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
