"""Ways to work the map editor in a browser, in metres."""

import base64
import mimetypes

from playwright.sync_api import expect


class Hand:
    """A real mouse and real keys. It counts its gestures: a click, a drag, a key, or a name typed."""

    def __init__(self, page):
        self.page, self.gestures = page, 0
        self._module = "/static/map.js" if "/table/" in page.url else "/static/editor/in-builder.js"

    def _ask(self, script, argument=None):
        surface = f"const {{ surface }} = await import('{self._module}');"
        return self.page.evaluate(f"async (argument) => {{ {surface} {script} }}", argument)

    def pixel(self, point, off=(2, -2)):
        """No hand is exact."""
        script = "const { x, y } = surface.svg.getBoundingClientRect();"
        x, y, across, down = self._ask(
            f"{script} return [x, y, ...surface.camera.toScreen(argument)];", point
        )
        return x + across + off[0], y + down + off[1]

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.gestures += 1

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.pixel(point))
            self.gestures += 1

    def drag(self, start, end, let_go=True):
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end), steps=3)
        if let_go:
            self.page.mouse.up()
        self.gestures += 1

    def name(self, words):
        self.press("n")
        self.page.keyboard.type(words)
        self.gestures += 1
        self.press("Enter")

    def box(self, label):
        self.gestures += 1
        return self.page.locator("#editor").get_by_label(label)

    def rest(self):
        """Until every edit has been answered."""
        expect(self.page.locator("#editor")).not_to_have_attribute("aria-busy", "true")

    def drawn(self):
        self.rest()
        return {one["name"]: one for one in self._ask("return surface.map?.features ?? [];")}

    def lines(self):
        return {name: one["points"] for name, one in self.drawn().items()}

    def picture(self):
        self.rest()
        return self._ask("return surface.map?.picture;")


def drop(page, selector, files, at=(0, 0)):
    """A browser under test cannot be dragged files from a desktop, so this is the event that it would get."""
    sent = [
        [name, mimetypes.guess_type(name)[0] or "", base64.b64encode(content).decode()]
        for name, content in files.items()
    ]
    page.locator(selector).first.evaluate(
        """(target, [files, [clientX, clientY]]) => {
          const dataTransfer = new DataTransfer();
          const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
          for (const [name, type, text] of files)
            dataTransfer.items.add(new File([bytes(text)], name, { type }));
          const facts = { dataTransfer, clientX, clientY, bubbles: true, cancelable: true };
          target.dispatchEvent(new DragEvent("drop", facts));
        }""",
        [sent, at],
    )


def chosen(files):
    return [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
