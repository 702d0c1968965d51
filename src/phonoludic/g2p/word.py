"""The chain of readers for one word: the user's words, the lexicon, derivation, the model."""

import re
from collections.abc import Iterable

from phonoludic.g2p.derivation import derived
from phonoludic.g2p.lookup import (
    EVERYDAY,
    exact,
    letter_name,
    spelled_out,
    syllables_typed_as,
    words_typed_as,
)
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.lexicon.store import Store, fragments
from phonoludic.text.typed import unaccented

_RARER_THAN_AN_ACRONYM = 2  # uses in a million: USA is not "usa"
# Short capitals are read as a word only when consonants and vowels take turns: ONU, FIFA.
_SAYABLE = re.compile(
    "[aeiouy]?(?:[^aeiouy][lr]?[aeiouy]+)+[^aeiouy]?|.*[aeiouy].*[aeiouy].*(?<=.{5})"
)


def read_words(
    words: Iterable[str], lexicon: Store, *, acronyms: bool = True
) -> dict[str, list[Entry]]:
    """Return each word's readings, best first. The model is loaded only if a word needs it."""
    found = {
        word: known_readings(word, lexicon, acronyms=acronyms) for word in dict.fromkeys(words)
    }
    if unknown := [word for word, entries in found.items() if not entries]:
        from phonoludic.g2p.predict import predicted

        found.update(zip(unknown, predicted(unknown), strict=True))
    return found


def known_readings(text: str, lexicon: Store, *, acronyms: bool = True) -> list[Entry]:
    """Return the readings that need no model, best first."""
    words = listed_readings(text, lexicon)
    if (acronyms or not words) and text.isupper() and len(text) > 1:
        if any(e.uses >= _RARER_THAN_AN_ACRONYM or e.origin == Origin.USER for e in words):
            return words
        if listed := exact(text, fragments(text, Code.ACRONYM)):
            return listed + words
    if found := words or letter_name(text) or _rare_readings(text, lexicon):
        return found
    if listed := exact(text, fragments(text, Code.ACRONYM)):
        return listed
    letters = unaccented(text)
    is_acronym = acronyms and text.isupper() and not _SAYABLE.fullmatch(letters)
    if is_acronym or set(letters).isdisjoint("aeiouy"):
        return spelled_out(text)
    return []


def listed_readings(text: str, lexicon: Store) -> list[Entry]:
    """Return the dictionary's words for a text. A capital favours a name: Lot, but Est."""
    words = words_typed_as(text, lexicon, Tier.DICTIONARY)
    if len(words) > 1:
        name_uses = max((e.uses for e in words if not e.spelling.islower()), default=0)
        rivals = sum(entry.uses for entry in words if entry.spelling.islower())
        prefers_name = text.istitle() and rivals < max(2 * EVERYDAY, name_uses)
        words.sort(key=lambda e: (e.origin != Origin.USER, e.spelling.islower() == prefers_name))
    return words


def _rare_readings(text: str, lexicon: Store) -> list[Entry]:
    # An exact spelling beats a restored one, and a bare syllable beats a rare word: chan, tion.
    wider = words_typed_as(text, lexicon, Tier.ALL)
    wider.sort(key=lambda entry: (entry.spelling != text, entry.origin == Origin.PREDICTED))
    syllables = syllables_typed_as(text)
    if text.istitle():
        return wider or derived(text, lexicon) or syllables[:1]
    return syllables + wider or derived(text, lexicon)
