"""Contesting the referee."""

import re

from playwright.sync_api import expect
from serving import MARRON, Server

from .scenes import plays, riddles, says, table


def test_a_vote_that_is_won_is_announced_with_who_and_which_word(phone, server):
    lea, tom = (phone(seat=seat) for seat in table(server, "syllabus", **MARRON))
    lea.send("Votre mot", "macron")
    lea.tap("Insister…")
    expect(lea("dialog")).to_contain_text("La table va voter")
    lea.looks_right("appeal")
    lea.tap(lea(".motions button").first)
    tom.reads(".ballot", "Léa demande d'accepter « macron »")
    tom.reads(".clock", re.compile(r"\d+ s pour décider"))
    lea.reads(".ballot", "On attend Tom")
    tom.looks_right("ballot")
    tom.tap("Oui, accepter")
    for one in (lea, tom):
        one.reads(".news", "Décision changée : « macron » de Léa est accepté")
        one.hears("« macron » de Léa est accepté")
        expect(one("body")).not_to_contain_text("La table vote")


def test_a_veto_asks_first_and_its_outcome_is_announced(phone, server):
    seats = table(server, "syllabus", ["Anne", "Tom"], **MARRON)
    tom = phone(seat=seats[1])
    for word, agrees, news in [
        ("marron", False, "Demande rejetée. « marron » d'Anne reste accepté."),
        ("chapeau", True, "« chapeau » d'Anne est refusé. La tuile est reprise."),
    ]:
        says(seats[0], word)
        tom.reads(".news", word)
        assert tom.button("Contester…").bounding_box()["height"] >= 44
        tom.tap("Contester…")
        assert seats[0].look()["motion"] is None
        tom.tap(f"Refuser « {word} » d'Anne")
        tom.reads(".ballot", "On attend Anne")
        seats[0].post("votes", {"agrees": agrees}).raise_for_status()
        tom.reads(".news", news)


def test_a_vote_that_runs_out_is_announced(phone, tmp_path):
    hasty = "from phonoludic.games import pace; pace._VOTE_SECONDS = 1"
    with Server(tmp_path, first=hasty) as server:
        seats = table(server, "syllabus", **MARRON)
        lea = phone(seat=seats[0], url=server.url)
        says(seats[0], "marron")
        plays(seats[1], "veto", "motions")
        lea.reads(".news", "Le vote a expiré. « marron » de Léa reste accepté.")


def test_a_refusal_because_of_a_vote_goes_with_the_vote(phone, server):
    seats = table(server, "syllabus", **MARRON)
    says(seats[0], "marron")
    lea = phone(seat=seats[0])
    lea.box("Votre mot").fill("chapeau")
    with lea.holding("**/claims*"):
        lea.tap("Poser")
        plays(seats[1], "veto", "motions")
    lea.reads(".notice.no", "vote")
    lea.tap("Non, garder")
    expect(lea(".notice.no")).to_have_count(0)
    expect(lea.box("Votre mot")).to_have_value("chapeau")


def test_a_contest_says_whether_it_accepts_or_refuses_and_can_be_taken_back(phone, server):
    answering, reading = riddles(server, reader="player")
    name = reading.look()["names"][answering.player]
    plays(answering, "answer", text="un marin")
    reader = phone(seat=reading)
    for verb, outcome in [("Accepter", "est accepté"), ("Refuser", "est refusé")]:
        reader.tap("Contester…")
        expect(reader("dialog")).to_contain_text("C'est vous qui décidez")
        reader.tap(f"{verb} « un marin » de {name}")
        reader.reads(".news", f"« un marin » de {name} {outcome}")


def test_one_person_among_bots_can_insist_on_a_word(phone, server):
    lea = phone(seat=table(server, "syllabus", ["Léa"], bots=1, wait=600, **MARRON)[0])
    lea.send("Votre mot", "macron")
    lea.tap("Insister…")
    lea.tap(lea(".motions button").first)
    expect(lea(".cloth .face")).to_have_count(2)
    expect(lea.box("Votre mot")).to_have_value("")


def test_a_ruling_leaves_the_news_at_the_next_move_and_its_word_stays_refused(phone, server):
    seats = table(server, "syllabus", **MARRON)
    lea = phone(seat=seats[0])
    says(seats[0], "marron")
    plays(seats[1], "veto", "motions")
    lea.tap("Oui, refuser")
    lea.reads(".news", "La tuile est reprise")
    lea.send("Votre mot", "marron")
    lea.reads(".notice.no", "La table a refusé « marron »")
    says(seats[1], "chapeau")
    expect(lea(".news p")).to_have_text("Tom : CHAT + PEAU = chapeau.")


def test_a_vote_says_whose_later_answer_it_would_undo(phone, server):
    first, second, third = riddles(server, ["Léa", "Tom", "Anne"])
    plays(first, "answer", text="un marin")
    plays(second, "answer", text="Victor Hublot")
    plays(first, "overrule", "motions", turn=0)
    name = second.look()["names"][second.player]
    phone(seat=third).reads(".ballot", f"{name} a répondu après")
