"""Listening, and stopping cleanly."""

import gc
import ipaddress
import os
import signal
import socket
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import ifaddr
import platformdirs
import uvicorn

from phonoludic.matching.match import match
from phonoludic.messages import InputError
from phonoludic.text.files import cause_of
from phonoludic.web import limits
from phonoludic.web.application import application
from phonoludic.web.gate import Gate
from phonoludic.web.open_files import most_connections
from phonoludic.web.origins import Origins
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.hall import Hall

_GRACE_SECONDS = 3
# asyncio accepts a whole backlog at once. Each is an open file until it can be refused.
_ACCEPTED_AT_ONCE = 8
_STREAMS_SHARE = 3 / 4  # of the connections, so that moves still find room


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall, announce: Callable[[], None]) -> None:
        super().__init__(config)
        self._hall, self._announce = hall, announce

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(socket.SOMAXCONN)  # the system's queue may be long
        # uvicorn has SIGINT and SIGTERM. Under nohup, this one stays ignored.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, self.handle_exit)
        gc.freeze()  # or each full collection would go through all that is loaded, in mid-move
        self._announce()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hall.close()  # uvicorn waits for the streams, which would never end
        await super().shutdown(sockets)
        self._hall.database.close()  # now, since uvicorn next lets the signal end the process


def serve(
    host: str,
    port: int,
    *,
    folder: str | None,
    rate: int,
    other_origins: Iterable[str],
    announce: Callable[[str, list[str]], None],
) -> None:
    """Serve until interrupted. `announce` gets this machine's address, and those for phones."""
    data = Path(folder) if folder else platformdirs.user_data_path("phonoludic", appauthor=False)
    with _listening(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        reach = ipaddress.ip_address(bound)
        origins = Origins(other_origins, host if reach.is_loopback else None)
        own = _url("localhost" if reach.is_unspecified else bound, port)
        phones = [_url(address, port) for address in addresses_for_phones(bound)]
        most = most_connections()
        with closing(Database(data)) as database:
            hall = Hall(database, most_streams=min(limits.STREAMS, int(most * _STREAMS_SHARE)))
            app = application(hall, origins, rate=rate, address=next(iter(phones), None))
            gate = Gate(app, origins, rate, lambda: len(server.server_state.connections) > most)
            config = uvicorn.Config(
                gate,
                log_level="warning",
                ws="none",
                backlog=_ACCEPTED_AT_ONCE,
                timeout_graceful_shutdown=_GRACE_SECONDS,
            )
            server: _Server = _Server(config, hall, lambda: announce(own, phones))
            match("mât", "ronk").explain()  # loads the index and the model before anyone waits
            server.run([listener])


def addresses_for_phones(bound: str) -> list[str]:
    """Return where others can reach a server bound to an address, home networks first."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in own if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def _listening(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
        # Only a socket that names its protocol gets TCP_NODELAY from asyncio.
        listener = socket.socket(family, kind, protocol or socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except (OSError, UnicodeError) as error:
        raise InputError(
            "can't listen on {host}, port {port}: {cause}",
            host=host,
            port=port,
            cause=cause_of(error),
        ) from None
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
