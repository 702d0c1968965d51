"""Merge Lexique, Grammalecte and the Wiktionnaire into the dictionary's lower-case words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from phonoludic.build.grammar import Labels
from phonoludic.build.source_tables import SourceTables
from phonoludic.build.transcriptions import form_of
from phonoludic.build.verb_forms import VerbForm, agreeing
from phonoludic.g2p.derivation import PLURAL, plural_form
from phonoludic.lexicon.entry import Draft, Kind, Source, Tier
from phonoludic.lexicon.grammar import Tag, main_part, tags_of
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import CONSONANTS, VOWELS, has_vowel
from phonoludic.phonology.syllables import syllable_count
from phonoludic.phonology.underlying import sound_pattern
from phonoludic.resources import commented_rows
from phonoludic.text.typed import unaccented

_FAMILIAR_LEMMA = 0.1  # uses in a million. wordfreq has its say later
_NO_PLURAL_MARK = tuple("sxz")
_CLOSED_LAST_VOWEL = re.compile(f"[oø](?=[{CONSONANTS}jw]+[^{VOWELS}]*$)")
_PLURAL_MARK = re.compile("[sx](?=-|$)")
_PLURAL_NOUN = re.compile(r"noun\S*\.plural")


class _Sense(NamedTuple):
    """One word that a spelling can be: "porte" the noun, or "porte" the verb."""

    lemma: str
    analyses: list[str]
    is_verb: bool
    frequency: float
    form: str
    source: str
    from_lexique: bool


class _VerbEnding(NamedTuple):
    spelling: re.Pattern[str]
    infinitive: re.Pattern[str]
    noun_sounds: re.Pattern[str]
    verb_sounds: str


def dictionary_words(tables: SourceTables, names: set[str]) -> Iterator[Draft]:
    """Yield a draft for each reading of each word. Its form is empty when no source has one."""
    listed = {spelling for spelling, _, _ in tables.grammalecte}
    senses, familiar = _lexique_senses(tables, listed, names)
    verb_endings = _verb_endings(tables)
    for spelling, lemma, analyses in tables.grammalecte:
        if spelling.islower():
            known = senses[spelling]
            known.append(_with_reading(spelling, lemma, analyses, known, tables, verb_endings))
    as_given = {
        (spelling, sense.lemma): sense.form
        for spelling in (*tables.corrections, *tables.todays_words)
        for sense in reversed(senses.get(spelling, ()))
        if sense.is_verb
    }
    _add_todays_words(senses, familiar, tables)
    # The spelling of 1990 drops a circumflex, not the long vowel: maitre, maître.
    older = {s.replace("î", "i"): s for s in senses if "î" in s}
    # Singulars go first, so that their plurals can follow them.
    spellings = [one for one in sorted(senses, key=len) if not tables.is_barred(one)]
    for spelling in spellings:
        own = senses[spelling]
        if spelling in tables.corrections:
            own = _corrected(spelling, own, tables)
        elif spelling in older and any("ê" in twin.form for twin in senses[older[spelling]]):
            own = [_with_length(sense, senses[older[spelling]]) for sense in own]
        elif spelling.endswith(PLURAL) and "-" not in spelling and spelling[:-1] in senses:
            own = [_as_plural(sense, senses[spelling[:-1]]) for sense in own]
        senses[spelling] = own
        if _PLURAL_MARK.search(spelling):
            _file_under_singular(spelling, senses, familiar)
    _conjugate_alike(senses, as_given)
    for spelling in spellings:
        own = senses[spelling]
        # What only Lexique has is mostly slang or English from its subtitles.
        is_checked = spelling in listed or any(s.lemma in tables.todays_words for s in own)
        yield from _drafts(spelling, own, familiar if is_checked else set())


def _file_under_singular(
    spelling: str, senses: dict[str, list[_Sense]], familiar: set[tuple[str, bool]]
) -> None:
    """Both sources make a lemma of a compound's plural, and Lexique of some in x: bijoux."""
    own, singular = senses[spelling], _PLURAL_MARK.sub("", spelling)
    is_listed = spelling.endswith("x") and any(sense.lemma == singular for sense in own)
    if singular in senses and (is_listed or "s-" in spelling or "x-" in spelling):
        for at, sense in enumerate(own):
            if sense.lemma == spelling and _PLURAL_NOUN.fullmatch(" ".join(sense.analyses)):
                own[at] = sense._replace(lemma=singular)
                if (spelling, False) in familiar:
                    familiar.add((singular, False))


def _conjugate_alike(senses: dict[str, list[_Sense]], as_given: dict[tuple[str, str], str]) -> None:
    verbs = defaultdict(list)
    for spelling, own in senses.items():
        for sense in own:
            if sense.is_verb and sense.form:
                is_corrected = sense.source == Source.CORRECTION
                old = (as_given.get((spelling, sense.lemma)) or sense.form) if is_corrected else ""
                verbs[sense.lemma].append(VerbForm(spelling, sense.form, old))
    for lemma, forms in verbs.items():
        for spelling, form in agreeing(forms).items():
            own = senses[spelling]
            # A participle that is also an adjective is one word: haïe.
            wrong = {sense.form for sense in own if sense.is_verb and sense.lemma == lemma}
            senses[spelling] = [
                s._replace(form=form, source=Source.DERIVED) if s.form in wrong else s for s in own
            ]


def _lexique_senses(
    tables: SourceTables, listed: set[str], names: set[str]
) -> tuple[defaultdict[str, list[_Sense]], set[tuple[str, bool]]]:
    ligatured = {spelling.replace("œ", "oe"): spelling for spelling in listed if "œ" in spelling}
    analyses_of = Labels(tables.data, "lexique").analyses
    senses: defaultdict[str, list[_Sense]] = defaultdict(list)
    familiar = set()
    for spelling, sounds, alignment, lemma, labels, uses, lemma_uses in tables.lexique:
        form = form_of(spelling, sounds, alignment)
        spelling, lemma = ligatured.get(spelling, spelling), ligatured.get(lemma, lemma)
        # Lexique writes the few names that it has in lower case, and reads out abbreviations.
        if spelling not in listed and (spelling.title() in names or _is_short_for(spelling, form)):
            continue
        form = _settled(form, tables.wiktionnaire_form(spelling) or form)
        analyses = analyses_of(labels)
        is_verb = analyses[0].startswith(Tag.VERB)
        sense = _Sense(lemma, analyses, is_verb, float(uses), form, Source.LEXIQUE, True)
        senses[spelling].append(sense)
        if float(lemma_uses) >= _FAMILIAR_LEMMA:
            familiar.add((lemma, is_verb))
    for known in senses.values():
        known.sort(key=lambda sense: -sense.frequency)
    return senses, familiar


def _add_todays_words(
    senses: defaultdict[str, list[_Sense]], familiar: set[tuple[str, bool]], tables: SourceTables
) -> None:
    """Add slang and recent words, with their plurals and the Wiktionnaire's conjugations."""
    for word, forms, _, analyses in tables.todays_words.values():
        is_verb = analyses[0].startswith(Tag.VERB)
        familiar.update((word, analysis.startswith(Tag.VERB)) for analysis in analyses)
        known = senses[word]
        alike = [sense for sense in known if sense.is_verb == is_verb]
        usual = (alike[0].form, alike[0].source) if alike else tables.reading(word)
        readings = [(form, Source.CORRECTION) for form in forms] or [usual]
        own = [_Sense(word, [*analyses], is_verb, 0, *reading, False) for reading in readings]
        # A reading that we give replaces the sources' for the same word, but not for another.
        form, source = readings[0]
        replaced = [s._replace(form=form, source=source) for s in alike if s.lemma == word]
        others = [sense for sense in known if sense not in alike or sense.lemma != word]
        senses[word] = sorted(replaced + own + others, key=lambda sense: -sense.frequency)
        nominal = [a + ".plural" for a in analyses if a.startswith((Tag.NOUN, Tag.ADJECTIVE))]
        if nominal and word.isalpha() and not word.endswith(_NO_PLURAL_MARK):
            plural = own[0]._replace(
                analyses=nominal, is_verb=False, form=form and plural_form(form)
            )
            senses[word + PLURAL].append(plural)
    for spelling, _, _, infinitive in tables.wiktionnaire.values():
        if (
            (infinitive, True) in familiar
            and infinitive in tables.todays_words
            and not senses[spelling]
        ):
            reading = tables.reading(spelling)
            senses[spelling].append(_Sense(infinitive, [Tag.CONJUGATED], True, 0, *reading, False))


def _is_short_for(spelling: str, form: str) -> bool:
    """An abbreviation has more vowels in its sound than in its letters: mme, abc."""
    return syllable_count(form) > sum(letter in "aeiouy-" for letter in unaccented(spelling))


def _settled(lexique: str, wiktionnaire: str) -> str:
    """The Wiktionnaire has the finer detail, but Lexique has far fewer gross errors."""
    if lexique == wiktionnaire or loosely(lexique) != loosely(wiktionnaire):
        return lexique
    # A disputed last vowel is nearly always the open one: peur, barbotent, neurone.
    if _CLOSED_LAST_VOWEL.search(wiktionnaire) and not _CLOSED_LAST_VOWEL.search(lexique):
        return lexique
    return wiktionnaire


def _with_reading(
    spelling: str,
    lemma: str,
    analyses: list[str],
    known: list[_Sense],
    tables: SourceTables,
    verb_endings: list[_VerbEnding],
) -> _Sense:
    """Give one of Grammalecte's words the reading of its twin in Lexique, or else another."""
    is_verb = analyses[0].startswith(Tag.VERB)
    twins = [other for other in known if other.from_lexique] if known else known
    for twin in sorted(twins, key=lambda twin: twin.lemma != lemma) if twins else ():
        if twin.is_verb == is_verb:
            return _Sense(lemma, analyses, is_verb, 0, twin.form, twin.source, False)
    form, source = (twins[0].form, twins[0].source) if twins else tables.reading(spelling)
    for ending in verb_endings if is_verb else ():
        fits = ending.noun_sounds.search(form) and ending.spelling.search(spelling)
        if fits and ending.infinitive.search(lemma):
            form = ending.noun_sounds.sub(ending.verb_sounds, form)
            source = source if source == Source.PREDICTED else Source.DERIVED
            break
    return _Sense(lemma, analyses, is_verb, 0, form, source, False)


def _verb_endings(tables: SourceTables) -> list[_VerbEnding]:
    return [
        _VerbEnding(
            re.compile(f"(?:{spelling})$"),
            re.compile(f"(?:{infinitive})$"),
            sound_pattern(f"(?:{noun})$"),
            sound_pattern(verb).pattern,
        )
        for spelling, infinitive, noun, verb, _ in commented_rows(
            str(tables.data / "verb_endings.tsv")
        )
    ]


def _as_plural(sense: _Sense, singulars: list[_Sense]) -> _Sense:
    """A regular plural sounds like its singular, whatever a source says (taxis, bugs)."""
    if not sense.analyses[0].startswith((Tag.NOUN, Tag.ADJECTIVE)):
        return sense
    for singular in singulars:
        if singular.form and singular.lemma == sense.lemma and not singular.is_verb:
            form = plural_form(singular.form)
            if singular.source == Source.PREDICTED:
                # What people gave for the plural beats a guess at the singular.
                return sense._replace(form=form) if sense.source == Source.PREDICTED else sense
            is_confirmed = sense.form == form and sense.source != Source.PREDICTED
            return sense if is_confirmed else sense._replace(form=form, source=Source.DERIVED)
    return sense


def _with_length(sense: _Sense, older: list[_Sense]) -> _Sense:
    for twin in older:
        if unaccented(twin.lemma) == unaccented(sense.lemma) and "ê" in twin.form:
            return sense._replace(form=twin.form, source=twin.source)
    return sense


def _corrected(spelling: str, senses: list[_Sense], tables: SourceTables) -> list[_Sense]:
    return [
        sense._replace(form=form, source=Source.CORRECTION)
        for form, tags in tables.corrections[spelling]
        for sense in (_tied(spelling, senses, tags) if tags else senses)
    ]


def _tied(spelling: str, senses: list[_Sense], tags: list[str]) -> list[_Sense]:
    """Return what the senses have of some parts of speech, or a new sense if they have none."""
    parts = [
        sense._replace(analyses=own, is_verb=own[0].startswith(Tag.VERB))
        for sense in senses
        if (own := [a for a in sense.analyses if not tags_of(a).isdisjoint(tags)])
    ]
    return parts or [_Sense(spelling, tags, tags[0].startswith(Tag.VERB), 0, "", "", False)]


def _drafts(
    spelling: str, senses: list[_Sense], familiar: set[tuple[str, bool]]
) -> Iterator[Draft]:
    by_form: dict[str, list[_Sense]] = {}
    for sense in senses:
        if not sense.form or has_vowel(sense.form):
            by_form.setdefault(sense.form, []).append(sense)
    for form, alike in by_form.items():
        known = [sense for sense in alike if (sense.lemma, sense.is_verb) in familiar]
        lemma = (known or alike)[0].lemma
        grammar, kind = _grammar(tuple([(a, s.from_lexique) for s in alike for a in s.analyses]))
        tier = Tier.COMMON if known else Tier.DICTIONARY
        frequency = sum([sense.frequency for sense in alike])
        yield Draft(spelling, form, alike[0].source, tier, kind, lemma, grammar, frequency)


@cache
def _grammar(found: tuple[tuple[str, bool], ...]) -> tuple[str, Kind]:
    """Lexique knows which part of speech is commonest, and Grammalecte has the surer features."""
    parts = list(dict.fromkeys(main_part(analysis) for analysis, _ in found))
    checked = {main_part(analysis) for analysis, from_lexique in found if not from_lexique}
    kept = [a for a, from_lexique in found if not from_lexique or main_part(a) not in checked]
    analyses = sorted(dict.fromkeys(kept), key=lambda analysis: parts.index(main_part(analysis)))
    only_conjugated = all(analysis.startswith(Tag.CONJUGATED) for analysis in analyses)
    return " ".join(analyses), Kind.VERB_FORM if only_conjugated else Kind.COMMON
