import json
import subprocess
import sys

import pytest

CLEAN = "MÂT,ROND\nPLAT,HAUT\nNŒUD,VEUX\nROND,MÂT\n"
SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "two encodings": CLEAN[:9].encode() + CLEAN[9:].encode("cp1252"),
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
    assert answers(SAVED[way])[:2] == (0, expected)
    assert shell("match", "--file", "-", "--json", stdin=SAVED[way])[:2] == (0, expected)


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
    assert [line.get("line") for line in lines] == [None, 2, None, 4, 5, 6, None]
    assert lines[-1]["words"][0]["spelling"] == "chapeau"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "a picture"),
        (b"PK\x03\x04", "save it as CSV"),
        (bytes(5000), "not a text file"),
        (b"a" * 25_000_000, "no end"),
    ],
    ids=["picture", "spreadsheet", "zeros", "endless line"],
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


def test_a_game_can_hold_a_conversation_through_pipes():
    command = [sys.executable, "-m", "phonoludic", "match", "--file", "-", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as referee:

        def ask(line):
            print(line, file=referee.stdin, flush=True)
            return json.loads(referee.stdout.readline())

        assert ask("MÂT ROND")["accepted"]
        assert ask('{"cards": ["MÂT", "ROND"], "word": "baron"}')["reason"] == "not_that_word"
        assert ask('{"cards": ["MÂT"')["line"] == 3
        assert ask('"PLAT')["line"] == 4
        assert not ask('{"cards": ["PLAT", "HAUT"], "rules": {"silent_letters": false}}')[
            "accepted"
        ]
        assert ask("CHAT + PEAU")["words"][0]["spelling"] == "chapeau"
        referee.stdin.close()
        assert referee.wait() == 2
