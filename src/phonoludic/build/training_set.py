"""The words that the model learns from, and those set aside to tune it."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from phonoludic.build.merge import shelves
from phonoludic.g2p.labels import LETTERS, Hint
from phonoludic.lexicon.entry import Code, Entry, Origin, Tag, Tier
from phonoludic.text.typed import fold

_HELD_OUT_PERCENT = 2
_ENDINGS = re.compile("(?<=...)(?:er|ir|[esx]*|(?<=n)nes?)$")
# A verb has fifty forms, which would drown everything else.
_FORMS_PER_VERB = {Tier.COMMON: 8, Tier.DICTIONARY: 5, Tier.ALL: 2}
_SHARE_OF_PLURALS = 0.2


class Example(NamedTuple):
    """A word whose reading comes from people, not from the model."""

    spelling: str
    form: str
    hint: Hint


def is_held_out(entry: Entry) -> bool:
    """Tell whether a word is kept out of training. A lemma's forms stay together."""
    family = _ENDINGS.sub("", fold(entry.headword))
    return crc32(family.encode()) % 100 < _HELD_OUT_PERCENT


def training_split(data: Path, seed: int) -> tuple[list[Example], list[Example]]:
    """Return the training set and the held-out set."""
    rows = shelves(data)
    entries = [
        entry
        for entry in map(Entry._make, rows["dictionary"] + rows["wider"])
        if entry.origin != Origin.PREDICTED and set(entry.spelling.lower()) <= set(LETTERS)
    ]
    split: tuple[list[Example], list[Example]] = [], []
    for entry in _thinned(entries, random.Random(seed)):
        split[is_held_out(entry)].append(Example(entry.spelling, entry.form, hint_for(entry)))
    return split


def hint_for(entry: Entry) -> Hint:
    """Return what an entry's tags tell the model."""
    if entry.spelling[0].isupper():
        return Hint.NAME
    if entry.kind == Code.VERB_FORM or entry.tags == Tag.INFINITIVE:
        return Hint.VERB
    return Hint.NOT_VERB if entry.tags and Tag.INFINITIVE not in entry.tags else Hint.NONE


def _thinned(entries: list[Entry], chance: random.Random) -> Iterable[Entry]:
    spellings = {entry.spelling for entry in entries}
    conjugations = defaultdict(list)
    for entry in entries:
        if entry.kind == Code.VERB_FORM:
            conjugations[entry.lemma].append(entry)
            continue
        is_plural = entry.spelling.endswith("s") and entry.spelling[:-1] in spellings
        if not is_plural or chance.random() < _SHARE_OF_PLURALS:
            yield entry
    for forms in conjugations.values():
        yield from chance.sample(forms, min(len(forms), _FORMS_PER_VERB[forms[0].tier]))
