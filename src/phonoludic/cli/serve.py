"""Serve the referee over HTTP, and both games to everyone's phone.

phonoludic serve                   for this machine only
phonoludic serve --host 0.0.0.0    for the phones on your network too"""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from phonoludic.cli.output import YES
from phonoludic.messages import InputError
from phonoludic.progress import FOLLOWER
from phonoludic.web.limits import REQUESTS_A_SECOND

_EXTRA = ("fastapi", "ifaddr", "platformdirs", "segno", "uvicorn")


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
    add("--data", metavar="FOLDER", help="where tables are kept (default: your data folder)")
    add(
        "--rate",
        metavar="N",
        type=int,
        default=REQUESTS_A_SECOND,
        help=f"requests a second from one address (default: {REQUESTS_A_SECOND}); 0 for no limit",
    )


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
    serve(arguments.host, arguments.port, arguments.data, arguments.rate, _announce)
    return YES


def _announce(own: str, phones: list[str]) -> None:
    others = [f"On the phones, open {address}" for address in phones]
    alone = ["Only this machine can reach it. For phones, add --host 0.0.0.0"]
    print(f"Serving on {own}", *(others or alone), "Ctrl-C stops it.", sep="\n", flush=True)
