"""Words that end in the same sounds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from phonoludic.counts import check_count, first_of
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.store import Vocabulary, vocabulary_of
from phonoludic.lexicon.word import Word
from phonoludic.messages import InputError, quoted
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import E_AFTER_VOWEL, EVERY_VOWEL, MUTE_E, SILENT_CONSONANTS
from phonoludic.results import Result
from phonoludic.search.sieve import Sieve, sieve_for
from phonoludic.search.spoken_words import said_by

_BEFORE_LAST_WORD = re.compile("^.*[-' ]")


@dataclass(frozen=True)
class Rhyme(Result):
    """A word, how many final sounds it shares, and "feminine" if it ends in a mute e."""

    word: Word
    shared: int
    gender: str


def rhymes(
    word: str,
    *,
    shared: int = 2,
    syllables: int | None = None,
    limit: int | None = 50,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> tuple[Rhyme, ...]:
    """Return the words that share a word's last vowel and all after it, richest rhyme first.

    >>> [(rhyme.word.spelling, rhyme.shared) for rhyme in rhymes("fromage", limit=2)]
    [('dommage', 4), ('hommage', 4)]
    """
    check_count("shared", shared, 1)
    check_count("syllables", syllables, 1, optional=True)
    speaker, words = as_accent(accent).merging_speaker, vocabulary_of(vocabulary, lexicon, family)
    readings = readings_of(word, words.tier, words.store)
    form = said_by(speaker, readings[0])
    vowels = [at for at, sound in enumerate(form) if sound in EVERY_VOWEL]
    if not vowels:
        raise InputError("{word} has no vowel to rhyme on", word=quoted(readings[0].spelling))
    least = max(shared, len(form) - vowels[-1])
    sieves = [sieve_for(part, speaker) for part in _commonest_part_first(words)]
    found = _rhyming(form, least, readings, sieves, syllables)
    return tuple(first_of(found, limit))


def _commonest_part_first(words: Vocabulary) -> list[Vocabulary]:
    """The words beyond the dictionary have no frequency, so a limit often leaves them unread."""
    if words.tier != Tier.ALL:
        return [words]
    return [words.store.vocabularies[Tier.DICTIONARY], words.store.beyond_dictionary]


def _rhyming(
    form: str, least: int, own: list[Entry], sieves: list[Sieve], syllables: int | None
) -> Iterator[Rhyme]:
    own_names = {_last_word(name) for entry in own for name in (entry.spelling, entry.lemma)}
    lemmas = set()
    for count, sieve in product(range(len(form), least - 1, -1), sieves):
        spoken = sieve.ending_in(form[-count:], syllables)
        for place in spoken.matching(f"{form[-count:]}$"):
            entry = spoken.entries[place]
            # An expression rhymes by its last word, which is listed anyway.
            if entry.lemma in lemmas or " " in entry.spelling:
                continue
            lemmas.add(entry.lemma)
            # Pied-à-terre is no rhyme for terre.
            if own_names.isdisjoint(map(_last_word, (entry.spelling, entry.lemma))):
                ends_in_e = entry.form.rstrip(SILENT_CONSONANTS).endswith((MUTE_E, E_AFTER_VOWEL))
                yield Rhyme(spoken.word_at(place), count, "feminine" if ends_in_e else "masculine")


def _last_word(spelling: str) -> str:
    """Since 1990, maîtresse may also be spelled maitresse."""
    return _BEFORE_LAST_WORD.sub("", spelling.lower()).replace("î", "i").replace("û", "u")
