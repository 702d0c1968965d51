"""How close an answer is to the wordplay, from 0 to 100."""

from rapidfuzz.distance import Indel

from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.phonology.comparison import comparison, undoubled
from phonoludic.phonology.phonemes import joined, said


def score(answer: Phrase, wordplay: Phrase, *, spoken: bool) -> int:
    """Return the mean likeness of the letters and of the sounds; in a transcript, of the sounds."""
    if not answer:
        return 0
    forms = [said(joined([*map(_form, phrase)])) for phrase in (answer, wordplay)]
    if not all(word.own_readings for word in answer + wordplay):
        # A naive form doesn't know the height of its vowels.
        forms = [form.translate(comparison("qualities")) for form in forms]
    sounds = Indel.normalized_similarity(*forms)
    letters = Indel.normalized_similarity(_letters(answer), _letters(wordplay))
    return round(100 * (sounds if spoken else (letters + sounds) / 2))


def _form(word: TypedWord) -> str:
    return word.own_readings[0].form if word.own_readings else undoubled(word.naive_form)


def _letters(phrase: Phrase) -> str:
    return " ".join([word.letters for word in phrase])
