"""uvicorn's HTTP protocol, with timeouts for requests that arrive too slowly."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS = 10
# A body has this long, and earns time back as it arrives, so only a trickle is cut off.
BODY_SECONDS = 30
BYTES_FOR_A_SECOND = 500
TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"


class HttpProtocol(HttpToolsProtocol):
    """A timer runs whenever the server is waiting for the client."""

    timer: asyncio.TimerHandle | None = None
    gives_up_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(HEADER_SECONDS)

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._wait(BODY_SECONDS)

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        left = self.gives_up_at - self.loop.time()
        self._wait(min(left + len(body) / BYTES_FOR_A_SECOND, BODY_SECONDS))

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._stop_waiting()
        # A refusal can be sent before the body has arrived.
        if self.cycle and self.cycle.response_complete:
            self._wait(HEADER_SECONDS)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.cycle.response_complete and not self.cycle.more_body:
            self._wait(HEADER_SECONDS)

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _wait(self, seconds: float) -> None:
        self._stop_waiting()
        self.gives_up_at = self.loop.time() + seconds
        self.timer = self.loop.call_later(seconds, self._give_up)

    def _stop_waiting(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None

    def _give_up(self) -> None:
        # Without an answer, a proxy would take the process for broken and send it nobody.
        if self.cycle and not self.cycle.response_started and not self.transport.is_closing():
            self.transport.write(TIMED_OUT)
        self.transport.close()
