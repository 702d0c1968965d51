"""With --file - --json on a pipe, every line that isn't blank gets one reply."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

PROTOCOL = ("--file", "-", "--json")
AWKWARD = [
    b"SCIE,TRONC",
    b"CHAT;PEAU",
    b'"MAT,ROND',
    b'TRONC",A',
    b"carte 2,carte 1",
    b"PAIRE,NOTE",
    b"Wordplay,Original,Truc",
    b"mot",
    b"a\x00",
    b"\x00",
    b"S\x00C\x00I\x00E\x00,\x00A\x00",
    b"\x01\x02\x03\x04",
    b"\x1a",
    b"\x1c",
    b"GIF8",
    b"PK\x03\x04",
    b"p\x83t\x82,\xe9",
    "MÂT ROND".encode(),
    "\ufeff\u2028".encode(),
    b'{"cards": ["SCIE", "TRONC"]}',
    b'{"text": "a\x01\x02\x03"}',
    b";;",
    b'""',
    b"# note",
    b"```",
    b"sep=;",
    b"",
    b" \t",
]


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["match", "ipa", "judge", "homophones", "splits"]),
    st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6),
    st.sampled_from([b"\n", b"\r\n", b"\r"]),
    st.sets(st.integers(1, 60)),
)
def test_replies_are_one_a_line_however_the_bytes_arrive(shell, command, lines, end, cuts):
    content = b"".join(line + end for line in lines)
    places = [0, *sorted(cut for cut in cuts if cut < len(content)), len(content)]
    at_once = shell(command, *PROTOCOL, stdin=[content])[1]
    writes = [content[start:stop] for start, stop in pairwise(places)]
    assert shell(command, *PROTOCOL, stdin=writes)[1] == at_once
    assert [json.loads(reply)["line"] for reply in at_once.splitlines()] == [
        number for number, line in enumerate(lines, 1) if line.strip(b" \t")
    ]


@pytest.mark.parametrize("command", ["match", "ipa", "judge", "homophones", "splits", "pairs"])
@pytest.mark.parametrize("line", ['""', "# note", "```", "sep=;"])
def test_a_line_with_no_query_gets_a_reply_and_is_no_fault(shell, command, line):
    status, out, _ = shell(command, *PROTOCOL, stdin=[f"{line}\n"])
    assert (status, json.loads(out)["skipped"]) == (0, True)


def test_a_header_sets_the_columns_and_a_bad_one_spoils_only_rows(shell):
    lines = ["jeu de mots;réponse", "mère;la mère", "Truc;x"]
    replies = shell("judge", *PROTOCOL, stdin=["\n".join(lines)])[1].splitlines()
    assert json.loads(replies[0])["skipped"]
    assert json.loads(replies[1])["verdict"] == "correct"
    lines = ["wordplay,original,truc", "a,b,c", '{"answer": "mer", "wordplay": "mère"}']
    replies = shell("judge", *PROTOCOL, stdin=["\n".join(lines)])[1].splitlines()
    assert ["no column answer" in reply for reply in replies] == [True, True, False]


@pytest.mark.parametrize(
    ("command", "line"), [("homophones", "mot"), ("ipa", "texte"), ("match", "CARTE,MOT")]
)
def test_a_first_line_that_could_be_a_heading_is_answered(shell, command, line):
    assert "error" not in json.loads(shell(command, *PROTOCOL, stdin=[f"{line}\n"])[1])


def test_a_line_past_every_limit_ends_no_conversation(shell):
    out = shell("ipa", *PROTOCOL, stdin=["a" * 21_000_000, "\nchat\n"])[1]
    assert [json.loads(reply).get("ipa") for reply in out.splitlines()] == [None, "ʃa"]


def test_among_json_lines_in_a_file_an_open_quote_takes_no_other_line(shell):
    lines = ['{"cards": ["SCIE", "TRONC"]}', '"SCIE', 'TRONC",A', "", "SCIE TRONC"]
    assert len(shell("match", *PROTOCOL, stdin="\n".join(lines))[1].splitlines()) == 4


def test_a_json_list_is_refused_and_never_read_as_cards(shell):
    reply = json.loads(shell("match", *PROTOCOL, stdin='["RAT","DOS"]\n')[1])
    assert reply["error"] == "the JSON must be an object"


@pytest.mark.parametrize("options", [["--json"], ["--numbered"]])
def test_no_reply_waits_for_the_next_line(options):
    command = [sys.executable, "-m", "phonoludic", "match", "--file", "-", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as referee:
        for write, count in ((b'SCIE,TRONC\nCHAT,PEAU\n"MAT,ROND\n', 3), (b"PLAT,HAUT\r", 1)):
            referee.stdin.write(write)
            referee.stdin.flush()
            replies = [referee.stdout.readline() for _ in range(count)]
        assert b"plateau" in replies[0]
        referee.stdin.close()


def test_a_game_can_hold_a_conversation_through_pipes():
    command = [sys.executable, "-m", "phonoludic", "match", *PROTOCOL]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as referee:

        def ask(line):
            print(line, file=referee.stdin, flush=True)
            return json.loads(referee.stdout.readline())

        assert ask("MÂT ROND")["accepted"]
        assert ask('{"cards": ["MÂT", "ROND"], "word": "baron"}')["reason"] == "not_that_word"
        assert "not valid JSON" in ask('{"cards": ["MÂT"')["error"]
        assert ask('"PLAT')["line"] == 4
        assert not ask('{"cards": ["PLAT", "HAUT"], "rules": {"silent_letters": false}}')[
            "accepted"
        ]
        assert ask("CHAT + PEAU")["words"][0]["spelling"] == "chapeau"
        referee.stdin.close()
        assert referee.wait() == 2
