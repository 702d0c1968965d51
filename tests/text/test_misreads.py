"""Rows that make no sense as they stand are read as they were meant, or refused with their line."""

import errno
import os

import pytest

from phonoludic import Lexicon, PhonoludicError, match
from phonoludic.cli.whole_file import write_whole
from phonoludic.games import deconnaissance, syllabus

HUBLOT = "Mer,Un poète à bord,Il a créé Cosette,Victor Hublot,Victor Hugo"
PNEU = "Film,Une roue géante,Un film de Besson,Le Grand Pneu,Le Grand Bleu"
TILE = ("MÂT", "ROND", "CHAT", "PEAU")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="mine.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "content",
    [
        "Liste noire\nchapeau\ncitron",
        "Mots à éviter\n\nchapeau\ncitron",
        "Blacklist\nchapeau",
        "Pour jeudi\nCHAPEAU\nCinema",
        "nonono\nchapeau\ncitron",
        "chapeau\ncitron",
        "Ma liste\nmot\nchapeau\ncitron",
        "Liste noire\nchapeau\nzythum\nchamou",
        "# Mots tabous\nmot\nchapeau\nchamou",
    ],
)
def test_a_list_that_can_only_be_meant_to_bar_is_refused_and_bar_takes_it(shell, saved, content):
    status, out, err = shell("match", "CHAT", "PEAU", "--words", saved(content))
    assert (status, out, "--bar" in err) == (2, "", True)
    assert shell("match", "CHAT", "PEAU", "--word", "chapeau", "--bar", saved(content))[0] == 1


@pytest.mark.parametrize(
    "content",
    [
        "chamou\nchapeau",
        "Ma liste\nchapeau\nchamou",
        "mot\nchamou\nchapeau\ncitron",
        "Mots ajoutés\nchapeau\ncitron",
        "chapeau,allowed\ncitron",
        "chapeau,/ʃapo/\ncitron",
    ],
)
def test_a_list_that_adds_something_or_says_so_may_have_familiar_words(saved, content):
    assert "chapeau" in {entry.spelling for entry in Lexicon.from_file(saved(content)).added}


def test_bar_goes_with_words_and_skips_its_title(shell, saved):
    words, bar = saved("chamou\nbidulo"), saved("Interdits\nchamou", "bar.txt")
    status, _, err = shell("match", "CHAT", "MOU", "--words", words, "--bar", bar)
    assert (status, 'line 1: skipped "Interdits"' in err, "bars nothing" in err) == (1, True, False)
    assert shell("match", "BIDU", "LOT", "--words", words, "--bar", bar)[0] == 0
    assert "one word on each line" in shell("match", "A", "B", "--bar", saved("chat,chien"))[2]


@pytest.mark.parametrize(
    ("typed", "word", "cards"),
    [
        ("cinema", "cinéma", "SCIE NEZ MÂT"),
        ("CHATEAU", "châteaux", "CHAT TÔT"),
        ("arc en ciel", "arc-en-ciel", "ARC AN CIEL"),
    ],
)
def test_a_bar_typed_without_accents_bars_the_word(saved, typed, word, cards):
    assert match(*cards.split(), word=word)
    for lexicon in (Lexicon.from_file(saved(f"{typed},barred")), Lexicon(bar=[typed])):
        assert not match(*cards.split(), word=word, lexicon=lexicon)


def test_a_bar_that_is_a_word_spares_its_accented_twin(saved):
    assert Lexicon.from_file(saved("sur,barred")).barred == {"sur"}


@pytest.mark.parametrize(
    ("option", "content"),
    [
        ("--words", "citron,barred\nchapau,barred"),
        ("--words", "mots interdits\nmarrron"),
        ("--bar", "citron\nchapeau citron"),
    ],
)
def test_a_bar_that_bars_nothing_is_named(shell, saved, option, content):
    status, _, err = shell("match", "CHAT", "PEAU", option, saved(content))
    assert (status, err.count("bars nothing")) == (0, 1)
    assert "line 2: " in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (f"1,{HUBLOT}\n2,{PNEU}", 1),
        ("1.;Mer;Un poète à bord;Il a créé Cosette;Victor Hublot", 1),
        (f"{PNEU}\n17,{HUBLOT}", 2),
        (f"{PNEU}\n{HUBLOT.replace('poète', 'poète,')}", 2),
        ("Mer,À bord, Jean Valjean l'admire,Il a créé Cosette,Victor Hublot", 1),
        ("Mer;Un poète ; il est à bord;Il a créé Cosette;Victor Hublot", 1),
        ("Mer,Vu à 3,5 milles,Il a créé Cosette,Victor Hublot,Victor Hugo", 1),
        (f"theme,definition,clue,wordplay,original,author\n{HUBLOT.replace('poète', 'poète,')}", 2),
    ],
)
def test_every_reader_refuses_a_riddle_whose_columns_are_shifted(shell, saved, content, line):
    deck, fault = saved(content), f"line {line}: the columns seem shifted"
    with pytest.raises(PhonoludicError, match=fault):
        deconnaissance.read_deck(deck)
    assert fault in shell("deck", "print", deck)[2]
    assert fault in shell("deck", "check", deck)[1]
    assert fault in shell("play", "deconnaissance", "--humans", 0, "--bots", 2, "--deck", deck)[2]


@pytest.mark.parametrize(
    "row",
    [
        "1988,Une roue géante,Un film de Besson,Le Grand Pneu,Le Grand Bleu",
        "Film,Un fruit jaune,Un film de Besson,La Banane,Le Grand Bleu,Léa",
        "Mer, Un poète à bord, il a créé Cosette, Victor Hublot, Victor Hugo, Victor Hugo",
        'Mer,"Un poète, à bord",Il a créé Cosette,Victor Hublot,Victor Hugo',
    ],
)
def test_a_loose_pun_or_a_number_for_a_theme_is_no_shift(saved, row):
    assert deconnaissance.read_deck(saved(row))[0].theme == row.partition(",")[0]


@pytest.mark.parametrize("between", ["-", "/", " - ", " / ", "+", ".", " "])
def test_a_tile_in_one_cell_has_four_cards(saved, between):
    assert syllabus.read_deck(saved(between.join(TILE))) == (TILE,)


@pytest.mark.parametrize("row", ["MÂT-ROND-CHAT", "MA/RON", "A-B-C-D-E"])
def test_a_cell_of_two_three_or_five_cards_is_refused(saved, row):
    with pytest.raises(PhonoludicError, match="line 2: a tile has 4 cards"):
        syllabus.read_deck(saved(f"TÔT\n{row}"))


def test_a_compound_word_is_one_card(saved):
    assert syllabus.read_deck(saved("ARC-EN-CIEL\nPEUT-ÊTRE MÂT ROND CHAT")) == (
        ("ARC-EN-CIEL",) * 4,
        ("PEUT-ÊTRE", "MÂT", "ROND", "CHAT"),
    )


@pytest.mark.parametrize(
    ("option", "content", "said"),
    [
        *(("--words", text, "the list has no word") for text in ("", "\n ;\n", "mot;api\n")),
        ("--words", "Pikachu\nBach", "the list adds nothing"),
        ("--bar", "# none yet\n", "the list has no word"),
        *(("--accent", text, "there is no rule") for text in ("", "\ufeff\r\n", "% to do\n")),
    ],
)
def test_an_empty_list_or_rule_file_is_said(shell, saved, option, content, said):
    status, _, err = shell("match", "CHAT", "PEAU", option, saved(content))
    assert (status, said in err) == (0, True)


@pytest.mark.parametrize(
    "word",
    [
        "‚cole",
        "pÃ¢tÃ©",
        "cÅ“ur",
        "ch\ufffdteau",
        "p?t?",
        "voil…",
        "cinŽma",
        "ch@t",
        "chat ✅",
        "<b>chat</b>",
    ],
)
def test_a_word_with_a_stray_sign_is_refused_with_its_line(shell, saved, word):
    path = saved(f"chamou\n{word}\n")
    for read in (Lexicon.from_file, Lexicon().barring, syllabus.read_deck):
        with pytest.raises(PhonoludicError, match=r"line 2: .* a sign that no French word has"):
            read(path)
    for command in ("pairs", "homophones"):
        status, _, err = shell(command, "--file", path)
        assert (status, "line 2: " in err, "a sign" in err) == (2, True, True)


@pytest.mark.parametrize("read", [Lexicon.from_file, syllabus.read_deck])
def test_a_quote_that_is_never_closed_is_no_part_of_a_word(saved, read):
    with pytest.raises(PhonoludicError, match="line 1: a quote is not closed"):
        read(saved('"chamou\nbidulo'))


def test_a_dos_deck_is_refused_until_its_encoding_is_given(shell, saved):
    deck = saved(HUBLOT.encode("cp850"))
    assert "line 1: " in shell("deck", "print", deck)[2]
    assert "Un poète à bord" in shell("deck", "print", deck, "--encoding", "cp850")[1]


@pytest.mark.parametrize(
    "word", ["Muñoz", "Škoda", "Žižek", "São Paulo", "M&M's", "R2-D2", "AC/DC"]
)
def test_a_foreign_name_has_no_stray_sign(saved, word):
    assert Lexicon.from_file(saved(f"{word},/ba/")).added[0].spelling == word


@pytest.mark.parametrize(("cell", "difficulty"), [("1.0", 1), ("3.00E+00", 3), ('"2,0"', 2)])
def test_a_difficulty_may_be_written_as_a_decimal(saved, cell, difficulty):
    deck = saved(f"theme,definition,clue,wordplay,original,difficulty\n{HUBLOT},{cell}")
    assert deconnaissance.read_deck(deck)[0].difficulty == difficulty


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, ""), OSError(errno.EIO, "")])
def test_a_page_that_cant_be_written_leaves_nothing(shell, tmp_path, monkeypatch, failure):
    def fail(_):
        raise failure

    command = "deck", "print", "syllabus", "--output", tmp_path / "tiles.html"
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        assert shell(*command)[0] == 2
    assert os.listdir(tmp_path) == []
    assert shell(*command)[0] == 0
    assert os.listdir(tmp_path) == ["tiles.html"]


def test_a_failed_write_keeps_the_old_file(saved):
    path = saved("old")
    with pytest.raises(UnicodeError):
        write_whole(str(path), "new\udc80", replace=True)
    with pytest.raises(FileExistsError):
        write_whole(str(path), "new", replace=False)
    assert (os.listdir(path.parent), path.read_text()) == ([path.name], "old")


def test_faults_and_notices_are_said_in_french(shell, saved):
    err = shell("match", "A", "B", "--lang", "fr", "--words", saved("mot\n‚cole\nch@t"))[2]
    assert "ligne 1 : en-tête ignoré" in err
    assert "l'encodage ; ligne 3 : « ch@t » contient un signe" in err.replace("\u00a0", " ")
