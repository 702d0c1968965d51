"""The workshop."""

from playwright.sync_api import expect

from phonoludic import puns

RULES = "Fichier de règles"


def test_a_charade_has_as_many_cards_as_it_takes_and_enter_keeps_the_search(phone):
    lea = phone("#/workshop")
    lea.tap("Charades")
    lea.box("Mot ou expression").fill("ordinateur")
    lea.box("Mot ou expression").press("Enter")
    expect(lea(".chips")).to_contain_text("NATTE + HEURE")
    lea.looks_right("find")
    lea.box("Mot ou expression").fill("la mer Noire")
    lea.tap("Jeux de mots")
    expect(lea(".chips")).to_contain_text("la mère Noire")


def test_a_charade_comes_with_its_clues(phone):
    lea = phone("#/workshop")
    lea.tap("Charades")
    lea.box("Mot ou expression").fill("poubelle")
    best = lea(".charade-lines").first
    expect(best).to_contain_text("Mon premier")
    expect(best.locator("b")).to_have_text(["POU", "BELLE", "poubelle"])
    lea.looks_right("find-clues")


def test_puns_are_found_on_a_topic_with_their_originals(phone):
    lea = phone("#/workshop")
    lea.tap("Jeux de mots")
    lea.box("Sujet").fill("cuisine")
    best = puns(topic="cuisine", family=True)[0]
    expect(lea(".chips li").first).to_have_text(f"{best.wordplay} ({best.original})")
    lea.looks_right("find-topic")


def test_coarse_words_are_left_out_until_they_are_asked_for(phone):
    lea = phone("#/workshop")
    lea.box("Mot ou expression").fill("perde")
    expect(lea(".chips, .output p:not(.waiting)")).to_be_visible()
    expect(lea(".output")).not_to_contain_text("merde")
    lea.box("Pas de gros mots").uncheck()
    expect(lea(".chips")).to_contain_text("merde")


def test_a_transcription_keeps_its_lines(phone):
    lea = phone("#/workshop/transcribe")
    lea.page.get_by_role("textbox").fill("les\noiseaux")
    expect(lea(".ipa")).to_be_visible()
    assert lea(".ipa").inner_text() == "le\nwazo"


def test_a_list_goes_on_past_twenty(phone):
    lea = phone("#/workshop")
    lea.box("Mot ou expression").fill("chanter")
    expect(lea(".chips li")).to_have_count(20)
    lea.tap("En voir plus")
    expect(lea(".chips li")).to_have_count(80)


def test_a_transcription_is_copied_and_its_text_is_kept(phone):
    lea = phone("#/workshop/transcribe")
    lea.page.context.grant_permissions(["clipboard-read"])
    text = lea.page.get_by_role("textbox")
    text.fill("petite")
    lea.page.get_by_role("combobox", name="Accent").select_option("quebec")
    lea.page.reload()
    expect(lea(".ipa")).to_have_text("pət͡sɪt")
    lea.tap("Copier")
    lea.sees(lea.button("Copié ✓"))
    assert lea.page.evaluate("navigator.clipboard.readText()").strip() == "pət͡sɪt"
    lea.looks_right("transcribe")


def test_two_texts_are_compared(phone):
    lea = phone("#/workshop/compare")
    lea.box("Premier texte").fill("il est ailleurs")
    lea.box("Second texte").fill("il est tailleur")
    lea.reads(".verdict", "✓ Ça se dit pareil")
    lea.box("Second texte").fill("il est meilleur")
    lea.reads(".verdict", "✗")
    expect(lea(".said.no")).to_contain_text("meilleur")
    expect(lea(".output")).to_contain_text("Ils riment")
    lea.looks_right("compare")


def test_each_fault_of_a_rule_file_shows_at_its_line_and_no_longer_than_it_holds(phone):
    lea = phone("#/workshop/rules")
    lea.box(RULES).fill("extends standard\ny ->\nɛ -> a\nb => p")
    lea.page.reload()
    expect(lea(".line.wrong .copy")).to_have_text(["y ->", "b => p"])
    for note in lea(".line.wrong .note").all():
        own, line = note.bounding_box(), note.locator("..").bounding_box()
        assert own["y"] == line["y"]
    lea.looks_right("rules-errors")
    lea.box(RULES).press("ControlOrMeta+End")
    expect(lea(".note.open")).to_contain_text("Ligne 4")
    expect(lea(".note.open")).to_be_in_viewport(ratio=1)
    lea.looks_right("rules-note")

    with lea.holding("**/accent-check"):
        lea.box(RULES).fill("extends standard\nɛ -> a")
        expect(lea(".note, .notice.no")).to_have_count(0)
    expect(lea(".line.remarked .copy")).to_have_text("ɛ -> a")


def test_merges_are_grouped_by_rule_and_the_accent_can_transcribe(phone):
    lea = phone("#/workshop/rules")
    with lea.holding("**/accent-compare"):
        lea.box(RULES).fill("extends standard\nrue: y -> u\nbain: b -> p")
        expect(lea(".waiting")).to_have_text("Comparaison avec l'accent standard…")
    expect(lea(".merges").filter(has_text="Règle rue")).to_contain_text("tu = tout")
    expect(lea(".merges").filter(has_text="Règle bain").locator("li")).to_have_count(13)
    lea.looks_right("rules-merges")
    lea.tap("Transcrire avec cet accent")
    lea.page.get_by_role("textbox", name="Texte").fill("la rue")
    expect(lea(".ipa")).to_have_text("la ʁu")


def test_every_example_of_the_help_is_a_sound_rule(phone, server):
    lea = phone("#/workshop/rules")
    lea.tap(lea("summary"))
    lea.looks_right("rules-help")
    examples = lea(".notation dt").all_text_contents()
    assert len(examples) > 5
    assert server.post("accent-check", {"text": "\n".join(examples)}).json()["errors"] == []


def test_an_older_tab_does_not_overwrite_newer_rules(phone):
    lea = phone("#/workshop/rules")
    older = lea.box(RULES)
    expect(older).to_be_visible()
    lea.page = lea.page.context.new_page()
    lea.go("#/workshop/rules")
    lea.box(RULES).fill("% newer")
    expect(older).to_have_value("% newer")
    older.press("ControlOrMeta+End")
    older.press("!")
    expect(lea.box(RULES)).to_have_value("% newer!")


def test_a_search_that_took_too_long_can_be_tried_again(phone):
    lea, slow = phone("#/workshop"), {"error": "trop long", "reason": "time"}
    lea.page.route("**/rhymes", lambda route: route.fulfill(status=413, json=slow), times=1)
    lea.box("Mot ou expression").fill("rose")
    lea.tap("Réessayer")
    expect(lea(".chips")).to_contain_text("morose")


def test_the_first_accent_shows_nothing_coarse_and_a_barren_rule_says_why(phone):
    lea = phone("#/workshop/rules")
    expect(lea(".merges")).to_contain_text("tu = tout")
    expect(lea(".merges")).not_to_contain_text("cul")
    lea.box(RULES).fill("extends standard\nrare: ŋ -> n / # _")
    expect(lea(".notice")).to_contain_text("rare")


def test_a_faulty_accent_is_refused_in_french(phone):
    lea = phone("#/workshop/rules")
    lea.box(RULES).fill("y ->")
    lea.tap("Transcrire")
    lea.page.get_by_role("combobox", name="Accent").select_option(label="Celui que j'ai écrit")
    lea.page.get_by_role("textbox").fill("rue")
    lea.reads(".notice.no", "Accent, ligne 1")
