"""A phone with the app on it, and what a person can do and see there."""

import json
import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

PATIENCE_MS = 30_000  # for a busy machine; nothing that passes waits so long
PHONE = {"width": 360, "height": 640}
KEYBOARD_UP = {"width": 360, "height": 340}
DESKTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
DOUBLE_TAP_SECONDS = 0.55  # a little over the app's own figure

# Whether something is whole on the screen, not cut short and not covered.
_IS_IN_SIGHT = """element => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const shows = (x, y) => element.contains(document.elementFromPoint(x, y));
    const isCut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    return !isCut && shows(left + width / 2, top + 3) && shows(left + width / 2, top + height - 3);
}"""


def needed(found, what):
    """Skip a test that lacks a tool, except in CI, where `.ci/app` has installed them all."""
    if not found:
        give_up = pytest.fail if os.environ.get("NEEDS_BROWSERS") else pytest.skip
        give_up(f"{what} is not installed: run .ci/app")
    return found


class Phone:
    def __init__(self, browser, url, locale, seat):
        self.url, self.faults, self._tapped_at = url, [], 0
        kept = {seat.table: {"token": seat.token, "game": "syllabus"}} if seat else {}
        storage = [{"name": "phonoludic.seats", "value": json.dumps(kept)}]
        context = browser.new_context(
            viewport=PHONE,
            locale=locale,
            reduced_motion="reduce",
            storage_state={"origins": [{"origin": url.rstrip("/"), "localStorage": storage}]},
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(error.error))
        context.on("request", lambda one: one.url.startswith(url) or self.faults.append(one.url))
        context.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))
        self.page = context.new_page()

    def go(self, path):
        self.page.goto(self.url + path)

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        """The button or link of that name, in the topmost dialog if one is open."""
        within = self("dialog").last if self("dialog").count() else self.page
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named)).first

    def box(self, label):
        return self.page.get_by_label(label).first

    def tap(self, target):
        """Tap a button by its name, or anything by its locator, too late for a double tap."""
        time.sleep(max(0, self._tapped_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        (self.button(target) if isinstance(target, str) else target).click()
        self._tapped_at = time.monotonic()

    def double_tap(self, target, between=lambda: None):
        """Tap twice at one spot, 0.3 s apart by their own clock however long `between` takes."""
        target = self.button(target) if isinstance(target, str) else target
        target.click(trial=True)
        area = target.bounding_box()
        spot = {"x": area["x"] + area["width"] / 2, "y": area["y"] + area["height"] / 2}
        browser, start = self.page.context.new_cdp_session(self.page), time.time() + 1

        def tap(when):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when}
                browser.send("Input.dispatchMouseEvent", event | spot)

        tap(start)
        between()
        tap(start + 0.3)
        self._tapped_at = time.monotonic() + 1.3

    def send(self, label, text):
        """Type in a box and press Enter. Return the server's reply."""
        self.box(label).fill(text)
        with self.page.expect_response(lambda reply: reply.request.method == "POST") as reply:
            self.box(label).press("Enter")
        return reply.value

    def posts(self):
        """Return a list that gains each POST from now on."""
        sent = []
        self.page.on("request", lambda one: one.method == "POST" and sent.append(one))
        return sent

    @contextmanager
    def holding(self, pattern):
        """Keep some requests from the server until the block ends."""
        held, is_holding = [], True
        self.page.route(pattern, lambda one: held.append(one) if is_holding else one.continue_())
        yield
        is_holding = False
        for request in held:
            request.continue_()

    def raise_keyboard(self, label):
        self.box(label).focus()
        self.resize(KEYBOARD_UP)

    def resize(self, size):
        self.page.set_viewport_size(size)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def reads(self, selector, text):
        """Something says so, where it can be seen without scrolling."""
        expect(self(selector)).to_contain_text(text)
        self.sees(self(selector))

    def sees(self, *targets):
        for target in targets:
            target = self(target) if isinstance(target, str) else target
            expect(target.first).to_be_visible()
            for one in target.all():
                expect(one).to_be_in_viewport()
                assert one.evaluate(_IS_IN_SIGHT), one.evaluate("element => element.outerHTML")

    def hears(self, text):
        """A screen reader is told so."""
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def looks_right(self, name):
        """Nothing is wider than the screen or left unworded, and axe finds nothing serious."""
        size = self.page.viewport_size
        if folder := os.environ.get("SCREENSHOTS"):
            for other in (DESKTOP, size):
                self.resize(other)
                self.page.screenshot(path=Path(folder) / f"{name}-{other['width']}.png")
        assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        for leftover in ("undefined", "NaN", "{"):
            assert leftover not in self("body").inner_text(), leftover
        if AXE.exists():  # or else one test says so, and the others go on
            self._passes_axe()

    def _passes_axe(self):
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not serious, [(one["id"], one["nodes"][0]["html"]) for one in serious]
