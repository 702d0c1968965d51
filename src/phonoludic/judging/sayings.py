"""The ways in which each word of a text may be heard, next to the word that follows it."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from phonoludic.lexicon.entry import Entry
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import (
    ASPIRATED_H,
    EVERY_VOWEL,
    MUTE_E,
    SILENT,
    has_vowel,
    said,
)

_STEADY_VOWEL = "õ"  # it stands for the rest of the next word, since accents leave it alone
_FORMS_KEPT = 4_096


class End(IntEnum):
    """How a word ends. Where both texts end a word, the two may add up to MUTE_E_SAID at most.

    Otherwise "pomme rouge" would be "paume rouge": these vowels differ only in a last syllable.
    """

    ALONE = 0
    MUTE_E_SAID = 1
    RUN_ON = 2


class Saying(NamedTuple):
    """What is heard of a word, with the reading that it comes from."""

    sounds: str
    end: End
    entry: Entry


Sayings = list[list[Saying]]  # for each word, the usual one first


def sayings_of(words: Sequence[Sequence[Entry]], listener: Listener) -> Sayings:
    """Hear each reading of each word. Those of a liaison are among the readings."""
    found = []
    for readings, following in zip(words, [*words[1:], ()], strict=True):
        onsets = sorted({_onset(entry) for entry in following})
        own: dict[str, Saying] = {}
        for saying in (s for entry in readings for s in _sayings(entry, (*onsets,), listener)):
            if saying.sounds not in own or saying.end < own[saying.sounds].end:
                own[saying.sounds] = saying
        found.append([saying for saying in own.values() if saying.sounds])
    return found


def _onset(entry: Entry) -> str:
    """Return as much of a word as matters to the one before it."""
    first = said(entry.form)[:1]
    mark = ASPIRATED_H if first in EVERY_VOWEL and not entry.takes_liaison else ""
    return mark + first if first in EVERY_VOWEL else first + _STEADY_VOWEL


@lru_cache(maxsize=_FORMS_KEPT)
def _sayings(entry: Entry, onsets: tuple[str, ...], listener: Listener) -> list[Saying]:
    listener, stem = listener.for_word(entry), entry.form.rstrip(SILENT)
    alone = listener.variants(entry.form)
    found = [Saying(sounds, End.ALONE, entry) for sounds in reversed(alone)]
    # Losing its last vowel changes nothing else in a word: tu l'vois.
    elided = {sounds[:-1] for sounds in alone if sounds[-1:] in EVERY_VOWEL + MUTE_E}
    for onset in onsets:
        for sounds in _before(stem, onset.removeprefix(ASPIRATED_H), listener):
            found.append(Saying(sounds, End.ALONE if sounds in elided else End.RUN_ON, entry))
        if stem.endswith(MUTE_E) and not has_vowel(onset[0]):
            voiced = entry._replace(form=stem[:-1] + "ə")
            found += [Saying(s, End.MUTE_E_SAID, voiced) for s in listener.variants(voiced.form)]
    return found


def _before(form: str, onset: str, listener: Listener) -> Iterator[str]:
    for ending in listener.variants(onset):
        for sounds in listener.variants(form + onset):
            if ending and sounds.endswith(ending):
                yield sounds.removesuffix(ending)
