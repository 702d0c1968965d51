"""Patterns, rhymes, neighbours and minimal pairs, each against a plain scan of the lexicon."""

import json
import pickle
from collections import Counter
from functools import cache
from math import log2

import pytest
from conftest import spellings
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from phonoludic import (
    Lexicon,
    PhonoludicError,
    derive,
    find_words,
    functional_load,
    homophones,
    minimal_pairs,
    neighbours,
    rhymes,
    to_ipa,
)
from phonoludic.g2p.named import readings_of
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.phonemes import EVERY_VOWEL, FEATURES, SOUNDS, VOWELS, from_ipa, in_ipa

ENTRIES = list(SHIPPED.vocabularies[Tier.COMMON])
SAID = [from_ipa(entry.ipa) for entry in ENTRIES]
words = st.sampled_from([e.spelling for e in ENTRIES if e.frequency > 5 and e.spelling.isalpha()])
accents = st.sampled_from(["standard", "quebec"])


@cache
def forms(accent, speaker="merging_speaker"):
    """Each word is said on its own, which the searches never do."""
    say = getattr(named_accent(accent), speaker).say
    return [say([entry])[0] for entry in ENTRIES]


def own_form(word, accent, speaker="merging_speaker"):
    return getattr(named_accent(accent), speaker).say(readings_of(word, Tier.COMMON, SHIPPED))[0]


TOKENS = {in_ipa(sound): sound for sound in SOUNDS} | {
    "::vowel::": VOWELS,
    "[+nasal]": [sound for sound, own in FEATURES.items() if "nasal" in own],
    "[bd]": "bd",
}


@settings(max_examples=12)
@given(
    st.lists(st.sampled_from(sorted(TOKENS)), min_size=1, max_size=2), st.booleans(), st.booleans()
)
def test_a_pattern_finds_what_a_scan_finds(tokens, at_start, at_end):
    def holds(sounds):
        last = len(sounds) - len(tokens)
        return any(
            all(sounds[start + at] in TOKENS[token] for at, token in enumerate(tokens))
            for start in range(last + 1)
            if (start == 0 or not at_start) and (start == last or not at_end)
        )

    found = list(find_words(" ".join(["#"] * at_start + tokens + ["#"] * at_end)))
    scanned = {
        (e.spelling, e.ipa) for e, sounds in zip(ENTRIES, SAID, strict=True) if holds(sounds)
    }
    assert sorted((word.spelling, word.ipa) for word in found) == sorted(scanned)
    assert [w.frequency for w in found] == sorted((w.frequency for w in found), reverse=True)


@settings(max_examples=15)
@given(words, st.integers(1, 3), accents)
def test_rhymes_are_those_of_a_scan(word, shared, accent):
    own = own_form(word, accent)
    last_vowel = max(at for at, sound in enumerate(own) if sound in EVERY_VOWEL)
    names = {
        name for e in readings_of(word, Tier.COMMON, SHIPPED) for name in (e.spelling, e.lemma)
    }
    richest = Counter()
    for entry, form in zip(ENTRIES, forms(accent), strict=True):
        if form.endswith(own[last_vowel:]) and entry.spelling.isalpha():
            count = max(n for n in range(1, len(own) + 1) if form.endswith(own[-n:]))
            if count >= shared and entry.lemma.isalpha():
                richest[entry.lemma] = max(richest[entry.lemma], count)
    found = rhymes(word, shared=shared, accent=accent, limit=None)
    lemmas = {r.word.lemma: r.shared for r in found if r.word.lemma.isalpha()}
    assert lemmas.items() <= richest.items()
    missing = richest.keys() - lemmas.keys()
    has_name = {e.lemma for e in ENTRIES if e.spelling.lower() in map(str.lower, names)}
    assert missing <= has_name | names
    assert names.isdisjoint(lemmas)
    order = [(-rhyme.shared, -rhyme.word.frequency) for rhyme in found]
    assert order == sorted(order)
    assert len({rhyme.word.lemma for rhyme in found}) == len(found)


@settings(max_examples=15)
@given(words, accents)
def test_neighbours_are_those_of_a_scan(word, accent):
    own_heard, own_said = own_form(word, accent), own_form(word, accent, "phonemic_speaker")
    scanned = {
        entry.spelling
        for entry, heard, said in zip(
            ENTRIES, forms(accent), forms(accent, "phonemic_speaker"), strict=True
        )
        if heard != own_heard
        and 1 in (Levenshtein.distance(heard, own_heard), Levenshtein.distance(said, own_said))
    }
    assert sorted(spellings(neighbours(word, accent=accent))) == sorted(scanned - {word})


def entropy(uses):
    total = sum(uses.values())
    return -sum(count / total * log2(count / total) for count in uses.values() if count)


@settings(max_examples=4)
@given(st.lists(st.sampled_from("pbtdkfvszlʁ"), min_size=2, max_size=2, unique=True))
def test_pairs_and_load_are_those_of_a_scan(sounds):
    first, second = sounds
    merged = {}
    for entry, said in zip(ENTRIES, SAID, strict=True):
        merged.setdefault(said.replace(second, first), []).append((entry, said))
    scanned = {
        frozenset((one.lemma, other.lemma))
        for group in merged.values()
        for one, said in group
        for other, other_said in group
        if Levenshtein.distance(said, other_said) == 1
        and one.lemma != other.lemma
        and one.spelling != other.spelling
    }
    found = list(minimal_pairs(first, second))
    assert {frozenset((one.lemma, other.lemma)) for one, other in found} == scanned
    assert all(one.ipa.count(first) == other.ipa.count(first) + 1 for one, other in found)
    before, after = Counter(), Counter()
    for entry, heard in zip(ENTRIES, forms("standard"), strict=True):
        before[heard] += entry.frequency
        after[heard.replace(second, first)] += entry.frequency
    load = functional_load(first, second)
    assert load.pairs == len(found) == len(scanned)
    # The scan also merges words that differ in a vowel's height too, which makes a little more.
    assert load.entropy == pytest.approx(1 - entropy(after) / entropy(before), rel=0.25)
    assert functional_load(second, first) == load


def test_a_contrast_that_an_accent_merges_has_no_load():
    assert functional_load("e", "ɛ").to_dict() == {"pairs": 0, "entropy": 0}
    assert functional_load("/e/", "/ɛ/", accent="conservative").pairs > 100


def test_details_of_speech_hide_no_pair_and_can_be_asked_for():
    assert ("tu", "du") in [tuple(spellings(p)) for p in minimal_pairs("t", "d", accent="quebec")]
    assert ("pile", "pull") in [
        tuple(spellings(p)) for p in minimal_pairs("ɪ", "ʏ", accent="quebec")
    ]
    assert "petite" in spellings(find_words("t͡s ɪ t #", accent="quebec"))


def test_rhymes_follow_the_accent_and_have_a_gender():
    def genders(word, **options):
        return {r.word.spelling: r.gender for r in rhymes(word, shared=1, limit=None, **options)}

    assert "matin" in genders("brun")
    assert "matin" not in genders("brun", accent="quebec")
    assert (genders("ami")["vie"], genders("ami")["lit"]) == ("feminine", "masculine")
    assert "pied-à-terre" not in genders("terre")
    assert "maitresse" not in genders("maîtresse")
    assert {rhyme.word.syllables for rhyme in rhymes("amour", syllables=1)} == {1}


def test_a_pattern_may_name_syllables_and_what_is_not_said():
    assert "patrie" in spellings(find_words("a . t ʁ"))
    assert "atlas" not in spellings(find_words("a . t"))
    assert {"héros", "héron"} <= set(spellings(find_words("# <h> e ʁ")))
    assert "héroïne" not in spellings(find_words("# <h> e ʁ"))
    assert spellings(find_words("# a m i <e> #")) == ["amie", "amies"]


def test_words_can_be_filtered_added_and_barred():
    ours = Lexicon(add={"Zorglage": "zɔʁɡlaʒ"}, bar=["visage"])
    found = list(find_words("/aʒ#/", syllables=2, lexicon=ours))
    assert {word.syllables for word in found} == {2}
    assert {"Zorglage", "visage", "visages"} & set(spellings(found)) == {"Zorglage"}
    assert {word.part_of_speech for word in find_words("a ʒ #", part_of_speech="verb")} == {"verb"}
    assert sum(1 for _ in find_words()) == len({(e.spelling, e.ipa) for e in ENTRIES})


def test_results_are_values():
    for result in (rhymes("amour")[0], functional_load("y", "u"), derive("rose")[0]):
        assert pickle.loads(pickle.dumps(result)) == result
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: homophones("/chat/"), '"c" is no French sound'),
        (lambda: rhymes("/pst/"), "no vowel"),
        (lambda: rhymes("ami", shared=0), "shared must be"),
        (lambda: rhymes("ami", limit="3"), "limit must be"),
        (lambda: find_words("a q"), 'in the pattern "a q", "q" is not'),
        (lambda: find_words("a _ b"), "in the pattern"),
        (lambda: find_words("ɪ"), "no word has"),
        (lambda: find_words("(a t|a|t a)" * 6), "too many"),
        (lambda: find_words(part_of_speech="nom"), "unknown part of speech"),
        (lambda: find_words(syllables=True), "syllables must be"),
        (lambda: minimal_pairs("ou", "y"), "the first sound must be one sound"),
        (lambda: functional_load("g", "ɡ"), "the same"),
        (lambda: to_ipa("a", alphabet="arpabet"), "unknown alphabet"),
        (lambda: to_ipa("a", accent="midi", engine="epitran"), "needs the lexicon"),
        (lambda: derive(" "), "no word"),
    ],
)
def test_bad_input_is_refused_at_the_call(call, message):
    with pytest.raises(PhonoludicError, match=message):
        call()
