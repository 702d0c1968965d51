"""What every request goes through first: the limits on rate and size, and the safety headers."""

import asyncio
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from phonoludic.web import limits
from phonoludic.web.replies import Refusal, refusing

_ADDRESSES_KEPT = 10_000
_POLICY = b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_SAFETY = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]


class Allowance:
    """A bucket for each address, which refills at a steady rate."""

    def __init__(self, a_second: float, at_once: float, refusal: str) -> None:
        self._a_second, self._at_once, self._refusal = a_second, at_once, refusal
        self._left: dict[str, tuple[float, float]] = {}  # and when; the least recent come first

    def take(self, scope: Scope) -> None:
        """Count a request, or refuse it. A rate of 0 is no limit."""
        if not self._a_second:
            return
        address, now = (scope.get("client") or ("",))[0], time.monotonic()
        left, then = self._left.pop(address, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        self._left[address] = left - (left >= 1), now
        if len(self._left) > _ADDRESSES_KEPT:
            del self._left[next(iter(self._left))]
        if left < 1:
            raise Refusal(429, "rate", self._refusal)


class Gate:
    """Reads a whole body before the routes do, and takes it for JSON whatever its header says."""

    def __init__(self, app: ASGIApp, rate: int) -> None:
        self._app = app
        refusal = f"one address may send {rate:,} requests a second"
        self._allowance = Allowance(rate, rate * limits.BURST_SECONDS, refusal)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SAFETY]
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        unread = []
        try:
            self._allowance.take(scope)
            if scope["method"] == "POST":
                unread.append({"type": "http.request", "body": await _body(scope, receive)})
                headers = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
                scope["headers"] = [*headers, (b"content-type", b"application/json")]
        except Refusal as refusal:
            return await refusing(refusal)(scope, receive, send_safely)
        return await self._app(scope, receive_again, send_safely)


async def _body(scope: Scope, receive: Receive) -> bytes:
    body, more = bytearray(), True
    announced = int(dict(scope["headers"]).get(b"content-length", 0))
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while max(announced, len(body)) <= limits.BODY_BYTES:
                if not more:
                    return bytes(body)
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise Refusal(400, "input", "the body was cut short")
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        raise Refusal(408, "time", f"a body must arrive in {limits.BODY_SECONDS} seconds") from None
    raise Refusal(413, "size", f"a body has at most {limits.BODY_BYTES:,} bytes")
