"""A real headless Chromium, found on PATH, whose pages remember every frame they were sent."""

import os
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

TELEVISION = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Each window would draw its address bar's pop-ups as pages, which costs more than ours do.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "HttpsUpgrades,MediaRouter,PaintHolding",
]
_PATIENCE_MS = 30_000


@contextmanager
def chromium():
    """Without one the test is skipped, or fails under CI."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail("Chromium is not on PATH, and CI may skip nothing", pytrace=False)
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Devices:
    """Opens each page on a device of its own: no storage is shared."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.received = {}  # page -> the text of each frame
        self.requests = []
        self.errors = []  # script errors, and whatever the page's policy blocked

    def open(self, url, size=PHONE, *, motion=False, prepare=lambda page: None):
        context = self._browser.new_context(
            viewport=size, reduced_motion="no-preference" if motion else "reduce"
        )
        context.set_default_timeout(_PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        frames = self.received[page] = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        prepare(page)
        page.goto(url)
        return page

    def seat(self, join_url, code, name, **options):
        page = self.open(f"{join_url}#{code}", **options)
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("#me span")).to_have_text(name)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        lost_line = "WebSocket connection" in message.text or "/poll" in message.location["url"]
        if message.type == "error" and not lost_line:
            self.errors.append(message.text)


def accessibility_violations(page):
    """All that axe-core finds, of any impact."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(results => results.violations)")
    return [(v["impact"], v["id"], [node["target"] for node in v["nodes"]]) for v in found]
