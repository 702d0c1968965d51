"""Do these cards form a word?"""

from collections.abc import Iterable

from phonoludic._errors import InputError
from phonoludic.g2p.lexicon import Lexicon
from phonoludic.lexicon.store import as_lexicon, widest_tier
from phonoludic.lexicon.word import Word
from phonoludic.matching.cards import MAX_CARD_LENGTH, MAX_CARDS
from phonoludic.matching.referee import Query, Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules, as_rules
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.text.typed import checked_text, checked_word

_LONGEST_WORD = MAX_CARDS * MAX_CARD_LENGTH
_MAX_CACHED_REFEREES = 16
_MAX_LARGE_REFEREES = 4
_new = object.__new__
_referees: dict[tuple[object, ...], Referee] = {}


def match(
    *cards: str,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    word: str | None = None,
    exclude: Iterable[str | Word] = (),
    lexicon: Lexicon | None = None,
) -> Match:
    """Tell whether cards, read in order, form a word.

    `word` checks a player's claim, and `exclude` takes the words already played.

    >>> match("MÂT", "ROND").words[0].spelling
    'marron'
    """
    if word is None and not exclude and len(cards) == 2:
        try:
            referee = _referees[rules, accent, vocabulary, lexicon]
            first, second = referee.cards[cards[0]], referee.cards[cards[1]]
        except (KeyError, TypeError):
            referee = referee_for(rules, accent, vocabulary, lexicon)
            first, second = referee.search.card(cards[0], 1), referee.search.card(cards[1], 2)
        result = _new(Match)  # a call to __init__ would be a tenth of the whole match
        result._cards = first.text, second.text
        result._accepted = referee.accepts(first, second)
        result._details = referee
        return result
    if len(cards) == 1 and isinstance(cards[0], list | tuple):
        raise InputError("match takes each card as an argument of its own: match(*cards)")
    if not 2 <= len(cards) <= MAX_CARDS:
        raise InputError(f"a match takes 2 to {MAX_CARDS} cards, not {len(cards):,}")
    referee = referee_for(rules, accent, vocabulary, lexicon)
    prepared = tuple(referee.search.card(card, position) for position, card in enumerate(cards, 1))
    claim = None if word is None else checked_word(word, "the claimed word", _LONGEST_WORD)
    ruling = referee.ruling(Query(prepared, claim, _played(exclude)))
    return Match(tuple(card.text for card in prepared), bool(ruling.words), ruling)


def referee_for(
    rules: str | Rules, accent: str | Accent, vocabulary: str, lexicon: Lexicon | None
) -> Referee:
    """Return the referee for a set of options, which are checked on the way."""
    checked = (as_rules(rules), as_accent(accent), widest_tier(vocabulary), as_lexicon(lexicon))
    options = (rules, accent, vocabulary, lexicon)
    referee = _referees.get(options)
    if referee is None:
        # An accent that merges more than the keys do has its own index, of tens of megabytes.
        large = sum(bool(other.search.accent._merges) for other in list(_referees.values()))
        if len(_referees) >= _MAX_CACHED_REFEREES or large >= _MAX_LARGE_REFEREES:
            _referees.clear()
        referee = _referees[options] = Referee(*checked)
    return referee


def _played(exclude: Iterable[str | Word]) -> tuple[str, ...]:
    if isinstance(exclude, str | Word):
        exclude = (exclude,)
    if not isinstance(exclude, Iterable):
        raise InputError(f"exclude must be a list of words, not {type(exclude).__name__}")
    return tuple(
        checked_text(
            word.spelling if isinstance(word, Word) else word, "a played word", _LONGEST_WORD
        )
        for word in exclude
    )
