"""The rules: a state, and the state that each move leads to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from phonoludic.errors import InputError
from phonoludic.games.deconnaissance.board import FINISH, Board, checked_board
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck, shipped_deck
from phonoludic.games.deconnaissance.luck import die, first_reader, shuffled
from phonoludic.games.deconnaissance.moves import Advance, Answer, Move, Overrule, Pass
from phonoludic.games.deconnaissance.round import INEXACT, MAX_ROUNDS, Outcome, Round, Turn
from phonoludic.games.deconnaissance.saved import Saved, read, written
from phonoludic.games.deconnaissance.view import View
from phonoludic.games.engine import Event, IllegalMoveError, check_player, check_table
from phonoludic.judging.judge import MAX_PHRASE, judge
from phonoludic.text.typed import checked_text

_Step = tuple["State", list[Event]]


@dataclass(frozen=True)
class State:
    """A game at one moment. It holds the answers: show players a `view`."""

    seed: int
    board: Board
    second_try: bool
    deck: tuple[Riddle, ...] = field(repr=False)
    pile: tuple[int, ...] = field(repr=False)  # places in the deck; the first is being played
    round: Round
    over: bool = False

    @property
    def players(self) -> int:
        """How many play."""
        return len(self.round.starts)

    @property
    def riddle(self) -> Riddle:
        """The riddle being played, answer included."""
        return self.deck[self.pile[0]]

    @property
    def roll(self) -> int:
        """What the reader rolled for this riddle."""
        return die(self.seed, self.round.number)

    @property
    def positions(self) -> tuple[int, ...]:
        """Each pawn's square."""
        roll = self.roll
        return tuple(
            self.board.step(start, -roll * self.round.setbacks(player))
            for player, start in enumerate(self.round.starts)
        )

    @property
    def winner(self) -> int | None:
        """Who won, or None during the game and in a draw."""
        positions = self.positions
        best = max(positions)
        return positions.index(best) if self.over and positions.count(best) == 1 else None

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who the game is waiting for: several in a challenge, the reader on a closed riddle."""
        if self.over:
            return ()
        if self.round.closed:
            return (self.round.reader,)
        return self.round.yet_to_answer()[: None if self.round.challenge else 1]

    @property
    def opening(self) -> tuple[Event, ...]:
        """The events of the set-up: the rolls for who reads first, and the first riddle."""
        _, rolls = first_reader(self.seed, self.players)
        first = _dealt(self.players, self.seed, self.board, self.second_try, self.deck)
        return (*rolls, _riddle_read(first))

    def legal_moves(self, player: int) -> list[Move]:
        """List a player's moves. `Answer(player)` stands for any text."""
        check_player(player, self.players)
        moves: list[Move] = []
        if player in self.waiting:
            moves += [Advance(player)] if self.round.closed else [Answer(player), Pass(player)]
        if player == self.round.reader and not self.over:
            turns = enumerate(self.round.turns)
            moves += [Overrule(player, at) for at, turn in turns if turn.outcome != "passed"]
        return moves

    def apply(self, move: Move) -> tuple["State", list[Event]]:
        """Return the next state and what happened, or raise IllegalMoveError."""
        if not isinstance(move, Move):
            raise IllegalMoveError("move", f"{type(move).__name__} is no move of Déconnaissance")
        check_player(move.player, self.players)
        if self.over:
            raise IllegalMoveError("over", "the game is over")
        if isinstance(move, Answer | Pass):
            self._check_turn(move.player)
            if isinstance(move, Answer):
                return self._answer(move)
            return self._record(move.player, "", "passed", Event("passed", player=move.player))
        if move.player != self.round.reader:
            raise IllegalMoveError("reader", "only the reader overrules, or ends a riddle")
        return self._overrule(move) if isinstance(move, Overrule) else self._advance()

    def view(self, player: int) -> View:
        """Return what a player may see."""
        check_player(player, self.players)
        return View(
            player=player,
            positions=self.positions,
            finish=self.board.finish,
            challenges=self.board.challenges,
            number=self.round.number,
            reader=self.round.reader,
            roll=self.roll,
            challenge=self.round.challenge,
            theme=self.riddle.theme,
            definition=self.riddle.definition,
            clue=self.riddle.clue if self.round.clue_read else None,
            turns=tuple((turn.player, turn.outcome) for turn in self.round.turns),
            waiting=self.waiting,
            closed=self.round.closed,
            over=self.over,
            winner=self.winner,
        )

    def to_json(self) -> str:
        """Return the whole game, deck included."""
        return written(
            Saved(
                self.seed, self.board, self.second_try, self.deck, self.pile, self.round, self.over
            )
        )

    @classmethod
    def from_json(cls, text: str) -> "State":
        """Return a saved game. A damaged or newer one is an InputError."""
        return cls(**read(text)._asdict())

    def _check_turn(self, player: int) -> None:
        if self.round.closed:
            raise IllegalMoveError("closed", "this riddle's answer has been shown")
        if player == self.round.reader:
            raise IllegalMoveError("reader", "the reader never answers")
        if any(t.player == player and t.outcome == "no_wordplay" for t in self.round.turns):
            raise IllegalMoveError("lost_turn", "giving the original lost this player the turn")
        if player not in self.round.yet_to_answer():
            raise IllegalMoveError("one_answer", "each has one answer before the clue, one after")
        if player not in self.waiting:
            raise IllegalMoveError("order", "players answer in turn, from the reader's left")

    def _answer(self, move: Answer) -> _Step:
        try:
            text = checked_text(move.text, "the answer", MAX_PHRASE)
        except InputError as error:
            raise IllegalMoveError("answer", str(error)) from None
        riddle = self.riddle
        judgement = judge(text, riddle.wordplays, original=riddle.original or None)
        outcome: Outcome = judgement.verdict.value
        if outcome == "unclear" and (not self.second_try or self.round.has_tried(move.player)):
            outcome = "wrong"
        event = Event(
            "answered",
            player=move.player,
            answer=text,
            wordplay=riddle.wordplay,
            original=riddle.original or None,
            verdict=outcome,
            reason=judgement.reason.value,
            turn=len(self.round.turns),
        )
        return self._record(move.player, text, outcome, event)

    def _record(self, player: int, answer: str, outcome: Outcome, event: Event) -> _Step:
        """Add a turn, then read the clue or show the answer if it is time to."""
        turn = Turn(player, answer, outcome, self.round.clue_read)
        now = replace(self.round, turns=(*self.round.turns, turn))
        events = [event]
        if now.challenge and outcome in INEXACT:
            events.append(self._moved(player, replace(self, round=now).positions[player]))
        if outcome != "correct" and not now.yet_to_answer():
            with_clue = replace(now, clue_read=True)
            if with_clue.yet_to_answer():
                now = with_clue
                events.append(Event("clue", clue=self.riddle.clue))
        if outcome == "correct" or not now.yet_to_answer():
            now = replace(now, closed=True)
            events.append(self._revealed())
        return replace(self, round=now), events

    def _overrule(self, move: Overrule) -> _Step:
        if type(move.turn) is not int or move not in self.legal_moves(move.player):
            raise IllegalMoveError("overrule", "this riddle has no such answer to overrule")
        turn = self.round.turns[move.turn]
        turn = replace(turn, outcome="wrong" if turn.outcome == "correct" else "correct")
        # Nobody would have spoken after a right answer, and nobody may once it has been shown.
        now = replace(self.round, turns=(*self.round.turns[: move.turn], turn), closed=True)
        state = replace(self, round=now)
        events = [Event("overruled", player=turn.player, answer=turn.answer, verdict=turn.outcome)]
        for player, (start, end) in enumerate(zip(self.positions, state.positions, strict=True)):
            if start != end:
                events.append(self._moved(player, end))
        return state, events if self.round.closed else [*events, self._revealed()]

    def _advance(self) -> _Step:
        now = self.round
        if not now.closed:
            raise IllegalMoveError("open", "someone may still answer this riddle")
        solved = now.solver is not None
        player = now.reader if now.solver is None else now.solver
        positions = list(self.positions)
        squares = self.roll * (2 if solved and now.challenge else 1)
        end = positions[player] = self.board.step(positions[player], squares)
        moved = self._moved(player, end)
        if end == self.board.finish or now.number + 1 == MAX_ROUNDS:
            last = replace(now, starts=tuple(positions), turns=())
            state = replace(self, round=last, over=True)
            return state, [moved, Event("ended", winner=state.winner)]
        following = Round(
            now.number + 1,
            (now.reader + 1) % self.players,
            tuple(positions),
            challenge=end in self.board.challenges,
        )
        pile = self.pile[1:] if solved else (*self.pile[1:], self.pile[0])
        events = [moved] if pile else [moved, Event("reshuffled")]
        pile = pile or shuffled(self.seed, following.number, len(self.deck))
        state = replace(self, round=following, pile=pile)
        return state, [*events, _riddle_read(state)]

    def _revealed(self) -> Event:
        riddle = self.riddle
        return Event(
            "revealed",
            wordplay=riddle.wordplay,
            original=riddle.original or None,
            author=riddle.author or None,
        )

    def _moved(self, player: int, end: int) -> Event:
        start, challenge = self.positions[player], self.round.challenge
        return Event(
            "moved", player=player, roll=self.roll, start=start, end=end, challenge=challenge
        )


def new(
    players: int,
    *,
    seed: int,
    deck: Iterable[Riddle] | None = None,
    finish: int = FINISH,
    challenges: Iterable[int] | None = None,
    second_try: bool = True,
) -> State:
    """Start a game, with the first riddle read.

    `finish` is the square of ARRIVÉE, and `challenges` are the DÉFI squares. With `second_try`,
    an unclear answer gets one more.
    """
    check_table(players, seed)
    riddles = shipped_deck() if deck is None else checked_deck(deck)
    return _dealt(players, seed, checked_board(finish, challenges), bool(second_try), riddles)


def from_json(text: str) -> State:
    """Return a saved game. A damaged or newer one is an InputError."""
    return State.from_json(text)


def _riddle_read(state: State) -> Event:
    return Event(
        "riddle",
        reader=state.round.reader,
        roll=state.roll,
        challenge=state.round.challenge,
        theme=state.riddle.theme,
        definition=state.riddle.definition,
    )


def _dealt(
    players: int, seed: int, board: Board, second_try: bool, deck: tuple[Riddle, ...]
) -> State:
    reader, _ = first_reader(seed, players)
    first = Round(0, reader, (0,) * players)
    return State(seed, board, second_try, deck, shuffled(seed, 0, len(deck)), first)
