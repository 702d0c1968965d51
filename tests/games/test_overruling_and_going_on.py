"""A sitting: who can overrule, when a riddle ends or a win is final, and what is late."""

import json
from dataclasses import replace

import pytest

from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.deconnaissance import Advance, Answer, Overrule, Riddle
from phonoludic.games.pace import due_at
from phonoludic.games.sitting import Pace, Sitting
from phonoludic.games.syllabus import IllegalMoveError, Pass, Resign, Veto

RIGHT, WRONG = "Victor Hublot", "une baleine"
DECK = [Riddle("Mer", f"Un poète à bord ({n})", "Cosette", RIGHT, "Victor Hugo") for n in range(3)]
DUD = "ZLIPF"  # makes no word with anything


def riddle(people, bots=0, reader=None, **options):
    """A sitting at which player 0 answers first, or `reader` reads."""
    options["reader"] = "computer" if reader is None else "player"
    games = (deconnaissance.new(people + bots, seed=s, deck=DECK, **options) for s in range(99))
    return Sitting(next(state for state in games if state.reader == reader), people)


def tiles(first, piles, stock=(), people=2):
    """A sitting whose deal is chosen: the first tile, each pile from the top, then the stock."""
    dealt = [tile.split() for tile in [*(tile for pile in piles for tile in pile), first, *stock]]
    save = json.loads(syllabus.new(len(piles), seed=0).to_json()) | {"tiles": dealt}
    return Sitting(syllabus.from_json(json.dumps(save)), people)


def said(sitting, player, word, moment=None):
    return sitting.play(sitting.claim(player, [word], moment).lays[0], moment)


def won(people=2):
    return said(tiles("MÂT", [["ROND"], [DUD]], people=people), 0, "marron")


def broken_rule(act, *arguments, **options):
    with pytest.raises(IllegalMoveError) as refusal:
        act(*arguments, **options)
    return refusal.value.rule


def test_with_two_people_the_rival_alone_cannot_refuse_an_exact_answer():
    sitting = riddle(2).play(Answer(0, RIGHT))
    assert broken_rule(sitting.play, Overrule(1, 0)) == "table_decides"
    voting = sitting.proposed(Overrule(1, 0))
    assert (voting.shown_motion["voters"], voting.shown_motion["yes"]) == ([0, 1], [1])
    assert broken_rule(voting.voted, 1, agrees=True) == "table_decides"
    assert voting.voted(0, agrees=False).state == sitting.state
    assert due_at(voting).act(voting).state == sitting.state
    assert voting.voted(0, agrees=True).shown.solver is None


def test_with_two_people_the_rival_alone_cannot_veto_the_winning_word():
    assert broken_rule(won().play, Veto(1)) == "table_decides"
    voting = won().proposed(Veto(1))
    assert voting.voted(0, agrees=False).state.winner == 0
    assert not voting.voted(0, agrees=True).state.over


def test_three_people_need_two_and_the_events_say_what_was_decided():
    sitting = riddle(3).play(Answer(0, WRONG)).proposed(Overrule(0, 0)).voted(1, agrees=False)
    sitting, events = sitting.voted(2, agrees=True).taken()
    (decided,) = (event.to_dict() for event in events if event.kind == "decided")
    about = {"player": 0, "claimant": 0, "text": WRONG, "accepts": True, "carried": True}
    assert (sitting.shown.solver, decided) == (0, decided | about)


def test_one_person_among_bots_decides_alone_even_for_their_own_answer_or_word():
    assert riddle(1, 2).play(Answer(0, WRONG)).play(Overrule(0, 0)).shown.solver == 0
    read_by_a_bot = riddle(1, 1, reader=1).play(Answer(0, WRONG))
    assert read_by_a_bot.play(Overrule(0, 0)).shown.solver == 0
    alone = tiles("MÂT", [[DUD] * 2] * 2, ["ROND"], people=1)
    assert alone.play(alone.claim(0, ["zorglub"]).overrules[0]).shown.words == ("zorglub",)


def test_a_person_who_reads_alone_sees_the_solution_and_rules_alone():
    sitting = riddle(3, reader=2).play(Answer(0, WRONG))
    assert [bool(sitting.view(seat).solution) for seat in (0, 1, 2, None)] == [0, 0, 1, 0]
    voting = sitting.proposed(Overrule(0, 0))
    assert broken_rule(voting.voted, 1, agrees=True) == "table_decides"
    assert voting.voted(2, agrees=True).shown.solver == 0
    assert sitting.play(Overrule(2, 0)).shown.solver == 0


def test_play_stops_during_a_vote_and_nobody_asks_twice_running():
    voting = riddle(2).play(Answer(0, WRONG)).proposed(Overrule(0, 0))
    assert broken_rule(voting.play, Pass(1)) == "voting"
    assert broken_rule(voting.voted(1, agrees=False).proposed, Overrule(0, 0)) == "asked_already"


def test_a_vote_is_counted_again_when_a_voter_resigns_and_dropped_when_its_asker_does():
    voting = riddle(4).play(Answer(0, WRONG)).proposed(Overrule(0, 0)).voted(1, agrees=True)
    assert voting.play(Resign(3)).shown.solver == 0
    assert (voting.play(Resign(0)).motion, voting.play(Resign(0)).shown.solver) == (None, None)


def test_a_closed_riddle_stays_until_every_person_has_gone_on_or_its_clock_runs_out():
    closed = replace(riddle(2, 1, reader=2).play(Answer(0, RIGHT)), pace=Pace(wait=0))
    one = closed.play(Advance(0)).play(Advance(0))
    assert (one.shown.number, one.view(0).waiting) == (0, (1,))
    assert broken_rule(one.play, Advance(2)) == "table_decides"
    assert one.play(Advance(1)).shown.number == one.play(Resign(1)).shown.number == 1
    due = due_at(one)
    assert (due.kind, due.seconds, due.act(one).shown.number) == ("reading", 30, 1)


def test_everyone_goes_on_again_after_an_overrule():
    sitting = riddle(3).play(Answer(0, RIGHT)).play(Advance(0))
    assert sitting.proposed(Overrule(1, 0)).voted(2, agrees=True).waiting == (0, 1, 2)


def test_a_win_is_final_when_everyone_has_gone_on_or_30_seconds_later():
    sitting = won().going_on(0)
    due = due_at(sitting)
    assert (sitting.final, due.kind, due.seconds) == (False, "final", 30)
    for final in (sitting.going_on(1), due.act(sitting)):
        assert (final.events[-1].kind, due_at(final)) == ("final", None)
        assert broken_rule(final.proposed, Veto(1)) == "final"
    assert won(people=0).final


def test_a_winning_answer_is_final_30_seconds_later_even_for_one_person():
    assert due_at(riddle(1, 1).play(Answer(0, RIGHT))) is None
    sitting = riddle(1, 1, finish=1).play(Answer(0, RIGHT))
    final = due_at(sitting).act(sitting)
    assert (due_at(sitting).seconds, final.final, final.shown.ending) == (30, True, "arrival")


def two_tiles_face_up(first):
    """ROND is unused, and PEAU is turned up."""
    return tiles(first, [[DUD] * 3, ["PEAU", DUD, DUD]], ["ROND"]).play(Pass(0)).play(Pass(1))


def test_a_word_for_another_face_up_tile_is_still_judged_after_a_tile_is_laid():
    before = two_tiles_face_up(f"MÂT {DUD} CHAT {DUD}")
    after = said(before, 1, "chapeau")
    assert said(after, 0, "marron", before.moment).shown.words == ("chapeau", "marron")
    assert after.claim(0, ["zorglub"], before.moment).reason == "no_word"
    assert broken_rule(after.play, Pass(0), before.moment) == "late"


def test_a_claim_is_late_if_its_tile_or_its_place_has_gone():
    before = two_tiles_face_up(f"CHAT {DUD} {DUD} {DUD}")
    lay = before.claim(0, ["charron"]).lays[0]
    after = said(before, 1, "chapeau")
    for word in ("chapeau", "charron"):
        assert broken_rule(after.claim, 0, [word], before.moment) == "late"
    assert broken_rule(after.play, lay, before.moment) == "late"


def test_the_bots_leave_people_their_time_and_a_silent_person_is_passed():
    sitting = tiles("MÂT", [[DUD] * 2] * 3, [DUD])
    due = due_at(sitting)
    sitting = due.act(sitting)
    assert (due.kind, due.seconds, sitting.waiting) == ("bots", 30, (0, 1))
    assert (due_at(sitting).kind, len(due_at(sitting).act(sitting).shown.unused)) == ("patience", 1)


@pytest.mark.parametrize("game", [syllabus, deconnaissance])
def test_a_rematch_has_the_same_seats_and_options_and_a_new_deal(game):
    sitting = Sitting(game.new(2, seed=0, names=["Anne", "Léa"], family=True), 2)
    assert broken_rule(sitting.rematch, 1) == "not_over"
    again = sitting.play(Resign(0)).rematch(1)
    assert (again.seated, again.shown.names, again.shown.family) == ([0, 1], ("Anne", "Léa"), True)
    assert again.events == again.state.opening != sitting.state.opening
    assert (again.final, again.moment > sitting.moment) == (False, True)
    assert game.from_json(again.state.to_json()) == again.state
