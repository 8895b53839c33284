"""uvicorn on loopback in the test's own loop, so that a test can watch it or shorten its waits."""

import asyncio
import socket
from contextlib import asynccontextmanager

import uvicorn

from config.http_protocol import HttpProtocol
from config.websocket_protocol import WebSocketProtocol


@asynccontextmanager
async def serving(application):
    """Gives its port."""
    protocols = {"http": HttpProtocol, "ws": WebSocketProtocol}
    options = {"lifespan": "off", "log_config": None, "timeout_graceful_shutdown": 1}
    server = uvicorn.Server(uvicorn.Config(application, interface="asgi3", **protocols, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(60):
                yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            await running


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
