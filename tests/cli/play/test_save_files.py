"""No command and no kill loses a saved game."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

from phonoludic.cli.play.quoting import quoted_path

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, signals or a Unix shell")
GAMES = ["syllabus", "deconnaissance"]
PLAY = ("play", "syllabus")
# It dies with no clean-up just before a save takes the place of the last one.
KILLED = """
import os, signal, sys
from phonoludic.cli import main
saves_left = int(sys.argv[1])
def kill_in_time(event, given):
    global saves_left
    if event == "os.rename" and given[1].endswith("game.json"):
        if not saves_left:
            os.kill(os.getpid(), signal.SIGKILL)
        saves_left -= 1
sys.addaudithook(kill_in_time)
main(sys.argv[2:])
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def moves(name="game.json"):
    return json.loads(Path(name).read_text("utf-8"))["moves"]


def begin(shell, name="game.json", game="syllabus", seed=1):
    status, _, err = shell("play", game, "--seed", seed, f"--save={name}", stdin="\n")
    assert status == 0
    return err


def refusal(shell, *arguments):
    """Return the message of a command that must fail and change nothing."""
    before = files()
    status, out, err = shell(*arguments, stdin="\n")
    assert (status, out, files()) == (2, "", before)
    return err


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_progress_is_not_written_over(shell, game):
    begin(shell, game=game)
    err = refusal(shell, "play", game, "--save", "game.json")
    assert err.endswith(f"phonoludic play {game} --resume game.json\n")


@pytest.mark.parametrize("game", GAMES)
def test_a_save_of_format_1_is_guarded_and_resumed(shell, game):
    shutil.copyfile(ROOT / "tests" / "cases" / "saves" / f"{game}-1.json", "game.json")
    assert "in progress" in refusal(shell, "play", game, "--save", "game.json")
    status, out, _ = shell("play", game, "--resume", "game.json", "--humans", 0, "--json")
    assert (status, json.loads(out.splitlines()[-1])["event"]) == (0, "ended")


def test_a_finished_game_or_an_empty_file_is_replaced(shell):
    Path("game.json").touch()
    assert shell(*PLAY, "--humans", 0, "--seed", 1, "--save", "game.json")[0] == 0
    begin(shell, seed=2)
    assert (json.loads(files()["game.json"])["seed"], list(files())) == (2, ["game.json"])


def test_the_other_games_save_is_not_written_over_even_when_it_is_finished(shell):
    shell(*PLAY, "--humans", 0, "--seed", 1, "--save", "game.json")
    assert "syllabus" in refusal(shell, "play", "deconnaissance", "--save", "game.json")


@pytest.mark.parametrize("content", [b"my notes\n", b"\n", b"{}", b"\x89PNG\r\n", bytes(64)])
def test_another_file_of_the_users_is_not_written_over(shell, content):
    Path("notes").write_bytes(content)
    assert "left as it is" in refusal(shell, *PLAY, "--save", "notes")


def test_resuming_into_another_file_leaves_the_first_and_spares_a_game_in_progress(shell):
    begin(shell, "a")
    begin(shell, "b", seed=2)
    assert "--resume b" in refusal(shell, *PLAY, "--resume", "a", "--save", "b")
    first = files()["a"]
    assert shell(*PLAY, "--resume", "a", "--save", "c", stdin="\n")[0] == 0
    assert (files()["a"], len(moves("c")) > len(moves("a"))) == (first, True)
    assert "--resume c" in refusal(shell, *PLAY, "--resume", "a", "--save", "c")


def test_a_game_may_be_saved_to_the_file_that_it_is_resumed_from(shell):
    begin(shell)
    before = len(moves())
    assert shell(*PLAY, "--resume", "game.json", "--save", "./game.json", stdin="\n")[0] == 0
    assert len(moves()) > before


@pytest.mark.parametrize(
    ("option", "path", "message"),
    [
        ("--save", "", "can't be empty"),
        ("--resume", "", "can't be empty"),
        ("--save", ".", "not a file"),
        ("--save", "nowhere/game.json", "can't save"),
        ("--resume", "nowhere/game.json", "can't read"),
    ],
)
def test_a_path_that_cannot_keep_a_game_is_refused_before_play(shell, option, path, message):
    assert message in refusal(shell, *PLAY, option, path)


def test_a_read_only_save_is_not_written_over(shell, monkeypatch):
    begin(shell)
    monkeypatch.setattr(os, "access", lambda *_: False)  # a file's mode would not stop root
    assert "read-only" in refusal(shell, *PLAY, "--resume", "game.json")


@posix
def test_a_link_is_followed_and_the_save_keeps_its_permissions(shell):
    os.symlink("game.json", "link")
    begin(shell, "link")
    assert "in progress" in refusal(shell, *PLAY, "--save", "link")
    os.chmod("game.json", 0o600)
    before = len(moves())
    shell(*PLAY, "--resume", "link", stdin="\n")
    assert (os.path.islink("link"), os.stat("game.json").st_mode & 0o777) == (True, 0o600)
    assert len(moves()) > before


@posix
def test_a_second_run_on_one_file_is_refused_until_the_first_ends(shell):
    os.symlink("game.json", "link")
    command = [sys.executable, "-m", "phonoludic", *PLAY, "--json", "--save", "game.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()  # the game is saved, and waits for its person
        for option, path in (
            ("--resume", "game.json"),
            ("--save", "game.json"),
            ("--resume", "link"),
        ):
            assert "still running" in refusal(shell, *PLAY, option, path)
        first.communicate()
    assert shell(*PLAY, "--resume", "game.json")[0] == 0
    assert sorted(files()) == ["game.json", "link"]


@posix
def test_a_disk_without_locks_still_takes_saves(shell, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", unsupported)
    begin(shell)
    assert moves()


@posix
def test_kills_lose_no_saved_move_and_pile_nothing_up(shell):
    begin(shell)
    for saves in (0, 2, 3, 1):
        before = moves()
        arguments = [str(saves), *PLAY, "--resume", "game.json", "--humans", "0", "--json"]
        done = subprocess.run([sys.executable, "-c", KILLED, *arguments], capture_output=True)
        assert done.returncode == -9
        assert moves()[: len(before)] == before
        assert len(moves()) - len(before) >= saves - 1  # the first save adds no move
        assert len(files()) == 3
    assert shell(*PLAY, "--resume", "game.json")[0] == 0
    assert list(files()) == ["game.json"]


def test_a_full_disk_keeps_the_last_save(shell, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    begin(shell)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal(shell, *PLAY, "--resume", "game.json")


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    "name", ["ma partie.json", "l'été", "$HOME;*", "-x", "~", 'a"b\\', "two\nlines", "{0}"]
)
def test_the_hint_resumes_the_game_when_it_is_pasted(shell, name):
    hint = begin(shell, name).partition("To go on: phonoludic")[2].strip()
    split = subprocess.run(["bash", "-c", rf"printf '%s\0' {hint}"], capture_output=True)
    before = len(moves(name))
    assert shell(*split.stdout.decode().split("\0")[:-1], stdin="\n")[0] == 0
    assert len(moves(name)) > before


@pytest.mark.parametrize(
    ("path", "in_cmd", "in_powershell"),
    [
        ("game.json", "game.json", "game.json"),
        (
            r"C:\Mes jeux\l'été.json",
            '''"C:\\Mes jeux\\l'été.json"''',
            '''"C:\\Mes jeux\\l'été.json"''',
        ),
        ("a&b", '"a&b"', '"a&b"'),
        ("a$b`c", '"a$b`c"', '"a`$b``c"'),
        ("a%OS%b", '"a"^%"OS"^%"b"', '"a%OS%b"'),
    ],
)
def test_on_windows_the_hint_suits_the_shell(monkeypatch, path, in_cmd, in_powershell):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("PROMPT", "$P$G")
    assert quoted_path(path) == in_cmd
    monkeypatch.delenv("PROMPT")
    assert quoted_path(path) == in_powershell
