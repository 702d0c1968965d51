"""Frozen liaisons, which the lexicon's expressions and compounds have in their readings."""

import re
from collections.abc import Iterator
from operator import attrgetter

from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.phrase.spans import spans_around
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import unaccented


def frozen_link(passage: Passage, at: int) -> bool | None:
    """Tell whether an expression links a word to the next. None if they are in no expression."""
    expression = min(_expressions_around(passage, at), key=attrgetter("tier"), default=None)
    if expression is None:
        return None
    sounds, following = loosely(said(expression.form)), said(passage.entries[at + 1].form)
    linked = (said(form) + following for form in passage.entries[at].liaison_forms)
    return any(loosely(pair) in sounds for pair in linked)


def _expressions_around(passage: Passage, at: int) -> Iterator[Entry]:
    vocabulary = passage.store.vocabularies[Tier.DICTIONARY]
    for span, letters in spans_around(passage.tokens, range(at, at + 2), passage.store):
        for entry in vocabulary.by_letters(letters):
            is_read_by_people = entry.source not in (Source.DERIVED, Source.PREDICTED)
            typed = " ".join(passage.words[span.start : span.stop])
            if is_read_by_people and _words(entry.spelling) == _words(typed):
                yield entry


def _words(text: str) -> list[str]:
    return re.split("[ '-]", unaccented(text))
