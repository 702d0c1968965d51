"""The readings that the lexicon has for a typed word or syllable."""

from functools import cache

from phonoludic.lexicon.entry import Draft, Entry, Source, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import accents_agree, lower, unaccented

EVERYDAY = 7  # uses in a million


def exact(text: str, entries: list[Entry]) -> list[Entry]:
    """Keep the entries spelled as typed, whatever the case."""
    typed = lower(text)
    return [e for e in entries if e.spelling == typed or lower(e.spelling) == typed]


def words_typed_as(text: str, store: Store, tier: int) -> list[Entry]:
    """Return the words that `text` spells, then those it would with its accents restored.

    Accents are restored only where the text is no word, or only an obscure name.
    """
    entries = store.spelled(text, tier)
    found = exact(text, entries)
    for entry in found:
        if entry.tier == Tier.COMMON or entry.spelling.islower():
            return found
    if "'" in text and (seamless := exact(text.replace("'", ""), entries)):  # Bar'Bouille
        return found + seamless
    restored = [e for e in entries if e not in found and accents_agree(text, e.spelling)]
    return sorted(found + restored, key=lambda entry: (entry.tier, -entry.frequency))


def words_named_by(text: str, store: Store, tier: int) -> list[Entry]:
    """Return the word that someone means by `text`. A capital tells Paris from paris."""
    for within in (tier, Tier.DICTIONARY, Tier.ALL):
        found = words_typed_as(text, store, within)
        if same := [entry for entry in found if entry.spelling == text]:
            return same
        if found and within == Tier.DICTIONARY:
            break
    return found


def syllables_typed_as(text: str, store: Store) -> list[Entry]:
    """Return the readings that `text` has as a syllable of French words, commonest first."""
    entries = store.fragments(text, Tag.SYLLABLE)
    return exact(text, entries) or [e for e in entries if accents_agree(text, e.spelling)]


@cache
def letter_names() -> dict[str, str]:
    """Return the form of each letter's name."""
    return {row[0]: row[1] for row in resource_rows("g2p/letters.tsv")}


def letter_name(text: str) -> list[Entry]:
    """Return the name of a lone letter, and nothing for other text."""
    return spelled_out(text) if text.lower() in letter_names() else []


def spelled_out(text: str) -> list[Entry]:
    """Return the names of a text's letters, in a row. Nothing if one has no name."""
    names = [letter_names().get(letter, "") for letter in unaccented(text)]
    if not names or not all(names):
        return []
    # A name that starts with a vowel takes liaison, whatever the letter: les H.
    entry = finished(Draft("", "".join(names), Source.LETTERS, grammar=Tag.ACRONYM))
    return [entry._replace(spelling=text, lemma=text)]
