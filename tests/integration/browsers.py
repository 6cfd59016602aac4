"""Each browser, as a laptop or a phone. Playwright drives only its own builds of Firefox and WebKit."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.web.conftest import BROWSERS, LAPTOP, OFFLINE, PHONE
from tests.web.kit import program


@contextmanager
def chromium(proxy, phone):
    options = webdriver.ChromeOptions()
    options.binary_location, options.proxy = program(*BROWSERS), proxy
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for argument in ("--headless", "--disable-dev-shm-usage", *OFFLINE, *as_root):
        options.add_argument(argument)
    if phone:
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": PHONE | {"pixelRatio": 1}})
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        if not phone:
            driver.set_window_size(**LAPTOP)
        yield driver


@contextmanager
def firefox(proxy, phone):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.proxy = program("firefox-esr", "firefox"), proxy
    options.add_argument("--headless")
    options.enable_bidi = True  # for a screen narrower than its narrowest window
    coarse, fine_and_hovering = 1, 6
    options.set_preference("ui.primaryPointerCapabilities", coarse if phone else fine_and_hovering)
    options.set_preference("dom.w3c_touch_events.enabled", int(phone))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        screen = PHONE if phone else LAPTOP
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=screen)
        yield driver


@contextmanager
def webkit(proxy, phone):
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    with virtual_screen() as display:
        settings = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=settings)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(**PHONE if phone else LAPTOP)
            yield driver


@contextmanager
def virtual_screen():
    """WebKit cannot run without one."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def through(port):
    """Sends all but the loopback address to a proxy on it."""
    address = f"127.0.0.1:{port}"
    return Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})
