"""All that the tables say, loaded once for the steps that merge them."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from phonoludic.build.corrections import read_corrections
from phonoludic.build.grammar import Labels
from phonoludic.build.tables import read_table
from phonoludic.build.transcriptions import form_of
from phonoludic.lexicon.entry import Source
from phonoludic.resources import commented_rows
from phonoludic.text.typed import unaccented

Row = tuple[str, ...]
_VOWEL = re.compile("[aeiouyà-æè-ïò-öù-ýÿœ]", re.IGNORECASE)
_INNER_CAPITAL = re.compile(r"[^-' ][A-ZÀ-Þ]")
_CUT_SHORT = ("'", "-", "qu")  # l', anti-, lorsqu


class SourceTables:
    """The sources' tables, and the readings that are known by spelling alone."""

    def __init__(self, data: Path, *, predicted: bool = True) -> None:
        self.data = data
        self.corrections = read_corrections(data)
        self.predicted = predicted

    def table(self, name: str) -> Iterator[Row]:
        """Yield the rows of a table."""
        return read_table(self.data / f"{name}.tsv.xz")

    @cached_property
    def well_known(self) -> list[tuple[str, str]]:
        """The names that everyone knows, each after its kind."""
        rows = commented_rows(str(self.data / "well_known.tsv"))
        return [(kind, name) for kind, names in rows for name in names.strip(",").split(", ")]

    @cached_property
    def lexique(self) -> list[Row]:
        """Lexique's rows."""
        return list(self.table("lexique"))

    @cached_property
    def grammalecte(self) -> list[tuple[str, str, list[str]]]:
        """Each spelling with a lemma and its analyses."""
        analyses = Labels(self.data, "grammalecte").analyses
        return [
            (word, lemma, analyses(labels)) for word, lemma, labels in self.table("grammalecte")
        ]

    @cached_property
    def wiktionnaire(self) -> dict[str, Row]:
        """The Wiktionnaire's rows for doubtful spellings and for acronyms."""
        doubtful = self.doubtful
        rows = self.table("wiktionnaire")
        return {row[0]: row for row in rows if row[0] in doubtful or row[0].isupper()}

    @cached_property
    def doubtful(self) -> set[str]:
        """The spellings in which another source has a say: those it lists, accents aside."""
        tables = self.grammalecte, self.lexique, self.table("first_names"), self.table("communes")
        listed = {row[0] for table in tables for row in table}
        listed.update(name for _, name in self.well_known)
        accented = "\n".join([spelling for spelling in listed if not spelling.isascii()])
        return listed.union(unaccented(accented).split("\n"))

    @cached_property
    def _predictions(self) -> dict[str, Row]:
        return {row[0]: row for row in self.table("predictions")} if self.predicted else {}

    def wiktionnaire_form(self, spelling: str) -> str:
        """Return the form of the Wiktionnaire's reading, or "" if it has none."""
        row = self.wiktionnaire.get(spelling)
        return form_of(row[0], row[1], row[2]) if row else ""

    def reading(self, spelling: str) -> tuple[str, str]:
        """Return a form and its source. The form is empty when no table has one."""
        if corrected := self.corrections.get(spelling):
            return corrected[0].form, Source.CORRECTION
        if form := self.wiktionnaire_form(spelling):
            return form, Source.WIKTIONNAIRE
        row = self._predictions.get(spelling)
        return form_of(*row) if row else "", Source.PREDICTED

    def is_barred(self, spelling: str) -> bool:
        """Tell whether a spelling is never a word: a letter, a symbol, an elision, a barred one."""
        if spelling in self.corrections:
            return not self.corrections[spelling]
        if len(spelling) == 1 or "." in spelling or spelling.endswith(_CUT_SHORT):
            return True
        return not _VOWEL.search(spelling)


def is_acronym(spelling: str) -> bool:
    """Tell whether a spelling has capitals inside: OTAN, ARNm."""
    return bool(_INNER_CAPITAL.search(spelling))
