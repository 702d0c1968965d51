"""What both games share: staying in step, watching, ending and playing again."""

import re

from playwright.sync_api import expect
from serving import MARRON, RIDDLE, Server

from .scenes import plays, riddles, says, table

MARKUP = "<img src=x onerror=alert(1)>"
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_play_again_brings_everyone_into_a_rematch(phone, server):
    seats = riddles(server, finish=1)
    first, second = (phone(seat=seat) for seat in seats)
    first.send("Votre réponse", "victor ubleau")
    for one in (first, second):
        one.tap("Finir la partie")
    second.reads(".ending", f"{seats[0].look()['names'][seats[0].player]} gagne !")
    second.looks_right("deconnaissance-end")
    second.tap("Rejouer")
    for one in (first, second):
        one.sees(".definition", ".speaking")
        one.hears("Une nouvelle partie commence")


def test_a_spectator_is_told_why_they_cannot_play(phone, server):
    seats = table(server, "syllabus", **MARRON)
    late = phone(f"#/t/{seats[0].table}")
    late.reads(".prompt", "la partie a commencé sans vous")
    says(seats[0], "marron")
    late.reads(".news", "marron")
    expect(late(".desk").get_by_role("button", name="Contester")).to_have_count(0)
    late.looks_right("spectator")


def test_resigning_asks_first(phone, server):
    seats = table(server, "syllabus", ["Léa", "Tom", "Anne"], **MARRON)
    lea = phone(seat=seats[0])
    lea.tap("Menu")
    lea.looks_right("menu")
    lea.tap("Abandonner la partie")
    assert seats[0].look()["view"]["resigned"] == []
    lea.tap("Abandonner la partie")
    lea.reads(".prompt", "Vous avez abandonné")


def test_a_long_clock_shows_from_its_start(phone, server):
    lea = phone(seat=table(server, "syllabus", **MARRON)[0])
    lea.reads(".clock", re.compile(r"dans 1\d\d s"))


def test_hidden_tabs_give_their_connections_back_and_catch_up(phone, server):
    seats = table(server, "syllabus", **MARRON)
    lea = phone(seat=seats[0])
    first = lea.page
    for _ in range(6):
        lea.sees(".turned")
        lea.page.evaluate(HIDE, True)
        lea.page = lea.page.context.new_page()
        lea.go(f"#/t/{seats[0].table}")
    assert lea.send("Votre mot", "marron").ok
    expect(first.locator(".cloth .face")).to_have_count(1)
    first.evaluate(HIDE, False)
    expect(first.locator(".news")).to_contain_text("marron")


def test_a_page_catches_up_once_the_server_is_back(phone, tmp_path):
    with Server(tmp_path) as server:
        seats = table(server, "syllabus", **MARRON)
        lea = phone(seat=seats[0], url=server.url)
        lea.box("Votre mot").fill("chapeau")
    lea.tap("Poser")
    lea.reads(".notice.no", "Serveur injoignable")
    with Server(tmp_path, port=server.client.base_url.port) as seats[1].server:
        expect(lea(".notice.no")).to_have_count(0)
        says(seats[1], "marron")
        lea.reads(".news", "marron")
        lea.tap("Poser")
        expect(lea(".cloth .face")).to_have_count(3)


def test_users_text_stays_text(phone, server):
    riddle = RIDDLE | dict.fromkeys(["theme", "definition", "clue"], MARKUP)
    seats = riddles(server, [MARKUP, "Tom"], deck=[riddle])
    plays(seats[0], "answer", text=MARKUP)
    other = phone(seat=seats[1])
    for part in (".players", ".heading", ".definition", ".answers", ".log"):
        expect(other(part)).to_contain_text(MARKUP)
    assert other("main img").count() == 0
    other.looks_right("markup")


def test_the_way_back_to_a_game_is_first_on_the_home_page(phone, server):
    seat = table(server, "syllabus", **MARRON)[0]
    lea = phone(seat=seat)
    lea.tap("Retour aux jeux")
    lea.reads(".latest", f"Revenir à Syllabus · {seat.table}")
    lea.looks_right("home-seated")
    lea.tap(lea(".latest"))
    lea.sees(".turned")


def test_someone_who_is_away_is_marked_skipped_and_named_before_a_rematch(phone, tmp_path):
    with Server(tmp_path, AWAY_SECONDS=1) as server:
        absent, present = riddles(server, finish=1)
        name = present.wait_for(lambda table: absent.player in table["away"])["names"][
            absent.player
        ]
        other = phone(seat=present, url=server.url)
        other.reads(".players li:has-text('(hors ligne)')", name)
        other.looks_right("away")
        other.tap("Ne pas attendre")
        other.reads(".prompt", "À vous !")
        other.send("Votre réponse", "Victor Hublot")
        other.reads(".news", "atteint l'ARRIVÉE")
        other.tap("Finir la partie")
        other.tap("Ne pas attendre")
        other.reads(".seating", name)
        other.looks_right("away-end")
        other.tap("Ouvrir une table pour d'autres joueurs")
        other.sees(other.button("Ouvrir la table"))


def test_a_long_name_breaks_no_other_when_the_keyboard_is_up(phone, server):
    lea = phone(seat=table(server, "syllabus", ["Léo", "Mamie", "Marie-Antoinette-Charlotte"])[0])
    lea.raise_keyboard("Votre mot")
    lea.sees(*(lea(".players b").get_by_text(name) for name in ("Léo", "Mamie")))
    assert lea(".players").bounding_box()["height"] < 28
