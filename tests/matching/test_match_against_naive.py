import contextlib
import unicodedata
from functools import cache

import pytest
from conftest import MONOSYLLABLES, spellings
from hypothesis import given, settings
from hypothesis import strategies as st
from naive import naive_words

from phonoludic import Accent, Lexicon, PhonoludicError, match, pairs
from phonoludic.g2p.cards import card_line, computed_card, read_card
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.rules import RULE_SETS
from phonoludic.matching.spelled import each_has_one, spelled_by, vowel_spans
from phonoludic.phonology.accent import accent_names
from phonoludic.text.typed import fold

SYLLABLES = ["tion", "ble", "chan", "ter", "k", "ron", "ge"]
cards = st.sampled_from([*MONOSYLLABLES[:300], *SYLLABLES])
rule_sets = st.sampled_from(list(RULE_SETS))
DECK = [
    *MONOSYLLABLES[:60],
    *SYLLABLES,
    "mât",
    "rond",
    "plat",
    "haut",
    "mai",
    "son",
    "bon",
    "heure",
]
USERS_ACCENTS = [
    "extends standard\n[+voice, -sonorant] -> [-voice] / _ #",
    "extends standard\n::consonant:: -> 0 / ::consonant:: _ # (optional)",
    "<t> -> t\nextends standard\nʁ -> 0 / _ ::consonant::\np -> b",
]


@pytest.mark.parametrize("accent", accent_names())
@settings(max_examples=12)
@given(st.lists(st.sampled_from(DECK), min_size=6, max_size=6, unique=True))
def test_match_equals_a_naive_matcher_under_every_rule_set_and_vocabulary(accent, deck):
    for first, second in ((one, other) for one in deck for other in deck):
        for vocabulary in ("common", "dictionary", "all"):
            for name, rules in RULE_SETS.items():
                result = match(first, second, rules=name, accent=accent, vocabulary=vocabulary)
                expected = naive_words((first, second), rules, accent, vocabulary)
                assert (result.accepted, set(spellings(result.words))) == (bool(expected), expected)


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*DECK[:25], "ra", "mi", "ti"]), min_size=3, max_size=3))
def test_three_cards_equal_the_naive_matcher(three):
    expected = naive_words(three, RULE_SETS["standard"], "standard", "all")
    assert set(spellings(match(*three, vocabulary="all").words)) == expected


@given(cards, st.lists(cards, min_size=15, max_size=15), rule_sets)
def test_a_claim_is_accepted_when_the_word_is_among_the_cards_words(first, seconds, rules):
    for second in seconds:
        words = match(first, second, rules=rules).words
        for word in match(first, second).words:
            claimed = match(first, second, rules=rules, word=word.spelling)
            assert (word.spelling in spellings(claimed.words)) == (
                word.spelling in spellings(words)
            )


@pytest.mark.parametrize(
    "options",
    [
        *({"rules": rules} for rules in RULE_SETS),
        *({"accent": accent} for accent in accent_names()[1:]),
        *({"accent": Accent(text)} for text in USERS_ACCENTS),
        {"vocabulary": "all"},
        {"vocabulary": "common", "lexicon": Lexicon(add={"dele": "dələ"}, bar=["marron"])},
    ],
)
def test_pairs_equals_trying_every_pair(options):
    deck = list(dict.fromkeys(DECK))
    tried = [
        match(first, second, **options) for first in deck for second in deck if first != second
    ]
    assert list(pairs(deck, **options)) == [result for result in tried if result]


@given(st.sampled_from(MONOSYLLABLES + SYLLABLES))
def test_a_packed_card_is_what_reading_it_gives(text):
    assert card_line(read_card(text, SHIPPED)) == card_line(computed_card(text, SHIPPED))


def test_a_users_word_changes_a_card_that_is_packed():
    assert not match("CHAT", "ROND", word="marron")
    assert match("CHAT", "ROND", word="marron", lexicon=Lexicon(add={"chat": "ma"}))


@given(st.randoms(use_true_random=False))
def test_the_shortcut_for_spelled_words_equals_an_alignment(chance):
    entry = chance.choice(common_words())
    for cut in range(1, len(entry.spelling)):
        parts = [entry.spelling[:cut], entry.spelling[cut:]]
        assert spelled_by(parts, entry) == each_has_one([*map(fold, parts)], vowel_spans(entry))


@cache
def common_words():
    return list(SHIPPED.vocabularies[Tier.COMMON])


@given(cards, st.lists(cards, min_size=15, max_size=15), rule_sets)
def test_a_variant_accepts_only_what_standard_accepts(first, seconds, rules):
    for second in seconds:
        result = match(first, second, rules=rules)
        assert result.accepted == (result.reason in ("by_ear", "silent_letter", "as_spelled"))
        assert set(spellings(result.words)) <= set(spellings(match(first, second).words))


@given(cards, cards, rule_sets)
def test_case_decomposed_accents_and_stray_spaces_change_nothing(first, second, rules):
    plain = match(first, second, rules=rules)
    messy = match(
        f" {unicodedata.normalize('NFD', first.upper())}\t", f"\u00a0{second.title()}", rules=rules
    )
    assert (messy.words, messy.reason, messy.ipa) == (plain.words, plain.reason, plain.ipa)


@given(st.lists(st.text(st.characters(), max_size=70) | cards, max_size=9))
def test_any_text_gives_a_result_or_our_own_error(texts):
    with contextlib.suppress(PhonoludicError):
        result = match(*texts)
        assert result.to_dict()["accepted"] == bool(result.words)
        assert result.explain().isprintable()
