"""The referee, for a table that has the real box."""

from playwright.sync_api import expect


def test_the_cards_are_drawn_as_they_were_read(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("PLAT")
    lea.box("Carte 2").fill("HAUT")
    lea.reads(".verdict", "✓ plateau")
    expect(lea(".said")).to_have_text(["PLAT/plat/", "HAUT/o/", "plateau/plato/"])
    lea.looks_right("referee-cards")
    lea.box("Forts en thème").check()
    expect(lea(".verdict")).to_contain_text("Refusé")
    lea.raise_keyboard("Carte 1")
    lea.sees(lea.box("Carte 1"), ".verdict")


def test_no_valid_word_is_hidden_and_one_can_be_claimed(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("CON THÉ")
    expect(lea(".output .chips")).to_contain_text("conter")
    more = lea.page.get_by_role("button", name="autres mots")
    shown, hidden = lea(".output .chips li").count(), int(more.inner_text().split()[2])
    lea.tap(more)
    expect(lea(".output .chips li")).to_have_count(shown + hidden)
    for word, verdict in [("conter", "✓ conter"), ("contour", "✗ Refusé")]:
        lea.box("Mot annoncé").fill(word)
        expect(lea(".verdict")).to_have_text(verdict)


def test_cards_are_added_removed_and_cleared(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("MÂT")
    lea.box("Carte 2").fill("SCIE")
    lea.tap("Une carte de plus")
    expect(lea.box("Carte 3")).to_be_focused()
    lea.page.keyboard.type("ROND")
    lea.tap("Retirer la carte 2")
    expect(lea(".verdict")).to_have_text("✓ marron")
    lea.tap("Tout effacer")
    expect(lea(".verdict")).to_have_count(0)
    expect(lea.box("Carte 1")).to_have_value("")


def test_what_was_typed_outlives_a_change_of_language_or_page_and_a_reload(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("PLAT + HAUT")
    lea.box("Forts en thème").check()
    lea.box("Langue").select_option(label="English")
    lea.tap(lea("[href='#/workshop']"))
    lea.page.reload()
    lea.tap(lea("[href='#/referee']"))
    expect(lea(".verdict")).to_have_text("✗ Refused")


def test_an_answer_is_drawn_word_by_word(phone):
    lea = phone("#/referee/pun")
    lea.box("Jeu de mots attendu").fill("Victor Hublot")
    lea.box("Réponse donnée").fill("victor ubleau")
    lea.reads(".verdict", "Bonne réponse")
    expect(lea(".said")).to_have_text(["Victor✓ victor", "Hublot✓ ubleau"])
    lea.box("Original (facultatif, mais le verdict est plus sûr)").fill("Victor Hugo")
    lea.box("Réponse donnée").fill("victor hugo")
    lea.reads(".verdict", "L'original")
    expect(lea(".said.no")).to_have_text("Hublot✗ hugo")
    lea.looks_right("referee-pun")


def test_a_word_refused_for_its_rarity_is_not_drawn_as_another_sound(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("MÂT ROND")
    lea.box("Mot annoncé").fill("maron")
    expect(lea(".output")).to_contain_text("trop rare")
    expect(lea(".sum")).not_to_contain_text("≠")
    expect(lea(".chips")).to_contain_text("marron")


def test_a_right_answer_has_no_fault_drawn(phone):
    lea = phone("#/referee/pun")
    lea.box("Jeu de mots attendu").fill("L'Eurévision")
    lea.box("Réponse donnée").fill("eurevision")
    lea.reads(".verdict", "Bonne réponse")
    expect(lea(".said.no")).to_have_count(0)


def test_two_cards_are_read_in_either_order_as_in_the_game(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("HAUT PLAT")
    lea.reads(".verdict", "✓ plateau")
    expect(lea(".said")).to_have_text(["PLAT/plat/", "HAUT/o/", "plateau/plato/"])
    expect(lea("main")).to_contain_text("dans l'autre sens")
    lea.box("Carte 1").fill("PEAU CHAT")
    lea.reads(".verdict", "✓ chapeau")
    expect(lea("main")).to_contain_text("pocha")
    lea.box("Mot annoncé").fill("chapo")
    expect(lea(".output")).to_contain_text("trop rare")


def test_cards_without_accents_that_make_nothing_familiar_get_a_reminder(phone):
    lea = phone("#/referee")
    lea.box("Carte 1").fill("mat rond")
    expect(lea("main")).to_contain_text("porte un accent")
