"""The cards that each piece of a word could be, and how good a clue each makes."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from phonoludic.g2p.cards import Alteration
from phonoludic.g2p.lookup import syllables_typed_as, words_typed_as
from phonoludic.lexicon.children import is_established
from phonoludic.lexicon.entry import Entry, Kind, Tier
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.lexicon.word import is_coarse_word
from phonoludic.matching.referee import Referee
from phonoludic.phonology.endings import replaced_endings
from phonoludic.phonology.keys import key_symbols, sound_keys
from phonoludic.phonology.phonemes import GLIDES, LIQUIDS, OBSTRUENTS, SILENT, VOWELS
from phonoludic.text.typed import lower
from phonoludic.wordplay.clues import clues
from phonoludic.wordplay.costs import picturable_nouns
from phonoludic.wordplay.terms import is_small

_MOST_KEYS = 16  # each schwa of a phrase doubles them
_LONGEST_CARD = 16  # sounds or letters
_CARDS_PER_SOUND = 12
# What a card costs: less is a better clue for a charade.
_EVERYDAY_USES = 20
_PENALTIES = {
    "card": 0.5,
    "abstract": 0.9,
    "unclued": 0.7,
    "seldom a noun": 1.2,
    "rare": 5.0,
    "verb": 2.5,
    "not a noun": 0.5,
    "never a noun": 0.3,
    "rare tense": 2.0,
    "name": 2.5,
    "no clue": 1.5,
    "syllable": 0.6,
    "inflected": 0.5,
    "as spelled": 1.0,
    "silent": 2.5,
    "ragged": 0.7,
    "said twice": 1.5,
    "second reading": 3.0,
}
_BARE_SYLLABLE = 11.0
_RARITY_OF_A_PICTURE = 0.3  # its share: everyone can draw a raft, however seldom they say it
_MOST_SOUNDED = 2  # silent consonants that a card is tried with
_LIAISON_KEYS = [(key_symbols(old), key_symbols(new)) for old, new in replaced_endings()]

Choices = list[tuple[float, str]]  # cards with their costs, cheapest first


class Rest(NamedTuple):
    """What is left of a word: some of its key, or some of its letters."""

    text: str
    is_spelling: bool = False


class Cutter:
    """Proposes cards for each piece of a word. The referee has the last word."""

    def __init__(self, referee: Referee) -> None:
        self.store = referee.vocabulary.store
        self._referee = referee
        self._rules = referee.rules
        self._merged = referee.search.keys.merged
        self._search = referee.search
        self._sounding = cache(self._sounding_like)
        self._spelling = cache(self._spelled)

    def wholes(self, readings: list[Entry]) -> list[Rest]:
        """Return the spelling and the keys from which to cut a word."""
        wholes = [Rest("".join(filter(str.isalpha, lower(readings[0].spelling))), True)]
        if not self._rules.strict_spelling:
            keys = (self._merged(key) for entry in readings for key in sound_keys(entry.form))
            wholes += map(Rest, islice(dict.fromkeys(keys), _MOST_KEYS))
        return wholes

    def cuts(self, rest: Rest) -> Iterator[tuple[float, str, Rest | None]]:
        """Yield each card that could come next, with its cost and what it would leave."""
        text = rest.text
        for end in range(1, min(len(text), _LONGEST_CARD) + 1):
            piece, after = text[:end], rest._replace(text=text[end:]) if text[end:] else None
            if rest.is_spelling:
                yield from ((cost, card, after) for cost, card in self._spelling(piece))
                continue
            if not after:
                yield from ((cost, card, None) for cost, card in self._sounding(piece, True))
            # The best cut is where a spoken syllable begins, with nothing said twice.
            ragged = _PENALTIES["ragged"]
            for cost, card in self._sounding(piece, False):
                if after:
                    yield cost + ragged * _splits_an_onset(piece[-1], text[end]), card, after
                if end > 1:  # keys collapse repeats, so the next card may start on the same sound
                    yield cost + _PENALTIES["said twice"], card, Rest(text[end - 1 :])

    def _sounding_like(self, key: str, last: bool) -> Choices:
        keys = [key]
        if not last and self._rules.silent_letters:
            keys += [key[:-count] for count in range(1, _MOST_SOUNDED + 1)]
            keys += [key[: -len(new)] + old for old, new in _LIAISON_KEYS if key.endswith(new)]
        found = (entry for one in dict.fromkeys(keys) if one for entry in self._search.under(one))
        # Nobody could tell how a rare or foreign word is said: ROUGH + LAIT.
        entries = [entry for entry in found if is_established(entry)]
        by_lemma: dict[str, list[tuple[bool, float, str]]] = {}
        for entry in sorted(filter(_is_fit_for_a_card, entries), key=_cost)[: 5 * _CARDS_PER_SOUND]:
            (card,) = self._referee.cards([entry.spelling.upper()])
            card_sounds = card.final if last else card.leading
            if fitting := [
                card_sound for card_sound in card_sounds if self._merged(card_sound.key) == key
            ]:
                unusual = card_sounds[0].form.rstrip(SILENT) != entry.form.rstrip(SILENT)
                cost = _cost(entry) + _PENALTIES["second reading"] * unusual
                cost += _PENALTIES["silent"] * (
                    fitting[0].alteration in (Alteration.SOUNDED, Alteration.LINKED)
                )
                is_plural = (entry.lemma != entry.spelling) and entry.spelling.endswith(("s", "x"))
                by_lemma.setdefault(entry.lemma, []).append((is_plural, cost, card.text))
        # One form of a word is enough, and the singular is the one: MÂT, not MÂTS.
        choices = {min(forms)[2]: min(cost for _, cost, _ in forms) for forms in by_lemma.values()}
        return sorted((cost, card) for card, cost in choices.items())[:_CARDS_PER_SOUND]

    def _spelled(self, piece: str) -> Choices:
        store = self.store
        words = [
            e for e in words_typed_as(piece, store, Tier.DICTIONARY) if lower(e.spelling) == piece
        ]
        costs = [*map(_cost, words), *[_BARE_SYLLABLE] * bool(syllables_typed_as(piece, store))]
        if not costs or not all(map(_is_fit_for_a_card, words)):
            return []
        return [(min(costs) + _PENALTIES["as spelled"], piece.upper())]


def _splits_an_onset(before: str, after: str) -> bool:
    vowels = key_symbols(VOWELS + GLIDES)
    splits_a_cluster = before in key_symbols(OBSTRUENTS) and after in key_symbols(LIQUIDS)
    return (after in vowels and before not in vowels) or splits_a_cluster


def _is_fit_for_a_card(entry: Entry) -> bool:
    return entry.spelling.isalpha() and not is_coarse_word(entry)


def _rarity(entry: Entry) -> float:
    return max(0, math.log10(_EVERYDAY_USES / (entry.frequency + 0.002)))


def _cost(entry: Entry) -> float:
    if entry.spelling in picturable_nouns():  # whatever else it may be: SCIE, LIT
        factors = {
            "card": 1,
            "unclued": entry.spelling not in clues(),
            "seldom a noun": is_small(entry),
            "not a noun": main_part(entry.grammar) not in (Tag.NOUN, Tag.ADJECTIVE),
            "syllable": entry.syllables - 1,
        }
        return _RARITY_OF_A_PICTURE * _rarity(entry) + _total(factors)
    factors = {
        "card": 1,
        "abstract": entry.lemma not in picturable_nouns(),
        "unclued": entry.spelling not in clues(),
        "rare": entry.tier != Tier.COMMON,
        "verb": entry.kind == Kind.VERB_FORM or entry.grammar.startswith(Tag.CONJUGATED),
        "not a noun": main_part(entry.grammar) not in (Tag.NOUN, Tag.ADJECTIVE),
        "never a noun": Tag.NOUN not in entry.tags,
        "no clue": len(entry.spelling) == 1 or main_part(entry.grammar) == Tag.INTERJECTION,
        "rare tense": entry.kind == Kind.VERB_FORM and entry.frequency < 1,
        "name": not entry.spelling.islower(),
        "syllable": entry.syllables - 1,
        "inflected": entry.lemma != entry.spelling,
    }
    share = _RARITY_OF_A_PICTURE if entry.spelling in clues() else 1
    return share * _rarity(entry) + _total(factors)


def _total(factors: dict[str, int]) -> float:
    return sum(_PENALTIES[name] * count for name, count in factors.items())
