"""A pronunciation, as callers see it."""

from phonoludic._record import Record
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.word import SOURCES
from phonoludic.phonology.alignment import align
from phonoludic.phonology.phonemes import printed, said
from phonoludic.phonology.syllables import syllabify


class Reading(Record):
    """One way of saying a word. `alignment` pairs its letters with their sounds, in IPA."""

    ipa: str
    syllables: tuple[str, ...]
    alignment: tuple[tuple[str, str], ...]
    source: str


def reading_of(text: str, entry: Entry) -> Reading:
    """Return the public view of the entry that was found for `text`."""
    spelling = entry.spelling
    chunks = [(letters, printed(sounds, spelling)) for letters, sounds in align(text, entry.form)]
    return Reading(
        printed(entry.form, spelling),
        tuple(printed(syllable, spelling) for syllable in syllabify(said(entry.form))),
        tuple(chunks),
        SOURCES[entry.origin],
    )
