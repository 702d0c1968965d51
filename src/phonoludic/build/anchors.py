"""The words that tell running text to look for a name, so that other words cost it nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from phonoludic.lexicon.entry import NAMES, Entry, Source, Tier
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import joined
from phonoludic.text.typed import fold, unaccented

_WORD = re.compile(r"(?:\b\w')?([^ ]+)")  # without the elided word before it: d'Arc
_SHORTEST_GOOD_ANCHOR = 3  # letters
# Uses in a million, added to a short word, which is met as a letter or a unit, and to a compound,
# which may be several tokens. Only function words are commoner.
_POOR_ANCHOR = 1_000
_Dictionary = defaultdict[str, list[Entry]]  # by spelling, in lower case


def anchor_lines(entries: Sequence[Entry]) -> list[str]:
    """Return each anchor, then a line with the letters around it in its names: Pen, marinele|."""
    dictionary: _Dictionary = defaultdict(list)
    for entry in entries:
        dictionary[entry.spelling.lower()].append(entry)
    around: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for entry in entries:
        for anchor, before, after in _anchors(entry, dictionary):
            around[anchor][f"{before}|{after}"] = None
    return [line for anchor in sorted(around) for line in (anchor, " ".join(around[anchor]))]


def _anchors(entry: Entry, dictionary: _Dictionary) -> Iterator[tuple[str, str, str]]:
    spelling = entry.spelling
    if " " not in spelling:
        if entry.kind in NAMES and entry.tier == Tier.COMMON:
            twins = (twin for twin in dictionary[spelling.lower()] if twin.spelling.islower())
            if any(loosely(twin.form) != loosely(entry.form) for twin in twins):
                yield spelling, "", ""
    # Only our own readings say more than the words do. A French expression has no grammar, and is
    # left to its context: de plus, de plus près.
    elif entry.source == Source.CORRECTION and entry.grammar and not _is_plain(entry, dictionary):
        rarest = min(_WORD.finditer(spelling), key=lambda word: _uses(word[1], dictionary))
        word, before, after = rarest[1], spelling[: rarest.start(1)], spelling[rarest.end(1) :]
        typed = {word, word.title(), word.upper(), unaccented(word).title()}
        if not any(twin.spelling.islower() for twin in dictionary[word.lower()]):
            typed.add(word.lower())
        yield from ((anchor, fold(before), fold(after)) for anchor in typed)


def _uses(word: str, dictionary: _Dictionary) -> float:
    is_poor = len(word) < _SHORTEST_GOOD_ANCHOR or not word.isalpha()
    return sum(entry.familiarity for entry in dictionary[word.lower()]) + is_poor * _POOR_ANCHOR


def _is_plain(name: Entry, dictionary: _Dictionary) -> bool:
    """Tell whether a name sounds like its words, each of which has one reading: Victor Hugo."""
    words = [(word, dictionary[word.lower()]) for word in name.spelling.split()]
    forms = [{loosely(entry.form) for entry in own} for _, own in words]
    # An obscure name, which is not in the dictionary, may be read before a rare word: Lux.
    is_sure = all(
        any(e.tier == Tier.COMMON or e.spelling == word for e in own) for word, own in words
    )
    if not is_sure or any(len(own) != 1 for own in forms):
        return False
    return loosely(joined([own.pop() for own in forms])) == loosely(name.form)
