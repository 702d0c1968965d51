"""All that the tables say, loaded once for the steps that merge them."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from phonoludic.build import own_words
from phonoludic.build.corrections import read_corrections
from phonoludic.build.grammar import Labels
from phonoludic.build.tables import read_table
from phonoludic.build.transcriptions import form_of
from phonoludic.g2p.derivation import PLURAL
from phonoludic.lexicon.entry import Source
from phonoludic.text.typed import unaccented

Row = tuple[str, ...]
_VOWELS = frozenset("aeiouyàáâãäåæèéêëìíîïòóôõöùúûüýÿœ")
_INNER_CAPITAL = re.compile(r"[^-' ][A-ZÀ-Þ]")
_CUT_SHORT = ("'", "-", "qu")  # l', anti-, lorsqu


class SourceTables:
    """The sources' tables, and the readings that are known by spelling alone."""

    def __init__(self, data: Path, *, predicted: bool = True) -> None:
        self.data = data
        self.corrections = read_corrections(data)
        self.predicted = predicted
        self.famous_names = own_words.famous_names(data)
        self.todays_words = own_words.todays_words(data)

    def table(self, name: str) -> Iterator[Row]:
        """Yield the rows of a table."""
        return read_table(self.data / f"{name}.tsv.xz")

    @cached_property
    def familiar_expressions(self) -> dict[str, own_words.OwnWord]:
        """The expressions that everyone knows."""
        return own_words.plain_list(self.data / "familiar_expressions.tsv")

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
        """The Wiktionnaire's rows for doubtful spellings, today's verbs and acronyms."""
        doubtful, verbs = self.doubtful, self.todays_words
        rows = self.table("wiktionnaire")
        return {
            row[0]: row for row in rows if row[0] in doubtful or row[3] in verbs or row[0].isupper()
        }

    @cached_property
    def doubtful(self) -> set[str]:
        """The spellings in which another source has a say: those it lists, accents aside."""
        tables = self.grammalecte, self.lexique, self.table("first_names"), self.table("communes")
        listed = {row[0] for table in tables for row in table}
        listed.update(self.famous_names, self.todays_words, self.familiar_expressions)
        listed.update(word + PLURAL for word in self.todays_words)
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
        if spelling in self.famous_names or spelling in self.todays_words:
            return False
        if len(spelling) == 1 or "." in spelling or spelling.endswith(_CUT_SHORT):
            return True
        return _VOWELS.isdisjoint(spelling.lower())


def is_acronym(spelling: str) -> bool:
    """Tell whether a spelling has capitals inside: OTAN, ARNm."""
    return bool(_INNER_CAPITAL.search(spelling))
