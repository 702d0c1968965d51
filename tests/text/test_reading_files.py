import json

import pytest
from conftest import without_lines

from phonoludic import Accent, Lexicon, PhonoludicError, match
from phonoludic.games import deconnaissance, syllabus
from phonoludic.text.files import read_text

CLEAN = "MÂT,ROND\nPLAT,HAUT\nNŒUD,VEUX\nROND,MÂT\n"
SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("cp1252"),
    "mac roman": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "joined end to end": "carte 1,carte 2\nMÂT,ROND\nPLAT,HAUT\n"
    "carte 2,carte 1\nVEUX,NŒUD\nMÂT,ROND",
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";"),
    "plus signs": CLEAN.replace(",", " + "),
    "spaces": CLEAN.replace(",", " "),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "quotes": "".join('"{}", "{}"\n'.format(*line.split(",")) for line in CLEAN.split()),
    "stray spaces": CLEAN.replace(",", " ,\u00a0").replace("\n", "  \n "),
    "empty rows and cells": "\n,,\n" + CLEAN.replace("\n", ",,\n\n,,\n,"),
    "header": "carte 1,carte 2\n" + CLEAN,
    "title and header": "Paires du jeudi, à revoir\n\nCard1;Card2\n" + CLEAN.replace(",", ";"),
    "title alone": "Paires du jeudi\n\n" + CLEAN,
    "columns in another order": "carte 2,carte 1\n"
    + "".join("{1},{0}\n".format(*line.split(",")) for line in CLEAN.split()),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "padding and colour codes": CLEAN.replace("PLAT", "\x1b[32mPLAT\x1b[0m\x00"),
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "other columns": "n°,first,second,note\n"
    + "".join(f'1,{line},"sur\ndeux lignes"\n' for line in CLEAN.split()),
}


@pytest.fixture
def answers(shell, tmp_path):
    def run(content, *command):
        path = tmp_path / "rows.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return shell(*(command or ["match"]), "--file", path, "--json")

    return run


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_clean_answers(answers, shell, way):
    status, expected, _ = answers(CLEAN)
    assert (status, len(expected.splitlines())) == (0, 4)
    for status, out, _ in (
        answers(SAVED[way]),
        shell("match", "--file", "-", "--json", stdin=SAVED[way]),
    ):
        assert (status, without_lines(out)) == (0, without_lines(expected))
    if isinstance(SAVED[way], str):
        piped = shell("match", "--file", "-", stdin=[SAVED[way]])
        assert piped[:2] == shell("match", "--file", "-", stdin=CLEAN)[:2]


def test_several_cells_of_a_row_may_each_run_over_lines(tmp_path):
    (tmp_path / "deck").write_text('a,"b,\n""c""\nd","e\nf",g\nh,i,j,k', encoding="utf-8")
    first, second = deconnaissance.read_deck(tmp_path / "deck")
    assert (first.definition, first.clue, second.theme) == ('b, "c" d', "e f", "h")


def test_a_failed_formula_is_a_bad_row(answers):
    assert "spreadsheet's error" in json.loads(answers("MÂT;#REF!\n")[1])["error"]


def test_what_is_skipped_is_said(answers):
    err = answers(SAVED["title and header"])[2]
    assert "line 1: skipped" in err
    assert "line 3: skipped the header" in err


def test_a_bad_row_loses_no_other_row(answers):
    status, out, _ = answers(
        f'MÂT,ROND\nMÂT\n"PLAT,HAUT\n{"a" * 200_000}\n?,!\n{{"cards": 1}}\nCHAT,PEAU\n'
    )
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 2
    assert [line["line"] for line in lines] == [1, 2, 3, 4, 5, 6, 7]
    assert [line["line"] for line in lines if "error" in line] == [2, 4, 5, 6]
    assert lines[-1]["words"][0]["spelling"] == "chapeau"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "is not text"),
        (b"PK\x03\x04", "save it as CSV"),
        (CLEAN.encode("utf-16-be"), "give its encoding"),
        (CLEAN.encode("utf-16")[:-1], "is not in UTF-16"),
    ],
    ids=["picture", "spreadsheet", "utf-16 without a mark", "utf-16 cut short"],
)
def test_what_is_no_table_gets_a_short_message(answers, content, message):
    status, _, err = answers(content)
    assert status == 2
    assert message in err
    assert len(err) < 300


def test_a_folder_or_a_missing_file_gets_a_short_message(shell, tmp_path):
    assert "is a folder" in shell("match", "--file", tmp_path)[2]
    assert shell("match", "--file", tmp_path / "absent.csv")[::2] == (
        2,
        f"phonoludic: can't read {tmp_path / 'absent.csv'}: No such file or directory\n",
    )


@pytest.mark.parametrize(
    ("command", "content", "key", "values"),
    [
        ("ipa", 'texte\nbonjour, Paul\n"oui, non"\n', "ipa", ["bɔ̃ʒuʁ pɔl", "wi nɔ̃"]),
        ("ipa", "un chat\nles oiseaux, oui\nmot\n", "ipa", ["œ̃ ʃa", "lez‿wazo wi", "mo"]),
        ("ipa", "Mot, oui\nun chat\n", "ipa", ["mo wi", "œ̃ ʃa"]),
        ("judge", "la mer;la mère;la mer\n;la mère\n", "verdict", ["no_wordplay", "wrong"]),
        (
            "judge",
            "Original\tRéponse\tJeu de mots\nHugo\toui, hublo\tHublot\n",
            "verdict",
            ["correct"],
        ),
        ("homophones", "ver\nmot\nchose\n", "word", ["ver", "mot", "chose"]),
        ("splits", '{"word": "cinéma", "parts": 3}\nmarron\n', "word", ["cinéma", "marron"]),
        ("pairs", "cartes\nSCIE\nTRONC\n", "cards", [["SCIE", "TRONC"]]),
        ("match", "cards\tword\nMÂT ROND\tmarrons\nMÂT + ROND\tbaron\n", "accepted", [True, False]),
    ],
)
def test_every_query_command_reads_a_file(answers, command, content, key, values):
    status, out, _ = answers(content, command)
    assert (status, [json.loads(line)[key] for line in out.splitlines()]) == (0, values)


@pytest.mark.parametrize("encoding", ["cp850", "mac-roman", "utf-16-be"])
def test_any_other_encoding_is_read_when_it_is_given(answers, shell, encoding):
    content = "pâté\nl'été à Noël\n".encode(encoding)
    piped = shell("ipa", "--file", "-", "--json", "--encoding", encoding, stdin=[content])
    for status, out, _ in (answers(content, "ipa", "--encoding", encoding), piped):
        assert (status, [one["text"] for one in without_lines(out)]) == (
            0,
            ["pâté", "l'été à Noël"],
        )


def test_the_library_takes_an_encoding_wherever_it_reads_a_path(tmp_path):
    def saved(text):
        (tmp_path / "dos").write_bytes(text.encode("cp850"))
        return tmp_path / "dos"

    assert Lexicon.from_file(saved("pâté,barred"), encoding="cp850").barred == {"pâté"}
    assert Lexicon().barring(saved("pâté"), encoding="cp850").barred == {"pâté"}
    assert syllabus.read_deck(saved("MÂT"), encoding="cp850") == (("MÂT",) * 4,)
    assert deconnaissance.read_deck(saved("Été;b;c;d"), encoding="cp850")[0].theme == "Été"
    assert "pâté" in Accent.from_file(saved("p -> b (except pâté)"), encoding="cp850").rules[0]


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("dos", "unknown encoding"), ("base64", "unknown encoding"), ("utf-8", "is not in utf-8")],
)
def test_a_wrong_encoding_is_named(answers, encoding, message):
    status, out, err = answers("pâté".encode("cp850"), "ipa", "--encoding", encoding)
    assert (status, out, message in err) == (2, "", True)


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_the_only_accent_of_a_file_may_be_its_last_letter(answers, end):
    assert json.loads(answers(f"VOILÀ{end}".encode("cp1252"), "ipa")[1])["text"] == "VOILÀ"


def test_a_pipe_is_utf_8_unless_told(shell):
    out = shell("ipa", "--file", "-", "--json", stdin=["pâté\n".encode("cp1252"), "pâté\n"])[1]
    assert [one.get("ipa") for one in without_lines(out)] == [None, "pɑte"]


@pytest.mark.parametrize("text", ["Salut Paul…", "Muñoz", "Ångström", "“oui” – 3 €", "bon … alors"])
def test_windows_1252_is_kept_for_punctuation_and_foreign_names(answers, text):
    assert json.loads(answers(text.encode("cp1252"), "ipa")[1])["text"] == text


@pytest.mark.parametrize("command", ["ipa", "homophones", "splits"])
def test_an_answer_says_which_line_it_is_for(answers, shell, command):
    content = "mot\n\nmarron\n# puis\nchapeau\n"
    assert [json.loads(line)["line"] for line in answers(content, command)[1].splitlines()] == [
        3,
        5,
    ]
    plain = shell(command, "--file", "-", stdin=content)[1].splitlines()
    numbered = shell(command, "--file", "-", "--numbered", stdin=content)[1].splitlines()
    assert numbered == [f"3: {plain[0]}", f"5: {plain[1]}"]


@pytest.mark.parametrize("cards", [("ﬁn", "AL"), ("CON", "ﬂit"), ("ＦＩＮ", "𝐚𝐥")])
def test_typeset_letters_are_plain_ones(cards):
    assert match(*cards, rules="forts-en-theme").words[0].spelling in ("final", "conflit")


def test_a_whole_file_may_be_one_long_line(shell, tmp_path):
    save = tmp_path / "game.json"
    riddles = [deconnaissance.Riddle("t", "d" * 900, "c", f"mer {n}") for n in range(120)]
    save.write_text(json.dumps(json.loads(deconnaissance.new(2, seed=0, deck=riddles).to_json())))
    assert len(save.read_text()) > 104_000
    assert shell("play", "deconnaissance", "--resume", save, "--humans", 0)[0] == 0
    assert read_text(save, save.stat().st_size) == save.read_text()
    with pytest.raises(PhonoludicError, match="more than 104,000"):
        read_text(save, 104_000)


@pytest.mark.parametrize("path", [None, 0, ["words.csv"]])
@pytest.mark.parametrize(
    "read", [Lexicon.from_file, Accent.from_file, syllabus.read_deck, deconnaissance.read_deck]
)
def test_what_is_no_path_is_refused(read, path):
    with pytest.raises(PhonoludicError, match="path must be"):
        read(path)
