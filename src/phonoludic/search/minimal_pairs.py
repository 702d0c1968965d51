"""What a contrast between two sounds is worth: its minimal pairs, and its share of the entropy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import fsum, log2

from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.lexicon.word import Word, word_of
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import in_ipa
from phonoludic.phonology.rule_file import sounds_made_by
from phonoludic.phonology.typed_ipa import typed_sound
from phonoludic.results import Result
from phonoludic.search.spoken_words import spoken_words


@dataclass(frozen=True)
class Load(Result):
    """A contrast's minimal pairs, and the share of word entropy that merging it would lose."""

    pairs: int
    entropy: float


def minimal_pairs(
    first: str,
    second: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> Iterator[tuple[Word, Word]]:
    """Yield the words that differ only in two sounds: a pair for two lemmas, commonest first.

    >>> [word.spelling for word in next(minimal_pairs("y", "u"))]
    ['tu', 'tout']
    """
    pairs = Opposition(first, second, accent, vocabulary, family, lexicon).pairs
    return ((word_of(one), word_of(other)) for one, other in pairs)


def functional_load(
    first: str,
    second: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> Load:
    """Return how much an accent relies on the contrast between two sounds.

    >>> functional_load("ɛ̃", "œ̃").pairs, functional_load("ɛ̃", "œ̃", accent="quebec").pairs > 0
    (0, True)
    """
    return Opposition(first, second, accent, vocabulary, family, lexicon).load()


class Opposition:
    """Two sounds, in the words of one vocabulary as one accent says and hears them."""

    def __init__(
        self,
        first: str,
        second: str,
        accent: str | Accent,
        vocabulary: str,
        family: bool,
        lexicon: Lexicon | None,
    ) -> None:
        accent, words = as_accent(accent), vocabulary_of(vocabulary, lexicon, family)
        made = sounds_made_by(accent.compiled)
        self._first = typed_sound(first, Message("the first sound"), made)
        self._second = typed_sound(second, Message("the second sound"), made)
        if self._first == self._second:
            raise InputError("the two sounds are the same")
        self._heard = spoken_words(words, accent.merging_speaker)
        self._said = spoken_words(words, accent.phonemic_speaker)
        if not self._said.symbols >= {self._first, self._second}:  # a detail such as Québec's ɪ
            self._said = spoken_words(words, accent.speaker)

    def load(self) -> Load:
        """Return what merging the two would lose."""
        return Load(len(self.pairs), self._lost_entropy())

    def ipa_of(self, entry: Entry) -> str:
        """Return a word as the accent says it, which may keep a contrast that `Word.ipa` lacks."""
        return in_ipa(self._said.form_of(entry))

    @cached_property
    def pairs(self) -> list[tuple[Entry, Entry]]:
        """The commonest pair of each two lemmas. A pair is as common as its rarer word."""
        first, second = self._first, self._second
        entries, places, heard = self._said.entries, self._said.places, self._heard.forms
        found: list[tuple[int, int]] = []
        for form in (form for form in places if first in form):
            for at in (at for at, sound in enumerate(form) if sound == first):
                if others := places.get(form[:at] + second + form[at + 1 :]):
                    found += product(places[form], others)
        by_lemmas: dict[frozenset[str], tuple[Entry, Entry]] = {}
        for one, other in sorted(found, key=lambda pair: (max(pair), min(pair))):
            lemmas = frozenset((entries[one].lemma, entries[other].lemma))
            are_two_words = len(lemmas) == 2 and entries[one].spelling != entries[other].spelling
            if are_two_words and heard[one] != heard[other]:
                by_lemmas.setdefault(lemmas, (entries[one], entries[other]))
        return list(by_lemmas.values())

    def _lost_entropy(self) -> float:
        """Words that sound alike count as one, before the merger and after it."""
        uses: dict[str, float] = defaultdict(float)
        for form, entry in zip(self._heard.forms, self._heard.entries, strict=True):
            uses[form] += entry.frequency
        total = fsum(uses.values())
        entropy = _information(uses.values(), total)
        lost = fsum(
            _information(parts := [uses[form] for form in group], fsum(parts))
            for group in self._merged_groups()
        )
        return lost / entropy if entropy else 0.0

    def _merged_groups(self) -> list[set[str]]:
        """Return the sets of heard forms that the merger makes one."""
        by_merged: dict[str, set[str]] = defaultdict(set)
        for said, heard in zip(self._said.forms, self._heard.forms, strict=True):
            if self._first in (merged := said.replace(self._second, self._first)):
                by_merged[merged].add(heard)
        groups: dict[str, set[str]] = {}
        for forms in (forms for forms in by_merged.values() if len(forms) > 1):
            group = forms.union(*(groups.get(form, ()) for form in forms))
            groups.update(dict.fromkeys(group, group))
        return list({id(group): group for group in groups.values()}.values())


def _information(uses: Iterable[float], total: float) -> float:
    """Return the bits that it takes to tell some words apart, over all their uses."""
    return fsum(count * log2(total / count) for count in uses if count)
