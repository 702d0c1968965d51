"""Play Syllabus or Déconnaissance, with people and bots at one keyboard.

phonoludic play syllabus
phonoludic play deconnaissance --humans 2 --bots 1 --save game.json
phonoludic play deconnaissance --resume game.json"""

import json
import os
import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib import import_module
from typing import Any

from phonoludic.cli import options
from phonoludic.cli.output import YES, warn
from phonoludic.cli.play.sitting import LEVELS, Sitting, Stopped
from phonoludic.errors import InputError
from phonoludic.games.engine import MAX_PLAYERS, MAX_SAVE, MIN_PLAYERS, damaged, field
from phonoludic.text.files import read_text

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
    add("--wait", metavar="SECONDS", type=float, help="how long the bots let people think")
    add("--save", metavar="FILE", help="keep the game in this file after every move")
    add("--resume", metavar="FILE", help="go on with a saved game, and keep saving it")
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Play until the game ends or someone stops it."""
    if arguments.wait is not None and not 0 <= arguments.wait <= 3600:
        raise InputError("--wait takes 0 to 3,600 seconds")
    # Each game's module has start(players, seed, arguments), from_json(text) and play(sitting).
    game = import_module(f"phonoludic.cli.play.{arguments.game}")
    if arguments.resume:
        if arguments.deck or arguments.strict or arguments.seed is not None:
            raise InputError("a resumed game keeps its own deck, rules and seed")
        text = read_text(arguments.resume, MAX_SAVE)
        state = game.from_json(text)
        humans, level = _seats(json.loads(text), state.players, arguments)
        sitting = Sitting(state, humans, level, arguments)
    else:
        humans = 1 if arguments.humans is None else arguments.humans
        bots = max(0, MIN_PLAYERS - humans) if arguments.bots is None else arguments.bots
        if min(humans, bots) < 0 or not MIN_PLAYERS <= humans + bots <= MAX_PLAYERS:
            raise InputError(f"people and bots must come to {MIN_PLAYERS} to {MAX_PLAYERS} players")
        seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
        state = game.start(humans + bots, seed, arguments)
        sitting = Sitting(state, humans, arguments.level or "normal", arguments)
    _guard_save(arguments, game.from_json)
    sitting.save()
    try:
        sitting.begin(resumed=bool(arguments.resume))
        game.play(sitting)
    except Stopped:
        _say_stopped(sitting, arguments)
    except KeyboardInterrupt:
        _say_stopped(sitting, arguments)
        raise
    return YES


def _seats(data: dict[str, object], players: int, arguments: Namespace) -> tuple[int, str]:
    """Return the people and the bots' level of a resumed game, unless the options change them."""
    seats = field(data, "seats", dict) if "seats" in data else {"humans": 1, "level": "normal"}
    humans, level = field(seats, "humans", int), field(seats, "level", str)
    if not 0 <= humans <= players or level not in LEVELS:
        raise damaged("its seats are wrong")
    if arguments.humans is not None or arguments.bots is not None:
        humans = players - arguments.bots if arguments.humans is None else arguments.humans
        if not 0 <= humans <= players or arguments.bots not in (None, players - humans):
            raise InputError(f"this game has {players} players")
    return humans, arguments.level or level


def _guard_save(arguments: Namespace, from_json: Callable[[str], object]) -> None:
    """Never write over a file that isn't a save of this game, or that this version can't read."""
    path = arguments.save
    if path and os.path.exists(path) and os.path.getsize(path):
        try:
            from_json(read_text(path, MAX_SAVE))
        except InputError as error:
            raise InputError(
                f"{path} is left as it is, since it can't be replaced: {error}"
            ) from None


def _say_stopped(sitting: Sitting[Any], arguments: Namespace) -> None:
    sitting.save()
    saved, lost = _STOPPED[arguments.lang]
    path = arguments.save or arguments.resume
    warn(saved.format(f"phonoludic play {arguments.game} --resume {path}") if path else lost)
