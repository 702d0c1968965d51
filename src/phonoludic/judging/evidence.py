"""What an answer shows of one phrase: the wordplay, or its original."""

from rapidfuzz.distance import Indel

from phonoludic.judging.fit import Fitter, Likeness, Link
from phonoludic.judging.words import TypedWord, as_typed

_FORGIVEN = {
    Likeness.SAME,
    Likeness.RESPACED,
    Likeness.AGREEMENT,
    Likeness.BY_EAR,
    Likeness.ROUGHLY_BY_EAR,
    Likeness.SLIP,
}
_CLOSE_ENOUGH = 0.6  # outside the pun, how alike two words' letters must be


class Evidence:
    """An answer aligned with a phrase, some of whose words decide."""

    def __init__(
        self,
        answer: list[TypedWord],
        phrase: list[TypedWord],
        deciding: set[int],
        fitter: Fitter,
        spoken: bool,
    ) -> None:
        self.answer = answer
        self.phrase = phrase
        self.links = fitter.fit(answer, phrase)
        due = [link for link in self.links if link.phrase]
        if len(due) > 1 and not due[0].answer and phrase[0].is_article:
            del due[0]
        self.inside = [link for link in due if not deciding.isdisjoint(link.phrase)]
        self.outside = [link for link in due if deciding.isdisjoint(link.phrase)]
        # In a transcript only sound counts, so a slip is another word.
        forgiven = _FORGIVEN - {Likeness.SLIP} if spoken else _FORGIVEN
        self.found = [link for link in self.inside if link.likeness in forgiven]
        self.missing = [link for link in self.inside if not link.answer]
        self.replaced = [link for link in self.inside if link.answer and link not in self.found]
        # Added words of the answer, but for lead-ins and the like.
        self.extra = [
            link.answer.start
            for link in self.links
            if not link.phrase and not answer[link.answer.start].is_filler
        ]

    @property
    def is_there(self) -> bool:
        """Whether every deciding word is in the answer."""
        return bool(self.found) and len(self.found) == len(self.inside)

    @property
    def cost(self) -> float:
        """How far the answer is from the phrase."""
        return sum(link.cost for link in self.links)

    @property
    def has_the_rest(self) -> bool:
        """Whether the other words are there too, however loosely."""
        lapses = [link for link in self.outside if not self._is_loosely_there(link)]
        small = all(word.is_grammar for link in lapses for word in self.expected(link))
        return small and len(lapses) <= max(1, len(self.phrase) // 3)

    def typed(self, link: Link) -> list[TypedWord]:
        """Return a link's words in the answer."""
        return self.answer[link.answer.start : link.answer.stop]

    def expected(self, link: Link) -> list[TypedWord]:
        """Return a link's words in the phrase."""
        return self.phrase[link.phrase.start : link.phrase.stop]

    def quoted(self, links: list[Link]) -> str:
        """Return the answer's words for some links."""
        words = [word for link in links for word in self.typed(link)]
        return as_typed(words or self.answer)

    def _is_loosely_there(self, link: Link) -> bool:
        if link.likeness in _FORGIVEN or link.likeness is Likeness.NEAR_WORD:
            return True
        if all(word.is_familiar for word in self.typed(link)):
            return False
        typed, expected = (
            "".join(w.letters for w in ws) for ws in (self.typed(link), self.expected(link))
        )
        return Indel.normalized_similarity(typed, expected) >= _CLOSE_ENOUGH
