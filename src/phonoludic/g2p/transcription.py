"""A transcribed text, as callers see it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from phonoludic.g2p.phrase.liaison import Liaison
from phonoludic.g2p.reading import Reading, reading_of
from phonoludic.g2p.speech import Speech
from phonoludic.g2p.written import places_in
from phonoludic.locale import ENGLISH
from phonoludic.messages import Message
from phonoludic.phonology.phonemes import from_ipa, in_ipa


@dataclass(frozen=True)
class SpokenWord(Reading):
    """A word in its place. Those said for one numeral or abbreviation share `start` and `end`."""

    text: str
    start: int
    end: int
    phonemes: tuple[str, ...]
    reason: Message | None = field(repr=False)  # if it had a choice; only with `explain`
    liaison: Liaison | None = field(repr=False)  # with the next word; likewise

    def to_dict(self, language: str = ENGLISH) -> dict[str, Any]:
        """Return plain JSON data, with any reasons in a language."""
        data = {"text": self.text} | super().to_dict()
        if self.reason:
            data["reason"] = self.reason.explain(language)
        if link := self.liaison:
            reason = link.reason.explain(language)
            data["liaison"] = {"status": link.status, "made": link.made, "reason": reason}
        return data


@dataclass(frozen=True)
class Transcription:
    """A text's `ipa`, its `words`, and the parts that were left `unread`."""

    text: str
    ipa: str
    unread: tuple[str, ...]
    _tidied: str = field(repr=False, compare=False)
    _speech: Speech = field(repr=False, hash=False)

    def __str__(self) -> str:
        return self.ipa

    def __bool__(self) -> bool:
        """Whether there is a word to say."""
        return bool(self._speech.tokens)

    @cached_property
    def words(self) -> tuple[SpokenWord, ...]:
        """Each word that is said, with the dictionary's reading in IPA."""
        speech, places = self._speech, places_in(self.text, self._tidied)
        reasons, liaisons = speech.why or ({}, {})
        return tuple(
            SpokenWord(
                **vars(reading_of(token.text, entry)),
                text=token.text,
                start=places[token.start],
                end=places[token.end],
                phonemes=tuple(map(in_ipa, from_ipa(entry.ipa))),
                reason=reasons.get(at),
                liaison=liaisons.get(at),
            )
            for at, (token, entry) in enumerate(zip(speech.tokens, speech.entries, strict=True))
        )

    def to_dict(self, language: str = ENGLISH) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        words = [word.to_dict(language) for word in self.words]
        return {"text": self.text, "ipa": self.ipa, "words": words, "unread": [*self.unread]}
