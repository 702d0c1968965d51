"""Which pages may use the server. Any site that a player visits can send requests to it."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.requests import Request

from phonoludic.messages import InputError, quoted
from phonoludic.web.replies import Refusal

_USUAL_PORTS = {"http": ":80", "https": ":443"}


class Origins:
    """The server's own origin, and the `others` that its owner allows.

    `loopback_name` is what a server that listens only on loopback was told to call itself.
    """

    def __init__(self, others: Iterable[str] = (), loopback_name: str | None = None) -> None:
        self.others = [_as_browsers_write(origin) for origin in others]
        self._is_local = loopback_name is not None
        self._names = {"localhost", (loopback_name or "").lower(), *map(_host_in, self.others)}

    def check(self, request: Request) -> None:
        """Refuse a request for another host, and another site's change to the tables."""
        # A site can make its own name lead to loopback, and then passes for our origin.
        host = request.headers.get("host")
        if self._is_local and host and not self._is_own(_host_in(f"//{host}")):
            raise Refusal(
                403,
                "origin",
                "this server does not answer to {host}; see --allow-origin",
                host=quoted(host),
            )
        changes = request.method in ("POST", "DELETE") and "/api/tables" in request.scope["path"]
        if changes and _is_foreign(request) and request.headers.get("origin") not in self.others:
            raise Refusal(
                403, "origin", "another site's page may not change a table; see --allow-origin"
            )

    def _is_own(self, name: str | None) -> bool:
        if not name:
            return False
        try:
            return ipaddress.ip_address(name).is_loopback or name in self._names
        except ValueError:
            return name in self._names or name.endswith(".localhost")


def _is_foreign(request: Request) -> bool:
    """Browsers say so to HTTPS and to localhost. Elsewhere they give only the page's origin."""
    headers = request.headers
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    if "origin" not in headers:
        return False  # a program
    if "x-forwarded-for" in headers and "x-forwarded-host" not in headers:
        return False  # a proxy hides the host; no other site's page can add this header itself
    host = headers.get("x-forwarded-host") or headers.get("host", "")
    return headers["origin"].partition("://")[2].lower() != host.lower()


def _as_browsers_write(origin: str) -> str:
    scheme, _, place = origin.lower().removesuffix("/").partition("://")
    if scheme not in _USUAL_PORTS or "/" in place or not _host_in(origin):
        raise InputError(
            "{origin} is no origin, such as https://example.org", origin=quoted(origin)
        )
    return f"{scheme}://{place.removesuffix(_USUAL_PORTS[scheme])}"


def _host_in(address: str) -> str | None:
    try:
        return urlsplit(address).hostname
    except ValueError:
        return None
