"""A page in any browser, worked by real input through WebDriver. Each step waits for what it needs."""

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE, POLL = 20, 0.05  # seconds

# Found and measured in one step, since the page is redrawn at any time.
SHOWN = """
  const said = (one) => (one.matches("input, textarea") ? one.value : one.textContent);
  const shown = (selector, words = "") => [...document.querySelectorAll(selector)]
    .filter((one) => one.getClientRects().length && said(one).includes(words));
"""
WITHIN_REACH = """
  for (const one of shown(...arguments)) {
    if (one.disabled || one.closest("#actions[aria-busy=true]")) continue;
    one.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = one.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    if (one.contains(document.elementFromPoint(...centre))) return centre;
  }
"""
# After two frames, in which the map takes its size and is drawn, a square of 10 m is laid on it and measured.
ON_THE_MAP = """
  return new Promise((then) => requestAnimationFrame(() => requestAnimationFrame(then))).then(() => {
    const grid = document.querySelector(".terrain .grid");
    grid.insertAdjacentHTML("afterend", '<rect width="10" height="10" stroke="none"/>');
    const { left, bottom, width } = grid.nextSibling.getBoundingClientRect();
    grid.nextSibling.remove();
    return [...arguments].map(([x, y]) => [left + (x * width) / 10, bottom - (y * width) / 10]);
  });
"""
# In the session's storage, so that they outlast the page.
KEEP_FAULTS = """
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => event.defaultPrevented ||
      sessionStorage.setItem("fault", event.message ?? event.reason ?? event.violatedDirective));
"""


class Page:
    def __init__(self, driver, phone):
        driver.command_executor.client_config.timeout = 2 * PATIENCE
        self.driver, self.is_webkit = driver, driver.name == "MiniBrowser"
        self.has_fingers = phone and not self.is_webkit  # whose driver turns a finger into a mouse

    def open(self, address):
        self.driver.get(address)
        self.arrives_at(address)  # since WebKit may return sooner

    def arrives_at(self, address):
        loaded = "return document.readyState === 'complete' && location.href.includes(arguments[0])"
        # A script fails if its page is left while it runs.
        waiting = WebDriverWait(self.driver, PATIENCE, POLL, ignored_exceptions=[WebDriverException])
        waiting.until(lambda _: self.run(loaded, address), f"{address} did not load.")
        self.run(KEEP_FAULTS)

    def run(self, script, *arguments):
        return self.driver.execute_script(SHOWN + script, *arguments)

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, PATIENCE, POLL).until(lambda _: condition(), what)

    def sees(self, selector, words=""):
        script = "return shown(...arguments).length"
        self.until(lambda: self.run(script, selector, words), f"No {selector} says '{words}'.")

    def sees_no(self, selector, words=""):
        script = "return !shown(...arguments).length"
        self.until(lambda: self.run(script, selector, words), f"{selector} still says '{words}'.")

    def click(self, selector, words=""):
        why = f"No {selector} that says '{words}' is within reach."
        self.stroke([self.until(lambda: self.run(WITHIN_REACH, selector, words), why)])

    def stroke(self, *paths):
        """Presses at the start of each path, all at once, and lets go at its end."""
        kind, sources = "touch" if self.has_fingers else "mouse", []
        for number, path in enumerate(paths):
            start, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path]
            steps = [start, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
            source = {"type": "pointer", "id": f"{kind} {number}", "parameters": {"pointerType": kind}}
            sources.append(source | {"actions": steps})
        self.driver.execute(Command.W3C_ACTIONS, {"actions": sources})

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def fill(self, selector, keys):
        self.click(selector)
        self.control("a")
        self.type(keys)

    def pasted(self):
        """What is really on the clipboard."""
        self.run("""
          window.box = document.createElement("textarea");
          (document.querySelector("dialog[open]") ?? document.body).append(window.box);
          window.box.focus();
        """)
        self.control("v")
        return self.until(lambda: self.run("return window.box.value"), "Nothing was copied.")

    def fits(self):
        boxes = "html, main, #order, #actions, dialog"
        return self.run(
            "return shown(arguments[0]).every((one) => one.scrollWidth <= one.clientWidth)", boxes
        )

    def on_the_map(self, *points):
        """Where these points of the ground are on the screen."""
        self.sees(".terrain .grid[d]")
        return self.run(ON_THE_MAP, *points)

    def drag(self, start, end):
        """In metres."""
        middle = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        self.stroke(self.on_the_map(start, middle, end))

    def come_back(self):
        """From another tab, which to the page is the same as unlocking the screen."""
        here = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.driver.close()
        self.driver.switch_to.window(here)
        if self.is_webkit:  # whose tabs are never hidden under a driver
            self.run("document.dispatchEvent(new Event('visibilitychange'))")

    def wake_unannounced(self):
        self.run("const { now } = Date; window.Date.now = () => now() + 600_000")
