"""From the tables to the drafts of the three shelves."""

from collections.abc import Iterable, Iterator

from phonoludic.build.expressions import listed_expressions
from phonoludic.build.own_words import plain_list
from phonoludic.build.proper_names import proper_names
from phonoludic.build.source_tables import Row, SourceTables, is_acronym
from phonoludic.build.syllables import syllables
from phonoludic.build.transcriptions import form_of
from phonoludic.build.words import dictionary_words
from phonoludic.lexicon.entry import Draft, Kind, Source, Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.phonemes import E_AFTER_VOWEL
from phonoludic.text.typed import unaccented

_LONGEST_SYMBOL = 5  # letters; a longer spelling is barred only by a correction


def listed_words(tables: SourceTables) -> list[Draft]:
    """Return the words, names and expressions that the sources list, with or without a reading."""
    names = list(proper_names(tables))
    known = {name.spelling for name in names if name.tier != Tier.ALL}
    listed = [*dictionary_words(tables, known), *names]
    return [*listed, *listed_expressions(tables, {draft.spelling for draft in listed})]


def wiktionnaire_words(tables: SourceTables, rows: Iterable[Row]) -> Iterator[Draft]:
    """Yield a draft for each of some of the Wiktionnaire's rows that is a word."""
    common, verb_form, proper = Kind.COMMON, Kind.VERB_FORM, Kind.PROPER  # slow to look up
    for spelling, sounds, alignment, infinitive in rows:
        may_be_barred = len(spelling) <= _LONGEST_SYMBOL or spelling in tables.corrections
        is_lower = spelling.islower()
        if (may_be_barred and tables.is_barred(spelling)) or (
            not is_lower and is_acronym(spelling)
        ):
            continue
        if not is_lower:
            kind, grammar = proper, Tag.NAME
        elif infinitive and infinitive != spelling:
            kind, grammar = verb_form, Tag.CONJUGATED
        else:
            kind, grammar = common, infinitive and Tag.INFINITIVE
        form = form_of(spelling, sounds, alignment)
        lemma = infinitive if is_lower else ""
        yield Draft(spelling, form, Source.WIKTIONNAIRE, Tier.ALL, kind, lemma, grammar)


def unlisted_words(tables: SourceTables) -> Iterator[Draft]:
    """Yield the words that only the Wiktionnaire has, and that no other source has a say in."""
    doubtful, verbs = tables.doubtful, tables.todays_words
    rows = (
        row
        for row in tables.table("wiktionnaire")
        if row[0] not in doubtful and row[3] not in verbs
    )
    return wiktionnaire_words(tables, rows)


def leftover_words(tables: SourceTables, listed: list[Draft]) -> Iterator[Draft]:
    """Yield the rest of the Wiktionnaire, but for misspellings of familiar words: coeur, ecole."""
    taken = {draft.spelling for draft in listed}
    twins = {
        unaccented(draft.spelling): _but_for_mute_e(draft.form)
        for draft in listed
        if draft.tier == Tier.COMMON and not draft.spelling.isascii()
    }
    rows = (row for spelling, row in tables.wiktionnaire.items() if spelling not in taken)
    return (
        d
        for d in wiktionnaire_words(tables, rows)
        if twins.get(d.spelling) != _but_for_mute_e(d.form)
    )


def _but_for_mute_e(form: str) -> str:
    """The second e of "epee" is taken for part of its vowel."""
    return form.replace(E_AFTER_VOWEL, "")


def fragments(tables: SourceTables) -> Iterator[Draft]:
    """Yield what has a reading but is no word."""
    yield from syllables(tables)
    for spelling in tables.wiktionnaire:
        if spelling.isupper() and len(spelling) > 1:
            yield Draft(spelling, *tables.reading(spelling), grammar=Tag.ACRONYM)
    for word in plain_list(tables.data / "foreign_words.tsv").values():
        yield from (
            Draft(word.spelling, f, Source.CORRECTION, grammar=Tag.FOREIGN) for f in word.forms
        )
    for spelling, _, sounds, alignment in tables.table("guesses") if tables.predicted else ():
        yield Draft(spelling, form_of(spelling, sounds, alignment), Source.MODEL, grammar=Tag.GUESS)
