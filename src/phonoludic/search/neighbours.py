"""Words that are one sound away."""

from collections.abc import Iterable, Iterator

from phonoludic.g2p.named import readings_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.lexicon.word import Word
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import SOUNDS
from phonoludic.search.sieve import sieve_for
from phonoludic.search.spoken_words import SpokenWords, commonest_first, said_by


def neighbours(
    word: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> tuple[Word, ...]:
    """Return the words that have one sound added, removed or changed, commonest first.

    >>> [word.spelling for word in neighbours("poisson")][:3]
    ['poison', 'passons', 'boisson']
    """
    accent, words = as_accent(accent), vocabulary_of(vocabulary, lexicon, family)
    own = readings_of(word, words.tier, words.store)[0]
    # Mât is next to chat only as it is heard, and botter to botte only as it is said.
    speakers = accent.merging_speaker, accent.phonemic_speaker
    candidates = commonest_first(
        entry
        for speaker in speakers
        for entry in sieve_for(words, speaker).said_as(_one_away(said_by(speaker, own), SOUNDS))
    )
    heard, said = (SpokenWords(candidates, speaker) for speaker in speakers)
    places: set[int] = set()
    for spoken in (heard, said):
        places.update(spoken.places_of(_one_away(spoken.form_of(own), spoken.symbols)))
    places.difference_update(heard.places_of([heard.form_of(own)]))
    found: dict[str, Word] = {}
    for found_word in map(heard.word_at, sorted(places)):
        if found_word.spelling != own.spelling:
            found.setdefault(found_word.spelling, found_word)
    return tuple(found.values())


def _one_away(form: str, symbols: Iterable[str]) -> Iterator[str]:
    for at in range(len(form) + 1):
        start, rest, after = form[:at], form[at:], form[at + 1 :]
        yield start + after
        for symbol in symbols:
            yield start + symbol + rest
            yield start + symbol + after
