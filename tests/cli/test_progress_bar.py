import pytest
from terminal import spawn

from phonoludic import Lexicon, pairs, to_ipa
from phonoludic.progress import FOLLOWER


@pytest.fixture
def loops():
    seen = {}

    def follow(items, unit, total):
        seen[unit] = total
        return items

    token = FOLLOWER.set(follow)
    yield seen
    FOLLOWER.reset(token)


def test_each_long_loop_can_be_followed(loops, tmp_path):
    to_ipa("blorfiquax zimbouflax")
    assert loops == {"unknown words": 2}
    list(pairs(["SCIE", "TRONC", "CHOSE"]))
    (tmp_path / "words.txt").write_text("chamou\nchamelou\nchapatou\nchalou\n")
    Lexicon.from_file(tmp_path / "words.txt")
    assert loops == {"unknown words": 4, "cards read": 3, "cards": 3, "words": 4}


@pytest.mark.parametrize(("language", "rate"), [("en", "rows/s"), ("fr", "lignes/s")])
def test_a_terminal_shows_a_bar_between_numbered_answers(tmp_path, language, rate):
    (tmp_path / "rows.csv").write_text("SCIE,TRONC\n" * 500_000)
    command = spawn("match", "--file", tmp_path / "rows.csv", "--lang", language)
    command.expect_exact("1: SCIE + TRONC = citron")
    command.expect_exact(rate)
    command.expect(r"\r\d+: SCIE \+ TRONC = citron")
    command.close(force=True)
