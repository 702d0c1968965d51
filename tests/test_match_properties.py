import contextlib
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import product

from conftest import MONOSYLLABLES, spellings
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import PhonoludicError, match
from phonoludic.g2p.card import card_readings, sounded_forms
from phonoludic.g2p.liaison import liaison_forms
from phonoludic.lexicon.entry import Entry, Tag, Tier
from phonoludic.lexicon.index import open_index
from phonoludic.lexicon.store import as_lexicon
from phonoludic.matching.spelled import each_has_one, spelled_by, vowel_spans
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.phonemes import GLIDES, SILENT, VOWELS
from phonoludic.text.typed import fold

cards = st.sampled_from([*MONOSYLLABLES[:300], "tion", "ble", "chan", "ter", "k", "ron", "ge"])
rule_sets = st.sampled_from(["standard", "forts-en-theme", "by-ear"])
ACCENT = named_accent("standard")


@cache
def common_words():
    """Every common word by its sounds and by its letters, with no key, trie or sieve."""
    by_sound, by_letters = defaultdict(list), defaultdict(list)
    for line in bytes(open_index().section("dictionary.records")).decode().splitlines():
        entry = Entry(*line.split("\t"))
        if entry.tier == Tier.COMMON:
            by_letters[fold(entry.spelling)].append(entry)
            for variant in ACCENT._ear.variants(entry.form):
                by_sound[variant].append(entry)
    return by_sound, by_letters


def naive_words(first, second):
    by_sound, by_letters = common_words()
    found = [e for e in by_letters[fold(first + second)] if spelled_by([first, second], e)]
    readings = card_readings(second, as_lexicon(None))
    lasts = [entry for entry in readings if Tag.INNER not in entry.tags] or readings
    for left, right in product(card_readings(first, as_lexicon(None)), lasts):
        starts = [left.form, *sounded_forms(left.form)]
        if right.form[0] in VOWELS + GLIDES:
            starts += liaison_forms(first, left.form)
        for start in starts:
            for variant in ACCENT._card_ear.variants(start + right.form):
                found += by_sound[variant]
            if (said := right.form.rstrip(SILENT)).endswith("ə"):
                for variant in ACCENT._card_ear.variants(start + said[:-1] + "E"):
                    found += [e for e in by_sound[variant] if "E" in e.form]
    return {entry.spelling for entry in found}


@given(cards, st.lists(cards, min_size=15, max_size=15))
def test_the_fast_matcher_equals_a_naive_one(first, seconds):
    for second in seconds:
        result = match(first, second, vocabulary="common")
        expected = naive_words(first, second)
        assert (result.accepted, set(spellings(result.words))) == (bool(expected), expected)


@given(st.randoms(use_true_random=False))
def test_the_shortcut_for_spelled_words_equals_an_alignment(chance):
    entry = chance.choice(spelled_words())
    for cut in range(1, len(entry.spelling)):
        parts = [entry.spelling[:cut], entry.spelling[cut:]]
        assert spelled_by(parts, entry) == each_has_one([*map(fold, parts)], vowel_spans(entry))


@cache
def spelled_words():
    return [entries[0] for entries in common_words()[1].values() if entries]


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
