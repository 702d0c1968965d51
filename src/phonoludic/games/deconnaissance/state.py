"""A game of Déconnaissance as its callers see it: legal moves, views and saves."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from phonoludic.games.deconnaissance import turns
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck, shipped_deck
from phonoludic.games.deconnaissance.game import Game
from phonoludic.games.deconnaissance.luck import first_reader, shuffled
from phonoludic.games.deconnaissance.moves import Advance, Answer, Move
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.round import Round
from phonoludic.games.deconnaissance.saving import GAME, read, written
from phonoludic.games.deconnaissance.selection import drawn
from phonoludic.games.deconnaissance.view import Said, Solution, View
from phonoludic.games.engine import MIN_PLAYERS, Event, chance, check_player, check_table
from phonoludic.games.moves import Pass
from phonoludic.games.options import taking
from phonoludic.messages import Message
from phonoludic.phonology.accent import as_accent


@dataclass(frozen=True)
class State(Game):
    """A game at one moment. It holds the answers: show players a `view`."""

    game: ClassVar[str] = GAME

    @property
    def opening(self) -> tuple[Event, ...]:
        """The events of the set-up: the rolls for who reads first, and the first riddle."""
        first, rolls = _first_round(self.seed, self.players, self.round.all_answer)
        start = replace(self, pile=(0,), round=first)
        return (*rolls, turns.riddle_read(start))

    def legal_moves(self, player: int) -> list[Move]:
        """List a player's moves, but for Resign. `Answer(player)` stands for any text."""
        check_player(player, self.players)
        moves: list[Move] = []
        if player in self.waiting:
            moves += [Advance(player)] if self.round.closed else [Answer(player), Pass(player)]
        return [*moves, *turns.overrules(self, player)]

    def apply(self, move: Move) -> tuple["State", list[Event]]:
        """Return the next state and what happened, or raise IllegalMoveError."""
        state, events = turns.after(self, move)
        return replace(state, step=self.step + 1), events

    def race(self, players: Iterable[int]) -> list[int]:
        """Return some players in the order in which they would speak up, as the seed has it."""
        order = list(players)
        chance(self.seed, "quickest", self.round.number, len(self.round.turns)).shuffle(order)
        return order

    def hint(self, player: int, language: str = "en") -> str | None:
        """Give the wordplay's first letters, or None if the player has no answer left to give."""
        check_player(player, self.players)
        now = self.round
        if self.over or now.closed or player not in replace(now, clue_read=True).yet_to_answer():
            return None
        letters = re.sub(r"(?<=\w)\w", "_", self.riddle.wordplay)
        return Message("First letters: {letters}", letters=letters).explain(language)

    @property
    def solution(self) -> Solution:
        """The present riddle's answer, for the host alone."""
        riddle = self.riddle
        original, author = riddle.original or None, riddle.author or None
        return Solution(riddle.wordplay, original, author, riddle.alternatives, riddle.mechanism)

    def view(self, player: int | None) -> View:
        """Return what a player may see, or a spectator for None."""
        view = self._public_view
        if player is None:
            return view
        check_player(player, self.players)
        solution = self.solution if player == self.reader else view.solution
        return replace(view, player=player, solution=solution)

    @cached_property
    def _public_view(self) -> View:
        now, riddle, counted = self.round, self.riddle, self.round.counted
        said = [
            Said(at, turn.player, turn.answer, turn.outcome, turn.after_clue, at in now.overruled)
            for at, turn in enumerate((*counted, *now.turns[len(counted) :]))
        ]
        return View(
            player=None,
            positions=self.positions,
            finish=self.options.finish,
            challenges=self.options.red_squares,
            number=now.number,
            reader=self.reader,
            roll=self.roll,
            challenge=now.challenge,
            theme=riddle.theme,
            definition=riddle.definition,
            clue=riddle.clue if now.clue_read else None,
            turns=tuple((turn.player, turn.outcome) for turn in counted),
            waiting=self.waiting,
            closed=now.closed,
            over=self.over,
            winner=self.winner,
            answers=tuple(said[: len(counted)]),
            solution=self.solution if now.closed else None,
            solver=now.solver,
            difficulty=riddle.difficulty,
            names=self.names,
            resigned=now.resigned,
            accent=as_accent(self.options.accent).name,
            family=self.options.family,
            step=self.step,
            undone=tuple(said[len(counted) :]),
            advance=self.advance if now.closed and not self.over else None,
            spoilt=now.spoilt,
            ending=self._ending() if self.over else None,
        )

    def _ending(self) -> str:
        if self.options.finish in self.positions:
            return "arrival"
        return "resignations" if self.round.is_deserted else "last_riddle"

    def rematch(self, seed: int) -> "State":
        """Return a new game with the same options. It goes on with the riddles not yet read."""
        unread = self.pile[1:]
        order = dict.fromkeys([*unread, *shuffled(seed, 0, len(self.deck))])
        deck = tuple(self.deck[place] for place in order)
        return _started(self.players, seed, self.options, deck, len(unread) or len(deck))

    def to_json(self) -> str:
        """Return the whole game, with the riddles that it may still need."""
        return written(self)

    @classmethod
    def from_json(cls, text: str) -> "State":
        """Return a saved game. A damaged or newer one is an InputError."""
        return cls(**vars(read(text)))


@taking(Options)
def new(players: int, seed: int, options: Options) -> State:
    """Start a game, with the first riddle read."""
    deck = shipped_deck() if options.deck is None else checked_deck(options.deck)
    deck = drawn(deck, options, seed)
    return _started(players, seed, options, deck, len(deck))


from_json = State.from_json
riddles = shipped_deck


def _started(
    players: int, seed: int, options: Options, deck: tuple[Riddle, ...], unread: int
) -> State:
    all_answer = options.reader == "computer"
    check_table(players, seed, 1 if all_answer else MIN_PLAYERS)
    options.check_names(players)
    first, _ = _first_round(seed, players, all_answer)
    return State(seed, options, deck, tuple(range(unread)), first)


def _first_round(seed: int, players: int, all_answer: bool) -> tuple[Round, list[Event]]:
    reader, rolls = (0, []) if all_answer else first_reader(seed, players)
    return Round(0, reader, (0,) * players, all_answer=all_answer), rolls
