"""Words that sound the same."""

from phonoludic._errors import InputError
from phonoludic.g2p.lexicon import Lexicon
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.phrase.speech import speak
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.sounds import sound_index
from phonoludic.lexicon.store import Store, as_lexicon, widest_tier
from phonoludic.lexicon.word import Word, ranked, word_of
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import SILENT
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, quoted


def homophones(
    word: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    lexicon: Lexicon | None = None,
) -> tuple[Word, ...]:
    """Return the other words that sound like a word, best first.

    >>> [word.spelling for word in homophones("sept", vocabulary="common")][:2]
    ['cette', 'cet']
    """
    found = sounding_like(word, as_accent(accent), widest_tier(vocabulary), as_lexicon(lexicon))
    return tuple(word_of(entry) for entry, _ in found)


def sounding_like(word: str, accent: Accent, tier: str, lexicon: Store) -> list[tuple[Entry, str]]:
    """Return each homophone, with the form of `word` that it sounds like."""
    readings = readings_of(word, tier, lexicon)
    sounds = sound_index(lexicon, tier, accent)
    own = {reading.spelling for reading in readings}
    found: dict[Entry, str] = {}
    for reading in readings:
        variants = set(accent._ear.variants(reading.form))
        for key in sounds.keys_of(reading.form):
            for entry in sounds.find(key):
                if entry.spelling not in own and not variants.isdisjoint(
                    accent._ear.variants(entry.form)
                ):
                    found.setdefault(entry, reading.form)
    best: dict[str, Entry] = {}
    for entry in ranked(list(found)):
        best.setdefault(entry.spelling, entry)
    return [(entry, found[entry]) for entry in best.values()]


def readings_of(word: str, tier: str, lexicon: Store) -> list[Entry]:
    """Return the entries that a typed word stands for. Any other text is read aloud."""
    text = checked_word(word, "the word", MAX_WORD_LENGTH)
    searches = [
        words_typed_as(text, lexicon, within) for within in (tier, Tier.DICTIONARY, Tier.ALL)
    ]
    # A capital tells Paris from paris, when both exist.
    same = [[entry for entry in found if entry.spelling == text] for found in searches]
    if entries := same[0] or same[1] or searches[1] or same[2] or searches[2]:
        return entries
    words, unread = speak(text, lexicon)
    form = "".join(part.entry.form.rstrip(SILENT) for part in words[:-1])
    if unread or not words:
        raise InputError(f"{quoted(text)} can't be read as a French word")
    return [words[-1].entry._replace(spelling=text, form=form + words[-1].entry.form)]
