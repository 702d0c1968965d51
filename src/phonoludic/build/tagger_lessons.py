"""Sentences as arrays, changed a little at each reading so that a little text teaches much.

Few words of real text are homographs. But "les poules dorment" teaches as much as "les poules
couvent", once its verb is swapped for one that looks like a noun.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from phonoludic.build.tagged_text import NOMINAL, Label, Sentence
from phonoludic.g2p.network import Array
from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of, categories_with
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.features import MAY_BE_A_NAME, PLAIN_GAP, grammar_of, word_features
from phonoludic.g2p.pronouncer import Readings
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.grammar import tags_of
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.comparison import loosely

_BATCH = 32
_RAREST_FEATURE = 8  # uses
_MOST_FEATURES = 32  # of one word
_GRAMMATICAL = 500  # uses in a million, above which a homograph is learnt as itself: est, plus
# The share of each kind of word that is swapped, so that a homograph's readings are seen about
# equally often.
_SWAPPED = {
    "verb.3p": 0.5,
    "verb.1p": 0.6,
    "verb.1s verb.2s": 0.2,
    "verb.3s": 0.06,
    "verb.infinitive": 0.2,
    "verb.past-participle": 0.01,
    "adjective.singular": 0.2,
    "noun.singular adjective.singular": 0.08,
    "noun.plural": 0.06,
}
# A verb is rare after these, and looks most like a noun there: il faut le reporter.
LIKE_ARTICLES = word_class("article") | {"en"}
_SWAPPED_AFTER_PRONOUN = 0.7
_VERBS = categories_with(frozenset({"verb"}))
_NAMELESS, _NAMELESS_SWAPPED = 0.06, 0.75  # shares of words that are seen only by their grammar
_HURRIED, _TITLE_CASED = 0.15, 0.02  # shares of sentences typed so
_CAPITALISED = 0.08  # of nouns and adjectives: menus and titles give them a capital, and no verb
_HOMOGRAPH_WEIGHT = 4.0
_GENDERS = ("masculine", "feminine")


class Batch(NamedTuple):
    """Sentences of one length, by word and then by sentence."""

    features: Array
    gaps: Array
    labels: Array  # for each category, whether it would be right
    weights: Array


def homographs() -> list[tuple[str, str]]:
    """Return each word whose readings differ in sound and in grammar, with all its grammar."""
    by_spelling: dict[str, Readings] = defaultdict(tuple)
    for entry in SHIPPED.vocabularies[Tier.DICTIONARY]:
        if entry.spelling.islower() and entry.spelling.isalpha():
            by_spelling[entry.spelling] += (entry,)
    return [
        (spelling, grammar_of(spelling, readings))
        for spelling, readings in sorted(by_spelling.items())
        if len({categories_of(entry.grammar) for entry in readings}) > 1
        and len({loosely(entry.form) for entry in readings}) > 1
        and readings[0].frequency < _GRAMMATICAL
    ]


class Lessons:
    """All the sentences, with each distinct word and label numbered."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._homographs = homographs()
        counts = Counter(word for sentence in sentences for word in sentence.words)
        typed = [*counts, *self._homographs]
        recased = [case(*word) for case in (_in_lower_case, _with_capital) for word in typed]
        self._numbers = {word: at for at, word in enumerate(dict.fromkeys(typed + recased))}
        self._lower, self._title = (
            np.array([self._numbers.get(case(*word), at) for word, at in self._numbers.items()])
            for case in (_in_lower_case, _with_capital)
        )
        uses: Counter[str] = Counter()
        for word, count in counts.items():
            uses.update(dict.fromkeys(word_features(*word), count))
        self.feature_names = ["", *sorted(n for n, used in uses.items() if used >= _RAREST_FEATURE)]
        self._features = self._feature_table()
        self._may_be = _masks([categories_of(grammar) for _, grammar in self._numbers])
        self._is_homograph = np.zeros(len(self._numbers), bool)
        self._is_homograph[[self._numbers[word] for word in self._homographs]] = True
        self._swaps: dict[tuple[Label, str], tuple[float, list[int]]] = {}
        self._sentences = sentences

    def _feature_table(self) -> Array:
        numbers = {name: at for at, name in enumerate(self.feature_names)}
        table = np.zeros((len(self._numbers), _MOST_FEATURES), np.int64)
        for word, at in self._numbers.items():
            own = [numbers.get(name, 0) for name in word_features(*word)][:_MOST_FEATURES]
            table[at, : len(own)] = own
        return table

    def batches(self, chosen: Sequence[int], chance: np.random.Generator) -> list[Batch]:
        """Return some of the sentences, changed and grouped by length so that nothing is padded."""
        by_length = defaultdict(list)
        for at in chance.permutation(chosen):
            by_length[len(self._sentences[at].words)].append(self._sentences[at])
        batches = [
            self._batch(group[start : start + _BATCH], chance)
            for group in by_length.values()
            for start in range(0, len(group), _BATCH)
        ]
        return [batches[at] for at in chance.permutation(len(batches))]

    def _batch(self, sentences: list[Sentence], chance: np.random.Generator) -> Batch:
        own = np.array([[self._numbers[word] for word in one.words] for one in sentences])
        words = np.array([list(self._swapped(one, chance)) for one in sentences])
        labels = np.array([_masks(one.labels) for one in sentences])
        is_swapped = words != own
        labels[is_swapped] &= self._may_be[words[is_swapped]]
        weights = np.where(self._is_homograph[words], _HOMOGRAPH_WEIGHT, 1).astype(np.float32)
        is_capital = own != self._lower[own]
        is_nominal = ~(labels & ~_masks([NOMINAL])).any(axis=-1)
        gains_capital = is_nominal & (chance.random(words.shape) < _CAPITALISED)
        words = np.where((is_swapped & is_capital) | gains_capital, self._title[words], words)
        gaps = np.array([one.gaps for one in sentences])
        style = chance.random(len(sentences))
        hurried, titled = style < _HURRIED, style > 1 - _TITLE_CASED
        words[hurried], words[titled] = self._lower[words[hurried]], self._title[words[titled]]
        inner = gaps[:, 1:-1]
        inner[hurried[:, np.newaxis] & (inner < PLAIN_GAP)] = PLAIN_GAP
        gaps[hurried, -1] = gaps[hurried, 0]
        features = self._features[words]
        nameless = chance.random(words.shape) < np.where(is_swapped, _NAMELESS_SWAPPED, _NAMELESS)
        features[nameless, 0] = 0
        return Batch(*(array.swapaxes(0, 1).copy() for array in (features, gaps, labels, weights)))

    def _swapped(self, sentence: Sentence, chance: np.random.Generator) -> Iterator[int]:
        draws = chance.random(len(sentence.words))
        previous = ""
        for word, label, draw in zip(sentence.words, sentence.labels, draws, strict=True):
            if (label, word[1]) not in self._swaps:
                self._swaps[label, word[1]] = self._stand_ins(label, word[1])
            share, others = self._swaps[label, word[1]]
            if others and previous in LIKE_ARTICLES and label <= _VERBS:
                share = _SWAPPED_AFTER_PRONOUN
            previous = word[0].lower()
            yield others[int(draw / share * len(others))] if draw < share else self._numbers[word]

    def _stand_ins(self, label: Label, grammar: str) -> tuple[float, list[int]]:
        """Return how often a word is swapped, and for which homographs, some of them repeated."""
        kinds = (k for k in _SWAPPED if label <= categories_with(frozenset(k.split())))
        kind = next(kinds, None)
        if kind is None or "verb.auxiliary" in tags_of(grammar):
            return 0, []
        genders = {gender for gender in _GENDERS if gender in grammar}
        by_grammar = defaultdict(list)
        for word in self._homographs:
            agrees = kind.startswith("verb") or any(gender in word[1] for gender in genders)
            if agrees and label & categories_of(word[1]):
                by_grammar[categories_of(word[1])].append(self._numbers[word])
        # A hundred nouns in -tions would drown "vis": a kind counts as the root of its size.
        others = [
            at for group in by_grammar.values() for at in group * round(10 / len(group) ** 0.5)
        ]
        return (_SWAPPED[kind], others) if others else (0, [])


def _in_lower_case(text: str, grammar: str) -> tuple[str, str]:
    return text.lower(), grammar.removesuffix(MAY_BE_A_NAME)


def _with_capital(text: str, grammar: str) -> tuple[str, str]:
    return text.title(), grammar and grammar.removesuffix(MAY_BE_A_NAME) + MAY_BE_A_NAME


def _masks(labels: Sequence[Label]) -> Array:
    masks = np.zeros((len(labels), len(CATEGORIES)), bool)
    for row, label in zip(masks, labels, strict=True):
        row[list(label)] = True
    return masks
