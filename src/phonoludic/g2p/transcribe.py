"""French to IPA."""

import warnings

from phonoludic.errors import InputError
from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.liaison import level_of
from phonoludic.g2p.reading import Reading, joined_reading, reading_of
from phonoludic.g2p.speech import best_path, speak
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.text.typed import MAX_TEXT, checked_text, quoted, unknown_choice

ENGINES = ("lexicon", "epitran")
_MOST_QUOTED = 5


def to_ipa(
    text: str,
    *,
    liaison: bool | str = True,
    engine: str = "lexicon",
    lexicon: Lexicon | None = None,
) -> str:
    """Return the IPA of a word or a phrase. What can't be read is left out, with a UnicodeWarning.

    `liaison` is False, True for the obligatory ones, "usual" or "all".

    >>> to_ipa("les oiseaux")
    'lez‿wazo'
    """
    text = checked_text(text, "the text", MAX_TEXT)
    if engine not in ENGINES:
        raise unknown_choice("engine", engine, ENGINES)
    if engine == "epitran":
        level_of(liaison)  # it makes none, but a wrong level is still an error
        from phonoludic.g2p.epitran_engine import epitran_transcriber

        return " ".join(map(epitran_transcriber(), text.split()))
    speech = speak(text, as_store(lexicon), liaison=liaison)
    if speech.unread:
        warnings.warn(unread_message(speech.unread), UnicodeWarning, stacklevel=2)
    return speech.ipa


def pronounce(word: str, *, lexicon: Lexicon | None = None) -> tuple[Reading, ...]:
    """Return the readings of a word or a syllable, best first.

    >>> [reading.ipa for reading in pronounce("os")]
    ['ɔs', 'o']
    """
    text = checked_text(word, "the word", MAX_TEXT)
    store = as_store(lexicon)
    lattice = read(text, store)
    tokens, entries, _, unread, _ = best_path(text, lattice, store)
    if unread or not tokens:
        raise InputError(unread_message(unread) if unread else "the word has no letter")
    if len(tokens) > 1:
        return (joined_reading([*map(reading_of, (token.text for token in tokens), entries)]),)
    readings: dict[str, Reading] = {}
    for entry in [*entries, *lattice.readings[0]]:
        if entry.ipa not in readings:
            readings[entry.ipa] = reading_of(tokens[0].text, entry)
    return tuple(readings.values())


def unread_message(unread: list[str]) -> str:
    """Say what can't be read."""
    more = f" and {len(unread) - _MOST_QUOTED:,} more" if len(unread) > _MOST_QUOTED else ""
    return f"can't read {', '.join(map(quoted, unread[:_MOST_QUOTED]))}{more}"
