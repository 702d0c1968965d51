"""The answer to a match."""

from typing import Any

from phonoludic._record import Value
from phonoludic.lexicon.word import Word
from phonoludic.matching.reasons import SENTENCES, Reason
from phonoludic.matching.referee import Query, Referee, Ruling
from phonoludic.text.language import in_language
from phonoludic.text.typed import printable


class Match(Value):
    """Whether cards form a word. True when accepted; the details are worked out when read."""

    __slots__ = ("_accepted", "_cards", "_details")
    _fields = ("cards", "ipa", "accepted", "words", "reason", "nearest")

    def __init__(self, cards: tuple[str, ...], accepted: bool, details: Referee | Ruling) -> None:
        self._cards = cards
        self._accepted = accepted
        self._details = details

    def __bool__(self) -> bool:
        return self._accepted

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._cards, self._accepted, self._ruling())

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards, in the order in which they were read."""
        return self._cards

    @property
    def accepted(self) -> bool:
        """Whether the cards form a word."""
        return self._accepted

    @property
    def ipa(self) -> str:
        """The cards' sounds, as they are said for the first word."""
        return self._ruling().ipa

    @property
    def words(self) -> tuple[Word, ...]:
        """The words that the cards form, best first."""
        return self._ruling().words if self._accepted else ()

    @property
    def reason(self) -> Reason:
        """The way in which the first word is formed, or why the cards are refused."""
        return self._ruling().reason

    @property
    def nearest(self) -> Word | None:
        """The word that a refusal is about."""
        return self._ruling().nearest

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in "en" or "fr"."""
        ipa, words, reason, nearest = self._ruling()
        word = words[0] if words else nearest
        about = {"word": word.spelling, "lemma": word.lemma, "word_ipa": word.ipa} if word else {}
        letters = "".join(self.cards).lower()
        sentence = in_language(SENTENCES[reason], language)
        return printable(sentence.format(ipa=ipa, letters=letters, **about))

    def _ruling(self) -> Ruling:
        details = self._details
        if isinstance(details, Referee):
            query = Query(tuple(map(details.search.card, self._cards)))
            details = self._details = details.ruling(query)
        return details
