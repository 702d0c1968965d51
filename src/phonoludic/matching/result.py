"""The answer to a match."""

from collections.abc import Sequence
from typing import Any

from phonoludic.g2p.cards import Card
from phonoludic.lexicon.word import Word, word_of
from phonoludic.matching.reasons import NEAR_MISS, SENTENCES, Reason
from phonoludic.matching.referee import NOTHING_PLAYED, Formation, Referee
from phonoludic.phonology.phonemes import printed

# The cards' form, the words, the reason, the nearest word, and whether that is a near miss.
_Details = tuple[str, tuple[Word, ...], Reason, Word | None, bool]


class Match:
    """Whether cards form a word. True when accepted; the details are worked out when read."""

    __slots__ = ("_accepted", "_basis", "_cards", "_claim", "_formations", "_used_up")

    def __init__(
        self,
        cards: Sequence[Card],
        accepted: bool,
        basis: Referee | _Details,
        formations: list[Formation] | None = None,
        claim: str | None = None,
        used_up: frozenset[str] = NOTHING_PLAYED,
    ) -> None:
        self._cards = cards
        self._accepted = accepted
        self._basis = basis
        self._formations = formations
        self._claim = claim
        self._used_up = used_up

    def __bool__(self) -> bool:
        return self._accepted

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self.cards)

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.to_dict())
        return f"Match({shown})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._cards, self._accepted, self._details())

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards, in the order in which they were read."""
        return tuple([card.text for card in self._cards])

    @property
    def accepted(self) -> bool:
        """Whether the cards form a word."""
        return self._accepted

    @property
    def ipa(self) -> str:
        """The cards' sounds, as they are said for the first word."""
        form, _, _, _, _ = self._details()
        return printed(form)

    @property
    def words(self) -> tuple[Word, ...]:
        """The words that the cards form, best first."""
        if not self._accepted:
            return ()
        _, words, _, _, _ = self._details()
        return words

    @property
    def reason(self) -> Reason:
        """The way in which the first word is formed, or why the cards are refused."""
        _, _, reason, _, _ = self._details()
        return reason

    @property
    def nearest(self) -> Word | None:
        """The word that a refusal is about."""
        _, _, _, nearest, _ = self._details()
        return nearest

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        form, words, reason, nearest, _ = self._details()
        return {
            "cards": [card.text for card in self._cards],
            "ipa": printed(form),
            "accepted": self._accepted,
            "words": [*map(Word.to_dict, words)] if words else [],
            "reason": str(reason),
            "nearest": nearest and nearest.to_dict(),
        }

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in "en" or "fr"."""
        form, words, reason, nearest, is_near_miss = self._details()
        word = words[0] if words else nearest
        about = {"word": word.spelling, "lemma": word.lemma, "word_ipa": word.ipa} if word else {}
        letters = "".join(self.cards).lower()
        sentence = NEAR_MISS if is_near_miss else SENTENCES[reason]
        return sentence.given(ipa=printed(form), letters=letters, **about).explain(language)

    def _details(self) -> _Details:
        referee, cards, formations = self._basis, self._cards, self._formations
        if isinstance(referee, tuple):
            return referee
        if formations is None:
            formations = referee.formations(cards, self._claim)
        details: _Details
        if self._accepted:
            accepted = referee.accepted(cards, formations, self._used_up)
            _, way, form = accepted[0]
            words = tuple([word_of(entry) for entry, _, _ in accepted])
            details = form or _usual_form(cards), words, way, None, False
        else:
            reason, nearest, is_near = referee.refusal(
                cards, formations, self._claim, self._used_up
            )
            details = _usual_form(cards), (), reason, nearest and word_of(nearest), is_near
        self._basis = details
        return details


def _usual_form(cards: Sequence[Card]) -> str:
    form = ""
    for card in cards[:-1]:
        form += card.leading[0].form if card.leading else ""
    closings = cards[-1].final
    return form + closings[0].form if closings else form
