"""The readings that the lexicon has for a typed word or syllable."""

from functools import cache

from phonoludic._resources import resource_rows
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.lexicon.store import Store, fragments
from phonoludic.text.typed import accents_agree, lower, unaccented

EVERYDAY = 7  # uses in a million


def exact(text: str, entries: list[Entry]) -> list[Entry]:
    """Keep the entries spelled as typed, whatever the case."""
    typed = lower(text)
    return [entry for entry in entries if lower(entry.spelling) == typed]


def words_typed_as(text: str, lexicon: Store, tier: str) -> list[Entry]:
    """Return the words that `text` spells, then those it would with its accents restored.

    Accents are restored only where the text is no word, or only an obscure name.
    """
    entries = lexicon._spelled(text, tier)
    found = exact(text, entries)
    if any(entry.spelling.islower() or entry.tier == Tier.COMMON for entry in found):
        return found
    restored = [e for e in entries if e not in found and accents_agree(text, e.spelling)]
    return sorted(found + restored, key=lambda entry: (entry.tier, -entry.uses))


def syllables_typed_as(text: str) -> list[Entry]:
    """Return the readings that `text` has as a syllable of French words, commonest first."""
    entries = fragments(text, Code.SYLLABLE)
    return exact(text, entries) or [e for e in entries if accents_agree(text, e.spelling)]


@cache
def _letter_names() -> dict[str, str]:
    return {row[0]: row[1] for row in resource_rows("g2p/letters.tsv")}


def letter_name(text: str) -> list[Entry]:
    """Return the name of a lone letter, and nothing for other text."""
    name = _letter_names().get(text.lower())
    return [Entry(text, name, Tier.NO_WORD, Code.ACRONYM, Origin.LETTERS)] if name else []


def spelled_out(text: str) -> list[Entry]:
    """Return the names of a text's letters, in a row. Nothing if one has no name."""
    names = [_letter_names().get(letter, "") for letter in unaccented(text)]
    if not names or not all(names):
        return []
    return [Entry(text, "".join(names), Tier.NO_WORD, Code.ACRONYM, Origin.LETTERS)]
