"""French to IPA."""

import warnings
from collections.abc import Sequence

from phonoludic.g2p.accented import said_by, word_starts
from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.liaison import level_of
from phonoludic.g2p.reading import Reading, joined_reading, reading_of
from phonoludic.g2p.speech import best_path, speak, syllabified, transcribed
from phonoludic.g2p.transcription import Transcription
from phonoludic.g2p.user_words import Lexicon
from phonoludic.g2p.written import checked_lines, gaps_kept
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
    punctuation: bool = False,
    liaison: bool | str = True,
    accent: str | Accent = "standard",
    alphabet: str = "ipa",
    engine: str = "lexicon",
    lexicon: Lexicon | None = None,
) -> str:
    """Return the IPA of a word or a phrase. What can't be read is left out, with a UnicodeWarning.

    The options are those of `transcribe`.

    >>> to_ipa("les oiseaux")
    'lez‿wazo'
    >>> to_ipa("petite", accent="quebec", alphabet="x-sampa")
    'p@t_sIt'
    """
    if engine not in ENGINES:
        raise unknown_choice(Message("engine"), engine, ENGINES)
    if engine == "epitran":
        level_of(liaison)  # it makes none, but a wrong level is still an error
        if accent != "standard":
            raise InputError("an accent needs the lexicon engine")
        from phonoludic.g2p.epitran_engine import epitran_transcriber

        lines = (line.split() for line in checked_lines(text).splitlines())
        ipa = "\n".join(" ".join(map(epitran_transcriber(), words)) for words in lines)
        return in_alphabet(ipa, alphabet)
    said = transcribe(
        text,
        punctuation=punctuation,
        liaison=liaison,
        accent=accent,
        alphabet=alphabet,
        lexicon=lexicon,
    )
    if said.unread:
        warnings.warn(str(unread_message(said.unread)), UnicodeWarning, stacklevel=2)
    return said.ipa


def transcribe(
    text: str,
    *,
    liaison: bool | str = True,
    accent: str | Accent = "standard",
    alphabet: str = "ipa",
    punctuation: bool = False,
    syllables: bool = False,
    explain: bool = False,
    lexicon: Lexicon | None = None,
) -> Transcription:
    """Return a text's IPA, and each word's place, phonemes and syllables. Line breaks are kept.

    `liaison` is False, True for the obligatory ones, "usual" or "all". `accent` gives what its
    speakers say, and `alphabet` is "ipa" or "x-sampa". `punctuation` keeps the text's, `syllables`
    puts dots between them, and `explain` gives words their `reason` and `liaison`.

    >>> [(word.start, word.end, word.phonemes) for word in transcribe("un chat").words]
    [(0, 2, ('œ̃',)), (3, 7, ('ʃ', 'a'))]
    """
    tidied = checked_lines(text)
    own = None if accent == "standard" else as_accent(accent)  # the index has the standard sounds
    tens = own.tens if own else ()
    speech = speak(tidied, as_store(lexicon), liaison=liaison, explain=explain, tens=tens)
    *gaps, end = gaps_kept(tidied, speech, punctuation=punctuation)
    if own or syllables:
        pieces = said_by(own.speaker, speech) if own else speech.pieces
        if own:  # it takes an elided word and the next for one
            gaps = [gaps[at] for at in word_starts(speech)]
        pieces = [(gap, form) for gap, (_, form) in zip(gaps, pieces, strict=True)]
        ipa = syllabified(pieces) if syllables else transcribed(pieces)
    else:
        ipa = speech._replace(separators=gaps).ipa
    ipa = in_alphabet(ipa + end, alphabet)
    return Transcription(text, ipa, tuple(speech.unread), tidied, speech)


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


def unread_message(unread: Sequence[str]) -> Message:
    """Say what can't be read."""
    parts, others = [*map(quoted, unread[:_MOST_QUOTED])], len(unread) - _MOST_QUOTED
    if others <= 0:
        return Message("can't read {parts}", parts=parts)
    return Message("can't read {parts} and {others:,} more", parts=parts, others=others)
