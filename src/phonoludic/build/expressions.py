"""The Wiktionnaire's expressions: the familiar ones are common words, and the rest are in `all`."""

from collections.abc import Iterator

from phonoludic.build.source_tables import SourceTables
from phonoludic.build.transcriptions import form_of
from phonoludic.lexicon.entry import Draft, Kind, Source, Tier
from phonoludic.lexicon.grammar import Tag


def expressions(tables: SourceTables, taken: set[str]) -> Iterator[Draft]:
    """Yield each expression that is not among the spellings already taken."""
    familiar = tables.familiar_expressions
    for own in familiar.values():
        if own.spelling not in taken:
            yield from (Draft(own.spelling, f, Source.CORRECTION, Tier.COMMON) for f in own.forms)
    for spelling, sounds, alignment in (
        tables.table("expression_readings") if tables.predicted else ()
    ):
        if (
            spelling in taken
            or spelling in tables.corrections
            or (spelling in familiar and familiar[spelling].forms)
        ):
            continue
        tier = Tier.COMMON if spelling in familiar else Tier.ALL
        kind, grammar = (Kind.PROPER, Tag.NAME) if spelling[0].isupper() else (Kind.COMMON, "")
        form = form_of(spelling, sounds, alignment)
        yield Draft(spelling, form, Source.DERIVED, tier, kind, grammar=grammar)
