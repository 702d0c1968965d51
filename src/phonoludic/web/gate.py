"""What every request goes through first: its origin, the limits on load, and the safety headers."""

import math
import time
from collections.abc import Callable

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Packet

from phonoludic.messages import Message
from phonoludic.web import limits
from phonoludic.web.origins import Origins
from phonoludic.web.replies import Refusal, refusing

_ADDRESSES_KEPT = 10_000
_POLICY = b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_SAFETY = [(b"content-security-policy", _POLICY), (b"x-content-type-options", b"nosniff")]


class Allowance:
    """A bucket for each address, which refills at a steady rate."""

    def __init__(self, a_second: float, at_once: float, refusal: Message) -> None:
        self._a_second, self._at_once, self._refusal = a_second, at_once, refusal
        self._left: dict[str, tuple[float, float]] = {}  # and when; the least recent come first

    def take(self, request: Request) -> None:
        """Count a request, or refuse it. A rate of 0 is no limit."""
        if not self._a_second:
            return
        address, now = request.client.host if request.client else "", time.monotonic()
        left, then = self._left.pop(address, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        self._left[address] = left - (left >= 1), now
        if len(self._left) > _ADDRESSES_KEPT:
            del self._left[next(iter(self._left))]
        if left < 1:
            refusal = Refusal(429, "rate", self._refusal)
            refusal.headers["Retry-After"] = str(math.ceil((1 - left) / self._a_second))
            raise refusal


class Gate:
    """The application, behind its checks."""

    def __init__(
        self, app: ASGIApp, origins: Origins, rate: int, is_crowded: Callable[[], bool]
    ) -> None:
        self._app, self._origins, self._is_crowded = app, origins, is_crowded
        refusal = Message("this address sends too many requests; wait a little")
        self._allowance = Allowance(rate, rate * limits.BURST_SECONDS, refusal)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(packet: Packet) -> None:
            if packet["type"] == "http.response.start":
                caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
                packet["headers"] = [*packet["headers"], *_SAFETY, (b"cache-control", caching)]
            await send(packet)

        request = Request(scope)
        try:
            self._origins.check(request)
            self._allowance.take(request)
            if self._is_crowded():
                raise Refusal(429, "busy", "too many connections are open; try again")
        except Refusal as refusal:
            return await refusing(request, refusal)(scope, receive, send_safely)
        return await self._app(scope, receive, send_safely)
