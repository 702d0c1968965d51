"""Every word that a set of cards can make, two cards at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from phonoludic.g2p.cards import Card, CardSound, check_cards
from phonoludic.g2p.user_words import Lexicon
from phonoludic.matching.match import referee_for
from phonoludic.matching.referee import Referee, formations_on
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.messages import InputError
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.phonemes import opens_on_vowel
from phonoludic.progress import followed
from phonoludic.search.keys import completions

MAX_DECK = 5_000


def pairs(
    cards: Iterable[str],
    *,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> Iterator[Match]:
    """Yield every accepted ordered pair of two cards, in the cards' order.

    A card pairs with itself only if it is listed twice.

    >>> [match.cards for match in pairs(["TRONC", "SCIE", "CHOSE"])]
    [('SCIE', 'TRONC')]
    """
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise InputError("cards must be a list of cards, not {kind}", kind=type(cards).__name__)
    listed = list(islice(cards, MAX_DECK + 1))
    if len(listed) > MAX_DECK:
        raise InputError("pairs takes at most {most:,} cards", most=MAX_DECK)
    referee = referee_for(rules, accent, vocabulary, lexicon, family)
    check_cards(listed)  # before the slow reading of any
    return _accepted(referee.cards(followed(listed, "cards read", len(listed))), referee)


def _accepted(listed: list[Card], referee: Referee) -> Iterator[Match]:
    """Rather than try each pair, list the words that start like a card, and look up their ends."""
    copies = Counter(card.text for card in listed)
    deck = list({card.text: card for card in listed}.values())
    by_letters = defaultdict(list)
    for position, card in enumerate(deck):
        by_letters[card.letters].append(position)
    by_ear = None if referee.rules.strict_spelling else _Followers(deck, referee)
    for first in followed(deck, "cards", len(deck)):
        seconds = by_ear.after(first) if by_ear else set()
        for end in by_letters.keys() & completions(referee.spelling_tries, first.letters):
            for position in by_letters[end]:
                cards = first, deck[position]
                if position not in seconds and referee.counting(cards, referee.formations(cards)):
                    seconds.add(position)
        for position in sorted(seconds):
            second = deck[position]
            if second is not first or copies[first.text] > 1:
                yield Match((first, second), True, referee)


class _Followers:
    """The cards that make a word after another by ear. Cards that sound alike are tried once."""

    def __init__(self, deck: list[Card], referee: Referee) -> None:
        self._referee = referee
        self._first_pass = referee.search.accent.card_listener.first_pass
        self._after = cache(self._positions_after)
        self._by_final_key: dict[str, dict[CardSound, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._card_sounds: dict[tuple[object, ...], CardSound] = {}
        for position, card in enumerate(deck):
            for end in map(self._first_alike, card.final):
                self._by_final_key[referee.search.keys.merged(end.key)][end].append(position)

    def after(self, first: Card) -> set[int]:
        """Return their positions in the deck."""
        return set[int]().union(*map(self._after, map(self._first_alike, first.leading)))

    def _first_alike(self, card_sound: CardSound) -> CardSound:
        heard = (
            opens_on_vowel(card_sound.form),
            card_sound.form.translate(self._first_pass),
            card_sound.key,
            card_sound.alteration,
        )
        return self._card_sounds.setdefault(heard, card_sound)

    def _positions_after(self, start: CardSound) -> set[int]:
        referee = self._referee
        found: set[int] = set()
        for key in self._by_final_key.keys() & referee.search.keys.ends_after(start.key):
            for end, positions in self._by_final_key[key].items():
                formations = formations_on(referee.search.along((start,), (end,)))
                if referee.counting((), formations):  # their letters don't count
                    found.update(positions)
        return found
