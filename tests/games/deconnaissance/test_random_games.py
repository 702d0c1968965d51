"""Random games of Déconnaissance, with legal and illegal moves, and damaged saves."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from phonoludic.games.deconnaissance import (
    Advance,
    Answer,
    Bot,
    IllegalMoveError,
    Overrule,
    Pass,
    Riddle,
    from_json,
    new,
)
from phonoludic.messages import InputError

DECK = [
    Riddle("Écrivains", "Un poète à bord", "Il a créé Cosette", "Victor Hublot", "Victor Hugo"),
    Riddle("Contes", "Un félin très laid", "Il sert Carabas", "Le Chat beauté", "Le Chat botté"),
]
TEXTS = st.sampled_from(["Victor Hublot", "Victor Hugo", "Hublot", "le chat botté", "non"])
PLAYERS = st.integers(-1, 6)
MOVES = st.one_of(
    st.builds(Answer, PLAYERS, TEXTS),
    st.builds(Pass, PLAYERS),
    st.builds(Advance, PLAYERS),
    st.builds(Overrule, PLAYERS, st.integers(-1, 4)),
)


def finished(state):
    while not state.over:
        state, _ = state.apply(Bot("hard").move(state, state.waiting[0]))
    return state


class RandomGame(RuleBasedStateMachine):
    @initialize(players=st.integers(2, 6), seed=st.integers(0, 999), second_try=st.booleans())
    def start(self, players, seed, second_try):
        self.state = new(
            players, seed=seed, deck=DECK, finish=12, challenges=range(1, 9), second_try=second_try
        )

    def listed(self):
        return [m for player in range(self.state.players) for m in self.state.legal_moves(player)]

    @precondition(lambda self: not self.state.over)
    @rule(data=st.data(), text=TEXTS)
    def a_saved_game_takes_a_legal_move_identically(self, data, text):
        move = data.draw(st.sampled_from(self.listed()))
        move = Answer(move.player, text) if isinstance(move, Answer) else move
        positions = list(self.state.positions)
        resumed = from_json(self.state.to_json())
        self.state, events = self.state.apply(move)
        assert resumed.apply(move) == (self.state, events)
        for event in events:
            if event.kind == "moved":
                assert positions[event["player"]] == event["start"]
                positions[event["player"]] = event["end"]
        assert tuple(positions) == self.state.positions

    @rule(move=MOVES)
    def an_unlisted_move_is_illegal_and_changes_nothing(self, move):
        before = self.state.to_json()
        if (Answer(move.player) if isinstance(move, Answer) else move) not in self.listed():
            with pytest.raises(IllegalMoveError):
                self.state.apply(move)
        assert self.state.to_json() == before

    def teardown(self):
        if hasattr(self, "state"):
            assert finished(self.state).winner is not None


TestRandomGame = RandomGame.TestCase
TestRandomGame.settings = settings(max_examples=30, stateful_step_count=50)


def test_a_game_ends_even_if_every_answer_is_wrong():
    state = new(3, seed=0, deck=DECK, finish=60, challenges=range(1, 60))
    while not state.over:
        player = state.waiting[0]
        state, _ = state.apply(Advance(player) if state.round.closed else Answer(player, "non"))
    assert max(state.positions) < 60


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@settings(max_examples=300)
@given(st.data(), st.sampled_from([None, True, False, -1, 0, 1, 2, 30, 1.5, "", "correct", [], {}]))
def test_a_damaged_save_is_refused_or_plays_to_its_end(data, value):
    state = new(3, seed=1, deck=DECK, finish=6)
    state, _ = state.apply(Answer(state.waiting[0], "non"))
    save = json.loads(state.to_json())
    node, key = data.draw(st.sampled_from(list(places(save))))
    node[key] = value
    try:
        state = from_json(json.dumps(save))
    except InputError:
        return
    assert finished(state).view(0).over
