"""The plain-text corrections to the sources."""

from pathlib import Path
from typing import NamedTuple

from phonoludic.messages import DataError
from phonoludic.phonology.phonemes import SOUNDS, from_ipa
from phonoludic.phonology.underlying import underlying
from phonoludic.resources import commented_rows


class Correction(NamedTuple):
    """A reading, and the tags of the words that have it (empty for all)."""

    form: str
    tags: list[str]


def read_corrections(data: Path) -> dict[str, list[Correction]]:
    """Return each corrected spelling's readings. A barred spelling has none."""
    corrections: dict[str, list[Correction]] = {}
    for row in commented_rows(str(data / "corrections.tsv")):
        if len(row) != 3 or not all(row) or row[0] in corrections:
            raise DataError(
                "corrections.tsv: '{word}' needs one line: spelling, readings, reason", word=row[0]
            )
        spelling, readings, _ = row
        corrections[spelling] = [
            _correction(spelling, reading) for reading in readings.split("|") if reading != "-"
        ]
    return corrections


def _correction(spelling: str, reading: str) -> Correction:
    ipa, _, tags = reading.partition(":")
    return Correction(
        written_form("corrections.tsv", spelling, ipa), tags.replace(",", " ").split()
    )


def written_form(table: str, spelling: str, ipa: str) -> str:
    """Return the form of a reading that one of our own tables gives."""
    sounds = from_ipa(ipa)
    if not sounds or not set(sounds) <= set(SOUNDS):
        raise DataError(
            "{table}: /{ipa}/ for '{word}' is not made of French sounds",
            table=table,
            ipa=ipa,
            word=spelling,
        )
    return underlying(spelling, sounds)
