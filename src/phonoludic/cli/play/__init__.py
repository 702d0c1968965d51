"""The command `play`: its flags, and the game that they start or resume."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from dataclasses import replace

from phonoludic.asking.arguments import Argument, arguments_of
from phonoludic.cli.flags import add_flags, add_output, flag_values
from phonoludic.cli.output import YES, placeholder, warn, worded
from phonoludic.cli.play.console import Console, Stopped
from phonoludic.cli.play.deconnaissance import DeconnaissanceHost
from phonoludic.cli.play.host import Host, new_seed, seat_name
from phonoludic.cli.play.save_file import SaveFile, resume_command, resumed
from phonoludic.cli.play.syllabus import SyllabusHost
from phonoludic.cli.user_files import load_files, notices_about
from phonoludic.declared import checked
from phonoludic.games.decks import SYLLABUS
from phonoludic.games.engine import MAX_PLAYERS, MIN_PLAYERS
from phonoludic.games.options import AnyOptions
from phonoludic.games.sitting import ENGINES, Pace, Sitting
from phonoludic.games.syllabus.deck import CHILDREN
from phonoludic.messages import InputError, Message
from phonoludic.text.files import read_text
from phonoludic.text.typed import MAX_SAVE, unaccented

EXAMPLES = (
    "syllabus",
    "deconnaissance --humans 2 --bots 1 --save game.json",
    "deconnaissance --resume game.json",
)
_HOSTS: dict[str, type[Host]] = {"syllabus": SyllabusHost, "deconnaissance": DeconnaissanceHost}
_PACE = [own for own in arguments_of(Pace) if own.name != "patience"]  # all share one keyboard
_OPTIONS = arguments_of(*(engine.Options for engine in ENGINES.values()))


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""

    def add(flag: str, metavar: str, told: Message) -> None:
        read = int if metavar == "N" else str
        parser.add_argument(flag, metavar=placeholder(metavar), type=read, help=worded(told))

    shown, games = placeholder("game"), ", ".join(ENGINES)
    parser.add_argument("game", choices=[*ENGINES], type=unaccented, metavar=shown, help=games)
    add("--humans", "N", Message("people, who are numbered first (default: 1)"))
    add("--bots", "N", Message("bots (default: enough to make 2 players)"))
    add("--seed", "N", Message("repeat a game"))
    add(
        "--deck", "FILE", Message("your own tiles or riddles, or children for the children's tiles")
    )
    add("--save", "FILE", Message("keep the game in this file, unless it holds one in progress"))
    add("--resume", "FILE", Message("go on with a saved game, and keep saving it"))
    strict = Message("Forts en thème; in Déconnaissance, no second try")
    parser.add_argument("--strict", action="store_true", help=worded(strict))
    add_flags(parser, [*_PACE, *arguments_of(AnyOptions)])
    add_output(parser)
    for game in ENGINES:
        add_flags(parser.add_argument_group(game), _own_options(game))
    parser.add_argument(
        "--theme",
        dest="themes",
        metavar="T,T",
        action="extend",
        type=lambda text: text.split(","),
        help=worded(Message("the same as --themes")),
    )


def run(arguments: Namespace) -> int:
    """Play until the game ends or someone stops it."""
    if "" in (arguments.save, arguments.resume):  # such as a shell variable that was never set
        raise InputError("--save and --resume take a file's name, which can't be empty")
    load_files(arguments)
    text = arguments.resume and read_text(arguments.resume, MAX_SAVE)
    sitting = _resumed(arguments, text) if arguments.resume else _dealt(arguments)
    pace = checked(vars(sitting.pace) | flag_values(arguments, _PACE), Pace)
    console = Console(
        json=arguments.json, is_watched=sitting.people > 0, encoding=arguments.encoding
    )
    path = arguments.save or arguments.resume
    with SaveFile(path, arguments.game, text) if path else nullcontext() as file:
        host = _HOSTS[arguments.game](replace(sitting, pace=pace), console, file)
        if file:
            file.check_replaceable()
        host.save()
        try:
            host.play(resumed=bool(arguments.resume))
        except Stopped:
            _say_stopped(host, arguments)
        except KeyboardInterrupt:
            _say_stopped(host, arguments)
            raise
    return YES


def _own_options(game: str) -> list[Argument]:
    elsewhere = ("deck", *AnyOptions.__dataclass_fields__)
    return [own for own in arguments_of(ENGINES[game].Options) if own.name not in elsewhere]


def _dealt(arguments: Namespace) -> Sitting:
    engine, given = ENGINES[arguments.game], flag_values(arguments, _OPTIONS)
    for name in given.keys() - engine.Options.__dataclass_fields__.keys():
        flag = name.replace("_", "-")
        raise InputError("--{flag} is not an option of {game}", flag=flag, game=arguments.game)
    people = 1 if arguments.humans is None else arguments.humans
    bots = max(0, MIN_PLAYERS - people) if arguments.bots is None else arguments.bots
    if min(people, bots) < 0:
        raise InputError("the numbers of people and of bots can't be negative")
    for name, value in _HOSTS[arguments.game].STRICT.items() if arguments.strict else ():
        if given.setdefault(name, value) != value:
            raise InputError("give --strict or --{flag}, not both", flag=name)
    path = given.pop("deck", None)
    if path == CHILDREN and arguments.game == SYLLABUS and not os.path.isfile(path):
        given["deck"] = path
    elif path:
        notice = notices_about(path)
        given["deck"] = engine.read_deck(path, notice=notice, encoding=arguments.encoding)
    if "names" in given:
        unnamed = range(len(given["names"]), min(people + bots, MAX_PLAYERS))
        given["names"] += [seat_name(seat, people) for seat in unnamed]
    seed = new_seed() if arguments.seed is None else arguments.seed
    options = engine.Options.defaults_for(people) | given
    return Sitting(engine.new(people + bots, seed=seed, **options), people)


def _resumed(arguments: Namespace, text: str) -> Sitting:
    """Return a saved game, with other numbers of people and bots if they are given."""
    if flag_values(arguments, _OPTIONS) or arguments.strict or arguments.seed is not None:
        raise InputError("a resumed game keeps its own deck, rules, options and seed")
    sitting = resumed(arguments.game, text)
    players, people = sitting.state.players, arguments.humans
    if people is None:
        people = sitting.people if arguments.bots is None else players - arguments.bots
    if not 0 <= people <= players or arguments.bots not in (None, players - people):
        raise InputError("the number of players in this game is {players}", players=players)
    return replace(sitting, people=people)


def _say_stopped(host: Host, arguments: Namespace) -> None:
    if host.sitting.state.over:
        return
    if path := arguments.save or arguments.resume:
        host.save()
        command = resume_command(arguments.game, path)
        warn(Message("The game is saved. To go on: {command}", command=command))
    else:
        warn(Message("The game is stopped. Next time, --save FILE keeps it."))
