"""One sitting at the keyboard: the game's state, who plays, what is shown, and the save."""

import json
import re
import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from phonoludic.cli.output import print_json, styled
from phonoludic.cli.play.keyboard import Keyboard
from phonoludic.cli.play.save_file import SaveFile
from phonoludic.games.syllabus import Bot, Event, IllegalMoveError, Resign
from phonoludic.messages import InputError, printable
from phonoludic.text.language import by_language
from phonoludic.text.typed import unaccented

WIDTH = 79
LEVELS = ("easy", "normal", "hard")
# Commands start with a slash, since "aide" and "passe" are words that a player may mean.
_COMMANDS = {
    "hint": "/hint /indice ?",
    "pass": "/pass /passe /passer /p",
    "overrule": "/overrule /contester /conteste /o",
    "resign": "/resign /abandonner /abandon",
    "words": "/words /mots",
    "table": "/table",
    "help": "/help /aide /h /?",
    "quit": "/quit /quitter /q",
}
_SENTENCES = by_language(
    {
        "illegal": ("That can't be played: {text}.", "Ce coup est impossible ({text})."),
        "coarse": (
            "This is a family game, and that word is coarse.",
            "On joue en famille, et ce mot est grossier.",
        ),
        "who_resigns": ("Who resigns? {choices}> ", "Qui abandonne ? {choices}> "),
        "resigned": ("{name} resigns.", "{name} abandonne."),
    }
)


class GameState(Protocol):
    """What a sitting needs of either engine."""

    @property
    def players(self) -> int: ...
    @property
    def names(self) -> tuple[str, ...] | None: ...
    @property
    def opening(self) -> Sequence[Event]: ...
    @property
    def over(self) -> bool: ...
    @property
    def winner(self) -> int | None: ...
    def apply(self, move: Any) -> tuple[Self, list[Event]]: ...
    def hint(self, player: int, language: str = ...) -> str | None: ...
    def view(self, player: None) -> Any: ...
    def to_json(self) -> str: ...


_State = TypeVar("_State", bound=GameState)


class Stopped(Exception):  # noqa: N818 - not an error
    """Someone quit, or the input ended."""


def seat_name(player: int, humans: int, language: str) -> str:
    """Return what the screen calls a player who has no name. It counts from 1, as people do."""
    title = "Bot" if player >= humans else "Joueur" if language == "fr" else "Player"
    return f"{title} {player + 1}"


def wrapped(text: str, indent: str = "") -> list[str]:
    """Return text as lines of the screen. French sets some marks off by a space, which holds."""
    held = re.sub("(?<=«) | (?=[»:;!?])", "\0", printable(text))
    lines = textwrap.wrap(held, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


class Sitting(Generic[_State]):
    """Players from 0 to `humans - 1` are people, and the rest are bots."""

    def __init__(
        self, state: _State, humans: int, level: str, arguments: Namespace, file: SaveFile | None
    ) -> None:
        self.state = state
        self.humans = humans
        self.level = level
        self.language: str = arguments.lang
        self.wait: float = Bot(level).wait if arguments.wait is None else arguments.wait
        self.resumed = False
        self.sentences: Mapping[str, Mapping[str, str]] = {}  # each game brings its own
        self._json: bool = arguments.json
        self._file = file
        # Under --json, stdout has only events.
        self._screen = sys.stderr if self._json else sys.stdout
        self.keyboard = Keyboard(self._screen)

    def begin(self, *, resumed: bool) -> None:
        """Give a JSON reader the opening events, or the end of a game that was already over."""
        self.resumed = resumed
        if not resumed:
            self._emit(self.state.opening)
        elif self.state.over:
            self._emit([Event("ended", winner=self.state.winner)])

    @property
    def people(self) -> list[int]:
        """The people who have not resigned."""
        return [seat for seat in range(self.humans) if seat not in self.state.view(None).resigned]

    def apply(self, move: Any) -> list[Event]:
        """Play a move, save the game, and return the events. An illegal one is only told."""
        try:
            self.state, events = self.state.apply(move)
        except InputError as error:
            self._refuse_for(move.player, error)
            return []
        self.save()
        self._emit(events)
        for event in (event for event in events if event.kind == "resigned"):
            self.tell("resigned", name=self.name(event["player"]))
        return events

    def is_move(self, line: str) -> bool:
        """Tell whether a line is a move as JSON."""
        return self._json and line.startswith("{")

    def move_in(self, line: str, move_from_dict: Callable[[Any], Any]) -> Any:
        """Return the move that a line of JSON holds, or refuse it and return None."""
        try:
            return move_from_dict(json.loads(line))
        except InputError as error:
            self._refuse_for(None, error)
        except (ValueError, RecursionError):
            self._refuse_for(None, IllegalMoveError("move", "the line is not valid JSON"))
        return None

    def refuse(self, player: int | None, reason: str, explanation: str) -> None:
        """Say why a word or a move is refused."""
        self._emit([Event("refused", player=player, reason=reason, explanation=explanation)])
        self.show(explanation)

    def hint(self, player: int) -> None:
        """Give a player the engine's hint."""
        text = self.state.hint(player, self.language)
        self._emit([Event("hint", player=player, text=text)])
        self.show(text or self.worded("no_hint"))

    def resignation(self) -> Resign | None:
        """Return the move of the person who wants to leave, if one does."""
        player = self.which_of(self.people, "who_resigns")
        return None if player is None else Resign(player)

    def name(self, player: int) -> str:
        """Return what the screen calls a player."""
        names = self.state.names
        return names[player] if names else seat_name(player, self.humans, self.language)

    def worded(self, key: str, **values: object) -> str:
        """Return a sentence in the sitting's language, filled in."""
        return (self.sentences.get(key) or _SENTENCES[key])[self.language].format(**values)

    def tell(self, key: str, style: str = "", **values: object) -> None:
        """Show a sentence."""
        for paragraph in self.worded(key, **values).split("\n"):
            self.show(paragraph, style)

    def show(self, text: str, style: str = "") -> None:
        """Show a paragraph."""
        for line in wrapped(text, "    " if text.startswith(" ") else ""):
            self.say(styled(line, style) if style else line)

    def say(self, text: str = "") -> None:
        """Show lines that are already laid out."""
        if self.humans or not self._json:
            print(text, file=self._screen, flush=True)

    def ask(self, prompt: str, seconds: float | None = None) -> str | None:
        """Return a tidied line, or None if the time ran out. Quitting raises Stopped.

        A command comes back under its English name, such as "/hint", however it was typed, and an
        empty line as "/pass". Any other line that starts with a slash gives "/help".
        """
        *above, last = wrapped(prompt)
        for text in above:
            self.say(text)
        try:
            line = self.keyboard.line(f"{last} ", seconds)
        except EOFError:
            raise Stopped from None
        if line is None:
            return None
        typed = unaccented(line) or "/pass"
        command = next((name for name, ways in _COMMANDS.items() if typed in ways.split()), "")
        if command == "quit" or typed == "quit":
            raise Stopped
        if typed in ("hint", "help", "pass", "overrule"):  # no French word is spelled so
            command = typed
        return f"/{command or 'help'}" if command or typed.startswith("/") else line

    def number(self, prompt: str, numbers: Sequence[int]) -> int | None:
        """Ask until one of some numbers is typed. An empty line gives None."""
        while (line := self.ask(prompt)) not in (None, "/pass"):
            if line in map(str, numbers):
                return int(line or "")
        return None

    def which_of(self, players: Sequence[int], question: str) -> int | None:
        """Ask which of some players is meant, unless there is only one."""
        if len(players) < 2:
            return next(iter(players), None)
        number = self.number(
            self.worded(question, choices=self.seats(players)), [p + 1 for p in players]
        )
        return None if number is None else number - 1

    def seats(self, players: Sequence[int]) -> str:
        """Return the numbers to type for some players, with their names if they have any."""
        names = self.state.names
        return ", ".join(f"{p + 1} {names[p]}" if names else str(p + 1) for p in sorted(players))

    def save(self) -> None:
        """Keep the game and its seats, if there is a file for them."""
        if self._file:
            seats = {"humans": self.humans, "level": self.level}
            data = json.loads(self.state.to_json()) | {"seats": seats}
            self._file.write(json.dumps(data, ensure_ascii=False, indent=1))

    def _refuse_for(self, player: int | None, error: InputError) -> None:
        rule = error.rule if isinstance(error, IllegalMoveError) else "input"
        self.refuse(
            player, rule, self.worded("coarse" if rule == "coarse" else "illegal", text=error)
        )

    def _emit(self, events: Sequence[Event]) -> None:
        if self._json:
            for event in events:
                print_json(event.to_dict())
            sys.stdout.flush()
