"""Other sites' pages. Each request goes to the test's own server, with a browser's headers."""

import pytest
from serving import Server, refusal

TABLE = {"game": "syllabus", "name": "Léa"}
OTHER, FRIEND = "https://other.example", "https://friend.example"
PROXIED = {"Origin": "https://jeux.example", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": OTHER, "Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://localhost:1", "Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Origin": OTHER},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        PROXIED | {"Sec-Fetch-Site": "cross-site"},
        PROXIED | {"X-Forwarded-Host": "own.example"},
    ],
    ids=str,
)
def test_another_site_changes_no_table(server, headers):
    host, _ = server.table("syllabus")
    assert refusal(server.post("tables", TABLE, headers=headers)) == (403, "origin")
    host.headers |= headers
    assert refusal(host.move("pass")) == refusal(host.delete()) == (403, "origin")
    assert host.look()["step"] == 0
    assert server.post("match", {"cards": ["MÂT", "ROND"]}, headers=headers).is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "localhost:8000", "Origin": "http://localhost:8000"},
        {"Host": "[::1]:8000", "Origin": "http://[::1]:8000", "Sec-Fetch-Site": "same-origin"},
        PROXIED,
        PROXIED | {"Sec-Fetch-Site": "same-origin"},
        PROXIED | {"X-Forwarded-Host": "jeux.example"},
    ],
    ids=str,
)
def test_the_app_opens_a_table_by_itself_or_through_the_manuals_proxy(server, headers):
    assert server.post("tables", TABLE, headers=headers).is_success


@pytest.mark.parametrize(
    "host", ["other.example:8000", "localhost.other.example", "[", "192.0.2.1"]
)
def test_on_loopback_a_foreign_host_gets_nothing(server, host):
    headers = PROXIED | {"Host": host, "Sec-Fetch-Site": "same-origin"}
    assert refusal(server.client.get("/api/about", headers=headers)) == (403, "origin")


def test_an_allowed_origin_may_change_tables_read_the_replies_and_be_the_host(tmp_path):
    with Server(tmp_path, "--allow-origin", "https://Friend.example:443/") as server:
        headers = {"Origin": FRIEND, "Sec-Fetch-Site": "cross-site"}
        asking = {"Access-Control-Request-Method": "DELETE"}
        assert server.client.options("/api/tables/X", headers=headers | asking).is_success
        reply = server.post("tables", TABLE, headers=headers)
        assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (200, FRIEND)
        assert server.client.get("/", headers={"Host": "friend.example"}).is_success
        reply = server.post("tables", TABLE, headers=headers | {"Origin": OTHER})
        assert refusal(reply) == (403, "origin")


@pytest.mark.parametrize("origin", ["friend.example", "*", "https://", f"{FRIEND}/jeux"])
def test_what_is_no_origin_is_refused(shell, tmp_path, origin):
    status, _, err = shell("serve", "--port", 0, "--data", tmp_path, "--allow-origin", origin)
    assert (status, "is no origin" in err) == (2, True)
