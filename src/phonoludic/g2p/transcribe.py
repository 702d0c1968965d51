"""French to IPA."""

import warnings

from phonoludic.g2p.accented import said_by
from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.liaison import level_of
from phonoludic.g2p.reading import Reading, joined_reading, reading_of
from phonoludic.g2p.speech import Pieces, Speech, best_path, speak, transcribed
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, quoted, unknown_choice
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.alphabets import in_alphabet
from phonoludic.text.typed import MAX_TEXT, checked_text

ENGINES = ("lexicon", "epitran")
_MOST_QUOTED = 5


def to_ipa(
    text: str,
    *,
    liaison: bool | str = True,
    accent: str | Accent = "standard",
    alphabet: str = "ipa",
    engine: str = "lexicon",
    lexicon: Lexicon | None = None,
) -> str:
    """Return the IPA of a word or a phrase. What can't be read is left out, with a UnicodeWarning.

    `liaison` is False, True for the obligatory ones, "usual" or "all". `accent` gives what its
    speakers say, and `alphabet` is "ipa" or "x-sampa".

    >>> to_ipa("les oiseaux")
    'lez‿wazo'
    >>> to_ipa("petite", accent="quebec", alphabet="x-sampa")
    'p@t_sIt'
    """
    text = checked_text(text, Message("the text"), MAX_TEXT)
    if engine not in ENGINES:
        raise unknown_choice(Message("engine"), engine, ENGINES)
    if engine == "epitran":
        level_of(liaison)  # it makes none, but a wrong level is still an error
        if accent != "standard":
            raise InputError("an accent needs the lexicon engine")
        from phonoludic.g2p.epitran_engine import epitran_transcriber

        return in_alphabet(" ".join(map(epitran_transcriber(), text.split())), alphabet)
    speech = speak(text, as_store(lexicon), liaison=liaison)
    if speech.unread:
        warnings.warn(str(unread_message(speech.unread)), UnicodeWarning, stacklevel=2)
    ipa = speech.ipa if accent == "standard" else transcribed(in_accent(speech, accent))
    return in_alphabet(ipa, alphabet)


def in_accent(speech: Speech, accent: str | Accent) -> Pieces:
    """Return the sounds of a speech in an accent. The index already has the standard one's."""
    return speech.pieces if accent == "standard" else said_by(as_accent(accent).speaker, speech)


def pronounce(word: str, *, lexicon: Lexicon | None = None) -> tuple[Reading, ...]:
    """Return the readings of a word or a syllable, best first.

    >>> [reading.ipa for reading in pronounce("os")]
    ['ɔs', 'o']
    """
    text = checked_text(word, Message("the word"), MAX_TEXT)
    store = as_store(lexicon)
    lattice = read(text, store)
    tokens, unread = lattice.tokens, lattice.unread
    if unread or not tokens:
        raise InputError(unread_message(unread) if unread else Message("the word has no letter"))
    entries = best_path(text, lattice, store).entries
    if len(tokens) > 1:
        return (joined_reading([*map(reading_of, (token.text for token in tokens), entries)]),)
    readings: dict[str, Reading] = {}
    for entry in [*entries, *lattice.readings[0]]:
        if entry.ipa not in readings:
            readings[entry.ipa] = reading_of(tokens[0].text, entry)
    return tuple(readings.values())


def unread_message(unread: list[str]) -> Message:
    """Say what can't be read."""
    parts, others = [*map(quoted, unread[:_MOST_QUOTED])], len(unread) - _MOST_QUOTED
    if others <= 0:
        return Message("can't read {parts}", parts=parts)
    return Message("can't read {parts} and {others:,} more", parts=parts, others=others)
