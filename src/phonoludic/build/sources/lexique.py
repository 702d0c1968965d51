"""Lexique 3.83: readings, lemmas, parts of speech and frequencies."""

import csv
import io
from collections.abc import Iterator

from phonoludic.lexicon.entry import Tag
from phonoludic.phonology.phonemes import SOUNDS
from phonoludic.phonology.underlying import underlying

_SYMBOLS = str.maketrans("EO@§51°298SZNGRgx", "ɛɔãõẽũəøœɥʃʒɲŋʁɡʁ")
_TAGS = {"NOM": Tag.NOUN, "ADJ": Tag.ADJECTIVE, "ADV": Tag.ADVERB, "ONO": Tag.INTERJECTION}
# This copy went through a spreadsheet, which took some cells for booleans and one for a date.
_SPREADSHEET_DAMAGE = {"FAUX": "faux", "VRAI": "vrai", "mars-05": "maR5"}


def rows(content: bytes) -> Iterator[tuple[str, ...]]:
    """Yield spelling, form, lemma, tag, frequency and the lemma's frequency."""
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
            underlying(spelling, sounds),
            row["lemme"],
            _tag(row),
            _mean(row["freqfilms2"], row["freqlivres"]),
            _mean(row["freqlemfilms2"], row["freqlemlivres"]),
        )


def _tag(row: dict[str, str]) -> str:
    if row["cgram"] in ("VER", "AUX"):
        # The mood field calls some conjugated forms infinitives; the lemma is never wrong.
        return Tag.INFINITIVE if row["ortho"] == row["lemme"] else Tag.CONJUGATED
    return _TAGS.get(row["cgram"], Tag.GRAMMATICAL)


def _mean(films: str, books: str) -> str:
    return f"{(float(films.replace(',', '.')) + float(books.replace(',', '.'))) / 2:.6g}"
