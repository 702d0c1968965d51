"""From the home page to a table."""

import pytest
from playwright.sync_api import expect

from phonoludic import match
from phonoludic.games import deconnaissance

from .phone import AXE, needed


def test_axe_is_there_to_check_each_screen_and_finds_a_fault(phone):
    needed(AXE.exists(), "axe-core")
    lea = phone()
    lea("main").evaluate("main => document.body.append(document.createElement('input'))")
    with pytest.raises(AssertionError, match="label"):
        lea.looks_right("unlabelled")


def test_the_home_page_shows_both_games_and_where_to_type_a_code(phone):
    lea = phone()
    lea.reads(".panel:has(.lid.syllabus)", "Jouer contre les robots")
    lea.sees(".lid.deconnaissance", lea.box("Code de la table"), lea.button("Deviner"))
    lea.looks_right("home")


@pytest.mark.parametrize(
    ("game", "example"), [("syllabus", "MÂT + ROND = marron"), ("deconnaissance", "Victor Hublot")]
)
def test_an_example_teaches_the_first_move_before_any_clock_runs(phone, game, example):
    lea = phone()
    sent = lea.posts()
    lea.tap(lea(f"[href='#/solo/{game}']"))
    lea.reads(".lesson", example)
    lea.sees(lea.button("Commencer la partie"))
    lea.looks_right(f"lesson-{game}")
    assert sent == []
    lea.tap("Commencer la partie")
    expect(lea(".players li")).to_have_count(3)
    lea.sees(".prompt", ".speaking")
    lea.looks_right(f"start-{game}")


def test_forts_en_theme_is_taught_by_an_example_that_it_accepts(phone):
    lea = phone("#/solo/syllabus")
    lea.tap(lea("summary"))
    lea.box("Forts en thème").check()
    expect(lea(".lesson")).to_contain_text("chaque lettre compte")
    expect(lea(".lesson")).not_to_contain_text("comptent pour leur son")
    first, _, second, _, word = lea(".example p").inner_text().split()
    assert match(first, second, word=word, rules="forts-en-theme")


def test_children_have_their_tiles_and_their_words(phone):
    lea = phone("#/new/syllabus")
    lea.box("Tuiles pour enfants").check()
    lea.box("Mots acceptés").select_option(label="Mots d'enfants seulement")
    options = lea.send("Votre nom", "Léa").request.post_data_json["options"]
    assert (options["deck"], options["vocabulary"]) == ("children", "children")
    expect(lea(".chosen")).to_contain_text("Tuiles pour enfants · Mots d'enfants seulement")


def test_a_table_that_was_closed_meanwhile_is_no_longer_listed(phone, server):
    (seat,) = server.table("syllabus", 1, start=False)
    lea = phone(seat=seat)
    lea.tap("Jouer")
    lea.sees(".latest")
    seat.delete().raise_for_status()
    lea.page.reload()
    lea.sees(".lid.deconnaissance")
    expect(lea(".latest")).to_have_count(0)


def test_a_double_tap_opens_one_table(phone):
    lea = phone("#/new/syllabus")
    lea.box("Votre nom").fill("Léa")
    lea.looks_right("options-syllabus")
    sent = lea.posts()
    with lea.holding("**/api/tables"):
        lea.double_tap("Ouvrir la table")
        lea.box("Votre nom").press("Enter")
        expect(lea.button("Ouvrir la table")).to_have_attribute("aria-busy", "true")
    lea.sees(".table-code")
    assert len(sent) == 1


def test_a_refused_name_is_not_remembered(phone):
    lea = phone("#/new/syllabus")
    assert not lea.send("Votre nom", "\u200b").ok
    lea.sees(".notice.no")
    lea.go("#/solo/syllabus")
    lea.tap("Commencer la partie")
    expect(lea(".players")).to_contain_text("Joueur")


def test_options_outlive_a_change_of_language_and_a_reload(phone):
    lea = phone("#/new/syllabus")
    lea.box("Votre nom").fill("Léa")
    lea.box("Forts en thème").check()
    lea.box("Langue").select_option(label="English")
    expect(lea.box("Your name")).to_have_value("Léa")
    lea.page.reload()
    expect(lea.page.get_by_role("switch", name="Harder")).to_be_checked()


def test_several_themes_are_chosen_with_their_riddles_counted(phone):
    themes, lea = ["Cinéma", "Sport"], phone("#/new/deconnaissance")
    lea.box("pas de gros mots").uncheck()
    lea.box("Devinettes").select_option(label="Faciles")
    lea.tap(lea("summary"))
    for theme in themes:
        lea.tap(lea(".themes button").filter(has_text=theme))
    count = sum(one.theme in themes and one.difficulty == 1 for one in deconnaissance.riddles())
    expect(lea("summary")).to_have_text(f"2 thèmes · {count} devinettes")
    lea.looks_right("options-deconnaissance")
    assert lea.send("Votre nom", "Léa").request.post_data_json["options"]["themes"] == themes
    expect(lea(".chosen")).to_contain_text("Cinéma, Sport")


def test_a_mistyped_code_can_be_mended(phone, server):
    (host,) = server.table("syllabus", 1, start=False)
    tom = phone()
    tom.box("Code de la table").fill(host.table[1:])
    tom.tap("Rejoindre")
    tom.reads(".notice.no", f"Aucune table n'a le code {host.table[1:]}")
    expect(tom.box("Code de la table")).to_have_value(host.table[1:])
    tom.looks_right("no-table")
    tom.box("Code de la table").fill(host.table.lower())
    tom.tap("Rejoindre")
    tom.sees(tom.button("Prendre place"))


def test_the_server_is_said_to_be_out_of_reach_only_while_it_is(phone):
    lea = phone("#/solo/syllabus")
    lea.sees(".lesson")
    lea.page.context.set_offline(True)
    lea.tap("Commencer la partie")
    lea.reads(".notice.no", "Serveur injoignable")
    lea.page.context.set_offline(False)
    expect(lea(".notice.no")).to_have_count(0)
