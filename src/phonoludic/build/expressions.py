"""The Wiktionnaire's expressions: the familiar ones are common words, and the rest are in `all`."""

from collections.abc import Iterable, Iterator

from phonoludic.build.source_tables import Row, SourceTables
from phonoludic.build.transcriptions import form_of
from phonoludic.lexicon.entry import Draft, Kind, Source, Tier
from phonoludic.lexicon.grammar import Tag


def listed_expressions(tables: SourceTables, taken: set[str]) -> Iterator[Draft]:
    """Yield the expressions in which another source has a say, but for the spellings taken."""
    familiar = tables.familiar_expressions
    read_by_us = {own.spelling: own.forms for own in familiar.values() if own.forms}
    for spelling, forms in read_by_us.items():
        if spelling not in taken:
            yield from (Draft(spelling, form, Source.CORRECTION, Tier.COMMON) for form in forms)
    rows = (row for row in _readings(tables) if row[0] in tables.doubtful)
    yield from _drafts(tables, (r for r in rows if r[0] not in taken and r[0] not in read_by_us))


def unlisted_expressions(tables: SourceTables) -> Iterator[Draft]:
    """Yield the expressions that only the Wiktionnaire has."""
    return _drafts(tables, (row for row in _readings(tables) if row[0] not in tables.doubtful))


def _readings(tables: SourceTables) -> Iterable[Row]:
    return tables.table("expression_readings") if tables.predicted else ()


def _drafts(tables: SourceTables, rows: Iterable[Row]) -> Iterator[Draft]:
    for spelling, sounds, alignment in rows:
        if spelling not in tables.corrections:
            tier = Tier.COMMON if spelling in tables.familiar_expressions else Tier.ALL
            kind, grammar = (Kind.PROPER, Tag.NAME) if spelling[0].isupper() else (Kind.COMMON, "")
            form = form_of(spelling, sounds, alignment)
            yield Draft(spelling, form, Source.DERIVED, tier, kind, grammar=grammar)
