"""Déconnaissance's rules, decided points and bots."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from phonoludic.games.deconnaissance import (
    Advance,
    Answer,
    Bot,
    IllegalMoveError,
    Overrule,
    Pass,
    Resign,
    Riddle,
    from_json,
    new,
    riddles,
)
from phonoludic.games.deconnaissance.round import MAX_ROUNDS, Round
from phonoludic.messages import InputError

RIGHT, ORIGINAL, UNCLEAR, WRONG = "Victor Hublot", "Victor Hugo", "Hublot", "une baleine"
DECK = [Riddle("Écrivains", f"Un poète à bord ({n})", "Cosette", RIGHT, ORIGINAL) for n in range(3)]


def table(starts=(0, 0, 0), *, challenge=False, challenges=(), **options):
    """A game in which player 0 reads, and rolls 3."""
    games = (
        new(len(starts), seed=seed, deck=DECK, challenges=challenges, **options)
        for seed in range(99)
    )
    state = next(state for state in games if state.roll == 3)
    return replace(state, round=Round(0, 0, starts, challenge))


def played(state, *moves):
    events = []
    for move in moves:
        state, more = state.apply(move)
        events += more
    return state, events


def broken_rule(state, move):
    with pytest.raises(IllegalMoveError) as error:
        state.apply(move)
    return error.value.rule


def verdicts(events):
    return [event["verdict"] for event in events if event.kind == "answered"]


def opening_rolls(state):
    attempts = {}
    for event in state.opening[:-1]:
        attempts.setdefault(event["attempt"], {})[event["player"]] = event["roll"]
    return list(attempts.values())


ALL_PASS = [Pass(1), Pass(2)]


def test_rule_1_the_lowest_roll_reads_first():
    for seed in range(20):
        state = new(4, seed=seed, deck=DECK)
        rolls = opening_rolls(state)
        assert list(rolls[0]) == [0, 1, 2, 3]
        assert state.round.reader == min(rolls[-1], key=rolls[-1].get)


def test_rule_2_players_answer_from_the_readers_left_and_the_first_exact_answer_advances():
    assert broken_rule(table(), Answer(2, RIGHT)) == "order"
    state, events = played(table(), Answer(1, WRONG), Answer(2, "victor ubleau"), Advance(0))
    assert state.positions == (0, 0, 3)
    assert [e.kind for e in events] == ["answered", "answered", "revealed", "moved", "riddle"]
    assert events[3].to_dict() == {
        "event": "moved",
        "player": 2,
        "roll": 3,
        "start": 0,
        "end": 3,
        "challenge": False,
    }


def test_rule_3_the_clue_is_read_and_they_go_round_again():
    assert played(table(), Pass(1))[0].view(2).clue is None
    state, _ = played(table(), Pass(1), Answer(2, WRONG))
    assert (state.view(2).clue, state.waiting) == ("Cosette", (1,))


def test_rule_4_the_reader_advances_and_an_unsolved_riddle_waits_for_all_the_others():
    state, _ = played(table(), *ALL_PASS, *ALL_PASS, Advance(0))
    assert state.positions == (3, 0, 0)
    assert state.pile == table().pile[1:]


def test_rule_5_the_answer_without_its_wordplay_loses_the_turn():
    state, events = played(table(), Answer(1, ORIGINAL))
    assert verdicts(events) == ["no_wordplay"]
    assert broken_rule(state, Answer(1, RIGHT)) == "lost_turn"


def test_rule_6_landing_on_a_red_square_opens_the_next_riddle_to_all():
    state, _ = played(table(challenges=[3]), Answer(1, RIGHT), Advance(0))
    assert (state.round.challenge, state.waiting) == (True, (2, 0))
    assert not played(table(challenges=[2]), Answer(1, RIGHT), Advance(0))[0].round.challenge


def test_rule_6_a_challenge_pays_twice_the_roll_and_costs_the_roll():
    moves = Answer(2, WRONG), Answer(1, RIGHT), Advance(0)
    assert played(table((9, 9, 9), challenge=True), *moves)[0].positions == (9, 15, 6)


def test_rule_6_an_unsolved_challenge_gets_its_clue_then_the_reader_advances_by_the_roll():
    state, events = played(table(challenge=True), *ALL_PASS, *ALL_PASS, Advance(0))
    assert state.positions == (3, 0, 0)
    assert "clue" in [event.kind for event in events]


def test_rule_7_the_next_player_reads_and_the_first_at_the_finish_wins():
    assert played(table(), Pass(1), Answer(2, RIGHT), Advance(0))[0].round.reader == 1
    state, events = played(table((0, 27, 0)), Answer(1, RIGHT), Advance(0))
    assert events[-1].to_dict() == {"event": "ended", "winner": 1}
    assert (state.over, state.legal_moves(0), broken_rule(state, Pass(1))) == (True, [], "over")


def test_decided_those_tied_for_the_lowest_roll_roll_again():
    games = [opening_rolls(new(6, seed=seed, deck=DECK)) for seed in range(20)]
    assert any(len(rolls) > 1 for rolls in games)
    for rolls in games:
        lowest = [[p for p in roll if roll[p] == min(roll.values())] for roll in rolls]
        assert lowest[:-1] == [list(roll) for roll in rolls[1:]]
        assert len(lowest[-1]) == 1


@pytest.mark.parametrize("challenge", [False, True])
def test_decided_the_reader_never_answers(challenge):
    assert broken_rule(table(challenge=challenge), Answer(0, RIGHT)) == "reader"


def test_decided_a_player_may_pass_at_no_cost():
    state, _ = played(table((9, 9, 9), challenge=True), Pass(1))
    assert (state.positions, state.waiting) == ((9, 9, 9), (2,))


def test_decided_losing_the_turn_includes_the_clue():
    assert played(table(), Answer(1, ORIGINAL), Pass(2))[0].waiting == (2,)
    assert played(table((0, 0)), Answer(1, ORIGINAL))[0].round.closed


def test_decided_an_unclear_answer_gets_one_more_try_and_a_second_is_wrong():
    state, events = played(table(), Answer(1, UNCLEAR), Answer(1, UNCLEAR))
    assert (verdicts(events), state.waiting) == (["unclear", "wrong"], (2,))


def test_decided_the_second_try_can_be_turned_off():
    state, events = played(table(second_try=False), Answer(1, UNCLEAR))
    assert (verdicts(events), state.waiting) == (["wrong"], (2,))


def test_decided_a_challenge_gives_one_answer_before_the_clue_and_one_after():
    state, _ = played(table(challenge=True), Answer(2, WRONG))
    assert broken_rule(state, Answer(2, RIGHT)) == "one_answer"
    state, _ = played(state, Pass(1), Answer(2, WRONG))
    assert broken_rule(state, Answer(2, RIGHT)) == "one_answer"


def test_decided_in_a_challenge_the_original_goes_back_and_loses_the_turn():
    state, _ = played(table((9, 9, 9), challenge=True), Answer(1, ORIGINAL), Pass(2))
    assert (state.positions, state.waiting) == ((9, 6, 9), (2,))


def test_decided_nobody_goes_back_past_the_start():
    assert played(table((0, 1, 0), challenge=True), Answer(1, WRONG))[0].positions == (0, 0, 0)


def test_decided_going_back_onto_a_red_square_starts_no_challenge():
    state = table((0, 8, 0), challenge=True, challenges=[5])
    state, _ = played(state, Answer(1, WRONG), Answer(2, RIGHT), Advance(0))
    assert (state.positions[1], state.round.challenge) == (5, False)


def test_decided_passing_the_finish_counts_as_reaching_it():
    state, _ = played(table((0, 29, 0)), Answer(1, RIGHT), Advance(0))
    assert (state.winner, state.positions[1]) == (1, 30)


def test_decided_the_reader_can_accept_a_refused_answer_which_undoes_what_followed():
    state, _ = played(table((9, 9, 9), challenge=True), Answer(1, WRONG), Answer(2, WRONG))
    assert broken_rule(state, Overrule(1, 0)) == "reader"
    assert played(state, Overrule(0, 0), Advance(0))[0].positions == (9, 15, 9)


def test_decided_the_reader_can_refuse_an_accepted_answer():
    state, _ = played(table((0, 29, 0)), Answer(1, RIGHT), Overrule(0, 0), Advance(0))
    assert (state.positions, state.over) == ((3, 29, 0), False)


def test_an_exhausted_deck_is_shuffled_again():
    state = table()
    for _ in DECK:
        state, events = played(state, Answer(state.waiting[0], RIGHT), Advance(state.round.reader))
    assert "reshuffled" in [event.kind for event in events]
    assert sorted(state.pile) == [0, 1, 2]


@pytest.mark.parametrize(("starts", "winner"), [((0, 1, 0), 1), ((4, 1, 0), None)])
def test_the_leader_wins_a_game_that_goes_on_too_long(starts, winner):
    state = replace(table(), round=Round(MAX_ROUNDS - 1, 0, starts))
    if winner is None:
        state = replace(state, round=replace(state.round, starts=(1 + state.roll, 1, 0)))
    state, _ = played(state, Answer(1, RIGHT), Advance(0))
    assert (state.over, state.winner) == (True, winner)
    assert from_json(state.to_json()) == state


@pytest.mark.parametrize(
    "options",
    [{"deck": []}, {"deck": "a.tsv"}, {"finish": 0}, {"challenges": [30]}, {"challenges": 3}],
)
def test_a_game_that_cannot_be_played_is_refused(options):
    with pytest.raises(InputError):
        new(2, seed=0, **{"deck": DECK, **options})


def test_bots_make_every_mistake_and_the_better_one_wins_more():
    bots, outcomes, winners = [Bot("easy"), Bot("hard")], Counter(), Counter()
    for seed in range(15):
        state = new(2, seed=seed, deck=DECK)
        while not state.over:
            player = state.waiting[0]
            state, events = state.apply(bots[player].move(state, player))
            outcomes.update(verdicts(events) or [events[0].kind])
        winners[state.winner] += 1
    assert {"correct", "wrong", "no_wordplay", "passed"} <= set(outcomes)
    assert winners[1] > 2 * winners[0]


def test_taking_an_overrule_back_restores_a_later_right_answer_and_the_setbacks():
    state, _ = played(table((9, 9, 9), challenge=True), Answer(1, WRONG), Answer(2, RIGHT))
    overruled, _ = played(state, Overrule(0, 0))
    view = overruled.view(None)
    assert (view.solver, view.answers[0].overruled, view.undone[0].text) == (1, True, RIGHT)
    restored, events = played(from_json(overruled.to_json()), Overrule(0, 0))
    assert (events[0]["taken_back"], replace(restored, step=state.step)) == (True, state)
    assert played(restored, Advance(0))[0].positions == (9, 6, 15)


def test_a_riddle_that_an_overrule_gave_away_pays_nobody_and_is_replaced():
    moves = Answer(1, WRONG), Overrule(0, 0), Overrule(0, 0)
    state, _ = played(table((9, 9, 9), challenge=True), *moves)
    assert (state.view(None).spoilt, broken_rule(state, Answer(2, RIGHT))) == (True, "closed")
    following, _ = played(state, Advance(0))
    assert (following.positions, following.reader, following.waiting) == ((9, 6, 9), 0, (1, 2))


def test_a_closed_riddle_shows_where_its_pawn_will_go():
    assert table().view(None).advance is None
    view = played(table((0, 4, 0)), Answer(1, RIGHT))[0].view(None)
    assert view.to_dict()["advance"] == {"player": 1, "start": 4, "end": 7}


@pytest.mark.parametrize("text", ["", "   ", "?!", "\u00a0…"])
def test_an_answer_with_no_letter_or_digit_is_refused_and_costs_nothing(text):
    assert broken_rule(table(challenge=True), Answer(1, text)) == "answer"


def unsolved(state, count):
    """Pass on some riddles, and return them with the state that follows."""
    read = []
    while len(read) < count:
        if state.round.closed:
            read.append(state.riddle)
        state, _ = state.apply(Advance(0) if state.round.closed else Pass(0))
    return read, state


def test_no_riddle_comes_again_and_the_nearest_difficulty_then_other_themes_follow():
    own = sum(riddle.theme == "Métiers" for riddle in riddles())
    state = new(1, seed=0, reader="computer", themes="Métiers", difficulty=3)
    read, _ = unsolved(state, own + 20)
    assert len(set(read)) == len(read)
    assert [riddle.theme == "Métiers" for riddle in read] == [True] * own + [False] * 20
    difficulties = [riddle.difficulty for riddle in read]
    assert difficulties[:own] == sorted(difficulties[:own], reverse=True)
    assert difficulties[own] == 3


def test_a_shuffle_never_deals_the_same_riddle_twice_running():
    read, _ = unsolved(new(1, seed=0, reader="computer", deck=DECK[:2]), 30)
    assert all(one != other for one, other in pairwise(read))


def test_a_rematch_deals_no_riddle_of_the_games_before():
    state, read = new(1, seed=0, reader="computer", themes="Métiers"), []
    for seed in range(3):
        more, state = unsolved(state, 10)
        read += more
        state = from_json(state.apply(Resign(0))[0].to_json()).rematch(seed)
    assert len(set(read)) == 30


def test_a_save_holds_the_riddles_that_its_game_can_reach_and_no_more():
    deck = [replace(DECK[0], definition=f"Un poète ({n})") for n in range(3 * MAX_ROUNDS)]
    state = from_json(new(1, seed=0, reader="computer", deck=deck).to_json())
    assert len(state.deck) == len(set(unsolved(state, MAX_ROUNDS)[0])) == MAX_ROUNDS
