"""Words whose sound holds a pattern."""

from collections.abc import Iterator

from phonoludic.counts import check_count
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.grammar import PARTS_OF_SPEECH, part_of_speech_of
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.lexicon.word import Word
from phonoludic.messages import InputError, Message, quoted, unknown_choice
from phonoludic.phonology import patterns
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import E_AFTER_VOWEL, MUTE_E, UNSAID
from phonoludic.phonology.rule_file import sounds_made_by
from phonoludic.phonology.sound_classes import Classes, NotationError
from phonoludic.phonology.speaker import Speaker
from phonoludic.search.spoken_words import spoken_words
from phonoludic.text.typed import checked_text

_LONGEST_PATTERN = 500
_MOST_PATHS = 64  # each may be tried at every sound of the vocabulary


def find_words(
    pattern: str | None = None,
    *,
    part_of_speech: str | None = None,
    syllables: int | None = None,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> Iterator[Word]:
    """Yield the words whose sound holds a pattern, commonest first. With none, yield every word.

    >>> next(find_words("a ʒ #", part_of_speech="noun")).spelling
    'visage'
    """
    if part_of_speech is not None and part_of_speech not in PARTS_OF_SPEECH:
        raise unknown_choice(Message("part of speech"), part_of_speech, PARTS_OF_SPEECH)
    check_count("syllables", syllables, 1, optional=True)
    text = (
        "" if pattern is None else checked_text(pattern, Message("the pattern"), _LONGEST_PATTERN)
    )
    regex, speaker = _compiled(text.strip("/ "), as_accent(accent))
    spoken = spoken_words(vocabulary_of(vocabulary, lexicon, family), speaker)
    places, entries = spoken.matching(regex), spoken.entries
    if syllables is not None:
        places = (at for at in places if entries[at].syllables == syllables)
    if part_of_speech is not None:
        places = (at for at in places if part_of_speech_of(entries[at].grammar) == part_of_speech)
    return map(spoken.word_at, places)


def _compiled(text: str, accent: Accent) -> tuple[str, Speaker]:
    """Return a pattern's regular expression, and the speaker in whose forms to look for it."""
    try:
        pattern = patterns.parse(text, Classes(sounds_made_by(accent.speaker.rules)))
        if any(item.what == patterns.SAME for item in pattern.items()):
            raise NotationError("= stands for a rule's target, and a pattern has none")
        regex = patterns.regex(pattern, "(?:^|$)", _MOST_PATHS)
    except NotationError as fault:
        raise InputError(
            "in the pattern {pattern}, {problem}", pattern=quoted(text), problem=fault.message
        ) from None
    unsaid = "".join(sorted(pattern.symbols().intersection(UNSAID)))
    # Only the underlying forms have what is not said.
    speaker = Speaker((), unsaid + E_AFTER_VOWEL * (MUTE_E in unsaid)) if unsaid else accent.speaker
    return regex, speaker
