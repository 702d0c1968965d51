"""Bad surroundings and extreme input end in an answer or a refusal, never a traceback or a hang."""

import contextlib
import os
import signal
import subprocess
import sys
import unicodedata

import pytest

from phonoludic import Accent, Lexicon, PhonoludicError, judge, match, to_ipa
from phonoludic.phonology.accent import accent_names
from phonoludic.text.typed import tidy, unaccented

COMMAND = [sys.executable, "-m", "phonoludic"]
# Buffering hides a failed write until Python exits.
BUFFERED = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": BUFFERED}
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")

CALLS = """
import phonoludic as p

def call(number):
    return [
        lambda: p.match("MÂT", "ROND"),
        lambda: p.to_ipa("les 21 zorglubix"),
        lambda: p.pronounce("os"),
        lambda: p.judge("victor ubleau", "Victor Hublot", original="Victor Hugo"),
        lambda: p.homophones("ver", accent="midi"),
        lambda: p.splits("chapeau", limit=2),
        lambda: list(p.pairs(["SCIE", "TRONC"], accent=p.Accent("extends quebec"))),
        lambda: p.match("CHAT", "MOU", lexicon=p.Lexicon(["chamou"])),
        lambda: p.rhymes("amour", accent="swiss"),
        lambda: p.to_ipa("une petite", accent="quebec"),
    ][number % 10]()
"""


def run_script(folder, body):
    script = folder / "script.py"
    script.write_text(CALLS + body, encoding="utf-8")
    done = subprocess.run([sys.executable, script], timeout=120, check=False, **PIPES)
    assert (done.returncode, done.stderr.decode()) == (0, "")


def test_threads_may_all_make_the_first_call(tmp_path):
    body = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor

sys.setswitchinterval(1e-4)
start = threading.Barrier(16)

def together(number):
    start.wait()
    return call(number)

with ThreadPoolExecutor(16) as pool:
    assert list(pool.map(together, range(16))) == list(map(call, range(16)))
"""
    run_script(tmp_path, body)


@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix), "spawn"])
def test_results_and_errors_come_back_from_a_process_pool(tmp_path, method):
    body = f"""
import multiprocessing

if __name__ == "__main__":
    with multiprocessing.get_context({method!r}).Pool(2) as pool:
        assert pool.map(call, range(8)) == list(map(call, range(8)))
        options = dict(accent=p.Accent("extends midi"), lexicon=p.Lexicon(["chamou"]))
        assert pool.apply(p.match, ("CHAT", "MOU"), options)
        try:
            pool.apply(p.match, ("CHAT",))
        except p.PhonoludicError:
            pass
        else:
            raise AssertionError("one card was accepted")
"""
    run_script(tmp_path, body)


@pytest.fixture
def long_run(tmp_path):
    """A command that has begun to answer, and has more to say than a pipe holds."""
    path = tmp_path / "cards.csv"
    path.write_text("SCIE,TRONC\n" * 50_000)
    with subprocess.Popen([*COMMAND, "match", "--file", path], **PIPES) as process:
        process.stdout.readline()
        yield process
        process.kill()


@posix
def test_a_closed_pipe_ends_the_command_quietly(long_run):
    long_run.stdout.close()
    assert (long_run.wait(60), long_run.stderr.read()) == (141, b"")


@pytest.mark.skipif(
    os.name != "posix" or signal.getsignal(signal.SIGINT) is signal.SIG_IGN,
    reason="needs a SIGINT that children don't ignore",
)
def test_ctrl_c_ends_the_command_quietly(long_run):
    long_run.send_signal(signal.SIGINT)
    assert (long_run.communicate(timeout=60)[1], long_run.returncode) == (b"", 130)


@posix
@pytest.mark.parametrize(
    ("line", "status", "messages"),
    [
        ("match SCIE TRONC >&-", 0, 0),
        ("match TRONC SCIE >&- 2>&- <&-", 1, 0),
        ("match SCIE 2>&-", 2, 0),
        ("match --file - <&-", 2, 1),
        ("match SCIE TRONC >/dev/full", 2, 1),
        ("match SCIE 2>/dev/full", 2, 0),
    ],
)
def test_closed_or_full_streams_keep_the_status(line, status, messages):
    if "/dev/full" in line and not os.path.exists("/dev/full"):
        pytest.skip("needs /dev/full")
    command = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    done = subprocess.run(command, timeout=60, check=False, **PIPES)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, b"", messages)


def test_running_out_of_memory_is_not_a_no(shell, monkeypatch):
    def exhausted(self, **_):
        raise MemoryError

    monkeypatch.setattr("phonoludic.queries.match.MatchQuery.call", exhausted)
    status, _, err = shell("match", "SCIE", "TRONC")
    assert (status, "memory" in err) == (2, True)


def test_a_cell_over_several_lines_is_held_to_the_limit_of_one(shell):
    content = 'a,b\nc,"d\n' + ("e" * 90_000 + "\n") * 2 + '"\n'
    status, _, err = shell("match", "--file", "-", stdin=content)
    assert (status, "line 2: the line has more than" in err) == (2, True)


def test_a_pile_of_marks_is_never_sorted_whole(monkeypatch):
    normalize = unicodedata.normalize

    def checked(form, text):
        assert len(text) < 1_000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", checked)
    assert unaccented(tidy("a" + "\u0301\u0323" * 49_000)) == "a"


def test_a_long_text_is_still_composed():
    assert tidy("e\u0301" * 1_000) == "é" * 1_000


def test_optional_rules_that_feed_each_other_are_refused():
    accent = Accent("::vowel:: -> a a a a (optional)\n" * 200)
    with pytest.raises(PhonoludicError, match="too many ways"):
        accent.listener.variants("ʃapo")


@pytest.mark.parametrize("accent", accent_names())
def test_no_shipped_accent_is_refused_for_its_optional_rules(accent):
    phrase = "je ne le te redemande de le le le pli a lit on " * 3
    assert judge(f"{phrase} mer", f"{phrase} maire", spoken=True, accent=accent).reason
    assert not match("je le te me", "de ne le re", accent=accent)


@pytest.mark.parametrize("context", ["(" + "|" * 40 + ")", "(" + "a b|" * 12 + "a b)"])
def test_a_context_that_would_backtrack_for_ever_is_refused(context):
    with pytest.raises(PhonoludicError, match="line 1: the context has too many"):
        Accent(f"a -> e / _ {context * 8} p")


def test_repeats_in_a_class_are_tried_once():
    accent = Accent(f"::x:: = {'0|' * 200}a\na -> e / _ {'::x:: ' * 8} p")
    assert accent.listener.variants("aaat") == ["aaat"]


def test_extending_an_empty_file_counts_as_extending(tmp_path):
    (tmp_path / "empty.rules").write_text("")
    (tmp_path / "twice.rules").write_text("extends empty.rules\n" * 2)
    with pytest.raises(PhonoludicError, match="only one"):
        Accent.from_file(tmp_path / "twice.rules")


def test_classes_cannot_blow_a_short_file_up():
    rules = "::x:: = ::consonant:: ::consonant::\n" + f"a -> e / _ {'::x:: ' * 8}\n" * 100
    with pytest.raises(PhonoludicError, match="too large"):
        Accent(rules)


def test_a_word_list_past_the_limit_is_refused_before_any_word_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr("phonoludic.g2p.user_words.MAX_WORDS", 3)
    monkeypatch.setattr("phonoludic.g2p.user_words._entries", None)
    (tmp_path / "words.csv").write_text("chamou\n" * 4)
    with pytest.raises(PhonoludicError, match="more than 3 rows"):
        Lexicon.from_file(tmp_path / "words.csv")


def test_words_pronounced_together_sound_as_they_do_alone():
    words = ["zorglubix", "chat", "BZK", "BZA BZA", "l'archamou", " Flurbe ", "plouf-zigouic"]
    alone = tuple(entry for word in words for entry in Lexicon([word]).added)
    assert Lexicon(words).added == alone


def test_an_abbreviation_out_of_its_place_is_read_as_letters():
    assert to_ipa("avec un p. Et") == to_ipa("avec un p, Et")


@pytest.mark.parametrize(
    ("cards", "accent"),
    [
        (["a", "°" * 30 + "a"], "standard"),
        (["yes" + "s" * 29, "a"], "standard"),
        (["redevenirelejeteledemande" * 2] * 8, "midi"),
        (["mât", "rond"], Accent("::vowel:: -> 0\n::consonant:: -> 0")),
    ],
)
def test_cards_with_endless_readings_get_an_answer_or_our_own_error(cards, accent):
    with contextlib.suppress(PhonoludicError):
        assert not match(*cards, accent=accent).words
