"""Play Syllabus or Déconnaissance, with people and bots at one keyboard.

phonoludic play syllabus
phonoludic play deconnaissance --humans 2 --bots 1 --save game.json
phonoludic play deconnaissance --resume game.json"""

import json
import os
import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from typing import Any

from phonoludic.cli import options, user_files
from phonoludic.cli.output import YES, warn
from phonoludic.cli.play.quoting import quoted_path
from phonoludic.cli.play.save_file import SaveFile
from phonoludic.cli.play.sitting import LEVELS, GameState, Sitting, Stopped, seat_name
from phonoludic.messages import InputError
from phonoludic.text.files import read_text
from phonoludic.text.typed import MAX_SAVE

_USUAL_PLAYERS = 2
_MOST_SEATS_NAMED = 100  # far more than an engine seats, which it will say
_SHARED_OPTIONS = ("names", "accent", "lexicon", "family")
_FLAGS = {"lexicon": "words", "themes": "theme"}  # those that are not named after their option
_STOPPED = {
    "en": (
        "The game is saved. To go on: {}",
        "The game is stopped. Next time, --save FILE keeps it.",
    ),
    "fr": (
        "La partie est enregistrée. Pour la reprendre : {}",
        "Partie arrêtée. La prochaine fois, --save FICHIER la garde.",
    ),
}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add(
        "game",
        choices=["syllabus", "deconnaissance"],
        type=lambda name: name.lower().replace("é", "e"),
    )
    add("--humans", metavar="N", type=int, help="people, who are numbered first (default: 1)")
    add("--bots", metavar="N", type=int, help="bots (default: enough to make 2 players)")
    add("--level", choices=LEVELS, help="how well the bots play (default: normal)")
    add("--seed", metavar="N", type=int, help="repeat a game")
    add("--strict", action="store_true", help="Forts en thème; in Déconnaissance, no second try")
    add("--deck", metavar="FILE", help="your own tiles or riddles")
    add("--names", metavar="A,B", type=_listed, help="the players' names, people first")
    add("--accent", metavar="A", help="an accent's name, or a rule file")
    add("--words", dest="lexicon", metavar="FILE", help="words to add or to bar")
    add("--family", action="store_const", const=True, help="bar coarse words")
    add("--rules", metavar="R", help="Syllabus: standard, forts-en-theme or by-ear")
    add("--vocabulary", metavar="V", help="Syllabus: common, dictionary or all")
    add(
        "--reader",
        choices=["player", "computer"],
        help="Déconnaissance: who reads (default: the computer, if there is one person)",
    )
    add(
        "--theme",
        "--themes",
        dest="themes",
        metavar="T,T",
        type=_listed,
        action="extend",
        help="Déconnaissance: only these themes",
    )
    add(
        "--difficulty",
        metavar="N",
        type=int,
        action="append",
        help="Déconnaissance: only this difficulty, from 1 to 3; it may be repeated",
    )
    add("--wait", metavar="SECONDS", type=float, help="how long the bots let people think")
    add(
        "--save", metavar="FILE", help="keep the game in this file, unless it holds one in progress"
    )
    add("--resume", metavar="FILE", help="go on with a saved game, and keep saving it")
    options.add_output(parser)


def _listed(text: str) -> list[str]:
    return text.split(",")


def run(arguments: Namespace) -> int:
    """Play until the game ends or someone stops it."""
    if arguments.wait is not None and not 0 <= arguments.wait <= 3600:
        raise InputError("--wait takes 0 to 3,600 seconds")
    if "" in (arguments.save, arguments.resume):  # such as a shell variable that was never set
        raise InputError("--save and --resume take a file's name, which can't be empty")
    # Each game's module has its own OPTIONS, and start, from_json and play.
    game = import_module(f"phonoludic.cli.play.{arguments.game}")
    given = _given_options(arguments, game.OPTIONS)
    resumed_text = None
    if arguments.resume:
        if given or arguments.deck or arguments.strict or arguments.seed is not None:
            raise InputError("a resumed game keeps its own deck, rules, options and seed")
        resumed_text = read_text(arguments.resume, MAX_SAVE)
        state = game.from_json(resumed_text)
        humans, level = _seats(json.loads(resumed_text), state.players, arguments)
    else:
        humans = 1 if arguments.humans is None else arguments.humans
        bots = max(0, _USUAL_PLAYERS - humans) if arguments.bots is None else arguments.bots
        if min(humans, bots) < 0:
            raise InputError("the numbers of people and of bots can't be negative")
        seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
        _load(given, humans, bots, arguments)
        state = game.start(humans + bots, humans, arguments, seed=seed, **given)
        level = arguments.level or "normal"
    path = arguments.save or arguments.resume
    with SaveFile(path) if path else nullcontext() as file:
        if path:
            _guard_save(path, resumed_text, arguments.game, game.from_json)
        sitting = Sitting(state, humans, level, arguments, file)
        sitting.save()
        try:
            sitting.begin(resumed=bool(arguments.resume))
            game.play(sitting)
        except Stopped:
            _say_stopped(sitting, path, arguments)
        except KeyboardInterrupt:
            _say_stopped(sitting, path, arguments)
            raise
    return YES


def _given_options(arguments: Namespace, own: tuple[str, ...]) -> dict[str, Any]:
    """Return the engine's options that the flags set, refusing those of the other game."""
    names = (*_SHARED_OPTIONS, "rules", "vocabulary", "reader", "themes", "difficulty")
    given = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    for name in given.keys() - {*_SHARED_OPTIONS, *own}:
        raise InputError(f"--{_FLAGS.get(name, name)} is not an option of {arguments.game}")
    return given


def _load(given: dict[str, Any], humans: int, bots: int, arguments: Namespace) -> None:
    """Read the files that options name, and name the seats that are left."""
    arguments.accent = arguments.accent or "standard"
    user_files.load_files(arguments)
    given |= {"accent": arguments.accent, "lexicon": arguments.lexicon}
    if "names" in given:
        seats = range(len(given["names"]), min(humans + bots, _MOST_SEATS_NAMED))
        given["names"] += [seat_name(seat, humans, arguments.lang) for seat in seats]


def _seats(data: dict[str, object], players: int, arguments: Namespace) -> tuple[int, str]:
    """Return the people and the bots' level of a resumed game, unless the options change them."""
    seats: Any = data.get("seats", {"humans": 1, "level": "normal"})
    humans, level = map(seats.get, ("humans", "level")) if isinstance(seats, dict) else (None, None)
    if type(humans) is not int or not 0 <= humans <= players or level not in LEVELS:
        raise InputError("the saved game is damaged: its seats are wrong")
    if arguments.humans is not None or arguments.bots is not None:
        humans = players - arguments.bots if arguments.humans is None else arguments.humans
        if not 0 <= humans <= players or arguments.bots not in (None, players - humans):
            raise InputError(f"this game has {players} players")
    return humans, arguments.level or str(level)


def _guard_save(
    path: str, resumed_text: str | None, game: str, from_json: Callable[[str], GameState]
) -> None:
    """Write over nothing but an empty file, the save being resumed, or this game once it's over."""
    if not os.path.exists(path) or not os.path.getsize(path):
        return
    try:
        # Read again even when it is the file resumed: another sitting may have moved since.
        text = read_text(path, MAX_SAVE)
        if text == resumed_text or from_json(text).over:
            return
    except InputError as error:
        raise InputError(f"{path} is left as it is, since it can't be replaced: {error}") from None
    raise InputError(
        f"{path} holds a game in progress. Save to another file, or go on with it: "
        + _resume_command(game, path)
    )


def _say_stopped(sitting: Sitting[Any], path: str | None, arguments: Namespace) -> None:
    sitting.save()
    saved, lost = _STOPPED[arguments.lang]
    warn(saved.format(_resume_command(arguments.game, path)) if path else lost)


def _resume_command(game: str, path: str) -> str:
    return f"phonoludic play {game} --resume {quoted_path(path)}"
