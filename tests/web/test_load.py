"""Rates, open files, and the worker processes."""

import json
import os
import select
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import product
from pathlib import Path

import pytest
from serving import Server, eventually, refusal

SLOW = {"accent": "belgium", "vocabulary": "all"}  # a comparison that takes far over ten seconds
PATIENT = {"QUERY_SECONDS": 60, "NOT_SEARCHED": {}}
IPA = {"text": "les oiseaux"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc, or sets limits")


def sent(server, request_line, body=None):
    """Return a connection to the server, on which a request has been sent."""
    content = json.dumps(body) if body else ""
    connection = socket.create_connection(("127.0.0.1", server.client.base_url.port), timeout=10)
    head = f"{request_line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}"
    connection.sendall(f"{head}\r\n\r\n{content}".encode())
    return connection


def status_of(process):
    """Return the fields that follow a process's name, or none once it has ended."""
    with suppress(OSError):
        fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
        return [] if fields[0] == "Z" else fields
    return []


def busy_workers(server):
    """Return those that have run for a second, and so are past their imports."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    statuses = {int(one): status_of(one) for own in lists for one in own.read_text().split()}
    second = os.sysconf("SC_CLK_TCK")
    return [one for one, fields in statuses.items() if fields and int(fields[11]) > second]


def test_an_address_has_a_rate_and_is_told_how_long_to_wait(tmp_path):
    with Server(tmp_path, "--rate", 1, TABLES_AT_ONCE=1) as server:
        first, second = (server.post("tables", {"game": "syllabus", "name": "A"}) for _ in range(2))
        replies = [server.client.get("/api/health") for _ in range(20)]
    assert (first.status_code, refusal(second)) == (200, (429, "rate"))
    assert 5 < int(second.headers["Retry-After"]) <= 10
    assert (replies[0].status_code, refusal(replies[-1])) == (200, (429, "rate"))


@linux_only
@pytest.mark.parametrize(("ceiling", "statuses"), [(256, {200, 429}), (1024, {200})])
def test_the_limit_on_open_files_is_raised_or_else_never_reached(
    tmp_path, capfd, ceiling, statuses
):
    first = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {ceiling}))"
    with Server(tmp_path, first=first, STREAMS_A_TABLE=999) as server, ExitStack() as held:
        seat, _ = server.table("syllabus")
        request = f"GET /api/tables/{seat.table}/events"
        streams = [held.enter_context(sent(server, request)) for _ in range(400)]
        assert {int(stream.recv(12)[-3:]) for stream in streams} == statuses
        assert seat.move("pass").is_success
        assert server.post("ipa", IPA).is_success
    assert capfd.readouterr().err == ""


@linux_only
def test_connections_that_are_kept_open_do_not_reach_it_either(tmp_path, capfd):
    first = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))"
    with Server(tmp_path, first=first) as server, ExitStack() as held:
        clients = [held.enter_context(sent(server, "GET /api/health")) for _ in range(400)]
        assert {int(client.recv(12)[-3:]) for client in clients} == {200, 429}
    assert capfd.readouterr().err == ""


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "token.py").write_text("open('imported', 'w').close()")
    with Server(tmp_path / "data", cwd=tmp_path) as server:
        assert server.post("ipa", IPA).is_success
    assert not (tmp_path / "imported").exists()


@linux_only
def test_a_crash_of_a_worker_is_reported_as_one_and_logged(tmp_path, capfd):
    with Server(tmp_path, **PATIENT) as server, ThreadPoolExecutor() as pool:
        slow = pool.submit(server.post, "accent-compare", SLOW)
        os.kill(eventually(lambda: busy_workers(server))[0], signal.SIGKILL)
        assert refusal(slow.result()) == (500, "fault")
        assert "a worker crashed" in capfd.readouterr().err
        assert refusal(server.post("accent-compare", {"accent": "none"})) == (400, "input")


@linux_only
@pytest.mark.parametrize("what_goes", ["the server", "the client"])
def test_a_busy_worker_ends_when_nobody_waits_for_it(tmp_path, what_goes):
    with (
        Server(tmp_path, **PATIENT) as server,
        sent(server, "POST /api/accent-compare", SLOW) as client,
    ):
        (worker,) = eventually(lambda: busy_workers(server))
        server.process.kill() if what_goes == "the server" else client.close()
        try:
            eventually(lambda: not status_of(worker), seconds=3)
        except AssertionError:
            os.kill(worker, signal.SIGKILL)
            raise


def test_comparisons_hold_up_no_game_and_no_other_query(tmp_path):
    with Server(tmp_path, **PATIENT) as server, ExitStack() as held:
        slow = [
            held.enter_context(sent(server, "POST /api/accent-compare", SLOW)) for _ in range(4)
        ]
        written = {"accent": {"text": "extends standard\ny -> u"}}
        assert server.post("match", {"cards": ["BOUT", "RHO"]} | written).json()["accepted"]
        assert server.post("neighbours", {"word": "rose"}).is_success
        assert server.table("syllabus", **written)[0].move("pass").is_success
        assert select.select(slow, [], [], 0)[0] == []


def test_a_slow_query_is_stopped_and_a_full_queue_is_refused(tmp_path):
    limits = PATIENT | {"QUERY_SECONDS": 1, "QUERY_WORKERS": 1, "QUERIES_WAITING": 0}
    with Server(tmp_path, **limits) as server, ThreadPoolExecutor() as pool:
        replies = pool.map(server.post, ["accent-compare"] * 2, [SLOW] * 2)
        assert sorted(map(refusal, replies)) == [(413, "time"), (429, "busy")]


def test_what_could_not_end_in_time_is_refused_with_what_to_change(tmp_path):
    own = {"text": "extends standard\n[+voice] -> [-voice]"}
    too_large = [
        ("find", {"pattern": "a", "vocabulary": "all"}, "narrower vocabulary"),
        ("minimal-pairs", {"first": "y", "second": "u", "vocabulary": "all"}, "narrower"),
        ("accent-compare", {"accent": "midi", "vocabulary": "dictionary"}, "narrower"),
        ("rhymes", {"word": "été", "vocabulary": "all", "limit": 1001}, "limit to 1,000"),
        ("pairs", {"cards": ["ta"] * 1001}, "at most 1,000 cards"),
        ("pairs", {"cards": ["ta"] * 151, "accent": own}, "at most 150 cards"),
        ("deck-make", {"seed": 1, "vocabulary": "all"}, "at most 150 cards"),
        ("deck-make", {"seed": 1, "tiles": 200}, "at most 60 tiles"),
    ]
    with Server(tmp_path, "--rate", 0) as server:
        for name, query, advice in too_large:
            reply = server.post(name, query)
            assert (refusal(reply), advice in reply.json()["error"]) == ((413, "size"), True)
        unknown = server.post(
            "ipa", {"text": " ".join(map("".join, product("kwxzq", repeat=6)))[:70_000]}
        )
        assert "send it in parts" in unknown.json()["error"]
        mistyped = server.post("find", {"vocabulary": ["all"], "limit": "many"})
        assert refusal(mistyped) == (400, "input")
        assert server.post("rhymes", {"word": "été", "vocabulary": "all", "limit": 1}).is_success
