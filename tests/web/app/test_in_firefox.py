"""The main paths, in a second browser.

Playwright can't drive a stock Firefox, so this speaks Marionette, Firefox's own WebDriver protocol.
"""

import json
import shutil
import socket
import subprocess
import time

import pytest
from serving import MARRON

from .phone import DOUBLE_TAP_SECONDS, PATIENCE_MS, needed
from .scenes import plays, riddles, says, table

PREFERENCES = {
    "marionette.port": 0,  # any free one, which it writes in the profile
    "intl.accept_languages": "fr",
    "network.dns.disabled": True,  # so that it calls nobody but our server
}
ENTER = "\ue007"


def until(found):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Firefox:
    def __init__(self, stream, url):
        self._stream, self._url = stream, url
        self._receive()
        self.command("NewSession", timeouts={"implicit": PATIENCE_MS})
        self.command("SetWindowRect", width=500, height=800)  # as narrow as it goes

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result

    def go(self, path):
        self.command("Navigate", url=self._url + path)

    def find(self, xpath):
        (element,) = self.command("FindElement", using="xpath", value=xpath)["value"].values()
        return element

    def reads(self, text):
        spaced = "translate(., '\u00a0', ' ')"
        self.find(f'//main[contains({spaced}, "{text}")]')

    def tap(self, name):
        time.sleep(DOUBLE_TAP_SECONDS)
        control = f'//*[self::a or self::button][not(@aria-disabled)][. = "{name}"]'
        self.command("ElementClick", id=self.find(control))

    def type(self, label, text):
        box = f'//*[@aria-label = "{label}" or @id = //label[. = "{label}"]/@for]'
        # One command's keys come with no pause for the page to draw, as no finger's do.
        for keys in filter(None, text.partition(ENTER)):
            self.command("ElementSendKeys", id=self.find(box), text=keys)

    def sit(self, seat):
        kept = json.dumps({seat.table: {"token": seat.token, "game": "syllabus"}})
        self.go("")
        script = "localStorage.setItem('phonoludic.seats', arguments[0])"
        self.command("ExecuteScript", script=script, args=[kept])
        self.go(f"#/t/{seat.table}")


@pytest.fixture(scope="module")
def firefox(server, tmp_path_factory):
    program = needed(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    profile = tmp_path_factory.mktemp("firefox")
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    flags = ["--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *flags], **quiet) as process:
        try:
            written = profile / "MarionetteActivePort"
            port = int(until(lambda: written.exists() and written.read_text()))
            with socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_MS / 1000) as link:
                yield Firefox(link.makefile("rwb"), server.url)
        finally:
            process.terminate()


def test_a_newcomer_starts_a_game_against_bots(firefox):
    firefox.go("")
    firefox.tap("Jouer contre les robots")
    firefox.reads("MÂT + ROND = marron")
    firefox.tap("Commencer la partie")
    firefox.reads("robots jouent dans")
    firefox.tap("Passer")
    firefox.find('//ol[@class = "log"]/li[starts-with(., "Robot")]')  # the deal decides which


def test_a_guest_joins_lays_a_tile_and_votes(firefox, server):
    (host,) = table(server, "syllabus", ["Léa"], start=False, **MARRON)
    firefox.go("#/play")
    firefox.type("Code de la table", host.table + ENTER)
    firefox.type("Votre nom", "Tom" + ENTER)
    firefox.reads("Léa va lancer la partie")
    host.post("start").raise_for_status()
    firefox.type("Votre mot", "marron" + ENTER)
    firefox.reads("Tom : MÂT + ROND = marron")
    says(host, "chapeau")
    plays(host, "veto", "motions")
    firefox.tap("Oui, refuser")
    firefox.reads("« chapeau » de Léa est refusé")


def test_a_riddle_is_solved_and_the_game_played_again(firefox, server):
    first, second = riddles(server, finish=1)
    firefox.sit(first)
    firefox.type("Votre réponse", "victor ubleau" + ENTER)
    firefox.reads("a trouvé !")
    plays(second, "advance")
    firefox.tap("Finir la partie")
    firefox.tap("Rejouer")
    firefox.reads("Une nouvelle partie commence")


def test_the_referee_and_the_workshop_answer(firefox):
    firefox.go("#/referee")
    firefox.type("Carte 1", "MÂT ROND")
    firefox.reads("✓ marron")
    firefox.tap("Atelier")
    firefox.type("Mot ou expression", "rose")
    firefox.reads("morose")
    firefox.tap("Accent")
    firefox.type("Fichier de règles", "b => p")
    firefox.reads("1 ligne à corriger")
