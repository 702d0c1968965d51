"""Making the forms of one verb agree, so that a correction of one reaches the others."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import said
from phonoludic.phonology.underlying import underlying

# What is left without these is said alike: perd, perds; haï, haïe; aime, aiment; but not vient.
_SILENT_ENDING = re.compile(r"(?<=[éiïu])(?:e?s?|t)$|(?<=[de])s$|(?<=ai)ent$|(?<=[^i]e)nt$")


class VerbForm(NamedTuple):
    """A reading of one of a verb's spellings."""

    spelling: str
    form: str
    replaced: str  # the sources' form, if this one is a correction


def agreeing(forms: Sequence[VerbForm]) -> dict[str, str]:
    """Return a new form for each of a verb's spellings that its other forms contradict."""
    stems = dict(change for one in forms if one.replaced for change in _stem_change(one))
    sounds = {one.spelling: said(one.form) for one in reversed(forms)}
    corrected = {one.spelling for one in forms if one.replaced}
    mended = {}
    for old, new in stems.items():
        for spelling, own in sounds.items():
            if spelling not in corrected and own.startswith(old) and not own.startswith(new):
                mended[spelling] = new + own.removeprefix(old)
    sounds |= mended
    groups = defaultdict(list)
    for spelling in sorted(sounds, key=len):
        groups[_SILENT_ENDING.sub("", spelling, 1)].append(spelling)
    for group in groups.values():
        if len({sounds[spelling] for spelling in group}) > 1:
            # A correction decides; or else the majority, and then the shortest spelling.
            votes = Counter(loosely(sounds[spelling]) for spelling in group)
            best = max(group, key=lambda one: (one in corrected, votes[loosely(sounds[one])]))
            for spelling in set(group) - corrected:
                if loosely(sounds[spelling]) != loosely(sounds[best]):
                    mended[spelling] = sounds[best]
    return {spelling: underlying(spelling, own) for spelling, own in mended.items()}


def _stem_change(one: VerbForm) -> Iterator[tuple[str, str]]:
    """Yield a stem before and after a correction, if that left the ending alone."""
    old, new = said(one.replaced), said(one.form)
    kept = max(size for size in range(len(old) + 1) if new.endswith(old[len(old) - size :]))
    if kept and loosely(old) != loosely(new):
        end = min(1 - kept, -1)  # one more sound tells the place of one that is added
        yield old[:end], new[:end]
