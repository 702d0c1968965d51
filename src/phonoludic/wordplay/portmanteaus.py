"""Portmanteaus: a word of the original, the host, overlaps a guest in sound, and they make one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import Indel, Levenshtein

from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.alignment import align
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.phonology.syllables import syllable_count
from phonoludic.text.typed import fold
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term

_VOWEL_LETTERS = tuple("aeiouy")
_LONG_HOST = 4  # syllables, to which two shared sounds join nothing: fraternitennis
_SURE_OVERLAP = 4  # sounds, past which the two words are no easier to hear


class Portmanteau(Term):
    """A coined word. It stands in a phrase as its host did, and has the lemma of its guest."""

    def __init__(
        self, host: Term, guest: Term, text: str, sounds: str, factors: dict[str, float]
    ) -> None:
        opening = guest if factors.get("guest first") else host
        entry = host.entry._replace(
            spelling=text, lemma=guest.entry.lemma, takes_liaison=opening.entry.takes_liaison
        )
        super().__init__(entry, sounds)
        self.roles, self.is_small = host.roles, False
        self.uses = self.every_use = host.uses
        genders = [{g for use in term.uses for g in use.genders} for term in (host, guest)]
        is_other_gender = opening is host and genders[0].isdisjoint(genders[1])
        own = {"portmanteau": 1, "guest of another gender": is_other_gender}
        self.weigh(guest.factors | factors | own)


def portmanteaus(host: Term, guests: Sequence[Term], stock: Stock) -> Iterator[Portmanteau]:
    """Yield the words that a noun or a name makes with some others."""
    if host.is_small or not any(use.slot in (Tag.NOUN, Tag.NAME) for use in host.uses):
        return
    is_long = syllable_count(host.sounds) >= _LONG_HOST
    for letters, sounds in _cuts(host.text, host.sounds):
        for one in (
            *_ending(host, letters, sounds, guests),
            *_opening(host, letters, sounds, guests),
        ):
            is_new = fold(one.text) not in (fold(host.text), fold(one.entry.lemma))
            is_faint = is_long and one.factors["short overlap"] > 1
            if (
                is_new
                and not is_faint
                and stock.allows(one.entry)
                and not stock.store.has_word(one.text)
            ):
                yield one


@lru_cache(maxsize=4_096)
def _cuts(text: str, sounds: str) -> list[tuple[int, int]]:
    """Return the letters and the sounds before each place that has a vowel on both sides."""
    graphemes = align(text, sounds)
    letters = accumulate(len(grapheme.letters) for grapheme in graphemes)
    counts = accumulate(len(grapheme.sounds) for grapheme in graphemes)
    return [
        (letter, sound)
        for letter, sound, after in zip(letters, counts, graphemes[1:], strict=False)
        if loosely(after.sounds)
        and syllable_count(sounds[:sound])
        and syllable_count(sounds[sound:])
    ]


def _ending(host: Term, letters: int, sounds: int, guests: Sequence[Term]) -> Iterator[Portmanteau]:
    """The guest takes the place of the host's end: chocolapin, Minotaupe, Spartacactus."""
    old = host.sounds[sounds:]
    end, persons = loosely(old), {person for use in host.uses for person in use.persons}
    for guest in guests if len(end) > 1 else ():
        key = guest.key
        if key.startswith(end):
            factors = {"respelled end": float(key == end)}
        elif key[:1] != end[0]:
            continue
        elif key.endswith(end[1:]) and syllable_count(key) > syllable_count(end):
            factors = {"guest inside": 1}
        elif len(end) > 2 and len(key) > 2 and Levenshtein.distance(key, end) == 1:
            factors = {"inexact overlap": 1, "distance": distance(old, guest.sounds)}
        else:
            continue
        text = _joined(host.text[:letters], guest.text)
        factors |= _overlap(end, host.text[letters:], guest.text[: len(host.text) - letters])
        if text and any(persons & use.persons for use in guest.uses):
            yield Portmanteau(host, guest, text, host.sounds[:sounds] + guest.sounds, factors)


def _opening(
    host: Term, letters: int, sounds: int, guests: Sequence[Term]
) -> Iterator[Portmanteau]:
    """The guest's end is the host's start: kangouroutier."""
    start = loosely(host.sounds[:sounds])
    for guest in guests if len(start) > 1 else ():
        if guest.key.endswith(start) and guest.text == guest.entry.lemma:
            for own_letters, own in _cuts(guest.text, guest.sounds):
                text = _joined(guest.text[:own_letters], host.text)
                if text and loosely(guest.sounds[own:]) == start:
                    factors = _overlap(start, host.text[:letters], guest.text[own_letters:])
                    factors["guest first"] = 1
                    yield Portmanteau(host, guest, text, guest.sounds[:own] + host.sounds, factors)


def _overlap(sounds: str, in_host: str, in_guest: str) -> dict[str, float]:
    """Weigh the shared sounds, with their letters in each word."""
    return {
        "short overlap": max(0, _SURE_OVERLAP - len(sounds)),
        "open overlap": syllable_count(sounds[0]),
        "letters lost": Indel.normalized_distance(fold(in_host), fold(in_guest)),
    }


def _joined(start: str, word: str) -> str:
    """Write a word after the start of another, or nothing if that would change their sounds."""
    last, first = fold(start)[-1:], fold(word)[:1]
    if first == "h" or (last in ("c", "g") and first in _VOWEL_LETTERS):
        return ""
    return start + "s" * (last in _VOWEL_LETTERS and first == "s") + word.lower()
