from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

DEFLATE = ServerPerMessageDeflateFactory(
    client_max_window_bits=12, compress_settings={"level": 3, "memLevel": 5}
)


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """Compresses with zlib's whole window, which holds the table as it was last pushed.

    A push is nearly a copy of the one before, so it comes out smaller and sooner than with
    uvicorn's 4 KB. The price is up to 150 KB of memory a socket.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [DEFLATE]
