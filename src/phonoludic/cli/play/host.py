"""What runs a game at the keyboard: the one loop, and all that both games do alike."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from phonoludic.cli.output import LANGUAGE, worded
from phonoludic.cli.play.console import Console
from phonoludic.cli.play.save_file import SaveFile
from phonoludic.declared import parsed
from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.moves import Pass, Resign
from phonoludic.games.pace import Due, due_at
from phonoludic.games.sitting import Sitting
from phonoludic.messages import InputError, Message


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
        """Play to the end of the game."""
        state = self.sitting.state
        if not resumed:
            self.console.emit(*state.opening)
        elif state.over:
            self.console.emit(Event("ended", winner=state.winner))
        if not state.over:
            self.begin(resumed=resumed)
        while not self.sitting.state.over:
            due = due_at(self.sitting)
            if due and due.kind == "pause":
                self.change(due.act)
            elif due and due.kind == "bots":
                self._ask_in_time(due)
            else:  # the other clocks are for people who may have gone away unseen
                self._obey(self.line(None) or "")
        self.end()

    def change(self, act: Callable[[Sitting], Sitting], player: int | None = None) -> None:
        """Change the game, save it, and tell what happened. What is refused is only told."""
        try:
            self.sitting, events = act(self.sitting).taken()
        except InputError as error:
            rule = error.rule if isinstance(error, IllegalMoveError) else "input"
            self.refuse(player, rule, worded(Message("That can't be played: {why}.", why=error)))
            return
        if self._file:
            self._file.write(self.sitting)
        self.console.emit(*events)
        for event in events:
            if event.kind == "resigned":
                self.console.say("{name} resigns.", name=self.name(event["player"]))
            self.tell(event)

    def apply(self, move: Any) -> None:
        """Play a move."""
        self.change(lambda sitting: sitting.play(move), move.player)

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

    def _ask_in_time(self, due: Due) -> None:
        occasion = due.kind, self.sitting.moment
        deadline = self._deadlines.setdefault(occasion, time.monotonic() + due.seconds)
        line = self.line(max(0.0, deadline - time.monotonic()))
        if line is None:
            self.console.say("Time is up: the bots may answer.")
            self.change(due.act)
        else:
            self._obey(line)
            # A hint or a second try is of no use without some time left.
            self._deadlines[occasion] = max(deadline, time.monotonic() + due.seconds / 2)

    def _obey(self, line: str) -> None:
        sitting = self.sitting
        if line == "/pass" and not sitting.is_closed:
            for player in self.awaited:
                self.apply(Pass(player))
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
            move = self.sitting.engine.move_from_dict(parsed(line))
        except InputError as error:
            self.refuse(None, "move", worded(error))
        else:
            self.apply(move)
