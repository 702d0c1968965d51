"""A pronunciation, as callers see it."""

from phonoludic._record import Record
from phonoludic.lexicon.entry import Entry, Origin
from phonoludic.lexicon.word import SOURCES
from phonoludic.phonology.alignment import align
from phonoludic.phonology.phonemes import from_ipa, printed, said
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


def joined_reading(parts: list[Reading]) -> Reading:
    """Return the reading of a compound. It is the model's if any part is."""
    sounds = "".join(part.ipa for part in parts)
    return Reading(
        sounds,
        tuple(printed(syllable, "â") for syllable in syllabify(from_ipa(sounds))),
        tuple(chunk for part in parts for chunk in part.alignment),
        SOURCES[
            Origin.MODEL
            if any(p.source == SOURCES[Origin.MODEL] for p in parts)
            else Origin.DERIVED
        ],
    )
