import pickle
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

from conftest import spellings
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import (
    Accent,
    compare_accents,
    homophones,
    match,
)
from phonoludic.g2p.named import readings_of
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.shelf import OwnShelf
from phonoludic.lexicon.store import SHIPPED, Vocabulary
from phonoludic.matching.contrasts import contrasts
from phonoludic.phonology.accent import accent_names, named_accent


def alike(first, second, accent="standard"):
    return second in spellings(homophones(first, accent=accent))


@cache
def short_words():
    return [e for e in SHIPPED.vocabularies[Tier.COMMON] if len(e.spelling) < 6 and e.frequency > 1]


@cache
def short_vocabulary():
    return Vocabulary(SHIPPED, Tier.COMMON, [OwnShelf(short_words())])


sounds = st.sampled_from(["p", "b", "t", "ʁ", "l", "a", "i", "j", "ə", "ø", "ɔ̃", "<e>", "<t>", "0"])
contexts = st.sampled_from(["", "", "#", "::vowel::", "::consonant::", "i", "(a | #)"])
rules = st.builds(
    "{} -> {} / {} _ {} {}".format,
    sounds.filter("0".__ne__) | st.just("t ʁ"),
    sounds | st.just("a j"),
    contexts,
    contexts | st.sampled_from(["=", "::consonant:: <e>? #", "l? #"]),
    st.sampled_from(["", "(optional)"]),
)


@settings(max_examples=40)
@given(
    st.lists(rules, min_size=1, max_size=3), st.integers(0, 4), st.randoms(use_true_random=False)
)
def test_the_indexed_search_equals_a_full_scan(lines, place, chance):
    accent = Accent("\n".join([*lines[:place], "extends standard", *lines[place:]]))
    heard = [(entry.spelling, set(accent.listener.variants(entry.form))) for entry in short_words()]
    scanned = {spelling for spelling, _ in heard}
    for entry in chance.sample(short_words(), 12):
        readings = readings_of(entry.spelling, Tier.COMMON, SHIPPED)
        variants = {variant for one in readings for variant in accent.listener.variants(one.form)}
        expected = {spelling for spelling, others in heard if variants & others} - {entry.spelling}
        found = homophones(entry.spelling, accent=accent, vocabulary="common")
        assert expected <= set(spellings(found))
        assert {w.spelling for w in found if w.frequency > 1 and w.spelling in scanned} <= expected


def test_a_rule_that_merges_more_than_the_index_still_finds_everything():
    accent = Accent("extends standard\np -> b")
    assert alike("pain", "bain", accent)
    assert match("PAS", "TÔT", word="bateau", accent=accent)
    assert not match("PAS", "TÔT", word="bateau")
    assert pickle.loads(pickle.dumps(accent)) == accent


def test_a_rule_that_deletes_final_consonants_gives_a_yes_or_a_no():
    accent = Accent("extends standard\n::consonant:: -> 0 / ::consonant:: _ # (optional)")
    assert match("MÂT", "RONK", accent=accent).reason == "no_word"
    assert match("ART", "TISSE", word="artiste", accent=accent)
    assert alike("parc", "par", accent)


def test_comparing_gives_the_commonest_pairs_first_with_their_rule():
    found = list(compare_accents("standard", "quebec"))
    by_pair = {frozenset((c.first.spelling, c.second.spelling)): (c.accent, c.rule) for c in found}
    assert by_pair[frozenset(("pâte", "patte"))] == ("standard", "back-a")
    assert by_pair[frozenset(("brun", "brin"))] == ("standard", "brun-brin")
    frequencies = [contrast.second.frequency for contrast in found]
    assert frequencies == sorted(frequencies, reverse=True)


def merged_pairs(accent, entries):
    by_variant = defaultdict(set)
    for entry in entries:
        for variant in accent.listener.word_variants(entry):
            by_variant[variant].add(entry.spelling)
    return {pair for words in by_variant.values() for pair in combinations(sorted(words), 2)}


@settings(max_examples=25)
@given(st.lists(rules, min_size=1, max_size=2), st.sampled_from(accent_names()), st.booleans())
def test_comparing_equals_a_plain_scan(lines, parent, has_list):
    listed = " (except *e, *t)" * has_list
    first, second = named_accent(parent), Accent("\n".join([f"extends {parent}", *lines]) + listed)
    before, after = (merged_pairs(accent, short_words()) for accent in (first, second))
    found = [contrast for _, contrast in contrasts((first, second), short_vocabulary())]
    counts = Counter(entry.spelling for entry in short_words())
    for name, expected in (("custom", after - before), (parent, before - after)):
        pairs = {
            tuple(sorted((c.first.spelling, c.second.spelling))) for c in found if c.accent == name
        }
        assert pairs <= expected
        assert {pair for pair in expected if counts[pair[0]] == counts[pair[1]] == 1} <= pairs


def test_comparing_by_lemma_keeps_the_commonest_pair_of_each_two():
    accent = Accent("extends standard\ny -> u")
    commonest = {}
    for pair in compare_accents("standard", accent):
        commonest.setdefault(frozenset((pair.first.lemma, pair.second.lemma)), pair)
    assert list(compare_accents("standard", accent, by_lemma=True)) == list(commonest.values())
