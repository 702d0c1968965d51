"""Listening, and stopping cleanly."""

import ipaddress
import os
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import ifaddr
import platformdirs
import uvicorn

from phonoludic.matching.match import match
from phonoludic.messages import InputError
from phonoludic.web.application import application
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.hall import Hall

_GRACE_SECONDS = 3


class _Server(uvicorn.Server):
    hall: Hall

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.hall.close()  # uvicorn waits for the streams, which would never end
        await super().shutdown(sockets)


def serve(
    host: str, port: int, folder: str | None, rate: int, announce: Callable[[str, list[str]], None]
) -> None:
    """Serve until interrupted. `announce` gets this machine's address, and those for phones."""
    data = Path(folder) if folder else platformdirs.user_data_path("phonoludic", appauthor=False)
    with _listening(host, port) as listener, closing(Database(data)) as database:
        bound, port = listener.getsockname()[:2]
        phones = [_url(address, port) for address in addresses_for_phones(bound)]
        hall = Hall(database)
        app = application(hall, rate=rate, address=next(iter(phones), None))
        match("mât", "ronk").explain()  # loads the index and the model before anyone waits on them
        config = uvicorn.Config(
            app, log_level="warning", ws="none", timeout_graceful_shutdown=_GRACE_SECONDS
        )
        server = _Server(config)
        server.hall = hall
        everywhere = ipaddress.ip_address(bound).is_unspecified
        announce(_url("localhost" if everywhere else bound, port), phones)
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
            "can't listen on {host}, port {port}: {cause}", host=host, port=port, cause=error
        ) from None
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
