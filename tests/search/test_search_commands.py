import csv
import io
import json

import pandas as pd
import pytest


@pytest.mark.parametrize(
    ("command", "column", "value"),
    [
        ("find aʒ#", "spelling", "visage"),
        ("rhymes fromage", "shared", 4),
        ("neighbours poisson", "ipa", "pwazɔ̃"),
        ("minimal-pairs y u", "second_spelling", "tout"),
        ("derive rose", "rule", "underlying"),
        ("homophones ver", "spelling", "vers"),
        ("splits chapeau", "cards", "CHAT | PEAU"),
        ("pairs SCIE TRONC", "accepted", True),
        ("match MÂT ROND", "ipa", "maʁɔ̃"),
        ("judge mer mer", "answer", "mer"),
        ("ipa petite --accent quebec", "ipa", "pət͡sɪt"),
        ("accent compare standard midi --limit 1", "accent", "standard"),
    ],
)
def test_a_table_opens_in_pandas(shell, command, column, value):
    status, out, _ = shell(*command.split(), "--csv")
    assert (status, out[0]) == (0, "\ufeff")
    assert pd.read_csv(io.BytesIO(out.encode()))[column][0] == value


def test_an_empty_table_has_its_header(shell):
    status, out, _ = shell("rhymes", "/œ̃ɡz/", "--csv")
    assert (status, len(out.splitlines())) == (1, 1)


def test_text_in_a_table_is_never_a_formula(shell):
    lines = ["=un+deux", "+33", "-mer", "@moi", "a;=b", 'dit "oui", \x1b[1m non']
    stdin = "".join(json.dumps({"text": line}) + "\n" for line in lines)
    out = shell("ipa", "--file", "-", "--csv", stdin=stdin)[1]
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert [row["text"] for row in rows[:5]] == ["'=un+deux", "'+33", "'-mer", "'@moi", "a;'=b"]
    assert [row["line"] for row in rows] == list("123456")
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("command", "row", "key"),
    [
        ("find", "a ʒ ɔ̃ #", "words"),
        ("rhymes", "amour", "rhymes"),
        ("neighbours", "/bɔ̃/", "neighbours"),
        ("derive", "une rose", "steps"),
        ("minimal-pairs", "y,u", "minimal_pairs"),
    ],
)
def test_each_row_of_a_file_gets_one_answer(shell, command, row, key):
    status, out, _ = shell(command, "--file", "-", "--json", stdin=f"{row}\n{row}\n")
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, [answer["line"] for answer in answers]) == (0, [1, 2])
    assert answers[0][key]
    assert len(shell(command, "--file", "-", stdin=f"{row}\n{row}\n")[1].splitlines()) == 2
    table = pd.read_csv(io.StringIO(shell(command, "--file", "-", "--csv", stdin=row)[1]))
    assert len(table) == len(answers[0][key])


def test_minimal_pairs_show_the_contrast_as_the_accent_says_it(shell):
    out = shell("minimal-pairs", "a", "ɑ", "--accent", "conservative")[1]
    sounds = [line.split("/")[1::2] for line in out.splitlines()[:-1]]
    assert sounds
    assert all(first != second for first, second in sounds)
