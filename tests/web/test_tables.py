"""Tables over HTTP: seats, races, votes, streams, and a server that is killed."""

import json
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice

import httpx
import pytest
from conftest import ROOT
from serving import MARRON, RIDDLE, Seat, Server, refusal

from phonoludic.web.tables.database import Database


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def pass_to_the_end(seat):
    while not (table := seat.wait_for(lambda t: t["over"] or 0 in t["view"]["waiting"]))["over"]:
        seat.move("advance" if table["view"].get("closed") else "pass")
    return table


def test_the_host_opens_a_table_and_starts_it_once_the_others_are_seated(server):
    host, guest = server.table("syllabus", bots=3, start=False)
    join = f"tables/{host.table.lower()}/seats"
    assert (host.look()["view"], refusal(host.move("pass"))) == (None, (409, "not_started"))
    assert refusal(server.post(join, {"name": " léa "})) == (409, "name_taken")
    assert refusal(server.post(join, {"name": "\x1b[2J"})) == (400, "input")
    assert server.post(join, {"name": "Bot 1"}).json()["player"] == 2
    assert refusal(server.post(join, {"name": "Zoé"})) == (409, "full")
    assert refusal(guest.post("start")) == (403, "host")
    assert host.post("start", {"bots": 1}).json()["names"] == ["Léa", "Ami 1", "Bot 1", "Bot 2"]
    assert refusal(server.post(join, {"name": "Zoé"})) == (409, "started")
    assert refusal(server.table("syllabus", 1, start=False)[0].post("start")) == (409, "players")


def test_a_token_plays_only_its_own_moves_and_is_stored_hashed(server):
    first, second = server.table("syllabus")
    (stranger,) = server.table("syllabus", 1, start=False)
    path, move = f"tables/{first.table}/moves", {"move": "pass", "player": 0}
    for headers in ({}, stranger.headers, {"Authorization": "Basic x"}):
        assert refusal(server.post(path, move, headers=headers)) == (401, "token")
    assert refusal(second.post("moves", move)) == (403, "seat")
    assert refusal(server.post("tables/NONE/moves", move)) == (404, "table")
    assert refusal(first.move("fly")) == (400, "move")
    assert first.move("pass").json()["step"] == 1
    assert refusal(first.move("pass")) == (409, "already_passed")
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
    assert (first.table.encode() in stored, first.token.encode() in stored) == (True, False)


def test_no_reply_holds_the_seed_the_clue_or_the_solution(server):
    seats = server.table("deconnaissance", 3, deck=[RIDDLE], seed=987654321)
    speaker = seats[seats[0].look()["view"]["waiting"][0]]
    answered = speaker.move("answer", text="un chat").json()
    watched = server.client.get(f"/api/tables/{speaker.table}").json()
    events = [event for _, event in islice(speaker.events(), watched["last_event"])]
    assert (events[-1]["answer"], watched["player"]) == ("un chat", None)
    assert watched["options"]["own"] == ["seed", "deck"]
    sent = json.dumps([answered, watched, events], ensure_ascii=False)
    assert [secret for secret in ("987654321", "Cosette", "Hublot", "Hugo") if secret in sent] == []


@pytest.mark.parametrize("route", ["claims", "moves"])
def test_of_two_claims_that_race_exactly_one_wins(server, route):
    def claim(seat, word, start):
        tile = seat.look()["view"]["turned"]["tile"]
        place, rotation = {"marron": ([1, 0], 3), "chapeau": ([0, 1], 1)}[word]
        lay = {"move": "lay", "player": seat.player, "tile": tile, "place": place}
        body = {"words": [word]} | (lay | {"rotation": rotation} if route == "moves" else {})
        start.wait()
        return seat.post(f"{route}?moment=1" if route == "claims" else route, body).status_code

    with ThreadPoolExecutor(2) as pool:
        for words in [("marron", "chapeau"), ("chapeau", "marron")] * 5:
            seats, start = server.table("syllabus", **MARRON), threading.Barrier(2)
            statuses = list(pool.map(claim, seats, words, [start] * 2))
            assert sorted(statuses) == [200, 409]
            assert seats[0].look()["view"]["words"] == [words[statuses.index(200)]]


def forced(seat):
    return seat.post("claims", {"words": ["zorglub"]}).json()["overrules"][0]["move"]


def test_a_claimant_never_overrules_alone(server):
    first, second, third = server.table("syllabus", 3, **MARRON)
    lay = forced(first)
    assert refusal(first.post("moves", lay)) == (403, "table_decides")
    assert first.post("motions", lay).json()["motion"]["voters"] == [1, 2]
    assert refusal(first.post("votes", {"agrees": True})) == (403, "table_decides")
    assert refusal(first.move("pass")) == (409, "voting")
    assert second.post("votes", {"agrees": True}).json()["step"] == 0
    assert refusal(second.post("votes", {"agrees": True})) == (403, "table_decides")
    assert third.post("votes", {"agrees": True}).json()["view"]["words"] == ["zorglub"]
    assert refusal(first.move("veto")) == refusal(second.move("veto")) == (403, "table_decides")
    second.move("veto", "motions")
    table = third.post("votes", {"agrees": False}).json()
    assert (table["motion"], table["view"]["words"]) == (None, ["zorglub"])
    assert refusal(second.move("veto", "motions")) == (409, "asked_already")
    (alone,) = server.table("syllabus", 1, bots=1, **MARRON)
    lay["tile"] = alone.look()["view"]["turned"]["tile"]
    for route in ("moves", "motions"):
        assert refusal(alone.post(route, lay)) == (403, "table_decides")


@pytest.mark.parametrize("reader", ["player", "computer"])
def test_the_reader_or_else_the_other_people_overrule_an_answer(server, reader):
    seats = server.table("deconnaissance", deck=[RIDDLE], reader=reader)
    speaker = seats.pop(seats[0].look()["view"]["waiting"][0])
    speaker.move("answer", text="un chat")
    assert refusal(speaker.move("overrule", turn=0)) == (403, "table_decides")
    assert seats[0].move("overrule", turn=0).json()["view"]["solver"] == speaker.player


def test_a_stream_resumes_after_the_last_event_seen_and_ends_with_the_game(server):
    first, second = server.table("syllabus", **MARRON)
    seen = first.look()["last_event"]
    live = first.events(**{"Last-Event-ID": str(seen - 1)})
    assert next(live)[1]["event"] == "turned"
    second.move("resign")
    ending = [{"event": "resigned", "player": 1}, {"event": "ended", "winner": 0}]
    assert list(live) == list(enumerate(ending, seen + 1))
    assert [number for number, _ in first.events()] == list(range(1, seen + 3))


def test_a_stream_that_is_dropped_frees_its_place(tmp_path):
    with Server(tmp_path, STREAMS_A_TABLE=1) as server:
        seat, _ = server.table("syllabus")
        next(held := seat.events())
        assert refusal(server.client.get(f"/api/tables/{seat.table}/events")) == (429, "streams")
        held.close()
        seat.wait_for(lambda _: next(seat.events(), None))


@pytest.mark.parametrize(("leaver", "words"), [(0, []), (2, ["zorglub"])])
def test_a_vote_is_counted_without_one_who_resigns_unless_they_proposed_it(server, leaver, words):
    seats = server.table("syllabus", 3, **MARRON)
    seats[0].post("motions", forced(seats[0]))
    seats[1].post("votes", {"agrees": True})
    table = seats[leaver].post("moves", {"move": "resign"}).json()
    events = [event for _, event in islice(seats[1].events(), table["last_event"])]
    assert (table["motion"], table["view"]["words"]) == (None, words)
    assert {"event": "decided", "carried": bool(words)} in events


@pytest.mark.parametrize(
    ("game", "options"),
    [("syllabus", {}), ("deconnaissance", {}), ("deconnaissance", {"reader": "player"})],
)
def test_one_person_plays_against_bots_to_the_end(server, game, options):
    (seat,) = server.table(game, 1, bots=2, wait=0, level="hard", seed=1, **options)
    assert pass_to_the_end(seat)["view"]["winner"] is not None


def test_the_bots_wait_until_a_person_has_seen_the_table(server):
    (seat,) = server.table("syllabus", 1, bots=1, wait=0.05, level="hard", seed=2)

    def watch():
        return server.client.get(f"/api/tables/{seat.table}").json()

    while (table := watch())["moment"] == 1:
        time.sleep(0.02)
    time.sleep(0.3)
    assert (watch()["step"], watch()["clock"]) == (table["step"], None)
    assert seat.look()["clock"]["kind"] == "bots"


def test_a_silent_person_does_not_hold_the_others_for_ever(server):
    first, _ = server.table("syllabus", patience=0.1)
    assert first.wait_for(lambda table: table["moment"] > 1)["view"]["unused"]


def test_a_table_takes_an_accents_text_and_a_word_list(server):
    accent, deck = {"text": "extends standard\ny -> u"}, [["BOUT", "RHO", "MÂT", "ROND"]] * 5
    seat, _ = server.table("syllabus", accent=accent, deck=deck, lexicon={"bar": ["marron"]})
    assert refusal(seat.post("claims", {"words": ["marron"]})) == (409, "barred")
    assert seat.post("claims", {"words": ["bureau"]}).is_success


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
                    assert now["view"] == last["view"] or now["step"] > last["step"]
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
    dump = (ROOT / "tests" / "cases" / "saves" / "server-1.sql").read_text("utf-8")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as file:
        file.executescript(f"{dump}; UPDATE tables SET changed = {time.time()}")
    with Server(tmp_path) as server:
        tom = Seat(server, {"table": "BBBBBB", "player": 1, "token": "tom"})
        assert tom.post("votes", {"agrees": True}).json()["view"]["words"] == ["marron", "zorglub"]
        lea = Seat(server, {"table": "CCCCCC", "player": 0, "token": "lea"})
        assert pass_to_the_end(lea)["names"] == ["Léa", "Bot 1"]
        assert next(lea.events()) == (1, {"event": "joined", "player": 0, "name": "Léa"})


@pytest.mark.parametrize(
    ("script", "message"),
    [("PRAGMA user_version = 2", "newer"), ("CREATE TABLE own (a)", "another program"), (None, "")],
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
