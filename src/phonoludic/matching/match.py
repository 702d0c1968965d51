"""Do these cards form a word?"""

from collections.abc import Iterable
from functools import lru_cache

from phonoludic.g2p.cards import MAX_CARD_LENGTH
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.lexicon.word import Word
from phonoludic.matching.referee import MAX_CARDS, NOTHING_PLAYED, Referee
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules, as_rules
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.text.typed import checked_text, checked_word

_LONGEST_WORD = MAX_CARDS * MAX_CARD_LENGTH
_CLAIM = Message("the claimed word")


def match(
    *cards: str,
    rules: str | Rules = "standard",
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    family: bool = False,
    word: str | None = None,
    exclude: Iterable[str | Word] = (),
    lexicon: Lexicon | None = None,
) -> Match:
    """Tell whether cards, read in order, form a word.

    `word` checks a player's claim, and `exclude` takes the words already played.

    >>> match("MÂT", "ROND").words[0].spelling
    'marron'
    """
    if not 2 <= len(cards) <= MAX_CARDS:
        if len(cards) == 1 and isinstance(cards[0], list | tuple):
            raise InputError("match takes each card as an argument of its own: match(*cards)")
        raise InputError(
            "a match takes 2 to {most} cards, not {count:,}", most=MAX_CARDS, count=len(cards)
        )
    referee = referee_for(rules, accent, vocabulary, lexicon, family)
    read = referee.cards(cards)
    claim = None if word is None else checked_word(word, _CLAIM, _LONGEST_WORD)
    used_up = _used_up(exclude, referee) if exclude else NOTHING_PLAYED
    formations = referee.formations(read, claim)
    accepted = bool(formations and referee.counting(read, formations, used_up))
    return Match(read, accepted, referee, formations, claim, used_up)


def referee_for(
    rules: str | Rules,
    accent: str | Accent,
    vocabulary: str,
    lexicon: Lexicon | None,
    family: bool = False,
) -> Referee:
    """Return the referee for a set of options, which are checked on the way."""
    try:
        return _referee(rules, accent, vocabulary, lexicon, family)
    except TypeError:  # an option that can't be hashed: checking it will say which
        return _referee.__wrapped__(rules, accent, vocabulary, lexicon, family)


@lru_cache(maxsize=16)
def _referee(
    rules: str | Rules, accent: str | Accent, vocabulary: str, lexicon: Lexicon | None, family: bool
) -> Referee:
    checked = as_rules(rules), as_accent(accent)
    return Referee(*checked, vocabulary_of(vocabulary, lexicon, family))


def _used_up(exclude: Iterable[str | Word], referee: Referee) -> frozenset[str]:
    if isinstance(exclude, str | Word):
        exclude = (exclude,)
    if not isinstance(exclude, Iterable):
        raise InputError("exclude must be a list of words, not {kind}", kind=type(exclude).__name__)
    spellings = (word.spelling if isinstance(word, Word) else word for word in exclude)
    played = (
        checked_text(spelling, Message("a played word"), _LONGEST_WORD) for spelling in spellings
    )
    return NOTHING_PLAYED.union(*map(referee.used_up_by, played))
