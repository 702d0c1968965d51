"""Serve the referee over HTTP, and both games to everyone's phone."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from typing import Any

from phonoludic.cli.output import YES, placeholder, worded
from phonoludic.locale import languages
from phonoludic.messages import InputError, Message
from phonoludic.progress import FOLLOWER
from phonoludic.web.limits import REQUESTS_A_SECOND

EXAMPLES = ("", "--host 0.0.0.0")
_EXTRA = ("ifaddr", "platformdirs", "segno", "starlette", "uvicorn")


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""

    def add(flag: str, help: Message, **details: Any) -> None:
        parser.add_argument(flag, help=worded(help), **details)

    host = Message("the address to listen on; 0.0.0.0 lets phones in")
    add("--host", host, metavar=placeholder("host"), default="127.0.0.1")
    add("--port", Message("8000 by default; 0 takes any free port"), type=int, default=8000)
    data = Message("where tables are kept (default: your data folder)")
    add("--data", data, metavar=placeholder("folder"))
    rate = Message(
        "requests a second from one address (default: {rate}); 0 for no limit",
        rate=REQUESTS_A_SECOND,
    )
    add("--rate", rate, metavar="N", type=int, default=REQUESTS_A_SECOND)
    origin = Message("let the pages of another origin, such as https://example.org, use the server")
    add("--allow-origin", origin, metavar=placeholder("origin"), action="append", default=[])
    add("--lang", Message("the language of what is printed here"), choices=languages())


def run(arguments: Namespace) -> int:
    """Serve until Ctrl-C."""
    if not 0 <= arguments.port <= 65535 or arguments.rate < 0:
        raise InputError("--port takes 0 to 65535, and --rate can't be negative")
    if "" in (arguments.host, arguments.data):  # an empty host would mean every network
        raise InputError("--host and --data can't be empty")
    if not all(map(find_spec, _EXTRA)):
        raise InputError('serve needs the extra "web". In a clone, run: pip install ".[web]"')
    from phonoludic.web.serving import serve

    FOLLOWER.set(None)  # nobody at this terminal is waiting for a request
    serve(
        arguments.host,
        arguments.port,
        folder=arguments.data,
        rate=arguments.rate,
        other_origins=arguments.allow_origin,
        announce=_announce,
    )
    return YES


def _announce(own: str, phones: list[str]) -> None:
    others = [Message("On the phones, open {address}", address=address) for address in phones]
    alone = [Message("Only this machine can reach it. For phones, add --host 0.0.0.0")]
    first, last = Message("Serving on {address}", address=own), Message("Ctrl-C stops it.")
    print(*map(worded, [first, *(others or alone), last]), sep="\n", flush=True)
