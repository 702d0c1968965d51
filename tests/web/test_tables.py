"""Tables over HTTP: seats, races, streams, bots and rematches."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import MARRON, RIDDLE, Server, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), REMATCH_SECONDS=2) as server:
        yield server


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
    events = speaker.history()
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


def test_a_stream_resumes_after_the_last_event_seen_and_ends_if_no_rematch_comes(server):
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


@pytest.mark.parametrize(
    ("game", "options"),
    [("syllabus", {}), ("deconnaissance", {}), ("deconnaissance", {"reader": "player"})],
)
def test_one_person_plays_against_bots_to_the_end(server, game, options):
    (seat,) = server.table(game, 1, bots=2, wait=0, level="hard", seed=1, **options)
    assert seat.pass_to_the_end()["view"]["winner"] is not None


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


def test_a_table_plays_a_word_that_its_host_adds(server):
    deck = [["CHAT", "MOU", "MÂT", "ROND"]] * 5
    seat, _ = server.table("syllabus", deck=deck, lexicon={"add": ["chamou"]})
    assert seat.post("claims", {"words": ["chamou"]}).json()["view"]["words"] == ["chamou"]


def test_the_childrens_deck_is_no_secret_of_the_hosts(server):
    _, guest = server.table("syllabus", deck="children", vocabulary="children")
    assert guest.look()["options"].items() >= {"deck": "children", "own": []}.items()


def test_a_guest_sees_the_options_that_will_hold(server):
    _, guest = server.table("syllabus", start=False, rules="forts-en-theme", seed=None)
    options = guest.look()["options"]
    assert options.items() >= {"rules": "forts-en-theme", "level": "normal", "own": []}.items()
    (alone,) = server.table("deconnaissance", 1, start=False)
    assert alone.look()["options"]["reader"] == "computer"


@pytest.mark.parametrize(
    "options",
    [
        *({"names": ["A", "B"]}, {"level": "perfect"}, {"wait": -1}, {"themes": ["none"]}),
        *({"deck": [RIDDLE | {"clue": ""}]}, {"deck": [RIDDLE | {"alternative": ["Hublot"]}]}),
        {"lexicon": {"bar": ["mot"] * 501}},
    ],
    ids=lambda options: str(options)[:24],
)
def test_bad_options_are_refused_before_anyone_joins(server, options):
    table = {"game": "deconnaissance", "name": "Léa", "options": options}
    assert refusal(server.post("tables", table)) == (400, "input")


@pytest.mark.parametrize("game", ["syllabus", "deconnaissance"])
def test_a_rematch_keeps_the_seats_and_options_and_every_stream_hears_of_it(server, game):
    host, guest = server.table(game, seed=1, family=True)
    first, stream = guest.look(), host.events()
    assert refusal(guest.post("rematch")) == (409, "not_over")
    next(stream)
    ended = guest.move("resign").json()
    assert refusal(server.post(f"tables/{host.table}/rematch")) == (401, "token")
    again = guest.post("rematch").json()
    assert refusal(host.post("rematch")) == (409, "not_over")
    assert (again["over"], again["step"], again["view"]["resigned"]) == (False, 0, [])
    assert (again["names"], again["options"]) == (first["names"], first["options"])
    assert again["moment"] > ended["moment"]
    assert again["view"] != first["view"]
    assert (ended["last_event"] + 1, {"event": "rematch", "player": 1}) in stream
    assert [host, guest][again["view"]["waiting"][0]].move("pass").is_success


def test_a_seat_is_freed_by_its_player_or_the_host_and_the_others_move_up(server):
    host, second, third, fourth = server.table("syllabus", 4, bots=1, start=False)
    assert refusal(third.delete("/seats/1")) == refusal(third.delete("/seats/4")) == (403, "host")
    assert refusal(host.delete("/seats/5")) == (404, "seat")
    assert refusal(host.delete("/seats/x")) == (400, "input")
    assert host.delete("/seats/4").json()["names"] == ["Léa", "Ami 1", "Ami 2", "Ami 3"]
    assert host.delete("/seats/1").json()["names"] == ["Léa", "Ami 2", "Ami 3"]
    assert (second.look()["reason"], fourth.look()["player"]) == ("token", 2)
    assert host.delete("/seats/0").json()["player"] is None
    assert third.history()[-2:] == [
        {"event": "left", "player": 1, "name": "Ami 1", "by_host": True},
        {"event": "left", "player": 0, "name": "Léa", "by_host": False},
    ]
    assert third.post("start").json()["names"] == ["Ami 2", "Ami 3"]
    assert refusal(fourth.delete("/seats/1")) == (409, "started")


@pytest.mark.parametrize("route", ["", "/seats/0"])
def test_a_table_is_closed_by_its_host_or_by_its_last_person_leaving(tmp_path, route):
    with Server(tmp_path, TABLES=1) as server:
        host, guest = server.table("syllabus", start=not route)
        assert refusal(guest.delete()) == (403, "host")
        next(stream := guest.events())
        guest.delete("/seats/1")
        assert host.delete(route).is_success
        assert list(stream)[-1][1] == {"event": "closed"}
        assert host.look()["reason"] == "table"
        assert server.table("syllabus")
    with Server(tmp_path) as host.server:
        assert host.look()["reason"] == "table"


def test_a_table_with_too_many_events_can_only_be_closed(tmp_path):
    with Server(tmp_path, EVENTS=2) as server:
        host, _ = server.table("syllabus", start=False)
        assert refusal(host.post("start")) == (413, "moves")
        assert host.delete().is_success


def test_only_someone_who_is_away_can_be_skipped(tmp_path, server):
    host, guest = server.table("syllabus", **MARRON)
    assert host.post("skips").json()["view"]["waiting"] == [0, 1]
    with Server(tmp_path, AWAY_SECONDS=1) as hasty:
        host, guest = hasty.table("syllabus", **MARRON)
        host.wait_for(lambda table: table["away"] == [1])
        assert refusal(hasty.post(f"tables/{host.table}/skips")) == (401, "token")
        assert host.post("skips").json()["view"]["waiting"] == [0]
        assert 1 not in guest.look()["away"]
