"""One sitting at the keyboard: the game's state, who plays, what is shown, and the save."""

import json
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from phonoludic.cli.output import print_json
from phonoludic.cli.play.keyboard import Keyboard
from phonoludic.cli.play.save_file import SaveFile
from phonoludic.games.engine import Event
from phonoludic.text.typed import unaccented

LEVELS = ("easy", "normal", "hard")
_DEFAULT_WAIT = {"easy": 45.0, "normal": 30.0, "hard": 15.0}
# Commands start with a slash, since "aide" and "passe" are words that a player may mean.
_COMMANDS = {
    "hint": "/hint /indice ?",
    "pass": "/pass /passe /passer /p",
    "overrule": "/overrule /contester /conteste /o",
    "help": "/help /aide /h /?",
    "quit": "/quit /quitter /q",
}


class GameState(Protocol):
    """What a sitting needs of either engine."""

    @property
    def opening(self) -> Sequence[Event]: ...
    @property
    def over(self) -> bool: ...
    @property
    def winner(self) -> int | None: ...
    def apply(self, move: Any) -> tuple[Self, list[Event]]: ...
    def to_json(self) -> str: ...


_State = TypeVar("_State", bound=GameState)


class Stopped(Exception):  # noqa: N818 - not an error
    """Someone quit, or the input ended."""


class Sitting(Generic[_State]):
    """Players from 0 to `humans - 1` are people, and the rest are bots."""

    def __init__(
        self, state: _State, humans: int, level: str, arguments: Namespace, file: SaveFile | None
    ) -> None:
        self.state = state
        self.humans = humans
        self.level = level
        self.language: str = arguments.lang
        self.wait: float = _DEFAULT_WAIT[level] if arguments.wait is None else arguments.wait
        self.resumed = False
        self._json: bool = arguments.json
        self._file = file
        self._keyboard = Keyboard()

    def begin(self, *, resumed: bool) -> None:
        """Give a JSON reader the opening events, or the end of a game that was already over."""
        self.resumed = resumed
        if not resumed:
            self._emit(self.state.opening)
        elif self.state.over:
            self._emit([Event("ended", winner=self.state.winner)])

    def apply(self, move: object) -> list[Event]:
        """Play a move, save the game, and return the events. An illegal move raises."""
        self.state, events = self.state.apply(move)
        self.save()
        self._emit(events)
        return events

    def name(self, player: int) -> str:
        """Return what the screen calls a player. It counts from 1, as people do."""
        if player >= self.humans:
            return f"Bot {player + 1}"
        return f"{'Joueur' if self.language == 'fr' else 'Player'} {player + 1}"

    def worded(self, sentences: Mapping[str, str], **values: object) -> str:
        """Return a sentence in the sitting's language, filled in."""
        return sentences[self.language].format(**values)

    def say(self, text: str = "", end: str = "\n") -> None:
        """Show text to the people. Under --json, stdout has only events, so it goes to stderr."""
        if self.humans or not self._json:
            print(text, end=end, file=sys.stderr if self._json else sys.stdout, flush=True)

    def ask(self, prompt: str, seconds: float | None = None) -> str | None:
        """Return a tidied line, or None if the time ran out. Quitting raises Stopped.

        A command comes back as "/hint", "/pass", "/overrule" or "/help", however it was typed,
        and an empty line as "/pass". Any other line that starts with a slash gives "/help".
        """
        self.say(prompt, end="")
        try:
            line = self._keyboard.line(seconds)
        except EOFError:
            self.say()
            raise Stopped from None
        if line is None or not self._keyboard.is_terminal:
            self.say()
        if line is None:
            return None
        typed = unaccented(line) or "/pass"
        command = next((name for name, ways in _COMMANDS.items() if typed in ways.split()), "")
        if command == "quit" or typed == "quit":
            raise Stopped
        if typed in ("hint", "help", "pass", "overrule"):  # no French word is spelled so
            command = typed
        return f"/{command or 'help'}" if command or typed.startswith("/") else line

    def save(self) -> None:
        """Keep the game and its seats, if there is a file for them."""
        if self._file:
            seats = {"humans": self.humans, "level": self.level}
            data = json.loads(self.state.to_json()) | {"seats": seats}
            self._file.write(json.dumps(data, ensure_ascii=False, indent=1))

    def _emit(self, events: Sequence[Event]) -> None:
        if self._json:
            for event in events:
                print_json(event.to_dict())
            sys.stdout.flush()
