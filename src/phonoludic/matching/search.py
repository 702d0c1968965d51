"""Finding the words that cards form, under one accent and vocabulary but no rule set."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from phonoludic._errors import InputError
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.sounds import sound_index
from phonoludic.lexicon.store import Store
from phonoludic.matching.cards import MAX_CARD_LENGTH, Card, Voicing
from phonoludic.matching.reasons import Reason
from phonoludic.matching.spelled import spelled_by
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.keys import join_keys
from phonoludic.phonology.phonemes import MUTE_E, SILENT
from phonoludic.text.typed import checked_word

_MAX_CACHED_CARDS = 8_192
_MAX_RUNS = 5_000


class Formation(NamedTuple):
    """A word, the way in which the cards form it, and how they are said for it."""

    entry: Entry
    way: Reason
    form: str


class Search:
    """Looks cards up by key, then verifies the candidates against the accent."""

    def __init__(self, accent: Accent, tier: str, lexicon: Store) -> None:
        self.accent = accent
        self.tier = tier
        self.lexicon = lexicon
        self.sounds = sound_index(lexicon, tier, accent)
        self.cards: dict[str, Card] = {}
        self._word_ear = accent._ear
        self._card_ear = accent._card_ear

    def card(self, typed: object, position: int = 1) -> Card:
        """Return a card, checked and prepared."""
        if isinstance(typed, str) and (card := self.cards.get(typed)):
            return card
        text = checked_word(typed, f"card {position}", MAX_CARD_LENGTH)
        card = Card(text, self.lexicon, self._card_ear, self.sounds)
        if len(self.cards) >= _MAX_CACHED_CARDS:
            self.cards.clear()
        self.cards[str(typed)] = card
        return card

    def formations(self, cards: Sequence[Card]) -> Iterator[Formation]:
        """Yield each word that the cards form, once for each way."""
        for run in self._runs(cards):
            way = Reason.SILENT_LETTER if run.sounds_silent_letter else Reason.BY_EAR
            for entry in self.sounding_like(run.key, run.heard, run.needs_mute_e):
                yield Formation(entry, way, run.form)
        for entry in self.spelled(cards):
            yield Formation(entry, Reason.AS_SPELLED, "")

    def sounding_like(self, key: str, heard: str, needs_mute_e: bool) -> Iterator[Entry]:
        """Yield the words under a key that sound like the joined cards."""
        variants: set[str] | None = None
        opening = self._card_ear.opening
        for entry in self.sounds.find(key):
            if needs_mute_e and not entry.form.rstrip(SILENT).endswith(MUTE_E):
                continue
            # Most matches are identical before any rule of context has run.
            if entry.form.translate(opening) != heard:
                variants = variants or set(self._card_ear.finish(heard))
                if variants.isdisjoint(self._word_ear.variants(entry.form)):
                    continue
            yield entry

    def spelled(self, cards: Sequence[Card]) -> Iterator[Entry]:
        """Yield the words that the cards spell."""
        texts = [card.text for card in cards]
        for entry in self.lexicon._find("spellings", "".join(c.letters for c in cards), self.tier):
            if spelled_by(texts, entry):
                yield entry

    def _runs(self, cards: Sequence[Card]) -> list[Voicing]:
        """Return the ways of saying the cards in a row, leaving out those that start no word."""
        runs = list(cards[0].openings)
        for position, card in enumerate(cards[1:], start=2):
            last = position == len(cards)
            joined = (
                Voicing(
                    join_keys(run.key, voicing.key),
                    run.heard + voicing.heard,
                    run.form + voicing.form,
                    run.sounds_silent_letter or voicing.sounds_silent_letter,
                    voicing.needs_vowel,
                    voicing.needs_mute_e,
                )
                for run in runs
                for voicing in (card.closings if last else card.openings)
                if voicing.takes_liaison or not run.needs_vowel
            )
            kept = (run for run in joined if last or self.sounds.starts_a_key(run.key))
            runs = list(islice(kept, _MAX_RUNS + 1))
            if len(runs) > _MAX_RUNS:
                raise InputError(f"these cards can be read in more than {_MAX_RUNS:,} ways")
        return runs
