"""A pronunciation, as callers see it."""

from dataclasses import dataclass

from phonoludic.lexicon.entry import Entry, Source
from phonoludic.phonology.alignment import align
from phonoludic.phonology.phonemes import from_ipa, printed, said
from phonoludic.phonology.syllables import syllabify
from phonoludic.results import Result


@dataclass(frozen=True)
class Reading(Result):
    """One way of saying a word. `alignment` pairs its letters with their sounds, in IPA."""

    ipa: str
    syllables: tuple[str, ...]
    alignment: tuple[tuple[str, str], ...]
    source: str


def reading_of(text: str, entry: Entry) -> Reading:
    """Return the public view of the entry that was found for `text`."""
    spelling = entry.spelling
    graphemes = [
        (letters, printed(sounds, spelling)) for letters, sounds in align(text, entry.form)
    ]
    return Reading(
        entry.ipa,
        tuple(printed(syllable, spelling) for syllable in syllabify(said(entry.form))),
        tuple(graphemes),
        entry.source,
    )


def joined_reading(parts: list[Reading]) -> Reading:
    """Return the reading of a compound. It is the model's if any part is."""
    sounds = "".join(part.ipa for part in parts)
    return Reading(
        sounds,
        tuple(printed(syllable, "â") for syllable in syllabify(from_ipa(sounds))),
        tuple(grapheme for part in parts for grapheme in part.alignment),
        Source.MODEL if any(part.source == Source.MODEL for part in parts) else Source.DERIVED,
    )
