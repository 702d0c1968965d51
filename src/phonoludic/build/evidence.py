"""All that the tables say, loaded once for the steps that merge them."""

import re
from pathlib import Path

from phonoludic.build.corrections import read_corrections
from phonoludic.build.tables import read_table
from phonoludic.lexicon.entry import Origin

_VOWEL = re.compile("[aeiouyà-æè-ïò-öù-ýÿœ]", re.IGNORECASE)
_INNER_CAPITAL = re.compile(r"[^-' ][A-ZÀ-Þ]")


class Evidence:
    """The sources' tables, and the readings that are known by spelling alone."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.corrections = read_corrections(data)
        self.grammalecte = self.table("grammalecte")
        self.wiktionnaire_rows = self.table("wiktionnaire")
        self.wiktionnaire = {spelling: form for spelling, form, _ in self.wiktionnaire_rows}
        has_predictions = (data / "predictions.tsv.xz").exists()
        rows = self.table("predictions") if has_predictions else []
        self._predictions = {row[0]: row[1] for row in rows}

    def table(self, name: str) -> list[tuple[str, ...]]:
        """Return the rows of a table."""
        return list(read_table(self.data / f"{name}.tsv.xz"))

    def reading(self, spelling: str) -> tuple[str, str]:
        """Return a form and its origin. The form is empty when no table has one."""
        if corrected := self.corrections.get(spelling):
            return corrected[0].form, Origin.CORRECTION
        if spelling in self.wiktionnaire:
            return self.wiktionnaire[spelling], Origin.WIKTIONNAIRE
        return self._predictions.get(spelling, ""), Origin.PREDICTED

    def is_barred(self, spelling: str) -> bool:
        """Tell whether a spelling is never a word: a letter, a symbol, an elision, a barred one."""
        if spelling in self.corrections:
            return not self.corrections[spelling]
        if len(spelling) == 1:
            return spelling != "a"
        return "." in spelling or spelling.endswith(("'", "-", "qu")) or not _VOWEL.search(spelling)


def is_acronym(spelling: str) -> bool:
    """Tell whether a spelling has capitals inside: OTAN, ARNm."""
    return bool(_INNER_CAPITAL.search(spelling))
