"""Lexique 3.83: readings, lemmas, parts of speech and frequencies."""

import csv
import io
import re
from collections.abc import Iterator

from phonoludic.build.transcriptions import aligned
from phonoludic.phonology.phonemes import SOUNDS

_SYMBOLS = str.maketrans("EO@§51°298SZNGRgx", "ɛɔãõẽũəøœɥʃʒɲŋʁɡʁ")
# This copy went through a spreadsheet, which took some cells for booleans and one for a date.
_SPREADSHEET_DAMAGE = {"FAUX": "faux", "VRAI": "vrai", "mars-05": "maR5"}


def rows(content: bytes) -> Iterator[tuple[str, ...]]:
    """Yield spelling, sounds, alignment, lemma, labels, frequency and the lemma's frequency."""
    for raw in csv.DictReader(io.StringIO(content.decode("latin-1")), delimiter="\t"):
        row = {
            name.partition("_")[2]: _SPREADSHEET_DAMAGE.get(cell, cell)
            for name, cell in raw.items()
        }
        spelling, sounds = row["ortho"], row["phon"].translate(_SYMBOLS)
        if not set(sounds) <= set(SOUNDS):
            continue
        yield (
            spelling,
            sounds,
            aligned(spelling, sounds),
            row["lemme"],
            _labels(row),
            _mean(row["freqfilms2"], row["freqlivres"]),
            _mean(row["freqlemfilms2"], row["freqlemlivres"]),
        )


def _labels(row: dict[str, str]) -> str:
    """Return the part of speech, gender and number, then a verb's tenses and persons."""
    uses = re.findall("[123][sp]|inf|[a-z]+:[a-z]+", row["infover"])
    # Some conjugated forms are called infinitives (dois), and others are their own lemma (connais).
    uses = [use for use in uses if use != "inf" or row["ortho"] == row["lemme"]]
    return " ".join([row["cgram"], *f"{row['genre']} {row['nombre']}".split(), *sorted(set(uses))])


def _mean(films: str, books: str) -> str:
    return f"{(float(films.replace(',', '.')) + float(books.replace(',', '.'))) / 2:.6g}"
