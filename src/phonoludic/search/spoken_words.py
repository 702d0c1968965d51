"""Words as one speaker says them, commonest first: a whole vocabulary, or a few candidates."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from operator import attrgetter

from phonoludic.lexicon.entry import Entry, rank
from phonoludic.lexicon.store import Vocabulary
from phonoludic.lexicon.word import word_of
from phonoludic.phonology.phonemes import NEAREST_FRENCH
from phonoludic.phonology.rule_file import sounds_made_by
from phonoludic.phonology.speaker import Speaker
from phonoludic.progress import followed

_WORDS_KEPT = 100_000  # all the familiar ones


class SpokenWords:
    """Words and their sounds. A word's place is its position in `entries` and `forms`."""

    def __init__(self, entries: list[Entry], speaker: Speaker) -> None:
        self.entries = entries
        self.forms = speaker.say(entries)
        self._speaker = speaker
        self.word_at = lru_cache(_WORDS_KEPT)(lambda place: word_of(entries[place]))

    def form_of(self, entry: Entry) -> str:
        """Return the sounds of any reading."""
        return said_by(self._speaker, entry)

    def matching(self, pattern: str) -> Iterator[int]:
        """Return the places of the forms in which a regular expression is found, in order."""
        lines = re.finditer(f"(?:{pattern}).*\n", self._text, re.MULTILINE)
        return map(partial(bisect_left, self._ends), map(re.Match.end, lines))

    def places_of(self, forms: Iterable[str]) -> list[int]:
        """Return the places of the words that have one of some forms."""
        return [place for form in self.places.keys() & forms for place in self.places[form]]

    @cached_property
    def places(self) -> dict[str, tuple[int, ...]]:
        """The places of each form's words. Lists would make the garbage collector pause."""
        places: dict[str, tuple[int, ...]] = {}
        for place, form in enumerate(self.forms):
            places[form] = (*places.get(form, ()), place)
        return places

    @cached_property
    def symbols(self) -> frozenset[str]:
        """The sounds that the words have."""
        return frozenset(self._text) - {"\n"}

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(len(form) + 1 for form in self.forms))

    @cached_property
    def _text(self) -> str:
        return "\n".join([*self.forms, ""])


def said_by(speaker: Speaker, entry: Entry) -> str:
    """Return the sounds of a reading. Typed IPA may have some that the speaker never makes."""
    if foreign := NEAREST_FRENCH.keys() & entry.form:
        made = sounds_made_by(speaker.rules)
        nearest = {ord(s): NEAREST_FRENCH[s] for s in foreign if s not in made}
        entry = entry._replace(form=entry.form.translate(nearest))
    return speaker.say([entry])[0]


def commonest_first(entries: Iterable[Entry]) -> list[Entry]:
    """Return one entry for each spelling and IPA."""
    ordered = sorted(entries, key=rank)
    ordered.sort(key=attrgetter("frequency"), reverse=True)
    first: dict[tuple[str, str], Entry] = {}
    for entry in ordered:
        first.setdefault((entry.spelling, entry.ipa), entry)
    return list(first.values())


@lru_cache(maxsize=8)
def spoken_words(vocabulary: Vocabulary, speaker: Speaker) -> SpokenWords:
    """Return a whole vocabulary, which all calls with this speaker share."""
    return SpokenWords(_listing(vocabulary), speaker)


@lru_cache(maxsize=3)
def _listing(vocabulary: Vocabulary) -> list[Entry]:
    return commonest_first(followed(vocabulary, "words"))
