"""One browser and one server for all the app's tests. SCREENSHOTS=FOLDER keeps their pictures."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import Server

from .phone import PATIENCE_MS, Phone, needed

expect.set_options(timeout=PATIENCE_MS)

# On a busy machine, no search may yield to everything else, and no vote or solution time out.
UNHURRIED = (
    "from phonoludic.web import workers; workers._LOW_PRIORITY = 0;"
    "from phonoludic.games import pace; pace._VOTE_SECONDS = pace._ON_SHOW_SECONDS = 300"
)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with Server(folder, "--rate", 0, first=UNHURRIED, QUERY_SECONDS=PATIENCE_MS // 1000) as server:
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
