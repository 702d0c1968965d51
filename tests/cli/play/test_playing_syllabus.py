import json
import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from terminal import Screen, pexpect, spawn

from phonoludic import PhonoludicError
from phonoludic.games import syllabus
from phonoludic.games.syllabus import Bot, Lay, Pass, Veto

seats = st.integers(-1, 6)
wild_moves = (
    st.builds(Pass, seats)
    | st.builds(Veto, seats)
    | st.builds(
        Lay,
        seats,
        st.integers(0, 46),
        st.tuples(st.integers(-2, 2), st.integers(-2, 2)),
        st.integers(-1, 4),
        st.lists(st.sampled_from(["marron", "table", ""]), max_size=2).map(tuple),
        st.none() | seats,
        st.booleans(),
    )
)


class Game(RuleBasedStateMachine):
    @initialize(
        players=st.integers(2, 6),
        seed=st.integers(0, 99),
        rules=st.sampled_from(["standard", "forts-en-theme"]),
    )
    def deal(self, players, seed, rules):
        self.state = syllabus.new(players, seed=seed, rules=rules)

    @precondition(lambda self: not self.state.over)
    @rule(seat=st.integers(0, 5), pick=st.integers(0, 999))
    def play_a_legal_move(self, seat, pick):
        if moves := self.state.legal_moves(seat % self.state.players):
            move = moves[pick % len(moves)]
            saved = syllabus.from_json(self.state.to_json())
            self.state, events = self.state.apply(move)
            assert saved.apply(move) == (self.state, events)

    @rule(move=wild_moves)
    def try_any_move(self, move):
        before = self.state.to_json()
        try:
            self.state, _ = self.state.apply(move)
        except PhonoludicError:
            assert self.state.to_json() == before

    @invariant()
    def every_tile_is_either_seen_or_face_down(self):
        position = syllabus.from_json(self.state.to_json())
        assert position == self.state
        view = self.state.view(0)
        seen = [tile.tile for tile in (*view.table, *view.unused, view.turned) if tile]
        hidden = [tile for pile in (*position.piles, position.stock) for tile in pile]
        assert sorted(seen + hidden) == list(range(46))

    @invariant()
    def no_word_is_accepted_twice(self):
        words = self.state.view(0).words
        assert len(set(map(str.lower, words))) == len(words)

    def teardown(self):
        """Every game ends: passing uses up the tiles."""
        state = getattr(self, "state", None)
        for _ in range(46 * 7):
            if state and not state.over:
                state, _ = state.apply(Pass(state.waiting[0]))
        assert not state or state.over


Game.TestCase.settings = settings(max_examples=25, stateful_step_count=30)
TestGame = Game.TestCase


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_play_legal_moves_to_a_win(level):
    state = syllabus.new(3, seed=5, rules="forts-en-theme")
    while not state.over:
        seat = state.waiting[0]
        state, _ = state.apply(Bot(level).move(state, seat))
    assert state.winner is not None
    assert pickle.loads(pickle.dumps(state)) == state


def test_a_seed_repeats_its_game_and_a_resumed_one_goes_on_identically(shell, tmp_path):
    command = ("play", "syllabus", "--json")
    whole = shell(*command, "--seed", 4, "--bots", 2, stdin="\n" * 200)[1]
    events = [json.loads(line) for line in whole.splitlines()]
    assert (events[0]["event"], events[-1]["event"]) == ("dealt", "ended")
    save = tmp_path / "game.json"
    start = shell(*command, "--seed", 4, "--bots", 2, "--save", save, stdin="\n" * 5)[1]
    assert start + shell(*command, "--resume", save, stdin="\n" * 200)[1] == whole


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"format": 2', '"format": 9'), "newer"),
        (lambda text: text.replace('"rotation": ', '"rotation": 1'), "damaged"),
        (lambda text: text.replace('"syllabus"', '"chess"'), "not of syllabus"),
    ],
)
@pytest.mark.parametrize("option", ["--resume", "--save"])
def test_a_damaged_or_newer_save_is_a_clear_error_and_is_left_as_it_was(
    shell, tmp_path, change, message, option
):
    save = tmp_path / "game.json"
    shell("play", "syllabus", "--humans", 0, "--seed", 1, "--json", "--save", save)
    save.write_text(
        damaged := change(save.read_text("utf-8")).replace('"rotation": 10', '"rotation": 9'),
        "utf-8",
    )
    status, _, err = shell("play", "syllabus", option, save)
    assert (status, save.read_text("utf-8")) == (2, damaged)
    assert message in err


def test_a_whole_game_in_french_can_be_read_in_80_by_24(tmp_path):
    save = tmp_path / "game.json"
    game = spawn("play", "syllabus", "--seed", 2, "--level", "easy", "--lang", "fr", "--save", save)
    screen = Screen(game)
    while prompt := screen.prompt():
        if not prompt.startswith("Votre mot"):
            game.sendline("2" if "aucun" in prompt else "1")
            continue
        state = syllabus.from_json(save.read_text("utf-8"))
        view, shown = state.view(0), str(screen)
        face_up = [card for tile in (view.turned, *view.unused) if tile for card in tile.cards]
        needed = ["Tuiles restantes", *view.free_cards, *face_up, *view.words[-3:]]
        assert [text for text in needed if text not in shown] == []
        move = state.legal_moves(0)[0]
        game.sendline(", ".join(move.words) if isinstance(move, Lay) else "")
    assert "Joueur 1 gagne !" in str(screen)
    assert len(view.table) > 17


def test_arrow_keys_edit_the_line():
    game = spawn("play", "syllabus", "--seed", 2)
    screen = Screen(game)
    screen.prompt()
    game.sendline("zorlub" + "\x1b[D" * 3 + "g")
    screen.prompt()
    assert 'No two cards make "zorglub".' in str(screen)
    game.close()


def test_half_typed_text_does_not_outlive_a_time_out():
    game = spawn("play", "syllabus", "--seed", 2, "--wait", 2)
    screen = Screen(game)
    screen.prompt()
    game.send("demi")
    game.expect("Time is up")
    screen.prompt()
    game.sendline("zorglub")
    game.expect_exact('No two cards make "zorglub".')
    game.close()


def test_ctrl_c_and_a_late_answer_lose_nothing(tmp_path):
    save = tmp_path / "game.json"
    game = spawn("play", "syllabus", "--seed", 2, "--wait", 0.3, "--save", save)
    game.expect("Time is up")
    game.expect("Your word")
    game.sendintr()
    game.expect(pexpect.EOF)
    assert "--resume" in game.before
    assert "Traceback" not in game.before
    assert json.loads(save.read_text("utf-8"))["moves"]


@pytest.mark.parametrize(("vote", "following"), [("n", "Enter to go on"), ("y", "Your word")])
def test_the_winning_word_is_vetoed_only_if_both_people_agree(tmp_path, vote, following):
    save = json.loads(syllabus.new(2, seed=0).to_json()) | {"tiles": [["ROND"], ["PEAU"], ["MÂT"]]}
    (tmp_path / "save").write_text(json.dumps(save), "utf-8")
    game = spawn("play", "syllabus", "--resume", tmp_path / "save", "--humans", 2)
    screen = Screen(game)
    for line in ("1 MÂT + ROND", "/overrule", "2", vote):
        screen.prompt()
        game.sendline(line)
    assert screen.prompt().startswith(following)
    assert "Player 1 wins!" in str(screen)
    game.close()
