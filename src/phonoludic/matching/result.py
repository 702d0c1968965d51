"""The answer to a match."""

from collections.abc import Sequence
from typing import Any

from phonoludic.g2p.cards import Card
from phonoludic.lexicon.word import Word
from phonoludic.matching.reasons import NEAR_MISS, SENTENCES, Reason
from phonoludic.matching.referee import NOTHING_PLAYED, Formation, Referee, Ruling
from phonoludic.phonology.phonemes import printed


class Match:
    """Whether cards form a word. True when accepted; the details are worked out when read."""

    def __init__(
        self,
        cards: Sequence[Card],
        accepted: bool,
        referee: Referee,
        formations: list[Formation] | None = None,
        claim: str | None = None,
        used_up: frozenset[str] = NOTHING_PLAYED,
    ) -> None:
        self._cards = cards
        self._accepted = accepted
        self._referee = referee
        self._formations = formations
        self._claim = claim
        self._used_up = used_up
        self._ruled: Ruling | None = None

    @property
    def _ruling(self) -> Ruling:
        if self._ruled is None:  # the lock of `cached_property` would add a twentieth to a match
            formations = self._formations
            if formations is None:
                formations = self._referee.formations(self._cards, self._claim)
            self._ruled = self._referee.ruling(self._cards, formations, self._claim, self._used_up)
        return self._ruled

    def __getstate__(self) -> dict[str, Any]:
        """A referee can't be pickled, so its ruling is."""
        return {"_cards": self._cards, "_accepted": self._accepted, "_ruled": self._ruling}

    def __bool__(self) -> bool:
        return self._accepted

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self.cards)

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.to_dict())
        return f"Match({shown})"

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
        return "".join(self.readings)

    @property
    def readings(self) -> tuple[str, ...]:
        """The IPA of each card, as it is said for the first word."""
        return tuple(map(printed, self._ruling.forms))

    @property
    def words(self) -> tuple[Word, ...]:
        """The words that the cards form, best first."""
        return self._ruling.words if self._accepted else ()

    @property
    def reason(self) -> Reason:
        """The way in which the first word is formed, or why the cards are refused."""
        return self._ruling.reason

    @property
    def nearest(self) -> Word | None:
        """The word that a refusal is about."""
        return self._ruling.nearest

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        ruling = self._ruling
        readings = [*map(printed, ruling.forms)]
        return {
            "cards": [card.text for card in self._cards],
            "ipa": "".join(readings),
            "readings": readings,
            "accepted": self._accepted,
            "words": [word.to_dict() for word in ruling.words],
            "reason": str(ruling.reason),
            "nearest": ruling.nearest and ruling.nearest.to_dict(),
        }

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in a language such as "en" or "fr"."""
        sentence = NEAR_MISS if self._ruling.is_near_miss else SENTENCES[self.reason]
        values = {"ipa": self.ipa, "letters": "".join(self.cards).lower()}
        if word := self.words[0] if self.accepted else self.nearest:
            values |= {"word": word.spelling, "lemma": word.lemma, "word_ipa": word.ipa}
        return sentence.given(**values).explain(language)
