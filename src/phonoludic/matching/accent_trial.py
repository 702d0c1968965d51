"""Trying an accent on what a linguist is sure of: two words, or a text and its transcription."""

from dataclasses import dataclass
from itertools import product

from phonoludic.g2p.accented import said_by
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.speech import transcribed
from phonoludic.g2p.steps import readable_speech
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.phonemes import notation
from phonoludic.phonology.rule_file import sounds_made_by
from phonoludic.phonology.typed_ipa import typed_form
from phonoludic.results import Result


@dataclass(frozen=True)
class Trial(Result):
    """Whether two things were expected to be the same, and whether they are.

    A pair has the rules that merge it and its underlying forms. A transcription has what is `said`.
    """

    words: tuple[str, str]
    expected: bool
    same: bool
    rules: tuple[str, ...]
    forms: tuple[str, ...]
    said: str | None


def pair_trial(
    first: str, second: str, expected: bool, accent: Accent, lexicon: Lexicon | None
) -> Trial:
    """Two words are the same if any of their readings are."""
    readings = (readings_of(word, Tier.DICTIONARY, as_store(lexicon)) for word in (first, second))
    pairs = list(product(*readings))
    alike = next((pair for pair in pairs if accent.listener.alike(*pair)), None)
    rules = tuple(accent.listener.merging_rules(*alike)) if alike else ()
    forms = tuple(notation(entry.form) for entry in alike or pairs[0])
    return Trial((first, second), expected, bool(alike), rules, forms, None)


def transcription_trial(text: str, ipa: str, accent: Accent, lexicon: Lexicon | None) -> Trial:
    """Only the sounds are compared, and not the marks of words, syllables or liaison."""
    pieces = said_by(accent.speaker, readable_speech(text, accent, lexicon))
    expected = typed_form(ipa, sounds_made_by(accent.speaker.rules))
    same = "".join(sounds for _, sounds in pieces) == expected
    return Trial((text, ipa), True, same, (), (), transcribed(pieces))
