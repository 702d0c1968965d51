"""Déconnaissance at the keyboard. The screen shows every riddle, whoever the reader is."""

import math
import re
from typing import ClassVar

from phonoludic.cli.output import worded
from phonoludic.cli.play import deconnaissance_screen as screen
from phonoludic.cli.play.host import Host
from phonoludic.games.deconnaissance import Advance, Answer, Event, Overrule
from phonoludic.messages import Message, quoted

_ANSWERING = r'"move"\s*:\s*"(answer|pass)"'  # a move as JSON that is meant for the next riddle


class DeconnaissanceHost(Host):
    """In a challenge the people answer first, and then the bots."""

    STRICT: ClassVar = {"second_try": False}
    _read_ahead: str | None = None

    def begin(self, *, resumed: bool) -> None:
        self.console.show("DÉCONNAISSANCE", "strong")
        if self.sitting.people:
            screen.show_help(self)
        if not resumed:
            screen.show_rolls(self)
        screen.show_riddle(self)

    def line(self, seconds: float | None) -> str | None:
        if self.sitting.is_closed:
            return self._line_after_riddle()
        people = self.awaited
        name = self.name(people[0]) if len(people) == 1 else Message("Anyone")
        prompt = Message("{name}, your answer>", name=name)
        if seconds is not None:
            timed = Message("{name} ({seconds} s before the bots)>")
            prompt = timed.given(name=name, seconds=math.ceil(seconds))
        line, self._read_ahead = self._read_ahead or self.console.ask(prompt, seconds), None
        return line

    def act(self, line: str) -> None:
        if line == "/overrule":
            self._overrule()
        elif line == "/pass":
            self.apply(Advance(self.awaited[0]))
        elif line.startswith("/"):
            screen.show_help(self)
            screen.show_riddle(self)
        elif (who := self.which_of(self.awaited, Message("Who answered? {choices}>"))) is not None:
            self.apply(Answer(who, line))

    def tell(self, event: Event) -> None:
        screen.tell(self, event)

    def end(self) -> None:
        screen.show_ending(self)

    def _line_after_riddle(self) -> str:
        """Leave people the time to read the solution, and to overrule, before a pawn moves."""
        prompt = Message("Enter to go on>")
        if self._overrules():
            prompt = Message("Enter to go on, or /overrule>")
        line, self._read_ahead = self._read_ahead or self.console.ask(prompt) or "", None
        is_move = self.console.is_json(line) and not re.search(_ANSWERING, line)
        if is_move or line in ("/overrule", "/help", "/resign", "/pass"):
            return line
        # A script needs no pause, so its next answer must not be lost to one.
        self._read_ahead = None if self.console.keyboard.is_terminal else line
        return "/pass"

    def _overrules(self) -> list[Overrule]:
        """The people decide for whoever may overrule, since a bot has no opinion."""
        state = self.sitting.state
        moves = (move for player in range(state.players) for move in state.legal_moves(player))
        by_turn = {move.turn: move for move in moves if isinstance(move, Overrule)}
        return [by_turn[turn] for turn in sorted(by_turn)]

    def _overrule(self) -> None:
        console, moves = self.console, self._overrules()
        if not moves:
            nothing = Message("This riddle has no answer to overrule.")
            self.refuse(None, "no_ruling", worded(nothing))
        elif len(moves) == 1:
            self.apply(moves[0])
        else:
            for number, move in enumerate(moves, start=1):
                said = self.sitting.shown.answers[move.turn]
                choice = Message("{number}. Accept {answer} ({name})")
                if said.verdict == "correct":
                    choice = Message("{number}. Refuse {answer} ({name})")
                name = self.name(said.player)
                console.say(choice.given(number=number, answer=quoted(said.text), name=name))
            prompt = Message("Its number, or Enter to cancel>")
            if chosen := console.number(prompt, range(1, len(moves) + 1)):
                self.apply(moves[chosen - 1])
