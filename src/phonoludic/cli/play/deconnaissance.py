"""Déconnaissance at the keyboard. The computer reads every riddle, whoever the reader is."""

import math
import sys
import time
from argparse import Namespace
from collections.abc import Sequence

from phonoludic.cli.options import notices_about
from phonoludic.cli.play.deconnaissance_screen import Screen
from phonoludic.cli.play.sitting import Sitting
from phonoludic.games.deconnaissance import (
    Advance,
    Answer,
    Bot,
    IllegalMoveError,
    Move,
    Overrule,
    Pass,
    State,
    from_json,
    new,
    read_deck,
)
from phonoludic.games.engine import chance

__all__ = ["from_json", "play", "start"]


def start(players: int, seed: int, arguments: Namespace) -> State:
    """Return a new game with the command's options."""
    path = arguments.deck
    deck = read_deck(path, notice=notices_about(path)) if path else None
    return new(players, seed=seed, deck=deck, second_try=not arguments.strict)


def play(sitting: Sitting[State]) -> None:
    """Play to the end of the game."""
    _Table(sitting).play()


class _Table:
    """Asks the people for their moves, and holds the bots back in a challenge."""

    def __init__(self, sitting: Sitting[State]) -> None:
        self.sitting = sitting
        self.screen = Screen(sitting)
        self.bot = Bot(sitting.level)
        self.deadline: float | None = None  # when the bots may answer a challenge
        self.time_is_up = False
        self.read_ahead: str | None = None

    def play(self) -> None:
        self.screen.opening()
        while not (state := self.sitting.state).over:
            people = [player for player in state.waiting if player < self.sitting.humans]
            bots = [player for player in state.waiting if player not in people]
            if state.round.closed:
                self._end_riddle()
            elif people and not (bots and self.time_is_up):
                self._ask_for_answer(people, timed=bool(bots))
            else:
                luck = chance(state.seed, "quickest", state.round.number, len(state.round.turns))
                self._apply(self.bot.move(state, luck.choice(bots)))

    def _apply(self, move: Move) -> None:
        try:
            events = self.sitting.apply(move)
        except IllegalMoveError as error:
            self.screen.tell("illegal", text=error)
            return
        if any(event.kind in ("riddle", "clue") for event in events):
            self.deadline, self.time_is_up = None, False
        elif events[0].kind == "answered" and events[0]["verdict"] == "unclear":
            self.deadline = None  # a second try needs time too
        self.screen.events(events)

    def _ask_for_answer(self, people: Sequence[int], *, timed: bool) -> None:
        name = self.sitting.name(people[0]) if len(people) == 1 else self.screen.worded("anyone")
        prompt, seconds = self.screen.worded("prompt", name=name), None
        if timed:
            self.deadline = self.deadline or time.monotonic() + self.sitting.wait
            seconds = max(0.0, self.deadline - time.monotonic())
            prompt = self.screen.worded("timed_prompt", name=name, seconds=math.ceil(seconds))
        line, self.read_ahead = self.read_ahead or self.sitting.ask(prompt, seconds), None
        if line is None:
            self.time_is_up = True
            self.screen.tell("time")
        elif line == "/pass":
            for player in people:
                self._apply(Pass(player))
        elif line.startswith("/"):
            self._command(line)
        elif (speaker := self._who(people)) is not None:
            self._apply(Answer(speaker, line))

    def _who(self, people: Sequence[int]) -> int | None:
        if len(people) == 1:
            return people[0]
        numbers = sorted(player + 1 for player in people)
        prompt = self.screen.worded("who", choices=", ".join(map(str, numbers)))
        number = self._choose(prompt, numbers)
        return None if number is None else number - 1

    def _choose(self, prompt: str, numbers: Sequence[int]) -> int | None:
        """Ask until one of the numbers is typed. An empty line cancels."""
        while (line := self.sitting.ask(prompt)) not in (None, "/pass"):
            if line in map(str, numbers):
                return int(line or "")
        return None

    def _end_riddle(self) -> None:
        """Leave people the time to read the answer, and to overrule, before a pawn moves."""
        if self.sitting.humans:
            key = "go_on_or_overrule" if self._overrules() else "go_on"
            line = self.read_ahead or self.sitting.ask(self.screen.worded(key))
            if line in ("/overrule", "/help"):
                self._command(line)
                return
            # A script needs no pause, so its next answer must not be lost to one.
            if line != "/pass" and not sys.stdin.isatty():
                self.read_ahead = line
        self._apply(Advance(self.sitting.state.round.reader))

    def _command(self, command: str) -> None:
        if command == "/hint":
            self.screen.hint()
        elif command == "/overrule":
            self._overrule()
        else:
            self.screen.help()
            self.screen.riddle()

    def _overrules(self) -> list[Overrule]:
        state = self.sitting.state
        moves = state.legal_moves(state.round.reader)
        return [move for move in moves if isinstance(move, Overrule)]

    def _overrule(self) -> None:
        """The people decide for the reader, since a bot has no opinion."""
        moves = self._overrules()
        if not moves:
            self.screen.tell("no_answer")
        elif len(moves) == 1:
            self._apply(moves[0])
        else:
            for number, move in enumerate(moves, start=1):
                turn = self.sitting.state.round.turns[move.turn]
                key = "refuse" if turn.outcome == "correct" else "accept"
                name = self.sitting.name(turn.player)
                self.screen.tell(key, number=number, answer=turn.answer, name=name)
            if chosen := self._choose(self.screen.worded("which"), range(1, len(moves) + 1)):
                self._apply(moves[chosen - 1])
