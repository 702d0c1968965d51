"""Choosing among a word's readings from its neighbours: le couvent, les poules couvent."""

from typing import NamedTuple

from phonoludic.g2p.phrase.classes import word_class
from phonoludic.lexicon.entry import Entry, Tag
from phonoludic.phonology.phonemes import said

_VERB = (Tag.CONJUGATED, Tag.INFINITIVE)
_NOMINAL = (Tag.NOUN, Tag.ADJECTIVE)


class Context(NamedTuple):
    """A word among its neighbours, in lower case. One across a pause is empty."""

    earlier: str
    previous: str
    word: str
    following: str
    later: str
    before_clitic: bool
    negated: bool  # its group of words has "ne" before it


def choose(readings: list[Entry], context: Context) -> Entry:
    """Return the reading that fits, or else the commonest."""
    if len(readings) == 1:
        return readings[0]
    if (says_s := _says_final_s(context)) is not None:
        fitting = [entry for entry in readings if said(entry.form).endswith("s") == says_s]
    else:
        expected = _expected_tags(context)
        same = [entry for entry in readings if entry.spelling == readings[0].spelling]
        fitting = [entry for entry in same if any(tag in entry.tags for tag in expected)]
    return (fitting or readings)[0]


def _says_final_s(context: Context) -> bool | None:
    """A few words whose s depends on more than their part of speech."""
    _, previous, word, following, later, _, negated = context
    if word == "os":
        return previous not in word_class("plural")
    if word == "fils" and (later if following == "de" else following) in word_class("threads"):
        return False
    if word == "tous" and (previous or following):
        return following not in word_class("plural", "article") | {"ceux"}
    if word == "plus" and (previous or following):
        return not following and not negated and previous not in word_class("negation")
    return None


def _expected_tags(context: Context) -> tuple[str, ...]:
    earlier, previous, word, following, _, before_clitic, _ = context
    if previous in ("ils", "elles") and word.endswith("ent"):
        return (Tag.THIRD_PLURAL,)  # ils convient
    if word == "est":
        is_east = previous in word_class("before-east") and earlier not in word_class("subject")
        return _NOMINAL if is_east and not before_clitic else _VERB
    if before_clitic or previous in word_class("subject", "object"):
        return _VERB
    if previous in word_class("article") or previous == "en":
        return _VERB if earlier in word_class("subject", "object") else _NOMINAL
    if previous in word_class("determiner"):
        return _NOMINAL
    if previous in word_class("preposition"):
        return (Tag.INFINITIVE,) if word.endswith("er") else _NOMINAL
    if word.endswith("er") and following in word_class("article", "determiner"):
        return (Tag.INFINITIVE,)  # reporter le match
    if word.endswith("ent"):
        # A form in -ent is singular as a noun or an adjective, so after a plural it is the verb.
        after_plural = previous.endswith(("s", "x")) and previous not in word_class("copula")
        return _VERB if after_plural else _NOMINAL
    return _NOMINAL if word.endswith("tions") else ()
