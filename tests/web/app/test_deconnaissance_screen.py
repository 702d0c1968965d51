"""Playing Déconnaissance."""

import re

from playwright.sync_api import expect

from .phone import PHONE
from .scenes import LONG_RIDDLE, SIX, plays, riddles

SOLUTION = "Victor Hublot"


def test_for_six_the_clue_the_turn_and_the_buttons_are_all_in_sight(phone, server):
    seats = riddles(server, SIX, deck=[LONG_RIDDLE], finish=40)
    first = phone(seat=seats[0])
    first.sees(".players b", ".players i", ".track")
    start = first(".square.end").first.bounding_box()
    for pawn in first(".track .pawn").all():
        own = pawn.bounding_box()
        assert start["x"] <= own["x"] <= start["x"] + start["width"] - own["width"]
    expect(first(".square.end").last).to_have_css("font-size", "12px")

    for seat in seats:
        plays(seat, "answer", text="un capitaine au long cours")
    first.reads(".prompt", "À vous !")
    first.sees(".players li", ".track", ".definition", ".clue", ".speaking button")
    first.looks_right("deconnaissance-clue")
    first.raise_keyboard("Votre réponse")
    first.sees(".definition", ".clue", ".prompt", ".clock", ".speaking input", ".speaking button")
    assert first.box("Votre réponse").bounding_box()["width"] > 140
    first.looks_right("deconnaissance-clue-keyboard")

    first.send("Votre réponse", SOLUTION)
    expect(first.box("Votre réponse")).to_have_css("opacity", "0")
    first.sees(".solution", ".news", first.button("Devinette suivante"))
    first.looks_right("deconnaissance-closed-keyboard")
    first.resize(PHONE)
    first.sees(".track", ".solution", ".answers .correct", first.button("Devinette suivante"))
    first.looks_right("deconnaissance-closed")


def test_a_right_answer_moves_the_pawn_at_once(phone, server):
    seats = riddles(server)
    other = phone(seat=seats[1])
    view, pawn = seats[0].look()["view"], other(f".track .player{seats[0].player}")
    before = pawn.bounding_box()["x"]
    plays(seats[0], "answer", text=SOLUTION)
    name = view["names"][seats[0].player]
    other.reads(".news", f"{name} a trouvé ! Son pion avance")
    expect(other(".players li").filter(has_text=name)).to_contain_text(f"case {view['roll']}")
    assert pawn.bounding_box()["x"] > before
    other.hears(f"{name} : « {SOLUTION} ». Bravo")


def test_a_lost_turn_is_explained(phone, server):
    first = phone(seat=riddles(server)[0])
    first.send("Votre réponse", "Victor Hugo")
    first.reads(".answers", "tour perdu")
    first.reads(".prompt", "Vous avez donné l'original")


def test_the_first_reader_is_explained_and_alone_sees_the_solution(phone, server):
    answering, reading = riddles(server, ["Anne", "Yves"], reader="player")
    reader, other = phone(seat=reading), phone(seat=answering)
    names = reading.look()["names"]
    other.reads(".news", f"{names[reading.player]} a fait le plus petit dé")
    reader.reads(".solution", SOLUTION)
    reader.reads(".prompt", f"Au tour d'{names[answering.player]}")
    expect(other("body")).not_to_contain_text(SOLUTION)
    reader.looks_right("reader")


def test_a_hint_stays_when_my_turn_comes_and_goes_with_its_riddle(phone, server):
    seats = riddles(server)
    second = phone(seat=seats[1])
    second.tap("Coup de pouce")
    second.sees(".notice")
    hint = second(".notice").inner_text()
    plays(seats[0], "pass")
    second.reads(".prompt", "À vous !")
    second.reads(".notice", hint)
    second.send("Votre réponse", SOLUTION)
    for seat in seats:
        plays(seat, "advance")
    second.reads(".news", "Devinette n° 2")
    expect(second(".notice")).to_have_count(0)


def test_typing_on_while_another_solves_presses_nothing(phone, server):
    seats = riddles(server)
    second = phone(seat=seats[1])
    second.box("Votre réponse").press_sequentially("victor")
    sent = second.posts()
    plays(seats[0], "answer", text=SOLUTION)
    expect(second.button("Devinette suivante")).to_be_enabled()
    second.page.keyboard.type(" hub\n")
    expect(second.box("Votre réponse")).to_have_value("victor hub")
    assert sent == []


def test_a_double_tap_on_a_right_answer_does_nothing_more(phone, server):
    first = phone(seat=riddles(server)[0])
    first.box("Votre réponse").fill(SOLUTION)
    sent = first.posts()
    first.double_tap("Répondre", lambda: expect(first.button("Contester…")).to_be_enabled())
    first.tap("Règles")
    assert len(sent) == 1


def test_a_double_tap_on_next_does_not_pass_on_the_next_riddle(phone, server):
    seats = riddles(server)
    second = phone(seat=seats[1])
    plays(seats[0], "answer", text=SOLUTION)
    plays(seats[0], "advance")
    second.reads(".clock", re.compile(r"Suite dans \d+ s"))
    sent = second.posts()
    second.double_tap("Devinette suivante", lambda: expect(second.button("Passer")).to_be_enabled())
    second.tap("Règles")
    assert len(sent) == 1


def test_a_right_sound_in_the_wrong_spelling_is_explained(phone, server):
    riddle = LONG_RIDDLE | {
        "wordplay": "Les Rennes du shopping",
        "original": "Les Reines du shopping",
    }
    first = phone(seat=riddles(server, deck=[riddle])[0])
    first.send("Votre réponse", "les rênes du shopping")
    first.reads(".news", "ici, l'orthographe compte")


def test_resigning_says_what_it_does_to_the_riddle_and_the_game(phone, server):
    seats = riddles(server, ["Léa", "Tom", "Anne"], reader="player")
    other, reader = phone(seat=seats[0]), phone(seat=seats[-1])
    for one, warning in ((reader, "cette devinette s'arrêtera"), (other, "met fin à la partie")):
        one.tap("Menu")
        one.tap("Abandonner la partie")
        expect(one("dialog").last).to_contain_text(warning)
        if one is reader:
            plays(seats[-1], "resign")
            other.reads(".news", "sa devinette s'arrête là")
