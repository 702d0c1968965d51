"""The stock: the words that puns are made of, filed by their loose sound."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from phonoludic.g2p.lattice import read
from phonoludic.g2p.lookup import words_named_by
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.lexicon.store import Store
from phonoludic.lexicon.word import is_coarse_word
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.comparison import loosely
from phonoludic.search.spoken_words import spoken_words
from phonoludic.search.walk import search_for
from phonoludic.wordplay.costs import picturable_nouns, vivid_words
from phonoludic.wordplay.terms import Term, is_small, small_words

_TERMS_KEPT = 50_000
_GUEST_USES = 1.5  # in a million
_PER_SOUND = 12  # words: a verb alone can have as many spellings
# A first, rough score picks the words that are worth weighing in full.
_PER_EDIT, _PER_RARITY, _PER_PICTURE, _PER_LOST_RHYME = 2.0, 0.7, 1.2, 1.2


class Stock:
    """The familiar single words of a store, as one accent says them."""

    def __init__(self, store: Store, accent: Accent, coarse: bool) -> None:
        self.store, self.accent, self.coarse = store, accent, coarse
        self.spoken = spoken_words(store.vocabularies[Tier.COMMON], accent.phonemic_speaker)
        self._places: dict[str, tuple[int, ...]] = {}
        keys = loosely("\n".join([f"{form}." for form in self.spoken.forms])).split("\n")
        for place, (key, entry) in enumerate(zip(keys, self.spoken.entries, strict=True)):
            if " " not in entry.spelling and self.allows(entry):
                self._places[key[:-1]] = (*self._places.get(key[:-1], ()), place)
        self.terms = lru_cache(_TERMS_KEPT)(self._terms)
        self.small_word = cache(self._small_word)

    def allows(self, entry: Entry) -> bool:
        """Tell whether a word may be offered."""
        return self.coarse or not is_coarse_word(entry)

    def has(self, key: str) -> bool:
        """Tell whether some word has a loose sound."""
        return key in self._places or key in self._shortened

    def term(self, entry: Entry, likeliest: int | None = None) -> Term:
        """Return any reading as a term."""
        return Term(entry, self.spoken.form_of(entry), likeliest=likeliest)

    def _small_word(self, text: str) -> Term:
        """Return one of the words of `small_words.tsv`."""
        if text.endswith("'"):
            (entry, *_), *_ = read(f"{text}a", self.store).readings
            return self.term(entry._replace(spelling=text, lemma=text))
        return self.term(words_named_by(text, self.store, Tier.DICTIONARY)[0])

    def rare_terms(self, sounds: str) -> list[Term]:
        """Return the words of the dictionary that have some sounds, and are not familiar."""
        search = search_for(self.store.vocabularies[Tier.DICTIONARY], self.accent)
        rare = (e for e in search.sounding_like(sounds) if e.tier != Tier.COMMON and e.frequency)
        return [self.term(e) for e in rare if e.spelling.isalpha() and self.allows(e)]

    def forms_of(self, lemma: str) -> list[Term]:
        """Return a lemma's familiar forms."""
        entries, forms = self.spoken.entries, self.spoken.forms
        places = self._by_lemma.get(lemma, ())
        return [Term(entries[at], forms[at]) for at in places if self.allows(entries[at])]

    def near(self, wanted: Sequence[tuple[str, int, int]]) -> list[list[str]]:
        """For each loose sound, radius and count: the likeliest loose sounds within that radius."""
        if not wanted:
            return []
        keys, rarities, endings = self._columns
        most = max(radius for _, radius, _ in wanted)
        rows = cdist(
            [key for key, _, _ in wanted],
            keys,
            scorer=Levenshtein.distance,
            score_cutoff=most,
            dtype=np.uint8,
        )
        found = []
        for (key, radius, count), edits in zip(wanted, rows, strict=True):
            within = np.flatnonzero(edits <= radius)
            scores = _PER_EDIT * edits[within] + rarities[within]
            scores += _PER_LOST_RHYME * (endings[within] != ord(key[-1:] or " "))
            found.append([keys[at] for at in within[np.argsort(scores, kind="stable")[:count]]])
        return found

    def holding(self, key: str, count: int) -> list[str]:
        """Return the likeliest loose sounds that start or end with another."""
        keys, rarities, _ = self._columns
        holding = [at for at, own in enumerate(keys) if key in own]
        at_an_end = [at for at in holding if keys[at].startswith(key) or keys[at].endswith(key)]
        return [keys[at] for at in sorted(at_an_end, key=rarities.__getitem__)[:count]]

    def _terms(self, key: str) -> list[Term]:
        """Return the best words that have a loose sound."""
        entries, forms = self.spoken.entries, self.spoken.forms
        terms = [Term(entries[place], forms[place]) for place in self._places.get(key, ())]
        best = sorted(terms, key=lambda term: term.cost)[:_PER_SOUND]
        return best + self._shortened.get(key, [])

    @cached_property
    def guests(self) -> list[Term]:
        """The nouns that are known well enough to be heard inside a portmanteau."""
        entries, forms = self.spoken.entries, self.spoken.forms
        return [
            Term(entries[at], forms[at])
            for places in self._places.values()
            for at in places
            if main_part(entries[at].grammar) == Tag.NOUN
            and (entries[at].familiarity >= _GUEST_USES or entries[at].lemma in picturable_nouns())
            and not is_small(entries[at])
        ]

    @cached_property
    def _shortened(self) -> dict[str, list[Term]]:
        """The small words as they are said before a vowel."""
        terms = [*map(self.small_word, small_words("elided")[0].split())]
        for entry in (self.small_word(word).entry for word in small_words("linked")[0].split()):
            for form in entry.liaison_forms[:1]:
                sounds = self.spoken.form_of(entry._replace(form=form))
                terms.append(Term(entry, sounds, is_linked=True))
        filed: dict[str, list[Term]] = {}
        for term in terms:
            filed.setdefault(term.key, []).append(term)
        return filed

    @cached_property
    def _by_lemma(self) -> dict[str, tuple[int, ...]]:
        places: dict[str, tuple[int, ...]] = {}
        for place, entry in enumerate(self.spoken.entries):
            places[entry.lemma] = (*places.get(entry.lemma, ()), place)
        return places

    @cached_property
    def _columns(self) -> tuple[list[str], np.ndarray, np.ndarray]:
        """The loose sounds, a rough cost for the best word of each, and its last sound."""
        entries = self.spoken.entries
        pictures = picturable_nouns() | vivid_words() | {entry.lemma for entry in self.store.added}
        keys = [key for key in self._places if key]
        uses = np.array([entries[self._places[key][0]].familiarity for key in keys])
        is_picture = [
            any(entries[at].lemma in pictures for at in self._places[key]) for key in keys
        ]
        rarities = -_PER_RARITY * np.log10(np.clip(uses, 0.03, 30))
        rarities -= _PER_PICTURE * np.array(is_picture)
        return keys, rarities, np.array([ord(key[-1]) for key in keys])


@lru_cache(maxsize=4)
def stock_for(store: Store, accent: Accent, coarse: bool) -> Stock:
    """Return the stock that all calls with these options share."""
    return Stock(store, accent, coarse)
