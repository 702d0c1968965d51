"""Every word that a set of cards can make, two cards at a time."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from operator import itemgetter

import marisa_trie

from phonoludic._errors import InputError
from phonoludic.g2p.lexicon import Lexicon
from phonoludic.matching.cards import Card, Voicing
from phonoludic.matching.match import referee_for
from phonoludic.matching.referee import Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.phonology.accent import Accent

MAX_DECK = 5_000


def pairs(
    cards: Iterable[str],
    *,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    lexicon: Lexicon | None = None,
) -> Iterator[Match]:
    """Yield every accepted ordered pair of two cards, in the cards' order.

    A card pairs with itself only if it is listed twice.

    >>> [match.cards for match in pairs(["TRONC", "SCIE", "CHOSE"])]
    [('SCIE', 'TRONC')]
    """
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise InputError(f"cards must be a list of cards, not {type(cards).__name__}")
    listed = list(islice(cards, MAX_DECK + 1))
    if len(listed) > MAX_DECK:
        raise InputError(f"pairs takes at most {MAX_DECK:,} cards")
    referee = referee_for(rules, accent, vocabulary, lexicon)
    deck = [referee.search.card(card, position) for position, card in enumerate(listed, start=1)]
    return _accepted(deck, referee)


def _accepted(listed: list[Card], referee: Referee) -> Iterator[Match]:
    """Rather than try each pair, walk the keys that start with a card, and look up their ends."""
    texts = Counter(card.text for card in listed)
    deck = list({card.text: card for card in listed}.values())
    closers: dict[str, dict[Voicing, list[int]]] = defaultdict(lambda: defaultdict(list))
    by_letters = defaultdict(list)
    for position, card in enumerate(deck):
        by_letters[card.letters].append(position)
        for closing in card.closings:
            closers[closing.key][_by_sound(closing)].append(position)
    followers: dict[Voicing, set[int]] = {}
    ends_of: dict[str, list[str]] = {}
    for first in deck:
        seconds: set[int] = set()
        for opening in () if referee.rules.strict_spelling else map(_by_sound, first.openings):
            if opening.key not in ends_of:
                ends_of[opening.key] = _ends(
                    referee.search.sounds.tries, opening.key, closers, overlap=True
                )
            if opening not in followers:
                followers[opening] = {
                    position
                    for end in ends_of[opening.key]
                    for closing, positions in closers[end].items()
                    if (closing.takes_liaison or not opening.needs_vowel)
                    and referee.quick.joins(opening, closing)
                    for position in positions
                }
            seconds |= followers[opening]
        for end in _ends(referee.quick.spelling_tries, first.letters, by_letters, overlap=False):
            for position in by_letters[end]:
                if position not in seconds and referee.quick.spells(first, deck[position]):
                    seconds.add(position)
        for position in sorted(seconds):
            if deck[position] is not first or texts[first.text] > 1:
                yield Match((first.text, deck[position].text), True, referee)


def _by_sound(voicing: Voicing) -> Voicing:
    """Drop what tells homophones apart, so that they are verified once."""
    return voicing._replace(form=voicing.form[0])


def _ends(
    tries: list[marisa_trie.Trie], start: str, wanted: Container[str], *, overlap: bool
) -> list[str]:
    """Return the wanted strings that complete `start` to a key. Sound keys share a repeat."""
    keys = [key for trie in tries for key in trie.keys(start)]
    cuts = (len(start), len(start) - 1) if overlap and start else (len(start),)
    ends = (map(itemgetter(slice(cut, None)), keys) for cut in cuts)
    return [end for some in ends for end in filter(wanted.__contains__, some)]
