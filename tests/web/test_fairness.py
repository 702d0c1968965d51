"""Who can overrule, what they see, and what a slip costs, as it all appears over HTTP."""

import pytest
from serving import MARRON, RIDDLE, Server, refusal

YES, NO = {"agrees": True}, {"agrees": False}
ONE_TILE_EACH = {"deck": MARRON["deck"][:3]}
QUICK_CLOCKS = "from phonoludic.games import pace; pace._VOTE_SECONDS = pace._ON_SHOW_SECONDS = 0.5"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def at_a_riddle(server, people=2, reader="computer", **options):
    """Return the seats, the first to speak first."""
    seats = server.table("deconnaissance", people, deck=[RIDDLE], reader=reader, **options)
    first = seats[0].look()["view"]["waiting"][0]
    return seats[first:] + seats[:first]


def last(seat, kind):
    return [event for event in seat.history() if event["event"] == kind][-1]


def test_two_of_three_people_carry_a_motion_and_whoever_asks_is_one(server):
    first, second, third = server.table("syllabus", 3, **MARRON)
    lay = first.forced()
    assert refusal(first.post("moves", lay)) == (403, "table_decides")
    about = {"player": 0, "claimant": 0, "text": "zorglub", "accepts": True}
    motion = first.post("motions", lay).json()["motion"]
    assert motion.items() >= (about | {"voters": [0, 1, 2], "yes": [0]}).items()
    assert refusal(first.post("votes", YES)) == (403, "table_decides")
    assert refusal(first.move("pass")) == (409, "voting")
    assert second.post("votes", NO).json()["clock"]["kind"] == "vote"
    assert third.post("votes", YES).json()["view"]["words"] == ["zorglub"]
    assert last(first, "decided").items() >= (about | {"carried": True}).items()


def test_a_lone_rival_cannot_refuse_an_exact_answer(server):
    speaker, rival = at_a_riddle(server)
    speaker.move("answer", text="Victor Hublot")
    assert refusal(rival.move("overrule", turn=0)) == (403, "table_decides")
    rival.move("overrule", "motions", turn=0)
    assert speaker.post("votes", NO).json()["view"]["solver"] == speaker.player
    assert refusal(rival.move("overrule", "motions", turn=0)) == (409, "asked_already")


def test_a_lone_rival_cannot_veto_a_win_and_nobody_can_once_all_have_gone_on(server):
    winner, rival = server.table("syllabus", **ONE_TILE_EACH)
    won = winner.post("claims", {"words": ["marron"]}).json()
    assert (won["over"], won["final"], won["clock"]["total"]) == (True, False, 30)
    assert refusal(rival.move("veto")) == (403, "table_decides")
    rival.move("veto", "motions")
    assert refusal(winner.post("rematch")) == (409, "voting")
    assert winner.post("votes", NO).json()["view"]["winner"] == 0
    assert winner.move("advance").json()["gone_on"] == [0]
    assert rival.move("advance").json()["final"]
    assert refusal(winner.move("veto", "motions")) == (409, "final")


def test_a_rematch_does_not_wait_for_a_win_to_be_final(server):
    winner, rival = server.table("syllabus", **ONE_TILE_EACH)
    winner.post("claims", {"words": ["marron"]})
    assert rival.post("rematch").json()["over"] is False


def test_a_vote_a_win_and_a_closed_riddle_each_end_with_their_clock(tmp_path):
    with Server(tmp_path, first=QUICK_CLOCKS) as server:
        winner, rival = server.table("syllabus", **ONE_TILE_EACH)
        winner.post("claims", {"words": ["marron"]})
        rival.move("veto", "motions")
        assert rival.wait_for(lambda table: table["final"])["view"]["winner"] == 0
        assert last(rival, "decided").items() >= {"carried": False, "expired": True}.items()
        speaker, _ = at_a_riddle(server)
        assert speaker.move("answer", text="Victor Hublot").json()["clock"]["kind"] == "reading"
        speaker.wait_for(lambda table: table["view"]["number"] == 1)


@pytest.mark.parametrize("route", ["moves", "motions"])
def test_one_person_among_bots_decides_alone_even_for_their_own_word(server, route):
    (alone,) = server.table("syllabus", 1, bots=1, **MARRON)
    assert alone.post(route, alone.forced()).json()["view"]["words"] == ["zorglub"]
    (alone,) = server.table("deconnaissance", 1, bots=1, deck=[RIDDLE], seed=1)
    alone.move("answer", text="un chat").raise_for_status()
    assert alone.move("overrule", route, turn=0).json()["view"]["solver"] == 0


def test_a_person_who_reads_alone_has_the_solution_and_rules_alone(server):
    speaker, other, reader = at_a_riddle(server, 3, "player")
    assert reader.look()["view"]["solution"]["wordplay"] == "Victor Hublot"
    speaker.move("answer", text="un chat")
    assert speaker.move("overrule", "motions", turn=0).json()["motion"]["voters"] == [reader.player]
    watched = server.client.get(f"/api/tables/{reader.table}").text
    assert "Hublot" not in str([speaker.look(), other.look(), watched, reader.history()])
    assert reader.post("votes", YES).json()["view"]["solver"] == speaker.player


def test_taking_an_overrule_back_restores_a_later_right_answer(server):
    first, second, reader = at_a_riddle(server, 3, "player")
    first.move("answer", text="un chat")
    before = second.move("answer", text="Victor Hublot").json()["view"]
    assert reader.move("overrule", turn=0).json()["view"]["solver"] == first.player
    after = reader.move("overrule", turn=0).json()["view"]
    assert (after["solver"], after["turns"]) == (second.player, before["turns"])


def test_a_closed_riddle_stays_until_every_person_has_gone_on(server):
    speaker, other = at_a_riddle(server)
    speaker.move("answer", text="Victor Hublot")
    for _ in range(2):
        view = speaker.move("advance").json()["view"]
        assert (view["closed"], view["waiting"]) == (True, [other.player])
    assert other.move("advance").json()["view"]["number"] == 1


def test_an_answer_of_spaces_costs_nothing(server):
    speaker, _ = at_a_riddle(server)
    assert speaker.move("answer", text="   ").is_client_error
    assert speaker.look()["step"] == 0


def test_no_riddle_comes_again_while_the_deck_has_another(server):
    seats = server.table("deconnaissance", reader="computer", themes="Métiers", difficulty=3)
    while (view := seats[0].look()["view"])["number"] < 5:
        if not view["closed"]:
            seats[view["waiting"][0]].move("pass").raise_for_status()
        else:
            for seat in seats:
                seat.move("advance")
    read = [event["definition"] for event in seats[0].history() if event["event"] == "riddle"]
    assert len(set(read)) == len(read) == 6


def test_a_word_for_another_tile_is_not_late(server):
    first, second = server.table("syllabus", **MARRON)
    first.move("pass")
    moment = second.move("pass").json()["moment"]
    assert first.post(f"claims?moment={moment}", {"words": ["marron"]}).is_success
    table = second.post(f"claims?moment={moment}", {"words": ["chapeau"]}).json()
    assert table["view"]["words"] == ["marron", "chapeau"]


@pytest.mark.parametrize(("leaver", "words"), [(0, []), (3, ["zorglub"])])
def test_a_vote_is_counted_without_one_who_resigns_unless_they_proposed_it(server, leaver, words):
    seats = server.table("syllabus", 4, **MARRON)
    seats[0].post("motions", seats[0].forced())
    assert seats[1].post("votes", YES).json()["motion"]
    table = seats[leaver].post("moves", {"move": "resign"}).json()
    assert (table["motion"], table["view"]["words"]) == (None, words)
    assert last(seats[1], "decided")["carried"] == bool(words)


def test_a_vote_and_who_has_gone_on_outlive_a_kill(tmp_path):
    with Server(tmp_path) as server:
        speaker, other = at_a_riddle(server)
        speaker.move("answer", text="Victor Hublot")
        speaker.move("advance")
        before = other.move("overrule", "motions", turn=0).json()
    with Server(tmp_path) as other.server:
        assert other.look() | {"clock": None} == before | {"clock": None}
        assert (before["gone_on"], before["motion"]["yes"]) == ([speaker.player], [other.player])
