"""Whether a given wordplay sounds like its original, and which of its words make the pun."""

from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice, starmap

from phonoludic.g2p.lattice import paths, read
from phonoludic.g2p.pronouncer import Readings
from phonoludic.lexicon.store import Store
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import lower
from phonoludic.wordplay.terms import is_small
from phonoludic.wordplay.weighing import rhyme_of

_MOST_PATHS = 24
_LONGEST_STRETCH = 60  # sounds; comparing takes quadratic time, and no pun changes so much at once
# Real puns stay within these distances for each sound of the words that change, where a word taken
# at random seldom does. One that keeps the rhyme or the opening may go further.
_FURTHEST, _FURTHEST_WITH_AN_ECHO = 0.55, 0.75
_ONE_SOUND, _TWO_SOUNDS = 1.25, 2.0  # a short word may change by two sounds, if it keeps one


class Wording:
    """A text's words. The parts of a compound are words of their own."""

    def __init__(self, text: str, store: Store) -> None:
        tokens, self.readings, self.unread = read(text.replace("-", " "), store)
        self.words = [lower(token.text) for token in tokens]

    def names(self, at: int) -> set[str]:
        """Return a word's spelling and its lemma, or nothing if it is a small word."""
        entry = self.readings[at][0]
        is_elided = not entry.syllables
        return set() if is_elided or is_small(entry) else {self.words[at], lower(entry.lemma)}

    def holds(self, other: "Wording") -> bool:
        """Tell whether it has all another's words in a row, but for an opening article."""
        start = int(len(other.words) > 1 and not other.names(0))
        return (
            bool(other.words)
            and f" {' '.join(other.words[start:])} " in f" {' '.join(self.words)} "
        )


class Resemblance:
    """A wordplay beside its original."""

    def __init__(self, wordplay: Wording, original: Wording, accent: Accent) -> None:
        self._wordplay, self._original, self._accent = wordplay, original, accent
        matcher = SequenceMatcher(None, wordplay.words, original.words, autojunk=False)
        self._changes = [
            (range(start, end), range(old_start, old_end))
            for kind, start, end, old_start, old_end in matcher.get_opcodes()
            if kind != "equal"
        ]

    @property
    def is_identical(self) -> bool:
        """Whether the two have the same words."""
        return not self._changes

    @property
    def pun_words(self) -> dict[str, set[str]]:
        """Each meaningful word that the wordplay brings, with its spelling and its lemma."""
        wordplay, original = self._wordplay, self._original
        old = set[str]().union(*map(original.names, range(len(original.words))))
        new = (at for places, _ in self._changes for at in places)
        found = {wordplay.words[at]: wordplay.names(at) for at in new}
        return {word: names for word, names in found.items() if names and old.isdisjoint(names)}

    @cached_property
    def sounds_the_same(self) -> bool:
        """Whether the accent hears no difference."""
        variants = self._accent.listener.variants

        def heard(readings: list[Readings]) -> set[str]:
            forms = islice(paths(readings), _MOST_PATHS) if readings else [""]
            return {variant for form in forms for variant in variants(form)}

        (first, old_first), (last, old_last) = self._changes[0], self._changes[-1]
        return not heard(self._wordplay.readings[first.start : last.stop]).isdisjoint(
            heard(self._original.readings[old_first.start : old_last.stop])
        )

    @property
    def sounds_close(self) -> bool:
        """Whether a listener would think of the original."""
        new = loosely("".join(_sounds(self._wordplay, places) for places, _ in self._changes))
        old = loosely("".join(_sounds(self._original, places) for _, places in self._changes))
        if self.sounds_the_same or sorted(new) == sorted(old):  # the latter is a spoonerism
            return True
        return self._are_close([*starmap(self._without_agreement, self._changes)])

    def _without_agreement(self, new: range, old: range) -> tuple[str, str]:
        """Return a change's sounds, without first words that only agree: la grande, le grand."""
        while len(new) > 1 < len(old):
            names = self._wordplay.names(new[0]), self._original.names(old[0])
            if any(names) and names[0].isdisjoint(names[1]):
                break
            if not any(names) and len(new) != len(old):
                break
            new, old = new[1:], old[1:]
        return _sounds(self._wordplay, new), _sounds(self._original, old)

    @staticmethod
    def _are_close(stretches: list[tuple[str, str]]) -> bool:
        new, old = ("".join(side) for side in zip(*stretches, strict=True))
        if max(len(new), len(old)) > _LONGEST_STRETCH:
            return False
        apart = min(distance(new, old), sum(distance(*pair) for pair in stretches))
        new_key, old_key = loosely(new), loosely(old)
        echoes = rhyme_of(new) == rhyme_of(old) or new_key[:2] == old_key[:2]
        furthest = _FURTHEST_WITH_AN_ECHO if echoes else _FURTHEST
        least = _ONE_SOUND if set(new_key).isdisjoint(old_key) else _TWO_SOUNDS
        return old_key in new_key or apart <= max(furthest * max(len(new), len(old)), least)


def _sounds(wording: Wording, places: range) -> str:
    return "".join(said(wording.readings[at][0].form) for at in places)
