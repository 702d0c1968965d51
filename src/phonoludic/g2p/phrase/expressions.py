"""Frozen liaisons, which the lexicon's expressions and compounds have in their readings."""

import re
from collections.abc import Iterator

from phonoludic.g2p.phrase.passage import Passage
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import fold

_REACH = 5  # words of an expression, on either side of a liaison


def frozen_link(passage: Passage, at: int) -> bool | None:
    """Tell whether an expression links a word to the next. None if they are in no expression."""
    for expression in _expressions_around(passage, at):
        sounds = loosely(said(expression.form))
        following = said(passage.entries[at + 1].form)
        linked = (said(form) + following for form in passage.entries[at].liaison_forms)
        return any(loosely(pair) in sounds for pair in linked)
    return None


def _expressions_around(passage: Passage, at: int) -> Iterator[Entry]:
    vocabulary = passage.store.vocabularies[Tier.DICTIONARY]
    words, clauses = passage.words, passage.clauses
    for start in range(max(0, at - _REACH + 1), at + 1):
        for stop in range(at + 2, min(at + 1 + _REACH, len(words)) + 1):
            letters = fold("".join(words[start:stop]))
            if clauses[start] != clauses[stop - 1] or not vocabulary.has_start(letters):
                break
            typed = [*map(fold, re.split("['-]", "-".join(words[start:stop])))]
            for entry in vocabulary.by_letters(letters):
                is_read_by_people = entry.source not in (Source.DERIVED, Source.PREDICTED)
                if is_read_by_people and [*map(fold, re.split("[ '-]", entry.spelling))] == typed:
                    yield entry
