"""A text as a speaker of an accent says it, and the steps that lead there."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from phonoludic.g2p.phrase.liaison import LINK
from phonoludic.g2p.speech import Pieces, Speech
from phonoludic.g2p.tokens import Joint
from phonoludic.phonology.phonemes import FEATURES, MUTE_E, SILENT
from phonoludic.phonology.speaker import Speaker


class _Word(NamedTuple):
    """What rules take for one word. It starts with whatever is elided or linked to it."""

    spelling: str
    lemma: str
    form: str
    separator: str


def said_by(speaker: Speaker, speech: Speech) -> Pieces:
    """Return the sounds of a speech, as a speaker says it."""
    words = _words(speech)
    return _pieces(words, speaker.say(words))


def stages(speaker: Speaker, speech: Speech) -> Iterator[tuple[str, Pieces]]:
    """Yield a speech at first, and then after each of a speaker's steps."""
    words = _words(speech)
    return ((name, _pieces(words, forms)) for name, forms in speaker.stages(words))


def word_starts(speech: Speech) -> list[int]:
    """Return the place of the first token of each piece that a speaker says."""
    tokens = enumerate(speech.tokens)
    return [at for at, token in tokens if not at or token.joint is not Joint.ELISION]


def _words(speech: Speech) -> list[_Word]:
    """The d of d'eau and the z of les‿amis open the next word, so neither is final."""
    words: list[_Word] = []
    for token, entry, separator in zip(
        speech.tokens, speech.entries, speech.separators, strict=True
    ):
        form = entry.form
        if words and token.joint is Joint.ELISION:
            elided = words.pop()
            form, separator = elided.form.rstrip(SILENT + MUTE_E) + form, elided.separator
        elif words and token.joint is not Joint.PAUSE and entry.takes_liaison:
            before = words[-1].form
            if separator == LINK and _is_consonant(before[-1]):
                before, form = before[:-1], before[-1] + form
            elif before.rstrip(SILENT).endswith(MUTE_E):  # no accent says it before a vowel
                before = before.rstrip(SILENT + MUTE_E)
            words[-1] = words[-1]._replace(form=before)
        words.append(_Word(entry.spelling, entry.lemma, form, separator))
    return words


def _pieces(words: list[_Word], forms: list[str]) -> Pieces:
    """The consonant of a liaison is printed before its link."""
    pieces: Pieces = []
    for word, form in zip(words, forms, strict=False):
        if word.separator == LINK:
            linking = "".join(takewhile(_is_consonant, form))
            separator, before = pieces.pop()
            pieces.append((separator, before + linking))
            form = form.removeprefix(linking)
        pieces.append((word.separator, form))
    return pieces


def _is_consonant(symbol: str) -> bool:
    return "consonantal" in FEATURES.get(symbol, ())
