"""Frozen liaisons, which the lexicon's expressions and compounds have in their readings."""

import re
from collections.abc import Iterator
from operator import attrgetter

from phonoludic.g2p.phrase.passage import Passage
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.memo import Memo
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import fold, unaccented

_REACH = 5  # words of an expression, on either side of a liaison
_LETTERS = Memo(fold, 20_000)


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
    clauses, first = passage.clauses, max(0, at - _REACH + 1)
    words = passage.words
    for start in range(first, at + 1):
        for stop in range(at + 2, min(at + 1 + _REACH, len(words)) + 1):
            letters = "".join(map(_LETTERS.__getitem__, words[start:stop]))
            if clauses[start] != clauses[stop - 1] or not vocabulary.has_start(letters):
                break
            for entry in vocabulary.by_letters(letters):
                is_read_by_people = entry.source not in (Source.DERIVED, Source.PREDICTED)
                typed = " ".join(words[start:stop])
                if is_read_by_people and _words(entry.spelling) == _words(typed):
                    yield entry


def _words(text: str) -> list[str]:
    return re.split("[ '-]", unaccented(text))
