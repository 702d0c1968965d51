"""The readings that a player would give a card, and the places in a word where each is usual."""

from phonoludic.g2p.derivation import derived
from phonoludic.g2p.lookup import EVERYDAY, exact, letter_name, syllables_typed_as, words_typed_as
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store

_THOUGHT_OF = 0.5  # uses in a million: DANS is not the plural of a grade in judo
_BEATS_A_SYLLABLE = 2  # uses in a million: CHI is the start of chimie before it is a Greek letter
_ESTABLISHED = 4  # lemmas with a syllable, for it to count beside a word: GIN as in frangin
_WELL_ESTABLISHED = 40
_EVERYWHERE = 500  # lemmas, for a first syllable to count even beside an everyday word


def as_card(text: str, store: Store) -> list[Entry]:
    """Return the readings of a card in lower case, likeliest first. It is never an acronym."""
    words = _words(text, store)
    uses = sum(entry.frequency for entry in exact(text, words) if entry.spelling.islower())
    syllables = syllables_typed_as(text, store)
    if uses >= EVERYDAY and words[0].tier == Tier.COMMON:
        prefixes = list(filter(_is_prefix, syllables))
        return [e for e in words if _is_thought_of(e, _THOUGHT_OF)] + letter_name(text) + prefixes
    lemmas = sum(entry.frequency for entry in syllables)
    least = _BEATS_A_SYLLABLE if lemmas >= _WELL_ESTABLISHED else 0
    familiar = [entry for entry in exact(text, words) if _is_thought_of(entry, least)]
    if familiar:
        others = [entry for entry in syllables if entry.frequency >= _ESTABLISHED]
    else:
        # A rare name yields to any syllable in use, and a rare word only to a common one.
        others = syllables + [
            entry
            for entry in words
            if lemmas < (_WELL_ESTABLISHED if entry.spelling.islower() else _ESTABLISHED)
        ]
    found = letter_name(text) + familiar + others
    return found or words_typed_as(text, store, Tier.ALL) or derived(text, store)


def in_place(readings: list[Entry], place: str) -> list[Entry]:
    """Keep the readings that a card has in a place. A word's are the same everywhere.

    Letters that are no familiar word may also be read as at the start of one, or else at the end.
    """
    syllables = [entry for entry in readings if Tag.SYLLABLE in entry.tags]
    if place == Tag.LAST_SYLLABLE:
        syllables = [e for e in syllables if Tag.DOUBLED_SYLLABLE not in e.tags] or syllables
    is_a_word = any(entry.tier == Tier.COMMON for entry in readings)
    usual, at_start, at_end = (
        [entry for entry in syllables if tag in entry.tags]
        for tag in (place, Tag.FIRST_SYLLABLE, Tag.LAST_SYLLABLE)
    )
    if not is_a_word:
        usual = usual + (at_start or at_end) or syllables
    usual = usual + list(filter(_is_prefix, syllables))
    return [entry for entry in readings if Tag.SYLLABLE not in entry.tags or entry in usual]


def _words(text: str, store: Store) -> list[Entry]:
    """A name counts only if it is better known than the word: JEAN, but not the LOT river."""
    words = words_typed_as(text, store, Tier.DICTIONARY)
    rivals = sum(entry.frequency for entry in words if entry.spelling.islower())
    kept = [
        e
        for e in words
        if e.spelling.islower()
        or e.source == Source.USER
        or max(e.familiarity, e.frequency) >= rivals
    ]
    return sorted(kept, key=lambda entry: (entry.tier, not entry.spelling.islower()))


def _is_prefix(syllable: Entry) -> bool:
    """Tell whether a reading starts so many words that it counts anywhere: IN as in invité."""
    return syllable.frequency >= _EVERYWHERE and Tag.FIRST_SYLLABLE in syllable.tags


def _is_thought_of(entry: Entry, least_uses: float) -> bool:
    return entry.source == Source.USER or (
        entry.tier == Tier.COMMON and entry.frequency >= least_uses
    )
