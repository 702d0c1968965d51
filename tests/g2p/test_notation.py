"""Numerals, units, abbreviations and addresses: the words that are said for them."""

import pytest
from conftest import ROOT, cases
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from phonoludic import to_ipa
from phonoludic.g2p.phrase.numerals import cardinal
from phonoludic.g2p.phrase.shapes import compiled
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.phrase.units import UNITS
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.phonemes import from_ipa
from phonoludic.resources import resource_rows
from phonoludic.text.typed import MAX_TEXT, tidy

JOINTS = {"pause": ", ", "space": " ", "hyphen": "-", "clitic": "-", "elision": "'"}


def said(text):
    tokens, unread = tokenize(tidy(text), SHIPPED)
    assert unread == [], text
    return "".join(JOINTS[token.joint] + token.text for token in tokens).removeprefix(", ")


def loosely(ipa):
    return from_ipa(ipa).translate(str.maketrans("ɛɔœɑ", "eoøa", "ə"))


@pytest.mark.parametrize(("text", "words", "kind"), cases("notation.tsv"))
def test_a_notation_becomes_its_words(text, words, kind):
    assert said(text) == words


@pytest.mark.parametrize(("text", "parts"), cases("notation_sounds.tsv"))
def test_a_notation_has_its_sounds(text, parts):
    ipa = loosely(to_ipa(text))
    assert any(
        ipa.endswith(loosely(part[:-1])) if part.endswith("$") else loosely(part) in ipa
        for part in parts.split("|")
    ), ipa


@pytest.mark.parametrize("apostrophe", "'’‘‛❛❜´`ˊˋ΄′‵ʹʼʻʽʾˈ᾽᾿՚׳ꞌꞋ＇\x92")
def test_whatever_is_typed_for_an_apostrophe_elides(apostrophe):
    assert to_ipa(f"l{apostrophe}ami d{apostrophe}aujourd{apostrophe}hui") == "lami doʒuʁdɥi"


def test_the_words_of_a_notation_share_its_place_and_only_numbers_are_from_digits():
    text = "l'A4 coûte 1,50 € le 1ᵉʳ"
    tokens, _ = tokenize(text, SHIPPED)
    assert [(t.text, text[t.start : t.end], t.from_digits) for t in tokens] == [
        ("l", "l", False),
        ("A", "A4", False),
        ("quatre", "A4", True),
        ("coûte", "coûte", False),
        ("un", "1,50 €", True),
        ("euro", "1,50 €", False),
        ("cinquante", "1,50 €", True),
        ("le", "le", False),
        ("premier", "1ᵉʳ", True),
    ]


def test_letters_beside_digits_are_spelled():
    assert to_ipa("CO2") == "seo dø"


def test_every_unit_is_read_after_a_number():
    unchanged = {symbol for symbol in UNITS if said(f"3 {symbol}") == f"trois {symbol}"}
    assert unchanged == {"bits", "dollars", "euros", "francs"}  # these are their own names


@pytest.mark.parametrize("place", ["{}", "un {} Ami", "un {} ami", "3 {} 4"])
def test_every_abbreviation_without_a_context_is_read_in_any_place(place):
    for spellings, context, *_ in resource_rows("g2p/phrase/abbreviations.tsv"):
        for spelling in [] if context else spellings.split("|"):
            assert said(place.format(spelling)) != place.format(spelling)


@pytest.mark.parametrize("table", ["notations", "addresses", "abbreviations"])
def test_every_context_compiles_and_leaves_the_groups_to_the_notation(table):
    rows = [row for row in resource_rows(f"g2p/phrase/{table}.tsv") if row[0] != "?"]
    assert [row for row in rows if any(compiled(side).groups for side in row[1].split("_"))] == []


PIECES = [*"0123/.,:-+ '\"()·@#€$°%²⁶½hmkeIVXA", "00", "12", "2024", " 000", "er", "le ", "fr", "M"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_tokens_keep_their_order_and_no_digit_is_lost(typed):
    text = tidy(typed)
    tokens, _ = tokenize(text, SHIPPED)
    spans = [(token.start, token.end) for token in tokens]
    assert spans == sorted(spans)
    covered = {at for start, end in spans for at in range(start, end)}
    assert covered >= {at for at, character in enumerate(text) if character.isdecimal()}


@pytest.mark.parametrize(("piece", "tokens_each"), [("1", 1), ("l'", 1), ("a.", 1), ("²", 0)])
def test_the_longest_text_is_read_whole(piece, tokens_each):
    count = MAX_TEXT // len(piece)
    assert len(tokenize(piece * count, SHIPPED)[0]) == tokens_each * count


def test_the_manual_says_what_is_said():
    page = (ROOT / "docs" / "notation.md").read_text("utf-8")
    table = page.partition("|---|---|---|\n")[2].partition("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    assert rows
    assert ["; ".join(map(said, row[1].split("; "))) for row in rows] == [row[2] for row in rows]


@given(st.integers(0, 3_000) | st.integers(0, 10**15 - 1))
def test_a_number_made_of_its_halves_is_as_num2words_says_it(number):
    assert cardinal(str(number)) == num2words(number, lang="fr").split()
