"""Playing Syllabus."""

import pytest
from playwright.sync_api import expect
from serving import DUD, MARRON

from phonoludic.games import syllabus

from .phone import KEYBOARD_UP, PHONE
from .scenes import SIX, late_syllabus, plays, says, table

# The size on screen of the smallest of some texts, even in a picture that has been scaled.
SMALLEST = """texts => Math.min(...texts.map(text => {
    const { a, b } = text.getScreenCTM?.() ?? { a: 1, b: 0 };
    return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
}))"""


@pytest.fixture
def seats(server):
    return table(server, "syllabus", **MARRON)


def test_late_in_a_game_for_six_every_card_in_play_can_be_read(phone, server):
    seats, view = late_syllabus(server)
    anne = phone(seat=seats[0])
    expect(anne(".small-tile")).to_have_count(4)
    for name in SIX:
        anne.sees(anne(".players b").get_by_text(name))
    anne.sees(".players i", ".cloth", ".free-cards button")
    assert anne(".face text, .in-play button").evaluate_all(SMALLEST) >= 11
    anne.looks_right("syllabus-late")

    anne.raise_keyboard("Votre mot")
    anne.sees(".players li", ".turned", ".small-tile", ".free-cards button")
    anne.sees(".news", ".clock", ".speaking input", ".speaking button")
    anne.looks_right("syllabus-late-keyboard")
    anne.tap(anne(".fold"))
    listed = " & ".join(anne(".side, .corner").all_inner_texts())
    assert set(listed.split(" & ")) == set(view.free_cards)


@pytest.mark.parametrize("size", [PHONE, KEYBOARD_UP], ids=["tall", "keyboard"])
def test_a_refusal_covers_nothing_and_keeps_the_word(phone, seats, size):
    lea = phone(seat=seats[0])
    lea.resize(size)
    lea.send("Votre mot", "tableau")
    lea.reads(".notice.no", "Aucune carte de la tuile ne fait « tableau »")
    lea.sees(".turned", ".free-cards button", ".speaking button")
    if size is PHONE:
        lea.sees(".cloth")
    expect(lea.box("Votre mot")).to_have_value("tableau")
    lea.looks_right(f"refusal-{size['height']}")
    lea.page.keyboard.type("m")
    expect(lea(".notice.no")).to_have_count(0)


def test_tapping_a_card_and_a_free_place_lays_the_tile_there(phone, seats):
    lea = phone(seat=seats[0])
    lea.tap(lea(".turned text").get_by_text("MÂT"))
    lea.reads(".prompt", "Touchez une carte libre")
    lea.tap(lea(".cloth text").get_by_text("ROND"))
    expect(lea.box("Votre mot")).to_have_attribute("placeholder", "MÂT + ROND = ?")
    lea.looks_right("picked")
    lea.tap("Poser")
    lea.reads(".news", "Léa : MÂT + ROND = marron")
    assert seats[0].look()["view"]["table"][1]["place"] == [1, 0]

    lea.tap(lea(".free").first)
    lea.reads(".prompt", "Touchez une carte de la tuile")
    expect(lea(".free-cards [aria-pressed=true]")).to_have_count(1)


def test_a_late_word_is_kept(phone, seats):
    lea = phone(seat=seats[0])
    lea.box("Votre mot").fill("marron")
    with lea.holding("**/claims*"):
        lea.tap("Poser")
        lea.reads(".sending", "En attente du serveur")
        says(seats[1], "marron")
        lea.reads(".news", "Tom : MÂT + ROND = marron")
    lea.sees(".notice.no")
    says(seats[1], "chapeau")
    expect(lea(".notice.no")).to_have_count(0)
    lea.page.reload()
    expect(lea.box("Votre mot")).to_have_value("marron")


def test_a_double_tap_passes_on_one_tile_only(phone, seats):
    lea = phone(seat=seats[0])
    plays(seats[1], "pass")
    sent = lea.posts()

    def next_tile():
        lea.reads(".news", "Tout le monde a passé")
        expect(lea.button("Passer")).to_be_enabled()

    lea.double_tap("Passer", next_tile)
    lea.tap("Règles")
    assert len(sent) == 1


def test_a_tap_meant_for_one_tile_does_not_pass_on_the_next(phone, seats):
    lea = phone()
    lea.page.clock.install()
    lea.page.evaluate(
        "kept => localStorage.setItem('phonoludic.seats', JSON.stringify(kept))",
        {seats[0].table: {"token": seats[0].token, "game": "syllabus"}},
    )
    lea.go(f"#/t/{seats[0].table}")
    expect(lea.button("Passer")).to_be_enabled()
    lea.page.clock.pause_at(lea.page.evaluate("Date.now()") / 1000 + 5)
    says(seats[1], "marron")
    expect(lea(".news")).to_contain_text("marron")
    expect(lea.button("Passer")).to_be_disabled()
    lea.page.clock.run_for(1000)
    expect(lea.button("Passer")).to_be_enabled()


def test_a_gift_and_a_second_word_are_explained(phone, server):
    deck = [["MÂT", "ROND", "CHAT", "PEAU"], ["BON", "JOUR", "PAS", "RIZ"]] * 8
    seats = table(server, "syllabus", deck=deck, seed=0)
    tom, state = phone(seat=seats[1]), syllabus.new(2, deck=deck, seed=0)
    tom.sees(".turned")
    for seat in seats:
        plays(seat, "pass")
        state, _ = state.apply(syllabus.Pass(seat.player))
    (unused,) = state.view(None).unused
    lay = next(move for move in state.legal_moves(0) if move.tile == unused.tile)
    seats[0].post("moves", lay.to_dict() | {"give_to": 1}).raise_for_status()
    tom.reads(".news", "Pour cette tuile en attente, Léa en donne une à Tom")
    tom.hears(f"= {lay.words[0]}")

    seats, state = table(server, "syllabus", seed=2), syllabus.new(2, seed=2)
    while True:
        lays = [move for move in state.legal_moves(0) if isinstance(move, syllabus.Lay)]
        lay = max(lays, key=lambda lay: len(lay.words))
        if len(lay.words) == 2:
            break
        seats[0].post("moves", lay.to_dict()).raise_for_status()
        state, _ = state.apply(lay)
    lea = phone(seat=seats[0])
    lea.send("Votre mot", " et ".join(lay.words))
    lea.reads(".news", "Et un mot de plus")
    lea.reads(".news", "En récompense, Léa donne une tuile à Tom")


def test_the_end_says_why_one_empty_pile_won(phone, server):
    seats = table(server, "syllabus", ["Léa", "Tom", "Anne"], deck=MARRON["deck"][:5])
    lea = phone(seat=seats[0])
    while any(seats[0].look()["view"]["piles"]):
        for seat in seats:
            plays(seat, "pass")
    lea.reads(".prompt", "Pile vide")
    for seat, word in zip(seats, ["marron", "chapeau"], strict=False):
        if not seat.look()["over"]:
            says(seat, word)
    lea.reads(".ending", "Une pile vide n'a pas suffi à")
    lea.reads(".clock", "définitif dans")
    lea.looks_right("syllabus-end")


def test_the_table_pans_and_zooms_by_keyboard_and_by_dragging(phone, server):
    lea = phone(seat=table(server, "syllabus", deck=[DUD] * 5)[0])
    lea.reads(".news", "première tuile")  # which takes some of the table's height
    lea.resize(PHONE)
    cloth = lea.page.get_by_role("application")
    frames = [cloth.get_attribute("viewBox")]
    for key in ("+", "ArrowLeft"):
        cloth.press(key)
        frames.append(cloth.get_attribute("viewBox"))
    cloth.drag_to(cloth, source_position={"x": 50, "y": 50}, target_position={"x": 150, "y": 90})
    assert len({*frames, cloth.get_attribute("viewBox")}) == 4
    lea.tap("Voir toute la table")
    expect(cloth).to_have_attribute("viewBox", frames[0])


def test_a_word_that_the_cards_did_not_make_goes_with_its_tile(phone, seats):
    lea = phone(seat=seats[0])
    lea.send("Votre mot", "chapot")
    lea.reads(".notice.no", "mal écrit")
    says(seats[1], "marron")
    expect(lea.box("Votre mot")).to_have_value("")


def test_a_pile_that_shrinks_with_no_word_is_explained(phone, server):
    seats = table(server, "syllabus", ["Léa", "Tom", "Anne"], **MARRON)
    lea = phone(seat=seats[0])
    lea.reads(".news", "Léa retourne la première tuile, prise dans sa pile")
    for seat in seats:
        plays(seat, "pass")
    lea.reads(".news", "Tom en retourne une de sa pile")


def test_two_cards_make_a_common_word_before_a_name_and_a_hint_comes_once(phone, server):
    lea = phone(seat=table(server, "syllabus", deck=[["RAT", "BAS", DUD, DUD]] * 9)[0])
    lea.tap("Coup de pouce")
    expect(lea.button("Coup de pouce")).to_be_disabled()
    lea.send("Votre mot", "RAT + BAS")
    lea.reads(".news", "RAT + BAS = rabat.")


def test_a_rematch_starts_with_no_old_hint_or_word(phone, server):
    seats = table(server, "syllabus", deck=MARRON["deck"][:5])
    lea = phone(seat=seats[0])
    lea.tap("Coup de pouce")
    lea.sees(".notice")
    lea.box("Votre mot").fill("casque")
    plays(seats[1], "resign")
    lea.tap("Rejouer")
    lea.hears("Une nouvelle partie commence")
    expect(lea.box("Votre mot")).to_have_value("")
    expect(lea(".notice")).to_have_count(0)


def test_a_draw_says_that_everyone_passed_and_offers_no_tile(phone, server):
    seats = table(server, "syllabus", deck=[DUD] * 3)
    lea = phone(seat=seats[0])
    while not (look := seats[0].look())["over"]:
        plays(seats[look["view"]["waiting"][0]], "pass")
    lea.reads(".ending", "tout le monde a passé")
    expect(lea(".news")).not_to_contain_text("reste jouable")


def test_a_word_typed_over_an_older_one_is_for_the_present_tile(phone, seats):
    lea = phone(seat=seats[0])
    lea.box("Votre mot").fill("cornet")
    says(seats[1], "marron")
    lea.reads(".news", "marron")
    lea.send("Votre mot", "hiver")
    lea.reads(".notice.no", "Aucune carte de la tuile")


def test_a_word_begun_for_the_last_tile_is_not_called_misspelled(phone, seats):
    lea = phone(seat=seats[0])
    lea.box("Votre mot").fill("tableau")
    says(seats[1], "marron")
    lea.reads(".news", "marron")
    lea.box("Votre mot").press("Enter")
    lea.reads(".notice.no", "La tuile vient de changer")
    lea.tap("Règles")
    lea.sees("dialog .clock")
