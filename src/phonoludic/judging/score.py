"""How close an answer is to the wordplay, from 0 to 100."""

from rapidfuzz.distance import Indel

from phonoludic.judging.leniency import amount
from phonoludic.judging.words import Phrase, form_of
from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import said

_LEAST_CORRECT = int(amount("least-correct-score"))


def score(answer: Phrase, wordplay: Phrase, *, spoken: bool, is_correct: bool) -> int:
    """Return the score of the words that were judged. A correct answer is above any other."""
    share = 1 if answer == wordplay else likeness(answer, wordplay, spoken=spoken)
    if is_correct:
        return _LEAST_CORRECT + int((100 - _LEAST_CORRECT) * share)
    return round((_LEAST_CORRECT - 1) * share)


def likeness(answer: Phrase, wordplay: Phrase, *, spoken: bool = False) -> float:
    """Return the mean likeness of the letters and of the sounds; in a transcript, of the sounds."""
    if not answer:
        return 0
    forms = [said(form_of(phrase)) for phrase in (answer, wordplay)]
    if not all(word.own_readings for word in answer + wordplay):
        # A naive form doesn't know the height of its vowels.
        forms = [form.translate(comparison("qualities")) for form in forms]
    sounds = Indel.normalized_similarity(*forms)
    letters = Indel.normalized_similarity(_letters(answer), _letters(wordplay))
    return sounds if spoken else (letters + sounds) / 2


def _letters(phrase: Phrase) -> str:
    return " ".join([word.letters for word in phrase])
