"""A list says when a limit has cut it."""

import json

import pytest


@pytest.mark.parametrize("form", [[], ["--csv"], ["--json"]])
@pytest.mark.parametrize(
    ("command", "limit"), [("rhymes chanté", 50), ("splits chanter", 20), ("puns la mer Noire", 20)]
)
def test_a_default_limit_that_cuts_a_list_is_said(shell, command, limit, form):
    status, out, err = shell(*command.split(), *form)
    assert (status, len(out.splitlines())) == (0, limit + (form == ["--csv"]))
    assert f"only the first {limit} results" in err


@pytest.mark.parametrize("command", ["rhymes chanté --limit 3", "rhymes triomphe --shared 1"])
def test_nothing_is_said_of_a_chosen_limit_or_of_a_whole_list(shell, command):
    assert shell(*command.split())[2] == ""


def test_each_row_of_a_file_says_whether_it_is_cut(shell):
    assert "line 2: only the first 50" in shell("rhymes", "--file", "-", stdin="quatorze\nété\n")[2]
    out = shell("rhymes", "--json", "--file", "-", stdin="quatorze\nété\n")[1]
    assert [json.loads(line)["more"] for line in out.splitlines()] == [False, True]


@pytest.mark.parametrize("command", ["rhymes chanté", "find aʒ#", "splits chanter", "puns marron"])
def test_a_limit_of_0_does_not_say_that_there_is_nothing(shell, command):
    status, out, err = shell(*command.split(), "--limit", 0)
    assert (status, out, "there are results" in err) == (0, "", True)


def test_pairs_refuses_to_number_its_answers(shell):
    status, _, err = shell("pairs", "--numbered", "--file", "-", stdin="SCIE\nTRONC\n")
    assert (status, "--numbered is not for pairs" in err) == (2, True)
