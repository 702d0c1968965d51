"""From the tables to the entries of the three shelves."""

from collections.abc import Iterator
from pathlib import Path

from phonoludic.build.evidence import Evidence, is_acronym
from phonoludic.build.proper_names import proper_names
from phonoludic.build.words import dictionary_words
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.text.typed import unaccented

Row = tuple[str, ...]


def listed_entries(evidence: Evidence) -> list[Entry]:
    """Return the words and names that the sources list, with or without a reading."""
    names = list(proper_names(evidence))
    known = {name.spelling for name in names if name.tier != Tier.ALL}
    return [*dictionary_words(evidence, known), *names]


def shelves(data: Path) -> dict[str, list[Row]]:
    """Return the rows of each shelf, with an entry's fields."""
    evidence = Evidence(data)
    listed = [entry for entry in listed_entries(evidence) if entry.form]
    dictionary = [entry for entry in listed if entry.tier != Tier.ALL]
    return {
        "dictionary": [*dictionary],
        "wider": [
            *(entry for entry in listed if entry.tier == Tier.ALL),
            *_wiktionnaire_only(evidence, listed),
        ],
        "fragments": [*_fragments(evidence)],
    }


def _wiktionnaire_only(evidence: Evidence, listed: list[Entry]) -> Iterator[Row]:
    taken = {entry.spelling for entry in listed}
    unaccented_twins = {
        unaccented(entry.spelling): entry.form
        for entry in listed
        if entry.tier == Tier.COMMON and not entry.spelling.isascii()
    }
    for spelling, form, infinitive in evidence.wiktionnaire_rows:
        if spelling in taken or unaccented_twins.get(spelling) == form:
            continue  # "coeur" and "ecole" are misspellings
        if (len(spelling) < 6 or spelling in evidence.corrections) and evidence.is_barred(spelling):
            continue
        if infinitive and infinitive != spelling:
            kind = Code.VERB_FORM
        else:
            kind, infinitive = Code.COMMON if spelling.islower() else Code.PROPER, ""
        if spelling.islower() or not is_acronym(spelling):
            # Plain tuples: a million calls to Entry would take a second.
            yield spelling, form, Tier.ALL, kind, Origin.WIKTIONNAIRE, infinitive, "", ""


def _fragments(evidence: Evidence) -> Iterator[Entry]:
    """Yield what has a reading but is no word."""
    for letters, _, form, tags in evidence.table("syllables"):
        yield Entry(letters, form, Tier.NO_WORD, Code.SYLLABLE, Origin.SYLLABLE, tags=tags)
    for (spelling,) in evidence.table("aspirated_h"):
        yield Entry(spelling, "", Tier.NO_WORD, Code.ASPIRATED, Origin.WIKTIONNAIRE)
    for spelling in evidence.wiktionnaire:
        if spelling.isupper() and len(spelling) > 1:
            form, origin = evidence.reading(spelling)
            yield Entry(spelling, form, Tier.NO_WORD, Code.ACRONYM, origin)
