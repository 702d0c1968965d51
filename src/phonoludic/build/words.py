"""Merge Lexique, Grammalecte and the Wiktionnaire into the dictionary's lower-case words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from phonoludic.build.evidence import Evidence
from phonoludic.lexicon.entry import Code, Entry, Origin, Tag, Tier
from phonoludic.phonology.phonemes import CONSONANTS, SILENT, VOWELS, has_vowel
from phonoludic.text.typed import unaccented

_FAMILIAR_LEMMA = 0.1  # uses in a million
_VERB_TAGS = (Tag.CONJUGATED, Tag.INFINITIVE)
_BROAD = str.maketrans("ɑɛêɔœũjwɥ", "aeeoøẽiuy", SILENT + "əᵊE")
_CLOSED_LAST_VOWEL = re.compile(f"[oø](?=[{CONSONANTS}jw]+[^{VOWELS}]*$)")
# A source with one reading a spelling may hold the noun's: les affluents, les rations, le poster.
_VERB_ENDINGS = (
    ("ent", re.compile(f"(?<=[{CONSONANTS}])ãT$"), "ET"),
    ("ient", re.compile("i?jãT$"), "iT"),
    ("uent", re.compile("[yɥ]ãT$"), "yT"),
    ("er", re.compile("[ɛœ]ʁ$"), "eR"),
    ("es", re.compile("ɛs$"), "ES"),
    ("s", re.compile("(?<=[aiy])s$"), "S"),
)


class _Analysis(NamedTuple):
    """One word that a spelling can be: "porte" the noun, or "porte" the verb."""

    lemma: str
    tags: str
    is_verb: bool
    frequency: float = 0
    form: str = ""
    origin: str = ""


def dictionary_words(evidence: Evidence, names: set[str]) -> Iterator[Entry]:
    """Yield an entry for each reading of each word. Its form is empty when no source has one."""
    listed = {spelling for spelling, _, _ in evidence.grammalecte}
    analyses, familiar = _lexique_analyses(evidence, listed, names)
    for spelling, lemma, tags in evidence.grammalecte:
        if spelling.islower():
            known = analyses[spelling]
            known.append(_with_reading(spelling, lemma, tags, known, evidence))
    # Singulars go first, so that their plurals can follow them.
    for spelling in sorted(analyses, key=len):
        if evidence.is_barred(spelling):
            continue
        if spelling in evidence.corrections:
            analyses[spelling] = _corrected(spelling, analyses[spelling], evidence)
        elif "ait" in spelling and (older := analyses.get(spelling.replace("ait", "aît"))):
            analyses[spelling] = [_with_length(one, older) for one in analyses[spelling]]
        elif spelling.endswith("s"):
            analyses[spelling] = [_as_plural(spelling, one, analyses) for one in analyses[spelling]]
        # What only Lexique has is mostly slang or English from its subtitles.
        yield from _entries(spelling, analyses[spelling], familiar if spelling in listed else set())


def _lexique_analyses(
    evidence: Evidence, listed: set[str], names: set[str]
) -> tuple[defaultdict[str, list[_Analysis]], set[tuple[str, bool]]]:
    ligatured = {spelling.replace("œ", "oe"): spelling for spelling in listed if "œ" in spelling}
    analyses: defaultdict[str, list[_Analysis]] = defaultdict(list)
    familiar = set()
    for spelling, form, lemma, tag, frequency, lemma_frequency in evidence.table("lexique"):
        spelling, lemma = ligatured.get(spelling, spelling), ligatured.get(lemma, lemma)
        # Lexique writes the few names that it has in lower case, and reads out abbreviations.
        if spelling not in listed and (spelling.title() in names or _is_short_for(spelling, form)):
            continue
        form = _settled(form, evidence.wiktionnaire.get(spelling, form))
        analysis = _Analysis(lemma, tag, tag in _VERB_TAGS, float(frequency), form, Origin.LEXIQUE)
        analyses[spelling].append(analysis)
        if float(lemma_frequency) >= _FAMILIAR_LEMMA:
            familiar.add((lemma, analysis.is_verb))
    for known in analyses.values():
        known.sort(key=lambda analysis: -analysis.frequency)
    return analyses, familiar


def _is_short_for(spelling: str, form: str) -> bool:
    """An abbreviation has more vowels in its sound than in its letters: mme, abc."""
    written = sum(letter in "aeiouy-" for letter in unaccented(spelling))
    return sum(sound in VOWELS for sound in form) > written


def _settled(lexique: str, wiktionnaire: str) -> str:
    """The Wiktionnaire has the finer detail, but Lexique has far fewer gross errors."""
    if lexique == wiktionnaire or _broad(lexique) != _broad(wiktionnaire):
        return lexique
    # A disputed last vowel is nearly always the open one: peur, barbotent, neurone.
    if _CLOSED_LAST_VOWEL.search(wiktionnaire) and not _CLOSED_LAST_VOWEL.search(lexique):
        return lexique
    return wiktionnaire


def _broad(form: str) -> str:
    return re.sub(r"(.)\1+", r"\1", form.translate(_BROAD))


def _with_reading(
    spelling: str, lemma: str, tags: str, known: list[_Analysis], evidence: Evidence
) -> _Analysis:
    """Give one of Grammalecte's words the reading of its twin in Lexique, or else another."""
    is_verb = tags[0] in _VERB_TAGS
    twins = [other for other in known if other.origin == Origin.LEXIQUE]
    for twin in sorted(twins, key=lambda twin: twin.lemma != lemma) if twins else ():
        if twin.is_verb == is_verb:
            return _Analysis(lemma, tags, is_verb, 0, twin.form, twin.origin)
    form, origin = (twins[0].form, twins[0].origin) if twins else evidence.reading(spelling)
    if is_verb and (verb_form := _as_verb(spelling, lemma, form)) != form:
        form, origin = verb_form, origin if origin == Origin.PREDICTED else Origin.DERIVED
    return _Analysis(lemma, tags, is_verb, 0, form, origin)


def _as_verb(spelling: str, lemma: str, form: str) -> str:
    if spelling.endswith("tions") and lemma.endswith(("ter", "tir", "tre")):
        return re.sub("sjõS$", "tjõS", form)
    for letters, wrong, right in _VERB_ENDINGS:
        if spelling.endswith(letters) and wrong.search(form):
            return wrong.sub(right, form)
    return form


def _as_plural(
    spelling: str, analysis: _Analysis, analyses: dict[str, list[_Analysis]]
) -> _Analysis:
    """A regular plural sounds like its singular, whatever a source says (taxis, bugs)."""
    if analysis.tags[0] not in (Tag.NOUN, Tag.ADJECTIVE) or "-" in spelling:
        return analysis
    for singular in analyses.get(spelling[:-1], ()):
        if singular.form and singular.lemma == analysis.lemma and not singular.is_verb:
            form = singular.form + "S"
            origin = analysis.origin if analysis.form == form else Origin.DERIVED
            if Origin.PREDICTED == singular.origin != analysis.origin:
                return analysis
            if Origin.PREDICTED in (singular.origin, analysis.origin):
                origin = singular.origin if singular.origin == Origin.PREDICTED else Origin.DERIVED
            return analysis._replace(form=form, origin=origin)
    return analysis


def _with_length(analysis: _Analysis, older: list[_Analysis]) -> _Analysis:
    """The spelling of 1990 drops a circumflex, not the long vowel: maitre, maître."""
    for twin in older:
        if unaccented(twin.lemma) == unaccented(analysis.lemma) and "ê" in twin.form:
            return analysis._replace(form=twin.form, origin=twin.origin)
    return analysis


def _corrected(spelling: str, analyses: list[_Analysis], evidence: Evidence) -> list[_Analysis]:
    return [
        analysis._replace(form=form, origin=Origin.CORRECTION)
        for form, tags in evidence.corrections[spelling]
        for analysis in analyses
        if not tags or analysis.tags[0] in tags
    ]


def _entries(
    spelling: str, analyses: list[_Analysis], familiar: set[tuple[str, bool]]
) -> Iterator[Entry]:
    by_form: dict[str, list[_Analysis]] = {}
    for analysis in analyses:
        if not analysis.form or has_vowel(analysis.form):
            by_form.setdefault(analysis.form, []).append(analysis)
    for form, alike in by_form.items():
        tags = "".join(dict.fromkeys("".join([analysis.tags for analysis in alike])))
        frequency = sum([analysis.frequency for analysis in alike])
        known = [analysis for analysis in alike if (analysis.lemma, analysis.is_verb) in familiar]
        lemma = (known or alike)[0].lemma
        yield Entry(
            spelling,
            form,
            Tier.COMMON if known else Tier.DICTIONARY,
            Code.COMMON if tags.strip(Tag.CONJUGATED + Tag.THIRD_PLURAL) else Code.VERB_FORM,
            alike[0].origin,
            "" if lemma == spelling else lemma,
            f"{frequency:.5g}" if frequency else "",
            tags,
        )
