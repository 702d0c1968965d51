"""Readings for words that no source has, from the model helped by analogy."""

import unicodedata
from collections.abc import Sequence

from phonoludic.g2p import analogy
from phonoludic.g2p.labels import LETTERS, Hint
from phonoludic.g2p.model import Guess, Question, guesses
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.phonology.phonemes import said
from phonoludic.phonology.underlying import underlying
from phonoludic.text.typed import MAX_WORD_LENGTH

_ALTERNATIVE = 1.2  # a reading is kept if it is at least a third as likely as the best
_LONGEST_WITH_ALTERNATIVES = 25  # letters; longer words are gibberish, and slow to align
_SAME_BY_EAR = str.maketrans("ɛɔœjwɥ", "eoøiuy", "ə")


def predicted(
    words: Sequence[str], hints: Sequence[Hint] = (), admits: analogy.Filter = analogy.is_attested
) -> list[list[Entry]]:
    """Return each word's likely readings. A word in another script, or too long, gets none."""
    questions = {}
    for position, word in enumerate(words):
        if letters := _french_letters(word):
            hint = hints[position] if hints else Hint.NAME if _is_name(word) else Hint.NONE
            questions[position] = Question(letters, hint, analogy.bonuses(letters, admits))
    answers = dict(zip(questions, guesses(list(questions.values())), strict=True))
    return [
        _entries(word, questions[position].letters, answers[position])
        if position in answers
        else []
        for position, word in enumerate(words)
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


def _entries(word: str, letters: str, found: list[Guess]) -> list[Entry]:
    forms: dict[str, str] = {}
    for sounds, score in found if len(letters) <= _LONGEST_WITH_ALTERNATIVES else found[:1]:
        if sounds and (not forms or score > found[0].score - _ALTERNATIVE):
            form = underlying(letters, sounds)
            forms.setdefault(said(form).translate(_SAME_BY_EAR), form)
    return [Entry(word, form, Tier.NO_WORD, Code.COMMON, Origin.MODEL) for form in forms.values()]
