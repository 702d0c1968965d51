"""From a word or a phrase to the cards that make it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from phonoludic.counts import check_range
from phonoludic.g2p.cards import Card
from phonoludic.g2p.lookup import EVERYDAY, words_typed_as
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.speech import speak
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Draft, Entry, Source, Tier, finished
from phonoludic.lexicon.store import Store
from phonoludic.matching.match import referee_for
from phonoludic.matching.referee import MAX_CARDS, Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.messages import Message
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.typed_ipa import is_ipa
from phonoludic.search.paths import cheapest_paths
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold, lower
from phonoludic.wordplay.cutting import Cutter, Rest
from phonoludic.wordplay.terms import is_small

MAX_SPLITS = 1_000
_MOST_STEPS, _MOST_TRIES = 40_000, 2_000
_OWN_PART = 4.0  # more than a few everyday cards cost, and less than a bare syllable
_SHORTEST_HALF = 4  # letters; OR + ANGE and POU + BELLE give nothing away

_Node = tuple[Rest | None, int]  # what is left, and the cards so far
_START: _Node = None, 0
_GOAL: _Node = None, -1


def splits(
    word: str,
    *,
    parts: int | None = 2,
    limit: int = 20,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> tuple[Match, ...]:
    """Return ways of making a word or a phrase from `parts` cards, or from any number for None.

    Whole familiar words come first, each said as it is alone.

    >>> splits("poubelle")[0].cards
    ('POU', 'BELLE')
    """
    text = checked_word(word, Message("the word"), MAX_WORD_LENGTH)
    if parts is not None:
        check_range("parts", parts, 2, MAX_CARDS)
    check_range("limit", limit, 0, MAX_SPLITS)
    shared = referee_for(rules, accent, "dictionary", lexicon, family)
    referee, readings = target(text, shared)
    counts = range(2, MAX_CARDS + 1) if parts is None else range(parts, parts + 1)
    found = (
        verified(referee.cards(cards), readings[0].spelling, referee)
        for _, cards in proposals(Cutter(shared), readings, counts)
    )
    return tuple(islice(filter(None, found), limit))


def verified(cards: list[Card], spelling: str, referee: Referee) -> Match | None:
    """Return the referee's yes, if the cards make the word."""
    formations = referee.formations(cards, spelling)
    if not referee.counting(cards, formations):
        return None
    result = Match(cards, True, referee, formations, spelling)
    return result if any(word.spelling == spelling for word in result.words) else None


def target(text: str, shared: Referee) -> tuple[Referee, list[Entry]]:
    """Return a text's readings, and a referee that has it for a word."""
    store, accent = shared.vocabulary.store, shared.search.accent
    if is_ipa(text):
        sounds = readings_of(text, Tier.DICTIONARY, store)[0]
        text = next((word.spelling for word in shared.search.homophones_of(sounds)), text)
    for tier in (Tier.DICTIONARY, Tier.ALL):
        if words := words_typed_as(text, store, tier):
            spelling = text if any(entry.spelling == text for entry in words) else words[0].spelling
            wider = Referee(shared.rules, accent, store.vocabularies[tier])
            readings = [entry for entry in words if entry.spelling == spelling]
            return shared if tier == Tier.DICTIONARY else wider, readings
    speeches = [speak(text, store, liaison=level) for level in (True, "usual")]
    if speeches[0].unread or len(speeches[0].tokens) < (1 if is_ipa(text) else 2):
        return shared, []
    forms = dict.fromkeys(speech.form for speech in speeches)
    readings = [finished(Draft(text, form, Source.USER, Tier.COMMON)) for form in forms]
    with_phrase = Store([*store.added, *readings], store.barred)
    if store.bars_coarse:
        with_phrase = with_phrase.for_family
    return Referee(shared.rules, accent, with_phrase.vocabularies[Tier.DICTIONARY]), readings


def proposals(
    cutter: Cutter, readings: list[Entry], counts: range
) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Yield each run of so many cards that may make a word, once, cheapest first, with its cost."""
    if not readings:
        return
    own_parts = _OwnParts(readings[0], cutter.store)

    def steps_from(node: _Node) -> list[tuple[float, str, _Node]]:
        rest, count = node
        steps: list[tuple[float, str, _Node]] = []
        for whole in [rest] if rest else cutter.wholes(readings):
            for cost, card, after in cutter.cuts(whole):
                fits = count + 2 < counts.stop if after else count + 1 in counts
                if fits and (own := own_parts.cost(card)) is not None:
                    steps.append((cost + own, card, (after, count + 1) if after else _GOAL))
        return steps

    seen: set[tuple[str, ...]] = set()
    for cost, cards in cheapest_paths(_START, _GOAL, steps_from, _MOST_STEPS):
        if cards not in seen:
            seen.add(cards)
            yield cost, cards
        if len(seen) == _MOST_TRIES:
            return


class _OwnParts:
    """The cards that would give a word away, being what it is made of: TÉLÉ, PHONE."""

    def __init__(self, target: Entry, store: Store) -> None:
        self._store = store
        self._spelling = lower(target.spelling)
        self._itself = {fold(target.spelling), fold(target.lemma)}
        pieces = re.findall(r"\w+", self._spelling)
        parts = [*pieces] if len(pieces) > 1 else []
        for piece in pieces:
            for cut in range(_SHORTEST_HALF, len(piece) - _SHORTEST_HALF + 1):
                if self._familiar(piece[:cut]) and self._familiar(piece[cut:]):
                    parts += piece[:cut], piece[cut:]
        self._lemmas = {e.lemma for part in parts for e in self._familiar(part) if not is_small(e)}
        self.cost = cache(self._cost)

    def _cost(self, card: str) -> float | None:
        """Return what a card gives away, or None if it is the word itself."""
        if fold(card) in self._itself:
            return None
        words = words_typed_as(card.lower(), self._store, Tier.DICTIONARY)[:1]
        is_long_piece = any(e.syllables > 2 and lower(e.lemma) in self._spelling for e in words)
        return _OWN_PART * (is_long_piece or any(entry.lemma in self._lemmas for entry in words))

    def _familiar(self, text: str) -> list[Entry]:
        found = self._store.spelled(text, Tier.COMMON)
        return [e for e in found if lower(e.spelling) == text and e.frequency >= EVERYDAY]
