"""Giving a token its readings, from the user's words, the lexicon, derivation, the model."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import cast

from phonoludic.g2p.card_readings import as_card
from phonoludic.g2p.derivation import derived
from phonoludic.g2p.lookup import (
    EVERYDAY,
    exact,
    letter_name,
    spelled_out,
    syllables_typed_as,
    words_typed_as,
)
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.text.typed import lower, unaccented

Readings = tuple[Entry, ...]  # best first

_WORDS_KEPT = 20_000
_RARER_THAN_AN_ACRONYM = 2  # uses in a million: USA is not "usa"
_SHORTEST_ACRONYM = 2  # letters, which are never read as a word: FO
_VOWEL_LETTERS = "aeiouy"
# Short capitals are read as a word only when consonants and vowels take turns: ONU, FIFA.
_SAYABLE = "V?(?:C[lr]?V+)+C?|.*V.*V.*(?<=.{5})".translate(
    {ord("V"): f"[{_VOWEL_LETTERS}]", ord("C"): f"[^{_VOWEL_LETTERS}]"}
)


class ReadAs(Enum):
    """How a text is to be read."""

    TEXT = "text"  # capitals may mark an acronym
    CASELESS = "caseless"  # they say nothing, as in a phrase typed in capitals
    CARD = "card"  # nor do they here, and the letters may be a syllable of any word


class Pronouncer:
    """Gives words their readings in texts of one kind, and remembers them."""

    def __init__(self, store: Store, read_as: ReadAs) -> None:
        self._store = store
        self._manner = read_as
        # A word's slot is a list of one, so that a batch of the model's can fill it afterwards.
        self._slot = lru_cache(_WORDS_KEPT)(lambda word: [self.known(word)])

    def readings(self, words: Sequence[str]) -> list[Readings]:
        """Return each word's readings. The model is loaded only if a word needs it."""
        slots = [*map(self._slot, words)]
        if [None] in slots:
            empty = [pair for pair in zip(words, slots, strict=True) if pair[1] == [None]]
            guessed = self._guessed([*dict(empty)])
            for word, slot in empty:
                slot[0] = guessed[word]
        return cast("list[Readings]", [slot[0] for slot in slots])

    def _guessed(self, words: list[str]) -> dict[str, Readings]:
        from phonoludic.g2p.coined import seamless, with_known_pieces
        from phonoludic.g2p.predict import predicted

        guesses = predicted([seamless(word, self._store) for word in words])  # faster together
        return {
            word: tuple(dict.fromkeys(with_known_pieces(word, one, self._store) for one in own))
            for word, own in zip(words, guesses, strict=True)
        }

    def known(self, text: str) -> Readings | None:
        """Return the readings that a word has without the model, if it has any."""
        if self._manner is ReadAs.CARD:
            return tuple(as_card(text, self._store)) or None
        return tuple(_as_word(text, self._store, acronyms=self._manner is ReadAs.TEXT)) or None


@lru_cache(maxsize=16)
def pronouncer_for(store: Store, read_as: ReadAs) -> Pronouncer:
    """Return the pronouncer that all calls with these words share."""
    return Pronouncer(store, read_as)


def _as_word(text: str, store: Store, *, acronyms: bool) -> list[Entry]:
    if text.endswith("'"):  # it is cut short, whatever word its letters spell: vot' père
        return exact(text, store.spelled(text, Tier.DICTIONARY))
    words = _dictionary_words(text, store)
    if (acronyms or not words) and text.isupper() and len(text) > 1:
        is_short = len(text) == _SHORTEST_ACRONYM
        meant = exact(text, words) if is_short else words  # le CA
        least = 2 * EVERYDAY if is_short else _RARER_THAN_AN_ACRONYM  # les US
        if any(e.frequency >= least or e.source == Source.USER for e in meant):
            return words
        if listed := exact(text, store.fragments(text, Tag.ACRONYM)):
            return listed + words
        if acronyms and is_short and text.isascii():
            return spelled_out(text) + words
    if _may_be_foreign(text, words):
        words = exact(text, store.fragments(text, Tag.FOREIGN)) + words
    if found := words or letter_name(text) or _rare_readings(text, store):
        return found
    if listed := exact(text, store.fragments(text, Tag.ACRONYM)):
        return listed
    if "'" in text:  # a coined word
        return []
    letters = unaccented(text)
    is_acronym = acronyms and text.isupper() and not re.fullmatch(_SAYABLE, letters)
    if (is_acronym or set(letters).isdisjoint(_VOWEL_LETTERS)) and (found := spelled_out(text)):
        return found
    guessed = store.fragments(text, Tag.GUESS) if text.istitle() else []
    return [entry._replace(grammar="") for entry in guessed if entry.spelling == text]


def _may_be_foreign(text: str, words: list[Entry]) -> bool:
    """A foreign word beats a rare one, or one without its accents: hair, The, but un the vert."""
    for word in words:
        is_in_use = word.tier == Tier.COMMON or (word.frequency and text.islower())  # butter
        if is_in_use and lower(word.spelling) == lower(text):
            return False
    return text.istitle() or all(word.frequency < 2 * EVERYDAY for word in words)


def _dictionary_words(text: str, store: Store) -> list[Entry]:
    """A capital favours a name, unless the word is an everyday one: Lot, but Job. `phrase.names`
    puts the name first where the capital can mean nothing else.
    """
    words = words_typed_as(text, store, Tier.DICTIONARY)
    if words and text.istitle() and all(e.tier > Tier.COMMON and e.spelling != text for e in words):
        # A rare word yields even to an obscure name, if someone has given its reading: Cornas.
        names = store.spelled(text, Tier.ALL)
        words += [e for e in names if e.spelling == text and e.source != Source.PREDICTED]
    if len(words) > 1:
        name_uses = max((e.frequency for e in words if not e.spelling.islower()), default=0)
        rivals = sum(entry.frequency for entry in words if entry.spelling.islower())
        prefers_name = text.istitle() and rivals < max(2 * EVERYDAY, name_uses)
        words.sort(key=lambda e: (e.source != Source.USER, e.spelling.islower() == prefers_name))
    return words


def _rare_readings(text: str, store: Store) -> list[Entry]:
    # An exact spelling beats a restored one, and a bare syllable beats a rare word: chan, tion.
    wider = words_typed_as(text, store, Tier.ALL)
    wider.sort(key=lambda entry: (entry.spelling != text, entry.source == Source.PREDICTED))
    syllables = syllables_typed_as(text, store)
    if text.istitle():
        return wider or derived(text, store) or syllables[:1]
    return syllables + wider or derived(text, store)
