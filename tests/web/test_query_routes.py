"""The server's queries, limits and OpenAPI document."""

import json
import re
import signal
import subprocess
import sys
from dataclasses import fields
from types import SimpleNamespace
from typing import get_args
from urllib.parse import quote

import pytest
from conftest import ROOT, without_lines
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema
from serving import MARRON, Server, refusal

from phonoludic.games.sitting import ENGINES
from phonoludic.web import limits
from phonoludic.web.serving import addresses_for_phones

QUERIES = {
    "match": {"cards": ["MÂT", "ROND"], "id": 7, "lang": "fr"},
    "ipa": {"text": "les oiseaux", "accent": "quebec"},
    "judge": {"answer": "victor ubleau", "wordplay": "Victor Hublot"},
    "compare": {"first": "c'est assez", "second": "cétacé"},
    "homophones": {"word": "ver"},
    "splits": {"word": "chapeau"},
    "charades": {"word": "chapeau"},
    "puns": {"phrase": "marron", "limit": 2},
    "pairs": {"cards": ["SCIE", "TRONC", "CHOSE"]},
    "derive": {"text": "rose", "accent": "midi"},
    "find": {"pattern": "a ʒ #", "limit": 2},
    "rhymes": {"word": "rose", "limit": 2},
    "neighbours": {"word": "rose"},
    "minimal-pairs": {"first": "y", "second": "u", "limit": 2},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--rate", 0) as server:
        yield server


@pytest.mark.parametrize(("name", "query"), QUERIES.items())
def test_a_query_gets_the_answer_of_the_line_protocol(server, shell, name, query):
    out = shell(name, "--json", "--file", "-", stdin=[json.dumps(query) + "\n"])[1]
    assert [server.post(name, query).json()] == without_lines(out)


def test_an_accent_is_a_name_or_a_text_and_never_a_path(server, tmp_path):
    (path := tmp_path / "own.rules").write_text("y -> u", "utf-8")
    query = {"cards": ["BOUT", "RHO"], "word": "bureau", "id": 1}
    assert server.post("match", query | {"accent": {"text": "y -> u"}}).json()["accepted"]
    for accent in (str(path), {"text": f"extends {path}"}, {"path": str(path)}):
        reply = server.post("match", query | {"accent": accent})
        assert (reply.status_code, reply.json()["id"]) == (400, 1)
        table = {"game": "syllabus", "name": "Léa", "options": {"accent": accent}}
        assert server.post("tables", table).status_code == 400
    assert refusal(server.client.get("/app/..%2Flimits.py")) == (404, "route")


def test_each_error_of_a_rule_file_comes_with_its_line(server):
    errors = server.post("accent-check", {"text": "y ->\n\nu -> y\nb => p"}).json()["errors"]
    assert [error["line"] for error in errors] == [1, 4]


@pytest.mark.parametrize("path", ["match", "tables"])
@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"[]", b"{", b"\xff", b"[" * 100_000, b'{"id": NaN}', b'{"id": 1e999}'),
        b'{"id": %s}' % (b"9" * 5000),
        rb'{"id": "\ud800", "game": "syllabus", "name": "\ud800"}',
        b'{"id": %s%s}' % (b"[" * 950, b"]" * 950),
    ],
    ids=lambda body: str(body[:12]),
)
def test_a_bad_body_is_refused_in_json(server, path, body):
    reply = server.client.post(f"/api/{path}", content=body)
    assert (reply.status_code, reply.headers["content-type"]) == (400, "application/json")
    assert b'"reason":"input"' in reply.content  # the deepest id may be too deep to parse here


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "french"),
    [
        ("GET", "/nowhere", None, 404, "cette route n'existe pas"),
        ("GET", "/app/none.js", None, 404, "cette route n'existe pas"),
        ("PUT", "/api/match", None, 405, "cette route n'accepte pas PUT"),
        ("POST", "/api/match", {}, 400, "il manque « cards »"),
        ("POST", "/api/tables", {"game": "syllabus"}, 400, "il manque « name »"),
        ("GET", "/api/qr", None, 400, "il manque « link »"),
        ("GET", "/api/tables/NONE", None, 404, "cette table n'existe pas"),
    ],
)
def test_a_refusal_is_in_the_language_of_the_browser(server, method, path, body, status, french):
    reply = server.client.request(method, path, json=body, headers={"Accept-Language": "fr-CA"})
    assert (reply.status_code, french in reply.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    ("in_body", "in_query", "accepted", "language"),
    [
        (None, None, "", "en"),
        (None, None, "de, en;q=0.5, FR-fr;q=0.8", "fr"),
        (None, None, "fr;q=0, de", "en"),
        (None, "en", "fr", "en"),
        (None, "fr", "en", "fr"),
        ("fr", "en", "en", "fr"),
    ],
)
@pytest.mark.parametrize("path", ["match", "ipa", "tables"])
def test_lang_comes_before_the_browsers_choice(server, path, in_body, in_query, accepted, language):
    more = {"params": in_query and {"lang": in_query}, "headers": {"Accept-Language": accepted}}
    error = server.post(path, {"lang": in_body}, **more).json()["error"]
    assert {"en": "is missing", "fr": "il manque"}[language] in error


def test_the_openapi_document_has_each_option_and_move_of_the_engines(server):
    schemas = server.client.get("/openapi.json").json()["components"]["schemas"]
    for game, engine in ENGINES.items():
        options = {own.name for own in fields(engine.Options)} - {"names", "youngest"}
        assert schemas[f"{game.title()}Options"]["properties"].keys() > options
        for move in get_args(engine.Move):
            assert schemas[move.__name__]["properties"].keys() > {own.name for own in fields(move)}
            assert "player" not in schemas[move.__name__]["required"]


def test_a_large_body_is_refused_whether_or_not_it_is_announced(server):
    body = b" " * (limits.BODY_BYTES + 1)
    for content in (body, iter([body])):
        assert refusal(server.client.post("/api/ipa", content=content)) == (413, "size")


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def test_requests_generated_from_the_openapi_document_give_no_5xx(server):
    document = server.client.get("/openapi.json").json()
    assert {f"/api/{name}" for name in QUERIES} < document["paths"].keys()
    seats = [
        server.table("syllabus", **MARRON)[0],
        server.table("deconnaissance", reader="computer")[0],
        server.table("syllabus", start=False)[0],
    ]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if path != "/api/tables/{table}/events":  # an open stream has no end
                own = server.table("syllabus", 3, start=False) if method == "delete" else seats
                fuzz(server, own, document["components"], path, method, operation)


def fuzz(server, seats, components, path, method, operation):
    def valid(part):
        return from_schema(part["schema"] | {"components": components})

    content = operation.get("requestBody", {}).get("content", {})
    bodies = valid(content["application/json"]) if content else st.none()
    if known := QUERIES.get(path.removeprefix("/api/")):
        name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
        keys = st.sampled_from(sorted(components["schemas"][name]["properties"]))
        bodies |= st.builds(lambda key, value: known | {key: value}, keys, ANY_JSON)
    in_query = [one for one in operation.get("parameters", ()) if one["in"] == "query"]
    parameters = st.fixed_dictionaries({}, optional={one["name"]: valid(one) for one in in_query})

    @settings(max_examples=4 if "compare" in path else 30, suppress_health_check=list(HealthCheck))
    @given(bodies, parameters, st.sampled_from(seats), st.text(min_size=1), st.integers(0, 9))
    def send(body, parameters, seat, other_table, luck):
        if isinstance(body, dict) and "player" in body:
            body["player"] = seat.player
        reply = server.client.request(
            method,
            path.format(seat=luck, table=quote(other_table, safe="") if luck == 9 else seat.table),
            params={key: value for key, value in parameters.items() if value is not None},
            content=json.dumps(body) if content else None,
            headers=seat.headers,
        )
        assert reply.status_code < 500
        assert reply.status_code < 400 or reply.json()["error"]

    send()


def test_the_manuals_curl_examples_get_an_answer(server):
    manual = (ROOT / "docs" / "server.md").read_text("utf-8")
    examples = re.findall(r"^curl localhost:8000/api/([\w-]+) -d '(.*)'$", manual, re.MULTILINE)
    assert {server.post(path, json.loads(body)).status_code for path, body in examples} == {200}


def test_it_listens_on_loopback_and_stops_at_ctrl_c_with_a_stream_open(tmp_path, capfd):
    with Server(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        next(stream := server.table("syllabus")[0].events())
        server.process.send_signal(signal.SIGINT)
        assert list(stream)[-1][1]["event"] == "turned"
        assert (server.process.wait(), capfd.readouterr().err) == (130, "")


def test_phones_are_given_an_address_of_the_home_network_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert addresses_for_phones("0.0.0.0") == ["192.168.1.20", "172.17.0.1"]
    assert addresses_for_phones("127.0.0.1") == []


def test_without_the_extra_serve_says_how_to_get_it(shell, monkeypatch):
    monkeypatch.setitem(sys.modules, "starlette", None)
    status, _, err = shell("serve")
    assert (status, 'pip install ".[web]"' in err) == (2, True)


def test_other_commands_load_nothing_of_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "phonoludic", "match", "MÂT", "ROND"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "phonoludic.matching" in imports
    assert not re.search(r"phonoludic\.web|starlette|sqlite3", imports)
