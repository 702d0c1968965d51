"""The app, in headless Chromium. SCREENSHOTS=FOLDER keeps a picture of each screen."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import MARRON, RIDDLE, Server

from phonoludic.games import deconnaissance, syllabus

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
if not CHROMIUM and not os.environ.get("NEEDS_CHROMIUM"):
    pytest.skip("Chromium is not installed", allow_module_level=True)
MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def phone(browser, server):
    """Open the app in a browser of its own. It may raise no error, and load nothing foreign."""
    pages, faults = [], []

    def opened(path="", locale="fr-FR", url=server.url):
        page = browser.new_page(viewport={"width": 360, "height": 740}, locale=locale)
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda one: one.url.startswith(url) or faults.append(one.url))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        page.goto(url + path)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert faults == []


def press(page, name):
    page.get_by_role("main").get_by_role("button", name=name).first.click()


def send(page, label, text):
    page.get_by_label(label).fill(text)
    with page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        page.get_by_label(label).press("Enter")
    return reply.value


def looks_right(page, name):
    """Nothing is wider than the phone, and each control has a name for a screen reader."""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tree = page.locator("body").aria_snapshot()
    assert not re.findall(r"- (?:button|textbox|combobox|switch|img|link)(?::| \[|$)", tree, re.M)
    assert "undefined" not in tree
    if folder := os.environ.get("SCREENSHOTS"):
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 740})
            page.screenshot(path=Path(folder) / f"{name}-{width}.png", full_page="workshop" in name)


def saved(server, game, code):
    """A test may know what no player does."""
    with closing(sqlite3.connect(server.folder / "tables.sqlite")) as file:
        (save,) = file.execute("SELECT save FROM tables WHERE code = ?", [code]).fetchone()
    return game.from_json(save)


def two_at_a_table(phone, game, choose=lambda page: None):
    host = phone()
    host.get_by_role("region", name=game).get_by_role("link").click()
    host.get_by_label("Votre nom").fill("Léa")
    choose(host)
    looks_right(host, f"options-{game}")
    press(host, "Ouvrir une table")
    code = host.locator(".table-code").text_content()
    guest = phone()
    guest.get_by_label("Code de la table").fill(code.lower())
    press(guest, "Rejoindre")
    send(guest, "Votre nom", "Tom")
    expect(host.get_by_role("list", name="Joueurs")).to_contain_text("Tom")
    host.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    looks_right(host, "lobby")
    press(host, "Commencer")
    expect(host.locator(".desk")).to_be_visible()
    return [host, guest], code


def seated(phone, seats, **options):
    pages = []
    for seat in seats:
        pages.append(page := phone(**options))
        kept = f'{{"{seat.table}": {{"token": "{seat.token}", "game": "syllabus"}}}}'
        page.evaluate("kept => localStorage.setItem('phonoludic.seats', kept)", kept)
        page.goto(f"{page.url}#/t/{seat.table}")
    return pages


def test_two_browsers_play_a_whole_game_of_syllabus(phone, server):
    pages, code = two_at_a_table(phone, "Syllabus")
    while not (state := saved(server, syllabus, code)).over:
        view = state.view(None)
        for page in pages:
            expect(page.locator(".cloth .face")).to_have_count(len(view.table))
            expect(page.locator(".unused .tile")).to_have_count(len(view.unused))
        if len(view.table) == 12:
            pages[0].reload()
            expect(pages[0].locator(".cloth .face")).to_have_count(12)
            looks_right(pages[0], "syllabus")
        player = int(len(view.table) % 3 == 0)
        if isinstance(move := state.legal_moves(player)[0], syllabus.Lay):
            assert send(pages[player], "Votre mot", ", ".join(move.words)).ok
            continue
        for page in pages:
            with page.expect_response("**/moves*"):
                press(page, "Passer")
    for page in pages:
        expect(page.locator(".ending")).to_contain_text(f"{state.names[state.winner]} gagne")
    looks_right(pages[0], "syllabus-end")


def test_two_browsers_play_a_whole_game_of_deconnaissance(phone, server):
    pages, code = two_at_a_table(
        phone, "Déconnaissance", lambda page: page.get_by_label("Cases").select_option("20")
    )
    while not (state := saved(server, deconnaissance, code)).over:
        view, page = state.view(None), pages[state.waiting[0]]
        expect(page.locator(".definition")).to_have_text(view.definition)
        expect(page.locator(".answers li")).to_have_count(len(view.answers))
        if view.closed:
            expect(page.locator(".solution")).to_contain_text(state.riddle.wordplay)
            with page.expect_response("**/moves*"):
                press(page, "Devinette suivante")
            continue
        is_right = view.number != 2 or view.clue
        if view.clue:
            looks_right(page, "deconnaissance")
        assert send(page, "Votre réponse", state.riddle.wordplay if is_right else "un chat").ok
    for page in pages:
        expect(page.locator(".ending")).to_contain_text(f"{state.names[state.winner]} gagne")
    looks_right(pages[0], "deconnaissance-end")


@pytest.mark.parametrize("game", ["Syllabus", "Déconnaissance"])
def test_one_tap_starts_a_game_against_bots(phone, game):
    page = phone(locale="en-GB")
    expect(page.get_by_role("region", name=game)).to_be_visible()
    looks_right(page, "home")
    page.get_by_role("region", name=game).get_by_role("button", name="against bots").click()
    press(page, "Hint")
    expect(page.locator(".notice[role=status]")).not_to_be_empty()
    page.get_by_role("button", name="Pass", exact=True).press("Enter")
    expect(page.get_by_role("textbox")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text(re.compile("Bot . ?:|Nobody finds|Clue:"))


def test_a_refusal_says_why_and_the_table_can_overrule(phone, server):
    first, second = seated(phone, server.table("syllabus", **MARRON))
    send(first, "Votre mot", "<b>zorglub</b>")
    expect(first.get_by_role("status")).to_contain_text("Aucune paire de cartes ne fait « <b>")
    expect(first.get_by_role("button", name="Passer", exact=True)).to_be_in_viewport(ratio=1)
    looks_right(first, "refusal")
    press(first, "Faire voter")
    expect(second.locator(".ballot")).to_contain_text("<b>zorglub</b>")
    expect(first.get_by_role("button", name="D'accord")).to_have_count(0)
    looks_right(second, "vote")
    press(second, "D'accord")
    expect(first.locator(".cloth .face")).to_have_count(2)
    press(second, "Contester")
    expect(first.locator(".cloth .face")).to_have_count(1)


def test_the_table_pans_and_zooms_by_keyboard_and_by_dragging(phone, server):
    page, _ = seated(phone, server.table("syllabus", **MARRON))
    table = page.get_by_role("application")
    frames = [table.get_attribute("viewBox")]
    for key in ("+", "ArrowLeft"):
        table.press(key)
        frames.append(table.get_attribute("viewBox"))
    table.drag_to(table, source_position={"x": 50, "y": 50}, target_position={"x": 150, "y": 90})
    assert len({*frames, table.get_attribute("viewBox")}) == 4
    press(page, "Voir toute la table")
    assert table.get_attribute("viewBox") == frames[0]


def test_a_page_catches_up_once_the_server_is_back(phone, tmp_path):
    with Server(tmp_path) as server:
        seats = server.table("syllabus", **MARRON)
        (page,) = seated(phone, seats[:1], url=server.url)
        page.get_by_label("Votre mot").fill("chapeau")
    expect(page.get_by_role("alert")).to_contain_text("injoignable")
    with Server(tmp_path, port=server.client.base_url.port) as seats[1].server:
        assert seats[1].post("claims", {"words": ["marron"]}).is_success
        expect(page.get_by_role("log")).to_contain_text("marron")
        press(page, "Poser")
        expect(page.locator(".cloth .face")).to_have_count(3)


def test_users_text_stays_text(phone, server):
    riddle = RIDDLE | dict.fromkeys(["theme", "definition", "clue"], MARKUP)
    host, *_ = server.table("deconnaissance", 1, start=False, deck=[riddle], reader="computer")
    page = phone(f"#/t/{host.table}")
    send(page, "Votre nom", MARKUP)
    host.post("start")
    host.move("answer", text=MARKUP)
    for part in (".seats", ".heading", ".definition", ".answers", ".log"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0
    looks_right(page, "markup")


def test_the_referee_rules_as_one_types(phone):
    page = phone("#/referee")
    verdict = page.locator(".verdict").first
    page.get_by_label("Carte 1").fill("PLAT")
    page.get_by_label("Carte 2").fill("HAUT")
    expect(verdict).to_have_text("✓ plateau")
    expect(page.locator(".lined").last.locator("> span")).to_have_text(
        ["pp", "ll", "aa", "tt", "eauo"]
    )
    page.get_by_label("Jeu de mots attendu").fill("Victor Hublot")
    page.get_by_label("Réponse donnée").fill("victor ubleau")
    expect(page.locator(".verdict").nth(1)).to_contain_text("Bravo")
    looks_right(page, "referee")
    page.get_by_role("switch", name="Forts en thème").check()
    expect(verdict).to_contain_text("Pas de mot")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_label("Card 1")).to_be_visible()


def test_the_workshop_transcribes_searches_and_tries_rules(phone):
    page = phone("#/workshop", locale="en-US")
    page.get_by_label("French text").fill("petite")
    page.get_by_role("combobox", name="Accent").select_option("quebec")
    expect(page.locator(".ipa")).to_have_text("pət͡sɪt")
    for search, subject, found in [
        ("Rhymes", "rose", "morose"),
        ("Puns", "la mer Noire", "la mère Noire"),
        ("Charades", "chapeau", "CHAT + PEAU"),
    ]:
        page.get_by_label("Word or phrase").fill(subject)
        press(page, search)
        expect(page.get_by_role("region", name="Find")).to_contain_text(found)
    page.get_by_label("Rule file").fill("extends standard\ny ->\ny -> u\nb => p")
    expect(page.locator(".gutter .wrong")).to_have_text(["2", "4"])
    looks_right(page, "workshop-errors")
    page.get_by_label("Rule file").fill("extends standard\ny -> u")
    expect(page.get_by_role("region", name="Write an accent")).to_contain_text("vous = vu")
    looks_right(page, "workshop")
