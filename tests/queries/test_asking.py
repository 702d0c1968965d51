import json
import subprocess
import sys

import pytest

from phonoludic import Lexicon, PhonoludicError, Rules, judge, match
from phonoludic.queries import query_named

QUERIES = {
    "match": {"cards": ["MÂT", "ROND"]},
    "ipa": {"text": "les oiseaux"},
    "judge": {"answer": "victor ubleau", "wordplay": "Victor Hublot"},
    "homophones": {"word": "ver"},
    "splits": {"word": "chapeau"},
    "pairs": {"cards": ["SCIE", "TRONC", "CHOSE"]},
}


def ask(name, query, **settings):
    return query_named(name).from_json(query, **settings)


@pytest.mark.parametrize(("name", "query"), QUERIES.items())
def test_the_answer_and_its_defaults_are_those_of_the_line_protocol(shell, name, query):
    _, line, _ = shell(name, "--json", "--file", "-", stdin=json.dumps(query))
    assert ask(name, query).answer() | {"line": 1} == json.loads(line)


def test_the_result_is_the_librarys_and_an_object_gives_house_rules():
    reply = ask("match", {"cards": ["PLAT", "HAUT"], "rules": {"silent_letters": False}})
    assert reply.result == match("PLAT", "HAUT", rules=Rules(silent_letters=False))


def test_a_key_overrides_a_setting_unless_it_is_null():
    query = {"cards": ["PLAT", "HAUT"]}
    assert ask("match", query | {"rules": "standard"}, rules="forts-en-theme").result
    assert not ask("match", query | {"rules": None}, rules="forts-en-theme").result


def test_only_the_program_chooses_the_lexicon():
    query = {"cards": ["CHAT", "MOU"]}
    assert ask("match", query, lexicon=Lexicon(add=["chamou"])).result
    with pytest.raises(PhonoludicError, match='unknown key "lexicon"'):
        ask("match", query | {"lexicon": "words.csv"})


@pytest.mark.parametrize(
    ("name", "query", "message"),
    [
        ("match", {}, "cards. is missing"),
        ("match", {"cards": "MÂT ROND"}, "cards must be a list"),
        (
            "match",
            {"cards": ["a", "b"], "rules": {"names": 1}},
            "rules.names must be true or false",
        ),
        ("judge", {"answer": "mer", "wordplay": None}, "wordplay. is missing"),
        ("ipa", {"text": "chat", "liaison": "no"}, "unknown liaison level"),
        ("ipa", {"text": "a", "liaison": "no", "engine": "epitran"}, "unknown liaison level"),
        ("homophones", {"word": 3}, "must be text"),
        ("pairs", {"cards": ["SCIE"]}, "at least 2 cards"),
    ],
)
def test_a_bad_query_is_refused_with_its_fault(name, query, message):
    with pytest.raises(PhonoludicError, match=message):
        ask(name, query)


def test_what_cannot_be_read_is_returned_and_not_printed(capsys):
    assert ask("ipa", {"text": "chat 猫"}).answer()["unread"] == ["猫"]
    assert capsys.readouterr() == ("", "")


def test_one_match_loads_no_other_command_and_no_slow_module():
    script = "import sys, phonoludic.cli as c; c.main(['match', 'ta', 'pis']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    others = {f"phonoludic.queries.{name}" for name in QUERIES if name != "match"}
    slow = {"json", "csv", "msgspec", "numpy", "phonoludic.text.files"}
    assert not set(done.stdout.decode().split()) & (slow | others)


@pytest.mark.parametrize(("name", "query"), QUERIES.items())
def test_an_id_comes_back_in_the_answer_and_in_an_error(shell, name, query):
    lines = [query | {"id": ["a", 1], "lang": "fr"}, query | {"id": 2, "lang": "de"}]
    out = shell(name, "--json", "--file", "-", stdin=[json.dumps(one) + "\n" for one in lines])[1]
    answer, error = map(json.loads, out.splitlines())
    assert (answer["id"], "error" in answer) == (["a", 1], False)
    assert (error["id"], "language" in error["error"]) == (2, True)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_answer_is_explained_in_the_language_asked_for(language):
    answer = ask("match", {"cards": ["MÂT", "RONDE"], "lang": language}).answer()
    assert answer["explanation"] == match("MÂT", "RONDE").explain(language)
    answer = ask("judge", QUERIES["judge"] | {"lang": language}).answer()
    assert answer["explanation"] == judge(**QUERIES["judge"]).explain(language)
