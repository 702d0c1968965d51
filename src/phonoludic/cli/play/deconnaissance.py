"""Déconnaissance at the keyboard. The screen shows every riddle, whoever the reader is."""

import math
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from phonoludic.cli.play.deconnaissance_screen import Screen
from phonoludic.cli.play.deconnaissance_sentences import SENTENCES
from phonoludic.cli.play.sitting import Sitting
from phonoludic.cli.user_files import notices_about
from phonoludic.games.deconnaissance import (
    Advance,
    Answer,
    Bot,
    Move,
    Overrule,
    Pass,
    State,
    from_json,
    move_from_dict,
    new,
    read_deck,
)

__all__ = ["OPTIONS", "from_json", "play", "start"]
OPTIONS = ("reader", "themes", "difficulty")


def start(players: int, humans: int, arguments: Namespace, **options: Any) -> State:
    """Return a new game. One person would sit out each riddle that they read, so none does."""
    path = arguments.deck
    deck = read_deck(path, notice=notices_about(path)) if path else None
    options.setdefault("reader", "computer" if humans == 1 else "player")
    return new(players, deck=deck, second_try=not arguments.strict, **options)


def play(sitting: Sitting[State]) -> None:
    """Play to the end of the game."""
    sitting.sentences = SENTENCES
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
            if state.view(None).closed:
                self._end_riddle()
            elif people and not (bots and self.time_is_up):
                self._ask_for_answer(people, timed=bool(bots))
            else:
                self._apply(self.bot.move(state, state.race(bots)[0]))

    def _apply(self, move: Move | None) -> None:
        events = [] if move is None else self.sitting.apply(move)
        if any(event.kind in ("riddle", "clue") for event in events):
            self.deadline, self.time_is_up = None, False
        elif events and events[0].kind == "answered" and events[0]["verdict"] == "unclear":
            self.deadline = None  # a second try needs time too
        self.screen.events(events)

    def _ask_for_answer(self, people: Sequence[int], *, timed: bool) -> None:
        sitting = self.sitting
        name = sitting.name(people[0]) if len(people) == 1 else sitting.worded("anyone")
        prompt, seconds = sitting.worded("prompt", name=name), None
        if timed:
            self.deadline = self.deadline or time.monotonic() + sitting.wait
            seconds = max(0.0, self.deadline - time.monotonic())
            prompt = sitting.worded("timed_prompt", name=name, seconds=math.ceil(seconds))
        line, self.read_ahead = self.read_ahead or sitting.ask(prompt, seconds), None
        if line is None:
            self.time_is_up = True
            sitting.tell("time")
        elif line == "/pass":
            for player in people:
                self._apply(Pass(player))
        elif line == "/hint":
            sitting.hint(people[0])
        elif line.startswith("/"):
            self._command(line)
        elif sitting.is_move(line):
            self._apply(sitting.move_in(line, move_from_dict))
        elif (speaker := sitting.which_of(people, "who")) is not None:
            self._apply(Answer(speaker, line))

    def _end_riddle(self) -> None:
        """Leave people the time to read the answer, and to overrule, before a pawn moves."""
        sitting = self.sitting
        if sitting.people:
            key = "go_on_or_overrule" if self._overrules() else "go_on"
            line, self.read_ahead = self.read_ahead or sitting.ask(sitting.worded(key)) or "", None
            if line in ("/overrule", "/help", "/resign"):
                self._command(line)
                return
            if sitting.is_move(line):
                move = sitting.move_in(line, move_from_dict)
                if not isinstance(move, Answer | Pass):
                    self._apply(move)
                    return
            # A script needs no pause, so its next answer must not be lost to one.
            if line != "/pass" and not sitting.keyboard.is_terminal:
                self.read_ahead = line
        self._apply(Advance(sitting.state.waiting[0]))

    def _command(self, command: str) -> None:
        if command == "/overrule":
            self._overrule()
        elif command == "/resign":
            self._apply(self.sitting.resignation())
        else:
            self.screen.help()
            self.screen.riddle()

    def _overrules(self) -> list[Overrule]:
        """The people decide for whoever may overrule, since a bot has no opinion."""
        state = self.sitting.state
        moves = (move for player in range(state.players) for move in state.legal_moves(player))
        by_turn = {move.turn: move for move in moves if isinstance(move, Overrule)}
        return [by_turn[turn] for turn in sorted(by_turn)]

    def _overrule(self) -> None:
        sitting, moves = self.sitting, self._overrules()
        if not moves:
            sitting.refuse(None, "no_ruling", sitting.worded("no_answer"))
        elif len(moves) == 1:
            self._apply(moves[0])
        else:
            for number, move in enumerate(moves, start=1):
                said = sitting.state.view(None).answers[move.turn]
                key = "refuse" if said.verdict == "correct" else "accept"
                sitting.tell(key, number=number, answer=said.text, name=sitting.name(said.player))
            if chosen := sitting.number(sitting.worded("which"), range(1, len(moves) + 1)):
                self._apply(moves[chosen - 1])
