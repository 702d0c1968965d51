"""The words that the model learns from, and those set aside to tune it."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from phonoludic.build.merge import leftover_words, listed_words, unlisted_words
from phonoludic.build.source_tables import SourceTables
from phonoludic.g2p.labels import LETTERS, Usage
from phonoludic.lexicon.entry import Draft, Kind, Tier
from phonoludic.lexicon.grammar import Tag, tags_of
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
    usage: Usage


def is_held_out(draft: Draft) -> bool:
    """Tell whether a word is kept out of training. A lemma's forms stay together."""
    family = _ENDINGS.sub("", fold(draft.lemma or draft.spelling))
    return crc32(family.encode()) % 100 < _HELD_OUT_PERCENT


def training_split(data: Path, seed: int) -> tuple[list[Example], list[Example]]:
    """Return the training set and the held-out set."""
    tables = SourceTables(data, predicted=False)
    listed = [draft for draft in listed_words(tables) if draft.form]
    others = [*leftover_words(tables, listed), *unlisted_words(tables)]
    drafts = [draft for draft in (*listed, *others) if set(draft.spelling.lower()) <= set(LETTERS)]
    split: tuple[list[Example], list[Example]] = [], []
    for draft in _thinned(drafts, random.Random(seed)):
        split[is_held_out(draft)].append(Example(draft.spelling, draft.form, usage_for(draft)))
    return split


def usage_for(draft: Draft) -> Usage:
    """Return what a draft's tags tell the model."""
    if draft.spelling[0].isupper():
        return Usage.NAME
    tags = tags_of(draft.grammar)
    if all(tag.startswith(Tag.VERB) for tag in tags):
        return Usage.VERB if tags else Usage.NONE
    return Usage.NONE if Tag.INFINITIVE in tags else Usage.NOT_VERB


def _thinned(drafts: list[Draft], chance: random.Random) -> Iterable[Draft]:
    spellings = {draft.spelling for draft in drafts}
    conjugations = defaultdict(list)
    for draft in drafts:
        if draft.kind == Kind.VERB_FORM:
            conjugations[draft.lemma].append(draft)
            continue
        is_plural = draft.spelling.endswith("s") and draft.spelling[:-1] in spellings
        if not is_plural or chance.random() < _SHARE_OF_PLURALS:
            yield draft
    for forms in conjugations.values():
        yield from chance.sample(forms, min(len(forms), _FORMS_PER_VERB[forms[0].tier]))
