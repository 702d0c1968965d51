"""The judge's ruling on an answer."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from phonoludic.messages import Message
from phonoludic.results import Result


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
    SAME_SOUND = "same_sound"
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


_SENTENCES = {
    Reason.EXACT: Message("The wordplay is there."),
    Reason.BY_EAR: Message('"{words}" sounds like the wordplay.'),
    Reason.SLIP: Message('"{words}" is the wordplay, but for a small mistake.'),
    Reason.SAME_SOUND: Message('"{words}" sounds like the wordplay, and like the original too.'),
    Reason.ORIGINAL: Message('"{words}" is the original, without the wordplay.'),
    Reason.EVEN: Message('"{words}" could be the wordplay or the original.'),
    Reason.HOMOPHONE: Message('"{words}" sounds right, but here the spelling decides.'),
    Reason.DOUBTFUL: Message(
        '"{words}" could be the wordplay misspelled, or the name or phrase behind it.'
    ),
    Reason.PARTIAL: Message("Some of the wordplay is there, but not the whole phrase."),
    Reason.BOTH: Message("That is more than one answer."),
    Reason.DENIED: Message("The wordplay is there, but the answer denies it."),
    Reason.OTHER_WORD: Message('"{words}" is not the wordplay.'),
    Reason.UNRELATED: Message("The wordplay is not there."),
    Reason.EMPTY: Message("There is no answer."),
}
_BY_SPELLING = Message('"{words}" sounds like the wordplay, but it is spelled as the original.')


@dataclass(frozen=True)
class Part(Result):
    """A word of the wordplay, what the answer has in its place, and whether that passes for it."""

    word: str
    typed: str
    found: bool


@dataclass(frozen=True)
class Judgement(Result):
    """True when the verdict is `correct`. `score` is the closeness to the wordplay, 0 to 100."""

    verdict: Verdict
    score: int
    reason: Reason
    parts: tuple[Part, ...] = ()
    stretch: str = field(default="", repr=False)  # the words of the answer that decided
    is_heard: bool = field(default=False, repr=False)  # they sound like the wordplay

    def __bool__(self) -> bool:
        return self.verdict is Verdict.CORRECT

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data. The general way would add a tenth to a judgement's time."""
        shown: dict[str, Any] = {"verdict": str(self.verdict), "score": self.score}
        return shown | {"reason": str(self.reason), "parts": [{**vars(p)} for p in self.parts]}

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in a language such as "en" or "fr"."""
        is_by_spelling = self.reason is Reason.ORIGINAL and self.is_heard
        sentence = _BY_SPELLING if is_by_spelling else _SENTENCES[self.reason]
        return sentence.given(words=self.stretch).explain(language)


def verdict_for(reason: Reason) -> Verdict:
    """Return the verdict that a reason leads to."""
    if reason in (Reason.EXACT, Reason.BY_EAR, Reason.SLIP, Reason.SAME_SOUND):
        return Verdict.CORRECT
    if reason in (Reason.OTHER_WORD, Reason.UNRELATED, Reason.EMPTY):
        return Verdict.WRONG
    return Verdict.NO_WORDPLAY if reason is Reason.ORIGINAL else Verdict.UNCLEAR
