"""The keys rule out no word that a scan of the vocabulary finds, whatever the accent."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import Accent, Lexicon, neighbours, rhymes
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import accent_names, named_accent
from phonoludic.search.sieve import sieve_for

WORDS = SHIPPED.vocabularies[Tier.COMMON]
SAMPLE = list(WORDS)[::10]
RULES = [
    "[+voice, -sonorant] -> [-voice] / _ #",
    "ʁ -> 0 / _ .",
    "0 -> e / # _ s ::consonant::",
    "ɑ̃ -> a n",
    "ə -> e",
    "w a -> o",
]
ACCENTS = [*map(named_accent, accent_names()), *(Accent(f"{r}\nextends standard") for r in RULES)]


@cache
def said(speaker):
    return speaker.say(SAMPLE)


@pytest.mark.parametrize("accent", ACCENTS, ids=[*accent_names(), *RULES])
@settings(max_examples=8)
@given(st.integers(0, len(SAMPLE) - 1), st.integers(3, 5), st.booleans())
def test_the_sieve_keeps_every_word_that_is_said_or_ends_so(accent, place, length, is_heard):
    speaker = accent.merging_speaker if is_heard else accent.phonemic_speaker
    sieve, forms = sieve_for(WORDS, speaker), said(speaker)
    assert SAMPLE[place] in set(sieve.said_as([forms[place]]))
    end = forms[place][-length:]
    scanned = {e.spelling for e, form in zip(SAMPLE, forms, strict=True) if form.endswith(end)}
    assert scanned <= {entry.spelling for entry in sieve.ending_in(end, None).entries}


def test_the_widest_vocabulary_adds_to_the_dictionary_and_follows_a_users_list():
    def found(vocabulary, **options):
        rhyming = rhymes("cantaloup", shared=3, limit=None, vocabulary=vocabulary, **options)
        near = neighbours("galoubet", vocabulary=vocabulary, **options)
        return {rhyme.word.spelling for rhyme in rhyming} | {word.spelling for word in near}

    assert found("common") < found("dictionary") < found("all")
    rare = min(found("all") - found("dictionary"))
    ours = Lexicon(add={"zorgalou": "zɔʁɡalu"}, bar=[rare])
    assert found("all", lexicon=ours) & {"zorgalou", rare} == {"zorgalou"}
