"""The server's database: kills, signals, older formats, damage, and tables that make room."""

import os
import signal
import sqlite3
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from conftest import ROOT
from serving import Seat, Server, eventually, refusal

from phonoludic.web.tables.database import Database

FAILING = "CREATE TRIGGER failing BEFORE {action} ON tables BEGIN SELECT RAISE(FAIL, 'full'); END"
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals or file modes")


def run_in(folder, script):
    with closing(sqlite3.connect(folder / "tables.sqlite")) as file:
        file.executescript(script)


def restore(name, folder):
    dump = (ROOT / "tests" / "cases" / "saves" / name).read_text("utf-8")
    run_in(folder, f"{dump}; UPDATE tables SET changed = {time.time()}")


def test_a_killed_server_loses_no_acknowledged_move(tmp_path):
    def play(seats):
        with suppress(httpx.TransportError):
            while not (table := seats[0].look())["over"]:
                view = table["view"]
                reply = seats[view["waiting"][0]].move("advance" if view.get("closed") else "pass")
                acknowledged[seats[0].table] = reply.raise_for_status().json()

    tables, acknowledged = [], {}
    for _ in range(4):
        with ThreadPoolExecutor(4) as pool, Server(tmp_path) as server:
            tables = tables or [
                *(server.table("syllabus", 6) for _ in range(2)),
                *(server.table("deconnaissance", 6, reader="computer") for _ in range(2)),
            ]
            for seats in tables:
                for seat in seats:
                    seat.server = server
                if last := acknowledged.get(seats[0].table):
                    now = seats[last["player"]].look()
                    assert now["view"] == last["view"] or now["last_event"] > last["last_event"]
            goal = sum(table["step"] for table in acknowledged.values()) + 60
            games = [pool.submit(play, seats) for seats in tables]
            while sum(table["step"] for table in list(acknowledged.values())) < goal:
                assert not any(game.done() for game in games)
                time.sleep(0.005)
            server.process.kill()
            for game in games:
                game.result()
    assert len(acknowledged) == 4


def test_an_idle_table_expires_and_frees_its_place(tmp_path):
    with Server(tmp_path, TABLES=2) as server:
        old, recent = (server.table("syllabus")[0] for _ in range(2))
        assert refusal(server.post("tables", {"game": "syllabus", "name": "A"})) == (429, "tables")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as file, file:
        for seat, hours in ((old, 49), (recent, 47)):
            file.execute(
                "UPDATE tables SET changed = changed - ? WHERE code = ?", [hours * 3600, seat.table]
            )
    with Server(tmp_path, TABLES=2) as server:
        old.server = recent.server = server
        assert (old.look().get("reason"), recent.look()["step"]) == ("table", 0)
        assert server.table("syllabus")


def test_a_database_of_format_1_opens_and_plays_on(tmp_path):
    restore("server-1.sql", tmp_path)
    with Server(tmp_path) as server:
        tom = Seat(server, {"table": "BBBBBB", "player": 1, "token": "tom"})
        assert tom.post("votes", {"agrees": True}).json()["view"]["words"] == ["marron", "zorglub"]
        lea = Seat(server, {"table": "CCCCCC", "player": 0, "token": "lea"})
        assert lea.pass_to_the_end()["names"] == ["Léa", "Bot 1"]
        assert next(lea.events()) == (1, {"event": "joined", "player": 0, "name": "Léa"})


@pytest.mark.parametrize(
    ("script", "message"),
    [("PRAGMA user_version = 3", "newer"), ("CREATE TABLE own (a)", "another program"), (None, "")],
)
def test_a_database_that_cannot_be_read_is_left_as_it_is(shell, tmp_path, script, message):
    path = tmp_path / "tables.sqlite"
    if script:
        with closing(sqlite3.connect(path)) as file:
            file.executescript(script)
    else:
        path.write_bytes(b"no database" * 99)
    before = path.read_bytes()
    status, _, err = shell("serve", "--port", 0, "--data", tmp_path)
    assert (status, path.read_bytes()) == (2, before)
    assert message in err
    assert "tables.sqlite" in err


def test_two_servers_cannot_share_their_tables(shell, tmp_path):
    with closing(Database(tmp_path)):
        status, _, err = shell("serve", "--port", 0, "--data", tmp_path)
    assert (status, "another server" in err) == (2, True)


def test_the_open_votes_of_format_1_go_on_under_todays_rule(tmp_path):
    def seat(letter, token):
        return Seat(server, {"table": letter * 6, "player": None, "token": f"token-{token}"})

    restore("server-1-votes.sql", tmp_path)
    with Server(tmp_path):
        pass  # killed, so what follows reads what the migration wrote
    with Server(tmp_path) as server:
        assert seat("B", 1).look()["motion"]["yes"] == [0]
        assert seat("B", 1).post("votes", {"agrees": True}).json()["view"]["words"] == ["zorglub"]
        assert seat("C", 3).look()["view"]["words"] == ["zorglub"]  # two of three had agreed
        for voter, speaker in [(seat("D", 7), 0), (seat("F", 8), 1)]:
            assert "Hublot" not in str([e for e in voter.history() if e["event"] == "answered"])
            assert voter.post("votes", {"agrees": True}).json()["view"]["solver"] == speaker
        assert seat("G", 11).look()["final"]
        assert seat("G", 11).post("rematch").json()["step"] == 0
        assert seat("H", 12).post("start").is_success
        assert seat("H", 12).post("claims", {"words": ["bureau"]}).is_success


def test_a_finished_game_of_format_1_makes_room_and_a_damaged_one_stops_no_other(tmp_path):
    restore("server-1-votes.sql", tmp_path)
    run_in(tmp_path, "UPDATE tables SET save = '{' WHERE code = 'BBBBBB'")
    with Server(tmp_path, TABLES=6) as server:
        server.table("syllabus")
        statuses = [server.client.get(f"/api/tables/{letter * 6}").status_code for letter in "BCG"]
    assert statuses == [503, 200, 404]


def test_a_migration_that_fails_changes_nothing(shell, tmp_path):
    def content():
        with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as file:
            return [*file.iterdump(), *file.execute("PRAGMA user_version")]

    restore("server-1-votes.sql", tmp_path)
    run_in(tmp_path, FAILING.format(action="UPDATE"))
    before = content()
    assert shell("serve", "--port", 0, "--data", tmp_path)[0] == 2
    assert content() == before


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_a_signal_the_one_file_holds_every_table(tmp_path, name, capfd):
    usual = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"  # even under nohup
    with Server(tmp_path / "data", first=usual) as server:
        seat, _ = server.table("syllabus")
        seat.move("pass")
        server.process.send_signal(getattr(signal, name))
        server.process.wait()
    (tmp_path / "tables.sqlite").write_bytes((tmp_path / "data" / "tables.sqlite").read_bytes())
    with Server(tmp_path) as seat.server:
        assert (seat.look().get("step"), capfd.readouterr().err) == (1, "")


@posix_only
@pytest.mark.parametrize("older", [None, "server-1.sql"])
def test_only_its_owner_can_read_the_database(tmp_path, older):
    if older:
        restore(older, tmp_path)
    with Server(tmp_path, first="import os; os.umask(0o022)") as server:
        server.table("syllabus")
        assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}


def make_read_only(content):
    content[18] = 3  # the version that may write, which binds root too, unlike a file's mode


def damage_a_page(content):
    content[-4096:] = bytes(4096)


@pytest.mark.parametrize("spoil", [make_read_only, damage_a_page])
def test_a_database_that_cannot_be_trusted_is_refused_at_the_start(tmp_path, spoil):
    with Server(tmp_path) as server:
        server.table("syllabus")
    run_in(tmp_path, "PRAGMA wal_checkpoint(TRUNCATE)")
    path = tmp_path / "tables.sqlite"
    spoil(content := bytearray(path.read_bytes()))
    path.write_bytes(content)
    command = [sys.executable, "-m", "phonoludic", "serve", "--port=0", f"--data={tmp_path}"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=20)
    assert (ended.returncode, str(path) in ended.stderr) == (2, True)
    assert path.read_bytes() == content


def test_a_write_waits_for_the_disk_itself_on_macos(tmp_path):
    with closing(Database(tmp_path)) as database:
        assert vars(database)["_file"].execute("PRAGMA fullfsync").fetchone() == (1,)


def test_tables_go_on_expiring_after_a_storage_error(tmp_path, capfd):
    with Server(tmp_path, SWEEP_SECONDS=0.05) as server:
        seat, _ = server.table("syllabus")
        run_in(tmp_path, f"{FAILING.format(action='DELETE')}; UPDATE tables SET changed = 0")
        eventually(lambda: "full" in capfd.readouterr().err)
        assert seat.look()["step"] == 0
        run_in(tmp_path, "DROP TRIGGER failing")
        eventually(lambda: seat.look().get("reason") == "table")


def test_the_oldest_finished_game_makes_room_and_a_running_one_never_does(tmp_path):
    with Server(tmp_path, TABLES=3) as server:
        running, newer, older = (server.table("syllabus")[0] for _ in range(3))
        for seat in (older, newer):
            seat.move("resign")
        assert server.post("tables", {"game": "syllabus", "name": ""}).status_code == 400
        assert older.look()["over"]
        server.table("syllabus")
        assert (older.look().get("reason"), newer.look()["over"]) == ("table", True)
        newer.post("rematch")
        assert refusal(server.post("tables", {"game": "syllabus", "name": "A"})) == (429, "tables")
        assert running.move("pass").is_success
