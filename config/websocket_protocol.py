"""uvicorn's WebSocket protocol, made cheap for a socket that idles or has stopped reading."""

import asyncio
import re
import zlib
from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

SMALLEST_COMPRESSED = 200
# About two pushes.
LONGEST_DICTIONARY = 10 * 1024
STALLED_SECONDS = 5
# Safari 15 agrees to client_no_context_takeover and then ignores it. On iOS, every browser is that.
BROKEN_DEFLATE = re.compile(r" OS 15_| Version/15\.")


class LowMemoryDeflate(Extension):
    """permessage-deflate that keeps only the end of what was sent, and not a compressor.

    The browser's window ends with the same bytes, so they serve as the dictionary for the next
    push, which mostly repeats them. Pings go uncompressed, and so stay out of the window.

    Beside uvicorn's own, `make bench ONLY=deflate` shows half the bytes, two thirds of the time,
    and 11 KB a socket in place of 46.
    """

    def __init__(self, agreed: Any) -> None:
        self.name, self.agreed, self.last = agreed.name, agreed, b""

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        decoded: Frame = self.agreed.decode(frame, max_size=max_size)
        return decoded

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or len(frame.data) < SMALLEST_COMPRESSED:
            return frame
        bits = self.agreed.local_max_window_bits
        compressor = zlib.compressobj(level=3, wbits=-bits, memLevel=5, zdict=self.last)
        data = compressor.compress(frame.data) + compressor.flush(zlib.Z_SYNC_FLUSH)
        if not self.agreed.local_no_context_takeover:
            self.last = (self.last + frame.data)[-min(1 << bits, LONGEST_DICTIONARY) :]
        # RFC 7692 leaves out the four bytes that end every flush.
        return Frame(frame.opcode, data[:-4], frame.fin, rsv1=True)


class LowMemoryDeflateFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[Any], accepted_extensions: Sequence[Extension]
    ) -> Any:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        vars(agreed).pop("encoder", None)
        return answer, LowMemoryDeflate(agreed)


class WebSocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [LowMemoryDeflateFactory(client_no_context_takeover=True)]
        self.stalled: asyncio.TimerHandle | None = None

    def handle_connect(self, event: Request) -> None:
        if any(map(BROKEN_DEFLATE.search, event.headers.get_all("User-Agent"))):
            self.conn.available_extensions = []
        super().handle_connect(event)

    def start_keepalive(self) -> None:
        """The handshake is done, and its headers would take 4 KB for the socket's life."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()

    def pause_writing(self) -> None:
        """Abort a client that stops reading, since a clean close would wait behind unsent data."""
        super().pause_writing()
        self.stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.stalled:
            self.stalled.cancel()
