"""The readings of one word."""

from phonoludic._errors import InputError
from phonoludic.g2p.lookup import EVERYDAY, letter_name, syllables_typed_as, words_typed_as
from phonoludic.g2p.reading import Reading, reading_of
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.store import Lexicon, as_lexicon
from phonoludic.text.typed import MAX_TEXT, checked_text, checked_word, quoted


def pronounce(word: str, *, lexicon: Lexicon | None = None) -> tuple[Reading, ...]:
    """Return the readings of a word or a syllable, best first."""
    text = checked_word(word, "the word", MAX_TEXT)
    readings: dict[str, Reading] = {}
    for entry in word_readings(text, as_lexicon(lexicon)):
        reading = reading_of(text, entry)
        readings.setdefault(reading.ipa, reading)
    if not readings:
        raise InputError(f"no pronunciation is known for {quoted(text)}")
    return tuple(readings.values())


def to_ipa(text: str, *, lexicon: Lexicon | None = None) -> str:
    """Return the IPA of each word of a text."""
    words = checked_text(text, "the text", MAX_TEXT).split()
    return " ".join(pronounce(word, lexicon=lexicon)[0].ipa for word in words)


def word_readings(text: str, lexicon: Lexicon) -> list[Entry]:
    """Return the entries for a typed word, best first."""
    words = words_typed_as(text, lexicon, Tier.DICTIONARY)
    everyday = any(entry.uses >= EVERYDAY and entry.spelling.islower() for entry in words)
    prefers_name = text.istitle() and not everyday
    words.sort(key=lambda entry: entry.spelling.islower() == prefers_name)
    return (
        words
        or letter_name(text)
        or syllables_typed_as(text)
        or words_typed_as(text, lexicon, Tier.ALL)
    )
