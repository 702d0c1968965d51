"""One browser and one server for all the app's tests. SCREENSHOTS=FOLDER keeps their pictures."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import Server

from .phone import PATIENCE_MS, Phone, needed

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    # On a busy machine, a search must neither yield to everything else nor be cut short.
    unhurried = {
        "first": "from phonoludic.web import workers; workers._LOW_PRIORITY = 0",
        "QUERY_SECONDS": PATIENCE_MS // 1000,
    }
    with Server(tmp_path_factory.mktemp("data"), "--rate", 0, **unhurried) as server:
        yield server


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    chromium = needed(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    # Without a graphics card, Chromium would imitate one, at a cost in time.
    return playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def phone(browser, server):
    """Open the app on a phone of its own. It may raise no error, and load nothing foreign."""
    phones = []

    def opened(path="", *, seat=None, locale="fr-FR", url=server.url):
        phones.append(Phone(browser, url, locale, seat))
        phones[-1].go(f"#/t/{seat.table}" if seat else path)
        return phones[-1]

    yield opened
    for one in phones:
        one.page.context.close()
    assert [fault for one in phones for fault in one.faults] == []
