import pytest
from conftest import ROOT, spellings

from phonoludic import pronounce
from phonoludic.build.corrections import read_corrections
from phonoludic.build.source_tables import SourceTables
from phonoludic.build.tables import read_table
from phonoludic.build.transcriptions import aligned
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.phonemes import (
    FEATURES,
    SOUNDS,
    UNSAID,
    notation,
)

DATA = ROOT / "data" / "lexique"


def entries(spelling, tier=Tier.ALL):
    return [entry for entry in SHIPPED.spelled(spelling, tier) if entry.spelling == spelling]


def corrected_forms(spelling):
    found = SHIPPED.fragments(spelling, Tag.ACRONYM) if spelling.isupper() else entries(spelling)
    return [entry.form for entry in found]


@pytest.mark.parametrize("shelf", ["dictionary", "wider", "fragments"])
def test_forms_have_only_french_phonemes(shelf):
    symbols = set("".join(entry.form for entry in getattr(SHIPPED.index, shelf)))
    assert symbols <= set(SOUNDS + UNSAID)


def test_no_two_phonemes_have_the_same_features():
    assert len(set(FEATURES.values())) == len(FEATURES)


def test_every_correction_still_applies():
    corrections = read_corrections(DATA)
    listed = SourceTables(DATA).doubtful | {
        row[0] for row in read_table(DATA / "wiktionnaire.tsv.xz")
    }
    assert [word for word in corrections if word not in listed] == []
    assert [
        spelling
        for spelling, readings in corrections.items()
        if [form.removeprefix("H") for form in corrected_forms(spelling)]
        != [reading.form for reading in readings]
    ] == []


def test_no_infinitive_in_er_has_the_reading_of_an_english_noun():
    infinitives = (e for e in SHIPPED.index.dictionary if Tag.INFINITIVE in e.tags)
    assert [e.spelling for e in infinitives if e.spelling.endswith("er") and e.ipa[-1] != "e"] == []


@pytest.mark.parametrize(
    ("spelling", "as_verb", "otherwise"),
    [
        ("booster", "buste", "bustœʁ"),
        ("dealer", "dile", "dilœʁ"),
        ("designer", "dizajne", "dizajnœʁ"),
        ("reporter", "ʁəpɔʁte", "ʁəpɔʁtɛʁ"),
        ("cacher", "kaʃe", "kaʃɛʁ"),
        ("prévalent", "pʁeval", "pʁevalɑ̃"),
        ("transit", "tʁɑ̃zi", "tʁɑ̃zit"),
    ],
)
def test_each_reading_of_a_homograph_has_its_own_parts_of_speech(spelling, as_verb, otherwise):
    is_verb = {
        entry.ipa: {analysis.startswith(Tag.VERB) for analysis in entry.grammar.split()}
        for entry in entries(spelling)
    }
    assert is_verb == {as_verb: {True}, otherwise: {False}}


def test_every_word_of_our_own_lists_is_in_the_dictionary():
    tables = SourceTables(DATA)
    own = [*tables.famous_names, *tables.todays_words, *tables.familiar_expressions]
    missing = [word for word in own if not entries(word, Tier.DICTIONARY)]
    assert [word for word in missing if not tables.is_barred(word)] == []
    assert len(tables.famous_names) >= 4_000


def test_the_tables_were_aligned_with_the_present_graphemes():
    rows = list(read_table(DATA / "lexique.tsv.xz"))[::20]
    stale = [word for word, sounds, alignment, *_ in rows if aligned(word, sounds) != alignment]
    assert stale == [], "run: python -m phonoludic.build refresh"


@pytest.mark.parametrize(
    ("spelling", "tags", "syllables", "takes_liaison", "liaison_forms"),
    [
        ("oiseaux", "noun.masculine noun.plural", 2, True, ["wazoz"]),
        ("héros", "noun.masculine", 2, False, ["Heʁoz"]),
        ("chantaient", "verb.imperfect verb.3p", 2, False, ["ʃãtɛt"]),
        ("bon", "adjective.singular", 1, False, ["bõn", "bɔn"]),
        ("ils", "pronoun.subject pronoun.plural", 1, True, ["ilz"]),
        ("dans", "preposition", 1, False, ["dãz"]),
    ],
)
def test_a_record_is_finished(spelling, tags, syllables, takes_liaison, liaison_forms):
    entry = entries(spelling)[0]
    assert entry.tags >= set(tags.split())
    assert (entry.syllables, entry.takes_liaison) == (syllables, takes_liaison)
    assert entry.liaison_forms == liaison_forms


def test_the_familiar_words_are_listed_without_the_others():
    shelf = SHIPPED.index.dictionary
    assert list(SHIPPED.index.familiar) == [entry for entry in shelf if entry.tier == Tier.COMMON]


@pytest.mark.parametrize(
    ("spelling", "form"),
    [
        ("pâte", "pɑt<e>"),
        ("patte", "pat<e>"),
        ("brun", "bʁœ̃"),
        ("maître", "mɛːtʁ<e>"),
        ("mettre", "mɛtʁ<e>"),
        ("corps", "kɔʁ<p><s>"),
        ("samedi", "sam<ə>di"),
        ("amie", "ami<e>"),
        ("jouent", "ʒu<e><t>"),
        ("aiguë", "ɛɡy<e>"),
        ("chantaient", "ʃɑ̃tɛ<t>"),
        ("paiement", "pɛmɑ̃<t>"),
        ("hache", "<h>aʃ<e>"),
        ("onze", "ɔ̃z<e>"),
        ("classe", "klɑs<e>"),
        ("classique", "klasik<e>"),
        ("sable", "sɑbl<e>"),
        ("table", "tabl<e>"),
        ("paille", "pɑj<e>"),
        ("médaille", "medaj<e>"),
        ("tas", "tɑ<s>"),
        ("passâmes", "pasam<e><s>"),
        ("reine", "ʁɛːn<e>"),
        ("neige", "nɛːʒ<e>"),
        ("peine", "pɛn<e>"),
        ("chantent", "ʃɑ̃t<e><t>"),
        ("chantâmes", "ʃɑ̃tam<e><s>"),
        ("peur", "pœʁ"),
        ("premier", "pʁəmje<r>"),
        ("marins", "maʁɛ̃<s>"),
        ("faux", "fo<x>"),
        ("dis", "di<s>"),
        ("histoire", "istwaʁ<e>"),
        ("taxis", "taksi<s>"),
    ],
)
def test_underlying_forms_keep_every_contrast(spelling, form):
    assert [notation(entry.form) for entry in entries(spelling)] == [form]


@pytest.mark.parametrize("spelling", ["Mʳ", "çuilà", "mme", "km", "SNCF", "qu", "adjugè", "Lea"])
def test_symbols_abbreviations_and_misspellings_are_no_words(spelling):
    assert spellings(entries(spelling)) == []


def test_a_reading_has_syllables_and_an_alignment():
    (reading,) = pronounce("oiseaux")
    assert reading.syllables == ("wa", "zo")
    assert reading.alignment == (("oi", "wa"), ("s", "z"), ("eau", "o"), ("x", ""))
