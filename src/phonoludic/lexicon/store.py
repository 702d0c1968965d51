"""The words that can be looked up."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain

from phonoludic._errors import InputError
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.index import catalogue, open_index
from phonoludic.lexicon.sieve import OPEN_SIEVE, SHIFT, Sieve
from phonoludic.text.typed import fold, unknown_choice

_VOCABULARIES = {"common": Tier.COMMON, "dictionary": Tier.DICTIONARY, "all": Tier.ALL}


def widest_tier(vocabulary: str) -> str:
    """Return the last tier that a vocabulary holds."""
    if not isinstance(vocabulary, str) or vocabulary not in _VOCABULARIES:
        raise unknown_choice("vocabulary", vocabulary, _VOCABULARIES)
    return _VOCABULARIES[vocabulary]


def shelves(tier: str) -> tuple[str, ...]:
    """Return the shelves of the index that hold the words up to a tier."""
    return ("dictionary", "wider") if tier >= Tier.ALL else ("dictionary",)


class _AnyOf:
    def __init__(self, containers: Sequence[Container[str]]) -> None:
        self._containers = containers

    def __contains__(self, key: object) -> bool:
        return any(key in container for container in self._containers)


def any_of(containers: Sequence[Container[str]]) -> Container[str]:
    """Join containers for `in`, at no cost when there is only one."""
    return containers[0] if len(containers) == 1 else _AnyOf(containers)


class Lexicon:
    """The shipped words."""

    def _spelled(self, text: str, tier: str) -> list[Entry]:
        """Return the words that have the letters of `text`, whatever their case and accents."""
        return list(self._find("spellings", fold(text), tier))

    def _spellings(self, tier: str) -> Container[str]:
        """Return a quick filter that holds the folded letters of every word."""
        return any_of([catalogue(shelf, "spellings").keys for shelf in shelves(tier)])

    def _sieve(self, by: str, tier: str) -> Sieve:
        """Return the sieve of "spellings" or of "sounds"."""
        if tier == Tier.ALL:
            return OPEN_SIEVE
        return open_index().section(f"dictionary.{by}.sieve"), SHIFT

    def _find(self, by: str, key: str, tier: str) -> Iterator[Entry]:
        found = catalogue("dictionary", by).find(key)
        if tier == Tier.COMMON:
            return (entry for entry in found if entry.tier == tier)
        return chain(found, catalogue("wider", by).find(key)) if tier == Tier.ALL else found


_SHIPPED = Lexicon()


def as_lexicon(lexicon: Lexicon | None) -> Lexicon:
    """Return the lexicon that a `lexicon=` argument stands for."""
    if lexicon is None:
        return _SHIPPED
    if not isinstance(lexicon, Lexicon):
        raise InputError(f"lexicon must be a Lexicon, not {type(lexicon).__name__}")
    return lexicon


def fragments(text: str, kind: str) -> list[Entry]:
    """Return the syllables or acronyms that have the letters of `text`."""
    found = catalogue("fragments", "spellings").find(fold(text))
    return [entry for entry in found if entry.kind == kind]
