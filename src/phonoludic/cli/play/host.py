"""What runs a game at the keyboard: the one loop, and all that both games do alike."""

import math
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from phonoludic.cli.output import LANGUAGE, worded
from phonoludic.cli.play.console import Console, Stopped
from phonoludic.cli.play.save_file import SaveFile
from phonoludic.declared import parsed
from phonoludic.games.deconnaissance import Advance, Overrule
from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.moves import Pass, Resign
from phonoludic.games.pace import Due, due_at
from phonoludic.games.sitting import Sitting
from phonoludic.games.votes import is_overrule
from phonoludic.messages import InputError, Message, quoted

_UNTOLD = ("went_on", "final")  # at one keyboard, everyone goes on at once


def new_seed() -> int:
    """Return a seed that is short enough to type again."""
    return secrets.randbelow(1_000_000)


def seat_name(player: int, people: int) -> str:
    """Return what the screen calls a player who has no name. It counts from 1, as people do."""
    title = Message("Player {number}") if player < people else Message("Bot {number}")
    return worded(title.given(number=player + 1))


class Host(ABC):
    """Asks the people for their moves, lets the bots play when it is time, and saves."""

    STRICT: ClassVar[dict[str, object]]  # the options that --strict stands for

    def __init__(self, sitting: Sitting, console: Console, file: SaveFile | None) -> None:
        self.sitting = sitting
        self.console = console
        self._file = file
        self._deadlines: dict[object, float] = {}

    @abstractmethod
    def begin(self, *, resumed: bool) -> None:
        """Show the start of a new game, or where a resumed one stands."""

    @abstractmethod
    def line(self, seconds: float | None) -> str | None:
        """Show what the people need, and return what they type in time."""

    @abstractmethod
    def act(self, line: str) -> None:
        """Do what a line asks, when that differs from one game to the other."""

    @abstractmethod
    def tell(self, event: Event) -> None:
        """Show something that has happened."""

    @abstractmethod
    def end(self) -> None:
        """Show how the game ended."""

    def play(self, *, resumed: bool) -> None:
        """Play to the end of the game, and then any rematch."""
        state = self.sitting.state
        if not resumed:
            self.console.emit(*state.opening)
        elif state.over:
            self.console.emit(Event("ended", winner=state.winner))
            self.sitting = replace(self.sitting, final=True)
            self.end()
        self._play_out(resumed=resumed)
        while self._wants_a_rematch():
            self.sitting, opening = self.sitting.rematch(new_seed()).taken()
            self.save()
            self.console.emit(*opening)
            self._play_out(resumed=False)

    def save(self) -> None:
        """Keep the game, if there is a file for it."""
        if self._file:
            self._file.write(self.sitting)

    def change(self, act: Callable[[Sitting], Sitting], player: int | None = None) -> None:
        """Change the game, save it, and tell what happened. What is refused is only told."""
        try:
            self.sitting, events = act(self.sitting).taken()
        except InputError as error:
            rule = error.rule if isinstance(error, IllegalMoveError) else "input"
            self.refuse(player, rule, worded(Message("That can't be played: {why}.", why=error)))
            return
        self.save()
        self.console.emit(*(event for event in events if event.kind not in _UNTOLD))
        for event in events:
            if event.kind == "resigned":
                self.console.say("{name} resigns.", name=self.name(event["player"]))
            elif event.kind == "decided" and not event["carried"]:
                self.console.say("No majority agrees, so the ruling stands.")
            elif event.kind == "ended":
                self.end()
            self.tell(event)

    def apply(self, move: Any) -> None:
        """Play a move. An overrule is first put to those who have a say in it."""
        if not is_overrule(move):
            self.change(lambda sitting: sitting.play(move), move.player)
            return
        self.change(lambda sitting: sitting.proposed(move), move.player)
        while motion := self.sitting.shown_motion:
            voter = min({*motion["voters"]} - {*motion["yes"], *motion["no"]})
            question = Message("{name}, do you agree to refuse {text}? (y/n)")
            if motion["accepts"]:
                question = Message("{name}, do you agree to accept {text}? (y/n)")
            question = question.given(name=self.name(voter), text=quoted(motion["text"]))
            self.change(partial(Sitting.voted, player=voter, agrees=self.console.agrees(question)))

    def asker(self) -> int | None:
        """Return who asks for an overrule."""
        return self.which_of(self.sitting.voters, Message("Who contests? {choices}>"))

    def line_on_show(self, seconds: float | None, *, may_overrule: bool) -> str | None:
        """Leave people the time to see a solution or a win, and to contest it."""
        prompt = Message("Enter to go on>")
        if seconds is not None:
            timed = Message("Enter to go on, or /overrule ({seconds} s)>")
            prompt = timed.given(seconds=math.ceil(seconds))
        elif may_overrule:
            prompt = Message("Enter to go on, or /overrule>")
        return self.console.ask(prompt, seconds)

    def refuse(self, player: int | None, reason: str, explanation: str) -> None:
        """Say why a word or a move is refused."""
        self.console.emit(Event("refused", player=player, reason=reason, explanation=explanation))
        self.console.show(explanation)

    @property
    def awaited(self) -> list[int]:
        """The people from whom a move is expected."""
        return [seat for seat in self.sitting.waiting if seat < self.sitting.people]

    def name(self, player: int) -> str:
        """Return what the screen calls a player."""
        names = self.sitting.state.names
        return names[player] if names else seat_name(player, self.sitting.people)

    def seats(self, players: Sequence[int]) -> list[str]:
        """Return the numbers to type for some players, with their names if they have any."""
        names = self.sitting.state.names
        return [f"{p + 1} {names[p]}" if names else str(p + 1) for p in sorted(players)]

    def which_of(self, players: Sequence[int], question: Message) -> int | None:
        """Ask which of some players is meant, unless there is only one."""
        if len(players) < 2:
            return next(iter(players), None)
        numbers = [player + 1 for player in players]
        number = self.console.number(question.given(choices=self.seats(players)), numbers)
        return None if number is None else number - 1

    def _play_out(self, *, resumed: bool) -> None:
        if not self.sitting.final:
            self.begin(resumed=resumed)
        while not self.sitting.final:
            due = due_at(self.sitting)
            if due and (due.kind == "pause" or self._is_over_for_a_script()):
                self.change(due.act)
            elif due and due.kind in ("bots", "final"):
                self._ask_in_time(due)
            else:  # the other clocks are for people who may have gone away unseen
                self._obey(self.line(None) or "")

    def _is_over_for_a_script(self) -> bool:
        """A program that is told of the end waits for the command to exit, and types no more."""
        return self.sitting.state.over and not self.console.keyboard.is_terminal

    def _wants_a_rematch(self) -> bool:
        if self.sitting.people and not self._is_over_for_a_script():
            with suppress(Stopped):
                return self.console.agrees(Message("Play again? (y/n)"))
        return False

    def _ask_in_time(self, due: Due) -> None:
        occasion = due.kind, self.sitting.moment
        deadline = self._deadlines.setdefault(occasion, time.monotonic() + due.seconds)
        line = self.line(max(0.0, deadline - time.monotonic()))
        if line is None:
            if due.kind == "bots":
                self.console.say("Time is up: the bots may answer.")
            self.change(due.act)
        else:
            self._obey(line)
            # A hint or a second try is of no use without some time left.
            self._deadlines[occasion] = max(deadline, time.monotonic() + due.seconds / 2)

    def _obey(self, line: str) -> None:
        sitting = self.sitting
        if line == "/pass":
            for player in self.awaited:
                self.apply(Advance(player) if sitting.is_on_show else Pass(player))
        elif line == "/hint":
            player = self.awaited[0]
            text = sitting.state.hint(player, LANGUAGE.get())
            self.console.emit(Event("hint", player=player, text=text))
            self.console.show(text or worded(Message("There is no hint to give.")))
        elif line == "/resign":
            leaving = self.which_of(sitting.seated, Message("Who resigns? {choices}>"))
            if leaving is not None:
                self.apply(Resign(leaving))
        elif self.console.is_json(line):
            self._apply_json(line)
        else:
            self.act(line)

    def _apply_json(self, line: str) -> None:
        try:
            move = self.sitting.move_from_dict(parsed(line))
        except InputError as error:
            self.refuse(None, "move", worded(error))
            return
        if isinstance(move, Advance) and self.sitting.is_on_show:
            self._obey("/pass")
        elif isinstance(move, Overrule) and move.player >= self.sitting.people:
            self.apply(replace(move, player=self.sitting.voters[0]))  # a bot that reads has no say
        else:
            self.apply(move)
