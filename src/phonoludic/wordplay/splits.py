"""Charades: from a word or a phrase to the cards that make it."""

import re
from collections.abc import Iterator
from functools import cache

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.speech import speak
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Draft, Entry, Source, Tier, finished
from phonoludic.lexicon.store import Store
from phonoludic.matching.match import referee_for
from phonoludic.matching.referee import MAX_CARDS, Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.typed_ipa import is_ipa
from phonoludic.search.paths import cheapest_paths
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, fold, lower
from phonoludic.wordplay.cutting import Cutter, Rest
from phonoludic.wordplay.terms import is_small

MAX_SPLITS = 1_000
_MOST_STEPS, _MOST_TRIES = 40_000, 2_000
_OWN_PART = 1_000.0  # more than any cards cost, so that those with fewer own parts all come first
_SHORTEST_PART, _SHORTEST_HALF = 3, 4  # letters; OR + ANGE and PLAT + EAU give nothing away

_Node = tuple[Rest | None, int, bool]  # what is left, the cards so far, and whether any is own
_START: _Node = None, 0, False
_GOAL: _Node = None, -1, False


def splits(
    word: str,
    *,
    parts: int | None = 2,
    limit: int = 20,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> tuple[Match, ...]:
    """Return ways of making a word or a phrase from `parts` cards, or from any number for None.

    Things that one can draw come first.

    >>> splits("chapeau")[0].cards
    ('CHAT', 'PEAU')
    """
    text = checked_word(word, Message("the word"), MAX_WORD_LENGTH)
    if parts is not None:
        _check_range("parts", parts, 2, MAX_CARDS)
    _check_range("limit", limit, 0, MAX_SPLITS)
    shared = referee_for(rules, accent, "dictionary", lexicon)
    referee, readings = _target(text, shared)
    if not readings or not limit:
        return ()
    own_parts = _OwnParts(readings[0], shared.vocabulary.store)
    cutter, spelling = Cutter(shared), readings[0].spelling
    found: dict[int, list[Match]] = {}  # by how many of their cards give the word away
    for allows_own in (False, True):
        for own, cards in _proposals(cutter, readings, parts, own_parts, allows_own=allows_own):
            if found and (own > min(found) or len(found[min(found)]) >= limit):
                break
            if result := _verified(cards, spelling, referee):
                found.setdefault(max(own, own_parts.spelled_by(cards)), []).append(result)
        if 0 in found:
            break
    return tuple(found[min(found)]) if found else ()


def _check_range(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        wanted = Message("{name} must be a whole number from {least} to {most:,}")
        raise InputError(wanted.given(name=name, least=least, most=most))


def _verified(cards: tuple[str, ...], spelling: str, referee: Referee) -> Match | None:
    read = referee.cards(cards)
    formations = referee.formations(read, spelling)
    if not referee.counting(read, formations):
        return None
    result = Match(read, True, referee, formations, spelling)
    return result if any(word.spelling == spelling for word in result.words) else None


def _target(text: str, shared: Referee) -> tuple[Referee, list[Entry]]:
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
    return Referee(shared.rules, accent, with_phrase.vocabularies[Tier.DICTIONARY]), readings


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

    def spelled_by(self, cards: tuple[str, ...]) -> int:
        """Return the number of the cards if they only cut the spelling up, and else 0."""
        is_spelled = lower("".join(cards)) == "".join(filter(str.isalpha, self._spelling))
        is_by_chance = len(cards) == 2 and (
            len(cards[0]) < _SHORTEST_PART or len(cards[1]) < _SHORTEST_HALF
        )
        return len(cards) * (is_spelled and not is_by_chance)

    def _familiar(self, text: str) -> list[Entry]:
        return [e for e in self._store.spelled(text, Tier.COMMON) if lower(e.spelling) == text]


def _proposals(
    cutter: Cutter,
    readings: list[Entry],
    parts: int | None,
    own_parts: _OwnParts,
    *,
    allows_own: bool,
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Yield each run of cards once, best first, with the number of its own parts.

    With `allows_own`, each run has some.
    """
    least, most = (2, MAX_CARDS) if parts is None else (parts, parts)

    def steps_from(node: _Node) -> list[tuple[float, str, _Node]]:
        rest, count, has_own = node
        steps: list[tuple[float, str, _Node]] = []
        for whole in [rest] if rest else cutter.wholes(readings):
            for cost, card, after in cutter.cuts(whole):
                own = own_parts.cost(card)
                if own is None or (own and not allows_own):
                    continue
                if after and count + 1 < most:
                    steps.append((cost + own, card, (after, count + 1, has_own or bool(own))))
                elif not after and count + 1 >= least and (has_own or bool(own)) == allows_own:
                    steps.append((cost + own, card, _GOAL))
        return steps

    seen: set[tuple[str, ...]] = set()
    for cost, cards in cheapest_paths(_START, _GOAL, steps_from, _MOST_STEPS):
        if cards not in seen:
            seen.add(cards)
            yield int(cost // _OWN_PART), cards
        if len(seen) == _MOST_TRIES:
            return
