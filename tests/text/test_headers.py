"""A table is read rightly or refused, whatever is done to its columns."""

import csv
import io
import json
from typing import NamedTuple

import pytest
from conftest import without_lines
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from phonoludic import Lexicon, PhonoludicError, to_ipa
from phonoludic.games import deconnaissance, syllabus

REFUSED = "refused"


class Kind(NamedTuple):
    command: str
    table: str
    optional: tuple[str, ...] = ()


KINDS = [
    Kind(
        "match",
        "carte 1|carte 2|carte 3|mot|note\nSCIE|NEZ|MÂT|cinéma|vu\nÂNE|HIVER|CERF|adversaire|\n"
        "PAS|RAT|PLUIE|parapluie|à revoir",
        ("carte 1", "carte 3", "mot", "note"),  # without either end, two cards are left in order
    ),
    Kind("match", "gauche|droite\nMÂT|ROND\nCHAT|PEAU"),
    Kind(
        "judge",
        "réponse|jeu de mots|original\nVictor Hugo|Victor Hublot|Victor Hugo\n"
        "la mère noire|la mère Noire|la mer Noire",
        ("original",),
    ),
    Kind("ipa", "id|texte\n1|un pâté, merci\n2|les oiseaux", ("id",)),
    Kind("homophones", "n°|mot\n1|pâte\n2|mère", ("n°",)),
    Kind("splits", "id|word\n1|château\n2|marron", ("id",)),
    Kind("pairs", "carte 1|carte 2\nMÂT|ROND\nCHAT|PEAU", ("carte 1", "carte 2")),
    Kind("accent", "mot 1|mot 2|attendu\npâte|patte|pareil\nmère|mare|différent"),
    Kind(
        "words",
        "mot|api|interdit\nZébulon|/zebu/|FAUX\ncitron||VRAI\npâté||VRAI",
        ("api", "interdit"),
    ),
    Kind("tiles", "haut|droite|bas|gauche\nMÂT|ROND|CHAT|PEAU\nTHÉ|SCIE|PAIN|TRONC"),
    Kind(
        "riddles",
        "thème|définition|indice|jeu de mots|original\n"
        "Mer|Un poète à bord|Il a créé Cosette|Victor Hublot|Victor Hugo\n"
        "Famille|Une maman en deuil|Elle baigne Odessa|la mère Noire|la mer Noire",
        ("original",),
    ),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
READERS = {
    "words": lambda path: ((found := Lexicon.from_file(path)).added, found.barred),
    "tiles": syllabus.read_deck,
    "riddles": deconnaissance.read_deck,
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "table.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def outcome(shell, saved):
    def read(command, columns, encoding="utf-8", separator=";"):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(zip(*columns, strict=True))
        path = saved(text.getvalue().encode(encoding))
        if command in READERS:
            try:
                return READERS[command](path)
            except PhonoludicError:
                return REFUSED
        words = ["accent", "test", "standard"] if command == "accent" else [command, "--file"]
        status, out, _ = shell(*words, path, "--json")
        answers = without_lines(out)
        if status == 2 and all("error" in answer for answer in answers):
            return REFUSED
        if command == "accent":
            return [
                (set(answer["words"]), answer["same"], answer["expected"]) for answer in answers
            ]
        return sorted(answers, key=str) if command == "pairs" else answers

    return read


def columns_of(kind):
    return [*zip(*(line.split("|") for line in kind.table.splitlines()), strict=True)]


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(KINDS), st.sampled_from(ENCODINGS), st.sampled_from(",;\t"), st.data())
def test_changed_columns_give_the_same_result_or_a_refusal(
    outcome, kind, encoding, separator, data
):
    clean = columns_of(kind)
    expected = outcome(kind.command, clean)
    assert expected != REFUSED
    columns = data.draw(st.permutations(clean))
    assert outcome(kind.command, columns, encoding, separator) == expected
    heading, *cells = changed = data.draw(st.sampled_from(columns))
    name = data.draw(st.sampled_from([None, "Machin", "Ce qu'on a dit", "col. 7", ""]))
    at = columns.index(changed)
    columns[at : at + 1] = [] if name is None else [(name, *cells)]
    allowed = [expected, REFUSED]
    if name is None and heading in kind.optional:
        allowed.append(outcome(kind.command, [one for one in clean if one != changed]))
    elif name is None and len(columns) == 1:
        return  # one column under an unknown heading is a plain list
    assert outcome(kind.command, columns, encoding, separator) in allowed


def test_an_unknown_or_missing_heading_is_named(shell, saved):
    row = "Victor Hublot,Victor Hugo,Victor Hugo\n"
    out = shell("judge", "--file", saved(f"Wordplay,Original,Guess\n{row}"), "--json")[1]
    assert json.loads(out)["verdict"] == "no_wordplay"
    status, out, err = shell("judge", "--file", saved(f"Wordplay,Original,Dit\n{row}"))
    assert (status, out) == (2, "")
    assert 'line 1: the header has no column answer, only "Wordplay", "Original", "Dit"' in err
    assert "no column cards" in shell("match", "--file", saved("mot,Début,Fin\nmarron,MÂT,ROND"))[2]


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("Définition;Indice;Jeu de mots;Original", "no column theme"),
        ("Rubrique;Énoncé;Aide;Solution", "line 1: this may be a header"),
        ("Thème;Indice;Indice;Définition;Réponse", "only one column may be the clue"),
    ],
)
def test_a_deck_never_plays_its_header(saved, header, message):
    with pytest.raises(PhonoludicError, match=message):
        deconnaissance.read_deck(saved(f"{header}\nUn poète à bord;Cosette;Hublot;Hugo\n"))


def test_a_column_of_the_users_own_is_ignored_and_named(shell, saved):
    status, out, err = shell("match", "--file", saved("Joueur;Carte 1;Carte 2\nLéa;SCIE;TRONC"))
    assert (status, out.split()[:5], '"Joueur"' in err) == (
        0,
        ["SCIE", "+", "TRONC", "=", "citron"],
        True,
    )


@pytest.mark.parametrize(
    "content",
    [
        "MÂT,ROND\nCHAT,PEAU\nPAIRE,NOTE\nSCIE,TRONC",
        "PAIRE,NOTE\nMÂT,ROND\nCHAT,PEAU\nSCIE,TRONC",
        "paire,note\nmât,rond\nchat,peau\nscie,tronc",
        "MÂT,ROND\nGAUCHE,DROITE\nCARTE,MOT\nSCIE,TRONC",
        "CARTE,POSTALE\nK,7\n6,TRONC\nSCIE,TRONC",
    ],
)
def test_cards_that_are_also_headings_are_answered(shell, saved, content):
    status, out, _ = shell("match", "--file", saved(content), "--json")
    cards = [",".join(json.loads(line)["cards"]) for line in out.splitlines()]
    assert (status, cards) == (0, content.split())


@pytest.mark.parametrize(
    ("command", "header"),
    [
        ("match", "gauche,droite"),
        ("match", "cards,word"),
        ("judge", "answer,wordplay"),
        ("ipa", "texte"),
        ("homophones", "word"),
        ("pairs", "cartes"),
    ],
)
def test_a_header_alone_is_no_row(shell, saved, command, header):
    status, out, err = shell(command, "--file", saved(f"{header}\n"))
    assert (status, out, "no rows" in err) == (0, "", True)


@pytest.mark.parametrize(
    "header",
    [
        "haut,bas,gauche,droite",
        "NORD,SUD,OUEST,EST",
        "Côté haut,Côté bas,Côté gauche,Côté droite",
        "carte 1,carte 3,carte 4,carte 2",
    ],
)
def test_a_decks_header_sets_the_order_of_the_sides(saved, header):
    deck = syllabus.read_deck(saved(f"{header}\nMÂT,CHAT,PEAU,ROND\n"))
    assert deck == (("MÂT", "ROND", "CHAT", "PEAU"),)


def test_a_tile_may_bear_the_names_of_sides(saved):
    rows = ["HAUT,BAS,CHAT,PEAU", "FACE,NOTE,NORD,EST", "MÂT,ROND,SCIE,TRONC"]
    assert syllabus.read_deck(saved("\n".join(rows))) == tuple(tuple(r.split(",")) for r in rows)


@pytest.mark.parametrize(
    "content",
    [
        *(f"mot;interdit\ncitron;{mark}\nchamou;" for mark in ("VRAI", "TRUE", "1", "x", "oui")),
        "mot;interdit\ncitron;VRAI\nchamou;FAUX",
        "mot;autorisé\ncitron;non\nchamou;oui",
        "mot;statut\ncitron;banni\nchamou;ajouté",
        "citron;banni\nchamou",
        "chamou\ncitron;;Interdite",
        "Mots ajoutés;Mots interdits\nchamou;citron",
    ],
)
def test_a_word_list_bars_what_its_writer_meant_to(saved, content):
    lexicon = Lexicon.from_file(saved(content))
    assert (lexicon.barred, {e.spelling for e in lexicon.added}) == ({"citron"}, {"chamou"})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mot;statut\ncitron;proscrit", '"proscrit" may or may not bar'),
        ("mot;statut\ncitron;VRAI", "write barred or allowed"),
        ("mot;interdit\ncitron;peut-être", "write yes or no"),
        ("mot;Proscrit\ncitron;oui", "looks like the barred column"),
        ("mot;statut;interdit\ncitron;ok;oui", "both barred and allowed"),
        ("chamou\ncitron barred", "more than a word"),
        ("citron (banni)", "more than a word"),
        ("chamou ʃamu", "more than a word"),
        ("Interdits\ncitron", "more than a word"),
        ("citron;oui", "doesn't look like the IPA"),
        ("citron,marron", "one word on each line"),
        ("bal,mal", "one word on each line"),
        ("chamou,bidulo,flurbe", "one word on each line"),
    ],
)
def test_a_word_list_that_leaves_a_doubt_is_refused(saved, content, message):
    with pytest.raises(PhonoludicError, match=message):
        Lexicon.from_file(saved(content))


@pytest.mark.parametrize(
    ("content", "word", "ipa"),
    [
        ("nom;nɔm\nchamou", "nom", "nɔm"),
        ("Bach,bak", "Bach", "bak"),
        ("Zébu,zebu,un animal", "Zébu", "zebu"),
        ("citron,/bani/", "citron", "bani"),
        ("mot,api\nBarre,bar", "Barre", "baʁ"),
    ],
)
def test_ipa_in_plain_letters_is_still_read(saved, content, word, ipa):
    assert to_ipa(word, lexicon=Lexicon.from_file(saved(content))) == ipa


def test_a_pair_of_words_that_are_also_headings_is_tested(shell, saved):
    out = shell("accent", "test", "standard", saved("mot,maux,same\na,à,same\n"))[1]
    assert out == "2 of 2 pairs as expected\n"
