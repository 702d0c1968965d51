"""The judge's ruling on an answer."""

from dataclasses import dataclass, field
from enum import StrEnum

from phonoludic.messages import printable
from phonoludic.results import Result
from phonoludic.text.language import in_language


class Verdict(StrEnum):
    """Best first."""

    CORRECT = "correct"
    UNCLEAR = "unclear"
    NO_WORDPLAY = "no_wordplay"
    WRONG = "wrong"


class Reason(StrEnum):
    """Why the verdict is what it is."""

    EXACT = "exact"
    BY_EAR = "by_ear"
    SLIP = "slip"
    ORIGINAL = "original"
    EVEN = "even"
    HOMOPHONE = "homophone"
    DOUBTFUL = "doubtful"
    PARTIAL = "partial"
    BOTH = "both"
    DENIED = "denied"
    OTHER_WORD = "other_word"
    UNRELATED = "unrelated"
    EMPTY = "empty"


_RULINGS = {
    Reason.EXACT: (Verdict.CORRECT, "The wordplay is there.", "Le jeu de mots y est."),
    Reason.BY_EAR: (
        Verdict.CORRECT,
        '"{}" sounds like the wordplay.',
        "« {} » se prononce comme le jeu de mots.",
    ),
    Reason.SLIP: (
        Verdict.CORRECT,
        '"{}" is the wordplay, but for a small mistake.',
        "« {} » est le jeu de mots, à une petite faute près.",
    ),
    Reason.ORIGINAL: (
        Verdict.NO_WORDPLAY,
        '"{}" is the original, without the wordplay.',
        "« {} » est l'original, sans le jeu de mots.",
    ),
    Reason.EVEN: (
        Verdict.UNCLEAR,
        '"{}" could be the wordplay or the original.',
        "« {} » peut être le jeu de mots comme l'original.",
    ),
    Reason.HOMOPHONE: (
        Verdict.UNCLEAR,
        '"{}" sounds right, but it is another word.',
        "« {} » se prononce pareil, mais c'est un autre mot.",
    ),
    Reason.DOUBTFUL: (
        Verdict.UNCLEAR,
        '"{}" could be the wordplay misspelled, or the name or phrase behind it.',
        "« {} » peut être le jeu de mots mal écrit, ou le nom ou l'expression qu'il détourne.",
    ),
    Reason.PARTIAL: (
        Verdict.UNCLEAR,
        "Some of the wordplay is there, but not the whole phrase.",
        "Une partie du jeu de mots y est, mais pas toute la phrase.",
    ),
    Reason.BOTH: (
        Verdict.UNCLEAR,
        "That is more than one answer.",
        "Cela fait plus d'une réponse.",
    ),
    Reason.DENIED: (
        Verdict.UNCLEAR,
        "The wordplay is there, but the answer denies it.",
        "Le jeu de mots y est, mais la réponse le rejette.",
    ),
    Reason.OTHER_WORD: (
        Verdict.WRONG,
        '"{}" is not the wordplay.',
        "« {} » n'est pas le jeu de mots attendu.",
    ),
    Reason.UNRELATED: (Verdict.WRONG, "The wordplay is not there.", "Le jeu de mots n'y est pas."),
    Reason.EMPTY: (Verdict.WRONG, "There is no answer.", "Il n'y a pas de réponse."),
}


@dataclass(frozen=True)
class Judgement(Result):
    """True when the verdict is `correct`. `score` is the closeness to the wordplay, 0 to 100."""

    verdict: Verdict
    score: int
    reason: Reason
    stretch: str = field(default="", repr=False)  # the words of the answer that decided

    def __bool__(self) -> bool:
        return self.verdict is Verdict.CORRECT

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in "en" or "fr"."""
        _, english, french = _RULINGS[self.reason]
        return printable(in_language({"en": english, "fr": french}, language).format(self.stretch))


def verdict_for(reason: Reason) -> Verdict:
    """Return the verdict that a reason leads to."""
    return _RULINGS[reason][0]
