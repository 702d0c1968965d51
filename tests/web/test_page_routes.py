"""The app's files, and what the server tells the app."""

from collections import Counter

import pytest
from conftest import ROOT
from serving import Server, refusal

from phonoludic.games.deconnaissance import riddles

APP = ROOT / "src" / "phonoludic" / "web" / "app"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_the_app_gets_the_catalogue_of_each_language(server):
    def messages(language):
        return server.client.get("/api/messages", params={"lang": language})

    assert server.client.get("/api/about").json()["languages"][:2] == ["en", "fr"]
    assert messages("en").json() == {"language": "en", "messages": {}}
    french = messages("fr").json()["messages"]
    assert french["{key} is missing"] == "il manque {key}"
    assert french["decimal mark\x04."] == ","
    assert len(set(french["{place} must have {count} item"])) == 2
    assert refusal(messages("xx")) == (400, "input")


def test_the_riddles_are_counted_by_theme_and_difficulty(server):
    counted = Counter()
    for kind in server.client.get("/api/about").json()["riddles"]:
        counted[kind["theme"], kind["difficulty"]] += kind["count"]
    assert counted == Counter((riddle.theme, riddle.difficulty) for riddle in riddles())


def test_every_script_of_the_app_is_served_from_its_folder(server):
    for path in APP.rglob("*.js"):
        reply = server.client.get(f"/app/{path.relative_to(APP).as_posix()}")
        assert reply.content == path.read_bytes()
        assert reply.headers["content-type"].startswith("text/javascript")
