"""Every kind of error speaks French. `conftest.py` also checks each one that any test provokes."""

import json
import re
import socket

import pytest
from conftest import untranslated

import phonoludic
from phonoludic import Accent, Lexicon, PhonoludicError
from phonoludic.games import deconnaissance, syllabus
from phonoludic.lexicon.packed import read_verified
from phonoludic.messages import InputError, Message
from phonoludic.queries import query_named, query_names

ENGLISH = re.compile(
    r"\b([Tt]he|is|are|not|must|and|has|can't|unknown|line|takes|give|see|in|FILE|WORD|CARDS)\b"
)
QUERIES = [name for name in query_names() if query_named(name).is_a_command]
CALLS = {
    "too few cards": lambda: phonoludic.match("MÂT"),
    "an empty card": lambda: phonoludic.match("MÂT", ""),
    "a wrong type": lambda: phonoludic.to_ipa(3),
    "a limit": lambda: phonoludic.to_ipa("a" * 200_000),
    "a choice": lambda: phonoludic.rhymes("mer", vocabulary="tout"),
    "a count": lambda: phonoludic.rhymes("mer", shared=0),
    "a language": lambda: phonoludic.match("MÂT", "ROND").explain("xx"),
    "unreadable text": lambda: phonoludic.derive("猫"),
    "IPA": lambda: phonoludic.homophones("/a9%/"),
    "a pattern": lambda: list(phonoludic.find_words("[+xx]")),
    "a rule": lambda: Accent("extends standard\nb -> "),
    "a rule's class": lambda: Accent("::xx:: -> p"),
    "a missing file": lambda: Lexicon.from_file("absent.csv"),
    "an added word": lambda: Lexicon(add={"chamou": "θ"}),
    "a riddle": lambda: phonoludic.judge("mer", ""),
    "a game's option": lambda: syllabus.new(9, seed=0),
    "a deck": lambda: deconnaissance.new(2, seed=0, deck=[]),
    "a move's form": lambda: syllabus.move_from_dict({"move": "lay", "player": "un"}),
    "an illegal move": lambda: syllabus.new(2, seed=0).apply(syllabus.Pass(7)),
    "a damaged save": lambda: syllabus.from_json('{"game": "syllabus", "format": 2}'),
    "damaged data": lambda: read_verified(__file__),
}


@pytest.mark.parametrize("kind", CALLS)
def test_an_error_of_the_library_has_both_languages(kind):
    with pytest.raises(PhonoludicError) as raised:
        CALLS[kind]()
    error = raised.value
    assert str(error) == error.explain("en") != error.explain("fr")
    assert ENGLISH.findall(error.explain("fr")) == []


@pytest.mark.parametrize(
    "command",
    [
        "match",
        "match MÂT",
        "match MÂT ROND --xx",
        "match MÂT ROND --accent xx",
        "match MÂT ROND --json --csv",
        "match MÂT ROND --word",
        "match --file absent.csv",
        "rhymes mer --limit x",
        "ipa mer --liaison xx",
        "accent xx",
        "accent show",
        "deck check absent.csv",
        "play",
        "play syllabus --humans 9",
        "play deconnaissance --challenges x",
        "play syllabus --resume absent.json",
        "serve --port 99999",
    ],
)
def test_an_error_of_the_shell_is_in_the_language_asked_for(shell, command):
    name, *arguments = command.split()
    status, _, err = shell(name, "--lang", "fr", *arguments)
    assert (status, ENGLISH.findall(err)) == (2, []), err


@pytest.mark.parametrize("command", ["", *QUERIES, "accent", "deck", "play", "serve", "check"])
def test_help_is_in_the_language_asked_for(shell, command):
    text = shell(*command.split(), "--lang", "fr", "--help")[1]
    assert ENGLISH.findall(text) == []
    assert [line for line in text.splitlines() if len(line) > 80] == []


def test_an_unknown_command_gets_the_name_of_every_other(shell):
    assert shell("mach", "--lang", "fr")[2].endswith("play, serve, check\n")


def test_the_language_may_come_before_the_command(shell):
    assert "dans l'autre sens" in shell("--lang", "fr", "match", "ROND", "MÂT")[1]


def test_the_accents_are_described_in_french(shell):
    out = shell("accent", "list", "--lang", "fr")[1]
    assert (ENGLISH.findall(out), "Le français du Québec." in out) == ([], True)


def test_a_port_that_is_taken_is_told_in_french(shell, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = shell("serve", "--lang", "fr", "--port", port, "--data", tmp_path)
    assert (status, err.endswith(" : ce port est déjà utilisé\n")) == (2, True), err


@pytest.mark.parametrize(
    "query", ['"cards": 3', '"cards": ["a", "b"], "xx": 1', '"cards": ["a", "b"], "rules": "xx"']
)
def test_a_line_of_json_gets_its_error_in_its_own_language(shell, query):
    out = shell("match", "--json", "--file", "-", stdin=[f'{{"lang": "fr", {query}}}\n'])[1]
    assert ENGLISH.findall(json.loads(out)["error"]) == []


def test_a_number_too_large_for_json_is_refused(shell):
    out = shell("match", "--json", "--file", "-", stdin=['{"id": 1e999, "cards": ["a", "b"]}\n'])[1]
    assert json.loads(out) == {"line": 1, "error": "the JSON has a number that is too large"}


def test_the_check_of_every_error_sees_a_message_inside_another():
    assert untranslated(Message("{key} is missing", key=[Message("no such words")])) == [
        "no such words"
    ]
    assert untranslated(InputError("{key} is missing", key="x").message) == []


def test_a_notice_is_english_text_that_can_be_explained(tmp_path):
    (tmp_path / "words.csv").write_text("chapau,barred\n", "utf-8")
    notices = []
    Lexicon.from_file(tmp_path / "words.csv", notice=notices.append)
    assert "; ".join(notices) == 'line 1: "chapau" is no word, so it bars nothing'
    assert notices[0].explain("fr").startswith("ligne 1 : « chapau »")
