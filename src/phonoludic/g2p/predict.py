"""Readings for words that no source has, from the model."""

import unicodedata
from collections.abc import Iterator, Sequence

from phonoludic.g2p.labels import LETTERS, Usage
from phonoludic.g2p.model import Guess, Question, guesses
from phonoludic.lexicon.entry import Draft, Entry, Source, finished
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.underlying import underlying
from phonoludic.progress import followed
from phonoludic.text.typed import MAX_WORD_LENGTH

_AT_ONCE = 128  # words between two signs of progress
_ALTERNATIVE = 1.2  # a reading is kept if it is at least a third as likely as the best
_LONGEST_WITH_ALTERNATIVES = 25  # letters; longer words are gibberish, and slow to align


def predicted(words: Sequence[str]) -> list[list[Entry]]:
    """Return each word's likely readings. A word in another script, or too long, gets none."""
    # In order of length, since the model takes words of one length together.
    by_length = sorted(words, key=len)
    readings = followed(_readings(by_length), "unknown words", len(words))
    found = dict(zip(by_length, readings, strict=True))
    return [found[word] for word in words]


def _readings(words: Sequence[str]) -> Iterator[list[Entry]]:
    for start in range(0, len(words), _AT_ONCE):
        batch = words[start : start + _AT_ONCE]
        usages = [Usage.NAME if _is_name(word) else Usage.NONE for word in batch]
        for word, (letters, found) in zip(batch, likely_sounds(batch, usages), strict=True):
            yield [finished(Draft(word, underlying(letters, one), Source.MODEL)) for one in found]


def likely_sounds(words: Sequence[str], usages: Sequence[Usage]) -> list[tuple[str, list[str]]]:
    """Return the letters that the model read for each word, and the ways it would say them."""
    questions = list(map(Question, map(_french_letters, words), usages))
    answers = iter(guesses([question for question in questions if question.letters]))
    return [
        (letters, _distinct(letters, next(answers)) if letters else []) for letters, _ in questions
    ]


def _is_name(word: str) -> bool:
    return word[0].isupper() and not word.isupper()


def _french_letters(word: str) -> str:
    """Return a word in the model's letters: Dvořák as dvorák. Empty if it isn't in Latin script."""
    letters = ""
    for letter in word.lower() if len(word) <= MAX_WORD_LENGTH else "":
        if letter in LETTERS:
            letters += letter
        elif "LATIN" in unicodedata.name(letter, ""):
            from unidecode import unidecode

            letters += "".join(filter(str.isalpha, unidecode(letter).lower()))
        elif not unicodedata.combining(letter):
            return ""
    return letters


def _distinct(letters: str, found: list[Guess]) -> list[str]:
    readings: dict[str, str] = {}
    for sounds, score in found if len(letters) <= _LONGEST_WITH_ALTERNATIVES else found[:1]:
        if sounds and (not readings or score > found[0].score - _ALTERNATIVE):
            readings.setdefault(loosely(sounds), sounds)
    return list(readings.values())
