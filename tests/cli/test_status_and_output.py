import json
import os
import subprocess
import sys

import pytest

from phonoludic import match


def test_the_status_is_0_for_yes_and_1_for_no(shell):
    status, out, err = shell("match", "MÂT", "ROND")
    assert (status, out.splitlines()[0], err) == (0, "MÂT + ROND = marron /maʁɔ̃/", "")
    assert shell("match", "ROND", "MÂT")[0] == 1


def test_also_names_a_familiar_word_of_each_other_lemma_and_all_names_every_word(shell):
    assert shell("match", "SOU", "RIZ")[1].splitlines()[1:] == ["  also: sourit"]
    assert shell("match", "MÂT", "ROND")[1].splitlines()[1:] == []
    listed = shell("match", "MÂT", "ROND", "--all")[1].splitlines()[1].removeprefix("  also: ")
    names = [name.removesuffix(" (rare)") for name in listed.split(", ")]
    assert names == [word.spelling for word in match("MÂT", "ROND").words[1:]]


def test_json_is_the_result_as_a_dict(shell):
    result = match("MÂT", "ROND")
    explained = result.to_dict() | {"explanation": result.explain()}
    assert json.loads(shell("match", "--json", "MÂT", "ROND")[1]) == explained


def test_a_french_locale_gives_french(shell, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    assert "l'autre sens" in shell("match", "ROND", "MÂT")[1]
    assert "other order" in shell("match", "ROND", "MÂT", "--lang", "en")[1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["match", "MÂT", ""],
        ["match", "MÂT", "?!"],
        ["match", "MÂT"],
        ["match", "a" * 100_000, "b"],
        ["match", *"abcdefghi"],
        ["match", "a", "b", "--rules", "lax"],
        ["match", "a", "b", "--vocabulary", "x" * 5000],
        ["match", "a", "b", "--accent", "\x1b[2J"],
        ["match", "a", "b", "--lang", "de"],
        ["mach"],
    ],
)
def test_bad_input_gets_one_short_line_and_status_2(shell, arguments):
    status, out, err = shell(*arguments)
    assert (status, out) == (2, "")
    assert len(err) < 260
    assert err.strip().isprintable()


def test_a_card_cannot_send_escapes_to_the_terminal(shell):
    assert "\x1b" not in shell("match", "a\x1b[2J", "b")[1]
    assert "\x9b" not in shell("match", "a\x9b2J", "b", "--json")[1]


def test_redirected_output_is_utf8_whatever_the_code_page():
    done = subprocess.run(
        [sys.executable, "-m", "phonoludic", "match", "MÂT", "ROND"],
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert "/maʁɔ̃/" in done.stdout.decode("utf-8")
