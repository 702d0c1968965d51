"""A stretch is words in a row that the judge compares as one. Do two sound alike?"""

from functools import cached_property
from itertools import islice, product

from phonoludic.g2p.lattice import paths
from phonoludic.g2p.pronouncer import Readings
from phonoludic.judging.leniency import amount
from phonoludic.judging.words import Phrase, sound_bits
from phonoludic.phonology.comparison import comparison, undoubled
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.patterns import SAME_AS_TARGET
from phonoludic.phonology.phonemes import joined

# Readings multiply, so only the first are tried. These bounds are for time, not from the language.
_MOST_READINGS = 24
_MOST_ROUGH_READINGS = 192  # a word has more of these: its last consonant said or not
_GAP, _GAP_FACTOR = amount("length-gap"), 1 + amount("length-gap-share")


class Stretch:
    """Words in a row, compared as one."""

    def __init__(self, listener: Listener, unsteady: int, words: Phrase) -> None:
        self.words = words
        self.letters = "".join([word.letters for word in words])
        self._listener = listener
        # Which rough sounds it has however it is said, and which it may have: one bit for each.
        self.certain_sounds = self.possible_sounds = 0
        for word in words:
            certain, possible = word.sound_bounds
            self.certain_sounds |= certain
            self.possible_sounds |= possible
        self.certain_sounds &= ~unsteady
        # The fewest and the most letters of a stretch that may sound like it.
        self.length = length = len(self.letters)
        self.comparable_lengths = (length - _GAP) / _GAP_FACTOR, length * _GAP_FACTOR + _GAP

    @cached_property
    def sounds(self) -> set[str]:
        """The ways of saying it, with or without liaisons."""
        return self._heard([word.readings for word in self.words])

    @cached_property
    def written_sounds(self) -> set[str]:
        """The same, if no accent was left out, as in a riddle: pomme is not pommé."""
        if any(word.readings is not word.written_readings for word in self.words):
            return self._heard([word.written_readings for word in self.words])
        return self.sounds

    @cached_property
    def rough_sounds(self) -> set[str]:
        """The same, as loosely as spelling by ear requires."""
        choices = product(*[word.rough_forms for word in self.words])
        return set(map(undoubled, map(joined, islice(choices, _MOST_ROUGH_READINGS)))) - {""}

    @property
    def naive_form(self) -> str:
        """Its plainest reading, if it is spelled by ear."""
        return undoubled(joined([word.naive_form for word in self.words]))

    def _heard(self, readings: list[Readings]) -> set[str]:
        if len(readings) == 1:  # the lists of an accent's rules are about single words
            own = (
                variant for entry in readings[0] for variant in self._listener.word_variants(entry)
            )
            return set(own) - {""}
        forms = islice(paths(readings), _MOST_READINGS) if all(readings) else ()
        return {variant for form in forms for variant in self._listener.variants(form) if variant}


def may_sound_alike(one: Stretch, other: Stretch) -> bool:
    """Say no quickly to most pairs: those where one has a sound that the other can't have."""
    return not (
        one.certain_sounds & ~other.possible_sounds or other.certain_sounds & ~one.possible_sounds
    )


def unsteady_sounds(listener: Listener) -> int:
    """Return the rough sounds that an accent may add or remove, so that they rule nothing out."""
    rough = comparison("rough")
    unsteady = set("ə".translate(rough))  # a listener also hears the schwas that `said` leaves out
    for rule in listener.rules:
        for target, result in rule.changes:
            # Dropping one of a doubled sound leaves the other.
            if result or rule.right != SAME_AS_TARGET:
                unsteady |= set(target.translate(rough)) ^ set(result.translate(rough))
    return sound_bits(unsteady)
